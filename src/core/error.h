// Ways to fail that the whole library shares; sp_fail is the public one.
#ifndef SEEDPATH_CORE_ERROR_H
#define SEEDPATH_CORE_ERROR_H

#include "seedpath/base.h"

// SP_INVALID for the byte at `offset` of the text being read.
sp_status spi_fail_at(sp_error *error, size_t offset, const char *format, ...) SP_PRINTF(3, 4);

// Moves a failure's offset, when the text that was read began `by` bytes into the caller's.
sp_status spi_shift_offset(sp_error *error, sp_status status, size_t by);

static inline sp_status spi_fail_null(sp_error *error) {
    sp_fail(error, SP_INVALID, "a required argument is NULL");
    return SP_INVALID;
}

static inline sp_status spi_fail_memory(sp_error *error) {
    sp_fail(error, SP_NO_MEMORY, "out of memory");
    return SP_NO_MEMORY;
}

#endif
