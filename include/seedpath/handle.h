/// @file
/// Handles: references to live records that can never come to mean another record. Scenes are built
/// on the table here, which serves records of your own just as well.
///
/// A handle is its table's owner marker and a number. Markers are never repeated in a process, and
/// numbers rise, with gaps, and are never reused. So an empty, foreign or deleted handle fails to
/// resolve, for good. Copies of a handle own nothing. Never save one: save an entity id.
#ifndef SEEDPATH_HANDLE_H
#define SEEDPATH_HANDLE_H

#include "base.h"

/// A zeroed handle is the empty one.
typedef struct sp_handle {
    uint64_t owner;
    uint64_t number; ///< Alone it is only a diagnostic: every table issues number 1.
} sp_handle;

/// Any number of threads may read a table while none changes it.
typedef struct sp_handle_table sp_handle_table;

typedef struct sp_handle_table_options {
    uint32_t size;
    size_t record_size;   ///< In bytes, at least 1. Records are moved with memcpy.
    uint64_t last_number; ///< The highest number to issue. 0 for UINT64_MAX.
    const sp_allocator *allocator;
} sp_handle_table_options;

SP_API bool sp_handle_equal(sp_handle a, sp_handle b);

/// Allocates a table.
SP_API sp_status sp_handle_table_create(const sp_handle_table_options *options,
                                        sp_handle_table **table, sp_error *error);

/// Takes NULL too.
SP_API void sp_handle_table_destroy(sp_handle_table *table);

/// Copies a record, which must not be a borrowed one, into the table and issues its handle. May
/// allocate.
/// @return SP_LIMIT once the numbers have run out: they do not wrap.
SP_API sp_status sp_handle_insert(sp_handle_table *table, const void *record, sp_handle *handle,
                                  sp_error *error);

/// Copies a record out: a snapshot that nothing later changes.
/// @return SP_ABSENT, saying which, for an empty, foreign or deleted handle.
SP_API sp_status sp_handle_get(const sp_handle_table *table, sp_handle handle, void *record,
                               sp_error *error);

/// The record itself, aligned to 8 bytes, or NULL. The next insertion may move it.
SP_API void *sp_handle_borrow(sp_handle_table *table, sp_handle handle);

/// Deletes a record, which invalidates every copy of its handle. Fails as sp_handle_get does.
SP_API sp_status sp_handle_delete(sp_handle_table *table, sp_handle handle, sp_error *error);

SP_API size_t sp_handle_count(const sp_handle_table *table);

/// The live handles, in the order that they were issued.
SP_API sp_status sp_handle_list(const sp_handle_table *table, sp_handle *handles, size_t capacity,
                                size_t *count, sp_error *error);

#endif
