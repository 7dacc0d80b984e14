// The kinds of public noise, and the loops that sum their octaves. A batch fills the lanes with
// points; a single call fills them with octaves.

// Eight directions, halfway between the axes and the diagonals, before NOISE_SCALE_2D.
LANE_INLINE lane_f32 LANE_NAME(noise_flat_gradient)(const lane_site *site) {
    lane_f32 ramps[4];
    LANE_UNROLL
    for (int corner = 0; corner < 4; corner++) {
        const lane_u32 hash = lane_mix(lane_axis_hash(site, 0, corner & 1) +
                                       (lane_axis_hash(site, 1, corner >> 1) + site->key[3]));
        const lane_mask steep = lane_less_signed(hash, lane_all_u32(0));
        const lane_f32 x = lane_from_corner(site, corner, 0);
        const lane_f32 y = lane_from_corner(site, corner, 1);
        ramps[corner] = lane_flip(lane_select(steep, y, x), hash << 1) +
                        lane_flip(lane_select(steep, x, y), hash << 2) * NOISE_TAN_EIGHTH_PI;
    }
    const lane_f32 fade = lane_fade(site->within[0]);
    return lane_lerp(lane_lerp(ramps[0], ramps[1], fade), lane_lerp(ramps[2], ramps[3], fade),
                     lane_fade(site->within[1]));
}

// The squared distance to the point of a neighbouring cell, which ten bits an axis place.
LANE_INLINE lane_f32 LANE_NAME(noise_reach)(const lane_site *site, int dimensions,
                                            const int step[3], lane_u32 hash) {
    lane_f32 sum = lane_all(0);
    LANE_UNROLL
    for (int axis = 0; axis < 3; axis++) {
        if (axis < dimensions) {
            const lane_f32 point = lane_from_int(hash >> (10 * axis) & 1023U) * 0x1p-10F;
            const lane_f32 apart = point + (((float)step[axis] + 0x1p-11F) - site->within[axis]);
            sum += apart * apart;
        }
    }
    return sum;
}

// Points beyond the adjacent cells are over one cell away, so distances up to 1 are exact.
LANE_INLINE lane_f32 LANE_NAME(noise_cells)(const lane_site *site, int dimensions, int kind) {
    lane_f32 nearest = lane_all(16);
    lane_f32 second = nearest;
    lane_u32 owner = lane_all_u32(0);
    for (int z = 2 - dimensions; z <= dimensions - 2; z++) {
        for (int y = -1; y <= 1; y++) {
            LANE_UNROLL
            for (int x = -1; x <= 1; x++) {
                const int step[] = {x, y, z};
                const lane_u32 hash = lane_cell_hash(site, x, y, z);
                const lane_f32 reach = LANE_NAME(noise_reach)(site, dimensions, step, hash);
                owner = lane_select_u32(lane_less(reach, nearest), hash, owner);
                second = lane_min(second, lane_max(nearest, reach));
                nearest = lane_min(nearest, reach);
            }
        }
    }
    if (kind == SP_NOISE_CELL_VALUES) {
        return lane_unit(lane_mix(owner));
    }
    const lane_f32 distance = lane_sqrt(lane_min(nearest, lane_all(1)));
    return kind == SP_NOISE_CELLULAR ? distance
                                     : lane_sqrt(lane_min(second, lane_all(1))) - distance;
}

LANE_KERNEL lane_f32 LANE_NAME(noise_cellular)(lane_site site, int dimensions, int kind) {
    return dimensions == 3 ? LANE_NAME(noise_cells)(&site, 3, kind)
                           : LANE_NAME(noise_cells)(&site, 2, kind);
}

// What unscaled gradient noise adds to the sum.
LANE_INLINE lane_f32 LANE_NAME(noise_shape)(lane_f32 gradient, float scale, int kind,
                                            lane_f32 weight) {
    if (kind == SP_NOISE_GRADIENT) {
        return gradient * (weight * scale);
    }
    const lane_f32 ridge = 1.0F - lane_abs(gradient * scale);
    return ridge * ridge * weight;
}

LANE_INLINE lane_f32 LANE_NAME(noise_term)(const lane_site *site, int dimensions, int kind,
                                           lane_f32 weight) {
    if (kind > SP_NOISE_RIDGED) {
        return LANE_NAME(noise_cellular)(*site, dimensions, kind) * weight;
    }
    return dimensions == 3
               ? LANE_NAME(noise_shape)(lane_unscaled_noise(site), SPI_NOISE_SCALE_3D, kind, weight)
               : LANE_NAME(noise_shape)(LANE_NAME(noise_flat_gradient)(site), NOISE_SCALE_2D, kind,
                                        weight);
}

// lane_split for any coordinates. CPUs differ in the bits that they leave in a NaN.
LANE_INLINE void LANE_NAME(noise_split)(lane_site *site, int axis, lane_f64 first,
                                        lane_f64 second) {
    const lane_f64 limit = lane_all_f64(DBL_MAX);
    lane_split(site, axis, lane_min_f64(limit, first), lane_min_f64(limit, second));
}

LANE_INLINE void LANE_NAME(noise_add_in)(const noise_run *run, const spi_octave *octave,
                                         int dimensions, int kind, float weight) {
    const noise_run points = *run;
    const spi_octave lattice = *octave;
    for (size_t k = 0; k < points.count; k += LANES) {
        lane_site site = {0};
        LANE_UNROLL
        for (int axis = 0; axis < 3; axis++) {
            if (axis < dimensions) {
                const double *from = points.position[axis] + k;
                LANE_NAME(noise_split)
                (&site, axis, lane_lattice(&lattice, axis, from),
                 lane_lattice(&lattice, axis, from + LANES / 2));
            }
            site.key[axis] = lane_all_u32(lattice.key[axis]);
        }
        site.key[3] = lane_all_u32(lattice.key[3]);
        const lane_f32 term = LANE_NAME(noise_term)(&site, dimensions, kind, lane_all(weight));
        lane_store(points.sum + k, lane_load(points.sum + k) + term);
    }
}

