// What an import may and may not do to the ids and ordinals that were issued before it.
#include "catalogs.h"

#include "seedpath/stream.h"

static sp_universe *universe_of(const sp_catalog *catalog) {
    const sp_universe_options options = {.seed = "ledger", .catalog = catalog};
    sp_universe *universe = NULL;
    assert_ok(sp_universe_create(&options, &universe, NULL));
    return universe;
}

// Every body of a system is what it was or a tombstone. Returns how many projected ones retired.
static size_t assert_nothing_moved(const sp_catalog *before, const sp_catalog *after,
                                   const char *system) {
    sp_universe *old_world = universe_of(before);
    sp_universe *new_world = universe_of(after);
    size_t retired = 0;
    for (unsigned ordinal = 0; ordinal < 40; ordinal++) {
        char text[SP_ADDRESS_TEXT_SIZE];
        snprintf(text, sizeof text, "g:milky-way/s:%s/b:%u", system, ordinal);
        const sp_address address = address_of(text);
        sp_body was = {0};
        sp_body is = {0};
        const sp_status old_status = sp_body_at(old_world, &address, &was, NULL);
        const sp_status new_status = sp_body_at(new_world, &address, &is, NULL);
        if (old_status == SP_OK && new_status == SP_OK) {
            assert_string_equal(is.name, was.name);
            assert_true(ordinal >= 32 ||
                        (is.mass_kg == was.mass_kg &&
                         is.orbit.semi_major_axis_m == was.orbit.semi_major_axis_m));
        } else if (old_status != SP_ABSENT) {
            assert_int_equal(new_status, SP_TOMBSTONE);
            retired += old_status == SP_OK && ordinal < 32;
        } else {
            assert_true(new_status == SP_ABSENT || ordinal >= 32);
        }
    }
    sp_universe_destroy(old_world);
    sp_universe_destroy(new_world);
    return retired;
}

TEST(a_later_export_appends_and_retires_and_moves_nothing) {
    sp_catalog *stars = import_fixture(sp_catalog_builtin(1), "hyg.csv", false);
    sp_catalog *first = import_fixture(stars, "nasa-first.csv", false);
    sp_catalog *second = import_fixture(first, "nasa-second.csv", true);
    sp_catalog *again = import_fixture(second, "nasa-first.csv", false);
    assert_contains(skipped_reasons, "it was retired for good");
    assert_string_equal(found(first, "Test-1 c"), "s:Test-1/b:32");
    assert_string_equal(found(first, "Test-1 b"), "s:Test-1/b:33");
    assert_string_equal(found(first, "Test-1 d"), "s:Test-1/b:34");
    // The earliest discovery and the innermost orbit, but issued last.
    assert_string_equal(found(second, "Test-1 e"), "s:Test-1/b:35");
    // Matched with Barnard's Star by its place alone, 166" from the catalog's.
    assert_string_equal(found(second, "Runaway b"), "s:HIP87937/b:32");
    assert_string_equal(star_of(second, "HIP87937").name, "Barnard's Star");
    assert_false(body_of(first, "HIP900001", 32).retracted);
    assert_contains(body_of(again, "HIP900001", 32).retraction, "no longer lists it");
    assert_false(body_of(second, "HIP113357", 32).retracted);
    assert_near(star_of(second, "Test-1").issued_mass_sun, 0.8, 1e-7);
    assert_near(spi_catalog_envelope(again).radius_ly, 16, 0);

    const sp_catalog *const chain[] = {stars, first, second, again};
    const char *const systems[] = {"HIP900001", "HIP87937", "Test-1", "HIP113357", "SOL"};
    for (size_t step = 1; step < COUNT(chain); step++) {
        for (size_t i = 0; i < COUNT(systems); i++) {
            if (step > 1 || strcmp(systems[i], "Test-1") != 0) {
                assert_nothing_moved(chain[step - 1], chain[step], systems[i]);
            }
        }
    }
    sp_catalog_destroy(stars);
    sp_catalog_destroy(first);
    sp_catalog_destroy(second);
    sp_catalog_destroy(again);
}

