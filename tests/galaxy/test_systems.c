// Ids, and the stars that they name.
#include "seedpath/maths.h"
#include "seedpath/stream.h"
#include "stars.h"

static const sp_vec3 sun = {SUN_X_LY, 0, 0};

static sp_system system_named(const sp_universe *universe, const char *text) {
    const sp_address address = address_of(text);
    sp_system system = {0};
    assert_ok(sp_system_at(universe, &address, &system, NULL));
    return system;
}

static void assert_absent(const sp_universe *universe, const sp_address *address,
                          const char *reason) {
    sp_system system = {.mass_sun = -1};
    sp_error error;
    assert_int_equal(sp_system_at(universe, address, &system, &error), SP_ABSENT);
    assert_contains(error.message, reason);
    assert_true(system.mass_sun == -1);
}

TEST(a_system_carries_the_seed_of_its_written_labels) {
    static const char *const labels[] = {"s:SOL", "s:HIP71683", "s:P2s_1e_3_7", "s:Q3_a_0_1_8"};
    sp_universe *universe = universe_with(NULL, NULL);
    const sp_seed galaxy_seed = sp_seed_derive(sp_seed_root("stars"), "g:milky-way");
    for (size_t i = 0; i < COUNT(labels); i++) {
        char text[SP_ADDRESS_TEXT_SIZE];
        snprintf(text, sizeof text, "g:milky-way/%s/b:2", labels[i]);
        const sp_system system = system_named(universe, text);
        assert_int_equal(system.address.kind, SP_KIND_SYSTEM);
        assert_true(sp_seed_equal(system.seed, sp_seed_derive(galaxy_seed, labels[i])));
        sp_galaxy galaxy = {0};
        assert_ok(sp_galaxy_at(universe, &system.address, &galaxy, NULL));
        assert_true(sp_seed_equal(galaxy.seed, galaxy_seed));
        assert_string_equal(galaxy.name, "Milky Way");
    }
    sp_universe_destroy(universe);
}

static void assert_direction(sp_vec3 v, double longitude_deg, double latitude_deg) {
    assert_near(fmod(atan2(-v.z, v.x) * 180 / SP_PI + 360, 360), longitude_deg, 0.01);
    assert_near(atan2(v.y, hypot(v.x, v.z)) * 180 / SP_PI, latitude_deg, 0.01);
}

TEST(catalog_stars_are_where_and_what_they_were_measured_to_be) {
    sp_universe *universe = universe_with(NULL, NULL);
    const sp_system sol = system_named(universe, "g:milky-way/s:SOL");
    assert_near(distance_between(sol.position_ly, sun), 0, 1e-9);
    assert_near(sol.radius_sun, 1, 0.002);
    assert_near(sol.temperature_k, 5772, 1);
    // Its +Z is the north pole of the ecliptic, and its +X the equinox.
    const sp_quat q = sol.axes;
    assert_direction((sp_vec3){2 * (q.x * q.z + q.w * q.y), 2 * (q.y * q.z - q.w * q.x),
                               1 - 2 * (q.x * q.x + q.y * q.y)},
                     96.384, 29.811);
    assert_direction((sp_vec3){1 - 2 * (q.y * q.y + q.z * q.z), 2 * (q.x * q.y + q.w * q.z),
                               2 * (q.x * q.z - q.w * q.y)},
                     96.337, -60.189);

    const sp_system sirius = system_named(universe, "g:milky-way/s:HIP32349");
    assert_int_equal(sirius.origin, SP_ORIGIN_OBSERVED);
    assert_near(distance_between(sirius.position_ly, sun), 8.6, 0.05);
    assert_direction(
        (sp_vec3){sirius.position_ly.x - sun.x, sirius.position_ly.y, sirius.position_ly.z}, 227.23,
        -8.89);
    sp_universe_destroy(universe);
}

TEST(estimates_come_near_what_is_known_of_famous_stars) {
    static const struct {
        const char *address;
        sp_star_kind kind;
        double mass_sun, radius_sun, temperature_k;
    } known[] = {{"g:milky-way/s:HIP32349", SP_STAR_MAIN_SEQUENCE, 2.06, 1.71, 9900},  // Sirius
                 {"g:milky-way/s:HIP8102", SP_STAR_MAIN_SEQUENCE, 0.78, 0.79, 5340},   // Tau Ceti
                 {"g:milky-way/s:HIP70890", SP_STAR_MAIN_SEQUENCE, 0.12, 0.154, 3000}, // Proxima
                 {"g:milky-way/s:HIP37826", SP_STAR_GIANT, 1.9, 9.1, 4700},            // Pollux
                 {"g:milky-way/s:HIP24436", SP_STAR_SUPERGIANT, 21, 75, 12100},        // Rigel
                 {"g:milky-way/s:HIP3829", SP_STAR_WHITE_DWARF, 0.68, 0.011, 6100}}; // van Maanen's
    sp_universe *universe = universe_with(NULL, NULL);
    for (size_t i = 0; i < COUNT(known); i++) {
        const sp_system star = system_named(universe, known[i].address);
        assert_int_equal(star.star_kind, known[i].kind);
        assert_near(star.mass_sun / known[i].mass_sun, 1, 0.25);
        assert_near(star.radius_sun / known[i].radius_sun, 1, 0.25);
        assert_near(star.temperature_k / known[i].temperature_k, 1, 0.1);
    }
    sp_universe_destroy(universe);
}

