// Noise and terrain, against a noise library.
#include "bench.h"
#include "peers.h"

enum { PATCH_POINTS = SP_PATCH_SAMPLES * SP_PATCH_SAMPLES, PATCH_OCTAVES = 16 };

// Each side gets the points in its own precision, ready made, and takes `batch` of them a call.
static struct {
    size_t count, batch;
    double *wide[3];
    float *narrow[3];
    float *values;
    sp_noise noise;
    peer_noise peer;
} points;

static void add_point(double x, double y, double z) {
    const double position[] = {x, y, z};
    for (int axis = 0; axis < 3; axis++) {
        points.wide[axis][points.count] = position[axis];
        points.narrow[axis][points.count] = (float)position[axis];
    }
    points.count++;
}

static void add_patch_points(sp_region region) {
    const double step = 1.0 / (SP_PATCH_SAMPLES - 1);
    for (int j = 0; j < SP_PATCH_SAMPLES; j++) {
        for (int i = 0; i < SP_PATCH_SAMPLES; i++) {
            sp_body_dir at;
            bench_must(sp_region_direction(region, i * step, j * step, &at));
            add_point(at.x, at.y, at.z);
        }
    }
}

static uint64_t run_noise(void) {
    uint64_t positive = 0;
    for (size_t k = 0; k < points.count; k += points.batch) {
        sp_noise_3d_batch(&points.noise, points.wide[0] + k, points.wide[1] + k, points.wide[2] + k,
                          points.batch, points.values);
        positive += points.values[points.batch - 1] > 0;
    }
    return positive;
}

static uint64_t run_peer_noise(void) {
    uint64_t positive = 0;
    for (size_t k = 0; k < points.count; k += points.batch) {
        points.peer.sample(points.narrow[0] + k, points.narrow[1] + k, points.narrow[2] + k,
                           points.batch, points.values);
        positive += points.values[points.batch - 1] > 0;
    }
    return positive;
}

static bench_job start_noise_job(size_t batches, size_t batch, int octaves, double target,
                                 double fallback_target) {
    points.batch = batch;
    for (int axis = 0; axis < 3; axis++) {
        points.wide[axis] = bench_allocate(batches * batch, sizeof(double));
        points.narrow[axis] = bench_allocate(batches * batch, sizeof(float));
    }
    points.values = bench_allocate(batch, sizeof(float));
    const sp_noise_options options = {.octaves = octaves};
    bench_must(sp_noise_init(&points.noise, sp_seed_root("bench"), &options, &bench_error));
    points.peer = peer_open_noise(octaves);
    bench_job job = {run_noise, (double)batches, points.peer.name, run_peer_noise, 0, target};
    if (points.peer.is_fallback) {
        job.target = fallback_target;
        job.note = "FastNoise2 was not found";
    } else if (!job.peer) {
        job.note = "neither FastNoise2 nor stb_perlin was found";
    }
    return job;
}

static bench_job prepare_scatter(void) {
    const size_t count = bench.quick ? 1000 : 1000000;
    bench_job job = start_noise_job(1, count, 1, 0.95, 3.4);
    job.items = (double)count;
    sp_stream stream = bench_stream();
    while (points.count < count) {
        const double x = sp_draw_between(&stream, -1000, 1000);
        const double y = sp_draw_between(&stream, -1000, 1000);
        add_point(x, y, sp_draw_between(&stream, -1000, 1000));
    }
    return job;
}

static bench_job prepare_noise_patches(void) {
    const size_t patches = bench.quick ? 1 : 64;
    const bench_job job = start_noise_job(patches, PATCH_POINTS, PATCH_OCTAVES, 1.9, 7.4);
    sp_stream stream = bench_stream();
    for (size_t k = 0; k < patches; k++) {
        add_patch_points(bench_random_region(&stream, 14));
    }
    return job;
}

static const uint32_t terrain_levels[] = {2, 8, 14};
enum { TERRAIN_PATCHES = BENCH_SURFACES * BENCH_COUNT(terrain_levels) * 3 };

static struct {
    size_t count;
    const sp_surface *surfaces[TERRAIN_PATCHES];
    sp_region regions[TERRAIN_PATCHES];
    sp_ground ground[PATCH_POINTS];
    sp_body_dir directions[PATCH_POINTS];
} terrain;

static uint64_t run_terrain(void) {
    uint64_t sum = 0;
    for (size_t k = 0; k < terrain.count; k++) {
        sp_patch patch = {0};
        bench_must(sp_surface_patch(terrain.surfaces[k], terrain.regions[k], NULL, terrain.ground,
                                    terrain.directions, PATCH_POINTS, &patch, &bench_error));
        sum += terrain.ground[PATCH_POINTS - 1].material;
    }
    return sum;
}

static bench_job prepare_terrain_patches(void) {
    const size_t each = TERRAIN_PATCHES / BENCH_SURFACES;
    terrain.count = bench.quick ? 1 : TERRAIN_PATCHES;
    bench_job job = start_noise_job(terrain.count, PATCH_POINTS, PATCH_OCTAVES, 0.25, 1.0);
    job.ours = run_terrain;
    sp_stream stream = bench_stream();
    for (size_t k = 0; k < terrain.count; k++) {
        const uint32_t level = terrain_levels[k % BENCH_COUNT(terrain_levels)];
        terrain.surfaces[k] = k % each == 0 ? bench_surface(k / each) : terrain.surfaces[k - 1];
        terrain.regions[k] = bench_random_region(&stream, level);
        add_patch_points(terrain.regions[k]);
    }
    return job;
}

const bench_row bench_noise_rows[] = {
    {"noise-scatter", "point", prepare_scatter},
    {"noise-patch", "patch", prepare_noise_patches},
    {"terrain-patch", "patch", prepare_terrain_patches},
    {0},
};
