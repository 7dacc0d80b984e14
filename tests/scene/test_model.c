// Random edits, unloading and reloading, against a model of plain arrays.
#include "scene/toy_world.h"

#include "seedpath/store.h"
#include "seedpath/stream.h"

#include <unistd.h>

enum { KEYS = 3, STEPS = 1500, TOP = -1 };

// Names that are prefixes of one another, with their parents written out.
static const struct {
    const char *id;
    int parent;
} things[] = {{"@g:a/s:A", TOP},
              {"@g:a/s:A/b:2", 0},
              {"@g:a/s:A/b:20", 0},
              {"@g:a/s:A/b:2.0", 1},
              {"@g:a/s:A/b:2/r:0.1.0.1", 1},
              {"@g:a/s:A/b:2/r:0.1.0.1/o:1", 4},
              {"@g:a/s:A/b:2/r:0.1.0.1/o:10", 4},
              {"@g:a/s:A-1", TOP},
              {"@chunk:1", TOP},
              {"@chunk:1.0", TOP},
              {"@chunk:1/tree:0", 8}};

enum { THINGS = COUNT(things) };

static const char *const keys[KEYS] = {"a", "a b", "ab"};

// Things come first, and then dynamic entities by number.
typedef struct modelled {
    char id[48];
    bool gone;
    int anchor;
    double values[KEYS]; // 0 if it is not set.
    sp_handle handle;    // The last one issued.
    bool loaded;
} modelled;

typedef struct game {
    toy_world toy;
    char path[64]; // Of the save file; empty for one in memory.
    sp_store *file;
    sp_scene *scene;
    modelled entities[THINGS + STEPS];
    int count;
    sp_time time;
} game;

static bool exists(const game *it, int index) {
    const int parent = index < THINGS ? things[index].parent : TOP;
    return !it->entities[index].gone && (parent == TOP || exists(it, parent));
}

static void open_game(game *it, sp_store_mode mode) {
    if (it->path[0]) {
        assert_ok(sp_store_open(it->path, mode, &it->file, NULL));
    }
    it->scene = toy_scene(&it->toy, sp_store_storage(it->file));
}

static void close_game(game *it) {
    assert_ok(sp_storage_commit(sp_scene_storage(it->scene), NULL));
    sp_scene_destroy(it->scene);
    sp_store_close(it->file);
    for (int i = 0; i < it->count; i++) {
        it->entities[i].loaded = false;
    }
}

static void spawn_or_move(game *it, int index, int anchor, sp_motion_kind motion) {
    sp_pose pose = {.motion = motion, .position_m = {7e6, 1e3 * index, 0}};
    uint64_t number = 0;
    snprintf(pose.anchor, sizeof pose.anchor, "%s", things[anchor].id + 1);
    if (index >= THINGS) {
        const bool moves = exists(it, index) && exists(it, anchor);
        assert_int_equal(sp_scene_move(it->scene, it->entities[index].id, &pose, NULL) == SP_OK,
                         moves);
        it->entities[index].anchor = moves ? anchor : it->entities[index].anchor;
    } else if (sp_scene_spawn(it->scene, &pose, &number, NULL, NULL) == SP_OK) {
        modelled *made = &it->entities[it->count++];
        assert_true(exists(it, anchor));
        assert_int_equal(number, it->count - THINGS);
        snprintf(made->id, sizeof made->id, "#%d", it->count - THINGS);
        made->anchor = anchor;
    } else {
        assert_false(exists(it, anchor));
    }
}

static void edit(game *it, sp_stream *dice) {
    const int64_t action = sp_draw_int(dice, 0, 19);
    const bool dynamic = sp_draw_bool(dice, 0.3);
    const int index = (int)sp_draw_int(dice, 0, (dynamic ? it->count : THINGS) - 1);
    const int key = (int)sp_draw_int(dice, 0, KEYS - 1);
    const int other = (int)sp_draw_int(dice, 0, THINGS - 1);
    modelled *entity = &it->entities[index];
    const sp_status expected = exists(it, index) ? SP_OK : SP_ABSENT;
    if (action < 8) {
        const sp_property value = {SP_PROPERTY_NUMBER, action < 4 ? other + 1 : 0};
        assert_int_equal(
            sp_scene_set(it->scene, entity->id, keys[key], action < 4 ? &value : NULL, NULL),
            expected);
        entity->values[key] = expected == SP_OK ? value.number : entity->values[key];
    } else if (action < 10) {
        assert_int_equal(sp_scene_remove(it->scene, entity->id, NULL), expected);
        entity->gone |= expected == SP_OK;
    } else if (action < 16) {
        const bool restores = index < THINGS && entity->gone;
        assert_int_equal(sp_scene_restore(it->scene, entity->id, NULL) == SP_OK, restores);
        entity->gone &= !restores;
    } else if (action < 19) {
        spawn_or_move(it, index, other, (sp_motion_kind)key);
    } else {
        assert_ok(sp_scene_step(it->scene, other * 1000003, NULL));
        it->time += other * 1000003;
    }
    for (int i = 0; i < it->count; i++) {
        it->entities[i].loaded &= exists(it, i);
    }
}

