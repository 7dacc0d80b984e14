// Each fault is planted in a generator that otherwise passes.
#include "support/testing.h"

#include "lamp.h"
#include "seedpath/contract.h"

static void expect_breach(const lamp_kit *kit, const char *lock, const char *rule,
                          const char *detail) {
    const sp_contract_options options = {.lock = lock};
    sp_error error;
    assert_int_equal(sp_contract_check(&kit->generator, &options, NULL, &error), SP_REFUSED);
    assert_contains(error.message, rule);
    assert_contains(error.message, detail);
}

static sp_contract_report sound_report(const char *lock) {
    lamp_kit kit;
    lamp_kit_start(&kit, "1");
    const sp_contract_options options = {.lock = lock};
    sp_contract_report report = {0};
    assert_ok(sp_contract_check(&kit.generator, &options, &report, NULL));
    return report;
}

TEST(a_sound_generator_passes_and_matches_its_own_lock) {
    const sp_contract_report first = sound_report(NULL);
    assert_false(first.locked);
    assert_false(sound_report("# Nothing yet.\n").locked);
    char lock[2 * SP_LOCK_LINE_SIZE];
    snprintf(lock, sizeof lock, "\xef\xbb\xbf# A comment.\r\n\r\n  %s\r\n", first.lock_line);
    assert_true(sound_report(lock).locked);
}

TEST(an_off_grid_default_fails) {
    lamp_kit kit;
    lamp_kit_start(&kit, "1");
    kit.defaults.bulb.glow = 0.66;
    expect_breach(&kit, NULL, "\"declaration\"", "bulb.glow");
}

static sp_status make_counting(const void *params, const sp_build *build, void **result,
                               sp_error *error) {
    static int calls;
    lamp changed = *(const lamp *)params;
    changed.spare = calls++;
    return make_lamp(&changed, build, result, error);
}

// Steady while the input stays the same, as a cache with too small a key is.
static sp_status make_remembering(const void *params, const sp_build *build, void **result,
                                  sp_error *error) {
    static int32_t tallest;
    lamp changed = *(const lamp *)params;
    tallest = changed.height > tallest ? changed.height : tallest;
    changed.spare = tallest;
    return make_lamp(&changed, build, result, error);
}

TEST(hidden_state_fails) {
    lamp_kit kit;
    lamp_kit_start(&kit, "1");
    kit.generator.generate = make_counting;
    expect_breach(&kit, NULL, "\"same output\"", "hidden state");
    kit.generator.generate = make_remembering;
    expect_breach(&kit, NULL, "\"same output\"", "hidden state");
}

static sp_status make_scribbling(const void *params, const sp_build *build, void **result,
                                 sp_error *error) {
    ((lamp *)params)->spare = 0;
    return make_lamp(params, build, result, error);
}

TEST(writing_to_the_input_fails) {
    lamp_kit kit;
    lamp_kit_start(&kit, "1");
    kit.generator.generate = make_scribbling;
    expect_breach(&kit, NULL, "\"input untouched\"", "the defaults");
}

static sp_status make_fussy(const void *params, const sp_build *build, void **result,
                            sp_error *error) {
    return ((const lamp *)params)->shade == 2 || build->scale == 3
               ? sp_fail(error, SP_LIMIT, "too round")
               : make_lamp(params, build, result, error);
}

TEST(an_extreme_that_does_not_generate_fails_and_is_named) {
    static const char *const two_shades[] = {"cone", "drum", NULL};
    static const uint32_t scales[] = {1, 2, 3, 0};
    lamp_kit kit;
    lamp_kit_start(&kit, "1");
    kit.generator.generate = make_fussy;
    expect_breach(&kit, NULL, "\"generates\"", "shade=globe: too round");
    kit.params[LAMP_SHADE].options = two_shades;
    kit.generator.scales = scales;
    expect_breach(&kit, NULL, "\"generates\"", "scale 3");
}

static sp_status check_not_tall(const sp_generator *generator, const void *result,
                                sp_error *error) {
    return ((const built_lamp *)result)->params.height < 40
               ? SP_OK
               : sp_fail(error, SP_REFUSED, "%s topples", generator->id);
}

TEST(the_authors_own_check_is_applied_to_the_extremes) {
    lamp_kit kit;
    lamp_kit_start(&kit, "1");
    kit.generator.check = check_not_tall;
    expect_breach(&kit, NULL, "\"own check\"", "height=40: test/lamp topples");
}

// Checks that the change fails under the old version and passes under a new one.
static void expect_needs_new_version(lamp_kit *kit, const char *part) {
    const sp_contract_report old = sound_report(NULL);
    expect_breach(kit, old.lock_line, "\"lock\"", part);
    kit->generator.version = "2";
    const sp_contract_options options = {.lock = old.lock_line};
    sp_contract_report report = {0};
    assert_ok(sp_contract_check(&kit->generator, &options, &report, NULL));
    assert_false(report.locked);
    lamp_kit_start(kit, "1");
}

TEST(a_change_without_a_new_version_fails_against_the_lock) {
    lamp_kit kit;
    lamp_kit_start(&kit, "1");
    kit.params[LAMP_GLOW].step = 0.01;
    expect_needs_new_version(&kit, "its steps changed");
    kit.params[LAMP_GLOW].path = "glow";
    expect_needs_new_version(&kit, "its layout changed");
    kit.defaults.spare = 8;
    expect_needs_new_version(&kit, "its output changed");
    kit.defaults.height = 13;
    expect_needs_new_version(&kit, "its defaults, output changed");
}

TEST(a_malformed_lock_is_refused_with_its_line) {
    lamp_kit kit;
    lamp_kit_start(&kit, "1");
    const sp_contract_options options = {.lock = "# Fine.\n\n<<<<<<< HEAD\n"};
    sp_error error;
    assert_int_equal(sp_contract_check(&kit.generator, &options, NULL, &error), SP_INVALID);
    assert_contains(error.message, "line 3");
}

RUN_TESTS(cmocka_unit_test(a_sound_generator_passes_and_matches_its_own_lock),
          cmocka_unit_test(an_off_grid_default_fails), cmocka_unit_test(hidden_state_fails),
          cmocka_unit_test(writing_to_the_input_fails),
          cmocka_unit_test(an_extreme_that_does_not_generate_fails_and_is_named),
          cmocka_unit_test(the_authors_own_check_is_applied_to_the_extremes),
          cmocka_unit_test(a_change_without_a_new_version_fails_against_the_lock),
          cmocka_unit_test(a_malformed_lock_is_refused_with_its_line))
