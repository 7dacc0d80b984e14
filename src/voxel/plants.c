// The declarations of the two trees and the bush.
#include "core/prelude.h"

#include "voxel/plant.h"

static const char *const bark_names[] = {"brown", "grey", "birch", "red", NULL};
static const char *const foliage_names[] = {"green",  "lime",   "olive", "blue",
                                            "copper", "violet", NULL};
static const char *const season_names[] = {"spring", "summer", "autumn", "winter", NULL};

#define PLANT_TRUNK_PARAMS                                                                         \
    SP_NUMBER_PARAM(spi_plant_params, trunk.girth, "Girth", 0.5, 2, 0.05,                          \
                    "Times the usual thickness"),                                                  \
        SP_NUMBER_PARAM(spi_plant_params, trunk.bare, "Bare trunk", 0.05, 0.6, 0.05,               \
                        "The share of the height below the first branch"),                         \
        SP_INT_PARAM(spi_plant_params, trunk.lean, "Lean", 0, 25, "Degrees from upright"),         \
        SP_NUMBER_PARAM(spi_plant_params, moss, "Moss", 0, 1, 0.05, "How far it climbs the trunk")

#define PLANT_CROWN_PARAMS                                                                         \
    SP_NUMBER_PARAM(spi_plant_params, branches.gnarl, "Gnarl", 0, 1, 0.05,                         \
                    "From straight to twisted"),                                                   \
        SP_NUMBER_PARAM(spi_plant_params, branches.droop, "Droop", 0, 1, 0.05,                     \
                        "From reaching up to hanging down"),                                       \
        SP_NUMBER_PARAM(spi_plant_params, leaves.density, "Leaves", 0, 1, 0.05,                    \
                        "From bare to full"),                                                      \
        SP_NUMBER_PARAM(spi_plant_params, leaves.size, "Leaf size", 0.6, 1.5, 0.05,                \
                        "Times the usual size"),                                                   \
        SP_ENUM_PARAM(spi_plant_params, bark, "Bark", bark_names, "Its colour and markings"),      \
        SP_ENUM_PARAM(spi_plant_params, foliage, "Foliage", foliage_names,                         \
                      "The colour of the leaves in summer"),                                       \
        SP_NUMBER_PARAM(spi_plant_params, snow, "Snow", 0, 1, 0.05,                                \
                        "From a dusting to a thick coat")

#define PLANT_SEASON_PARAMS                                                                        \
    SP_ENUM_PARAM(spi_plant_params, season, "Season", season_names, "Winter is bare"),             \
        SP_NUMBER_PARAM(spi_plant_params, fruit, "Fruit", 0, 1, 0.05,                              \
                        "Blossom in spring, and fruit after it")

static const sp_param broadleaf_params[] = {
    SP_INT_PARAM(spi_plant_params, size, "Height", 30, 200, "In voxels at 10 a metre"),
    SP_NUMBER_PARAM(spi_plant_params, crown.spread, "Spread", 0.4, 1.3, 0.05,
                    "The crown's width as a share of the height"),
    SP_INT_PARAM(spi_plant_params, branches.count, "Boughs", 4, 14, "The main branches"),
    PLANT_TRUNK_PARAMS,
    PLANT_CROWN_PARAMS,
    PLANT_SEASON_PARAMS,
};

static const spi_plant_params broadleaf_defaults = {
    .size = 80,
    .trunk = {.girth = 1, .bare = 0.25, .lean = 3},
    .crown = {.spread = 0.9},
    .branches = {.count = 9, .gnarl = 0.45, .droop = 0.25},
    .leaves = {.density = 0.8, .size = 1},
    .season = 1,
    .moss = 0.2,
};

static const sp_param conifer_params[] = {
    SP_INT_PARAM(spi_plant_params, size, "Height", 30, 240, "In voxels at 10 a metre"),
    SP_NUMBER_PARAM(spi_plant_params, crown.spread, "Spread", 0.2, 0.7, 0.05,
                    "The crown's width as a share of the height"),
    SP_NUMBER_PARAM(spi_plant_params, crown.taper, "Taper", 0, 1, 0.05,
                    "From a rounded pine to a pointed spruce"),
    SP_INT_PARAM(spi_plant_params, branches.whorls, "Whorls", 5, 20, "Tiers of branches"),
    SP_INT_PARAM(spi_plant_params, branches.count, "Branches", 4, 9, "In each whorl"),
    PLANT_TRUNK_PARAMS,
    PLANT_CROWN_PARAMS,
    SP_NUMBER_PARAM(spi_plant_params, fruit, "Cones", 0, 1, 0.05, "How many hang in the crown"),
};

static const spi_plant_params conifer_defaults = {
    .size = 100,
    .trunk = {.girth = 1, .bare = 0.15, .lean = 1},
    .crown = {.spread = 0.5, .taper = 0.9},
    .branches = {.count = 7, .whorls = 12, .gnarl = 0.2, .droop = 0.5},
    .leaves = {.density = 0.85, .size = 1},
    .season = 1,
    .moss = 0.1,
};

static const sp_param bush_params[] = {
    SP_INT_PARAM(spi_plant_params, size, "Height", 5, 40, "In voxels at 10 a metre"),
    SP_NUMBER_PARAM(spi_plant_params, crown.spread, "Spread", 0.6, 2, 0.05,
                    "The width as a share of the height"),
    PLANT_CROWN_PARAMS,
    PLANT_SEASON_PARAMS,
};

static const spi_plant_params bush_defaults = {
    .size = 16,
    .trunk = {.girth = 1},
    .crown = {.spread = 1.4},
    .branches = {.gnarl = 0.4, .droop = 0.3},
    .leaves = {.density = 0.8, .size = 1},
    .season = 1,
    .fruit = 0.3,
};

const sp_generator spi_broadleaf_1 = {
    .id = "seedpath/tree.broadleaf",
    .version = "1",
    .summary = "A tree with spreading boughs, in any season",
    SP_GENERATOR_PARAMS(broadleaf_params, broadleaf_defaults),
    .scales = spi_model_scales,
};

const sp_generator spi_conifer_1 = {
    .id = "seedpath/tree.conifer",
    .version = "1",
    .summary = "A spruce or pine with whorls of branches",
    SP_GENERATOR_PARAMS(conifer_params, conifer_defaults),
    .scales = spi_model_scales,
};

const sp_generator spi_bush_1 = {
    .id = "seedpath/bush",
    .version = "1",
    .summary = "A shrub of many stems, with blossom or berries",
    SP_GENERATOR_PARAMS(bush_params, bush_defaults),
    .scales = spi_model_scales,
};
