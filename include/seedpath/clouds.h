/// @file
/// What lies above a body: the banded clouds of a giant, the weather of a solid world, and the air.
#ifndef SEEDPATH_CLOUDS_H
#define SEEDPATH_CLOUDS_H

#include "body.h"

/// sRGB, with an alpha from 0 (clear) to 255 (opaque) that is not multiplied in.
typedef struct sp_color {
    uint8_t red, green, blue, alpha;
} sp_color;

/// The clouds in many directions. A giant's are opaque, a world with water has broken weather,
/// and any other body's are clear. They do not move with time.
/// @return SP_INVALID if a direction is zero or not finite.
SP_API sp_status sp_cloud_colors(const sp_universe *universe, const sp_body *body,
                                 const sp_body_dir *directions, size_t count, sp_color *colors);

/// The colour of a body's air in daylight. Alpha is how much it veils the ground straight below,
/// and 0 without an atmosphere.
SP_API sp_color sp_air_color(const sp_body *body);

#endif
