// A dungeon game on the kit alone: no star, planet or voxel is linked. It has its own paths, a
// generator with share codes, and a save that survives an update of that generator.
//
//     dungeon OLD.save NEW.save
#include <seedpath/contract.h>
#include <seedpath/drift.h>
#include <seedpath/scene.h>
#include <seedpath/share_code.h>
#include <seedpath/store.h>
#include <seedpath/stream.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static sp_error error;

static void must(sp_status status) {
    if (status != SP_OK) {
        fprintf(stderr, "dungeon: %s\n", error.message);
        exit(1);
    }
}

// The generator. Its parameters travel in a share code; `trap_chance` is part of the preset.

enum { MAX_ROOMS = 8 };

typedef struct plan {
    int32_t rooms;
    double gold_chance;
    double trap_chance;
} plan;

typedef struct room {
    int64_t width, gold;
    bool trapped;
} room;

typedef struct dungeon {
    int32_t room_count;
    room rooms[MAX_ROOMS];
} dungeon;

// Each room draws from the seed of its path, and each property from a label below that. So another
// count of rooms, or a new property, shifts nothing else.
static sp_status dig(const void *params, const sp_build *build, void **result, sp_error *fault) {
    const plan *wanted = params;
    dungeon *made = calloc(1, sizeof *made);
    if (!made) {
        return sp_fail(fault, SP_NO_MEMORY, "out of memory");
    }
    made->room_count = wanted->rooms;
    for (int32_t i = 0; i < wanted->rooms; i++) {
        const sp_seed seed = sp_seed_derive_number(build->seed, "room:", i);
        sp_stream shape = sp_stream_from(sp_seed_derive(seed, "shape"));
        sp_stream loot = sp_stream_from(sp_seed_derive(seed, "loot"));
        sp_stream trap = sp_stream_from(sp_seed_derive(seed, "trap"));
        made->rooms[i].width = sp_draw_int(&shape, 3, 12);
        made->rooms[i].gold =
            sp_draw_bool(&loot, wanted->gold_chance) ? sp_draw_int(&loot, 1, 99) : 0;
        made->rooms[i].trapped = sp_draw_bool(&trap, wanted->trap_chance);
    }
    *result = made;
    return SP_OK;
}

static void put_room(sp_sink *sink, const room *it) {
    sp_put_int(sink, "width", it->width);
    sp_put_int(sink, "gold", it->gold);
    sp_put_bool(sink, "trapped", it->trapped);
}

static void digest_dungeon(const void *result, sp_hasher *hasher) {
    const dungeon *it = result;
    sp_sink sink = sp_hashing_sink(hasher);
    for (int32_t i = 0; i < it->room_count; i++) {
        put_room(&sink, &it->rooms[i]);
    }
}

static const sp_param knobs[] = {
    SP_INT_PARAM(plan, rooms, "Rooms", 1, MAX_ROOMS, "How many there are"),
    SP_NUMBER_PARAM(plan, gold_chance, "Gold", 0, 1, 0.05, "The share of rooms with gold"),
};

// Version 2 has one room fewer, and traps. Version 1 stays, so that old saves open as they were.
static const plan presets[] = {{5, 0.5, 0}, {4, 0.5, 0.4}};
static const sp_generator versions[] = {
    {.id = "example/dungeon",
     .version = "1",
     SP_GENERATOR_PARAMS(knobs, presets[0]),
     .generate = dig,
     .digest = digest_dungeon,
     .release = free},
    {.id = "example/dungeon",
     .version = "2",
     SP_GENERATOR_PARAMS(knobs, presets[1]),
     .generate = dig,
     .digest = digest_dungeon,
     .release = free},
};

// The resolver: what is at `dungeon:D/room:R` in a world. Scenes, saves and drift need no more.

static sp_status resolve(void *user, const char *path, sp_sink *content, sp_error *fault) {
    const sp_world *world = user;
    const uint32_t version = sp_world_version(world, "x.dungeon");
    char parent[SP_PATH_SIZE];
    sp_seed seed;
    sp_design design;
    sp_model *model = NULL;
    if (version < 1 || version > 2) {
        return sp_fail(fault, SP_REFUSED, "this build lacks x.dungeon@%u", (unsigned)version);
    }
    if (sp_path_parent(path, parent, NULL) != SP_OK || strncmp(path, "dungeon:", 8) != 0) {
        return sp_fail(fault, SP_ABSENT, "%s is not a room of a dungeon", path);
    }
    must(sp_path_seed(sp_world_root(world), parent, &seed, &error));
    must(sp_design_start(&versions[version - 1], 0, &design, &error));
    must(sp_model_build(&design, &(sp_model_options){.seed = &seed}, &model, &error));
    const dungeon it = *(const dungeon *)sp_model_result(model);
    sp_model_destroy(model);
    for (int i = 0; i < it.room_count; i++) {
        char segment[24];
        snprintf(segment, sizeof segment, "/room:%d", i);
        if (strcmp(strchr(path, '/'), segment) == 0) {
            put_room(content, &it.rooms[i]);
            return SP_OK;
        }
    }
    return sp_fail(fault, SP_ABSENT, "%s has %d rooms", parent, (int)it.room_count);
}

