// Lines of a lock: `ID VERSION layout=HEX steps=HEX defaults=HEX output=HEX`.
#ifndef SEEDPATH_CODES_LOCK_H
#define SEEDPATH_CODES_LOCK_H

#include "seedpath/contract.h"

void spi_lock_line(const sp_generator *generator, sp_digest output, char line[SP_LOCK_LINE_SIZE]);

// Compares `line` with each line of `lock` for the same id and version, and says if there was one.
// Returns SP_REFUSED, naming the parts that differ, or SP_INVALID for a malformed lock.
sp_status spi_lock_compare(const char *lock, const char *line, bool *found, sp_error *error);

#endif
