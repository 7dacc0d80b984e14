// The quadtree of regions.
#include "core/prelude.h"

#include "sphere/cube.h"

bool sp_region_valid(sp_region region) {
    return region.face < SP_FACE_COUNT && region.level <= SP_REGION_MAX_LEVEL &&
           (region.i | region.j) >> region.level == 0;
}

bool sp_region_equal(sp_region a, sp_region b) {
    return a.face == b.face && a.level == b.level && a.i == b.i && a.j == b.j;
}

bool sp_region_contains(sp_region outer, sp_region inner) {
    if (!sp_region_valid(inner) || outer.level > inner.level) {
        return false;
    }
    const uint32_t depth = inner.level - outer.level;
    return outer.face == inner.face && outer.i == inner.i >> depth && outer.j == inner.j >> depth;
}

double sp_region_width_m(double radius_m, int level) {
    if (level < 0 || level > SP_REGION_MAX_LEVEL) {
        return 0;
    }
    return radius_m * (SP_PI / 2.0) / (UINT32_C(1) << level);
}

sp_status sp_region_center(sp_region region, sp_body_dir *center) {
    return sp_region_direction(region, 0.5, 0.5, center);
}

sp_status sp_region_corners(sp_region region, sp_body_dir corners[4]) {
    if (!corners) {
        return SP_INVALID;
    }
    for (uint32_t k = 0; k < 4; k++) {
        SP_TRY(sp_region_direction(region, k & 1, k >> 1, &corners[k]));
    }
    return SP_OK;
}

sp_status sp_region_parent(sp_region region, sp_region *parent) {
    if (!parent || !sp_region_valid(region)) {
        return SP_INVALID;
    }
    if (region.level == 0) {
        return SP_ABSENT;
    }
    *parent = (sp_region){region.face, region.level - 1, region.i / 2, region.j / 2};
    return SP_OK;
}

sp_status sp_region_children(sp_region region, sp_region children[4]) {
    if (!children || !sp_region_valid(region)) {
        return SP_INVALID;
    }
    if (region.level == SP_REGION_MAX_LEVEL) {
        return SP_ABSENT;
    }
    for (uint32_t k = 0; k < 4; k++) {
        children[k] =
            (sp_region){region.face, region.level + 1, 2 * region.i + k % 2, 2 * region.j + k / 2};
    }
    return SP_OK;
}

// Works on a cube that reaches from -n to n, where the centre of each cell has whole coordinates. A
// step over an edge folds down onto the next face, so no table of edges is needed.
sp_status sp_region_neighbor(sp_region region, sp_side side, sp_region *neighbor) {
    if (!neighbor || !sp_region_valid(region) || (uint32_t)side > SP_SIDE_TOP) {
        return SP_INVALID;
    }
    const int32_t n = INT32_C(1) << region.level;
    const int32_t outward = region.face % 2 ? -1 : 1;
    spi_face_axes axes = spi_axes_of_face(region.face);
    int32_t center[3] = {0, 0, 0};
    center[axes.u_axis] = axes.u_sign * (2 * (int32_t)region.i + 1 - n);
    center[axes.v_axis] = axes.v_sign * (2 * (int32_t)region.j + 1 - n);

    const bool along_s = side == SP_SIDE_LEFT || side == SP_SIDE_RIGHT;
    const int32_t step = side == SP_SIDE_LEFT || side == SP_SIDE_BOTTOM ? -2 : 2;
    const uint32_t axis = along_s ? axes.u_axis : axes.v_axis;
    center[axis] += step * (along_s ? axes.u_sign : axes.v_sign);
    if (center[axis] < -n || center[axis] > n) {
        center[region.face / 2] = outward * (n - 1);
        region.face = 2 * axis + (center[axis] < 0);
        axes = spi_axes_of_face(region.face);
    }
    region.i = (uint32_t)(axes.u_sign * center[axes.u_axis] + n) / 2;
    region.j = (uint32_t)(axes.v_sign * center[axes.v_axis] + n) / 2;
    *neighbor = region;
    return SP_OK;
}
