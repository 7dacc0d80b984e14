// The density field against the real Milky Way, and the stars against the field.
#include "seedpath/maths.h"
#include "stars.h"

static sp_density density_at(const sp_universe *universe, sp_vec3 position_ly) {
    const sp_address galaxy = address_of("g:milky-way");
    sp_density density;
    assert_ok(sp_galaxy_density(universe, &galaxy, &position_ly, 1, &density, NULL));
    return density;
}

static sp_vec3 in_plane(double radius_pc, double azimuth_deg) {
    const double azimuth = azimuth_deg * SP_PI / 180;
    return (sp_vec3){-radius_pc * PARSEC_LY * cos(azimuth), 0,
                     -radius_pc * PARSEC_LY * sin(azimuth)};
}

TEST(the_suns_place_has_a_star_in_ten_cubic_parsecs) {
    sp_universe *universe = universe_with(NULL, sp_catalog_none());
    const hits found = near_hits(universe, survey_at(SUN_X_LY, 0, 0), 150);
    assert_near((double)found.count / (4 * SP_PI / 3 * pow(150 / PARSEC_LY, 3)), 0.1, 0.015);
    free(found.items);
    sp_universe_destroy(universe);
}

TEST(a_projected_sky_has_as_many_stars_as_the_real_one) {
    static const double real[] = {1627, 5044, 15544, 41411}; // data/builtin/README.md, V 5 to 8
    sp_universe *universe = universe_with(NULL, sp_catalog_none());
    const hits found = sky_hits(universe, survey_at(SUN_X_LY, 0, 0), 8);
    size_t count = 0;
    for (size_t i = 0; i < COUNT(real); i++) {
        while (count < found.count && found.items[count].apparent_magnitude <= 5.0 + (double)i) {
            count++;
        }
        assert_near((double)count / real[i], 1, 0.25);
    }
    free(found.items);
    sp_universe_destroy(universe);
}

static double stars_in(const sp_universe *universe, const char *galaxy) {
    const sp_address address = address_of(galaxy);
    double total = 0;
    // In rings that widen outward, as the field grows smoother.
    for (int ring = 0; ring < 150; ring++) {
        const double radius_pc = 30 * exp(0.05 * ring);
        for (int azimuth_deg = 0; azimuth_deg < 360; azimuth_deg += 5) {
            const sp_vec3 at = in_plane(radius_pc, azimuth_deg);
            sp_column column;
            assert_ok(sp_galaxy_columns(universe, &address, &at, 1, &column, NULL));
            for (size_t population = 0; population < SP_POPULATION_COUNT; population++) {
                total += column.stars_per_ly2[population] * pow(radius_pc * PARSEC_LY, 2) * 0.05 *
                         (5 * SP_PI / 180);
            }
        }
    }
    return total;
}

TEST(the_milky_way_totals_one_to_two_hundred_billion_stars) {
    sp_universe *universe = universe_with(NULL, NULL);
    assert_near(stars_in(universe, "g:milky-way"), 1.5e11, 0.5e11);
    sp_universe_destroy(universe);
}

TEST(any_other_id_is_a_galaxy_of_its_own_shape) {
    sp_universe *universe = universe_with(NULL, NULL);
    static const char *const ids[] = {"g:andromeda", "g:Milky-Way", "g:0", "g:m_33"};
    double last_radius_ly = 0;
    for (size_t i = 0; i < COUNT(ids); i++) {
        sp_survey survey = {.from = address_of(ids[i])};
        sp_galaxy galaxy = {0};
        assert_ok(sp_galaxy_at(universe, &survey.from, &galaxy, NULL));
        assert_true(galaxy.radius_ly != last_radius_ly && galaxy.radius_ly < SP_GALAXY_EXTENT_LY);
        last_radius_ly = galaxy.radius_ly;
        assert_near(log10(stars_in(universe, ids[i])), 11, 0.8);

        survey.at_ly.x = 3 * galaxy.scale_length_ly;
        const hits found = near_hits(universe, survey, 20);
        assert_in_range(found.count, 30, 500);
        assert_string_equal(found.items[0].address.galaxy, survey.from.galaxy);
        free(found.items);
    }
    sp_universe_destroy(universe);
}

