// Bounds on a surface, summed from those of its layers.
#include "core/prelude.h"

#include "core/linear.h"
#include "universe/terrain/terrain.h"

// Bounds on a function of direction: on its values, and on the size of its first and second
// derivatives per radian along any great circle.
typedef struct terrain_bound {
    double low, high, slope, bend;
} terrain_bound;

// Those of a layer of amplitude 1 and frequency 1. The ranges follow from the kernel's formulas,
// and so do the derivatives of swells and basins. The other derivatives are the greatest that a
// search found with every mask fully on, and a margin.
static const terrain_bound bounds_of_kind[SPI_LAYER_KIND_COUNT] = {
    [SPI_LAYER_FIELD] = {-1, 1, 3.2, 25},         [SPI_LAYER_SWELLS] = {-3.01, 3.01, 11, 40},
    [SPI_LAYER_BASINS] = {-1, 0, 7, 300},         [SPI_LAYER_ROUGH] = {-1, 1, 3.2, 25},
    [SPI_LAYER_HILLS] = {-0.88, 0.88, 15, 1900},  [SPI_LAYER_GULLIES] = {-0.84, 0.84, 60, 28000},
    [SPI_LAYER_CRATERS] = {-0.75, 0.4, 21, 5500}, [SPI_LAYER_VOLCANOES] = {0, 0.89, 28, 12000},
    [SPI_LAYER_CRACKS] = {0, 0.98, 175, 58000},   [SPI_LAYER_DUNES] = {0, 1.01, 22, 5000},
    [SPI_LAYER_MESAS] = {0, 1, 7, 130},
};

static terrain_bound bound_of(double low, double high, double slope, double bend) {
    const terrain_bound bound = {low, high, slope, bend};
    return bound;
}

// sum + a * by.
static terrain_bound bound_gain(terrain_bound sum, terrain_bound a, double by) {
    return bound_of(sum.low + spi_min(a.low * by, a.high * by),
                    sum.high + spi_max(a.low * by, a.high * by), sum.slope + a.slope * fabs(by),
                    sum.bend + a.bend * fabs(by));
}

// Of `a` times a mask. With a mask for `a`, also of the union of the two.
static terrain_bound bound_masked(terrain_bound a, terrain_bound mask) {
    const double size = spi_max(-a.low, a.high);
    return bound_of(spi_min(a.low, 0), spi_max(a.high, 0), a.slope + size * mask.slope,
                    a.bend + 2 * a.slope * mask.slope + size * mask.bend);
}

// Of a mask that is a function of `a`, with at most these derivatives.
static terrain_bound bound_mask_of(terrain_bound a, double slope, double bend) {
    return bound_of(0, slope > 0, slope * a.slope, slope * a.bend + bend * a.slope * a.slope);
}

static terrain_bound bound_ramp(terrain_bound a, spi_ramp ramp) {
    const double per = fabsf(ramp.per);
    return bound_mask_of(a, 1.5 * per, 6 * per * per);
}

static terrain_bound bound_bump(terrain_bound a, double per) {
    terrain_bound bump = bound_mask_of(a, 1.54 * per, 8 * per * per);
    bump.high = 1;
    return bump;
}

static terrain_bound bound_of_layer(const spi_terrain_layer *layer) {
    const terrain_bound kind = bounds_of_kind[layer->kind];
    const double frequency = layer->lattice.frequency;
    const double amplitude = layer->amplitude;
    return bound_of(amplitude * kind.low, amplitude * kind.high, amplitude * frequency * kind.slope,
                    amplitude * frequency * frequency * kind.bend);
}

// The broad heights, and the mask that multiplies each kind of layer.
typedef struct terrain_broad_bounds {
    terrain_bound height, mask[SPI_LAYER_KIND_COUNT];
} terrain_broad_bounds;

