#include "core/prelude.h"

#include "universe/galaxy/star.h"

static const spi_placement placement_1 = {.plan = spi_layer_plan,
                                          .footing = spi_layer_footing,
                                          .position = spi_layer_position,
                                          .bands = spi_layer_bands,
                                          .band_start = spi_layer_band_start};
static const spi_projector projector_1 = {spi_projected_temperature_k, spi_projected_system};
static const spi_observer observer_1 = {spi_observed_temperature_k, spi_observed_system};

// With one size of cell, a sky must try every star out to the reach of the brightest. So these
// stop at 164 suns.
static const spi_star_family p_family = {.letter = 'P',
                                         .cell_label = "p-cell:",
                                         .level_count = 1,
                                         .first_octave = {0, 24},
                                         .population_count = 1,
                                         .stride = 1,
                                         .censuses = spi_population_censuses,
                                         .own_field = &spi_plain_disk,
                                         .placement = &placement_1,
                                         .projector = &projector_1};

// Level L ends at 0.04 * 4^L suns. Only the supergiants' census goes on past that in level 8.
static const spi_star_family q_family = {
    .letter = 'Q',
    .cell_label = "q-cell:",
    .level_count = 9,
    .first_octave = {0, 12, 14, 16, 18, 20, 22, 24, 26, SPI_OCTAVE_COUNT},
    .population_count = SP_POPULATION_COUNT,
    .stride = 8,
    .censuses = spi_population_censuses,
    .placement = &placement_1,
    .projector = &projector_1};

static const spi_galaxy_recipe galaxy_1 = {{1}, &p_family, {&p_family}, &observer_1};
static const spi_galaxy_recipe galaxy_2 = {{2}, &q_family, {&q_family, &p_family}, &observer_1};
const spi_recipe *const spi_galaxy_recipes[] = {&galaxy_1.recipe, &galaxy_2.recipe, NULL};

const spi_recipe *const spi_galaxy_field_recipes[] = {&spi_spiral_field.recipe, NULL};
