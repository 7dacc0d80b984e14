/// @file
/// Share codes: a design as one short word of base64url. Nothing here allocates.
/// docs/generators.md gives the bytes.
#ifndef SEEDPATH_SHARE_CODE_H
#define SEEDPATH_SHARE_CODE_H

#include "registry.h"

/// Bytes that hold any code. Those of the built-in generators need under 100.
#define SP_CODE_SIZE 1104

/// The longest text that is read as a code, in bytes, white space included.
#define SP_CODE_TEXT_LIMIT 8192

/// Bytes in a fingerprint: 12 hex digits and the NUL.
#define SP_FINGERPRINT_SIZE 13

typedef enum sp_code_format {
    SP_CODE_DEFAULT = 0,  ///< Format 2, in every release.
    SP_CODE_FORMAT_1 = 1, ///< Voxolith's. It has no checksum, so a typo can give another model.
    SP_CODE_FORMAT_2 = 2  ///< Adds a hash of ranges and steps, and a CRC.
} sp_code_format;

/// Writes a design's code. It needs no registry.
/// @param needed May be NULL.
SP_API sp_status sp_code_encode(const sp_design *design, sp_code_format format, char *code,
                                size_t capacity, size_t *needed, sp_error *error);

enum {
    SP_CODE_OTHER_VERSION = 1, ///< Its version is not registered, so the newest will build it.
    SP_CODE_OTHER_GRID = 2,    ///< A range or step has changed since it was written.
    SP_CODE_CLAMPED = 4        ///< A stored value lay past its range.
};

/// Why a decoded design may not be what its author saw.
typedef struct sp_code_warnings {
    uint32_t flags;    ///< SP_CODE_ flags; 0 if there is nothing to warn of.
    char message[508]; ///< For people; empty if `flags` is 0.
} sp_code_warnings;

/// Reads a code of either format. White space inside it is ignored.
/// @param warnings May be NULL, but people should be shown them.
/// @return SP_INVALID for a damaged code, SP_ABSENT for an unregistered generator, or SP_REFUSED,
/// naming both versions, if the code was written for other parameters.
SP_API sp_status sp_code_decode(const sp_registry *registry, const char *code, sp_design *design,
                                sp_code_warnings *warnings, sp_error *error);

/// What a code says that can be read without its generator.
typedef struct sp_code_header {
    uint32_t size;
    sp_code_format format;
    uint32_t seed;
    char generator[SP_GENERATOR_ID_SIZE];
    char version[SP_GENERATOR_VERSION_SIZE];
} sp_code_header;

/// @return SP_INVALID for a damaged code.
SP_API sp_status sp_code_inspect(const char *code, sp_code_header *header, sp_error *error);

/// A short one-way name for files, cache keys and comparisons. All codes that decode to one design
/// share it, whatever their format.
SP_API sp_status sp_design_fingerprint(const sp_design *design,
                                       char fingerprint[SP_FINGERPRINT_SIZE], sp_error *error);

/// Whether a text is meant as a share code, even a damaged one, and not as a name or an address.
/// White space inside it is ignored. False for NULL.
SP_API bool sp_looks_like_share_code(const char *text);

#endif
