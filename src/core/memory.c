#include "core/prelude.h"

#include "core/error.h"
#include "core/memory.h"

#include <stdlib.h>

sp_allocator spi_allocator_copy(const sp_allocator *allocator) {
    const sp_allocator none = {0};
    return allocator ? *allocator : none;
}

void *spi_allocate(const sp_allocator *allocator, size_t count, size_t item_size) {
    if (item_size != 0 && count > PTRDIFF_MAX / item_size) {
        return NULL;
    }
    const size_t size = count * item_size > 0 ? count * item_size : 1;
    if (!allocator || !allocator->allocate) {
        return calloc(1, size);
    }
    void *block = allocator->allocate(allocator->user, size);
    return block ? memset(block, 0, size) : NULL;
}

void spi_release(const sp_allocator *allocator, void *block) {
    if (!allocator || !allocator->allocate) {
        free(block);
    } else if (block && allocator->release) {
        allocator->release(allocator->user, block);
    }
}

void *spi_reserve(const sp_allocator *allocator, void *items, size_t *capacity, size_t needed,
                  size_t item_size) {
    if (items && needed <= *capacity) {
        return items;
    }
    const size_t grown = *capacity + *capacity / 2 + 8;
    const size_t room = needed > grown ? needed : grown;
    void *moved = spi_allocate(allocator, room, item_size);
    if (!moved) {
        return NULL;
    }
    if (items) {
        memcpy(moved, items, *capacity * item_size);
        spi_release(allocator, items);
    }
    *capacity = room;
    return moved;
}

// How many bytes the caller's struct and ours have in common.
static sp_status common_size(const void *theirs, size_t our_size, size_t first_size, size_t *common,
                             sp_error *error) {
    uint32_t size = 0;
    memcpy(&size, theirs, sizeof size);
    if (size != 0 && size < first_size) {
        return sp_fail(error, SP_INVALID, "a struct's size field must be 0 or its sizeof");
    }
    *common = size == 0 ? first_size : size < our_size ? size : our_size;
    return SP_OK;
}

sp_status spi_sized_read(void *ours, size_t our_size, size_t first_size, const void *theirs,
                         sp_error *error) {
    size_t common = 0;
    memset(ours, 0, our_size);
    if (theirs) {
        SP_TRY(common_size(theirs, our_size, first_size, &common, error));
        memcpy(ours, theirs, common);
    }
    return SP_OK;
}

sp_status spi_sized_write(void *theirs, const void *ours, size_t our_size, size_t first_size,
                          sp_error *error) {
    size_t common = 0;
    if (!theirs) {
        return spi_fail_null(error);
    }
    SP_TRY(common_size(theirs, our_size, first_size, &common, error));
    const uint32_t filled = (uint32_t)common;
    memcpy(theirs, ours, common);
    memcpy(theirs, &filled, sizeof filled);
    return SP_OK;
}
