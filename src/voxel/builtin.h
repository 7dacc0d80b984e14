// The built-in generators, for a recipe that pins them. Their users find them in a registry.
#ifndef SEEDPATH_VOXEL_BUILTIN_H
#define SEEDPATH_VOXEL_BUILTIN_H

#include "seedpath/models.h"

// Lengths in parameters are in voxels at this scale, which the code here calls units.
#define SPI_UNITS_PER_METRE 10.0

extern const uint32_t spi_model_scales[];

extern const sp_generator spi_rock_1;
extern const sp_generator spi_outcrop_1;
extern const sp_generator spi_broadleaf_1;
extern const sp_generator spi_conifer_1;
extern const sp_generator spi_bush_1;

#endif
