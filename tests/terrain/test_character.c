// A body's ground and clouds follow from its facts.
#include "terrain/worlds.h"

#define POINTS 3000

static sp_body_dir directions[POINTS];
static sp_ground ground[POINTS];

typedef struct census {
    double share[SP_MATERIAL_TAIGA + 1];
    double flooded, mean_k, mean_m, deviation_m;
    double color[3];
} census;

static census census_of(const sp_body *body) {
    scatter_directions("census", directions, POINTS);
    assert_ok(sp_surface_sample(surface_of(body), 8, directions, POINTS, ground));
    census found = {0};
    for (size_t k = 0; k < POINTS; k++) {
        found.share[ground[k].material] += 1.0 / POINTS;
        found.flooded += ground[k].height_m < 0 ? 1.0 / POINTS : 0;
        found.mean_k += (double)ground[k].temperature_k / POINTS;
        found.mean_m += ground[k].height_m / POINTS;
        found.deviation_m += ground[k].height_m * ground[k].height_m / POINTS;
        for (int channel = 0; channel < 3; channel++) {
            found.color[channel] += (double)ground[k].color[channel] / POINTS;
        }
    }
    found.deviation_m = sqrt(found.deviation_m - found.mean_m * found.mean_m);
    return found;
}

static census census_of_world(world_kind kind) {
    const sp_body body = world_body(kind, 0);
    return census_of(&body);
}

TEST(the_sea_covers_about_its_fraction) {
    const world_kind kinds[] = {WORLD_LIVING, WORLD_SMOGGY, WORLD_MOLTEN};
    const double fractions[] = {0.02, 0.3, 0.71, 0.95};
    for (size_t k = 0; k < COUNT(fractions); k++) {
        double mean = 0;
        for (int variant = 0; variant < 12; variant++) {
            sp_body body = world_body(kinds[variant % 3], variant);
            body.sea_fraction = fractions[k];
            const double flooded = census_of(&body).flooded;
            assert_near(flooded, fractions[k], 0.09);
            mean += flooded / 12;
        }
        assert_near(mean, fractions[k], 0.025);
    }
}

TEST(plants_grow_only_under_oxygen_and_above_the_sea) {
    sp_body body = world_body(WORLD_LIVING, 0);
    const census living = census_of(&body);
    for (int material = SP_MATERIAL_TUNDRA; material <= SP_MATERIAL_TAIGA; material++) {
        assert_true(living.share[material] > 0.002);
    }
    for (size_t k = 0; k < POINTS; k++) {
        assert_int_equal(ground[k].material == SP_MATERIAL_SEABED, ground[k].height_m < 0);
    }
    body.atmosphere = SP_ATMOSPHERE_NITROGEN;
    const census lifeless = census_of(&body);
    for (int material = SP_MATERIAL_TUNDRA; material <= SP_MATERIAL_TAIGA; material++) {
        assert_near(lifeless.share[material], 0, 0);
    }
}

TEST(the_climate_averages_to_the_bodys_temperature_and_cold_brings_snow) {
    sp_body body = world_body(WORLD_LIVING, 0);
    const census mild = census_of(&body);
    assert_near(mild.mean_k, 288, 4);
    body.temperature_k = 270;
    assert_true(census_of(&body).share[SP_MATERIAL_SNOW] > 2 * mild.share[SP_MATERIAL_SNOW]);
}

TEST(poles_are_cold_unless_the_body_lies_on_its_side) {
    sp_body body = world_body(WORLD_RUSTY, 0);
    const sp_body_dir places[] = {{0, 1, 0}, {1, 0, 0}};
    assert_ok(sp_surface_sample(surface_of(&body), 4, places, 2, ground));
    assert_true(ground[0].temperature_k < ground[1].temperature_k - 30);
    assert_int_equal(ground[0].material, SP_MATERIAL_SNOW);
    body.tilt_deg = 90;
    assert_ok(sp_surface_sample(surface_of(&body), 4, places, 2, ground));
    assert_true(ground[0].temperature_k > ground[1].temperature_k);
}

TEST(gravity_limits_relief) {
    sp_body body = world_body(WORLD_BAKED, 0);
    const double light_m = census_of(&body).deviation_m;
    body.gravity_m_s2 *= 4;
    assert_true(census_of(&body).deviation_m < 0.6 * light_m);
}

TEST(small_bodies_are_lumpy_and_large_ones_round) {
    const census lumpy = census_of_world(WORLD_LUMPY);
    assert_true(lumpy.deviation_m > 0.05 * 8400);
    assert_near(lumpy.mean_m, 0, 0.08 * 8400);
    assert_true(census_of_world(WORLD_CRATERED).deviation_m < 0.003 * 1737e3);
}

