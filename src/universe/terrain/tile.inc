// The points of a tile, what the layers have made of them so far, and noise at those points.

// LANES points.
typedef struct terrain_point {
    lane_f32 up[3];
    lane_f32 tangent[2][3];
    lane_f32 turned[SPI_TERRAIN_FRAMES][2][3]; // The tangents in each frame.
    dual_f32 field[SPI_FIELD_COUNT];
    dual_f32 height[2]; // The tall layers, and those under SPI_TERRAIN_FINE_M.
    // Masks from 0 to 1.
    dual_f32 rugged, rough, plains, dunes, layered;
    // The noise of the latest rough layer, and a sum of the last few.
    dual_f32 grain, outline;
    dual_f32 bend; // The noise of the latest bend layer.
    // Erosion: the uphill direction; -1 in a valley to 1 on a ridge; 0 on either to 1 between.
    dual_f32 uphill[2], crest, flank;
    // For the paints only.
    lane_f32 moisture, fray, mottle, ejecta, stain, vent;
} terrain_point;

typedef struct terrain_tile {
    terrain_places places;
    terrain_point points[TERRAIN_VECTORS];
    size_t used; // Of `points`.
} terrain_tile;

// Any two tangents will do, since no result depends on the choice but for rounding. These are from
// Duff and others, "Building an Orthonormal Basis, Revisited" (2017).
LANE_INLINE void terrain_choose_tangents(terrain_point *point) {
    const lane_f32 x = point->up[0];
    const lane_f32 y = point->up[1];
    const lane_f32 z = point->up[2];
    const lane_f32 sign = lane_select(lane_less(z, lane_all(0)), lane_all(-1), lane_all(1));
    const lane_f32 a = -1.0F / (sign + z);
    const lane_f32 b = x * y * a;
    point->tangent[0][0] = 1.0F + sign * x * x * a;
    point->tangent[0][1] = sign * b;
    point->tangent[0][2] = -sign * x;
    point->tangent[1][0] = b;
    point->tangent[1][1] = sign + y * y * a;
    point->tangent[1][2] = -y;
}

// Turns the points and their tangents to one axis of one frame.
LANE_INLINE void terrain_turn(terrain_tile *tile, double unit[3][SPI_TERRAIN_TILE],
                              const double row[3], int frame, int axis) {
    const double x = row[0];
    const double y = row[1];
    const double z = row[2];
    for (size_t k = 0; k < tile->used * LANES; k += LANES_64) {
        lane_store_f64(tile->places.along[frame][axis] + k, lane_load_f64(unit[0] + k) * x +
                                                                lane_load_f64(unit[1] + k) * y +
                                                                lane_load_f64(unit[2] + k) * z);
    }
    for (size_t k = 0; k < tile->used; k++) {
        terrain_point *point = &tile->points[k];
        LANE_UNROLL
        for (int t = 0; t < 2; t++) {
            point->turned[frame][t][axis] = point->tangent[t][0] * (float)x +
                                            point->tangent[t][1] * (float)y +
                                            point->tangent[t][2] * (float)z;
        }
    }
}

// Fills in the box of one axis of one frame.
LANE_INLINE void terrain_enclose(terrain_tile *tile, int frame, int axis) {
    const double *along = tile->places.along[frame][axis];
    lane_f64 least = lane_load_f64(along);
    lane_f64 least_negated = -least;
    for (size_t k = LANES_64; k < tile->used * LANES; k += LANES_64) {
        least = lane_min_f64(least, lane_load_f64(along + k));
        least_negated = lane_min_f64(least_negated, -lane_load_f64(along + k));
    }
    tile->places.low[frame][axis] = lane_least_f64(least);
    tile->places.high[frame][axis] = -lane_least_f64(least_negated);
}

LANE_INLINE void terrain_skew(terrain_tile *tile) {
    terrain_places *places = &tile->places;
    for (size_t k = 0; k < tile->used * LANES; k += LANES_64) {
        const lane_f64 x = lane_load_f64(places->along[0][0] + k);
        const lane_f64 y = lane_load_f64(places->along[0][1] + k);
        const lane_f64 z = lane_load_f64(places->along[0][2] + k);
        const lane_f64 skew = (x + y + z) * (1.0 / 3.0);
        lane_store_f64(places->along[TERRAIN_SKEWED][0] + k, x + skew);
        lane_store_f64(places->along[TERRAIN_SKEWED][1] + k, y + skew);
        lane_store_f64(places->along[TERRAIN_SKEWED][2] + k, z + skew);
    }
}

