// Allocation through the caller's allocator, and structs that start with their size.
#ifndef SEEDPATH_CORE_MEMORY_H
#define SEEDPATH_CORE_MEMORY_H

#include "seedpath/base.h"

// A copy to keep; zeroed, which means malloc, if `allocator` is NULL.
sp_allocator spi_allocator_copy(const sp_allocator *allocator);

// Zeroed room for `count` items, or NULL if there is none or the size overflows.
void *spi_allocate(const sp_allocator *allocator, size_t count, size_t item_size);

// Takes NULL too. The allocator may lie inside the block.
void spi_release(const sp_allocator *allocator, void *block);

// Returns `items` with room for `needed` of them, moved and with `capacity` raised if it had to
// grow. Returns NULL, and leaves both as they were, if memory runs out.
void *spi_reserve(const sp_allocator *allocator, void *items, size_t *capacity, size_t needed,
                  size_t item_size);

// Copies the caller's options, or NULL, into `ours`, with zero for the fields that they lack.
// `first_size` is the struct's size in the first release, for which a size of zero stands.
sp_status spi_sized_read(void *ours, size_t our_size, size_t first_size, const void *theirs,
                         sp_error *error);

// Copies a result into as much of it as the caller's struct has.
sp_status spi_sized_write(void *theirs, const void *ours, size_t our_size, size_t first_size,
                          sp_error *error);

// For a struct that has not grown since the first release.
#define SPI_READ_SIZED(ours, theirs, error)                                                        \
    spi_sized_read(ours, sizeof *(ours), sizeof *(ours), theirs, error)
#define SPI_WRITE_SIZED(theirs, ours, error)                                                       \
    spi_sized_write(theirs, ours, sizeof *(ours), sizeof *(ours), error)

#endif
