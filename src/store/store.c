// Opening, committing and closing a save file. It uses SQLite's write-ahead log, with which readers
// and the writer never wait for each other.
#include "store.h"

#include <stdlib.h>
#include <string.h>

// Only for moments, such as while another connection recovers or removes the log.
enum { PATIENCE_MS = 5000 };

sp_status spi_store_fail(const sp_store *store, sp_error *error) {
    const char *cause = sqlite3_errmsg(store->db);
    switch (sqlite3_errcode(store->db)) {
    case SQLITE_NOMEM:
        return sp_fail(error, SP_NO_MEMORY, "out of memory");
    case SQLITE_BUSY:
        return sp_fail(error, SP_BUSY, "%s is locked by another program", store->name);
    case SQLITE_TOOBIG:
        return sp_fail(error, SP_LIMIT, "%s cannot hold so large a value", store->name);
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
    case SQLITE_CONSTRAINT:
    case SQLITE_ERROR: // The statements are fixed, so the tables are not what they should be.
        return sp_fail(error, SP_CORRUPT, "%s is damaged: %s", store->name, cause);
    default:
        return sp_fail(error, SP_IO, "cannot %s %s: %s", store->storage.write ? "write" : "read",
                       store->name, cause);
    }
}

sp_status spi_store_run(const sp_store *store, const char *sql, sp_error *error) {
    return sqlite3_exec(store->db, sql, NULL, NULL, NULL) == SQLITE_OK
               ? SP_OK
               : spi_store_fail(store, error);
}

static void disconnect(sp_store *store) {
    for (size_t i = 0; i < STORE_STATEMENT_COUNT; i++) {
        sqlite3_finalize(store->statements[i]);
        store->statements[i] = NULL;
    }
    sqlite3_close(store->db);
    store->db = NULL;
}

// `how` is the query of SQLite's URI for the file.
static sp_status connect_to(sp_store *store, const char *path, const char *how, sp_error *error) {
    sqlite3_str *building = sqlite3_str_new(NULL);
    sqlite3_str_appendall(building, "file:");
    for (; *path; path++) {
        sqlite3_str_appendf(building, "%%%02x", (unsigned char)*path);
    }
    sqlite3_str_appendf(building, "?%s", how);
    char *uri = sqlite3_str_finish(building);
    const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX;
    const int result = uri ? sqlite3_open_v2(uri, &store->db, flags, NULL) : SQLITE_NOMEM;
    sqlite3_free(uri);
    if (result != SQLITE_OK) {
        return spi_store_fail(store, error);
    }
    // A save may come from anyone, so nothing in its schema gets to run.
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    sqlite3_busy_timeout(store->db, PATIENCE_MS);
    return SP_OK;
}

static sp_status read_as(sp_store *store, const char *how, sp_error *error) {
    int format = 0;
    SP_TRY(connect_to(store, store->path, how, error));
    SP_TRY(spi_store_check_file(store, error));
    SP_TRY(spi_store_run(store, "PRAGMA query_only = 1; PRAGMA cell_size_check = 1; BEGIN", error));
    SP_TRY(spi_store_read_format(store, &format, error)); // This first read fixes what it sees.
    return spi_store_prepare(store, error);
}

// A reader joins the log, and tidies it away if it is the last to close. Where there is none and it
// cannot make one (a read-only file or folder, a full disk), it takes the file as it lies.
static sp_status open_reader(sp_store *store, sp_error *error) {
    const bool writable = spi_store_is_writable(store);
    if (writable || spi_store_log_size(store) >= 0) {
        sp_error cause;
        const sp_status status = read_as(store, writable ? "mode=rw" : "mode=ro", &cause);
        if (status == SP_OK) {
            return SP_OK;
        }
        if (status != SP_IO || spi_store_log_size(store) > 0) {
            return sp_fail(error, status, "%s", cause.message);
        }
        disconnect(store);
    }
    return read_as(store, "mode=ro&immutable=1", error);
}

static sp_status open_writer(sp_store *store, sp_error *error) {
    int format = 0;
    SP_TRY(connect_to(store, store->path, "mode=rw", error));
    SP_TRY(spi_store_check_file(store, error));
    if (!spi_store_is_writable(store)) {
        return sp_fail(error, SP_IO, "cannot write %s: it is read-only", store->name);
    }
    SP_TRY(spi_store_run(store,
                         "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                         "PRAGMA wal_autocheckpoint = 0; PRAGMA cell_size_check = 1",
                         error));
    SP_TRY(spi_store_read_format(store, &format, error)); // Opens the log, which the lock needs.
    SP_TRY(spi_store_lock(store, error));
    SP_TRY(spi_store_run(store, "BEGIN IMMEDIATE", error));
    SP_TRY(spi_store_read_format(store, &format, error)); // Now no other writer can migrate it.
    SP_TRY(spi_store_migrate(store, format, error));
    return spi_store_prepare(store, error);
}

