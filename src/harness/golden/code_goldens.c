#include "core/prelude.h"

#include "harness/golden/golden.h"

const spi_golden spi_code_goldens[] = {{0}};
