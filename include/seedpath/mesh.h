/// @file
/// Meshes: patches as triangles that join their neighbours without cracks or skirts.
///
/// A region's vertices never depend on its neighbours, and the indices never depend on the region.
/// So make and upload the vertices once, keep one index buffer for each stitch mask, and only pick
/// another of those when a neighbour changes level. sp_lod_select gives each region its mask.
#ifndef SEEDPATH_MESH_H
#define SEEDPATH_MESH_H

#include "patch.h"

/// Vertices in a mesh with `n` samples a side: the grid in a patch's order, and then its rim again
/// as a neighbour one level coarser has it.
#define SP_MESH_VERTEX_COUNT(n) ((size_t)(n) * (size_t)(n) + 2 * ((size_t)(n)-1))

/// The most indices in such a mesh. Stitching leaves fewer.
#define SP_MESH_INDEX_COUNT(n) (6 * ((size_t)(n)-1) * ((size_t)(n)-1))

/// The bits of a stitch mask: where a region touches one that is one level coarser. A side includes
/// both its corners. No region may touch, even at a corner, one that is two levels coarser.
enum {
    SP_STITCH_LEFT = 1,
    SP_STITCH_RIGHT = 2,
    SP_STITCH_BOTTOM = 4,
    SP_STITCH_TOP = 8,
    SP_STITCH_BOTTOM_LEFT = 16,
    SP_STITCH_BOTTOM_RIGHT = 32,
    SP_STITCH_TOP_LEFT = 64,
    SP_STITCH_TOP_RIGHT = 128
};

/// 32 bytes, ready for a GPU.
typedef struct sp_vertex {
    float position_m[3]; ///< From the mesh's origin, in body-fixed axes.
    float normal[3];
    float height_m;   ///< Of the ground; under a sea it is negative.
    uint8_t color[3]; ///< sRGB.
    uint8_t material; ///< An sp_material.
} sp_vertex;

typedef struct sp_mesh_options {
    uint32_t size;
    uint32_t samples; ///< A side: odd, and 3 or more. 0 for SP_PATCH_SAMPLES.
    /// Where the ground lies under a sea, give the position, normal and colour of the sea's top.
    bool sea;
} sp_mesh_options;

typedef struct sp_mesh {
    uint32_t size;
    uint32_t samples; ///< A side.
    size_t vertex_count;
    /// Body-fixed, on the ground in the middle of the region. Added to a vertex's position in
    /// double precision, it gives the same bits in every mesh that shares the vertex.
    sp_vec3 origin_m;
    double radius_m; ///< No vertex is farther from the origin.
    /// As a patch's. Along a stitch, the error is that of the coarser neighbour.
    double error_m, low_m, high_m;
} sp_mesh;

/// Makes the vertices of a region.
/// @param options NULL for the defaults.
/// @return SP_LIMIT past SP_PATCH_MAX_SAMPLES; SP_TOO_SMALL with only the mesh's counts set.
SP_API sp_status sp_surface_mesh(const sp_surface *surface, sp_region region,
                                 const sp_mesh_options *options, sp_vertex *vertices,
                                 size_t capacity, sp_mesh *mesh, sp_error *error);

/// Writes three indices for each triangle, anticlockwise seen from above. With a mask of 0 they use
/// only the grid, so they serve for a patch too.
/// @param samples As in sp_mesh_options.
/// @param stitch SP_STITCH_ bits.
SP_API sp_status sp_mesh_indices(uint32_t samples, uint32_t stitch, uint32_t *indices,
                                 size_t capacity, size_t *count, sp_error *error);

#endif