// Follows terrain_shape.
static terrain_broad_bounds bound_shape(const sp_surface *surface) {
    const spi_landform *shape = &surface->shape;
    const terrain_bound none = {0};
    const terrain_bound axis = {0, 1, 1, 2}; // The square of one part of the direction.
    terrain_bound field[SPI_FIELD_COUNT] = {{0}};
    for (size_t k = 0; k < surface->broad_count; k++) {
        const spi_terrain_layer *layer = &surface->layers[k];
        field[layer->target] = bound_gain(field[layer->target], bound_of_layer(layer), 1);
    }
    const terrain_bound strain = field[SPI_FIELD_STRAIN];
    const terrain_bound range = bound_masked(bound_ramp(strain, shape->ranges),
                                             bound_bump(field[SPI_FIELD_PLATES], shape->belt_per));
    const terrain_bound land = bound_gain(
        bound_gain(field[SPI_FIELD_LAND], axis, shape->polar_land), range, shape->belt_land);
    const terrain_bound ashore =
        shape->ashore.from < land.low ? none : bound_ramp(land, shape->ashore);
    const terrain_bound cap =
        bound_masked(bound_ramp(bound_gain(axis, strain, 0.02), shape->cap), ashore);
    const terrain_bound rift = bound_masked(
        bound_ramp(strain, shape->rifts), bound_bump(field[SPI_FIELD_PLATES], 2 * shape->belt_per));
    const terrain_bound mountains =
        bound_masked(bound_masked(range, bound_ramp(land, shape->uplands)), ashore);

    terrain_bound height = bound_of(shape->datum_m, shape->datum_m, 0, 0);
    height = bound_gain(height, land, shape->land_m);
    for (int k = 0; k < SPI_TERRAIN_STEPS; k++) {
        height = bound_gain(height, bound_ramp(land, shape->step[k]), shape->step_m[k]);
    }
    height = bound_gain(bound_gain(height, axis, shape->long_m), axis, shape->flat_m);
    height = bound_gain(bound_gain(height, mountains, shape->mountain_m), rift, -shape->rift_m);

    terrain_broad_bounds broad = {.height = bound_gain(height, cap, shape->cap_m)};
    const terrain_bound steep = bound_masked(mountains, rift);
    const terrain_bound plains = bound_ramp(land, shape->plains);
    const terrain_bound moisture = bound_gain(
        bound_gain(bound_gain(none, field[SPI_FIELD_PROVINCE], 0.14), land, shape->inland_drying),
        bound_bump(axis, shape->desert_per), shape->desert_drying);
    const terrain_bound level = bound_mask_of(bound_gain(bound_gain(none, steep, 3), cap, 2), 2, 2);
    broad.mask[SPI_LAYER_ROUGH] = bound_masked(plains, steep);
    broad.mask[SPI_LAYER_HILLS] = bound_masked(bound_masked(steep, ashore), cap);
    broad.mask[SPI_LAYER_GULLIES] = bound_mask_of(broad.mask[SPI_LAYER_HILLS], 3.4, 16);
    broad.mask[SPI_LAYER_CRATERS] = plains;
    broad.mask[SPI_LAYER_MESAS] = bound_masked(
        bound_masked(bound_ramp(bound_gain(field[SPI_FIELD_PROVINCE], strain, 1), shape->layered),
                     ashore),
        cap);
    broad.mask[SPI_LAYER_DUNES] =
        bound_masked(bound_masked(bound_ramp(moisture, shape->dunes), ashore), level);
    return broad;
}

static terrain_bound bound_of_detail(const terrain_broad_bounds *broad,
                                     const spi_terrain_layer *layer) {
    return bound_masked(bound_of_layer(layer), broad->mask[layer->kind]);
}

static int bound_level(int level) {
    return level < 0 ? 0 : level > SP_REGION_MAX_LEVEL ? SP_REGION_MAX_LEVEL : level;
}

// The broad heights and the layers that a level shows.
static terrain_bound bound_shown(const sp_surface *surface, int level) {
    const terrain_broad_bounds broad = bound_shape(surface);
    terrain_bound sum = broad.height;
    for (size_t k = surface->broad_count; k < surface->layer_count; k++) {
        if (surface->layers[k].level <= level) {
            sum = bound_gain(sum, bound_of_detail(&broad, &surface->layers[k]), 1);
        }
    }
    return sum;
}

// The kernel rounds each sum to a float. This allows for every one going the same way.
static double bound_rounding(double size_m, size_t sums) { return size_m * 0x1p-24 * (double)sums; }

// More than the size of any height.
static double bound_span_m(const sp_surface *surface) {
    const terrain_bound all = bound_shown(surface, SP_REGION_MAX_LEVEL);
    return spi_max(all.high, 0) - spi_min(all.low, 0);
}