TEST(a_column_is_the_density_summed_upward) {
    sp_universe *universe = universe_with("galaxy.density=2", NULL);
    const sp_address galaxy = address_of("g:milky-way");
    sp_vec3 at = in_plane(3500, 30);
    sp_column column;
    sp_density point;
    memset(&column, 0xFF, sizeof column);
    memset(&point, 0xFF, sizeof point);
    assert_ok(sp_galaxy_columns(universe, &galaxy, &at, 1, &column, NULL));
    assert_ok(sp_galaxy_density(universe, &galaxy, &at, 1, &point, NULL));
    for (size_t unused = SP_POPULATION_COUNT; unused < SP_POPULATION_SLOTS; unused++) {
        assert_true(point.stars_per_ly3[unused] == 0 && column.stars_per_ly2[unused] == 0);
        assert_true(column.height_ly[unused] > 0);
    }
    double sums[SP_POPULATION_COUNT] = {0};
    for (int step = 0; step < 10000; step++) {
        at.y = -10 * (step + 0.5);
        const sp_density density = density_at(universe, at);
        for (size_t population = 0; population < SP_POPULATION_COUNT; population++) {
            sums[population] += 20 * density.stars_per_ly3[population];
        }
    }
    for (size_t population = 0; population < SP_POPULATION_COUNT; population++) {
        assert_near(sums[population] / column.stars_per_ly2[population], 1, 0.01);
    }
    sp_universe_destroy(universe);
}

TEST(the_arms_and_the_bar_lie_where_they_were_measured) {
    // Reid et al. (2019): Scutum, Sagittarius, the Local arm, Perseus and the Outer arm.
    static const double kinks[][2] = {{4910, 23}, {6040, 24}, {8260, 9}, {8870, 40}, {12240, 18}};
    sp_universe *universe = universe_with(NULL, NULL);
    for (size_t i = 0; i < COUNT(kinks); i++) {
        const sp_density on = density_at(universe, in_plane(kinks[i][0], kinks[i][1]));
        const sp_density off = density_at(universe, in_plane(kinks[i][0] + 600, kinks[i][1]));
        assert_true(on.stars_per_ly3[SP_POPULATION_YOUNG_ARMS] >
                    2 * off.stars_per_ly3[SP_POPULATION_YOUNG_ARMS]);
    }
    int densest_deg = 0;
    double most = 0;
    for (int azimuth_deg = 0; azimuth_deg < 180; azimuth_deg++) {
        const sp_density density = density_at(universe, in_plane(2500, azimuth_deg));
        if (density.stars_per_ly3[SP_POPULATION_BULGE] > most) {
            most = density.stars_per_ly3[SP_POPULATION_BULGE];
            densest_deg = azimuth_deg;
        }
    }
    assert_int_equal(densest_deg, 27);
    sp_universe_destroy(universe);
}

// Five bins a side, so that none lines up with a cell's tiles.
enum { SIDE = 5, FINE = 4, BINS = SIDE * SIDE * SIDE, SAMPLE = 5000 };

// The part of a cell that is binned: all of it, but only so far from its floor.
typedef struct patch {
    cell in;
    unsigned population;
    double depth_ly;
} patch;

static sp_vec3 patch_corner(const patch *part) {
    const double width = cell_width_ly(part->in.level);
    const double low = (double)part->in.y * width;
    return (sp_vec3){(double)part->in.x * width, low < 0 ? low + width - part->depth_ly : low,
                     (double)part->in.z * width};
}

static void weigh_bins(const sp_universe *universe, const patch *part, double weights[BINS]) {
    const sp_vec3 corner = patch_corner(part);
    const double step = cell_width_ly(part->in.level) / (SIDE * FINE);
    for (int i = 0; i < SIDE * FINE; i++) {
        for (int j = 0; j < SIDE * FINE; j++) {
            for (int k = 0; k < SIDE * FINE; k++) {
                const sp_vec3 at = {corner.x + (i + 0.5) * step,
                                    corner.y + (j + 0.5) * part->depth_ly / (SIDE * FINE),
                                    corner.z + (k + 0.5) * step};
                weights[(i / FINE * SIDE + j / FINE) * SIDE + k / FINE] +=
                    density_at(universe, at).stars_per_ly3[part->population];
            }
        }
    }
}

static double count_bins(const sp_universe *universe, const patch *part, double counts[BINS]) {
    const sp_vec3 corner = patch_corner(part);
    const double width = cell_width_ly(part->in.level);
    double total = 0;
    sp_system star;
    for (unsigned long index = 0;
         index < SAMPLE && star_at(universe, part->in, part->population, index, &star); index++) {
        const int i = (int)floor((star.position_ly.x - corner.x) / width * SIDE);
        const int j = (int)floor((star.position_ly.y - corner.y) / part->depth_ly * SIDE);
        const int k = (int)floor((star.position_ly.z - corner.z) / width * SIDE);
        assert_true(i >= 0 && i < SIDE && k >= 0 && k < SIDE);
        if (j >= 0 && j < SIDE) {
            counts[(i * SIDE + j) * SIDE + k]++;
            total++;
        }
    }
    return total;
}

