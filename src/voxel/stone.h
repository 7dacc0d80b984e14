// Carving stone: convex blocks, weathered, layered and cracked, under moss and snow. The rock and
// the outcrop differ only in how they lay out their blocks.
#ifndef SEEDPATH_VOXEL_STONE_H
#define SEEDPATH_VOXEL_STONE_H

#include "voxel/builtin.h"

typedef struct spi_stone_params {
    int32_t size;
    struct {
        double height, depth;
        int32_t facets;
        double rounding, roughness, buried, lean;
    } shape;
    int32_t blocks, stones;
    int32_t stone;
    struct {
        double strength, thickness;
        int32_t tilt;
    } strata;
    double cracks, moss, snow;
} spi_stone_params;

#endif
