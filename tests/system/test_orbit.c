#include "system/bodies.h"

#include "seedpath/maths.h"
#include "seedpath/stream.h"

#define GM 3.986004e14

static sp_orbit any_orbit(sp_stream *draws, double eccentricity) {
    sp_orbit orbit = {.eccentricity = eccentricity};
    orbit.semi_major_axis_m = sp_draw_between(draws, 7e6, 4e8);
    orbit.inclination_deg = sp_draw_between(draws, 0, 180);
    orbit.node_deg = sp_draw_between(draws, 0, 360);
    orbit.periapsis_deg = sp_draw_between(draws, 0, 360);
    orbit.mean_anomaly_deg = sp_draw_between(draws, 0, 360);
    orbit.period_s = sp_orbit_period(orbit.semi_major_axis_m, GM);
    return orbit;
}

static sp_motion motion_at(const sp_orbit *orbit, sp_time time) {
    sp_motion motion;
    assert_ok(sp_orbit_motion(orbit, time, &motion));
    return motion;
}

static sp_vec3 along(sp_vec3 from, sp_vec3 step, double by) {
    return (sp_vec3){from.x + step.x * by, from.y + step.y * by, from.z + step.z * by};
}

static double gap(sp_vec3 a, sp_vec3 b) { return length_of(along(a, b, -1)); }

TEST(an_orbit_follows_newtons_law_of_gravity) {
    sp_stream draws = sp_stream_from(sp_seed_root("newton"));
    for (int trial = 0; trial < 8; trial++) {
        const sp_orbit orbit = any_orbit(&draws, 0.1 * trial);
        sp_motion stepped = motion_at(&orbit, 0);
        const double step_s = 0.7 * orbit.period_s / 40000;
        for (int step = 0; step < 40000; step++) {
            const sp_vec3 middle = along(stepped.position_m, stepped.velocity_m_s, step_s / 2);
            const double pull = -GM / pow(length_of(middle), 3);
            stepped.velocity_m_s = along(stepped.velocity_m_s, middle, pull * step_s);
            stepped.position_m = along(middle, stepped.velocity_m_s, step_s / 2);
        }
        const sp_motion solved = motion_at(&orbit, SECONDS(0.7 * orbit.period_s));
        assert_near(gap(solved.position_m, stepped.position_m) / orbit.semi_major_axis_m, 0, 1e-5);
        assert_near(gap(solved.velocity_m_s, stepped.velocity_m_s) / length_of(solved.velocity_m_s),
                    0, 1e-4);
    }
}

// Kepler's equation is easy forwards: from a place on the ellipse to its time.
TEST(the_narrowest_ellipses_are_solved_all_the_way_round) {
    static const double eccentricities[] = {0, 0.3, 0.81, 0.97, 0.9992, 0.999999};
    for (size_t k = 0; k < COUNT(eccentricities); k++) {
        const double e = eccentricities[k];
        for (int step = -400; step <= 400; step++) {
            const double anomaly = SP_PI * pow(step / 400.0, 3);
            const sp_orbit orbit = {.semi_major_axis_m = 1,
                                    .eccentricity = e,
                                    .mean_anomaly_deg = (anomaly - e * sin(anomaly)) * 180 / SP_PI,
                                    .period_s = 1};
            const sp_vec3 wanted = {cos(anomaly) - e, sqrt(1 - e * e) * sin(anomaly), 0};
            assert_near(gap(motion_at(&orbit, 0).position_m, wanted), 0, 1e-12);
        }
    }
}

TEST(motion_is_exact_at_the_ends_of_time) {
    const sp_orbit orbit = {7e6, 0.2, 30, 40, 50, 60, 5400};
    const sp_time period = SECONDS(5400);
    static const sp_time times[] = {INT64_MAX, INT64_MIN, INT64_MAX - 1, -1};
    for (size_t k = 0; k < COUNT(times); k++) {
        const sp_time same_phase = (times[k] % period + period) % period;
        assert_near(
            gap(motion_at(&orbit, times[k]).position_m, motion_at(&orbit, same_phase).position_m),
            0, 1e-6);
    }
}

TEST(an_orbit_through_a_motion_has_that_motion) {
    sp_stream draws = sp_stream_from(sp_seed_root("through"));
    for (int trial = 0; trial < 2000; trial++) {
        sp_orbit orbit = any_orbit(&draws, trial % 3 == 0 ? 0 : sp_draw_between(&draws, 0, 0.99));
        if (trial % 5 < 2) {
            orbit.inclination_deg = 180 * (trial % 5);
        }
        const sp_time time = sp_draw_int(&draws, -SECONDS(1e9), SECONDS(1e9));
        const sp_motion motion = motion_at(&orbit, time);
        sp_orbit found;
        assert_ok(sp_orbit_through(&motion, time, GM, &found, NULL));
        const sp_time later = time + SECONDS(0.4 * orbit.period_s);
        assert_near(gap(motion_at(&found, later).position_m, motion_at(&orbit, later).position_m),
                    0, 1e-8 * orbit.semi_major_axis_m);
    }
}

TEST(what_is_no_ellipse_is_refused) {
    sp_orbit orbit;
    sp_error error;
    const sp_motion escaping = {{7e6, 0, 0}, {0, 11000, 0}};
    assert_int_equal(sp_orbit_through(&escaping, 0, GM, &orbit, &error), SP_REFUSED);
    assert_contains(error.message, "escape");
    const sp_motion falling[] = {{{7e6, 0, 0}, {-100, 0, 0}}, {{0, 0, 0}, {0, 1, 0}}};
    for (size_t k = 0; k < COUNT(falling); k++) {
        assert_int_equal(sp_orbit_through(&falling[k], 0, GM, &orbit, &error), SP_REFUSED);
        assert_contains(error.message, "straight");
    }
    const sp_orbit bad[] = {{1, 1, 0, 0, 0, 0, 1},   {0, 0, 0, 0, 0, 0, 1},
                            {1, 0, 0, 0, 0, 0, 0},   {1, -0.1, 0, 0, 0, 0, 1},
                            {1, 0, NAN, 0, 0, 0, 1}, {1, 0, 0, 0, 0, INFINITY, 1}};
    for (size_t k = 0; k < COUNT(bad); k++) {
        sp_motion motion;
        assert_int_equal(sp_orbit_motion(&bad[k], 0, &motion), SP_INVALID);
    }
}

RUN_TESTS(cmocka_unit_test(an_orbit_follows_newtons_law_of_gravity),
          cmocka_unit_test(the_narrowest_ellipses_are_solved_all_the_way_round),
          cmocka_unit_test(motion_is_exact_at_the_ends_of_time),
          cmocka_unit_test(an_orbit_through_a_motion_has_that_motion),
          cmocka_unit_test(what_is_no_ellipse_is_refused))
