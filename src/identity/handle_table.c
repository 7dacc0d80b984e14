// A record lives in the slot that the low bits of its number name, so resolving a handle is one
// comparison and one cache miss, with no probing. Insertion pays for that by skipping the numbers
// whose slots are taken. Numbers in different slots stay so when the table doubles.
#include "core/prelude.h"

#include "seedpath/handle.h"

#include "core/error.h"
#include "core/memory.h"

#include <stdlib.h>

// 64 bits cannot run out: at one table a nanosecond they last 584 years.
#if defined(_MSC_VER) && !defined(__clang__)
#include <intrin.h>

static uint64_t handle_next_owner(void) {
    static volatile __int64 last_owner;
    __int64 seen = 0;
    __int64 expected = 0;
    do { // 32-bit Windows has no 64-bit increment.
        expected = seen;
        seen = _InterlockedCompareExchange64(&last_owner, expected + 1, expected);
    } while (seen != expected);
    return (uint64_t)seen + 1;
}
#else
#include <stdatomic.h>

static uint64_t handle_next_owner(void) {
    static _Atomic uint64_t last_owner;
    return atomic_fetch_add_explicit(&last_owner, 1, memory_order_relaxed) + 1;
}
#endif

enum { HANDLE_FIRST_SLOTS = 8 };

struct sp_handle_table {
    uint64_t owner;
    uint64_t *slots;   // Each is a number, 0 if it is free, and then the record.
    size_t mask;       // The count of slots, a power of two, less one.
    size_t slot_words; // The length of a slot.
    size_t record_size;
    size_t count;
    uint64_t issued, last_number;
    sp_allocator allocator;
};

static inline uint64_t *handle_slot(const sp_handle_table *table, uint64_t number) {
    return table->slots + ((size_t)number & table->mask) * table->slot_words;
}

static inline uint64_t *handle_find(const sp_handle_table *table, sp_handle handle) {
    if (!table || handle.owner != table->owner || handle.number == 0) {
        return NULL;
    }
    uint64_t *slot = handle_slot(table, handle.number);
    return *slot == handle.number ? slot : NULL;
}

static sp_status handle_explain(const sp_handle_table *table, sp_handle handle, sp_error *error) {
    if (!table) {
        return spi_fail_null(error);
    }
    return sp_fail(error, SP_ABSENT, "the handle %s",
                   handle.number == 0             ? "is empty"
                   : handle.owner != table->owner ? "is foreign: another scene or table issued it"
                                                  : "refers to something that was deleted");
}

static sp_status handle_grow(sp_handle_table *table, size_t slot_count, sp_error *error) {
    const size_t slot_size = table->slot_words * sizeof(uint64_t);
    const sp_handle_table old = *table;
    uint64_t *slots = spi_allocate(&table->allocator, slot_count, slot_size);
    if (!slots) {
        return spi_fail_memory(error);
    }
    table->slots = slots;
    table->mask = slot_count - 1;
    for (size_t i = 0; old.slots && i <= old.mask; i++) {
        const uint64_t *slot = handle_slot(&old, i);
        if (*slot != 0) {
            memcpy(handle_slot(table, *slot), slot, slot_size);
        }
    }
    spi_release(&table->allocator, old.slots);
    return SP_OK;
}

bool sp_handle_equal(sp_handle a, sp_handle b) {
    return a.owner == b.owner && a.number == b.number;
}

sp_status sp_handle_table_create(const sp_handle_table_options *options, sp_handle_table **table,
                                 sp_error *error) {
    sp_handle_table_options chosen;
    if (!options || !table) {
        return spi_fail_null(error);
    }
    SP_TRY(SPI_READ_SIZED(&chosen, options, error));
    if (chosen.record_size == 0 || chosen.record_size > SIZE_MAX / 2) {
        return sp_fail(error, SP_INVALID, "a handle table's record size is 0 or too large");
    }
    sp_handle_table *made = spi_allocate(chosen.allocator, 1, sizeof *made);
    if (!made) {
        return spi_fail_memory(error);
    }
    made->owner = handle_next_owner();
    made->record_size = chosen.record_size;
    made->slot_words = 1 + (chosen.record_size + sizeof(uint64_t) - 1) / sizeof(uint64_t);
    made->last_number = chosen.last_number != 0 ? chosen.last_number : UINT64_MAX;
    made->allocator = spi_allocator_copy(chosen.allocator);
    const sp_status status = handle_grow(made, HANDLE_FIRST_SLOTS, error);
    if (status != SP_OK) {
        sp_handle_table_destroy(made);
        return status;
    }
    *table = made;
    return SP_OK;
}

void sp_handle_table_destroy(sp_handle_table *table) {
    if (table) {
        spi_release(&table->allocator, table->slots);
        spi_release(&table->allocator, table);
    }
}

sp_status sp_handle_insert(sp_handle_table *table, const void *record, sp_handle *handle,
                           sp_error *error) {
    if (!table || !record || !handle) {
        return spi_fail_null(error);
    }
    // With a quarter of the slots free, an insertion skips at most three numbers on average.
    const size_t slot_count = table->mask + 1;
    if (table->count >= slot_count - slot_count / 4) {
        SP_TRY(handle_grow(table, 2 * slot_count, error));
    }
    while (table->issued < table->last_number) {
        uint64_t *slot = handle_slot(table, ++table->issued);
        if (*slot == 0) {
            *slot = table->issued;
            memcpy(slot + 1, record, table->record_size);
            table->count++;
            *handle = (sp_handle){table->owner, table->issued};
            return SP_OK;
        }
    }
    return sp_fail(error, SP_LIMIT, "the handle numbers have run out");
}

sp_status sp_handle_get(const sp_handle_table *table, sp_handle handle, void *record,
                        sp_error *error) {
    const uint64_t *slot = handle_find(table, handle);
    if (!slot) {
        return handle_explain(table, handle, error);
    }
    if (!record) {
        return spi_fail_null(error);
    }
    memcpy(record, slot + 1, table->record_size);
    return SP_OK;
}

void *sp_handle_borrow(sp_handle_table *table, sp_handle handle) {
    uint64_t *slot = handle_find(table, handle);
    return slot ? slot + 1 : NULL;
}

sp_status sp_handle_delete(sp_handle_table *table, sp_handle handle, sp_error *error) {
    uint64_t *slot = handle_find(table, handle);
    if (!slot) {
        return handle_explain(table, handle, error);
    }
    *slot = 0;
    table->count--;
    return SP_OK;
}

size_t sp_handle_count(const sp_handle_table *table) { return table ? table->count : 0; }

static int handle_order(const void *a, const void *b) {
    const uint64_t first = ((const sp_handle *)a)->number;
    const uint64_t second = ((const sp_handle *)b)->number;
    return (first > second) - (first < second);
}

sp_status sp_handle_list(const sp_handle_table *table, sp_handle *handles, size_t capacity,
                         size_t *count, sp_error *error) {
    if (!table || !count || (!handles && capacity > 0)) {
        return spi_fail_null(error);
    }
    *count = table->count;
    if (capacity < table->count) {
        return sp_fail(error, SP_TOO_SMALL, "there are more handles than the buffer holds");
    }
    if (table->count == 0) {
        return SP_OK;
    }
    for (size_t i = 0, listed = 0; listed < table->count; i++) {
        const uint64_t number = *handle_slot(table, i);
        if (number != 0) {
            handles[listed++] = (sp_handle){table->owner, number};
        }
    }
    qsort(handles, table->count, sizeof *handles, handle_order);
    return SP_OK;
}