TEST(a_star_lies_in_its_cell_and_shines_within_its_level) {
    sp_universe *universe = universe_with(NULL, sp_catalog_none());
    size_t seen[SP_POPULATION_COUNT] = {0};
    for (int level = 0; level <= 8; level++) {
        const cell in = cell_at(level, (sp_vec3){-12000, -1, -6000});
        for (unsigned population = 0; population < SP_POPULATION_COUNT; population++) {
            const bool super = population == SP_POPULATION_SUPERGIANTS;
            const double most = super ? 300000 : 0.04 * pow(4, level);
            const double least = super ? 0.04 * pow(4, 8) : level > 0 ? most / 4 : 0;
            sp_system star;
            for (unsigned long i = 0; i < 100 && star_at(universe, in, population, i, &star); i++) {
                const double luminosity = pow(10, 0.4 * (4.83 - star.absolute_magnitude));
                const cell found = cell_at(level, star.position_ly);
                assert_true(luminosity > least && luminosity <= most);
                assert_true(found.x == in.x && found.y == in.y && found.z == in.z);
                assert_int_equal(star.population, population);
                assert_true(!super || level == 8);
                seen[population]++;
            }
        }
    }
    for (size_t population = 0; population < SP_POPULATION_COUNT; population++) {
        assert_true(seen[population] >= 100);
    }
    sp_universe_destroy(universe);
}

static void assert_plausible(const sp_system *star) {
    const double heat = star->temperature_k / 5772;
    assert_near(star->radius_sun * star->radius_sun * pow(heat, 4) / star->luminosity_sun, 1, 1e-9);
    assert_true(star->age_gyr > 0 && star->age_gyr < 13.8);
    assert_true(star->mass_sun > 0.075 && star->mass_sun <= 80);
    assert_true(star->temperature_k < 7000 || star->color.blue > star->color.red);
    assert_true(star->temperature_k > 6000 || star->color.blue < star->color.red);
    assert_true(star->name[0] >= 'A' && star->name[0] <= 'Z');
    switch (star->star_kind) {
    case SP_STAR_WHITE_DWARF:
        assert_true(star->spectral_type[0] == 'D' && star->radius_sun < 0.03 &&
                    star->mass_sun < 1.4);
        break;
    case SP_STAR_MAIN_SEQUENCE: // It has not yet burnt a fifth of its hydrogen.
        assert_true(star->age_gyr * star->luminosity_sun / star->mass_sun < 45);
        assert_near(log10(star->radius_sun / pow(star->mass_sun, 0.75)), 0, 0.3);
        break;
    default:
        assert_true(star->radius_sun > 1.3 && star->radius_sun < 2500 && star->mass_sun > 0.85);
    }
}

TEST(projected_stars_are_plausible_and_come_in_the_real_proportions) {
    sp_universe *universe = universe_with(NULL, sp_catalog_none());
    const hits lists[] = {near_hits(universe, survey_at(sun.x, 0, 0), 100),
                          sky_hits(universe, survey_at(sun.x, 0, 0), 6)};
    double kinds[2][4] = {{0}};
    double letters[128] = {0};
    for (size_t list = 0; list < 2; list++) {
        for (size_t i = 0; i < lists[list].count; i++) {
            sp_system star = {0};
            assert_ok(sp_system_at(universe, &lists[list].items[i].address, &star, NULL));
            assert_plausible(&star);
            kinds[list][star.star_kind] += 1 / (double)lists[list].count;
            letters[(size_t)star.spectral_type[0]] +=
                list == 0 && star.star_kind == SP_STAR_MAIN_SEQUENCE;
        }
        free(lists[list].items);
    }
    const double dwarfs = kinds[0][SP_STAR_MAIN_SEQUENCE] * (double)lists[0].count;
    assert_near(letters['M'] / dwarfs, 0.76, 0.04);
    assert_near(letters['K'] / dwarfs, 0.12, 0.025);
    assert_near(letters['G'] / dwarfs, 0.076, 0.025);
    assert_near(letters['F'] / dwarfs, 0.03, 0.01);
    assert_near(letters['A'] / dwarfs, 0.006, 0.003);
    assert_near(kinds[0][SP_STAR_WHITE_DWARF], 0.05, 0.02);
    assert_near(kinds[1][SP_STAR_GIANT], 0.5, 0.15); // The eye's stars are half giants.
    assert_near(kinds[1][SP_STAR_SUPERGIANT], 0.05, 0.03);
    sp_universe_destroy(universe);
}

