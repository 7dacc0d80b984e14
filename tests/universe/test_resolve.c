#include "support/testing.h"

#include "seedpath/seedpath.h"

static sp_universe *universe_with(sp_universe_options options) {
    sp_universe *universe = NULL;
    assert_ok(sp_universe_create(&options, &universe, NULL));
    return universe;
}

static sp_seed seed_by_labels(const char *text, const char *const *labels) {
    sp_seed seed = sp_seed_root(text);
    while (*labels) {
        seed = sp_seed_derive(seed, *labels++);
    }
    return seed;
}

static sp_status keep_seed(void *user, const char *name, const sp_value *value) {
    return name && strcmp(name, "seed") == 0 ? sp_seed_parse(value->as.text, user, NULL) : SP_OK;
}

TEST(each_thing_carries_the_seed_of_its_labels) {
    sp_universe *universe = universe_with((sp_universe_options){0});
    const sp_address address = address_of("g:milky-way/s:HIP71683/b:2/r:3.6.12.44/o:7");
    const sp_address moon_address = address_of("g:milky-way/s:HIP71683/b:2.0");
    sp_address region_address = address;
    region_address.kind = SP_KIND_REGION;
    sp_galaxy galaxy = {0};
    sp_system system = {0};
    sp_body body = {0};
    sp_body moon = {0};
    sp_object object = {0};
    sp_seed region = {{0}};
    assert_ok(sp_galaxy_at(universe, &address, &galaxy, NULL));
    assert_ok(sp_system_at(universe, &address, &system, NULL));
    assert_ok(sp_body_at(universe, &address, &body, NULL));
    assert_ok(sp_body_at(universe, &moon_address, &moon, NULL));
    assert_ok(sp_object_at(universe, &address, &object, NULL));
    assert_ok(
        sp_universe_describe(universe, &region_address, 0, &(sp_sink){keep_seed, &region}, NULL));

    const struct {
        sp_seed carried;
        const char *labels[6];
    } things[] = {
        {galaxy.seed, {"g:milky-way"}},
        {system.seed, {"g:milky-way", "s:HIP71683"}},
        {body.seed, {"g:milky-way", "s:HIP71683", "b:2"}},
        {moon.seed, {"g:milky-way", "s:HIP71683", "b:2", "b:0"}},
        {region, {"g:milky-way", "s:HIP71683", "b:2", "r:3.6.12.44"}},
        {object.seed, {"g:milky-way", "s:HIP71683", "b:2", "r:3.6.12.44", "o:7"}},
    };
    for (size_t k = 0; k < COUNT(things); k++) {
        assert_true(
            sp_seed_equal(things[k].carried, seed_by_labels(SP_DEFAULT_SEED, things[k].labels)));
    }
    sp_universe_destroy(universe);
}

TEST(zeroed_options_mean_the_first_release) {
    sp_universe *universe = NULL;
    assert_ok(sp_universe_create(NULL, &universe, NULL));
    assert_string_equal(sp_world_text(sp_universe_world(universe)),
                        "seed=" SP_DEFAULT_SEED ",catalog=builtin@1,galaxy@2,galaxy-field@1,"
                        "scatter@1,system@1,terrain@1,galaxy.density=1");
    sp_universe_destroy(universe);
}

TEST(a_recorded_world_reopens_as_it_was) {
    sp_universe *made =
        universe_with((sp_universe_options){.seed = "007",
                                            .manifest = "galaxy@1,galaxy.density=2.50,x.caves@2",
                                            .catalog = sp_catalog_none()});
    sp_universe *reopened = NULL;
    sp_world *world = NULL;
    assert_ok(sp_world_parse(sp_world_text(sp_universe_world(made)), NULL, &world, NULL));
    assert_string_equal(sp_world_setting(world, "galaxy.density"), "2.5");
    assert_ok(sp_universe_open(world, NULL, NULL, &reopened, NULL));
    assert_string_equal(sp_world_text(sp_universe_world(reopened)), sp_world_text(world));
    assert_ptr_equal(sp_universe_catalog(reopened), sp_catalog_none());
    sp_world_destroy(world);
    sp_universe_destroy(reopened);
    sp_universe_destroy(made);
}

TEST(what_this_build_lacks_is_refused_by_name) {
    static const char *const cases[][2] = {
        {"seed=a,catalog=none,terrain@99", "terrain@99"},
        {"seed=a,catalog=none,caves@1", "'caves'"},
        {"seed=a,catalog=none,galaxy.arms=2", "'galaxy.arms'"},
        {"seed=a,catalog=builtin@99", "builtin@99"},
    };
    for (size_t k = 0; k < COUNT(cases); k++) {
        sp_world *world = NULL;
        sp_universe *universe = NULL;
        sp_error error;
        assert_ok(sp_world_parse(cases[k][0], NULL, &world, NULL));
        assert_int_equal(sp_universe_open(world, NULL, NULL, &universe, &error), SP_REFUSED);
        assert_contains(error.message, cases[k][1]);
        sp_world_destroy(world);
    }
}

TEST(a_path_of_your_own_lives_as_long_as_its_address) {
    sp_universe *universe = universe_with((sp_universe_options){0});
    const sp_resolver *resolver = sp_universe_resolver(universe);
    const sp_address earth = address_of("g:milky-way/s:SOL/b:2");
    sp_digest own;
    sp_digest of_earth;
    assert_ok(sp_resolve(resolver, "g:milky-way/s:SOL/b:2/x.station:0", &own, NULL));
    assert_ok(sp_universe_digest(universe, &earth, &of_earth, NULL));
    assert_true(sp_digest_equal(own, of_earth));
    assert_int_equal(sp_resolve(resolver, "g:milky-way/s:SOL/b:2.7/x.station:0", NULL, NULL),
                     SP_ABSENT);
    assert_int_equal(sp_resolve(resolver, "dungeon:3", NULL, NULL), SP_ABSENT);
    sp_universe_destroy(universe);
}

// As a program built against a later release, or an uninitialised struct, would look.
TEST(a_result_fills_only_the_struct_that_the_library_knows) {
    sp_universe *universe = universe_with((sp_universe_options){0});
    const sp_address sol = address_of("g:milky-way/s:SOL");
    struct {
        sp_system system;
        uint64_t later_field;
    } grown = {.system.size = sizeof grown, .later_field = 7};
    assert_ok(sp_system_at(universe, &sol, &grown.system, NULL));
    assert_int_equal(grown.system.size, sizeof grown.system);
    assert_int_equal(grown.later_field, 7);
    grown.system.size = 8;
    assert_int_equal(sp_system_at(universe, &sol, &grown.system, NULL), SP_INVALID);
    sp_universe_destroy(universe);
}

RUN_TESTS(cmocka_unit_test(each_thing_carries_the_seed_of_its_labels),
          cmocka_unit_test(zeroed_options_mean_the_first_release),
          cmocka_unit_test(a_recorded_world_reopens_as_it_was),
          cmocka_unit_test(what_this_build_lacks_is_refused_by_name),
          cmocka_unit_test(a_path_of_your_own_lives_as_long_as_its_address),
          cmocka_unit_test(a_result_fills_only_the_struct_that_the_library_knows))