TEST(each_kind_of_world_has_its_own_ground) {
    const census moon = census_of_world(WORLD_CRATERED);
    assert_true(moon.share[SP_MATERIAL_BASALT] > 0.05 && moon.share[SP_MATERIAL_REGOLITH] > 0.4);
    const census mars = census_of_world(WORLD_RUSTY);
    assert_true(mars.color[0] > 1.4 * mars.color[2]);
    assert_true(census_of_world(WORLD_CRACKED).share[SP_MATERIAL_ICE] > 0.9);
    assert_true(census_of_world(WORLD_SMOGGY).share[SP_MATERIAL_SAND] > 0.05);
    const census molten = census_of_world(WORLD_MOLTEN);
    assert_near(molten.share[SP_MATERIAL_LAVA], molten.flooded, 0.03);
}

TEST(the_sea_hides_its_bed_and_freezes) {
    const sp_surface *surface = world_surface(WORLD_LIVING);
    sp_ground point = {.height_m = 5, .temperature_k = 290, .color = {200, 150, 100}};
    sp_color top = sp_surface_top_color(surface, &point);
    assert_true(top.red == 200 && top.blue == 100 && top.alpha == 0);
    point.height_m = -3000;
    top = sp_surface_top_color(surface, &point);
    assert_true(top.blue > 2 * top.red && top.alpha == 255);
    point.temperature_k = 240;
    top = sp_surface_top_color(surface, &point);
    assert_true(top.red > 200 && top.alpha == 0);
}

// The mean difference in blue between points and others 12 degrees north or east of them.
static double cloud_contrast(const sp_body *body, double north_deg, double east_deg) {
    double sum = 0;
    for (int k = 0; k < 200; k++) {
        const double latitude = k * 0.4 - 45;
        const sp_body_dir pair[] = {sp_body_dir_at(latitude, k * 47.0),
                                    sp_body_dir_at(latitude + north_deg, k * 47.0 + east_deg)};
        sp_color colors[2];
        assert_ok(sp_cloud_colors(shared_universe(), body, pair, 2, colors));
        assert_int_equal(colors[0].alpha, 255);
        sum += abs(colors[0].blue - colors[1].blue);
    }
    return sum / 200;
}

TEST(a_giants_clouds_are_opaque_bands) {
    sp_body body = world_body(WORLD_CRATERED, 0);
    body.kind = SP_BODY_GAS_GIANT;
    body.temperature_k = 165;
    body.gravity_m_s2 = 25;
    assert_true(cloud_contrast(&body, 12, 0) > 1.5 * cloud_contrast(&body, 0, 12));
}

TEST(only_water_makes_weather_and_it_is_the_same_in_any_batch) {
    static sp_color colors[POINTS];
    scatter_directions("weather", directions, POINTS);
    for (world_kind kind = WORLD_LIVING; kind <= WORLD_CRATERED; kind++) {
        const sp_body body = world_body(kind, 0);
        assert_ok(sp_cloud_colors(shared_universe(), &body, directions, POINTS, colors));
        double cover = 0;
        for (size_t k = 0; k < POINTS; k++) {
            sp_color alone;
            assert_ok(sp_cloud_colors(shared_universe(), &body, &directions[k], 1, &alone));
            assert_memory_equal(&alone, &colors[k], sizeof alone);
            cover += alone.alpha / 255.0 / POINTS;
        }
        assert_true(kind == WORLD_LIVING ? cover > 0.04 && cover < 0.6 : cover == 0);
        assert_int_equal(sp_air_color(&body).alpha > 0, kind != WORLD_CRATERED);
    }
}

RUN_TESTS(cmocka_unit_test(the_sea_covers_about_its_fraction),
          cmocka_unit_test(plants_grow_only_under_oxygen_and_above_the_sea),
          cmocka_unit_test(the_climate_averages_to_the_bodys_temperature_and_cold_brings_snow),
          cmocka_unit_test(poles_are_cold_unless_the_body_lies_on_its_side),
          cmocka_unit_test(gravity_limits_relief),
          cmocka_unit_test(small_bodies_are_lumpy_and_large_ones_round),
          cmocka_unit_test(each_kind_of_world_has_its_own_ground),
          cmocka_unit_test(the_sea_hides_its_bed_and_freezes),
          cmocka_unit_test(a_giants_clouds_are_opaque_bands),
          cmocka_unit_test(only_water_makes_weather_and_it_is_the_same_in_any_batch))
