/// @file
/// Seeds: 128 bits, each derived from its parent by a label. Any language with a stock
/// SipHash-2-4 (128-bit output) can follow the same path.
#ifndef SEEDPATH_SEED_H
#define SEEDPATH_SEED_H

#include "base.h"

/// Bytes in a seed's text: 32 hex digits and the NUL.
#define SP_SEED_TEXT_SIZE 33

/// As 16 bytes, a seed is its four lanes in turn, each little-endian.
typedef struct sp_seed {
    uint32_t lane[4];
} sp_seed;

/// The root seed of a seed text. The bytes are hashed as they are: `7` and `007` differ.
SP_API sp_seed sp_seed_root(const char *text);

/// The child of `parent` called `label`. Labels that start with `x.` are yours: no release uses
/// one.
SP_API sp_seed sp_seed_derive(sp_seed parent, const char *label);

/// sp_seed_derive for a label of any bytes.
SP_API sp_seed sp_seed_derive_bytes(sp_seed parent, const void *label, size_t length);

/// The child whose label is `prefix` followed by the numbers in decimal, joined by dots:
/// `chunk:` with -3, 0 and 12 is the label `chunk:-3.0.12`.
SP_API sp_seed sp_seed_derive_numbers(sp_seed parent, const char *prefix, const int64_t *numbers,
                                      size_t count);

/// sp_seed_derive_numbers with one number.
SP_API sp_seed sp_seed_derive_number(sp_seed parent, const char *prefix, int64_t number);

/// `count` siblings at once, on the vector path: `children[k]` is the child numbered `first + k`.
/// Numbers wrap from INT64_MAX to INT64_MIN.
SP_API void sp_seed_derive_siblings(sp_seed parent, const char *prefix, int64_t first, size_t count,
                                    sp_seed *children);

SP_API bool sp_seed_equal(sp_seed a, sp_seed b);

/// Writes the seed's 16 bytes as lower-case hex.
SP_API void sp_seed_format(sp_seed seed, char text[SP_SEED_TEXT_SIZE]);

/// Reads exactly 32 hex digits, in either case.
SP_API sp_status sp_seed_parse(const char *text, sp_seed *seed, sp_error *error);

#endif
