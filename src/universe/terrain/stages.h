// The stages of terrain@1, and what they share.
#ifndef SEEDPATH_UNIVERSE_TERRAIN_STAGES_H
#define SEEDPATH_UNIVERSE_TERRAIN_STAGES_H

#include "core/linear.h"
#include "universe/terrain/terrain.h"

// Adds a layer with a lattice of its own, for the caller to fill in. Its level follows the rung's.
spi_terrain_layer *spi_add_layer(spi_planner *planner, spi_layer_kind kind, double frequency,
                                 double amplitude);

static inline spi_ramp spi_ramp_between(double zero_at, double one_at) {
    const spi_ramp ramp = {(float)zero_at, (float)(1.0 / (one_at - zero_at))};
    return ramp;
}

static inline double spi_plan_draw(spi_planner *planner, double low, double high) {
    return sp_draw_between(&planner->stream, low, high);
}

// The temperature below which frost lies all year, or 0 where there is nothing to freeze.
double spi_frost_point_k(const sp_body *body, const spi_geology *geology);

spi_geology spi_geology_of(const sp_body *body);

void spi_plan_frames(spi_planner *planner);
void spi_plan_fields(spi_planner *planner);
void spi_plan_shape(spi_planner *planner);
void spi_plan_climate(spi_planner *planner);
void spi_plan_palette(spi_planner *planner);

void spi_plan_roughness(spi_planner *planner);
void spi_plan_mountains(spi_planner *planner);
void spi_plan_craters(spi_planner *planner);
void spi_plan_volcanoes(spi_planner *planner);
void spi_plan_cracks(spi_planner *planner);
void spi_plan_dunes(spi_planner *planner);
void spi_plan_mesas(spi_planner *planner);

void spi_sample_terrain(spi_lanes path, const sp_surface *surface, int level,
                        const sp_body_dir *directions, size_t count, sp_ground *ground);

void spi_sample_clouds(const sp_body *body, const sp_body_dir *directions, size_t count,
                       sp_color *colors);

#endif
