// A sample is a pure function of its direction and level, and its parts agree with one another.
#include "terrain/worlds.h"

#include "sphere/cube.h"

#define SAMPLES 320

// Half are scattered. The rest are squares of neighbours, which take the kernel's shortcuts.
static void mixed_directions(sp_body_dir directions[SAMPLES]) {
    scatter_directions("mixed", directions, SAMPLES);
    for (size_t k = 0; k < SAMPLES / 2; k++) {
        const size_t square = k / 64;
        sp_region region;
        assert_ok(sp_region_at(directions[SAMPLES - 1 - square], 5 + 7 * (int)square, &region));
        assert_ok(sp_region_direction(region, (double)(k % 8) / 64, (double)(k >> 3 & 7) / 64,
                                      &directions[k]));
    }
}

TEST(every_vector_path_gives_the_same_bits) {
    sp_body_dir directions[SAMPLES];
    mixed_directions(directions);
    for (world_kind kind = 0; kind < WORLD_COUNT; kind++) {
        const sp_surface *surface = world_surface(kind);
        for (int level = 0; level <= SP_REGION_MAX_LEVEL; level += 8) {
            sp_ground plain[SAMPLES];
            sp_ground wide[SAMPLES];
            assert_ok(
                spi_surface_sample_on(SPI_LANES_PLAIN, surface, level, directions, SAMPLES, plain));
            for (spi_lanes path = SPI_LANES_128; path <= spi_lanes_best(); path++) {
                assert_ok(spi_surface_sample_on(path, surface, level, directions, SAMPLES, wide));
                assert_memory_equal(plain, wide, sizeof plain);
            }
        }
    }
}

typedef struct lone_queries {
    const sp_surface *surface;
    sp_body_dir directions[SAMPLES];
    sp_ground ground[SAMPLES];
} lone_queries;

static void query_alone(void *data, size_t index) {
    lone_queries *queries = data;
    sp_surface_ground(queries->surface, queries->directions[index], &queries->ground[index]);
}

TEST(batch_order_and_threads_change_no_bit) {
    for (world_kind kind = 0; kind < WORLD_COUNT; kind++) {
        lone_queries alone = {.surface = world_surface(kind)};
        mixed_directions(alone.directions);
        run_on_threads(3, SAMPLES, query_alone, &alone);

        sp_ground batch[SAMPLES];
        assert_ok(sp_surface_sample(alone.surface, SP_REGION_MAX_LEVEL, alone.directions, SAMPLES,
                                    batch));
        assert_memory_equal(batch, alone.ground, sizeof batch);

        // A stride that shares no factor with the count visits each once.
        sp_body_dir shuffled[SAMPLES];
        for (size_t k = 0; k < SAMPLES; k++) {
            shuffled[k] = alone.directions[k * 77 % SAMPLES];
        }
        assert_ok(
            sp_surface_sample(alone.surface, SP_REGION_MAX_LEVEL, shuffled, SAMPLES - 3, batch));
        for (size_t k = 0; k < SAMPLES - 3; k++) {
            assert_memory_equal(&batch[k], &alone.ground[k * 77 % SAMPLES], sizeof batch[k]);
        }
    }
}

// How far the slope that the normal gives is from that between two nearby heights.
static double slope_mismatch(const sp_surface *surface, int level, sp_body_dir at, double *slope) {
    const sp_vec3 up = spi_dir_vec3(at);
    const sp_vec3 along = spi_perpendicular(up);
    const double step = sp_region_width_m(1, level) / 64 / 40;
    const sp_body_dir points[] = {at, spi_vec3_dir(spi_sub(up, spi_scale(along, step))),
                                  spi_vec3_dir(spi_add(up, spi_scale(along, step)))};
    sp_ground ground[3];
    assert_ok(sp_surface_sample(surface, level, points, 3, ground));
    const sp_vec3 normal = {ground[0].normal[0], ground[0].normal[1], ground[0].normal[2]};
    assert_near(spi_length(normal), 1, 1e-6);
    const double run_m = 2 * step * (sp_surface_body(surface)->radius_m + ground[0].height_m);
    *slope = (ground[2].height_m - ground[1].height_m) / run_m;
    return *slope + spi_dot(normal, along) / spi_dot(normal, up);
}

TEST(normals_are_those_of_the_heights) {
    sp_body_dir directions[SAMPLES];
    scatter_directions("normals", directions, SAMPLES);
    for (world_kind kind = 0; kind < WORLD_COUNT; kind++) {
        const sp_surface *surface = world_surface(kind);
        for (int level = 0; level <= (kind == WORLD_LUMPY ? 5 : 10); level += 5) {
            double mismatch = 0;
            double size = 0;
            for (size_t k = 0; k < SAMPLES; k++) {
                double slope = 0;
                mismatch += fabs(slope_mismatch(surface, level, directions[k], &slope));
                size += fabs(slope);
            }
            assert_near(mismatch / size, 0, 0.015);
        }
    }
}

