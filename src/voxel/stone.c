// The stone is where a distance field is negative. Cubes that lie wholly inside or outside are
// settled at once, so the work grows with the surface and not with the volume.
#include "core/prelude.h"

#include "voxel/stone.h"

enum { STONE_LAYERS = 32, STONE_MAX_CRACKS = 10 };

// Noise seldom goes beyond this, and is cut off there to keep the weathered zone thin.
#define STONE_NOISE_LIMIT 0.5
#define STONE_MOSS_DEPTH 0.25

typedef struct stone_carver {
    spi_site *site;
    const spi_stone_params *params;
    const spi_blocks *blocks;
    sp_noise lumps, grain, stains;
    sp_vec3 bedding; // Across the layers, in layers a unit.
    struct {
        double softness; // 0 to 1: how far it has worn back.
        double tone;     // -1 to 1.
        bool parted;     // Whether a groove runs along its bottom.
    } layers[STONE_LAYERS];
    struct {
        spi_plane plane;
        double floor; // The height at which it closes.
    } cracks[STONE_MAX_CRACKS];
    uint32_t crack_count;
    double crack_width;
    // For each block, the greatest effect of each kind of weathering.
    struct stone_wear {
        double rounding, lumps, grain, strata, cracks;
    } wear[SPI_MAX_BLOCKS];
} stone_carver;

// For each block, a bit for each plane that can matter within some cube; 0 if the block cannot.
typedef struct stone_nearby {
    uint32_t planes[SPI_MAX_BLOCKS];
} stone_nearby;

// What is known of one voxel before any block is looked at.
typedef struct stone_sample {
    sp_vec3 at;
    double lump, grain, stain; // Noise, -1 to 1.
    double recess;             // 0 to 1: how far its layer has worn back.
    double layer_tone;
    double crack; // 0 outside every crack, to 1 in the middle of one.
} stone_sample;

static double plane_distance(const spi_plane *plane, sp_vec3 at) {
    return spi_dot(plane->normal, at) - plane->offset;
}

static void stone_plan_layers(stone_carver *carver) {
    sp_stream stream = sp_stream_from(sp_seed_derive(carver->site->seed, "strata"));
    const sp_vec3 across = spi_tilted(spi_vec3(0, 1, 0), carver->params->strata.tilt * SPI_DEGREE,
                                      spi_between(&stream, 0, SPI_TAU));
    carver->bedding = spi_scale(across, 1 / carver->params->strata.thickness);
    for (int k = 0; k < STONE_LAYERS; k++) {
        carver->layers[k].softness = spi_between(&stream, 0, 0.35) + (k % 2) * 0.4;
        carver->layers[k].tone = spi_between(&stream, -0.7, 0.7) + (k % 2 ? -0.3 : 0.3);
        carver->layers[k].parted = spi_between(&stream, 0, 1) < 0.7;
    }
}

static void stone_plan_cracks(stone_carver *carver) {
    const spi_stone_params *params = carver->params;
    sp_stream stream = sp_stream_from(sp_seed_derive(carver->site->seed, "cracks"));
    carver->crack_count = (uint32_t)ceil(params->cracks * spi_min(4 + params->size / 8.0, 10));
    carver->crack_width = (0.12 + 0.008 * params->size) * (0.6 + 0.8 * params->cracks);
    for (uint32_t k = 0; k < carver->crack_count; k++) {
        const double tilt = spi_between(&stream, 55, 90) * SPI_DEGREE;
        const double turn = k * SPI_GOLDEN_ANGLE + spi_between(&stream, 0, 1);
        carver->cracks[k].plane.normal = spi_tilted(spi_vec3(0, 1, 0), tilt, turn);
        carver->cracks[k].plane.offset = params->size * spi_between(&stream, -0.2, 0.3);
        carver->cracks[k].floor =
            params->size * params->shape.height * spi_between(&stream, -0.4, 0.45);
    }
}

