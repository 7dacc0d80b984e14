#include "core/prelude.h"

#include "universe/universe.h"

static const spi_recipe system_1 = {1};
const spi_recipe *const spi_system_recipes[] = {&system_1, NULL};
