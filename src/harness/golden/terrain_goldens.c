#include "core/prelude.h"

#include "harness/golden/golden.h"

const spi_golden spi_terrain_goldens[] = {{0}};
