// The inside of a save file.
#ifndef SEEDPATH_STORE_STORE_H
#define SEEDPATH_STORE_STORE_H

#include "seedpath/store.h"

#include <sqlite3.h>

enum {
    STORE_SEEK,
    STORE_PUT,
    STORE_DELETE,
    STORE_PUT_LARGE,
    STORE_DELETE_LARGE,
    STORE_STATEMENT_COUNT
};

struct sp_store {
    sp_storage storage;
    char *name;  // The path as it was given, for messages.
    char *path;  // Absolute, so that a change of directory does no harm.
    char *draft; // Where a new file is until its first commit; otherwise NULL.
    sqlite3 *db; // Always inside a transaction.
    sqlite3_stmt *statements[STORE_STATEMENT_COUNT];
    int lock;    // The descriptor that holds the writer's lock, or -1.
    bool failed; // Whether writes were lost, so that the caller's state is no longer the file's.
};

// Turns the connection's last failure into an error that names the file.
sp_status spi_store_fail(const sp_store *store, sp_error *error);

sp_status spi_store_run(const sp_store *store, const char *sql, sp_error *error);

// format.c

// Refuses a foreign or truncated file by its first bytes, before SQLite could recover or change it.
sp_status spi_store_check_file(const sp_store *store, sp_error *error);

// Refuses a newer format.
sp_status spi_store_read_format(const sp_store *store, int *format, sp_error *error);

// Brings the tables from `format`, which is 0 for a new file, to this release's.
sp_status spi_store_migrate(const sp_store *store, int format, sp_error *error);

// rows.c

sp_status spi_store_prepare(sp_store *store, sp_error *error);
sp_status spi_store_seek(sp_store *store, const char *key, sp_entry *entry, sp_error *error);
sp_status spi_store_check_rows(const sp_store *store, sp_error *error);
sp_status spi_store_put(sp_store *store, const sp_entry *entry, sp_error *error);

// posix.c: all that depends on the operating system.

// Sets `path` for a file that must exist.
sp_status spi_store_locate(sp_store *store, sp_error *error);

// Sets `path` for a file that must not exist, and makes its empty `draft`.
sp_status spi_store_make_draft(sp_store *store, sp_error *error);

// Gives the closed draft its name, unless a file has taken that meanwhile.
sp_status spi_store_publish(sp_store *store, sp_error *error);

// The size of SQLite's write-ahead log for the file, or -1 if there is none.
int64_t spi_store_log_size(const sp_store *store);

bool spi_store_is_writable(const sp_store *store);

// Takes the writer's lock, once the connection has opened the log.
sp_status spi_store_lock(sp_store *store, sp_error *error);

// Releases any lock and deletes any draft.
void spi_store_let_go(sp_store *store);

#endif
