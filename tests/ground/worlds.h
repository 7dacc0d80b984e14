// Bodies of the default world to test on, and the geometry that the tests measure with.
#ifndef SEEDPATH_TESTS_GROUND_WORLDS_H
#define SEEDPATH_TESTS_GROUND_WORLDS_H

#include "support/testing.h"

#include "core/linear.h"
#include "seedpath/stream.h"
#include "seedpath/surface.h"

// Heights are summed in floats, so the ground has steps of a few millimetres.
#define GROUND_GRAIN_M 0.01

// A wet world, a cratered one, a desert, and a lump a few kilometres across.
typedef enum test_world { EARTH, MOON, MARS, PHOBOS, WORLD_COUNT } test_world;

// These stay open until the program ends.
const sp_universe *test_universe(void);
const sp_surface *surface_of(test_world world);

double radius_of(const sp_surface *surface);

sp_stream stream_for(const char *label);
sp_body_dir any_direction(sp_stream *stream);
sp_region any_region(sp_stream *stream, int level);

sp_vec3 along(sp_body_dir direction, double length);
sp_body_dir toward(sp_vec3 point);

// The point that far above the true ground.
sp_vec3 point_above(const sp_surface *surface, sp_body_dir direction, double altitude_m);

// How far a point is above the true ground.
double altitude_of(const sp_surface *surface, sp_vec3 point);

bool same_point(sp_vec3 a, sp_vec3 b);
bool same_ground(const sp_ground *a, const sp_ground *b);

// Zeroed memory for free().
void *room_for(size_t count, size_t item_size);

#endif
