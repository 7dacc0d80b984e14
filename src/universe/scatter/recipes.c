#include "core/prelude.h"

#include "universe/universe.h"

static const spi_recipe scatter_1 = {1};
const spi_recipe *const spi_scatter_recipes[] = {&scatter_1, NULL};
