// A save file, with the universe that it records.
#ifndef SEEDPATH_CLI_SAVE_FILE_H
#define SEEDPATH_CLI_SAVE_FILE_H

#include "seedpath/catalog.h"
#include "seedpath/save.h"
#include "seedpath/store.h"

typedef struct cli_save {
    sp_store *store;
    const sp_storage *storage;
    sp_world *world;       // NULL for SP_STORE_CREATE, whose storage is empty.
    sp_catalog *catalog;   // The imported catalog inside it, after cli_save_load_catalog.
    sp_universe *universe; // After cli_save_load_universe.
} cli_save;

// Opens the file and reads its world. On failure `save` is zeroed.
sp_status cli_save_open(const char *path, sp_store_mode mode, cli_save *save, sp_error *error);

// Leaves `catalog` NULL if the save has none inside.
sp_status cli_save_load_catalog(cli_save *save, sp_error *error);

// Loads the catalog too.
sp_status cli_save_load_universe(cli_save *save, sp_error *error);

// Drops what is not committed, and zeroes `save`. Takes a zeroed one too.
void cli_save_close(cli_save *save);

// The bytes that a save of this universe must hold: its catalog's if that is imported, else NULL.
const void *cli_save_catalog_bytes(const sp_universe *universe, size_t *length);

#endif
