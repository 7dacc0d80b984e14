// Greedy meshing, a chunk at a time: open faces are found as rows of bits, and then merged.
#include "core/prelude.h"

#include "core/error.h"
#include "voxel/volume.h"

// A chunk with one more voxel on every side.
enum { MESHER_SPAN = SPI_CHUNK_WIDTH + 2 };

typedef struct chunk_mesher {
    int32_t corner[3];
    uint8_t roles[MESHER_SPAN * MESHER_SPAN * MESHER_SPAN];
    uint64_t solid[MESHER_SPAN][MESHER_SPAN]; // By z and y, with a bit for each x.
    // The faces that look along `axis`, by layer and row, with a bit for each column. Columns run
    // along the next axis and rows along the one after, which makes a right-handed frame.
    uint32_t faces[SPI_CHUNK_WIDTH][SPI_CHUNK_WIDTH];
    int axis, side;
    sp_voxel_quad_visitor visit;
    void *user;
} chunk_mesher;

static void mesher_load(chunk_mesher *mesher, const sp_volume *volume) {
    sp_voxel_box box;
    for (int axis = 0; axis < 3; axis++) {
        box.min[axis] = mesher->corner[axis] - 1;
        box.max[axis] = box.min[axis] + MESHER_SPAN;
    }
    sp_volume_read(volume, box, mesher->roles, sizeof mesher->roles, NULL);
    static const uint8_t empty_row[MESHER_SPAN] = {0};
    const uint8_t *row = mesher->roles;
    for (int z = 0; z < MESHER_SPAN; z++) {
        for (int y = 0; y < MESHER_SPAN; y++, row += MESHER_SPAN) {
            uint64_t bits = 0;
            const bool empty = memcmp(row, empty_row, MESHER_SPAN) == 0;
            for (int x = 0; !empty && x < MESHER_SPAN; x++) {
                bits |= (uint64_t)(row[x] != 0) << x;
            }
            mesher->solid[z][y] = bits;
        }
    }
}

static void mesher_find_faces(chunk_mesher *mesher) {
    const int axis = mesher->axis;
    const int side = mesher->side;
    for (int z = 1; z <= SPI_CHUNK_WIDTH; z++) {
        for (int y = 1; y <= SPI_CHUNK_WIDTH; y++) {
            const uint64_t here = mesher->solid[z][y];
            uint64_t next = mesher->solid[z + (axis == 2) * side][y + (axis == 1) * side];
            if (axis == 0) {
                next = side > 0 ? here >> 1 : here << 1;
            }
            for (uint32_t open = (uint32_t)((here & ~next) >> 1); open; open &= open - 1) {
                const int at[3] = {(int)spi_lowest_bit(open), y - 1, z - 1};
                mesher->faces[at[axis]][at[(axis + 2) % 3]] |= UINT32_C(1) << at[(axis + 1) % 3];
            }
        }
    }
}

// The role of a face that is still to be merged; otherwise 0.
static uint8_t mesher_face(const chunk_mesher *mesher, int layer, int row, int column) {
    static const int strides[5] = {1, MESHER_SPAN, MESHER_SPAN * MESHER_SPAN, 1, MESHER_SPAN};
    if (row >= SPI_CHUNK_WIDTH || column >= SPI_CHUNK_WIDTH ||
        !(mesher->faces[layer][row] >> column & 1)) {
        return 0;
    }
    const int *stride = strides + mesher->axis;
    return mesher
        ->roles[(layer + 1) * stride[0] + (column + 1) * stride[1] + (row + 1) * stride[2]];
}

static int mesher_run(const chunk_mesher *mesher, int layer, int row, int column, int limit,
                      uint8_t role) {
    int length = 0;
    while (length < limit && mesher_face(mesher, layer, row, column + length) == role) {
        length++;
    }
    return length;
}

// Takes the widest rectangle that starts at a row's first face, and as many rows of it as fit.
static sp_voxel_quad mesher_take_quad(chunk_mesher *mesher, int layer, int row) {
    const int column = (int)spi_lowest_bit(mesher->faces[layer][row]);
    sp_voxel_quad quad = {.role = mesher_face(mesher, layer, row, column)};
    const int width = mesher_run(mesher, layer, row, column, SPI_CHUNK_WIDTH, quad.role);
    int height = 0;
    do {
        mesher->faces[layer][row + height] &= ~(uint32_t)(((UINT64_C(1) << width) - 1) << column);
        height++;
    } while (mesher_run(mesher, layer, row + height, column, width, quad.role) == width);

    const int axis = mesher->axis;
    const int along = (axis + 1) % 3;
    const int down = (axis + 2) % 3;
    quad.normal[axis] = (int8_t)mesher->side;
    for (int k = 0; k < 4; k++) {
        int16_t *corner = quad.corners[mesher->side > 0 ? k : 3 - k];
        corner[axis] = (int16_t)(mesher->corner[axis] + layer + (mesher->side > 0));
        corner[along] = (int16_t)(mesher->corner[along] + column + (k == 1 || k == 2) * width);
        corner[down] = (int16_t)(mesher->corner[down] + row + (k >= 2) * height);
    }
    return quad;
}

// Leaves `faces` empty for the next direction.
static bool mesher_merge_faces(chunk_mesher *mesher) {
    for (int layer = 0; layer < SPI_CHUNK_WIDTH; layer++) {
        for (int row = 0; row < SPI_CHUNK_WIDTH; row++) {
            while (mesher->faces[layer][row]) {
                const sp_voxel_quad quad = mesher_take_quad(mesher, layer, row);
                if (!mesher->visit(mesher->user, &quad)) {
                    return false;
                }
            }
        }
    }
    return true;
}

sp_status sp_volume_mesh(const sp_volume *volume, sp_voxel_quad_visitor visit, void *user,
                         sp_error *error) {
    if (!volume || !visit) {
        return spi_fail_null(error);
    }
    chunk_mesher mesher = {.visit = visit, .user = user};
    for (size_t cell = 0; cell < spi_volume_cells(volume); cell++) {
        if (!volume->grid[cell]) {
            continue;
        }
        spi_chunk_corner(volume, cell, mesher.corner);
        mesher_load(&mesher, volume);
        for (int direction = 0; direction < 6; direction++) {
            mesher.axis = direction / 2;
            mesher.side = direction % 2 ? 1 : -1;
            mesher_find_faces(&mesher);
            if (!mesher_merge_faces(&mesher)) {
                return sp_fail(error, SP_STOPPED, "the visitor stopped the mesh");
            }
        }
    }
    return SP_OK;
}
