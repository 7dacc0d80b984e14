/// @file
/// Digests: 128 bits that stand for some content, the same on every machine. They detect change
/// and damage; they are no defence against someone who crafts a collision.
#ifndef SEEDPATH_DIGEST_H
#define SEEDPATH_DIGEST_H

#include "base.h"

/// Bytes in a digest's text: 32 hex digits and the NUL.
#define SP_DIGEST_TEXT_SIZE 33

typedef struct sp_digest {
    uint8_t bytes[16];
} sp_digest;

/// A digest in the making: SipHash-2-4-128 under the key `root("digest")`. Its fields are private.
typedef struct sp_hasher {
    uint64_t state[4], tail, length;
} sp_hasher;

SP_API sp_hasher sp_hasher_start(void);

SP_API void sp_hash_bytes(sp_hasher *hasher, const void *bytes, size_t length);

/// Adds eight bytes, little-endian on every machine.
SP_API void sp_hash_u64(sp_hasher *hasher, uint64_t value);

/// Adds a number's bits. Every NaN counts as one value, since CPUs disagree on its sign.
SP_API void sp_hash_f64(sp_hasher *hasher, double value);

/// Adds the text's length and then its bytes, so that "ab", "c" differs from "a", "bc".
SP_API void sp_hash_text(sp_hasher *hasher, const char *text);

/// The digest of all that was added. More may be added afterwards.
SP_API sp_digest sp_hasher_digest(const sp_hasher *hasher);

SP_API bool sp_digest_equal(sp_digest a, sp_digest b);

SP_API void sp_digest_format(sp_digest digest, char text[SP_DIGEST_TEXT_SIZE]);

/// Reads exactly 32 hex digits, in either case.
SP_API sp_status sp_digest_parse(const char *text, sp_digest *digest, sp_error *error);

#endif