TEST(projected_planets_stay_retired_when_what_superseded_them_moves_or_goes) {
    size_t superseded = 0;
    for (int attempt = 0; attempt < 8; attempt++) {
        char host[16];
        snprintf(host, sizeof host, "Host-%d", attempt);
        sp_catalog_row rows[] = {star_row(host, 100), planet_row(host, "Host b", 100, 2000)};
        sp_catalog *chain[4] = {import_rows(sp_catalog_none(), rows, 1, false)};
        chain[1] = import_rows(chain[0], rows + 1, 1, false);
        rows[0].magnitude = 5;
        rows[1].measured.period_s *= 20;
        chain[2] = import_rows(chain[1], rows, 2, false);
        rows[1].retraction = "it was a flare";
        chain[3] = import_rows(chain[2], rows + 1, 1, false);
        assert_string_equal(body_of(chain[3], host, 32).retraction, "it was a flare");
        const spi_catalog_range orbits = spi_catalog_orbits(chain[3], 0);
        assert_int_equal(orbits.end - orbits.first, 2);
        for (size_t step = 1; step < COUNT(chain); step++) {
            superseded += assert_nothing_moved(chain[step - 1], chain[step], host);
            sp_catalog_destroy(chain[step - 1]);
        }
        sp_catalog_destroy(chain[3]);
    }
    assert_true(superseded > 0);
}

// Few names, places and periods, so that rows collide in every way.
static sp_catalog_row random_row(sp_stream *stream) {
    static const char *const hosts[] = {"HIP 1", "HIP 2|GJ 7 A", "GJ 7 B",
                                        "GJ 7",  "One",          "HD 3|One"};
    static const char *const planets[] = {"One b", "One c", "Two b", "Two d"};
    const char *host = hosts[sp_draw_u32(stream) % COUNT(hosts)];
    const char *planet = planets[sp_draw_u32(stream) % COUNT(planets)];
    sp_catalog_row row = planet_row(host, planet, 10 + 0.3 * (sp_draw_u32(stream) % 6), 2000);
    row.kind = sp_draw_u32(stream) % 4 == 0 ? SP_ROW_STAR : SP_ROW_PLANET;
    row.ra_deg += 0.004 * (sp_draw_u32(stream) % 8);
    row.discovery_year += sp_draw_u32(stream) % 3;
    row.archive = sp_draw_u32(stream) % 2 == 0 ? "first" : "second";
    const char *const retractions[16] = {"it was a flare", ""};
    row.retraction = retractions[sp_draw_u32(stream) % COUNT(retractions)];
    row.objection = sp_draw_u32(stream) % 8 == 0 ? "it is doubtful" : NULL;
    return row;
}

static bool only_appends(void *user, const sp_catalog_change *change) {
    (void)user;
    assert_int_not_equal(change->kind, SP_CHANGE_REMOVED);
    if (change->kind == SP_CHANGE_UPDATED) {
        assert_null(strstr(change->detail, "name"));
        assert_null(strstr(change->detail, "issued"));
        assert_null(strstr(change->detail, "retraction"));
    }
    return true;
}

TEST(random_imports_only_append_and_ignore_the_order_of_rows) {
    sp_stream stream = sp_stream_from(sp_seed_root("random imports"));
    for (int history = 0; history < 60; history++) {
        sp_catalog *base = import_rows(sp_catalog_none(), NULL, 0, false);
        for (int step = 0; step < 4; step++) {
            sp_catalog_row rows[14];
            for (size_t i = 0; i < COUNT(rows); i++) {
                rows[i] = random_row(&stream);
            }
            sp_catalog *next = import_rows(base, rows, COUNT(rows), step % 2 == 1);
            sp_draw_shuffle(&stream, rows, COUNT(rows), sizeof *rows);
            sp_catalog *shuffled = import_rows(base, rows, COUNT(rows), step % 2 == 1);
            assert_string_equal(sp_catalog_name(shuffled), sp_catalog_name(next));
            assert_ok(sp_catalog_diff(base, next, only_appends, NULL, NULL));
            sp_catalog_destroy(shuffled);
            sp_catalog_destroy(base);
            base = next;
        }
        sp_catalog_destroy(base);
    }
}