// Spare lanes repeat the last direction.
LANE_KERNEL void terrain_load(terrain_tile *tile, const sp_surface *surface,
                              const sp_body_dir *directions, size_t count) {
    double unit[3][SPI_TERRAIN_TILE];
    tile->used = (count + LANES - 1) / LANES;
    for (size_t k = 0; k < tile->used * LANES; k++) {
        const sp_body_dir *direction = &directions[k < count ? k : count - 1];
        unit[0][k] = direction->x;
        unit[1][k] = direction->y;
        unit[2][k] = direction->z;
    }
    for (size_t k = 0; k < tile->used; k++) {
        terrain_point *point = &tile->points[k];
        LANE_UNROLL
        for (int axis = 0; axis < 3; axis++) {
            point->up[axis] = lane_narrow(unit[axis] + k * LANES);
        }
        terrain_choose_tangents(point);
        LANE_UNROLL
        for (int field = 0; field < SPI_FIELD_COUNT; field++) {
            point->field[field] = dual_all(0);
        }
    }
    for (int frame = 0; frame < SPI_TERRAIN_FRAMES; frame++) {
        for (int axis = 0; axis < 3; axis++) {
            terrain_turn(tile, unit, surface->frames[frame][axis], frame, axis);
            terrain_enclose(tile, frame, axis);
        }
    }
    terrain_skew(tile);
}

LANE_INLINE lane_site terrain_locate(const terrain_tile *tile, const spi_octave *lattice, int frame,
                                     size_t k) {
    return lane_locate(lattice, tile->places.along[frame][0] + k * LANES,
                       tile->places.along[frame][1] + k * LANES,
                       tile->places.along[frame][2] + k * LANES);
}

LANE_INLINE lane_f32 terrain_dot(const lane_f32 a[3], const lane_f32 b[3]) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

// A value whose gradient is `slope` times `by`, along the axes of a frame.
LANE_INLINE dual_f32 terrain_dual(const terrain_point *point, int frame, lane_f32 value,
                                  const lane_f32 slope[3], float by) {
    return dual_of(value, terrain_dot(point->turned[frame][0], slope) * by,
                   terrain_dot(point->turned[frame][1], slope) * by);
}

LANE_INLINE void terrain_raise(terrain_point *point, const spi_terrain_layer *layer, dual_f32 by) {
    dual_f32 *height = &point->height[layer->amplitude < SPI_TERRAIN_FINE_M];
    *height = dual_gain(*height, by, layer->amplitude);
}

// Whether the whole tile lies in one cell, whose corners then need hashing only once.
LANE_INLINE bool terrain_share_cell(const terrain_tile *tile, const spi_octave *lattice, int frame,
                                    spi_noise_cell *cell) {
    return tile->used > 1 &&
           spi_noise_cell_around(lattice, tile->places.low[frame], tile->places.high[frame], cell);
}

// A layer's noise at every point. Here and in the other long layers, each step has its own loop
// over the tile: a CPU overlaps the turns of a short loop, but waits through those of a long one.
LANE_INLINE void terrain_noise_in(const terrain_tile *tile, const spi_terrain_layer *layer,
                                  const spi_noise_cell *cell, lane_sloped *noise) {
    lane_f32 within[TERRAIN_VECTORS][3];
    lane_u32 hashes[TERRAIN_VECTORS][8];
    for (size_t k = 0; k < tile->used; k++) {
        const lane_site site = terrain_locate(tile, &layer->lattice, layer->frame, k);
        LANE_UNROLL
        for (int axis = 0; axis < 3; axis++) {
            within[k][axis] = site.within[axis];
        }
        if (!cell) {
            lane_corner_hashes(&site, hashes[k]);
        }
    }
    for (size_t k = 0; k < tile->used; k++) {
        const lane_site site = {.within = {within[k][0], within[k][1], within[k][2]}};
        noise[k] = lane_sloped_noise_from(cell, hashes[k], &site);
    }
}

LANE_INLINE void terrain_use_noise(terrain_point *point, const spi_terrain_layer *layer,
                                   dual_f32 noise) {
    if (layer->kind == SPI_LAYER_FIELD) {
        point->field[layer->target] =
            dual_gain(point->field[layer->target], noise, layer->amplitude);
    } else if (layer->kind == SPI_LAYER_BEND) {
        point->bend = noise;
    } else {
        point->grain = noise;
        point->outline =
            dual_gain(layer->form < 1 ? point->outline : dual_all(0), noise, layer->form);
        terrain_raise(point, layer, dual_mul(noise, point->rough));
        point->fray += noise.value * layer->mark;
        // With every other octave negated, the sum is independent of the fray.
        point->mottle += noise.value * (layer->frame % 2 ? 1.0F : -1.0F);
    }
}

// A field, rough or bend layer.
LANE_KERNEL void terrain_add_noise(terrain_tile *tile, const spi_terrain_layer *shared) {
    // No store can reach a copy, so its fields stay in registers.
    const spi_terrain_layer layer = *shared;
    spi_noise_cell cell;
    lane_sloped noise[TERRAIN_VECTORS];
    if (terrain_share_cell(tile, &shared->lattice, layer.frame, &cell)) {
        terrain_noise_in(tile, &layer, &cell, noise);
    } else {
        terrain_noise_in(tile, &layer, NULL, noise);
    }
    for (size_t k = 0; k < tile->used; k++) {
        terrain_point *point = &tile->points[k];
        terrain_use_noise(point, &layer,
                          terrain_dual(point, layer.frame, noise[k].value, noise[k].slope,
                                       (float)layer.lattice.frequency));
    }
}
