#include "ground/worlds.h"

#include "seedpath/mesh.h"

enum { SIDE = SP_PATCH_SAMPLES, SAMPLES = SIDE * SIDE };

typedef struct test_patch {
    sp_patch facts;
    sp_ground ground[SAMPLES];
    sp_body_dir directions[SAMPLES];
} test_patch;

static void make_patch(const sp_surface *surface, sp_region region, sp_patch_options options,
                       test_patch *patch) {
    assert_ok(sp_surface_patch(surface, region, &options, patch->ground, patch->directions, SAMPLES,
                               &patch->facts, NULL));
}

static bool on_edge(size_t sample, size_t side) {
    return sample < side || sample >= side * (side - 1) || (sample + 1) % side < 2;
}

// Counts the edge samples that two patches have in one direction, which must agree in all else.
static uint32_t shared_samples(const test_patch *a, const test_patch *b) {
    uint32_t shared = 0;
    for (size_t k = 0; k < a->facts.count; k++) {
        for (size_t n = 0; on_edge(k, a->facts.samples) && n < b->facts.count; n++) {
            if (same_point(along(a->directions[k], 1), along(b->directions[n], 1))) {
                assert_true(same_ground(&a->ground[k], &b->ground[n]));
                shared++;
            }
        }
    }
    return shared;
}

// The 24 corner regions of the faces meet across both ends of all 12 edges, in threes at each
// corner.
static void check_cube_edges(const sp_surface *surface, uint32_t level, uint32_t samples) {
    static test_patch ours;
    static test_patch theirs;
    const uint32_t last = (1U << level) - 1;
    for (uint32_t k = 0; k < (level == 0 ? 6U : 24U); k++) {
        const sp_region region = {k % 6, level, k / 6 % 2 * last, k / 12 * last};
        make_patch(surface, region, (sp_patch_options){.samples = samples}, &ours);
        for (sp_side side = SP_SIDE_LEFT; side <= SP_SIDE_TOP; side++) {
            sp_region neighbor;
            assert_ok(sp_region_neighbor(region, side, &neighbor));
            make_patch(surface, neighbor, (sp_patch_options){.samples = samples}, &theirs);
            assert_int_equal(shared_samples(&ours, &theirs), samples);
        }
    }
}

TEST(shared_edges_are_bit_equal_at_all_cube_edges_and_corners) {
    for (test_world world = EARTH; world < WORLD_COUNT; world++) {
        check_cube_edges(surface_of(world), 0, SIDE);
        check_cube_edges(surface_of(world), 7, 17);
        check_cube_edges(surface_of(world), 16, 12);
        check_cube_edges(surface_of(world), SP_REGION_MAX_LEVEL, 7);
    }
}

TEST(samples_lie_where_the_header_says_and_equal_point_queries) {
    static test_patch patch;
    const sp_region region = {3, 6, 12, 44};
    const uint32_t side = 27;
    make_patch(surface_of(MARS), region, (sp_patch_options){.samples = side, .true_ground = true},
               &patch);
    for (uint32_t j = 0, k = 0; j < side; j++) {
        for (uint32_t i = 0; i < side; i++, k++) {
            sp_body_dir direction;
            sp_ground ground;
            assert_ok(sp_region_direction(region, i / (side - 1.0), j / (side - 1.0), &direction));
            assert_near(spi_length(spi_sub(along(direction, 1), along(patch.directions[k], 1))), 0,
                        1e-15);
            assert_ok(sp_surface_ground(surface_of(MARS), patch.directions[k], &ground));
            assert_true(same_ground(&ground, &patch.ground[k]));
        }
    }
}

enum { WHOLE_SIDE = 2 * SIDE - 1 };

typedef struct row_work {
    const sp_surface *surface;
    sp_region region;
    uint32_t order[WHOLE_SIDE];
    sp_ground ground[WHOLE_SIDE * WHOLE_SIDE];
} row_work;

static void sample_row(void *data, size_t index) {
    row_work *work = data;
    const uint32_t row = work->order[index];
    const sp_patch_options options = {.samples = WHOLE_SIDE, .first_row = row, .row_count = 1};
    sp_patch patch = {0};
    sp_surface_patch(work->surface, work->region, &options, &work->ground[row * WHOLE_SIDE], NULL,
                     WHOLE_SIDE, &patch, NULL);
}