TEST(the_period_decides_before_the_letter) {
    const sp_catalog_row ours[] = {planet_row("Host", "Host b", 10, 2001),
                                   planet_row("Host", "Host c", 300, 2002),
                                   planet_row("Host", "Host d", 4000, 2003)};
    const sp_catalog_row theirs[] = {planet_row("Host", "Alias c", 10.4, 2001),
                                     planet_row("Host", "Alias b", 290, 2002),
                                     planet_row("Host", "Alias d", 7000, 2003)};
    sp_catalog *first = import_rows(sp_catalog_none(), ours, COUNT(ours), false);
    sp_catalog *second = import_rows(first, theirs, COUNT(theirs), true);
    assert_string_equal(found(second, "Alias c"), "s:Host/b:32");
    assert_string_equal(found(second, "Alias b"), "s:Host/b:33");
    assert_string_equal(found(second, "Alias d"), "s:Host/b:34");
    assert_string_equal(body_of(second, "Host", 32).name, "Host b");
    assert_near(body_of(second, "Host", 34).measured.period_s, 7000 * DAY_S, 0);
    sp_catalog_destroy(first);
    sp_catalog_destroy(second);
}

TEST(a_letter_alone_does_not_move_a_planet_to_a_very_different_orbit) {
    sp_catalog_row row = planet_row("Host", "Host b", 86, 2018);
    sp_catalog *base = import_rows(sp_catalog_none(), &row, 1, false);
    row.archive = "second";
    row.measured.period_s = 12 * DAY_S;
    sp_catalog *doubted = import_rows(base, &row, 1, true);
    assert_contains(skipped_reasons, "a very different orbit");
    assert_string_equal(sp_catalog_name(doubted), sp_catalog_name(base));

    row.retraction = "it was a flare";
    row.measured.period_s = NAN;
    row.measured.semi_major_axis_m = 30 * AU_M;
    sp_catalog *spared = import_rows(base, &row, 1, false);
    assert_false(body_of(spared, "Host", 32).retracted);

    row = planet_row("Host", "Host b", 12, 2018);
    sp_catalog *revised = import_rows(base, &row, 1, true);
    assert_false(body_of(revised, "Host", 32).retracted);
    assert_near(body_of(revised, "Host", 32).measured.period_s, 12 * DAY_S, 0);
    sp_catalog_destroy(base);
    sp_catalog_destroy(doubted);
    sp_catalog_destroy(spared);
    sp_catalog_destroy(revised);
}

TEST(a_repeated_row_or_a_capital_letter_takes_no_other_planet) {
    sp_catalog_row rows[] = {planet_row("Host", "Host b", 100, 2001),
                             planet_row("Host", "Host c", 103, 2002),
                             planet_row("Host", "Host D", 9000, 2003)};
    sp_catalog *base = import_rows(sp_catalog_none(), rows, COUNT(rows), false);
    rows[1] = rows[0];
    rows[2] = planet_row("Host", "Host d", 5, 2020);
    sp_catalog *next = import_rows(base, rows, COUNT(rows), false);
    assert_string_equal(skipped_reasons, "it is listed twice\n");
    assert_near(body_of(next, "Host", 33).measured.period_s, 103 * DAY_S, 0);
    assert_string_equal(found(next, "Host D"), "s:Host/b:34");
    assert_string_equal(found(next, "Host d"), "s:Host/b:35");
    sp_catalog_destroy(base);
    sp_catalog_destroy(next);
}

TEST(a_name_without_a_letter_is_matched_by_its_axis) {
    sp_catalog_row row = planet_row("Host", "Host b", 1.05, 2022);
    row.measured.semi_major_axis_m = 0.036 * AU_M;
    sp_catalog *base = import_rows(sp_catalog_none(), &row, 1, false);
    row.body_names = "Host.01";
    row.measured.period_s = 3.05 * DAY_S;
    sp_catalog *next = import_rows(base, &row, 1, false);
    assert_string_equal(found(next, "Host.01"), "s:Host/b:32");
    sp_catalog_destroy(base);
    sp_catalog_destroy(next);
}

TEST(a_tombstone_does_not_take_the_row_of_the_planet_beside_it) {
    sp_catalog_row row = planet_row("Host", "Host b", 100, 2000);
    sp_catalog *chain[4] = {import_rows(sp_catalog_none(), &row, 1, false)};
    row.measured.period_s = 106 * DAY_S;
    sp_catalog_row pair[] = {row, planet_row("Host", "Host b", 100, 2000)};
    pair[1].retraction = "it was a flare";
    chain[1] = import_rows(chain[0], pair + 1, 1, false);
    chain[2] = import_rows(chain[1], pair, 1, false);
    row.measured.period_s = 102 * DAY_S;
    chain[3] = import_rows(chain[2], &row, 1, true);
    assert_true(body_of(chain[3], "Host", 32).retracted);
    assert_false(body_of(chain[3], "Host", 33).retracted);
    assert_near(body_of(chain[3], "Host", 33).measured.period_s, 102 * DAY_S, 0);
    for (size_t i = 0; i < COUNT(chain); i++) {
        sp_catalog_destroy(chain[i]);
    }
}