static void load_or_unload(game *it, sp_stream *dice) {
    const int index = (int)sp_draw_int(dice, 0, it->count - 1);
    modelled *entity = &it->entities[index];
    if (entity->loaded) {
        assert_ok(sp_scene_unload(it->scene, entity->handle, NULL));
        entity->loaded = false;
    } else {
        entity->loaded = sp_scene_load(it->scene, entity->id, &entity->handle, NULL) == SP_OK;
        assert_int_equal(entity->loaded, exists(it, index));
    }
}

static void compare(const game *it, int index) {
    const sp_storage *save = sp_scene_storage(it->scene);
    const modelled *entity = &it->entities[index];
    sp_snapshot snapshot = {0};
    bool removed = false;
    assert_int_equal(sp_scene_inspect(it->scene, entity->handle, &snapshot, NULL) == SP_OK,
                     entity->loaded);
    assert_string_equal(snapshot.id, entity->loaded ? entity->id : "");
    if (index < THINGS) {
        assert_ok(sp_save_is_removed(save, entity->id + 1, &removed, NULL));
        assert_int_equal(removed, !exists(it, index));
    } else if (entity->loaded) {
        assert_string_equal(snapshot.pose.anchor, things[entity->anchor].id + 1);
    }
    for (int key = 0; key < KEYS; key++) {
        sp_property value = {0};
        sp_save_property(save, entity->id, keys[key], &value, NULL);
        assert_near(value.number, index >= THINGS && entity->gone ? 0 : entity->values[key], 0);
    }
}

// `script` decides the edits, and `habits` what is loaded. It reopens every `reopen_steps`.
static sp_digest play(const char *script, const char *habits, int reopen_steps) {
    char folder[] = "/tmp/seedpath-model-XXXXXX";
    sp_stream edits = sp_stream_from(sp_seed_root(script));
    sp_stream loads = sp_stream_from(sp_seed_root(habits));
    game *it = test_calloc(1, sizeof *it);
    toy_start(&it->toy, "x.toy@1");
    assert_non_null(mkdtemp(folder));
    if (reopen_steps > 0) {
        snprintf(it->path, sizeof it->path, "%s/game.save", folder);
    }
    for (; it->count < THINGS; it->count++) {
        snprintf(it->entities[it->count].id, sizeof it->entities->id, "%s", things[it->count].id);
    }
    open_game(it, SP_STORE_CREATE);
    for (int step = 1; step <= STEPS; step++) {
        edit(it, &edits);
        load_or_unload(it, &loads);
        if (reopen_steps > 0 && step % reopen_steps == 0) {
            close_game(it);
            open_game(it, SP_STORE_WRITE);
        }
        for (int i = 0; step % 20 == 0 && i < it->count; i++) {
            compare(it, i);
        }
    }
    assert_int_equal(sp_scene_time(it->scene), it->time);
    assert_true(it->count > THINGS + 50);
    const sp_digest digest = state_of(sp_scene_storage(it->scene));
    close_game(it);
    unlink(it->path);
    assert_int_equal(rmdir(folder), 0);
    toy_end(&it->toy);
    test_free(it);
    return digest;
}

TEST(replays_match_the_model_and_each_other_whatever_is_loaded_or_reopened) {
    const sp_digest in_memory = play("first", "tidy", 0);
    assert_true(sp_digest_equal(play("first", "restless", 0), in_memory));
    assert_true(sp_digest_equal(play("first", "tidy", STEPS / 2), in_memory));
    assert_true(sp_digest_equal(play("first", "restless", 97), in_memory));
    assert_false(sp_digest_equal(play("second", "tidy", 211), in_memory));
}

RUN_TESTS(cmocka_unit_test(replays_match_the_model_and_each_other_whatever_is_loaded_or_reopened))
