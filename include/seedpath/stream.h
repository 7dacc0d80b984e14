/// @file
/// Streams of random draws: xoshiro128** 1.1, started from a seed.
///
/// Give each thing, and each group of its properties, a stream from its own label, so that a new
/// draw shifts nothing else. Never draw twice in one expression: C leaves the order open.
#ifndef SEEDPATH_STREAM_H
#define SEEDPATH_STREAM_H

#include "seed.h"

typedef struct sp_stream {
    uint32_t state[4];
} sp_stream;

/// A stream whose state is the seed's lanes. The all-zero seed becomes 1, 2, 3, 4.
SP_API sp_stream sp_stream_from(sp_seed seed);

SP_API uint32_t sp_draw_u32(sp_stream *stream);

/// Two u32 draws: the first is the high half.
SP_API uint64_t sp_draw_u64(sp_stream *stream);

/// An integer from `low` to `high`, both included, without bias. `low` if `high` is not above it.
SP_API int64_t sp_draw_int(sp_stream *stream, int64_t low, int64_t high);

/// Uniform in [0, 1), from the top 24 bits of a u32 draw.
SP_API float sp_draw_f32(sp_stream *stream);

/// Uniform in [0, 1), from the top 53 bits of a u64 draw.
SP_API double sp_draw_f64(sp_stream *stream);

/// Uniform from `low` to `high`.
SP_API double sp_draw_between(sp_stream *stream, double low, double high);

/// True with the given probability. It draws once whatever the probability.
SP_API bool sp_draw_bool(sp_stream *stream, double probability);

SP_API double sp_draw_normal(sp_stream *stream, double mean, double deviation);

/// A value from `low` to `high` with density proportional to x^exponent; -1 is log-uniform.
/// `low` unless 0 < low < high.
SP_API double sp_draw_power_law(sp_stream *stream, double low, double high, double exponent);

/// An index, each as likely as its weight. Weights that are not positive and finite count as zero.
/// @return `count` if no weight counts.
SP_API size_t sp_draw_weighted(sp_stream *stream, const double *weights, size_t count);

/// Shuffles `count` items of `item_size` bytes in place; every order is equally likely.
SP_API void sp_draw_shuffle(sp_stream *stream, void *items, size_t count, size_t item_size);

/// A direction, uniform over the sphere.
SP_API sp_vec3 sp_draw_unit_vector(sp_stream *stream);

#endif
