#include "ground/worlds.h"

#include "seedpath/ray.h"

static sp_vec3 point_on(sp_ray ray, double distance_m) {
    return spi_add(ray.origin_m, along(ray.direction, distance_m));
}

// Walks the ray in even steps, none of which may be in the ground.
static void check_clear(const sp_surface *surface, sp_ray ray, double distance_m) {
    enum { STEPS = 512 };
    sp_body_dir directions[STEPS];
    sp_ground ground[STEPS];
    for (int k = 0; k < STEPS; k++) {
        directions[k] = toward(point_on(ray, distance_m * k / STEPS));
    }
    assert_ok(sp_surface_sample(surface, SP_REGION_MAX_LEVEL, directions, STEPS, ground));
    for (int k = 0; k < STEPS; k++) {
        const double height_m =
            spi_length(point_on(ray, distance_m * k / STEPS)) - radius_of(surface);
        assert_true(height_m > ground[k].height_m - 0.01);
    }
}

TEST(a_ray_straight_down_measures_the_altitude) {
    sp_stream stream = stream_for("down");
    for (int k = 0; k < 48; k++) {
        const sp_surface *surface = surface_of((test_world)(k % WORLD_COUNT));
        const sp_body_dir up = any_direction(&stream);
        const double altitude_m = sp_draw_power_law(&stream, 0.01, 1e9, -1);
        const sp_ray ray = {
            point_above(surface, up, altitude_m), {-7 * up.x, -7 * up.y, -7 * up.z}, INFINITY};
        sp_ray_hit hit;
        assert_ok(sp_surface_cast(surface, ray, &hit));
        assert_near(hit.distance_m, altitude_m, GROUND_GRAIN_M);
        assert_near(hit.ground.height_m, spi_length(hit.position_m) - radius_of(surface),
                    GROUND_GRAIN_M);
    }
}

TEST(a_slanting_ray_stops_at_the_first_ground_it_meets) {
    sp_stream stream = stream_for("slant");
    int hits = 0;
    int misses = 0;
    for (int k = 0; k < 80; k++) {
        const sp_surface *surface = surface_of((test_world)(k % WORLD_COUNT));
        const sp_body_dir up = any_direction(&stream);
        const double altitude_m = sp_draw_power_law(&stream, 1, 3000, -1);
        const sp_vec3 level = spi_perpendicular(along(up, 1));
        const sp_ray ray = {
            point_above(surface, up, altitude_m),
            toward(spi_add(level, along(up, sp_draw_between(&stream, -0.15, 0.05)))),
            100 * altitude_m};
        sp_ray_hit hit = {ray.length_m};
        const sp_status status = sp_surface_cast(surface, ray, &hit);
        check_clear(surface, ray, hit.distance_m);
        if (status == SP_OK) {
            assert_true(hit.distance_m <= ray.length_m);
            assert_near(altitude_of(surface, point_on(ray, hit.distance_m)), 0, GROUND_GRAIN_M);
        }
        hits += status == SP_OK;
        misses += status == SP_ABSENT;
    }
    assert_true(hits > 10 && misses > 10 && hits + misses == 80);
}

TEST(a_ray_can_start_inside_fall_short_or_look_away) {
    const sp_surface *mars = surface_of(MARS);
    const sp_body_dir up = {0, 1, 0};
    const sp_body_dir down = {0, -1, 0};
    const sp_vec3 above = point_above(mars, up, 10);
    sp_ray_hit hit;
    assert_ok(sp_surface_cast(mars, (sp_ray){point_above(mars, up, -1), up, 100}, &hit));
    assert_true(hit.distance_m == 0);
    assert_ok(sp_surface_cast(mars, (sp_ray){{0, 0, 0}, up, 0}, &hit));
    assert_ok(sp_surface_cast(mars, (sp_ray){above, down, 10.01}, &hit));
    assert_int_equal(sp_surface_cast(mars, (sp_ray){above, down, 9.99}, &hit), SP_ABSENT);
    assert_int_equal(sp_surface_cast(mars, (sp_ray){above, down, 0}, &hit), SP_ABSENT);
    assert_int_equal(sp_surface_cast(mars, (sp_ray){above, up, INFINITY}, &hit), SP_ABSENT);
    assert_int_equal(sp_surface_cast(mars, (sp_ray){{1e300, 0, 0}, up, INFINITY}, &hit), SP_ABSENT);
    assert_int_equal(sp_surface_cast(mars, (sp_ray){above, {0, 0, 0}, 1}, &hit), SP_INVALID);
    assert_int_equal(sp_surface_cast(mars, (sp_ray){above, down, NAN}, &hit), SP_INVALID);
    assert_int_equal(sp_surface_cast(mars, (sp_ray){{NAN, 0, 0}, down, 1}, &hit), SP_INVALID);
}

RUN_TESTS(cmocka_unit_test(a_ray_straight_down_measures_the_altitude),
          cmocka_unit_test(a_slanting_ray_stops_at_the_first_ground_it_meets),
          cmocka_unit_test(a_ray_can_start_inside_fall_short_or_look_away))