TEST(whole_tiled_shuffled_and_threaded_runs_agree) {
    static sp_ground whole[WHOLE_SIDE * WHOLE_SIDE];
    static row_work rows;
    static test_patch tile;
    sp_stream stream = stream_for("routes");
    for (test_world world = EARTH; world < WORLD_COUNT; world++) {
        rows.surface = surface_of(world);
        rows.region = any_region(&stream, 11);
        sp_patch patch = {0};
        assert_ok(sp_surface_patch(rows.surface, rows.region,
                                   &(sp_patch_options){.samples = WHOLE_SIDE}, whole, NULL,
                                   COUNT(whole), &patch, NULL));
        for (uint32_t row = 0; row < WHOLE_SIDE; row++) {
            rows.order[row] = row;
        }
        sp_draw_shuffle(&stream, rows.order, WHOLE_SIDE, sizeof rows.order[0]);
        run_on_threads(4, WHOLE_SIDE, sample_row, &rows);
        for (size_t k = 0; k < COUNT(whole); k++) {
            assert_true(same_ground(&rows.ground[k], &whole[k]));
        }
        sp_region children[4];
        assert_ok(sp_region_children(rows.region, children));
        for (size_t child = 0; child < 4; child++) {
            const sp_ground *corner = whole + (SIDE - 1) * (child % 2 + child / 2 * WHOLE_SIDE);
            make_patch(rows.surface, children[child], (sp_patch_options){0}, &tile);
            for (size_t k = 0; k < SAMPLES; k++) {
                assert_true(
                    same_ground(&tile.ground[k], &corner[k / SIDE * WHOLE_SIDE + k % SIDE]));
            }
        }
    }
}

// Picks points on the flat triangles of a patch, and measures each against the true ground.
static void check_bounds(const sp_surface *surface, sp_region region, sp_patch_options options,
                         sp_stream *stream) {
    enum { POINTS = 256 };
    static test_patch patch;
    static uint32_t indices[SP_MESH_INDEX_COUNT(SIDE)];
    size_t index_count = 0;
    make_patch(surface, region, options, &patch);
    assert_ok(sp_mesh_indices(options.samples, 0, indices, COUNT(indices), &index_count, NULL));
    sp_body_dir directions[POINTS];
    sp_ground truth[POINTS];
    double drawn_m[POINTS];
    for (size_t k = 0; k < POINTS; k++) {
        const uint32_t *corners =
            &indices[sp_draw_int(stream, 0, (int64_t)index_count - 1) / 3 * 3];
        const double a = sqrt(sp_draw_f64(stream));
        const double b = sp_draw_f64(stream);
        const double weights[3] = {1 - a, a * (1 - b), a * b};
        sp_vec3 point = {0, 0, 0};
        for (size_t c = 0; c < 3; c++) {
            const double radius_m = radius_of(surface) + patch.ground[corners[c]].height_m;
            point = spi_add(point, along(patch.directions[corners[c]], weights[c] * radius_m));
        }
        directions[k] = toward(point);
        drawn_m[k] = spi_length(point) - radius_of(surface);
    }
    assert_ok(sp_surface_sample(surface, SP_REGION_MAX_LEVEL, directions, POINTS, truth));
    for (size_t k = 0; k < POINTS; k++) {
        assert_near(drawn_m[k], truth[k].height_m, patch.facts.error_m);
        assert_true(truth[k].height_m >= patch.facts.low_m);
        assert_true(truth[k].height_m <= patch.facts.high_m);
    }
}

// 4 bodies, 25 levels, 5 grids and 256 points make 128,000.
TEST(the_bounds_of_every_level_hold_against_the_true_ground) {
    static const sp_patch_options grids[] = {{0},
                                             {.samples = 49},
                                             {.samples = 17},
                                             {.samples = 3},
                                             {.samples = 33, .true_ground = true}};
    sp_stream stream = stream_for("bounds");
    for (test_world world = EARTH; world < WORLD_COUNT; world++) {
        for (int level = 0; level <= SP_REGION_MAX_LEVEL; level++) {
            for (size_t k = 0; k < COUNT(grids); k++) {
                check_bounds(surface_of(world), any_region(&stream, level), grids[k], &stream);
            }
        }
    }
}

TEST(a_bad_request_names_its_cause) {
    const sp_surface *moon = surface_of(MOON);
    const sp_region face = {0};
    sp_ground ground[4];
    sp_patch patch = {0};
    sp_error error;
    sp_patch_options options = {.samples = SP_PATCH_MAX_SAMPLES + 1};
    assert_int_equal(sp_surface_patch(moon, face, &options, ground, NULL, 4, &patch, &error),
                     SP_LIMIT);
    assert_contains(error.message, "limit of 8193");
    options.samples = 1009;
    assert_int_equal(sp_surface_patch(moon, face, &options, NULL, NULL, 0, &patch, &error),
                     SP_TOO_SMALL);
    assert_int_equal(patch.count, 1009 * 1009);
    options = (sp_patch_options){.samples = 2, .first_row = 1, .row_count = UINT32_MAX};
    assert_int_equal(sp_surface_patch(moon, face, &options, ground, NULL, 4, &patch, &error),
                     SP_INVALID);
    assert_contains(error.message, "only 2 rows");
    assert_int_equal(
        sp_surface_patch(moon, (sp_region){0, 1, 2, 0}, NULL, ground, NULL, 4, &patch, &error),
        SP_INVALID);
    assert_contains(error.message, "0.1.2.0 is no region");
}

RUN_TESTS(cmocka_unit_test(shared_edges_are_bit_equal_at_all_cube_edges_and_corners),
          cmocka_unit_test(samples_lie_where_the_header_says_and_equal_point_queries),
          cmocka_unit_test(whole_tiled_shuffled_and_threaded_runs_agree),
          cmocka_unit_test(the_bounds_of_every_level_hold_against_the_true_ground),
          cmocka_unit_test(a_bad_request_names_its_cause))
