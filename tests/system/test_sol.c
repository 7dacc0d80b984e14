#include "system/bodies.h"

#include "seedpath/catalog.h"
#include "seedpath/decimal.h"

static sp_body named(const sp_universe *universe, const char *name) {
    sp_address address;
    assert_ok(sp_catalog_find(sp_universe_catalog(universe), name, &address, NULL));
    sp_body body = {0};
    assert_ok(sp_body_at(universe, &address, &body, NULL));
    return body;
}

static sp_time date(const char *text) {
    sp_time time = 0;
    assert_ok(sp_time_parse(text, &time, NULL));
    return time;
}

// Where on a body its parent stands overhead.
static void point_under_parent(const sp_body *body, sp_time time, double *latitude_deg,
                               double *longitude_deg) {
    const sp_body_state now = sp_body_state_at(body, time);
    const sp_inertial_dir parent = {-now.position_m.x, -now.position_m.y, -now.position_m.z};
    sp_body_dir_angles(sp_to_body_fixed(now.orientation, parent), latitude_deg, longitude_deg);
}

TEST(measured_bodies_keep_their_measured_values) {
    sp_universe *universe = universe_of("any", NULL);
    const sp_body earth = body_of(universe, "s:SOL/b:2");
    assert_string_equal(earth.name, "Earth");
    assert_int_equal(earth.origin, SP_ORIGIN_OBSERVED);
    assert_int_equal(earth.body_class, SP_CLASS_LIVING);
    assert_near(earth.radius_m, 6371000, 0);
    assert_near(earth.mass_kg, 5.9722e24, 1e20);
    assert_near(earth.orbit.semi_major_axis_m, 149598261000, 0);
    assert_near(earth.gravity_m_s2, 9.82, 0.01);
    assert_near(earth.tilt_deg, 23.44, 0.01);
    assert_near(earth.insolation_earth, 1, 0.001);
    assert_int_equal(earth.moons, 1);

    const sp_body ceres = body_of(universe, "s:SOL/b:8");
    assert_string_equal(ceres.name, "Ceres");
    assert_int_equal(ceres.kind, SP_BODY_DWARF);
    assert_near(ceres.radius_m, 469700, 1e-6);
    assert_near(named(universe, "Venus").tilt_deg, 177.4, 0.1);
    assert_near(named(universe, "Uranus").tilt_deg, 97.8, 0.1);
    assert_near(named(universe, "Saturn").ring_outer_m, 1.37e8, 1e6);
    assert_near(named(universe, "51 Peg b").period_days, 4.23, 0.01);
    sp_universe_destroy(universe);
}

TEST(well_known_worlds_have_the_class_that_people_expect) {
    static const struct {
        const char *name;
        sp_body_class wanted;
    } worlds[] = {{"Mercury", SP_CLASS_BARREN},    {"Venus", SP_CLASS_GREENHOUSE},
                  {"Moon", SP_CLASS_BARREN},       {"Mars", SP_CLASS_DESERT},
                  {"Jupiter", SP_CLASS_GAS_GIANT}, {"Io", SP_CLASS_VOLCANIC},
                  {"Europa", SP_CLASS_ICE},        {"Titan", SP_CLASS_METHANE},
                  {"Neptune", SP_CLASS_ICE_GIANT}, {"Pluto", SP_CLASS_ICE},
                  {"Vesta", SP_CLASS_BARREN},      {"51 Peg b", SP_CLASS_HOT_JUPITER}};
    sp_universe *universe = universe_of("another", NULL);
    for (size_t k = 0; k < COUNT(worlds); k++) {
        assert_int_equal(named(universe, worlds[k].name).body_class, worlds[k].wanted);
    }
    sp_universe_destroy(universe);
}

TEST(planets_are_where_an_ephemeris_puts_them) {
    // The errors of the fixed ellipses that data/builtin/README.md states, in degrees.
    static const double stated[8][3] = {
        {0.001, 0.014, 0.021}, {0.004, 0.003, 0.005}, {0.003, 0.005, 0.006}, {0.001, 0.020, 0.026},
        {0.085, 0.028, 0.006}, {0.144, 0.058, 0.093}, {0.016, 0.005, 0.012}, {0.015, 0.012, 0.014}};
    sp_universe *universe = universe_of("any", NULL);
    FILE *file = fopen(SOURCE_DIR "/data/builtin/planet-positions.csv", "r");
    assert_non_null(file);
    char line[128];
    assert_non_null(fgets(line, sizeof line, file));
    for (size_t row = 0; row < 24; row++) {
        assert_non_null(fgets(line, sizeof line, file));
        char *next = strchr(line, ',');
        *next = '\0';
        double numbers[4];
        for (size_t k = 0; k < 4; k++) {
            numbers[k] = strtod(next + 1, &next);
        }
        const sp_body planet = named(universe, line);
        const sp_vec3 wanted_km = {numbers[1], numbers[2], numbers[3]};
        const sp_vec3 got_m =
            sp_body_state_at(&planet, SECONDS((numbers[0] - 2451545) * 86400)).position_m;
        assert_near(degrees_between(got_m, wanted_km), 0, stated[row / 3][row % 3] + 0.0005);
        assert_near(length_of(got_m) / length_of(wanted_km), 1000, 2);
    }
    fclose(file);
    sp_universe_destroy(universe);
}

