// The kernel of terrain@1, compiled for every vector path.
#include "core/prelude.h"

#include "universe/terrain/kernel_names.h"
#include "universe/terrain/stages.h"

// The positions of a tile in each frame. The last is frame 0 skewed, which turns a lattice of cubes
// into one of tetrahedra.
#define TERRAIN_SKEWED SPI_TERRAIN_FRAMES

#define TERRAIN_VECTORS (SPI_TERRAIN_TILE / LANES)

typedef struct terrain_places {
    double along[SPI_TERRAIN_FRAMES + 1][3][SPI_TERRAIN_TILE];
    double low[SPI_TERRAIN_FRAMES][3], high[SPI_TERRAIN_FRAMES][3]; // A box around them.
} terrain_places;

#define LANE_FILE "universe/terrain/dual.inc"
#include "core/lanes_each.h"
#define LANE_FILE "universe/terrain/tile.inc"
#include "core/lanes_each.h"
#define LANE_FILE "universe/terrain/shape.inc"
#include "core/lanes_each.h"
#define LANE_FILE "universe/terrain/erosion.inc"
#include "core/lanes_each.h"
#define LANE_FILE "universe/terrain/features.inc"
#include "core/lanes_each.h"
#define LANE_FILE "universe/terrain/paint.inc"
#include "core/lanes_each.h"
#define LANE_FILE "universe/terrain/kernel.inc"
#include "core/lanes_each.h"

void spi_sample_terrain(spi_lanes path, const sp_surface *surface, int level,
                        const sp_body_dir *directions, size_t count, sp_ground *ground) {
    LANE_PICK(path, terrain_sample)(surface, level, directions, count, ground);
}
