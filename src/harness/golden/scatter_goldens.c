#include "core/prelude.h"

#include "harness/golden/golden.h"

const spi_golden spi_scatter_goldens[] = {{0}};
