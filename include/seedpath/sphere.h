/// @file
/// Directions, and the regions of an equi-angular cube-sphere.
#ifndef SEEDPATH_SPHERE_H
#define SEEDPATH_SPHERE_H

#include "base.h"

#define SP_REGION_MAX_LEVEL 24

/// A direction that turns with its body: +Y is the north pole, longitude 0 is +X, 90° east is -Z.
typedef struct sp_body_dir {
    double x, y, z;
} sp_body_dir;

/// A direction in a system's fixed axes. The body's orientation converts it to an sp_body_dir.
typedef struct sp_inertial_dir {
    double x, y, z;
} sp_inertial_dir;

/// A quadtree cell: `face` < 6, `level` <= SP_REGION_MAX_LEVEL, `i` and `j` < 2^level.
typedef struct sp_region {
    uint32_t face, level, i, j;
} sp_region;

/// Finds the region that contains a direction. Regions nest: the parent of the result is the
/// result at `level - 1`.
/// @return SP_INVALID if the level is out of range or the direction is zero or not finite.
SP_API sp_status sp_region_at(sp_body_dir direction, int level, sp_region *region);

/// The unit direction at (s, t) of a region, each from 0 to 1 along i and j.
SP_API sp_status sp_region_direction(sp_region region, double s, double t, sp_body_dir *direction);

/// The unit direction at a latitude and an east longitude.
SP_API sp_body_dir sp_body_dir_at(double latitude_deg, double longitude_deg);

/// The latitude and east longitude (-180 to 180) of a direction.
SP_API void sp_body_dir_angles(sp_body_dir direction, double *latitude_deg, double *longitude_deg);

/// @param orientation The rotation from body-fixed to inertial axes.
SP_API sp_inertial_dir sp_to_inertial(sp_quat orientation, sp_body_dir direction);
SP_API sp_body_dir sp_to_body_fixed(sp_quat orientation, sp_inertial_dir direction);

#endif
