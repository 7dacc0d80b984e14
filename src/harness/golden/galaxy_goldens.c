#include "core/prelude.h"

#include "harness/golden/golden.h"

const spi_golden spi_galaxy_goldens[] = {{0}};
