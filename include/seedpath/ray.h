/// @file
/// Rays against the true ground, for picking and collision.
#ifndef SEEDPATH_RAY_H
#define SEEDPATH_RAY_H

#include "surface.h"

typedef struct sp_ray {
    sp_vec3 origin_m;      ///< Body-fixed, from the body's centre.
    sp_body_dir direction; ///< Need not have unit length.
    double length_m;       ///< How far to look. INFINITY is allowed.
} sp_ray;

typedef struct sp_ray_hit {
    double distance_m; ///< Along the ray. 0 if it starts in the ground.
    sp_vec3 position_m;
    sp_ground ground;
} sp_ray_hit;

/// Finds where a ray first meets the ground. It passes through seas and objects. Only a graze that
/// is a few centimetres long can be missed.
/// @return SP_ABSENT if it meets none; SP_INVALID for a zero direction, a negative length or a
///         coordinate that is not finite.
SP_API sp_status sp_surface_cast(const sp_surface *surface, sp_ray ray, sp_ray_hit *hit);

#endif
