// The bounds that a surface states hold against its samples.
#include "terrain/worlds.h"

#include "sphere/cube.h"

// Over all the worlds, each level is tried at 100,000 points.
#define POINTS 8400

static sp_body_dir directions[POINTS];
static sp_ground truth[POINTS];
static sp_ground coarse[POINTS];

static double slope_of(const sp_surface *surface, sp_body_dir direction, const sp_ground *ground) {
    const sp_vec3 normal = {ground->normal[0], ground->normal[1], ground->normal[2]};
    const sp_vec3 up = spi_dir_vec3(direction);
    const double stretch = 1 + ground->height_m / sp_surface_body(surface)->radius_m;
    return stretch * spi_length(spi_cross(normal, up)) / spi_dot(normal, up);
}

// Returns the greatest difference from the truth.
static double check_level(const sp_surface *surface, int level) {
    assert_ok(sp_surface_sample(surface, level, directions, POINTS, coarse));
    double low_m = 0;
    double high_m = 0;
    sp_surface_height_range(surface, &low_m, &high_m);
    double worst_m = 0;
    double steepest = 0;
    for (size_t k = 0; k < POINTS; k++) {
        assert_true(coarse[k].height_m >= low_m && coarse[k].height_m <= high_m);
        worst_m = fmax(worst_m, fabs(coarse[k].height_m - truth[k].height_m));
        steepest = fmax(steepest, slope_of(surface, directions[k], &coarse[k]));
    }
    assert_near(worst_m, 0, sp_surface_omitted_m(surface, level));
    assert_near(steepest, 0, spi_surface_slope_bound(surface, level));
    return worst_m;
}

TEST(each_level_omits_no_more_than_it_says_and_not_far_less) {
    scatter_directions("omitted", directions, POINTS);
    for (world_kind kind = 0; kind < WORLD_COUNT; kind++) {
        const sp_surface *surface = world_surface(kind);
        assert_ok(sp_surface_sample(surface, SP_REGION_MAX_LEVEL, directions, POINTS, truth));
        for (int level = 0; level <= SP_REGION_MAX_LEVEL; level++) {
            const double worst_m = check_level(surface, level);
            assert_near(sp_surface_omitted_m(surface, level), 0, 12 * worst_m);
        }
    }
}

#define SQUARES 600

TEST(interpolation_stays_within_its_bound) {
    static sp_body_dir points[SQUARES][4];
    static sp_ground corners[SQUARES][4];
    static sp_body_dir inside[SQUARES];
    scatter_directions("interpolated", directions, SQUARES);
    for (int level = 0; level <= SP_REGION_MAX_LEVEL; level += 2) {
        for (size_t k = 0; k < SQUARES; k++) {
            sp_region region;
            assert_ok(sp_region_at(directions[k], level, &region));
            const double s = (double)(k % 64) / 64;
            const double t = (double)(k * 5 % 63) / 64;
            for (int corner = 0; corner < 4; corner++) {
                assert_ok(sp_region_direction(region, s + (corner & 1) / 64.0,
                                              t + (corner >> 1) / 64.0, &points[k][corner]));
            }
            assert_ok(sp_region_direction(region, s + 0.5 / 64, t + 0.5 / 64, &inside[k]));
        }
        for (world_kind kind = 0; kind < WORLD_COUNT; kind++) {
            const sp_surface *surface = world_surface(kind);
            const double bound_m = sp_surface_interpolation_m(surface, level);
            assert_ok(sp_surface_sample(surface, SP_REGION_MAX_LEVEL, inside, SQUARES, truth));
            assert_ok(sp_surface_sample(surface, level, (const sp_body_dir *)points,
                                        4 * (size_t)SQUARES, (sp_ground *)corners));
            for (size_t k = 0; k < SQUARES; k++) {
                const sp_ground *at = corners[k];
                assert_near(truth[k].height_m, (at[0].height_m + at[3].height_m) / 2, bound_m);
                assert_near(truth[k].height_m, (at[1].height_m + at[2].height_m) / 2, bound_m);
            }
        }
    }
}

