// What imports do to the bodies of one star, over many seeds.
#include "system/bodies.h"

#include "seedpath/catalog_import.h"

enum { SEEDS = 60, ORDINALS = 35, PLACES = 8 }; // A planet's place, and those of seven moons.

static sp_catalog_row star_row(double magnitude, double color_index) {
    sp_catalog_row row;
    sp_catalog_row_clear(&row, sizeof row);
    row.star_names = "HIP 1";
    row.ra_deg = 10;
    row.dec_deg = 20;
    row.distance_pc = 10;
    row.magnitude = magnitude;
    row.color_index = color_index;
    return row;
}

static sp_catalog_row planet_row(const char *name, double au, double eccentricity) {
    sp_catalog_row row = star_row(NAN, NAN);
    row.kind = SP_ROW_PLANET;
    row.body_names = name;
    row.archive = "the archive";
    row.measured.semi_major_axis_m = au * AU_M;
    row.measured.eccentricity = eccentricity;
    row.measured.period_s = sqrt(au * au * au) * 365.25 * 86400;
    return row;
}

// Each catalog is the one before with a row more.
typedef struct history {
    size_t count;
    sp_catalog *catalogs[8];
} history;

static void import(history *past, sp_catalog_row row) {
    const sp_catalog_import_options options = {.rows = &row, .row_count = 1};
    const sp_catalog *base = past->count > 0 ? past->catalogs[past->count - 1] : sp_catalog_none();
    assert_ok(sp_catalog_import(base, &options, &past->catalogs[past->count++], NULL));
}

static void forget(history *past) {
    while (past->count > 0) {
        sp_catalog_destroy(past->catalogs[--past->count]);
    }
}

typedef struct outcome {
    sp_status status;
    sp_body body;
    sp_tombstone tombstone;
} outcome;

typedef struct snapshot {
    outcome at[ORDINALS][PLACES];
} snapshot;

static snapshot before;
static snapshot after;

static void take_snapshot(const sp_catalog *catalog, int seed, snapshot *taken) {
    char text[16];
    snprintf(text, sizeof text, "%d", seed);
    sp_universe *universe = universe_of(text, catalog);
    sp_address address = address_of("g:milky-way/s:HIP1/b:0");
    memset(taken, 0, sizeof *taken);
    for (int k = 0; k < ORDINALS * PLACES; k++) {
        outcome *here = &taken->at[k / PLACES][k % PLACES];
        address.body[0] = (uint16_t)(k / PLACES);
        address.body[1] = (uint16_t)(k % PLACES - 1);
        address.body_depth = k % PLACES == 0 ? 1 : 2;
        here->status = sp_body_at(universe, &address, &here->body, NULL);
        assert_int_equal(sp_tombstone_at(universe, &address, &here->tombstone, NULL),
                         here->status == SP_TOMBSTONE ? SP_OK : SP_ABSENT);
    }
    sp_universe_destroy(universe);
}

static void assert_unchanged(const outcome *was, const outcome *is) {
    assert_int_equal(is->status, was->status);
    assert_true(was->status != SP_OK ||
                sp_digest_equal(content_of(&is->body), content_of(&was->body)));
    assert_string_equal(is->body.name, was->body.name);
    assert_int_equal(is->tombstone.reason, was->tombstone.reason);
    assert_string_equal(is->tombstone.superseded_by, was->tombstone.superseded_by);
}

static void assert_retired(const outcome *was, const outcome *is, sp_retirement reason,
                           const char *by) {
    assert_int_equal(is->status, was->status == SP_OK ? SP_TOMBSTONE : SP_ABSENT);
    if (was->status == SP_OK) {
        assert_string_equal(is->tombstone.name, was->body.name);
        assert_true(sp_seed_equal(is->tombstone.seed, was->body.seed));
        assert_int_equal(is->tombstone.reason, reason);
        assert_string_equal(is->tombstone.superseded_by, by);
    }
}

TEST(adding_a_planet_retires_those_in_its_way_and_moves_no_sibling) {
    history past = {0};
    import(&past, star_row(4.83, 0.65));
    import(&past,
           planet_row("HIP 1 b", 2, 0.6));       // From 0.8 to 3.2 AU, which covers 2/1.5 to 2*1.5.
    import(&past, planet_row("HIP 1 c", 12, 0)); // A circle, which retires from 8 to 18 AU.
    size_t retired[2] = {0};
    for (int seed = 0; seed < SEEDS; seed++) {
        take_snapshot(past.catalogs[0], seed, &before);
        take_snapshot(past.catalogs[2], seed, &after);
        for (int k = 0; k < 32; k++) {
            const sp_body *body = &before.at[k][0].body;
            const double au = body->semi_major_axis_au;
            const double e = body->orbit.eccentricity;
            const bool planet = body->kind <= SP_BODY_ICE_GIANT;
            const bool crossed = planet && au * (1 + e) > 0.8 && au * (1 - e) < 3.2;
            const bool near = planet && au > 8 && au < 18;
            retired[near] += crossed || near;
            for (int place = 0; place < PLACES; place++) {
                if (crossed || near) {
                    assert_retired(&before.at[k][place], &after.at[k][place], SP_RETIRED_SUPERSEDED,
                                   near ? "g:milky-way/s:HIP1/b:33" : "g:milky-way/s:HIP1/b:32");
                } else {
                    assert_unchanged(&before.at[k][place], &after.at[k][place]);
                }
            }
            if (near) {
                assert_contains(after.at[k][0].tombstone.why, "HIP 1 c");
            }
        }
        assert_int_equal(before.at[32][0].status, SP_ABSENT);
        assert_string_equal(after.at[32][0].body.name, "HIP 1 b");
    }
    assert_true(retired[0] > SEEDS / 2 && retired[1] > SEEDS / 4);
    forget(&past);
}

