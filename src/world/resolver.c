#include "core/prelude.h"

#include "core/error.h"
#include "seedpath/resolver.h"

sp_status sp_resolve(const sp_resolver *resolver, const char *path, sp_digest *digest,
                     sp_error *error) {
    if (!resolver || !resolver->resolve) {
        return spi_fail_null(error);
    }
    SP_TRY(sp_path_check(path, error));
    sp_hasher hasher = sp_hasher_start();
    sp_sink content = sp_hashing_sink(&hasher);
    SP_TRY(resolver->resolve(resolver->user, path, digest ? &content : NULL, error));
    if (digest) {
        *digest = sp_hasher_digest(&hasher);
    }
    return SP_OK;
}
