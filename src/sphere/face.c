// Between directions and the faces of the cube.
#include "core/prelude.h"

#include "sphere/cube.h"

double spi_cube_warp(double w) {
    const double size = fabs(w) < 1.0 ? sp_tan(fabs(w) * (SP_PI / 4.0)) : 1.0;
    return w < 0 ? -size : size;
}

// 4/π·atan(x) is x times a polynomial in x², to within 1e-17, for |x| up to tan(π/8). These are its
// coefficients from the constant up, by interpolation at Chebyshev nodes.
static const double face_unwarp_terms[12] = {
    1.2732395447351628,  -0.42441318157838487, 0.25464790894627887, -0.1818913634511857,
    0.14147105585834877, -0.1157488929912425,  0.09793816020724402, -0.0848353057805458,
    0.07444453420720329, -0.06410785553177233, 0.04833614102525252, -0.022667514898889903};

// The face coordinates of `across / outward`, each of which lies from -1 to 1. There is no branch
// for scattered directions to mispredict, and compilers run the two as one vector. The outer half
// of a face is measured back from the edge, which keeps the polynomial short and the edge exact.
static inline void face_unwarp(const double across[2], double outward, double coordinates[2]) {
    const double *c = face_unwarp_terms;
    for (int k = 0; k < 2; k++) {
        const double size = fabs(across[k]);
        const double outer = 0.5 + copysign(0.5, size - 0.41421356237309503 * outward);
        const double x = (size - outer * outward) / (outward + outer * size);
        const double x2 = x * x;
        const double x4 = x2 * x2;
        const double x8 = x4 * x4;
        const double low = (c[0] + c[1] * x2) + (c[2] + c[3] * x2) * x4;
        const double middle = (c[4] + c[5] * x2) + (c[6] + c[7] * x2) * x4;
        const double high = (c[8] + c[9] * x2) + (c[10] + c[11] * x2) * x4;
        const double w = outer + x * (low + (middle + high * x8) * x8);
        coordinates[k] = 0.5 + copysign(0.5, across[k]) * w;
    }
}

// Returns the face, or SP_FACE_COUNT for no direction. It takes the parts one by one, because
// copying a struct that the caller has only just written stalls the processor.
static uint32_t face_project(double x, double y, double z, double coordinates[2]) {
    const double total = fabs(x) + fabs(y) + fabs(z);
    if (!(total > 0x1p-500 && total < 0x1p500)) {
        const double by = total < 1.0 ? 0x1p600 : 0x1p-600;
        return spi_vec3_finite(spi_vec3(x, y, z)) && total >= DBL_MIN
                   ? face_project(x * by, y * by, z * by, coordinates)
                   : SP_FACE_COUNT;
    }
    const double larger = spi_max(fabs(x), fabs(y));
    const uint32_t z_leads = fabs(z) > larger;
    const uint32_t axis = 2 * z_leads + ((uint32_t)(fabs(y) > fabs(x)) & ~z_leads);
    const double along[3] = {x, y, z};
    const uint32_t face = 2 * axis + (along[axis] < 0);
    const spi_face_axes axes = spi_axes_of_face(face);
    const double across[2] = {axes.u_sign * along[axes.u_axis], axes.v_sign * along[axes.v_axis]};
    face_unwarp(across, spi_max(larger, fabs(z)), coordinates);
    return face;
}

sp_status sp_face_point_at(sp_body_dir direction, sp_face_point *point) {
    double at[2];
    const uint32_t face = face_project(direction.x, direction.y, direction.z, at);
    if (!point || face == SP_FACE_COUNT) {
        return SP_INVALID;
    }
    *point = (sp_face_point){face, at[0], at[1]};
    return SP_OK;
}

sp_status sp_face_direction(sp_face_point point, sp_body_dir *direction) {
    const sp_region whole_face = {point.face, 0, 0, 0};
    return sp_region_direction(whole_face, point.s, point.t, direction);
}

static inline uint32_t face_cell(double coordinate, uint32_t cells) {
    const uint32_t cell = (uint32_t)(coordinate * cells);
    return cell < cells ? cell : cells - 1;
}

sp_status sp_region_at(sp_body_dir direction, int level, sp_region *region) {
    double at[2];
    const uint32_t face = face_project(direction.x, direction.y, direction.z, at);
    if (!region || level < 0 || level > SP_REGION_MAX_LEVEL || face == SP_FACE_COUNT) {
        return SP_INVALID;
    }
    region->face = face;
    region->level = (uint32_t)level;
    region->i = face_cell(at[0], UINT32_C(1) << level);
    region->j = face_cell(at[1], UINT32_C(1) << level);
    return SP_OK;
}

sp_status sp_region_direction(sp_region region, double s, double t, sp_body_dir *direction) {
    if (!direction || !sp_region_valid(region) || !(s >= 0 && s <= 1 && t >= 0 && t <= 1)) {
        return SP_INVALID;
    }
    // Counted from the middle of the face, so that mirrored points round alike.
    const double half = 0.5 * (UINT32_C(1) << region.level);
    const double u = spi_cube_warp(((region.i - half) + s) / half);
    const double v = spi_cube_warp(((region.j - half) + t) / half);
    *direction = spi_cube_direction(region.face, u, v);
    return SP_OK;
}