TEST(a_better_measured_star_keeps_all_its_bodies) {
    history past = {0};
    import(&past, star_row(4.83, 0.65));
    import(&past, planet_row("HIP 1 b", 2, 0.1));
    import(&past, star_row(3.5, 0.4));
    sp_universe *old = universe_of("0", past.catalogs[1]);
    sp_universe *new = universe_of("0", past.catalogs[2]);
    assert_true(system_of(new, "HIP1").absolute_magnitude <
                system_of(old, "HIP1").absolute_magnitude - 1);
    for (int seed = 0; seed < SEEDS / 4; seed++) {
        take_snapshot(past.catalogs[1], seed, &before);
        take_snapshot(past.catalogs[2], seed, &after);
        for (int k = 0; k < ORDINALS * PLACES; k++) {
            assert_unchanged(&before.at[k / PLACES][k % PLACES], &after.at[k / PLACES][k % PLACES]);
        }
    }
    sp_universe_destroy(old);
    sp_universe_destroy(new);
    forget(&past);
}

TEST(imports_keep_every_tombstone_and_change_no_projected_body) {
    history past = {0};
    import(&past, star_row(4.83, 0.65));
    import(&past, planet_row("HIP 1 b", 1, 0));
    sp_catalog_row row = planet_row("HIP 1 b", 1.02, 0.3);
    row.measured.mass_kg = 6e24; // From a giant by guess to a rock by measure.
    import(&past, row);
    row.measured.eccentricity = 0.97; // Across many planets,
    import(&past, row);
    row.measured.eccentricity = 0; // and then clear of them again.
    import(&past, row);
    row.retraction = "the archive has retracted it";
    import(&past, row);
    import(&past, planet_row("HIP 1 b", 1, 0));
    size_t kept = 0;
    for (int seed = 0; seed < SEEDS / 3; seed++) {
        take_snapshot(past.catalogs[0], seed, &after);
        for (size_t step = 1; step < past.count; step++) {
            before = after;
            take_snapshot(past.catalogs[step], seed, &after);
            for (int k = 0; k < ORDINALS * PLACES; k++) {
                const outcome *was = &before.at[k / PLACES][k % PLACES];
                const outcome *is = &after.at[k / PLACES][k % PLACES];
                const bool projected =
                    is->status == SP_OK && is->body.origin == SP_ORIGIN_PROJECTED;
                kept += projected;
                if (was->status == SP_TOMBSTONE || projected) {
                    assert_unchanged(was, is);
                } else if (was->status == SP_OK) {
                    assert_string_equal(is->status == SP_OK ? is->body.name : is->tombstone.name,
                                        was->body.name);
                }
            }
        }
        assert_int_equal(after.at[32][0].tombstone.reason, SP_RETIRED_RETRACTED);
        assert_contains(after.at[32][0].tombstone.why, "the archive");
    }
    assert_true(kept > SEEDS);
    forget(&past);
}

typedef struct roll_call {
    const sp_universe *universe;
    double last_m;
    size_t tombstones;
} roll_call;

static bool check_in_turn(void *user, const sp_address *address) {
    roll_call *roll = user;
    sp_body body = {0};
    const sp_status status = sp_body_at(roll->universe, address, &body, NULL);
    if (status == SP_TOMBSTONE) {
        roll->tombstones++;
        assert_int_equal(sp_body_children(roll->universe, address, check_in_turn, roll, NULL),
                         SP_TOMBSTONE);
    } else {
        assert_ok(status);
        assert_int_equal(roll->tombstones, 0);
        assert_true(body.orbit.semi_major_axis_m > roll->last_m);
        roll->last_m = body.orbit.semi_major_axis_m;
    }
    return true;
}

TEST(children_list_the_tombstones_last) {
    history past = {0};
    import(&past, star_row(4.83, 0.65));
    import(&past, planet_row("HIP 1 b", 5, 0.95));
    sp_universe *universe = universe_of("children", past.catalogs[1]);
    const sp_address star = address_of("g:milky-way/s:HIP1");
    roll_call roll = {universe, 0, 0};
    assert_ok(sp_body_children(universe, &star, check_in_turn, &roll, NULL));
    assert_true(roll.tombstones > 0 && roll.last_m >= 5 * AU_M);
    sp_universe_destroy(universe);
    forget(&past);
}

RUN_TESTS(cmocka_unit_test(adding_a_planet_retires_those_in_its_way_and_moves_no_sibling),
          cmocka_unit_test(a_better_measured_star_keeps_all_its_bodies),
          cmocka_unit_test(imports_keep_every_tombstone_and_change_no_projected_body),
          cmocka_unit_test(children_list_the_tombstones_last))
