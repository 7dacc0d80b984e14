// Reading and writing the entries of a storage, whatever they mean.
#ifndef SEEDPATH_SCENE_ENTRIES_H
#define SEEDPATH_SCENE_ENTRIES_H

#include "seedpath/storage.h"

// These two set the entry's key to NULL if there is none: at or after `key`, or at `key`.
sp_status spi_entry_seek(const sp_storage *storage, const char *key, sp_entry *entry,
                         sp_error *error);
sp_status spi_entry_find(const sp_storage *storage, const char *key, sp_entry *entry,
                         sp_error *error);

sp_status spi_entry_exists(const sp_storage *storage, const char *key, bool *exists,
                           sp_error *error);

// The entry's key lasts until the visitor returns, even if that uses or changes the storage.
typedef sp_status (*spi_entry_visitor)(void *user, const sp_entry *entry, sp_error *error);

// Visits the keys from `first` up to, but not including, `end`. A NULL `end` is none.
sp_status spi_entries_scan(const sp_storage *storage, const char *first, const char *end,
                           spi_entry_visitor visit, void *user, sp_error *error);

sp_status spi_entries_write(const sp_storage *storage, const sp_entry *entries, size_t count,
                            sp_error *error);

// Copies a range of keys, given as for spi_entries_scan.
sp_status spi_entries_copy(const sp_storage *from, const char *first, const char *end,
                           const sp_storage *to, sp_error *error);

// SP_REFUSED unless the storage has no entry.
sp_status spi_entries_require_none(const sp_storage *storage, sp_error *error);

// Writes that are gathered, as copies, to be applied together. Start one zeroed but for its
// allocator. Running out of memory is reported at the end, by spi_batch_finish.
typedef struct spi_write_batch {
    const sp_allocator *allocator;
    sp_entry *entries;
    size_t count, capacity;
    bool failed;
} spi_write_batch;

// Returns room for the value, or NULL if memory ran out.
uint8_t *spi_batch_reserve(spi_write_batch *batch, const char *key, size_t length);
void spi_batch_put(spi_write_batch *batch, const char *key, const void *value, size_t length);
void spi_batch_delete(spi_write_batch *batch, const char *key);

// Writes the batch if `status`, that of gathering it, is SP_OK. Releases it either way.
sp_status spi_batch_finish(spi_write_batch *batch, const sp_storage *storage, sp_status status,
                           sp_error *error);

#endif
