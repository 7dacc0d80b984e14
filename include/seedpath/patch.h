/// @file
/// Patches: the ground of a region, as a square grid of samples.
///
/// A patch is made alone, in any order and on any thread. Patches of one level and one number of
/// samples agree to the bit on their shared edges, across the faces of the cube too.
#ifndef SEEDPATH_PATCH_H
#define SEEDPATH_PATCH_H

#include "surface.h"

#define SP_PATCH_SAMPLES 65       ///< Samples a side, unless you ask for another number.
#define SP_PATCH_MAX_SAMPLES 8193 ///< The most samples a side.

typedef struct sp_patch_options {
    uint32_t size;
    uint32_t samples; ///< A side, both edges included: 2 or more. 0 for SP_PATCH_SAMPLES.
    /// Some rows only, to spread a large patch over threads or time. A count of 0 runs to the last.
    uint32_t first_row, row_count;
    /// Sample the true ground. Otherwise detail too fine for the grid is left out, which is faster
    /// and keeps normals and colours from aliasing.
    bool true_ground;
} sp_patch_options;

/// What holds for the whole of a patch, or for the rows that were asked for.
typedef struct sp_patch {
    uint32_t size;
    uint32_t samples; ///< A side.
    size_t count;     ///< In all.
    int32_t detail;   ///< The level that was given to sp_surface_sample.
    /// The most that the true ground lies above or below flat triangles through the samples.
    double error_m;
    double low_m, high_m; ///< Bounds on every true height, between the samples too.
} sp_patch;

/// Samples a region. Sample `i` of row `j` lies at s = i / (samples - 1), t = j / (samples - 1),
/// and is stored at `(j - first_row) * samples + i`.
/// @param options NULL for the defaults.
/// @param directions Gets each sample's unit direction; may be NULL. A sample's body-fixed position
///                   is its direction times the sum of the body's radius and its height.
/// @param capacity Of `ground`, and of `directions`.
/// @return SP_LIMIT past SP_PATCH_MAX_SAMPLES; SP_TOO_SMALL with only the patch's counts set.
SP_API sp_status sp_surface_patch(const sp_surface *surface, sp_region region,
                                  const sp_patch_options *options, sp_ground *ground,
                                  sp_body_dir *directions, size_t capacity, sp_patch *patch,
                                  sp_error *error);

#endif
