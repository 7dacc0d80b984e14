#include "core/prelude.h"

#include "voxel/stone.h"

static const char *const stone_names[] = {"granite", "basalt",   "sandstone", "limestone", "slate",
                                          "rust",    "regolith", "ice",       NULL};

#define STONE_SURFACE_PARAMS                                                                       \
    SP_NUMBER_PARAM(spi_stone_params, shape.rounding, "Rounding", 0, 1, 0.05,                      \
                    "From freshly broken to worn smooth"),                                         \
        SP_NUMBER_PARAM(spi_stone_params, shape.roughness, "Roughness", 0, 1, 0.05,                \
                        "Lumps and pits on the faces"),                                            \
        SP_ENUM_PARAM(spi_stone_params, stone, "Stone", stone_names, "What it is made of"),        \
        SP_NUMBER_PARAM(spi_stone_params, strata.strength, "Strata", 0, 1, 0.05,                   \
                        "How plainly the layers show"),                                            \
        SP_NUMBER_PARAM(spi_stone_params, strata.thickness, "Layer thickness", 1, 12, 0.5,         \
                        "In voxels at 10 a metre"),                                                \
        SP_INT_PARAM(spi_stone_params, strata.tilt, "Layer tilt", 0, 60, "Degrees from level"),    \
        SP_NUMBER_PARAM(spi_stone_params, cracks, "Cracks", 0, 1, 0.05, "How many, and how deep"), \
        SP_NUMBER_PARAM(spi_stone_params, moss, "Moss", 0, 1, 0.05,                                \
                        "How much of it is overgrown"),                                            \
        SP_NUMBER_PARAM(spi_stone_params, snow, "Snow", 0, 1, 0.05,                                \
                        "From a dusting to a thick cap")

static const sp_param rock_params[] = {
    SP_INT_PARAM(spi_stone_params, size, "Length", 2, 60, "In voxels at 10 a metre"),
    SP_NUMBER_PARAM(spi_stone_params, shape.height, "Height", 0.3, 1.5, 0.05,
                    "As a share of the length"),
    SP_NUMBER_PARAM(spi_stone_params, shape.depth, "Depth", 0.4, 1, 0.05,
                    "As a share of the length"),
    SP_INT_PARAM(spi_stone_params, shape.facets, "Facets", 4, 24, "Fracture faces on each stone"),
    SP_NUMBER_PARAM(spi_stone_params, shape.buried, "Buried", 0.1, 0.5, 0.05,
                    "The share that lies below the ground"),
    SP_INT_PARAM(spi_stone_params, stones, "Loose stones", 0, 8, "Smaller ones around it"),
    STONE_SURFACE_PARAMS,
};

static const spi_stone_params rock_defaults = {
    .size = 20,
    .shape = {.height = 0.7,
              .depth = 0.8,
              .facets = 12,
              .rounding = 0.25,
              .roughness = 0.4,
              .buried = 0.2},
    .stones = 2,
    .strata = {.strength = 0.2, .thickness = 3, .tilt = 15},
    .cracks = 0.4,
    .moss = 0.3,
};

static const sp_param outcrop_params[] = {
    SP_INT_PARAM(spi_stone_params, size, "Length", 20, 120, "In voxels at 10 a metre"),
    SP_NUMBER_PARAM(spi_stone_params, shape.height, "Height", 0.3, 1.2, 0.05,
                    "As a share of the length"),
    SP_NUMBER_PARAM(spi_stone_params, shape.depth, "Depth", 0.4, 1, 0.05,
                    "As a share of the length"),
    SP_INT_PARAM(spi_stone_params, blocks, "Blocks", 2, 14,
                 "The pillars that joints have split it into"),
    SP_NUMBER_PARAM(spi_stone_params, shape.lean, "Lean", 0, 1, 0.05, "How far the pillars lean"),
    SP_INT_PARAM(spi_stone_params, stones, "Loose stones", 0, 16, "Rubble at its foot"),
    STONE_SURFACE_PARAMS,
};

static const spi_stone_params outcrop_defaults = {
    .size = 44,
    .shape =
        {.height = 0.65, .depth = 0.6, .facets = 9, .rounding = 0.2, .roughness = 0.4, .lean = 0.3},
    .blocks = 7,
    .stones = 7,
    .stone = 2,
    .strata = {.strength = 0.7, .thickness = 3, .tilt = 10},
    .cracks = 0.4,
    .moss = 0.2,
};

const sp_generator spi_rock_1 = {
    .id = "seedpath/rock",
    .version = "1",
    .summary = "A boulder with fracture faces, and loose stones around it",
    SP_GENERATOR_PARAMS(rock_params, rock_defaults),
    .scales = spi_model_scales,
};

const sp_generator spi_outcrop_1 = {
    .id = "seedpath/outcrop",
    .version = "1",
    .summary = "Layered bedrock split into pillars, with rubble at its foot",
    SP_GENERATOR_PARAMS(outcrop_params, outcrop_defaults),
    .scales = spi_model_scales,
};