// Over steps of a centimetre the ground is smooth, so a third difference leaves only its rounding,
// with 20 times the variance.
static double grain_m(const sp_surface *surface, sp_body_dir from) {
    enum { STEPS = 32 };
    const sp_vec3 up = spi_dir_vec3(from);
    const sp_vec3 step = spi_scale(spi_perpendicular(up), 0.01 / surface->radius_m);
    sp_body_dir line[STEPS + 3];
    for (int k = 0; k < STEPS + 3; k++) {
        line[k] = spi_vec3_dir(spi_add(up, spi_scale(step, k)));
    }
    assert_ok(sp_surface_sample(surface, SP_REGION_MAX_LEVEL, line, STEPS + 3, truth));
    double squares = 0;
    for (const sp_ground *at = truth; at < truth + STEPS; at++) {
        const double third =
            at[3].height_m - at[0].height_m - 3 * (at[2].height_m - at[1].height_m);
        squares += third * third;
    }
    return sqrt(squares / (20 * STEPS));
}

TEST(rounding_leaves_under_a_millimetre_of_grain_on_most_ground) {
    enum { PLACES = 100 };
    scatter_directions("grain", directions, PLACES);
    for (world_kind kind = 0; kind < WORLD_COUNT; kind++) {
        const sp_surface *surface = world_surface(kind);
        size_t coarser = 0;
        for (size_t k = 0; k < PLACES; k++) {
            const double here_m = grain_m(surface, directions[k]);
            assert_near(here_m, 0, 0.01);
            coarser += here_m > 0.001;
        }
        assert_in_range(coarser, 0, PLACES / 3);
    }
}

static sp_body any_body(sp_stream *stream) {
    sp_body body = {.seed = sp_seed_derive_number(sp_seed_root("any"), "", sp_draw_u32(stream))};
    body.radius_m = sp_draw_power_law(stream, 20, 3e7, -1);
    body.gravity_m_s2 = body.radius_m * sp_draw_between(stream, 1e-7, 3e-6);
    body.temperature_k = sp_draw_power_law(stream, 10, 3000, -1);
    body.albedo = sp_draw_f64(stream);
    body.tilt_deg = sp_draw_between(stream, 0, 180);
    body.ice_fraction = sp_draw_f64(stream);
    body.activity = sp_draw_bool(stream, 0.3) ? 0 : sp_draw_f64(stream);
    if (sp_draw_bool(stream, 0.5)) {
        body.atmosphere = (sp_atmosphere)sp_draw_int(stream, 1, 4);
        body.pressure_pa = sp_draw_power_law(stream, 1, 1e8, -1);
        body.sea = (sp_sea)sp_draw_int(stream, 0, 3);
        body.sea_fraction = sp_draw_f64(stream);
    }
    return body;
}

TEST(any_facts_give_sound_ground_with_detail_under_a_metre) {
    sp_stream stream = sp_stream_from(sp_seed_root("facts"));
    scatter_directions("sound", directions, 32);
    for (int trial = 0; trial < 2000; trial++) {
        const sp_body body = any_body(&stream);
        const sp_surface *surface = surface_of(&body);
        assert_true(surface->layer_count + 1 < SPI_TERRAIN_MAX_LAYERS);
        assert_true(surface->paint_count < SPI_TERRAIN_MAX_PAINTS);
        assert_true(sp_surface_finest_m(surface) < 1);
        double low_m = 0;
        double high_m = 0;
        sp_surface_height_range(surface, &low_m, &high_m);
        assert_true(low_m > -body.radius_m);
        assert_ok(sp_surface_sample(surface, SP_REGION_MAX_LEVEL, directions, 32, truth));
        for (size_t k = 0; k < 32; k++) {
            assert_true(truth[k].height_m >= low_m && truth[k].height_m <= high_m);
            assert_true(slope_of(surface, directions[k], &truth[k]) >= 0);
            assert_true(truth[k].temperature_k > 0);
            assert_true(truth[k].moisture >= 0 && truth[k].moisture <= 1);
        }
    }
}

RUN_TESTS(cmocka_unit_test(each_level_omits_no_more_than_it_says_and_not_far_less),
          cmocka_unit_test(interpolation_stays_within_its_bound),
          cmocka_unit_test(rounding_leaves_under_a_millimetre_of_grain_on_most_ground),
          cmocka_unit_test(any_facts_give_sound_ground_with_detail_under_a_metre))
