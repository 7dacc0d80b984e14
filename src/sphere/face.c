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

// The face coordinate of `across / outward`, which lies from -1 to 1. It takes one division and no
// branch, since scattered directions would mispredict one: the outer half of a face is measured
// back from the edge, which also makes the edge exact.
static inline double face_unwarp(double across, double outward) {
    const double *c = face_unwarp_terms;
    const double size = fabs(across);
    const double outer = (double)(size > 0.41421356237309503 * outward);
    const double x = (size - outer * outward) / (outward + outer * size);
    const double x2 = x * x;
    const double x4 = x2 * x2;
    const double x8 = x4 * x4;
    const double low = (c[0] + c[1] * x2) + (c[2] + c[3] * x2) * x4;
    const double middle = (c[4] + c[5] * x2) + (c[6] + c[7] * x2) * x4;
    const double high = (c[8] + c[9] * x2) + (c[10] + c[11] * x2) * x4;
    const double w = outer + x * (low + (middle + high * x8) * x8);
    return 0.5 + copysign(0.5, across) * w;
}

static inline bool face_project(sp_body_dir direction, sp_face_point *point) {
    double along[3] = {direction.x, direction.y, direction.z};
    const double total = fabs(along[0]) + fabs(along[1]) + fabs(along[2]);
    if (!(total > 0x1p-500 && total < 0x1p500)) {
        if (!spi_vec3_finite(spi_dir_vec3(direction)) || total < DBL_MIN) {
            return false;
        }
        for (int k = 0; k < 3; k++) {
            along[k] *= total < 1.0 ? 0x1p600 : 0x1p-600;
        }
    }
    const double x = fabs(along[0]);
    const double y = fabs(along[1]);
    const double z = fabs(along[2]);
    const uint32_t z_leads = z > spi_max(x, y);
    const uint32_t axis = 2 * z_leads + ((uint32_t)(y > x) & ~z_leads);
    const double outward = spi_max(spi_max(x, y), z);

    point->face = 2 * axis + (along[axis] < 0);
    const spi_face_axes axes = spi_axes_of_face(point->face);
    point->s = face_unwarp(axes.u_sign * along[axes.u_axis], outward);
    point->t = face_unwarp(axes.v_sign * along[axes.v_axis], outward);
    return true;
}

sp_status sp_face_point_at(sp_body_dir direction, sp_face_point *point) {
    return point && face_project(direction, point) ? SP_OK : SP_INVALID;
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
    sp_face_point point;
    if (!region || level < 0 || level > SP_REGION_MAX_LEVEL || !face_project(direction, &point)) {
        return SP_INVALID;
    }
    region->face = point.face;
    region->level = (uint32_t)level;
    region->i = face_cell(point.s, UINT32_C(1) << level);
    region->j = face_cell(point.t, UINT32_C(1) << level);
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
