#include "core/prelude.h"

#include "universe/terrain/stages.h"

const spi_terrain_recipe spi_terrain_1 = {
    .recipe = {1},
    .first_frequency = 5.0,
    .finest_m = 0.6,
    .geology = spi_geology_of,
    .frames = {"frames", spi_plan_frames},
    .fields = {"fields", spi_plan_fields},
    .shape = {"shape", spi_plan_shape},
    .climate = {"climate", spi_plan_climate},
    .palette = {"palette", spi_plan_palette},
    .detail = {[SPI_STAGE_ROUGHNESS] = {"roughness", spi_plan_roughness},
               [SPI_STAGE_MOUNTAINS] = {"mountains", spi_plan_mountains},
               [SPI_STAGE_CRATERS] = {"craters", spi_plan_craters},
               [SPI_STAGE_VOLCANOES] = {"volcanoes", spi_plan_volcanoes},
               [SPI_STAGE_CRACKS] = {"cracks", spi_plan_cracks},
               [SPI_STAGE_DUNES] = {"dunes", spi_plan_dunes},
               [SPI_STAGE_MESAS] = {"mesas", spi_plan_mesas}},
    .sample = spi_sample_terrain,
    .clouds = spi_sample_clouds,
};

const spi_recipe *const spi_terrain_recipes[] = {&spi_terrain_1.recipe, NULL};
