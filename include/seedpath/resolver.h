/// @file
/// Resolvers: how scenes, saves and drift see a world. The built-in universe is one; write your
/// own, or wrap that one.
#ifndef SEEDPATH_RESOLVER_H
#define SEEDPATH_RESOLVER_H

#include "sink.h"
#include "world.h"

typedef struct sp_resolver {
    uint32_t size;
    void *user;
    const sp_world *world; ///< The world that it answers for.

    /// Says what is at a well-formed path: SP_OK for a thing, or SP_TOMBSTONE or SP_ABSENT with the
    /// reason in `error`. For a thing it writes the generated content to `content` as named values:
    /// they make its digest, and drift reports the ones that differ. `content` is NULL when only
    /// the outcome is wanted. The answer must depend on the world and the path alone.
    sp_status (*resolve)(void *user, const char *path, sp_sink *content, sp_error *error);

    /// Optional: G times the mass of the thing at a path, so that entities can orbit it.
    sp_status (*gravity)(void *user, const char *path, double *gm_m3_s2, sp_error *error);

    /// Optional: how far the ground is from the centre of the thing at a path, so that entities
    /// can stand on it.
    sp_status (*ground)(void *user, const char *path, sp_body_dir direction, double *radius_m,
                        sp_error *error);
} sp_resolver;

/// Resolves a path to SP_OK, SP_TOMBSTONE or SP_ABSENT.
/// @param digest For SP_OK, gets the digest of the thing's content. NULL saves that work.
SP_API sp_status sp_resolve(const sp_resolver *resolver, const char *path, sp_digest *digest,
                            sp_error *error);

#endif