// A draft needs no journal: if anything goes wrong it is thrown away.
static sp_status open_draft(sp_store *store, sp_error *error) {
    SP_TRY(spi_store_make_draft(store, error));
    SP_TRY(connect_to(store, store->draft, "mode=rw", error));
    SP_TRY(spi_store_run(store,
                         "PRAGMA page_size = 4096; PRAGMA journal_mode = OFF;"
                         "PRAGMA synchronous = FULL; BEGIN",
                         error));
    SP_TRY(spi_store_migrate(store, 0, error));
    return spi_store_prepare(store, error);
}

static sp_status check_usable(const sp_store *store, sp_error *error) {
    // After some failures, even of a read, SQLite ends the transaction by itself.
    if (store->failed || sqlite3_get_autocommit(store->db)) {
        return sp_fail(error, SP_IO, "%s is back at its last commit after a failure: open it again",
                       store->name);
    }
    return SP_OK;
}

static sp_status store_seek(void *user, const char *key, sp_entry *entry, sp_error *error) {
    SP_TRY(check_usable(user, error));
    return spi_store_seek(user, key, entry, error);
}

static sp_status store_write(void *user, const sp_entry *entries, size_t count, sp_error *error) {
    sp_store *store = user;
    sp_status status = SP_OK;
    SP_TRY(check_usable(store, error));
    for (size_t i = 0; i < count && status == SP_OK; i++) {
        status = spi_store_put(store, &entries[i], error);
    }
    store->failed = status != SP_OK;
    return status;
}

// Moves commits from the log into the file, so that the file alone is the save. The log is then cut
// to nothing: one left full by a kill would be replayed onto a backup that was put in the file's
// place. What a reader still needs stays for the next time, and nobody waits.
static void empty_log(const sp_store *store) {
    sqlite3_busy_timeout(store->db, 0);
    sqlite3_wal_checkpoint_v2(store->db, "main", SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
    sqlite3_busy_timeout(store->db, PATIENCE_MS);
}

static sp_status commit_and_go_on(sp_store *store, sp_error *error) {
    sqlite3_reset(store->statements[STORE_SEEK]);
    SP_TRY(spi_store_run(store, "COMMIT", error));
    if (!store->draft) {
        empty_log(store);
        // The commit stands even if this fails, which check_usable then tells the next call.
        spi_store_run(store, "BEGIN IMMEDIATE", NULL);
        return SP_OK;
    }
    SP_TRY(spi_store_run(store, "PRAGMA journal_mode = WAL", error));
    disconnect(store);
    SP_TRY(spi_store_publish(store, error));
    store->failed = open_writer(store, NULL) != SP_OK;
    return SP_OK;
}

static sp_status store_commit(void *user, sp_error *error) {
    sp_store *store = user;
    SP_TRY(check_usable(store, error));
    const sp_status status = commit_and_go_on(store, error);
    store->failed = store->failed || status != SP_OK;
    return status;
}

static sp_status open_in_mode(sp_store *store, sp_store_mode mode, sp_error *error) {
    store->storage = (sp_storage){sizeof store->storage, store, store_seek, NULL, NULL};
    if (mode != SP_STORE_READ) {
        store->storage.write = store_write;
        store->storage.commit = store_commit;
    }
    if (mode == SP_STORE_CREATE) {
        return open_draft(store, error);
    }
    SP_TRY(spi_store_locate(store, error));
    return mode == SP_STORE_READ ? open_reader(store, error) : open_writer(store, error);
}

sp_status sp_store_open(const char *path, sp_store_mode mode, sp_store **store, sp_error *error) {
    if (!path || !path[0] || !store || (unsigned)mode > SP_STORE_CREATE) {
        return sp_fail(error, SP_INVALID, "a save needs a file name, a mode and a place for it");
    }
    sp_store *made = calloc(1, sizeof *made);
    char *name = strdup(path);
    if (!made || !name) {
        free(made);
        free(name);
        return sp_fail(error, SP_NO_MEMORY, "out of memory");
    }
    made->name = name;
    made->lock = -1;
    const sp_status status = open_in_mode(made, mode, error);
    if (status != SP_OK) {
        sp_store_close(made);
        return status;
    }
    *store = made;
    return SP_OK;
}

void sp_store_close(sp_store *store) {
    if (store) {
        disconnect(store);
        spi_store_let_go(store);
        sqlite3_free(store->path);
        free(store->name);
        free(store);
    }
}

// SQLite answers with the one row "ok", or a row for each fault.
static int note_fault(void *faulty, int count, char **values, char **names) {
    (void)names;
    *(bool *)faulty |= count != 1 || !values[0] || strcmp(values[0], "ok") != 0;
    return 0;
}

sp_status sp_store_check(sp_store *store, sp_error *error) {
    bool faulty = false;
    if (!store) {
        return sp_fail(error, SP_INVALID, "a required argument is NULL");
    }
    SP_TRY(check_usable(store, error));
    if (sqlite3_exec(store->db, "PRAGMA integrity_check(1)", note_fault, &faulty, NULL) !=
        SQLITE_OK) {
        return spi_store_fail(store, error);
    }
    return faulty ? sp_fail(error, SP_CORRUPT, "%s is damaged: its pages do not agree", store->name)
                  : spi_store_check_rows(store, error);
}

const sp_storage *sp_store_storage(const sp_store *store) { return store ? &store->storage : NULL; }
