// Names and locks: what a save file needs of the operating system beyond SQLite.
#include "store.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { DRAFT_ATTEMPTS = 1000 };

static sp_status fail_errno(const sp_store *store, const char *action, sp_error *error) {
    return sp_fail(error, errno == ENOMEM ? SP_NO_MEMORY : SP_IO, "cannot %s %s: %s", action,
                   store->name, strerror(errno));
}

static sp_status fail_exists(const sp_store *store, sp_error *error) {
    return sp_fail(error, SP_REFUSED, "%s already exists, and a save is never overwritten",
                   store->name);
}

// Takes over a text from sqlite3_mprintf.
static bool keep(char **place, char *text) {
    sqlite3_free(*place);
    *place = text;
    errno = text ? errno : ENOMEM;
    return text != NULL;
}

static void log_path(const sp_store *store, char path[PATH_MAX]) {
    snprintf(path, PATH_MAX, "%s-wal", store->path);
}

// Returns the file's own name, and writes that of its folder.
static const char *split_path(const char *path, char folder[PATH_MAX]) {
    const char *slash = strrchr(path, '/');
    snprintf(folder, PATH_MAX, "%.*s", slash ? (int)(slash - path) + 1 : 1, slash ? path : ".");
    return slash ? slash + 1 : path;
}

sp_status spi_store_locate(sp_store *store, sp_error *error) {
    char real[PATH_MAX];
    struct stat facts;
    if (!realpath(store->name, real) || stat(real, &facts) != 0 || access(real, R_OK) != 0 ||
        !keep(&store->path, sqlite3_mprintf("%s", real))) {
        return fail_errno(store, "open", error);
    }
    return S_ISREG(facts.st_mode)
               ? SP_OK
               : sp_fail(error, SP_IO, "cannot open %s: it is not a regular file", store->name);
}

sp_status spi_store_make_draft(sp_store *store, sp_error *error) {
    char folder[PATH_MAX];
    char real[PATH_MAX];
    struct stat facts;
    const char *file = split_path(store->name, folder);
    if (!realpath(folder, real) || !keep(&store->path, sqlite3_mprintf("%s/%s", real, file))) {
        return fail_errno(store, "create", error);
    }
    if (lstat(store->path, &facts) == 0) {
        return fail_exists(store, error);
    }
    if (spi_store_log_size(store) > 0) { // SQLite would apply it to the new file.
        return sp_fail(error, SP_REFUSED,
                       "%s-wal is left from an earlier save of that name: move or delete it first",
                       store->name);
    }
    for (int attempt = 0; attempt < DRAFT_ATTEMPTS; attempt++) {
        if (!keep(&store->draft, sqlite3_mprintf("%s.draft%d", store->path, attempt))) {
            break;
        }
        const int descriptor = open(store->draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor >= 0) {
            close(descriptor);
            return SP_OK;
        }
        if (errno != EEXIST) {
            break;
        }
    }
    const sp_status status = fail_errno(store, "create", error);
    keep(&store->draft, NULL);
    return status;
}

// A link fails if the name is taken, where a rename would overwrite. File systems without links
// get the name reserved first.
static bool move_without_overwriting(const char *from, const char *to) {
    if (link(from, to) == 0) {
        unlink(from);
        return true;
    }
    const int reserved = open(to, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    return reserved >= 0 && close(reserved) == 0 && rename(from, to) == 0;
}

sp_status spi_store_publish(sp_store *store, sp_error *error) {
    char folder[PATH_MAX];
    if (!move_without_overwriting(store->draft, store->path)) {
        return errno == EEXIST ? fail_exists(store, error) : fail_errno(store, "create", error);
    }
    keep(&store->draft, NULL);
    split_path(store->path, folder);
    const int descriptor = open(folder, O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) { // Makes the name durable, where the file system can.
        fsync(descriptor);
        close(descriptor);
    }
    return SP_OK;
}

int64_t spi_store_log_size(const sp_store *store) {
    char path[PATH_MAX];
    struct stat facts;
    log_path(store, path);
    return stat(path, &facts) == 0 ? facts.st_size : -1;
}

bool spi_store_is_writable(const sp_store *store) { return access(store->path, W_OK) == 0; }

// SQLite's own write lock lapses at each commit, so a second writer could slip in. This one is on
// the log, which lasts as long as any connection and is the one file that SQLite does not lock.
sp_status spi_store_lock(sp_store *store, sp_error *error) {
    char path[PATH_MAX];
    log_path(store, path);
    store->lock = open(path, O_RDWR | O_CLOEXEC);
    if (store->lock >= 0 && flock(store->lock, LOCK_EX | LOCK_NB) == 0) {
        return SP_OK;
    }
    return errno == EWOULDBLOCK
               ? sp_fail(error, SP_BUSY, "%s is open in another writer", store->name)
               : fail_errno(store, "lock", error);
}

void spi_store_let_go(sp_store *store) {
    if (store->lock >= 0) {
        close(store->lock);
        store->lock = -1;
    }
    if (store->draft) {
        unlink(store->draft);
        keep(&store->draft, NULL);
    }
}
