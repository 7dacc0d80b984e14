#include "save_file.h"

#include <string.h>

sp_status cli_save_open(const char *path, sp_store_mode mode, cli_save *save, sp_error *error) {
    *save = (cli_save){0};
    sp_status status = sp_store_open(path, mode, &save->store, error);
    if (status != SP_OK) {
        return status;
    }
    save->storage = sp_store_storage(save->store);
    if (mode != SP_STORE_CREATE) {
        status = sp_save_world(save->storage, NULL, &save->world, error);
    }
    if (status != SP_OK) {
        cli_save_close(save);
    }
    return status;
}

sp_status cli_save_load_catalog(cli_save *save, sp_error *error) {
    if (save->catalog != NULL) {
        return SP_OK;
    }
    sp_save_header header = {0};
    const sp_status status = sp_save_read_header(save->storage, &header, error);
    if (status != SP_OK || header.catalog == NULL) {
        return status;
    }
    return sp_catalog_load(header.catalog, header.catalog_length, NULL, &save->catalog, error);
}

sp_status cli_save_load_universe(cli_save *save, sp_error *error) {
    const sp_status status = cli_save_load_catalog(save, error);
    if (status != SP_OK || save->universe != NULL) {
        return status;
    }
    return sp_universe_open(save->world, save->catalog, NULL, &save->universe, error);
}

void cli_save_close(cli_save *save) {
    sp_universe_destroy(save->universe);
    sp_catalog_destroy(save->catalog);
    sp_world_destroy(save->world);
    sp_store_close(save->store);
    *save = (cli_save){0};
}

const void *cli_save_catalog_bytes(const sp_universe *universe, size_t *length) {
    const sp_catalog *catalog = sp_universe_catalog(universe);
    const char *name = sp_catalog_name(catalog);
    *length = 0;
    if (strcmp(name, "none") == 0 || strncmp(name, "builtin@", strlen("builtin@")) == 0) {
        return NULL;
    }
    return sp_catalog_bytes(catalog, length);
}
