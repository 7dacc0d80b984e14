// Bodies made by hand, one for each kind of ground, so that the tests depend on no other generator.
#ifndef SEEDPATH_TESTS_TERRAIN_WORLDS_H
#define SEEDPATH_TESTS_TERRAIN_WORLDS_H

#include "support/testing.h"
#include "universe/terrain/terrain.h"

typedef enum world_kind {
    WORLD_LIVING,
    WORLD_RUSTY,
    WORLD_CRATERED,
    WORLD_BAKED,
    WORLD_SULPHUROUS,
    WORLD_CRACKED,
    WORLD_SMOGGY,
    WORLD_TARRY,
    WORLD_LUMPY,
    WORLD_MOLTEN,
    WORLD_BARREN,
    WORLD_FROZEN,
    WORLD_COUNT
} world_kind;

// Each `variant` has another seed.
sp_body world_body(world_kind kind, int variant);

#define SHARED_SEED "terrain"

// The universe of that seed, made on first use and kept.
const sp_universe *shared_universe(void);

// Lasts until the next call.
const sp_surface *surface_of(const sp_body *body);
const sp_surface *world_surface(world_kind kind);

// Uniform over the sphere.
void scatter_directions(const char *label, sp_body_dir *directions, size_t count);

#endif
