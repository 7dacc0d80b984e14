/// @file
/// Noise in two and three dimensions: a pure function of a seed and a position.
///
///     sp_noise hills;
///     sp_noise_init(&hills, seed, &(sp_noise_options){.frequency = 0.01, .octaves = 5}, NULL);
///     float height = 40 * sp_noise_2d(&hills, x, z);
///
/// Each octave has its own key and its own lattice offset, so the origin is like any other place.
/// An octave is smooth, to 2^-23 of a cell, while each coordinate times its frequency is below 2^28
/// in size: a 1 m wavelength reaches 42 Earth radii. Beyond that the pattern changes scale and has
/// seams, but values stay in range and the same everywhere. NaN counts as positive infinity.
#ifndef SEEDPATH_NOISE_H
#define SEEDPATH_NOISE_H

#include "seed.h"

#define SP_NOISE_MAX_OCTAVES 32

/// What one octave looks like. The cellular kinds scatter one point in each lattice cell, and
/// measure distances in cells, up to 1.
typedef enum sp_noise_kind {
    SP_NOISE_GRADIENT = 0,   ///< -1 to 1, smooth. With several octaves this is fBm.
    SP_NOISE_RIDGED = 1,     ///< 0 to 1: (1 - |gradient noise|)^2, with sharp crests at 1.
    SP_NOISE_CELLULAR = 2,   ///< 0 to 1: the distance to the nearest point.
    SP_NOISE_CELL_EDGES = 3, ///< 0 to 1: the second distance less the first, so 0 on borders.
    SP_NOISE_CELL_VALUES = 4 ///< 0 to 1: a uniform random value that belongs to the nearest point.
} sp_noise_kind;

/// Zero stands for the default. The result is the weighted mean of the octaves, so it has the range
/// of its kind.
typedef struct sp_noise_options {
    uint32_t size;
    sp_noise_kind kind;
    int32_t octaves;   ///< 1 (the default) to SP_NOISE_MAX_OCTAVES.
    double frequency;  ///< The first octave's cells per unit of position: 1e-30 to 1e30; default 1.
    double lacunarity; ///< Each octave's frequency over the last one's: 1 to 16; default 2.
    double gain;       ///< Each octave's weight over the last one's: 0.001 to 16; default 0.5.
} sp_noise_options;

/// A noise ready to sample. Its fields are private. It owns nothing, so copy or drop it at will;
/// any number of threads may sample it.
typedef struct sp_noise {
    double frequency[SP_NOISE_MAX_OCTAVES], shift[3][SP_NOISE_MAX_OCTAVES];
    uint32_t key[4][SP_NOISE_MAX_OCTAVES];
    float weight[SP_NOISE_MAX_OCTAVES];
    int32_t kind, octaves;
} sp_noise;

/// Prepares a noise, at the cost of one seed derivation an octave. More octaves leave the pattern
/// of the first ones alone. Noises of one seed share their lattices: give each its own label.
/// @param options NULL for one octave of gradient noise.
/// @return SP_INVALID if an option is out of its range.
SP_API sp_status sp_noise_init(sp_noise *noise, sp_seed seed, const sp_noise_options *options,
                               sp_error *error);

SP_API float sp_noise_2d(const sp_noise *noise, double x, double y);
SP_API float sp_noise_3d(const sp_noise *noise, double x, double y, double z);

/// Sets `values[k]` to sp_noise_2d at `x[k]`, `y[k]`: the same bits, several times faster.
SP_API void sp_noise_2d_batch(const sp_noise *noise, const double *x, const double *y, size_t count,
                              float *values);

/// The same for sp_noise_3d. Gradient and ridged noise are faster still where points that follow
/// one another share a lattice cell.
SP_API void sp_noise_3d_batch(const sp_noise *noise, const double *x, const double *y,
                              const double *z, size_t count, float *values);

#endif