TEST(only_its_own_archive_retires_a_planet_and_only_when_asked) {
    sp_catalog_row rows[] = {planet_row("Host", "Host b", 10, 2001),
                             planet_row("Host", "Host c", 300, 2002)};
    sp_catalog *base = import_rows(sp_catalog_none(), rows, 2, false);
    rows[1].objection = "its mass cannot be read";
    sp_catalog *kept[3] = {import_rows(base, rows, 1, false), import_rows(base, rows, 2, true)};
    sp_catalog *retired = import_rows(base, rows, 1, true);
    rows[0].archive = "second";
    kept[2] = import_rows(base, rows, 1, true);
    for (size_t i = 0; i < COUNT(kept); i++) {
        assert_false(body_of(kept[i], "Host", 33).retracted);
        sp_catalog_destroy(kept[i]);
    }
    assert_string_equal(body_of(retired, "Host", 33).retraction, "first no longer lists it");

    const sp_catalog_row namesake = planet_row("Host", "Host c", 3, 2024);
    sp_catalog *later = import_rows(retired, &namesake, 1, false);
    assert_true(body_of(later, "Host", 33).retracted);
    assert_string_equal(found(later, "Host c"), "s:Host/b:34");
    sp_catalog_destroy(base);
    sp_catalog_destroy(retired);
    sp_catalog_destroy(later);
}

TEST(a_star_gets_one_id_that_no_procedural_star_can_have) {
    static const char *const cases[][2] = {{"Named|HD 5|Gl 6|hip 7", "HIP7"},
                                           {"HD 15|Gliese 27.1 A", "GJ27dot1A"},
                                           {"Other|HD 25 A", "HD25"},
                                           {"HD 35 B", "HD35B"},
                                           {"BD+14 4559", "BDplus14_4559"},
                                           {"Tupper's St\303\244r", "Tuppers_Stxc3xa4r"},
                                           {"P2s_1e_3_7", "N-P2s_1e_3_7"},
                                           {"Q0 0 0 0 0", "N-Q0_0_0_0_0"},
                                           {"-1", "N--1"},
                                           {"BDplus14 4559", "BDplus14_4559-2"}};
    sp_catalog_row rows[COUNT(cases)];
    for (size_t i = 0; i < COUNT(cases); i++) {
        rows[i] = star_row(cases[i][0], 10 * (double)i);
    }
    sp_catalog *first = import_rows(sp_catalog_none(), rows, COUNT(rows), false);
    rows[2].star_names = "HIP 99|HD 25";
    sp_catalog *second = import_rows(first, rows, COUNT(rows), false);
    assert_int_equal(spi_catalog_star_count(second), COUNT(cases));
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_string_equal(star_of(second, cases[i][1]).name, star_of(first, cases[i][1]).name);
    }
    assert_string_equal(found(second, "HIP 99"), "s:HD25");
    sp_catalog_destroy(first);
    sp_catalog_destroy(second);
}

TEST(neighbours_and_companions_are_not_taken_for_a_known_star) {
    static const struct {
        const char *names;
        double arcseconds, distance_pc, magnitude;
        bool same;
    } cases[] = {{"Unheard", 60, 21, 9.2, true},  {"Unheard", 250, 20, 9, false},
                 {"Unheard", 60, 40, 9, false},   {"Unheard", 60, 20, 12, false},
                 {"Survey-1 B", 1, 20, 9, false}, {"Survey-2", 60, 20, 9, false},
                 {"HIP 6", 1, 20, 9, false},      {"survey 1", 3000, 90, 7, true}};
    const sp_catalog_row known = star_row("Survey-1 A|HIP 5", 100);
    sp_catalog *base = import_rows(sp_catalog_none(), &known, 1, false);
    for (size_t i = 0; i < COUNT(cases); i++) {
        sp_catalog_row row = planet_row(cases[i].names, "Planet b", 10, 2000);
        row.ra_deg += cases[i].arcseconds / 3600;
        row.distance_pc = cases[i].distance_pc;
        row.magnitude = cases[i].magnitude;
        sp_catalog *catalog = import_rows(base, &row, 1, false);
        assert_int_equal(spi_catalog_star_count(catalog), cases[i].same ? 1 : 2);
        sp_catalog_destroy(catalog);
    }
    sp_catalog_destroy(base);
}