// Adds one octave to a run's sums.
LANE_KERNEL void LANE_NAME(noise_add)(const noise_run *run, const spi_octave *octave, int kind,
                                      float weight) {
    if (!run->position[2]) {
        LANE_NAME(noise_add_in)(run, octave, 2, kind, weight);
    } else if (kind == SP_NOISE_GRADIENT) {
        LANE_NAME(noise_add_in)(run, octave, 3, SP_NOISE_GRADIENT, weight);
    } else {
        LANE_NAME(noise_add_in)(run, octave, 3, kind, weight);
    }
}

// noise_add for a run that lies in one cell.
LANE_KERNEL void LANE_NAME(noise_add_cell)(const noise_run *run, const spi_octave *octave,
                                           const spi_noise_cell *cell, int kind, float weight) {
    const noise_run points = *run;
    const spi_octave lattice = *octave;
    const spi_noise_cell corners = *cell;
    for (size_t k = 0; k < points.count; k += LANES) {
        const lane_site site = lane_locate(&lattice, points.position[0] + k, points.position[1] + k,
                                           points.position[2] + k);
        lane_f32 ramps[8];
        LANE_UNROLL
        for (int corner = 0; corner < 8; corner++) {
            lane_f32 along[3];
            lane_cell_gradient(&corners, corner, along);
            ramps[corner] = lane_ramp_along(&site, corner, along);
        }
        const lane_f32 term = LANE_NAME(noise_shape)(lane_blend_ramps(&site, ramps),
                                                     SPI_NOISE_SCALE_3D, kind, lane_all(weight));
        lane_store(points.sum + k, lane_load(points.sum + k) + term);
    }
}

// The box around a run. A NaN raises `high` as far as it goes.
LANE_KERNEL void LANE_NAME(noise_bounds)(const noise_run *run, double low[3], double high[3]) {
    const lane_f64 limit = lane_all_f64(DBL_MAX);
    for (int axis = 0; axis < 3; axis++) {
        lane_f64 least = limit;
        lane_f64 least_negated = limit;
        for (size_t k = 0; k < run->count; k += LANES_64) {
            const lane_f64 position = lane_min_f64(limit, lane_load_f64(run->position[axis] + k));
            least = lane_min_f64(least, position);
            least_negated = lane_min_f64(least_negated, -position);
        }
        double lows[LANES_64];
        double highs[LANES_64];
        lane_store_f64(lows, least);
        lane_store_f64(highs, -least_negated);
        low[axis] = lows[0];
        high[axis] = highs[0];
        for (int k = 1; k < LANES_64; k++) {
            low[axis] = spi_min(low[axis], lows[k]);
            high[axis] = spi_max(high[axis], highs[k]);
        }
    }
}

LANE_KERNEL void LANE_NAME(noise_sum_run)(const sp_noise *noise, const noise_run *run) {
    for (size_t k = 0; k < run->count; k += LANES) {
        lane_store(run->sum + k, lane_all(NOISE_EMPTY_SUM));
    }
    double low[3];
    double high[3];
    const bool compact = noise_may_share_cells(noise, run);
    if (compact) {
        LANE_NAME(noise_bounds)(run, low, high);
    }
    for (int index = 0; index < noise->octaves; index++) {
        const spi_octave octave = noise_octave(noise, index);
        spi_noise_cell cell;
        if (compact && spi_noise_cell_around(&octave, low, high, &cell)) {
            LANE_NAME(noise_add_cell)(run, &octave, &cell, noise->kind, noise->weight[index]);
        } else {
            LANE_NAME(noise_add)(run, &octave, noise->kind, noise->weight[index]);
        }
    }
}

LANE_INLINE float LANE_NAME(noise_single_in)(const sp_noise *noise, int dimensions,
                                             const double position[3]) {
    float sum = NOISE_EMPTY_SUM;
    for (int first = 0; first < noise->octaves; first += LANES) {
        const int middle = first + LANES / 2;
        lane_site site = {0};
        LANE_UNROLL
        for (int axis = 0; axis < 3; axis++) {
            if (axis < dimensions) {
                LANE_NAME(noise_split)
                (&site, axis,
                 lane_load_f64(&noise->frequency[first]) * position[axis] +
                     lane_load_f64(&noise->shift[axis][first]),
                 lane_load_f64(&noise->frequency[middle]) * position[axis] +
                     lane_load_f64(&noise->shift[axis][middle]));
            }
            site.key[axis] = lane_load_u32(&noise->key[axis][first]);
        }
        site.key[3] = lane_load_u32(&noise->key[3][first]);
        float terms[LANES];
        lane_store(terms, LANE_NAME(noise_term)(&site, dimensions, noise->kind,
                                                lane_load(&noise->weight[first])));
        for (int k = 0; k < LANES && first + k < noise->octaves; k++) {
            sum += terms[k];
        }
    }
    return sum;
}

LANE_KERNEL float LANE_NAME(noise_single)(const sp_noise *noise, int dimensions,
                                          const double position[3]) {
    return dimensions == 3 ? LANE_NAME(noise_single_in)(noise, 3, position)
                           : LANE_NAME(noise_single_in)(noise, 2, position);
}
