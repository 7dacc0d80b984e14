// The cube behind the sphere: how each face lies, and the warp that evens out its cells.
#ifndef SEEDPATH_SPHERE_CUBE_H
#define SEEDPATH_SPHERE_CUBE_H

#include "core/linear.h"
#include "seedpath/sphere.h"

// Where a face's u and v point. The face itself looks along axis `face / 2`, backwards if odd.
typedef struct spi_face_axes {
    uint8_t u_axis, v_axis; // 0 to 2 for x to z.
    int8_t u_sign, v_sign;
} spi_face_axes;

static inline spi_face_axes spi_axes_of_face(uint32_t face) {
    static const spi_face_axes axes[SP_FACE_COUNT] = {{2, 1, -1, 1}, {2, 1, 1, 1}, {0, 2, 1, -1},
                                                      {0, 2, 1, 1},  {0, 1, 1, 1}, {0, 1, -1, 1}};
    return axes[face];
}

// tan(π/4·w) for w from -1 to 1. It is odd to the bit, and exactly 1 at 1.
double spi_cube_warp(double w);

// The point (u, v) of a face of the cube.
static inline sp_vec3 spi_cube_point(uint32_t face, double u, double v) {
    const spi_face_axes axes = spi_axes_of_face(face);
    double point[3] = {0, 0, 0};
    point[face / 2] = face % 2 ? -1.0 : 1.0;
    // Adding zero turns -0 into 0.
    point[axes.u_axis] = axes.u_sign * u + 0.0;
    point[axes.v_axis] = axes.v_sign * v + 0.0;
    return spi_vec3(point[0], point[1], point[2]);
}

// The unit direction through that point. It is a function of the point alone, so it has the same
// bits from either face of an edge.
static inline sp_body_dir spi_cube_direction(uint32_t face, double u, double v) {
    const sp_vec3 unit = spi_normalize(spi_cube_point(face, u, v));
    const sp_body_dir direction = {unit.x, unit.y, unit.z};
    return direction;
}

static inline sp_vec3 spi_dir_vec3(sp_body_dir direction) {
    return spi_vec3(direction.x, direction.y, direction.z);
}

static inline sp_body_dir spi_vec3_dir(sp_vec3 v) {
    const sp_body_dir direction = {v.x, v.y, v.z};
    return direction;
}

#endif
