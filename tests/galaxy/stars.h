// What the galaxy's tests share. Ids are spelled here from their written rule, not by the library.
#ifndef SEEDPATH_TESTS_GALAXY_STARS_H
#define SEEDPATH_TESTS_GALAXY_STARS_H

#include "seedpath/catalog.h"
#include "seedpath/survey.h"
#include "support/testing.h"

#define PARSEC_LY 3.2615637771674337
#define SUN_X_LY (-8178 * PARSEC_LY)

// For `level`: a cell of the P family.
#define P_LEVEL (-1)

typedef struct cell {
    int level;
    long x, y, z;
} cell;

typedef struct hits {
    sp_hit *items; // For free().
    size_t count, capacity;
} hits;

sp_universe *universe_with(const char *manifest, const sp_catalog *catalog);

double cell_width_ly(int level);
cell cell_at(int level, sp_vec3 position_ly);

// The address of a star in the Milky Way.
sp_address star_address(cell in, unsigned population, unsigned long index);

// Resolves a star, or returns false if it is absent.
bool star_at(const sp_universe *universe, cell in, unsigned population, unsigned long index,
             sp_system *system);

// A survey of the Milky Way from a point.
sp_survey survey_at(double x_ly, double y_ly, double z_ly);

// An sp_hit_visitor that appends to a `hits`.
bool keep_hit(void *list, const sp_hit *hit);

// Appends the address of every star of the catalog.
void keep_catalog(const sp_universe *universe, hits *list);

hits near_hits(const sp_universe *universe, sp_survey survey, double radius_ly);
hits sky_hits(const sp_universe *universe, sp_survey survey, double magnitude);

double distance_between(sp_vec3 a, sp_vec3 b);

sp_digest digest_at(const sp_universe *universe, const sp_address *address);

#endif
