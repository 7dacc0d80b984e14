#include "core/prelude.h"

#include "universe/universe.h"

static const spi_recipe galaxy_1 = {1};
static const spi_recipe galaxy_2 = {2};
const spi_recipe *const spi_galaxy_recipes[] = {&galaxy_1, &galaxy_2, NULL};

static const spi_recipe galaxy_field_1 = {1};
const spi_recipe *const spi_galaxy_field_recipes[] = {&galaxy_field_1, NULL};
