// How far regions are from an eye.
#ifndef SEEDPATH_UNIVERSE_GROUND_EYE_H
#define SEEDPATH_UNIVERSE_GROUND_EYE_H

#include "seedpath/surface.h"

typedef struct spi_eye {
    sp_vec3 up;     // The eye's direction.
    double eye_m;   // From the centre.
    double floor_m; // From the centre to the ground under the eye.
    double horizon; // The squared chord, on the unit sphere, past which nothing can be seen.
} spi_eye;

// With `sea`, the top of a sea counts as ground.
sp_status spi_eye_place(const sp_surface *surface, sp_vec3 position_m, bool sea, spi_eye *eye,
                        sp_error *error);

// To the nearest point of a region, taken at the height of the ground under the eye: sampling each
// region's own height would cost more than all the rest of a frame's selection.
double spi_eye_distance_m(const spi_eye *eye, sp_region region, bool *hidden);

#endif
