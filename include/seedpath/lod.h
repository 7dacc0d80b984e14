/// @file
/// Level of detail: which regions to draw for an eye.
#ifndef SEEDPATH_LOD_H
#define SEEDPATH_LOD_H

#include "mesh.h"

#define SP_LOD_MAX_REGIONS 16384 ///< The most regions in a selection, whatever the capacity.

/// Angles are as seen from the eye: a pixel is about the field of view over the picture's height.
typedef struct sp_lod_view {
    uint32_t size;
    uint32_t samples; ///< As in sp_mesh_options.
    sp_vec3 eye_m;    ///< Body-fixed, from the body's centre.
    /// The budget for the gap between a mesh and the true ground. It holds for about 99% of the
    /// ground: cliffs and crags can pass it. Try 0.004, about four pixels. 0 for none.
    double error_rad;
    /// The budget for the gap between vertices, which sets how sharp colours are. 0 for none. With
    /// neither budget, the whole capacity is spent where it lowers the error most.
    double spacing_rad;
    uint32_t max_level; ///< 0 for the first level that leaves out no detail.
    bool sea;           ///< As in sp_mesh_options.
    /// Apply `error_rad` to each mesh's `error_m`, which holds everywhere. That takes hundreds of
    /// times the regions for the same budget.
    bool worst_case;
} sp_lod_view;

typedef struct sp_lod_region {
    sp_region region;
    uint32_t stitch; ///< For sp_mesh_indices. Only 13 different masks occur.
    bool hidden;     ///< Wholly below the horizon, so there is no need to make or draw it.
    /// From the eye to the region's nearest point, taken at the height of the ground under the eye.
    double distance_m;
} sp_lod_region;

/// Chooses regions that cover the body once, and differ by at most one level where they touch.
///
/// It splits the region that is farthest over budget until none is, or the capacity is used. So a
/// small capacity is no failure, and gives a coarser form of what a larger one gives. It keeps no
/// state and samples the ground once, so it can run every frame.
/// @param regions Gets them face by face, in Z order.
/// @param capacity 6 or more.
/// @param within_budget Gets false if the capacity ran out first. May be NULL.
SP_API sp_status sp_lod_select(const sp_surface *surface, const sp_lod_view *view,
                               sp_lod_region *regions, size_t capacity, size_t *count,
                               bool *within_budget, sp_error *error);

#endif