static void stone_plan_wear(stone_carver *carver) {
    const spi_stone_params *params = carver->params;
    for (uint32_t k = 0; k < carver->blocks->count; k++) {
        const double girth = carver->blocks->items[k].girth;
        struct stone_wear *wear = &carver->wear[k];
        wear->rounding = girth * (0.02 + 0.6 * params->shape.rounding);
        wear->lumps = params->shape.roughness * spi_min(0.22 * girth, 1.8);
        wear->grain = params->shape.roughness * spi_min(0.08 * girth, 0.3);
        wear->strata =
            params->strata.strength * spi_min(0.25 * girth, 0.45 * params->strata.thickness);
        wear->cracks = carver->crack_count ? spi_min(0.2 * girth, 0.5 + params->cracks) : 0;
    }
}

// The distance to a block with rounded edges, and how far its surface there faces up.
static double block_distance(const spi_block *block, uint32_t planes, double rounding, sp_vec3 at,
                             double *up) {
    double farthest = -1e9;
    double squares = 0;
    double rise = 0;
    for (; planes; planes &= planes - 1) {
        const spi_plane *plane = &block->planes[spi_lowest_bit(planes)];
        const double beyond = plane_distance(plane, at) + rounding;
        if (beyond > farthest) {
            farthest = beyond;
            *up = plane->normal.y;
        }
        if (beyond > 0) {
            squares += beyond * beyond;
            rise += beyond * plane->normal.y;
        }
    }
    if (farthest < 1e-6) {
        return farthest - rounding;
    }
    const double distance = sqrt(squares);
    *up = spi_min(rise / distance, 1);
    return distance - rounding;
}

// Narrows `nearby` to a ball, and says whether the ball lies deep inside some block.
static bool stone_narrow(const stone_carver *carver, sp_vec3 centre, double radius,
                         stone_nearby *nearby, bool *any) {
    for (uint32_t k = 0; k < carver->blocks->count; k++) {
        if (!nearby->planes[k]) {
            continue;
        }
        const spi_block *block = &carver->blocks->items[k];
        const struct stone_wear *wear = &carver->wear[k];
        // Moving every plane in or out by the radius bounds the distance all over the ball.
        double up = 0;
        const uint32_t planes = nearby->planes[k];
        const double least =
            block_distance(block, planes, wear->rounding - radius, centre, &up) - radius;
        const double bumps = wear->lumps + wear->grain;
        if (least > bumps + STONE_MOSS_DEPTH) {
            nearby->planes[k] = 0;
            continue;
        }
        const double most =
            block_distance(block, planes, wear->rounding + radius, centre, &up) + radius;
        if (most + bumps + wear->strata + wear->cracks + 1 / carver->site->detail < 0) {
            return true;
        }
        uint32_t kept = 0;
        const double matters = spi_min(least, -wear->rounding) - radius - 1e-6;
        for (uint32_t p = 0; p < block->plane_count; p++) {
            kept |= (uint32_t)(plane_distance(&block->planes[p], centre) >= matters) << p;
        }
        nearby->planes[k] &= kept;
        *any = *any || nearby->planes[k];
    }
    return false;
}

static void stone_sample_layers(const stone_carver *carver, stone_sample *sample) {
    const double level = spi_dot(carver->bedding, sample->at) + 0.35 * sample->stain;
    // A slow wave makes some layers thick and some thin.
    const double wave = level * 0.23 - spi_voxel_of(level * 0.23);
    const double place = level + 1.1 * fabs(2 * wave - 1);
    const int32_t whole = spi_voxel_of(place);
    const uint32_t layer = (uint32_t)whole % STONE_LAYERS;
    const double within = place - whole;
    const double groove = carver->layers[layer].parted ? spi_max(1 - within * 5, 0) : 0;
    const double shoulder = spi_max(within * 4 - 3, 0);
    sample->recess =
        spi_min(carver->layers[layer].softness + 0.6 * groove + 0.25 * shoulder * shoulder, 1);
    sample->layer_tone = carver->layers[layer].tone - 1.2 * groove;
}

