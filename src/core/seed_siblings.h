// sp_seed_derive_siblings on a chosen path, so that tests and golden digests can run every one.
#ifndef SEEDPATH_CORE_SEED_SIBLINGS_H
#define SEEDPATH_CORE_SEED_SIBLINGS_H

#include "core/lanes.h"
#include "seedpath/seed.h"

void spi_seed_siblings_on(spi_lanes path, sp_seed parent, const char *prefix, int64_t first,
                          size_t count, sp_seed *children);

#endif