TEST(a_comet_is_at_perihelion_on_the_day_that_it_was_seen_there) {
    sp_universe *universe = universe_of("any", NULL);
    const sp_body halley = body_of(universe, "s:SOL/b:26");
    assert_near(length_of(sp_body_state_at(&halley, date("1986-02-06")).position_m) / AU_M, 0.586,
                0.001);
    const sp_body neowise = body_of(universe, "s:SOL/b:66");
    const sp_body_state passing = sp_body_state_at(&neowise, date("2020-07-03T16:00:00"));
    assert_near(length_of(passing.position_m) / AU_M, 0.295, 0.001);
    assert_near(length_of(passing.velocity_m_s), 77600, 200);
    sp_universe_destroy(universe);
}

TEST(the_earth_has_its_seasons_and_its_noon) {
    sp_universe *universe = universe_of("any", NULL);
    const sp_body earth = named(universe, "Earth");
    double latitude = 0;
    double longitude = 0;
    point_under_parent(&earth, date("2026-06-21T12:00:00"), &latitude, &longitude);
    assert_near(latitude, 23.44, 0.05);
    assert_near(longitude, 0, 1.5);
    point_under_parent(&earth, date("2026-12-21T06:00:00"), &latitude, &longitude);
    assert_near(latitude, -23.44, 0.05);
    assert_near(longitude, 90, 1.5);
    sp_universe_destroy(universe);
}

TEST(synchronous_bodies_face_their_parent_for_ever) {
    static const char *const ids[] = {"SOL", "HIP70890", "HIP71683", "HIP43587", "HIP16537"};
    static const sp_time times[] = {0, SECONDS(123456), -SECONDS(9e8), INT64_MAX};
    static body_list list;
    sp_universe *universe = universe_of("any", NULL);
    size_t locked[2] = {0};
    for (size_t s = 0; s < COUNT(ids); s++) {
        const sp_system system = system_of(universe, ids[s]);
        list_bodies(universe, &system, &list);
        for (const sp_body *body = list.bodies; body < list.bodies + list.count; body++) {
            locked[s == 0] += body->synchronous;
            for (size_t t = 0; body->synchronous && t < COUNT(times); t++) {
                double latitude = 0;
                double longitude = 0;
                point_under_parent(body, times[t], &latitude, &longitude);
                // It rocks by twice its eccentricity, in radians, and nods by its tilt.
                assert_near(longitude, 0, 125 * body->orbit.eccentricity + 0.3);
                assert_near(latitude, 0, body->tilt_deg + 1e-6);
            }
        }
    }
    assert_int_equal(locked[1], 22); // The rows of sol.csv whose day is their month.
    assert_true(locked[0] > 10);
    sp_universe_destroy(universe);
}

static bool spell_ordinal(void *user, const sp_address *address) {
    char *text = user;
    snprintf(text + strlen(text), 8, "%u ", address->body[address->body_depth - 1]);
    return true;
}

TEST(children_come_in_orbital_order_and_not_by_ordinal) {
    sp_universe *universe = universe_of("any", NULL);
    char order[512] = " ";
    sp_address parent = address_of("g:milky-way/s:SOL");
    assert_ok(sp_body_children(universe, &parent, spell_ordinal, order, NULL));
    assert_true(strstr(order, " 3 ") < strstr(order, " 8 "));
    assert_true(strstr(order, " 8 ") < strstr(order, " 4 "));
    assert_int_equal(strlen(order), 1 + 10 * 2 + 57 * 3);

    order[0] = '\0';
    parent = address_of("g:milky-way/s:SOL/b:9");
    assert_ok(sp_body_children(universe, &parent, spell_ordinal, order, NULL));
    assert_string_equal(order, "0 4 1 3 2 "); // Charon, Styx, Nix, Kerberos, Hydra.
    sp_universe_destroy(universe);
}

TEST(a_body_that_is_not_there_says_why) {
    static const char *const cases[][2] = {
        {"g:milky-way/s:SOL/b:67", "last ordinal for it is 66"},
        {"g:milky-way/s:SOL/b:1.0", "Venus has no moons"},
        {"g:milky-way/s:SOL/b:3.2", "Mars has no moon 2"},
        {"g:milky-way/s:SOL/b:2.0.0.4095", "Moon has no moons"},
        {"g:milky-way/s:HIP32349/b:4095", "observed planets"},
    };
    sp_universe *universe = universe_of("any", NULL);
    for (size_t k = 0; k < COUNT(cases); k++) {
        const sp_address address = address_of(cases[k][0]);
        sp_body body = {0};
        sp_error error;
        assert_int_equal(sp_body_at(universe, &address, &body, &error), SP_ABSENT);
        assert_contains(error.message, cases[k][1]);
        assert_string_equal(body.name, "");
    }
    sp_universe_destroy(universe);
}

RUN_TESTS(cmocka_unit_test(measured_bodies_keep_their_measured_values),
          cmocka_unit_test(well_known_worlds_have_the_class_that_people_expect),
          cmocka_unit_test(planets_are_where_an_ephemeris_puts_them),
          cmocka_unit_test(a_comet_is_at_perihelion_on_the_day_that_it_was_seen_there),
          cmocka_unit_test(the_earth_has_its_seasons_and_its_noon),
          cmocka_unit_test(synchronous_bodies_face_their_parent_for_ever),
          cmocka_unit_test(children_come_in_orbital_order_and_not_by_ordinal),
          cmocka_unit_test(a_body_that_is_not_there_says_why))