static void stone_sample_cracks(const stone_carver *carver, stone_sample *sample) {
    const double wander = 0.05 * carver->params->size * sample->stain + 0.25 * sample->grain;
    // However coarse the voxels, a crack keeps enough width to show as a line.
    const double width = spi_max(carver->crack_width, 0.45 / carver->site->detail);
    sample->crack = 0;
    for (uint32_t k = 0; k < carver->crack_count; k++) {
        const double off = fabs(plane_distance(&carver->cracks[k].plane, sample->at) + wander);
        if (off < width) {
            const double above = sample->at.y - carver->cracks[k].floor;
            const double open = spi_min(above / (0.3 * carver->params->size), 1);
            sample->crack = spi_max(sample->crack, open - off / width);
        }
    }
}

// Above 0 where moss grows: on top and at the foot, in patches, and first in the hollows.
static double stone_moss(const stone_carver *carver, const stone_sample *sample, double up) {
    if (carver->params->moss <= 0) {
        return -1;
    }
    const double damp = 0.5 * spi_max(1 - sample->at.y / (0.12 * carver->params->size), 0);
    return 0.55 * up + damp + 0.6 * sample->stain + 0.3 * sample->lump + 0.22 * sample->grain +
           1.35 * carver->params->moss - 1.1;
}

static uint8_t stone_tone(const stone_carver *carver, const stone_sample *sample,
                          const spi_block *block) {
    const double strata = carver->params->strata.strength;
    const double tone = 1.7 * strata * sample->layer_tone + 0.45 * block->tone +
                        (1 - 0.6 * strata) * (0.7 * sample->grain - 0.8 * sample->lump);
    return (uint8_t)(SPI_STONE_MIDDLE + spi_voxel_of(spi_clamp(tone, -2, 2) + 0.5));
}

static uint8_t stone_role(const stone_carver *carver, const stone_nearby *nearby,
                          const stone_sample *sample) {
    uint8_t role = 0;
    for (uint32_t k = 0; k < carver->blocks->count; k++) {
        if (!nearby->planes[k]) {
            continue;
        }
        const spi_block *block = &carver->blocks->items[k];
        const struct stone_wear *wear = &carver->wear[k];
        double up = 0;
        double depth = -block_distance(block, nearby->planes[k], wear->rounding, sample->at, &up);
        depth -= wear->lumps * sample->lump + wear->grain * sample->grain +
                 wear->strata * sample->recess * (1 - 0.7 * up * up);
        if (depth < -STONE_MOSS_DEPTH) {
            continue;
        }
        const double moss = stone_moss(carver, sample, up);
        const double cut = wear->cracks * spi_min(1.6 * sample->crack, 1);
        if (depth >= cut + 1.5 / carver->site->detail) {
            return SPI_STONE_MIDDLE;
        }
        if (moss > 0 && depth > cut - STONE_MOSS_DEPTH * spi_min(5 * moss, 1)) {
            role = moss + 0.3 * sample->grain > 0.12 ? SPI_STONE_MOSS : SPI_STONE_MOSS_DARK;
        } else if (depth >= cut) {
            return sample->crack > 0 ? SPI_STONE_CRACK : stone_tone(carver, sample, block);
        }
    }
    return role;
}

static double stone_noise(float value) { return spi_clamp(value / STONE_NOISE_LIMIT, -1, 1); }