// Neither the cube's edges nor the kernel's change of tangents at z = 0 may show in the heights.
TEST(the_ground_has_no_seam) {
    sp_body_dir directions[SAMPLES];
    scatter_directions("seams", directions, SAMPLES);
    for (world_kind kind = 0; kind < WORLD_COUNT; kind++) {
        const sp_surface *surface = world_surface(kind);
        for (size_t k = 0; k < SAMPLES; k++) {
            const double x = directions[k].x;
            const double z = k % 2 ? x : 0;
            const sp_body_dir sides[] = {{x, directions[k].y, z - 1e-12},
                                         {x, directions[k].y, z + 1e-12}};
            sp_ground ground[2];
            assert_ok(sp_surface_sample(surface, SP_REGION_MAX_LEVEL, sides, 2, ground));
            assert_near(ground[0].height_m, ground[1].height_m, 0.05);
        }
    }
}

TEST(a_direction_of_any_length_names_the_same_ground) {
    const sp_surface *surface = world_surface(WORLD_CRATERED);
    sp_ground unit;
    assert_ok(sp_surface_ground(surface, (sp_body_dir){0.6, 0, -0.8}, &unit));
    const double lengths[] = {1e-300, 0.5, 7, 1e300};
    for (size_t k = 0; k < COUNT(lengths); k++) {
        double radius_m = 0;
        assert_ok(sp_surface_radius(surface, (sp_body_dir){3 * lengths[k], 0, -4 * lengths[k]},
                                    &radius_m));
        assert_near(radius_m, 1737e3 + unit.height_m, 0.01);
    }
}

TEST(bad_input_is_refused_and_nothing_is_written) {
    const sp_surface *surface = world_surface(WORLD_LIVING);
    const sp_body_dir bad[] = {{0, 0, 0}, {NAN, 1, 0}, {0, INFINITY, 0}};
    sp_body_dir directions[SAMPLES];
    scatter_directions("bad", directions, SAMPLES);
    sp_ground ground[SAMPLES] = {{.height_m = 7}};
    sp_color colors[SAMPLES];
    assert_int_equal(sp_surface_sample(surface, -1, directions, 1, ground), SP_INVALID);
    assert_int_equal(sp_surface_sample(surface, 25, directions, 1, ground), SP_INVALID);
    assert_int_equal(sp_surface_sample(surface, 0, NULL, 1, ground), SP_INVALID);
    assert_int_equal(sp_surface_radius(surface, directions[0], NULL), SP_INVALID);
    assert_ok(sp_surface_sample(surface, 0, NULL, 0, NULL));
    for (size_t k = 0; k < COUNT(bad); k++) {
        directions[SAMPLES - 1] = bad[k];
        assert_int_equal(sp_surface_sample(surface, 3, directions, SAMPLES, ground), SP_INVALID);
        assert_int_equal(sp_cloud_colors(shared_universe(), sp_surface_body(surface), directions,
                                         SAMPLES, colors),
                         SP_INVALID);
    }
    assert_near(ground[0].height_m, 7, 0);
    assert_string_equal(sp_material_name(SP_MATERIAL_TAIGA), "taiga");
    assert_string_equal(sp_material_name((sp_material)99), "unknown");
}

TEST(a_giant_says_that_it_has_no_surface) {
    const sp_address jupiter = address_of("g:milky-way/s:SOL/b:4");
    sp_surface *surface = NULL;
    sp_error error;
    assert_int_equal(sp_surface_open(shared_universe(), &jupiter, &surface, &error), SP_ABSENT);
    assert_contains(error.message, "Jupiter is a gas giant");
    assert_null(surface);
}

TEST(opening_allocates_once_and_queries_never) {
    counting_allocator counter;
    counting_allocator_start(&counter, 0);
    sp_universe *universe = NULL;
    assert_ok(sp_universe_create(&(sp_universe_options){.allocator = &counter.allocator}, &universe,
                                 NULL));
    const sp_address mars = address_of("g:milky-way/s:SOL/b:3");
    sp_surface *surface = NULL;
    counter.fail_at = counter.calls + 1;
    assert_int_equal(sp_surface_open(universe, &mars, &surface, NULL), SP_NO_MEMORY);
    assert_ok(sp_surface_open(universe, &mars, &surface, NULL));
    sp_ground ground;
    assert_ok(sp_surface_ground(surface, (sp_body_dir){1, 2, 3}, &ground));
    assert_int_equal(counter.calls, counter.fail_at + 1);
    sp_surface_close(surface);
    sp_universe_destroy(universe);
    assert_int_equal(counter.live, 0);
}

RUN_TESTS(cmocka_unit_test(every_vector_path_gives_the_same_bits),
          cmocka_unit_test(batch_order_and_threads_change_no_bit),
          cmocka_unit_test(normals_are_those_of_the_heights),
          cmocka_unit_test(the_ground_has_no_seam),
          cmocka_unit_test(a_direction_of_any_length_names_the_same_ground),
          cmocka_unit_test(bad_input_is_refused_and_nothing_is_written),
          cmocka_unit_test(a_giant_says_that_it_has_no_surface),
          cmocka_unit_test(opening_allocates_once_and_queries_never))