TEST(an_ordinal_past_the_plan_is_absent_and_says_how_many_there_are) {
    sp_universe *universe = universe_with(NULL, NULL);
    const cell in = cell_at(0, (sp_vec3){-20000, 30, 900});
    unsigned long count = 0;
    sp_system star;
    while (star_at(universe, in, SP_POPULATION_THIN_DISK, count, &star)) {
        count++;
    }
    assert_true(count > 1);
    char reason[64];
    snprintf(reason, sizeof reason, "that cell has %lu thin-disk stars", count);
    for (unsigned long index = count; index < count + 3; index++) {
        const sp_address address = star_address(in, SP_POPULATION_THIN_DISK, index);
        assert_absent(universe, &address, reason);
    }
    sp_universe_destroy(universe);
}

// 3w5e11264sgsg is 2^64 and 1z141z4 is 2^32: cut short, each would name a star that exists.
TEST(no_other_spelling_names_a_star) {
    static const char *const cases[][2] = {
        {"Q0_00_0_0_0", "leading zeros"},
        {"Q00_0_0_0_0", "leading zeros"},
        {"Q0_0_0_0_08", "leading zeros"},
        {"Q0_A_0_0_0", "lower-case"},
        {"Q0_-1_0_0_0", "is Q<level>_<x>"},
        {"Q0__0_0_0", "is Q<level>_<x>"},
        {"Q0_0_0_0", "is Q<level>_<x>"},
        {"Q0_0_0_0_", "is Q<level>_<x>"},
        {"Q0_0_0_0_0_0", "is Q<level>_<x>"},
        {"P0_0_0_0_0", "is P<x>"},
        {"q0_0_0_0_0", "neither in the catalog"},
        {"Q9_0_0_0_0", "levels run from 0 to 8"},
        {"Q1z141z4_0_0_0_0", "levels run"},
        {"Q0_0_0_0_6", "no population 6"},
        {"Q0_0_0_0_5", "0 supergiant stars"},
        {"Q0_cn3_0_0_0", "that cell has 0"},
        {"Q0_cn4_0_0_0", "outside the galaxy"},
        {"Q8_0_1s_0_0", "outside the galaxy"},
        {"Q0_0_0_1z141z4_0", "outside the galaxy"},
        {"P3w5e11264sgsg_0_0_0", "outside the galaxy"},
        {"Q0_zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz_0_0_0", "outside the galaxy"},
        {"P0_0_0_1z141z4", "that many"},
        {"Q0_0_0_0_3w5e11264sgsg", "that many"},
        {"HIP032349", "HIP"},
        {"Sirius", "whose id is HIP32349"}};
    sp_universe *universe = universe_with(NULL, NULL);
    system_named(universe, "g:milky-way/s:Q0_0_0_0_0");
    system_named(universe, "g:milky-way/s:P0_0_0_0");
    for (size_t i = 0; i < COUNT(cases); i++) {
        sp_address address = address_of("g:milky-way/s:x");
        snprintf(address.system, sizeof address.system, "%s", cases[i][0]);
        assert_absent(universe, &address, cases[i][1]);
    }
    const sp_address elsewhere = address_of("g:andromeda/s:SOL");
    assert_absent(universe, &elsewhere, "only milky-way has a catalog");
    sp_universe_destroy(universe);
}

TEST(p_ids_name_the_same_stars_under_both_versions_and_q_ids_need_the_second) {
    sp_universe *first = universe_with("galaxy@1", NULL);
    sp_universe *second = universe_with("galaxy@2", NULL);
    const hits found = near_hits(first, survey_at(-9000, 200, 50), 10);
    assert_true(found.count > 20);
    for (size_t i = 0; i < found.count; i++) {
        const sp_address *address = &found.items[i].address;
        assert_int_equal(address->system[0], 'P');
        assert_true(sp_digest_equal(digest_at(first, address), digest_at(second, address)));
    }
    const sp_system example = system_named(first, "g:milky-way/s:P2s_1e_3_7");
    const cell in = cell_at(P_LEVEL, example.position_ly);
    assert_true(in.x == 50 && in.y == 25 && in.z == -2);
    const sp_address newer = system_named(second, "g:milky-way/s:Q0_0_0_0_0").address;
    assert_absent(first, &newer, "Q ids come with galaxy@2");
    free(found.items);
    sp_universe_destroy(first);
    sp_universe_destroy(second);
}