// The game.

static void share_a_design(void) {
    char code[SP_CODE_SIZE];
    sp_design design;
    sp_registry *registry = NULL;
    must(sp_registry_create(NULL, &registry, &error));
    for (size_t i = 0; i < 2; i++) {
        must(sp_contract_check(&versions[i], NULL, NULL, &error));
        must(sp_registry_add(registry, &versions[i], &error));
    }
    must(sp_design_start(&versions[0], 42, &design, &error));
    must(sp_design_set(&design, "rooms", 7, &error));
    must(sp_code_encode(&design, SP_CODE_DEFAULT, code, sizeof code, NULL, &error));
    must(sp_code_decode(registry, code, &design, NULL, &error));
    printf("%s is %g rooms by version %s\n", code, design.values[0], design.generator->version);
    sp_registry_destroy(registry);
}

static void play(const sp_resolver *world, const sp_storage *save) {
    sp_scene *scene = NULL;
    must(sp_scene_create(&(sp_scene_options){.resolver = world, .storage = save}, &scene, &error));
    must(sp_scene_spawn(scene, &(sp_pose){.anchor = "dungeon:3/room:0"}, NULL, NULL, &error));
    must(sp_scene_set_number(scene, "@dungeon:3/room:1", "torches", 2, &error));
    must(sp_scene_remove(scene, "@dungeon:3/room:2", &error));
    must(sp_scene_set_text(scene, "@dungeon:3/room:4", "stash", "silver key", &error));
    must(sp_storage_commit(save, &error));
    sp_scene_destroy(scene);
}

static bool print_row(void *user, const sp_drift_row *row) {
    (void)user;
    printf("%s %s", row->path, sp_drift_status_name(row->status));
    for (size_t i = 0; i < row->field_count; i++) {
        printf(" %s", row->fields[i]);
    }
    printf(row->reason ? ": %s\n" : "\n", row->reason);
    return true;
}

// The upgrade kept the stash of the room that is gone as an orphan. Give it a new home.
static void rescue_the_stash(const sp_resolver *world, const sp_storage *save) {
    sp_scene *scene = NULL;
    sp_property stash;
    must(sp_scene_create(&(sp_scene_options){.resolver = world, .storage = save}, &scene, &error));
    must(sp_scene_reattach(scene, "dungeon:3/room:4", "dungeon:3/room:3", &error));
    must(sp_storage_commit(save, &error));
    must(sp_save_property(save, "@dungeon:3/room:3", "stash", &stash, &error));
    printf("the %s is now in dungeon:3/room:3\n", (const char *)stash.data);
    sp_scene_destroy(scene);
}

int main(int count, char **arguments) {
    const char *const manifests[] = {"x.dungeon@1", "x.dungeon@2"};
    sp_world *worlds[2];
    sp_resolver resolvers[2];
    sp_store *files[2];
    if (count != 3) {
        fputs("usage: dungeon OLD.save NEW.save\n", stderr);
        return 2;
    }
    for (int i = 0; i < 2; i++) {
        const sp_world_options options = {.seed = "old mine", .manifest = manifests[i]};
        must(sp_world_create(&options, &worlds[i], &error));
        resolvers[i] = (sp_resolver){.user = worlds[i], .world = worlds[i], .resolve = resolve};
        must(sp_store_open(arguments[1 + i], SP_STORE_CREATE, &files[i], &error));
    }
    const sp_storage *old_save = sp_store_storage(files[0]);
    const sp_storage *new_save = sp_store_storage(files[1]);

    share_a_design();
    play(&resolvers[0], old_save);
    sp_drift_options update = {.from = &resolvers[0], .to = &resolvers[1], .row = print_row};
    must(sp_drift(old_save, &update, NULL, &error));
    update.row = NULL;
    must(sp_upgrade(old_save, new_save, &update, NULL, &error));
    rescue_the_stash(&resolvers[1], new_save);

    for (int i = 0; i < 2; i++) {
        sp_store_close(files[i]);
        sp_world_destroy(worlds[i]);
    }
    return 0;
}
