#ifndef SEEDPATH_VOXEL_PLANT_H
#define SEEDPATH_VOXEL_PLANT_H

#include "voxel/builtin.h"

typedef struct spi_plant_params {
    int32_t size;
    struct {
        double girth, bare;
        int32_t lean;
    } trunk;
    struct {
        double spread, taper;
    } crown;
    struct {
        int32_t count, whorls;
        double gnarl, droop;
    } branches;
    struct {
        double density, size;
    } leaves;
    int32_t bark, foliage, season;
    double fruit, moss, snow;
} spi_plant_params;

#endif
