#include "scene/toy_world.h"

static sp_status toy_resolve(void *user, const char *path, sp_sink *content, sp_error *error) {
    const toy_world *toy = user;
    if (toy->absent && sp_path_is_under(path, toy->absent)) {
        return sp_fail(error, SP_ABSENT, "it was never built");
    }
    if (toy->tombstone && sp_path_is_under(path, toy->tombstone)) {
        return sp_fail(error, SP_TOMBSTONE, "it was pulled down");
    }
    const bool repainted = toy->repainted && strcmp(path, toy->repainted) == 0;
    sp_put_record(content, "paint", "paint");
    sp_put_text(content, "hue", repainted ? "red" : "blue");
    sp_put_end(content);
    sp_put_text(content, "name", path);
    if (repainted) {
        sp_put_bool(content, "flag", true);
    }
    return SP_OK;
}

static sp_status toy_gravity(void *user, const char *path, double *gm_m3_s2, sp_error *error) {
    *gm_m3_s2 = ((const toy_world *)user)->gm_m3_s2;
    return toy_resolve(user, path, NULL, error);
}

static sp_status toy_ground(void *user, const char *path, sp_body_dir direction, double *radius_m,
                            sp_error *error) {
    const toy_world *toy = user;
    *radius_m = TOY_RADIUS_M + (direction.y > 0.5 ? toy->hill_m : 0);
    return toy->groundless ? sp_fail(error, SP_REFUSED, "%s is all gas", path) : SP_OK;
}

void toy_start(toy_world *toy, const char *manifest) {
    *toy = (toy_world){.gm_m3_s2 = TOY_GM_M3_S2};
    const sp_world_options options = {.seed = "toy", .manifest = manifest};
    assert_ok(sp_world_create(&options, &toy->world, NULL));
    toy->resolver = (sp_resolver){0, toy, toy->world, toy_resolve, toy_gravity, toy_ground};
}

void toy_end(toy_world *toy) { sp_world_destroy(toy->world); }

sp_scene *toy_scene(const toy_world *toy, const sp_storage *storage) {
    const sp_scene_options options = {.resolver = &toy->resolver, .storage = storage};
    sp_scene *scene = NULL;
    assert_ok(sp_scene_create(&options, &scene, NULL));
    return scene;
}

sp_storage *empty_storage(void) {
    sp_storage *storage = NULL;
    assert_ok(sp_memory_storage_create(NULL, &storage, NULL));
    return storage;
}

sp_digest state_of(const sp_storage *storage) {
    sp_digest digest;
    assert_ok(sp_save_check(storage, NULL));
    assert_ok(sp_save_digest(storage, &digest, NULL));
    return digest;
}

sp_snapshot snapshot_of(sp_scene *scene, const char *entity) {
    sp_handle handle;
    sp_snapshot snapshot = {0};
    assert_ok(sp_scene_load(scene, entity, &handle, NULL));
    assert_ok(sp_scene_inspect(scene, handle, &snapshot, NULL));
    return snapshot;
}

uint64_t spawn_at(sp_scene *scene, const char *anchor, sp_motion_kind motion, sp_vec3 position_m) {
    sp_pose pose = {.motion = motion, .position_m = position_m};
    uint64_t number = 0;
    snprintf(pose.anchor, sizeof pose.anchor, "%s", anchor);
    assert_ok(sp_scene_spawn(scene, &pose, &number, NULL, NULL));
    return number;
}

static char owners[2048];

static sp_status note_owner(void *user, const sp_item *item, sp_error *error) {
    (void)user;
    (void)error;
    const size_t length = strlen(owners);
    if (item->kind <= SP_ITEM_ENTITY) {
        snprintf(owners + length, sizeof owners - length, "%s%s", length > 0 ? " " : "",
                 item->owner);
    }
    return SP_OK;
}

const char *owners_in(const sp_storage *storage, const char *scope) {
    owners[0] = '\0';
    assert_ok(sp_save_visit(storage, scope, note_owner, NULL, NULL));
    return owners;
}