// Stars spread evenly through these cells would score in the thousands.
TEST(stars_follow_the_field_inside_a_cell) {
    static const patch parts[] = {{{8, -5, 0, 0}, SP_POPULATION_YOUNG_ARMS, 700},
                                  {{7, -7, -1, -3}, SP_POPULATION_THIN_DISK, 2560},
                                  {{8, -1, 0, -1}, SP_POPULATION_BULGE, 4000},
                                  {{7, 4, -1, 0}, SP_POPULATION_THICK_DISK, 2560},
                                  {{6, 1, 1, 0}, SP_POPULATION_HALO, 1280},
                                  {{5, -42, -1, 0}, SP_POPULATION_YOUNG_ARMS, 640}};
    sp_universe *universe = universe_with("galaxy.density=4", sp_catalog_none());
    for (size_t i = 0; i < COUNT(parts); i++) {
        double weights[BINS] = {0};
        double counts[BINS] = {0};
        weigh_bins(universe, &parts[i], weights);
        const double total = count_bins(universe, &parts[i], counts);
        assert_in_range((unsigned)total, 1500, SAMPLE);
        double all = 0;
        for (size_t bin = 0; bin < BINS; bin++) {
            all += weights[bin];
        }
        double chi_square = 0;
        for (size_t bin = 0; bin < BINS; bin++) {
            const double expected = total * weights[bin] / all;
            chi_square += pow(counts[bin] - expected, 2) / expected;
        }
        assert_near(chi_square, BINS - 1, 5 * sqrt(2 * BINS));
    }
    sp_universe_destroy(universe);
}

// All nine levels have a corner at this point, so a step at any level's walls would show here.
TEST(each_side_of_a_cell_wall_has_the_stars_that_the_field_says) {
    sp_universe *universe = universe_with(NULL, sp_catalog_none());
    const sp_vec3 corner = {-4 * 5120, 0, 5120};
    const hits found = near_hits(universe, survey_at(corner.x, corner.y, corner.z), 100);
    double octants[8] = {0};
    for (size_t i = 0; i < found.count; i++) {
        const sp_vec3 at = found.items[i].position_ly;
        octants[(at.x > corner.x) + 2 * (at.y > corner.y) + 4 * (at.z > corner.z)]++;
    }
    for (int octant = 0; octant < 8; octant++) {
        const double centroid = 100 * 3.0 / 8;
        const sp_density density =
            density_at(universe, (sp_vec3){corner.x + (octant & 1 ? centroid : -centroid), centroid,
                                           corner.z + (octant & 4 ? centroid : -centroid)});
        double expected = 0;
        for (size_t population = 0; population < SP_POPULATION_COUNT; population++) {
            expected += density.stars_per_ly3[population] * SP_PI / 6 * 1e6;
        }
        assert_near(octants[octant], expected, 3 * sqrt(expected));
    }
    free(found.items);
    sp_universe_destroy(universe);
}

TEST(the_field_is_empty_far_away_and_refuses_what_is_not_finite) {
    sp_universe *universe = universe_with(NULL, NULL);
    const sp_vec3 far[] = {{1e308, 0, -1e308}, {0, -1e308, 0}, {SP_GALAXY_EXTENT_LY, 0, 0}};
    for (size_t i = 0; i < COUNT(far); i++) {
        const sp_density density = density_at(universe, far[i]);
        for (size_t population = 0; population < SP_POPULATION_COUNT; population++) {
            assert_true(density.stars_per_ly3[population] == 0);
        }
    }
    const sp_address galaxy = address_of("g:milky-way");
    const sp_vec3 points[] = {{0, 0, 0}, {0, NAN, 0}};
    sp_density densities[2] = {{{-1}}};
    sp_error error;
    assert_int_equal(sp_galaxy_density(universe, &galaxy, points, 2, densities, &error),
                     SP_INVALID);
    assert_contains(error.message, "position 1");
    assert_true(densities[0].stars_per_ly3[0] == -1);
    assert_int_equal(sp_galaxy_columns(universe, &galaxy, points, 1, NULL, NULL), SP_INVALID);
    sp_universe_destroy(universe);
}

RUN_TESTS(cmocka_unit_test(the_suns_place_has_a_star_in_ten_cubic_parsecs),
          cmocka_unit_test(a_projected_sky_has_as_many_stars_as_the_real_one),
          cmocka_unit_test(the_milky_way_totals_one_to_two_hundred_billion_stars),
          cmocka_unit_test(any_other_id_is_a_galaxy_of_its_own_shape),
          cmocka_unit_test(a_column_is_the_density_summed_upward),
          cmocka_unit_test(the_arms_and_the_bar_lie_where_they_were_measured),
          cmocka_unit_test(stars_follow_the_field_inside_a_cell),
          cmocka_unit_test(each_side_of_a_cell_wall_has_the_stars_that_the_field_says),
          cmocka_unit_test(the_field_is_empty_far_away_and_refuses_what_is_not_finite))