static void assert_all_kept(const sp_universe *before, const sp_universe *after, hits found) {
    assert_true(found.count > 10);
    for (size_t i = 0; i < found.count; i++) {
        const sp_hit *hit = &found.items[i];
        sp_system star = {0};
        assert_ok(sp_system_at(after, &hit->address, &star, NULL));
        assert_memory_equal(&star.position_ly, &hit->position_ly, sizeof star.position_ly);
        assert_true(
            sp_digest_equal(digest_at(before, &hit->address), digest_at(after, &hit->address)));
    }
    free(found.items);
}

TEST(raising_the_density_keeps_every_id_position_and_digest) {
    static const char *const steps[][2] = {
        {"galaxy.density=0.1", "galaxy.density=1"},
        {"galaxy.density=1", "galaxy.density=1.0000001"},
        {"galaxy.density=1.5", "galaxy.density=4"},
        {"galaxy@1,galaxy.density=0.7", "galaxy@1,galaxy.density=1.1"}};
    for (size_t i = 0; i < COUNT(steps); i++) {
        sp_universe *before = universe_with(steps[i][0], NULL);
        sp_universe *after = universe_with(steps[i][1], NULL);
        const sp_survey survey = survey_at(sun.x + 900, -40, 333);
        assert_all_kept(before, after, near_hits(before, survey, 35));
        assert_all_kept(before, after, sky_hits(before, survey, 4));
        sp_universe_destroy(before);
        sp_universe_destroy(after);
    }
}

TEST(a_catalog_masks_its_envelope_and_renames_nothing) {
    sp_universe *bare = universe_with(NULL, sp_catalog_none());
    sp_universe *real = universe_with(NULL, NULL);
    const hits lists[] = {near_hits(bare, survey_at(sun.x, 0, 0), 30),
                          sky_hits(bare, survey_at(sun.x, 0, 0), 6.7)};
    for (size_t list = 0; list < 2; list++) {
        size_t masked = 0;
        for (size_t i = 0; i < lists[list].count; i++) {
            const sp_hit *hit = &lists[list].items[i];
            if (hit->distance_ly <= 16 || hit->apparent_magnitude <= 6.5) {
                assert_absent(real, &hit->address, "masked");
                masked++;
            } else {
                assert_true(sp_digest_equal(digest_at(bare, &hit->address),
                                            digest_at(real, &hit->address)));
            }
        }
        assert_in_range(masked, 20, lists[list].count - 20);
        free(lists[list].items);
    }
    sp_universe_destroy(bare);
    sp_universe_destroy(real);
}

typedef struct digest_run {
    const sp_universe *universe;
    const sp_hit *items;
    const size_t *order;
    sp_digest *digests;
} digest_run;

static void digest_one(void *data, size_t turn) {
    const digest_run *run = data;
    const size_t i = run->order[turn];
    sp_universe_digest(run->universe, &run->items[i].address, &run->digests[i], NULL);
}

TEST(digests_do_not_depend_on_order_or_threads) {
    sp_universe *universe = universe_with(NULL, NULL);
    hits found = near_hits(universe, survey_at(-24000, 0, 0), 90);
    assert_true(found.count >= 10000);
    keep_catalog(universe, &found);
    size_t *order = calloc(found.count + 1, sizeof *order);
    sp_digest *digests = calloc(found.count + 1, sizeof *digests);
    assert_true(order && digests);
    for (size_t i = 0; i < found.count; i++) {
        order[i] = i;
    }
    sp_stream stream = sp_stream_from(sp_seed_root("shuffle"));
    sp_draw_shuffle(&stream, order, found.count, sizeof *order);
    digest_run run = {universe, found.items, order, digests};
    run_on_threads(4, found.count, digest_one, &run);
    for (size_t i = 0; i < found.count; i++) {
        assert_true(sp_digest_equal(digests[i], digest_at(universe, &found.items[i].address)));
    }
    free(order);
    free(digests);
    free(found.items);
    sp_universe_destroy(universe);
}

RUN_TESTS(cmocka_unit_test(a_system_carries_the_seed_of_its_written_labels),
          cmocka_unit_test(catalog_stars_are_where_and_what_they_were_measured_to_be),
          cmocka_unit_test(estimates_come_near_what_is_known_of_famous_stars),
          cmocka_unit_test(a_star_lies_in_its_cell_and_shines_within_its_level),
          cmocka_unit_test(projected_stars_are_plausible_and_come_in_the_real_proportions),
          cmocka_unit_test(an_ordinal_past_the_plan_is_absent_and_says_how_many_there_are),
          cmocka_unit_test(no_other_spelling_names_a_star),
          cmocka_unit_test(p_ids_name_the_same_stars_under_both_versions_and_q_ids_need_the_second),
          cmocka_unit_test(raising_the_density_keeps_every_id_position_and_digest),
          cmocka_unit_test(a_catalog_masks_its_envelope_and_renames_nothing),
          cmocka_unit_test(digests_do_not_depend_on_order_or_threads))
