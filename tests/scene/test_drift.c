#include "scene/toy_world.h"

#include "seedpath/drift.h"

static toy_world old_world;
static toy_world new_world;
static sp_scene *scene;
static const sp_storage *save;
static sp_storage *upgraded;
static char report[1024];

static int start(void **state) {
    (void)state;
    toy_start(&old_world, "x.toy@1,x.old@1,x.size=3");
    toy_start(&new_world, "x.toy@2,x.size=3,x.tone=dark");
    scene = toy_scene(&old_world, NULL);
    save = sp_scene_storage(scene);
    upgraded = empty_storage();
    report[0] = '\0';
    return 0;
}

static int end(void **state) {
    (void)state;
    sp_scene_destroy(scene);
    sp_memory_storage_destroy(upgraded);
    toy_end(&old_world);
    toy_end(&new_world);
    return 0;
}

static void note(const char *word, const char *after) {
    const size_t length = strlen(report);
    snprintf(report + length, sizeof report - length, "%s%s", word ? word : "-", after);
}

static bool note_input(void *user, const char *name, const char *from, const char *to) {
    (void)user;
    note(name, " ");
    note(from, ">");
    note(to, "; ");
    return true;
}

static bool note_row(void *user, const sp_drift_row *row) {
    note(row->path, " ");
    note(sp_drift_status_name(row->status), " ");
    for (size_t i = 0; i < row->field_count; i++) {
        note(row->fields[i], ",");
    }
    note(row->reason ? row->reason : "", "; ");
    return user == NULL;
}

static sp_drift_options comparison(void) {
    return (sp_drift_options){
        .to = &new_world.resolver, .from = &old_world.resolver, .row = note_row};
}

// Upgrades, and moves on to a scene of the new save.
static void upgrade(void) {
    const sp_drift_options options = comparison();
    const sp_digest before = state_of(save);
    assert_ok(sp_upgrade(save, upgraded, &options, NULL, NULL));
    assert_state(save, before);
    sp_scene_destroy(scene);
    scene = toy_scene(&new_world, upgraded);
    save = upgraded;
    assert_ok(sp_save_check(save, NULL));
}

static const char *text_of(const sp_storage *storage, const char *owner, const char *key) {
    sp_property value;
    assert_ok(sp_save_property(storage, owner, key, &value, NULL));
    return value.data;
}

TEST(drift_names_inputs_then_each_path_with_its_fields) {
    const char *const edited[] = {"@town:1", "@town:2", "@town:2/inn:0", "@town:3/inn:0",
                                  "@town:4"};
    sp_drift_options options = comparison();
    sp_drift_totals totals;
    for (size_t i = 0; i < COUNT(edited); i++) {
        assert_ok(sp_scene_set_number(scene, edited[i], "seen", 1, NULL));
    }
    new_world.repainted = "town:2";
    new_world.absent = "town:3";
    new_world.tombstone = "town:4";
    options.input = note_input;
    assert_ok(sp_drift(save, &options, &totals, NULL));
    assert_string_equal(report, "x.old 1>-; x.toy 1>2; x.tone ->dark; "
                                "town:1 same ; town:2 changed paint,flag,; town:2/inn:0 same ; "
                                "town:3/inn:0 gone it was never built; "
                                "town:4 gone it was pulled down; ");
    assert_true(totals.same == 2 && totals.changed == 1 && totals.gone == 2);

    options.from = NULL;
    assert_ok(sp_drift(save, &options, &totals, NULL));
    assert_contains(report, "town:2 changed ;");
    options.user = report;
    assert_int_equal(sp_drift(save, &options, NULL, NULL), SP_STOPPED);
    options.from = &new_world.resolver;
    assert_int_equal(sp_drift(save, &options, NULL, NULL), SP_REFUSED);
}

TEST(ground_that_moves_under_an_entity_is_a_change_and_carries_it) {
    spawn_at(scene, "land:1", SP_MOTION_STAND, (sp_vec3){1, 0, 0});
    spawn_at(scene, "land:2", SP_MOTION_STAND, (sp_vec3){0, 1, 0});
    new_world.hill_m = 0.001;
    upgrade();
    assert_string_equal(report, "land:1 same ; land:2 changed ground,; ");
    assert_near(snapshot_of(scene, "#1").pose.position_m.x, TOY_RADIUS_M, 0);
    assert_near(snapshot_of(scene, "#2").pose.position_m.y, TOY_RADIUS_M + 0.001, 0);
}

