// What becomes of old codes when a generator changes.
#include "support/testing.h"

#include "lamp.h"

typedef struct outcome {
    sp_status status;
    sp_design design;
    sp_code_warnings warnings;
    sp_error error;
} outcome;

// Decodes a code of the plain lamp 1.0.0, 30 high, with these generators. `second` may be NULL.
static outcome decode_old_code(const lamp_kit *first, const lamp_kit *second,
                               sp_code_format format) {
    lamp_kit old;
    lamp_kit_start(&old, "1.0.0");
    sp_design design;
    char code[SP_CODE_SIZE];
    assert_ok(sp_design_start(&old.generator, 9, &design, NULL));
    assert_ok(sp_design_set(&design, "height", 30, NULL));
    assert_ok(sp_code_encode(&design, format, code, sizeof code, NULL, NULL));

    sp_registry *registry = NULL;
    assert_ok(sp_registry_create(NULL, &registry, NULL));
    assert_ok(sp_registry_add(registry, &first->generator, NULL));
    if (second) {
        assert_ok(sp_registry_add(registry, &second->generator, NULL));
    }
    outcome got = {0};
    got.status = sp_code_decode(registry, code, &got.design, &got.warnings, &got.error);
    sp_registry_destroy(registry);
    return got;
}

// Checks both formats, and then mends the kit.
static void expect_refusal(lamp_kit *kit) {
    for (int format = SP_CODE_FORMAT_1; format <= SP_CODE_FORMAT_2; format++) {
        const outcome got = decode_old_code(kit, NULL, (sp_code_format)format);
        assert_int_equal(got.status, SP_REFUSED);
        assert_contains(got.error.message, "1.0.0");
        assert_contains(got.error.message, "2.0.0");
    }
    lamp_kit_start(kit, "2.0.0");
}

TEST(another_layout_refuses_old_codes_and_names_both_versions) {
    static const char *const more[] = {"cone", "drum", "globe", "bell", NULL};
    static const char *const reordered[] = {"drum", "cone", "globe", NULL};
    lamp_kit kit;
    lamp_kit_start(&kit, "2.0.0");
    kit.generator.param_count++;
    expect_refusal(&kit);
    kit.generator.param_count--;
    expect_refusal(&kit);
    const sp_param first = kit.params[0];
    kit.params[0] = kit.params[1];
    kit.params[1] = first;
    expect_refusal(&kit);
    kit.params[LAMP_GLOW].path = "bulb.power";
    expect_refusal(&kit);
    kit.params[LAMP_SHADE].options = more;
    expect_refusal(&kit);
    kit.params[LAMP_SHADE].options = reordered;
    expect_refusal(&kit);
}

TEST(a_changed_range_or_step_reinterprets_with_a_warning) {
    lamp_kit kit;
    lamp_kit_start(&kit, "1.0.0");
    kit.params[LAMP_HEIGHT].min = 10;
    outcome got = decode_old_code(&kit, NULL, SP_CODE_FORMAT_2);
    assert_ok(got.status);
    assert_int_equal(got.warnings.flags, SP_CODE_OTHER_GRID);
    assert_contains(got.warnings.message, "range or step");
    assert_near(got.design.values[LAMP_HEIGHT], 36, 0);

    lamp_kit_start(&kit, "1.0.0");
    kit.params[LAMP_GLOW].step = 0.01;
    got = decode_old_code(&kit, NULL, SP_CODE_FORMAT_2);
    assert_int_equal(got.warnings.flags, SP_CODE_OTHER_GRID);
    assert_near(got.design.values[LAMP_GLOW], 0.13, 0);
}

TEST(a_stored_value_past_its_range_is_clamped_with_a_warning) {
    lamp_kit kit;
    lamp_kit_start(&kit, "1.0.0");
    kit.params[LAMP_HEIGHT].max = 20;
    const outcome got = decode_old_code(&kit, NULL, SP_CODE_FORMAT_1);
    assert_int_equal(got.warnings.flags, SP_CODE_CLAMPED);
    assert_contains(got.warnings.message, "height");
    assert_near(got.design.values[LAMP_HEIGHT], 20, 0);
}

TEST(a_code_is_built_by_the_older_version_that_it_names) {
    lamp_kit older;
    lamp_kit newer;
    lamp_kit_start(&older, "1.0.0");
    lamp_kit_start(&newer, "2.0.0");
    const outcome got = decode_old_code(&newer, &older, SP_CODE_FORMAT_2);
    assert_int_equal(got.warnings.flags, 0);
    sp_model *model = NULL;
    assert_ok(sp_model_build(&got.design, NULL, &model, NULL));
    assert_string_equal(((const built_lamp *)sp_model_result(model))->version, "1.0.0");
    sp_model_destroy(model);
}

TEST(a_missing_version_falls_to_the_newest_with_a_warning) {
    static const char *const rising[] = {"0.9",  "1.2",    "1.9.3", "1.10-beta.2", "1.10-beta.11",
                                         "1.10", "1.10.1", "2",     "10"};
    for (size_t k = 0; k + 1 < COUNT(rising); k++) {
        lamp_kit kits[2];
        lamp_kit_start(&kits[0], rising[k]);
        lamp_kit_start(&kits[1], rising[k + 1]);
        for (int first = 0; first < 2; first++) {
            const outcome got = decode_old_code(&kits[first], &kits[!first], SP_CODE_FORMAT_2);
            assert_ptr_equal(got.design.generator, &kits[1].generator);
            assert_int_equal(got.warnings.flags, SP_CODE_OTHER_VERSION);
            assert_contains(got.warnings.message, "1.0.0 is not registered");
        }
    }
}

TEST(an_unregistered_generator_is_absent) {
    lamp_kit kit;
    lamp_kit_start(&kit, "1.0.0");
    kit.generator.id = "test/lantern";
    const outcome got = decode_old_code(&kit, NULL, SP_CODE_FORMAT_2);
    assert_int_equal(got.status, SP_ABSENT);
    assert_contains(got.error.message, "test/lamp is not registered");
}

TEST(an_id_and_version_register_once) {
    lamp_kit kit;
    lamp_kit_start(&kit, "1");
    sp_registry *registry = NULL;
    assert_ok(sp_registry_create(NULL, &registry, NULL));
    assert_ok(sp_registry_add(registry, &kit.generator, NULL));
    assert_int_equal(sp_registry_add(registry, &kit.generator, NULL), SP_REFUSED);
    assert_null(sp_registry_at(registry, 1));
    sp_registry_destroy(registry);
}

RUN_TESTS(cmocka_unit_test(another_layout_refuses_old_codes_and_names_both_versions),
          cmocka_unit_test(a_changed_range_or_step_reinterprets_with_a_warning),
          cmocka_unit_test(a_stored_value_past_its_range_is_clamped_with_a_warning),
          cmocka_unit_test(a_code_is_built_by_the_older_version_that_it_names),
          cmocka_unit_test(a_missing_version_falls_to_the_newest_with_a_warning),
          cmocka_unit_test(an_unregistered_generator_is_absent),
          cmocka_unit_test(an_id_and_version_register_once))
