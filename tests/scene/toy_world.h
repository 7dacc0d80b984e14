// A world for tests of scenes, in which every path is a thing unless the test says otherwise.
#ifndef SEEDPATH_TESTS_SCENE_TOY_WORLD_H
#define SEEDPATH_TESTS_SCENE_TOY_WORLD_H

#include "support/testing.h"

#include "seedpath/scene.h"

#define TOY_GM_M3_S2 4e14
#define TOY_RADIUS_M 6e6

typedef struct toy_world {
    sp_resolver resolver;
    sp_world *world;
    // Each of these is a path, or NULL.
    const char *absent;    // With all that is under it.
    const char *tombstone; // With all that is under it.
    const char *repainted; // Its `paint` differs, and it has a new field, `flag`.
    double hill_m;         // Raises the ground north of latitude 30, and shows in no digest.
    double gm_m3_s2;
    bool groundless;
} toy_world;

void toy_start(toy_world *toy, const char *manifest);
void toy_end(toy_world *toy);

// A scene on `storage`, or in memory if that is NULL.
sp_scene *toy_scene(const toy_world *toy, const sp_storage *storage);

sp_storage *empty_storage(void);
sp_digest state_of(const sp_storage *storage);
sp_snapshot snapshot_of(sp_scene *scene, const char *entity);
uint64_t spawn_at(sp_scene *scene, const char *anchor, sp_motion_kind motion, sp_vec3 position_m);

// The owners that a visit of `scope` finds, joined by spaces. Lent until the next call.
const char *owners_in(const sp_storage *storage, const char *scope);

#define assert_state(storage, digest) assert_true(sp_digest_equal(state_of(storage), digest))

#endif