TEST(entities_go_on_from_where_they_are_when_gravity_or_ground_goes) {
    spawn_at(scene, "land:1", SP_MOTION_ORBIT, (sp_vec3){7e6, 0, 0});
    spawn_at(scene, "land:1", SP_MOTION_STAND, (sp_vec3){0, 0, 1});
    assert_ok(sp_scene_step(scene, 1234567890, NULL));
    const sp_pose was = snapshot_of(scene, "#1").pose;
    new_world.gm_m3_s2 *= 1.5;
    new_world.groundless = true;
    upgrade();
    assert_string_equal(report, "land:1 changed gravity,ground,; ");
    const sp_pose is = snapshot_of(scene, "#1").pose;
    assert_memory_equal(&is.position_m, &was.position_m, sizeof(sp_vec3));
    assert_ok(sp_scene_step(scene, 1000000000, NULL));
    const sp_vec3 fallen = snapshot_of(scene, "#1").pose.position_m;
    assert_true(hypot(fallen.x, fallen.y) < 6.5e6);
    assert_int_equal(snapshot_of(scene, "#2").pose.motion, SP_MOTION_FREE);
    assert_near(snapshot_of(scene, "#2").pose.position_m.z, TOY_RADIUS_M, 0);
}

static void furnish(sp_scene *into, const char *town) {
    spawn_at(into, town + 1, SP_MOTION_STAND, (sp_vec3){0, 1, 0});
    assert_ok(sp_scene_set_text(into, "#1", "name", "cart", NULL));
    assert_ok(sp_scene_set_text(into, town, "mayor", "none", NULL));
    assert_ok(sp_scene_remove(into, town, NULL));
}

TEST(a_reattached_orphan_is_as_if_made_there) {
    furnish(scene, "@town:1");
    new_world.absent = "town:1";
    new_world.hill_m = 20;
    upgrade();
    assert_string_equal(owners_in(save, NULL), "#1 ?town:1");
    assert_string_equal(text_of(save, "?town:1", "mayor"), "none");
    assert_true(snapshot_of(scene, "#1").orphaned);

    sp_handle target;
    assert_ok(sp_scene_load(scene, "@town:2", &target, NULL));
    assert_int_equal(sp_scene_reattach(scene, "town:1", "town:1", NULL), SP_ABSENT);
    assert_int_equal(sp_scene_reattach(scene, "town:9", "town:2", NULL), SP_ABSENT);
    assert_ok(sp_scene_reattach(scene, "town:1", "town:2", NULL));
    assert_false(snapshot_of(scene, "#1").orphaned);
    assert_null(sp_scene_id(scene, target));
    sp_scene *direct = toy_scene(&new_world, NULL);
    furnish(direct, "@town:2");
    assert_state(save, state_of(sp_scene_storage(direct)));
    sp_scene_destroy(direct);
}

TEST(an_orphan_overwrites_nothing_and_is_discarded_only_when_bare) {
    furnish(scene, "@town:1");
    assert_ok(sp_scene_set_text(scene, "@town:2", "mayor", "elected", NULL));
    new_world.absent = "town:1";
    upgrade();
    const sp_digest before = state_of(save);
    sp_error error;
    assert_int_equal(sp_scene_reattach(scene, "town:1", "town:2", &error), SP_REFUSED);
    assert_contains(error.message, "\"mayor\"");
    assert_int_equal(sp_scene_discard(scene, "town:1", NULL), SP_REFUSED);
    assert_state(save, before);
    assert_ok(sp_scene_move(scene, "#1", &(sp_pose){.anchor = "town:2"}, NULL));
    assert_ok(sp_scene_discard(scene, "town:1", NULL));
    assert_string_equal(owners_in(save, NULL), "#1 @town:2");
}

TEST(a_path_that_goes_twice_leaves_two_orphans) {
    sp_storage *saves[] = {empty_storage(), empty_storage()};
    const sp_drift_options back = {.to = &old_world.resolver};
    const sp_drift_options forth = comparison();
    assert_ok(sp_scene_set_text(scene, "@town:1", "mayor", "first", NULL));
    new_world.absent = "town:1";
    upgrade();
    assert_ok(sp_upgrade(save, saves[0], &back, NULL, NULL));
    sp_scene_destroy(scene);
    scene = toy_scene(&old_world, saves[0]);
    furnish(scene, "@town:1");
    assert_ok(sp_upgrade(saves[0], saves[1], &forth, NULL, NULL));
    assert_int_equal(sp_upgrade(saves[0], saves[1], &forth, NULL, NULL), SP_REFUSED);
    assert_ok(sp_save_check(saves[1], NULL));
    assert_string_equal(owners_in(saves[1], "?"), "?town:1 ?town:1+2");
    assert_string_equal(text_of(saves[1], "?town:1", "mayor"), "first");
    assert_string_equal(text_of(saves[1], "?town:1+2", "mayor"), "none");
    sp_memory_storage_destroy(saves[0]);
    sp_memory_storage_destroy(saves[1]);
}

// Runs a call again if it runs out of memory, after checking that the failure changed nothing.
#define RETRY(storage, call)                                                                       \
    do {                                                                                           \
        const sp_digest before = state_of(storage);                                                \
        if ((call) != SP_OK) {                                                                     \
            assert_int_equal(error.status, SP_NO_MEMORY);                                          \
            assert_state(storage, before);                                                         \
            assert_ok(call);                                                                       \
        }                                                                                          \
    } while (0)

