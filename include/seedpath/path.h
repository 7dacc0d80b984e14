/// @file
/// Paths: names for the things of any hierarchy, as `kind:id` segments joined by `/`.
///
///     dungeon:3/room:7    chunk:-3.0.12    g:milky-way/s:SOL/b:2/x.station:0
///
/// A kind matches `[a-z][a-z0-9.-]*` and an id `[A-Za-z0-9_.-]+`. One-letter kinds are the
/// universe's: they come first and must make an address. A path has one spelling, so it is passed
/// as plain text and compared with strcmp.
#ifndef SEEDPATH_PATH_H
#define SEEDPATH_PATH_H

#include "address.h"

/// Bytes that hold any path. Longer text is no path.
#define SP_PATH_SIZE 512

/// One `kind:id` of a path. Both point into the path's text and do not end in NUL.
typedef struct sp_segment {
    const char *kind;
    size_t kind_length;
    const char *id;
    size_t id_length;
} sp_segment;

/// @return SP_INVALID with the offset of the byte and the rule that it breaks.
SP_API sp_status sp_path_check(const char *path, sp_error *error);

/// Splits a path into its segments.
SP_API sp_status sp_path_parse(const char *path, sp_segment *segments, size_t capacity,
                               size_t *count, sp_error *error);

/// Joins segments into a path: the exact inverse of sp_path_parse.
SP_API sp_status sp_path_format(const sp_segment *segments, size_t count, char path[SP_PATH_SIZE],
                                sp_error *error);

/// The path of `kind:id` inside `parent`, which may be empty and may be the same buffer as `child`.
SP_API sp_status sp_path_child(const char *parent, const char *kind, const char *id,
                               char child[SP_PATH_SIZE], sp_error *error);

/// The path of what contains a thing; that of `b:2.0` is `b:2`. The buffers may be the same.
/// @return SP_ABSENT at the top of a hierarchy.
SP_API sp_status sp_path_parent(const char *path, char parent[SP_PATH_SIZE], sp_error *error);

/// Whether `path` is `ancestor` or lies inside it: `b:2.0` is under `b:2`, and `b:20` is not.
/// Both must be well-formed.
SP_API bool sp_path_is_under(const char *path, const char *ancestor);

/// The seed of a path: `root` derived by each segment in turn, and by each index of a body.
SP_API sp_status sp_path_seed(sp_seed root, const char *path, sp_seed *seed, sp_error *error);

/// The address that a path starts with (SP_KIND_NONE if there is none), and in `rest` the segments
/// after it (empty if there are none).
SP_API sp_status sp_path_address(const char *path, sp_address *address, const char **rest,
                                 sp_error *error);

#endif