static void stone_carve_brick(const stone_carver *carver, const stone_nearby *nearby,
                              const int32_t corner[3]) {
    const double voxel = 1 / carver->site->detail;
    double at[3][SPI_BRICK_VOXELS];
    for (int axis = 0; axis < 3; axis++) {
        for (int k = 0; k < SPI_BRICK_VOXELS; k++) {
            at[axis][k] = (corner[axis] + (k >> 2 * axis & 3) + 0.5) * voxel;
        }
    }
    float lumps[SPI_BRICK_VOXELS];
    float grain[SPI_BRICK_VOXELS];
    float stains[SPI_BRICK_VOXELS];
    sp_noise_3d_batch(&carver->lumps, at[0], at[1], at[2], SPI_BRICK_VOXELS, lumps);
    sp_noise_3d_batch(&carver->grain, at[0], at[1], at[2], SPI_BRICK_VOXELS, grain);
    sp_noise_3d_batch(&carver->stains, at[0], at[1], at[2], SPI_BRICK_VOXELS, stains);
    // Grain finer than the voxels would only be speckle.
    const double sharpness = spi_min(0.3 * carver->site->detail, 1);
    uint8_t roles[SPI_BRICK_VOXELS];
    for (int k = 0; k < SPI_BRICK_VOXELS; k++) {
        stone_sample sample = {.at = {at[0][k], at[1][k], at[2][k]},
                               .lump = stone_noise(lumps[k]),
                               .grain = stone_noise(grain[k]) * sharpness,
                               .stain = stone_noise(stains[k])};
        stone_sample_layers(carver, &sample);
        stone_sample_cracks(carver, &sample);
        roles[k] = stone_role(carver, nearby, &sample);
    }
    sp_volume *volume = carver->site->volume;
    if (memcmp(roles, roles + 1, sizeof roles - 1) != 0) {
        uint8_t *brick = spi_volume_open_brick(volume, corner[0], corner[1], corner[2]);
        if (brick) {
            memcpy(brick, roles, sizeof roles);
        }
    } else if (roles[0]) {
        spi_volume_fill_brick(volume, corner[0], corner[1], corner[2], roles[0]);
    }
}

static void stone_carve_cube(const stone_carver *carver, stone_nearby nearby, bool solid,
                             const int32_t corner[3], int32_t width) {
    sp_volume *volume = carver->site->volume;
    const sp_voxel_box *room = &volume->room;
    if (volume->status != SP_OK || corner[0] >= room->max[0] || corner[1] >= room->max[1] ||
        corner[2] >= room->max[2]) {
        return;
    }
    const int32_t half = width / 2;
    const double voxel = 1 / carver->site->detail;
    const sp_vec3 centre =
        spi_scale(spi_vec3(corner[0] + half, corner[1] + half, corner[2] + half), voxel);
    bool any = false;
    solid = solid || stone_narrow(carver, centre, 0.867 * (width - 1) * voxel, &nearby, &any);
    if (!solid && !any) {
        return;
    }
    if (width > SPI_BRICK_WIDTH) {
        for (int k = 0; k < 8; k++) {
            const int32_t part[3] = {corner[0] + (k & 1) * half, corner[1] + (k >> 1 & 1) * half,
                                     corner[2] + (k >> 2) * half};
            stone_carve_cube(carver, nearby, solid, part, half);
        }
    } else if (solid) {
        spi_volume_fill_brick(volume, corner[0], corner[1], corner[2], SPI_STONE_MIDDLE);
    } else {
        stone_carve_brick(carver, &nearby, corner);
    }
}

void spi_stone_carve(spi_site *site, const spi_stone_params *params, const spi_blocks *blocks) {
    stone_carver carver = {.site = site, .params = params, .blocks = blocks};
    const double feature = 1.6 * sqrt(params->size);
    spi_site_noise(site, "lumps", feature, 2, &carver.lumps);
    spi_site_noise(site, "grain", 0.17 * feature, 2, &carver.grain);
    spi_site_noise(site, "stains", 1.3 * feature, 2, &carver.stains);
    stone_plan_layers(&carver);
    stone_plan_cracks(&carver);
    stone_plan_wear(&carver);
    stone_nearby all = {{0}};
    for (uint32_t k = 0; k < blocks->count; k++) {
        all.planes[k] = (UINT32_C(1) << blocks->items[k].plane_count) - 1;
    }
    stone_carve_cube(&carver, all, false, site->volume->room.min, SP_VOXEL_REACH);
}