static sp_scene *open_with(const sp_allocator *allocator, const toy_world *toy,
                           sp_storage *storage) {
    const sp_scene_options options = {0, &toy->resolver, storage, 0, allocator};
    sp_scene *opened = NULL;
    if (sp_scene_create(&options, &opened, NULL) != SP_OK) {
        assert_ok(sp_scene_create(&options, &opened, NULL));
    }
    return opened;
}

static sp_storage *storage_with(const sp_allocator *allocator) {
    sp_storage *storage = NULL;
    if (sp_memory_storage_create(allocator, &storage, NULL) != SP_OK) {
        assert_ok(sp_memory_storage_create(allocator, &storage, NULL));
    }
    return storage;
}

static void use_every_edit(sp_scene *it, const sp_storage *storage) {
    const sp_pose pose = {.anchor = "town:1", .motion = SP_MOTION_STAND, .position_m = {0, 1, 0}};
    const sp_property blob = {SP_PROPERTY_BYTES, 0, "ab", 2};
    sp_handle handle;
    sp_error error;
    size_t loaded = 0;
    for (int i = 0; i < 8; i++) {
        RETRY(storage, sp_scene_spawn(it, &pose, NULL, &handle, &error));
    }
    RETRY(storage, sp_scene_load(it, "@town:2/inn:0", &handle, &error));
    RETRY(storage, sp_scene_set(it, "@town:1", "blob", &blob, &error));
    RETRY(storage, sp_save_put_properties(storage, "@town:1", NULL, NULL, &error));
    RETRY(storage, sp_scene_set_text(it, "#2", "name", "cart", &error));
    RETRY(storage, sp_scene_set(it, "#2", "name", NULL, &error));
    RETRY(storage, sp_scene_move(it, "#3", &(sp_pose){.anchor = "town:3"}, &error));
    RETRY(storage, sp_scene_remove(it, "#4", &error));
    RETRY(storage, sp_scene_remove(it, "@town:2", &error));
    RETRY(storage, sp_scene_restore(it, "@town:2", &error));
    RETRY(storage, sp_scene_step(it, 5, &error));
    assert_int_equal(sp_scene_list(it, NULL, 0, &loaded, NULL), SP_TOO_SMALL);
    assert_int_equal(loaded, 7);
}

static sp_digest play_and_upgrade(const sp_allocator *allocator) {
    const sp_drift_options options = {
        .to = &new_world.resolver, .from = &old_world.resolver, .allocator = allocator};
    sp_storage *first = storage_with(allocator);
    sp_storage *second = storage_with(allocator);
    sp_scene *it = open_with(allocator, &old_world, first);
    sp_error error;
    use_every_edit(it, first);
    sp_scene_destroy(it);
    if (sp_upgrade(first, second, &options, NULL, &error) != SP_OK) {
        assert_int_equal(error.status, SP_NO_MEMORY);
        sp_memory_storage_destroy(second);
        second = storage_with(allocator);
        assert_ok(sp_upgrade(first, second, &options, NULL, NULL));
    }
    it = open_with(allocator, &new_world, second);
    RETRY(second, sp_scene_reattach(it, "town:1", "town:5", &error));
    const sp_digest digest = state_of(second);
    sp_scene_destroy(it);
    sp_memory_storage_destroy(first);
    sp_memory_storage_destroy(second);
    return digest;
}

TEST(each_failed_allocation_changes_nothing_and_leaks_nothing) {
    counting_allocator counter;
    new_world.absent = "town:1";
    new_world.repainted = "town:3";
    counting_allocator_start(&counter, 0);
    const sp_digest wanted = play_and_upgrade(&counter.allocator);
    const long calls = counter.calls;
    assert_true(calls > 100);
    for (long fail_at = 1; fail_at <= calls; fail_at++) {
        counting_allocator_start(&counter, fail_at);
        assert_true(sp_digest_equal(play_and_upgrade(&counter.allocator), wanted));
        assert_int_equal(counter.live, 0);
    }
}

#define IN_SCENE(name) cmocka_unit_test_setup_teardown(name, start, end)

RUN_TESTS(IN_SCENE(drift_names_inputs_then_each_path_with_its_fields),
          IN_SCENE(ground_that_moves_under_an_entity_is_a_change_and_carries_it),
          IN_SCENE(entities_go_on_from_where_they_are_when_gravity_or_ground_goes),
          IN_SCENE(a_reattached_orphan_is_as_if_made_there),
          IN_SCENE(an_orphan_overwrites_nothing_and_is_discarded_only_when_bare),
          IN_SCENE(a_path_that_goes_twice_leaves_two_orphans),
          IN_SCENE(each_failed_allocation_changes_nothing_and_leaks_nothing))