void sp_surface_height_range(const sp_surface *surface, double *low_m, double *high_m) {
    const terrain_bound all = bound_shown(surface, SP_REGION_MAX_LEVEL);
    const double rounding_m = bound_rounding(all.high - all.low, surface->layer_count);
    *low_m = all.low - rounding_m;
    *high_m = all.high + rounding_m;
}

double spi_surface_slope_bound(const sp_surface *surface, int level) {
    return bound_shown(surface, bound_level(level)).slope / surface->radius_m;
}

double sp_surface_omitted_m(const sp_surface *surface, int level) {
    terrain_bound omitted = {0};
    double fine_m = 0;
    size_t sums[2] = {0, 0};
    for (size_t k = surface->broad_count; k < surface->layer_count; k++) {
        const spi_terrain_layer *layer = &surface->layers[k];
        const bool fine = layer->amplitude < SPI_TERRAIN_FINE_M;
        fine_m += fine ? 1.02 * layer->amplitude : 0;
        if (layer->level > bound_level(level)) {
            omitted = bound_gain(omitted, bound_of_layer(layer), 1);
            sums[fine] += 2;
        }
    }
    return spi_max(-omitted.low, omitted.high) + bound_rounding(bound_span_m(surface), sums[0]) +
           bound_rounding(fine_m, sums[1]);
}

// How far a function can be from its linear interpolation over a triangle or square whose corners
// are all within `reach` radians of one point.
static double bound_interpolation(terrain_bound bound, double reach) {
    return spi_min(bound.high - bound.low,
                   spi_min(bound.slope * reach, 0.5 * (bound.bend + bound.slope) * reach * reach));
}

// Half the longest diagonal of a patch's squares, which is at a corner of the cube.
static double bound_reach(int level) { return 0.82 * sp_region_width_m(1.0, level) / 64; }

double sp_surface_interpolation_m(const sp_surface *surface, int level) {
    level = bound_level(level);
    const double reach = bound_reach(level);
    const terrain_broad_bounds broad = bound_shape(surface);
    double error_m = bound_interpolation(broad.height, reach);
    for (size_t k = surface->broad_count; k < surface->layer_count; k++) {
        if (surface->layers[k].level <= level) {
            error_m += bound_interpolation(bound_of_detail(&broad, &surface->layers[k]), reach);
        }
    }
    // The tall layers are floats, and so a little rough at the smallest scales: a search found up
    // to 13 roundings' worth.
    return error_m + sp_surface_omitted_m(surface, level) +
           bound_rounding(bound_span_m(surface), 32);
}

// How a kind of layer usually looks, at amplitude 1: how far it strays, and its waves to a cell.
// These are fitted to measured errors, and allow for how little of a body most kinds cover.
static const struct terrain_habit {
    double size, waves;
} habits_of_kind[SPI_LAYER_KIND_COUNT] = {
    [SPI_LAYER_ROUGH] = {0.6, 0.8},     [SPI_LAYER_HILLS] = {0.25, 1.6},
    [SPI_LAYER_GULLIES] = {0.4, 1.4},   [SPI_LAYER_CRATERS] = {0.3, 2.5},
    [SPI_LAYER_VOLCANOES] = {0.3, 1.5}, [SPI_LAYER_CRACKS] = {0.5, 14},
    [SPI_LAYER_DUNES] = {0.4, 2.3},     [SPI_LAYER_MESAS] = {0.5, 0.7},
};

// The layers are nearly independent, so their errors add as squares.
double spi_surface_usual_error_m(const sp_surface *surface, int level) {
    level = bound_level(level);
    const double reach = bound_reach(level);
    double squared_m2 = 0;
    for (size_t k = surface->broad_count; k < surface->layer_count; k++) {
        const spi_terrain_layer *layer = &surface->layers[k];
        const struct terrain_habit habit = habits_of_kind[layer->kind];
        const double phase = SPI_TAU * habit.waves * layer->lattice.frequency * reach;
        const double missed = layer->level > level ? 1.0 : spi_min(0.5 * phase * phase, 1.0);
        const double error_m = layer->amplitude * habit.size * missed;
        squared_m2 += error_m * error_m;
    }
    return sqrt(squared_m2) + bound_rounding(bound_span_m(surface), 1);
}
