#include "core/prelude.h"

#include "universe/universe.h"

static const spi_recipe terrain_1 = {1};
const spi_recipe *const spi_terrain_recipes[] = {&terrain_1, NULL};
