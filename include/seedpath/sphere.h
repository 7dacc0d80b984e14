/// @file
/// Directions, and the regions of an equi-angular cube-sphere.
///
/// Each of the six faces has coordinates s and t from 0 to 1. With u = tan(π/4·(2s − 1)) and v
/// likewise from t, a point's direction is that of this vector:
///
///     face     0          1          2          3          4         5
///     vector   1, v, −u   −1, v, u   u, 1, −v   u, −1, v   u, v, 1   −u, v, −1
///
/// Seen from outside, s runs to the right where t runs up. Two faces agree on their shared edge to
/// the bit. Level n has 2^n regions a side on each face: i counts along s, and j along t.
///
/// A direction that is passed in need not have unit length. Each call here returns SP_INVALID for a
/// direction that is zero or not finite, and for a region or coordinate out of its range.
#ifndef SEEDPATH_SPHERE_H
#define SEEDPATH_SPHERE_H

#include "base.h"

#define SP_FACE_COUNT 6
#define SP_REGION_MAX_LEVEL 24

/// A direction that turns with its body: +Y is the north pole, longitude 0 is +X, 90° east is -Z.
typedef struct sp_body_dir {
    double x, y, z;
} sp_body_dir;

/// A direction in a system's fixed axes. The body's orientation converts it to an sp_body_dir.
typedef struct sp_inertial_dir {
    double x, y, z;
} sp_inertial_dir;

/// A point of a face: `s` and `t` run from 0 to 1.
typedef struct sp_face_point {
    uint32_t face;
    double s, t;
} sp_face_point;

/// A quadtree cell: `face` < 6, `level` <= SP_REGION_MAX_LEVEL, `i` and `j` < 2^level.
typedef struct sp_region {
    uint32_t face, level, i, j;
} sp_region;

typedef enum sp_side {
    SP_SIDE_LEFT = 0,   ///< Where s is least.
    SP_SIDE_RIGHT = 1,  ///< Where s is greatest.
    SP_SIDE_BOTTOM = 2, ///< Where t is least.
    SP_SIDE_TOP = 3     ///< Where t is greatest.
} sp_side;

/// The face coordinates of a direction. Ties between faces go to x, then y, then z.
SP_API sp_status sp_face_point_at(sp_body_dir direction, sp_face_point *point);

/// The unit direction of a point of a face.
SP_API sp_status sp_face_direction(sp_face_point point, sp_body_dir *direction);

/// Finds the region that contains a direction. Regions nest: the parent of the result is the
/// result at `level - 1`.
/// @param level 0 to SP_REGION_MAX_LEVEL.
SP_API sp_status sp_region_at(sp_body_dir direction, int level, sp_region *region);

/// The unit direction at (s, t) of a region, each from 0 to 1 along i and j.
SP_API sp_status sp_region_direction(sp_region region, double s, double t, sp_body_dir *direction);

/// The unit direction at (0.5, 0.5) of a region.
SP_API sp_status sp_region_center(sp_region region, sp_body_dir *center);

/// The unit directions at (0, 0), (1, 0), (0, 1) and (1, 1) of a region. No direction inside it is
/// farther from its centre than the farthest of these.
SP_API sp_status sp_region_corners(sp_region region, sp_body_dir corners[4]);

/// @return SP_ABSENT for a whole face.
SP_API sp_status sp_region_parent(sp_region region, sp_region *parent);

/// The four quarters of a region, in the order of its corners.
/// @return SP_ABSENT at SP_REGION_MAX_LEVEL.
SP_API sp_status sp_region_children(sp_region region, sp_region children[4]);

/// The region of the same level across one side, on whichever face that lies.
SP_API sp_status sp_region_neighbor(sp_region region, sp_side side, sp_region *neighbor);

SP_API bool sp_region_valid(sp_region region);

SP_API bool sp_region_equal(sp_region a, sp_region b);

/// Whether `inner` is `outer` or lies inside it. False if either is out of range.
SP_API bool sp_region_contains(sp_region outer, sp_region inner);

/// How wide the regions of a level are in the middle of a face, on a sphere of that radius. No side
/// of any is longer, and none is shorter than 0.7 of this. 0 for a level out of range.
SP_API double sp_region_width_m(double radius_m, int level);

/// The unit direction at a latitude and an east longitude.
SP_API sp_body_dir sp_body_dir_at(double latitude_deg, double longitude_deg);

/// The latitude and east longitude (-180 to 180) of a direction.
SP_API void sp_body_dir_angles(sp_body_dir direction, double *latitude_deg, double *longitude_deg);

/// @param orientation The rotation from body-fixed to inertial axes.
SP_API sp_inertial_dir sp_to_inertial(sp_quat orientation, sp_body_dir direction);
SP_API sp_body_dir sp_to_body_fixed(sp_quat orientation, sp_inertial_dir direction);

#endif