TEST(a_row_finds_the_host_that_another_row_of_the_import_adds) {
    sp_catalog_row rows[] = {planet_row("Host", "Host b", 10, 2001),
                             planet_row("Host", "Host c", 300, 2002)};
    rows[0].distance_pc = NAN;
    sp_catalog *catalog = import_rows(sp_catalog_none(), rows, COUNT(rows), false);
    assert_string_equal(skipped_reasons, "");
    assert_string_equal(found(catalog, "Host b"), "s:Host/b:32");
    sp_catalog_destroy(catalog);
}

TEST(a_woolley_number_does_not_make_a_second_star) {
    const sp_catalog_row rows[] = {star_row("Gl 83.1", 100),
                                   planet_row("GJ 9066", "GJ 9066 c", 700, 2020)};
    sp_catalog *base = import_rows(sp_catalog_none(), rows, 1, false);
    sp_catalog_row moved = rows[1];
    moved.ra_deg += 0.01;
    sp_catalog *catalog = import_rows(base, &moved, 1, false);
    assert_string_equal(found(catalog, "GJ 9066 c"), "s:GJ83dot1/b:32");
    sp_catalog_destroy(base);
    sp_catalog_destroy(catalog);
}

TEST(sol_takes_small_bodies_until_its_ordinals_run_out) {
    enum { ROOM = SP_BODY_MAX_INDEX + 1 - 67, ROWS = ROOM + 1 };
    static sp_catalog_row rows[ROWS];
    static char names[ROWS][16];
    const sp_catalog_measures ceres = body_of(sp_catalog_builtin(1), "SOL", 8).measured;
    for (size_t i = 0; i < ROWS; i++) {
        snprintf(names[i], sizeof names[i], "%zu Rock", ROWS - i);
        sp_catalog_row_clear(&rows[i], sizeof rows[i]);
        rows[i].kind = SP_ROW_SOL_BODY;
        rows[i].body_kind = SP_BODY_ASTEROID;
        rows[i].body_names = names[i];
        rows[i].measured = ceres;
    }
    sp_catalog *catalog = import_rows(sp_catalog_builtin(1), rows, ROWS, false);
    assert_string_equal(skipped_reasons, "its system has no ordinal left\n");
    assert_string_equal(body_of(catalog, "SOL", 67).name, "1 Rock");
    assert_string_equal(body_of(catalog, "SOL", 76).name, "10 Rock");
    assert_string_equal(body_of(catalog, "SOL", SP_BODY_MAX_INDEX).name, names[1]);
    sp_catalog_destroy(catalog);
}

RUN_TESTS(cmocka_unit_test(a_later_export_appends_and_retires_and_moves_nothing),
          cmocka_unit_test(projected_planets_stay_retired_when_what_superseded_them_moves_or_goes),
          cmocka_unit_test(random_imports_only_append_and_ignore_the_order_of_rows),
          cmocka_unit_test(the_period_decides_before_the_letter),
          cmocka_unit_test(a_letter_alone_does_not_move_a_planet_to_a_very_different_orbit),
          cmocka_unit_test(a_repeated_row_or_a_capital_letter_takes_no_other_planet),
          cmocka_unit_test(a_name_without_a_letter_is_matched_by_its_axis),
          cmocka_unit_test(a_tombstone_does_not_take_the_row_of_the_planet_beside_it),
          cmocka_unit_test(only_its_own_archive_retires_a_planet_and_only_when_asked),
          cmocka_unit_test(a_star_gets_one_id_that_no_procedural_star_can_have),
          cmocka_unit_test(neighbours_and_companions_are_not_taken_for_a_known_star),
          cmocka_unit_test(a_row_finds_the_host_that_another_row_of_the_import_adds),
          cmocka_unit_test(a_woolley_number_does_not_make_a_second_star),
          cmocka_unit_test(sol_takes_small_bodies_until_its_ordinals_run_out))
