#include "support/testing.h"

#include "lamp.h"

static double snap(double min, double max, double step, double value) {
    const sp_param param = {
        .path = "x", .kind = SP_PARAM_NUMBER, .min = min, .max = max, .step = step};
    return sp_param_clamp(&param, value);
}

static double decimal(long digits, int places) {
    char text[48];
    snprintf(text, sizeof text, "%lde-%d", digits, places);
    return strtod(text, NULL);
}

TEST(every_step_is_the_double_nearest_its_decimal) {
    for (long k = 0; k <= 1000; k++) {
        assert_near(snap(-2, 8, 0.01, -2 + 0.01 * (double)k + 0.003), decimal(k - 200, 2), 0);
        assert_near(snap(0.3, 7.3, 0.007, 0.3 + 0.007 * (double)k), decimal(300 + 7 * k, 3), 0);
        assert_near(snap(0.1, 0.4, 0, 0.1 + 0.0003 * (double)k), decimal(1000 + 3 * k, 4), 0);
    }
    assert_near(snap(0, 1, 0.01, 0.137), 0.14, 0);
}

TEST(halves_go_upward_even_when_rounding_left_them_short) {
    assert_near(snap(0, 1, 0.01, 0.145), 0.15, 0);
    assert_near(snap(-1, 1, 0.1, -0.25), -0.2, 0);
    assert_near(snap(0, 10, 1, 2.5 - 5e-10), 3, 0);
    assert_near(snap(0, 10, 1, 2.5 - 2e-9), 2, 0);
}

TEST(any_double_clamps_into_the_range) {
    assert_near(snap(1, 2, 0.5, INFINITY), 2, 0);
    assert_near(snap(1, 2, 0.5, -1e308), 1, 0);
    assert_near(snap(1, 2, 0.5, NAN), 1, 0);
    assert_near(snap(0, 1, 1.0 / 3, 0.99), 1, 0);
    const sp_param wide = {.path = "x", .kind = SP_PARAM_INT, .min = INT32_MIN, .max = INT32_MAX};
    assert_near(sp_param_clamp(&wide, 1e10), INT32_MAX, 0);
    assert_near(sp_param_clamp(&wide, -2.5), -2, 0);
}

TEST(a_mistyped_path_or_option_is_refused_with_the_valid_ones) {
    lamp_kit kit;
    lamp_kit_start(&kit, "1");
    sp_design design;
    sp_error error;
    assert_ok(sp_design_start(&kit.generator, 0, &design, NULL));
    const sp_design before = design;
    assert_int_equal(sp_design_set(&design, "hieght", 5, &error), SP_INVALID);
    assert_contains(error.message, "did you mean height?");
    assert_contains(error.message, "height, lit, shade, bulb.glow");
    assert_int_equal(sp_design_set_text(&design, "shade", "bell", &error), SP_INVALID);
    assert_contains(error.message, "cone, drum, globe");
    assert_int_equal(sp_design_set_text(&design, "lit", "maybe", &error), SP_INVALID);
    assert_int_equal(sp_design_set_text(&design, "height", "12cm", &error), SP_INVALID);
    assert_contains(error.message, "from 4 to 40");
    assert_int_equal(sp_design_set(&design, "height", NAN, &error), SP_INVALID);
    assert_memory_equal(design.values, before.values, sizeof design.values);
}

// Checks the fault, and then mends the kit.
static void expect_fault(lamp_kit *kit, const char *cause) {
    sp_error error;
    assert_int_equal(sp_generator_validate(&kit->generator, &error), SP_INVALID);
    assert_contains(error.message, cause);
    lamp_kit_start(kit, "1");
}

TEST(a_faulty_declaration_is_refused_with_its_fault) {
    static const char *const twice[] = {"cone", "cone", NULL};
    lamp_kit kit;
    lamp_kit_start(&kit, "1");
    assert_ok(sp_generator_validate(&kit.generator, NULL));
    kit.params[LAMP_GLOW].max = 1.02;
    expect_fault(&kit, "max is off the grid");
    kit.params[LAMP_GLOW].min = 1;
    expect_fault(&kit, "min below max");
    kit.params[LAMP_GLOW].step = 1e-12;
    expect_fault(&kit, "steps");
    kit.params[LAMP_GLOW].path = "height";
    expect_fault(&kit, "used twice");
    kit.params[LAMP_GLOW].kind = SP_PARAM_INT;
    expect_fault(&kit, "wrong type");
    kit.params[LAMP_GLOW].offset = sizeof(lamp);
    expect_fault(&kit, "outside the defaults");
    kit.params[LAMP_SHADE].options = twice;
    expect_fault(&kit, "two options");
    kit.defaults.height = 41;
    expect_fault(&kit, "default");
    kit.defaults.shade = 3;
    expect_fault(&kit, "default");
    kit.generator.id = "two words";
    expect_fault(&kit, "without spaces");
}

TEST(a_build_gets_snapped_values_the_preset_and_the_full_seed) {
    lamp_kit kit;
    lamp_kit_start(&kit, "1");
    sp_design design;
    assert_ok(sp_design_start(&kit.generator, UINT32_MAX, &design, NULL));
    design.values[LAMP_HEIGHT] = 1e9;
    design.values[LAMP_GLOW] = 0.14;
    assert_ok(sp_design_set_text(&design, "lit", "no", NULL));
    sp_model *model = NULL;
    assert_ok(sp_model_build(&design, NULL, &model, NULL));
    const built_lamp *built = sp_model_result(model);
    assert_int_equal(built->params.height, 40);
    assert_false(built->params.lit);
    assert_near(built->params.bulb.glow, 0.15, 0);
    assert_near(built->params.spare, 7, 0);
    assert_true(sp_seed_equal(built->seed, sp_seed_derive(sp_seed_root("model"), "4294967295")));
    assert_string_equal(sp_model_name(model), "test/lamp");
    sp_model_destroy(model);
}

TEST(a_build_can_take_the_seed_and_name_of_a_path) {
    lamp_kit kit;
    lamp_kit_start(&kit, "1");
    sp_design design;
    assert_ok(sp_design_start(&kit.generator, 1, &design, NULL));
    const sp_seed seed = sp_seed_root("hall");
    sp_model_options options = {.seed = &seed, .entity_id = "@room:3/lamp:0"};
    sp_model *model = NULL;
    assert_ok(sp_model_build(&design, &options, &model, NULL));
    assert_true(sp_seed_equal(((const built_lamp *)sp_model_result(model))->seed, seed));
    assert_string_equal(sp_model_name(model), "@room:3/lamp:0");
    sp_model_destroy(model);
    options.entity_id = "lamp";
    assert_int_equal(sp_model_build(&design, &options, &model, NULL), SP_INVALID);
}

TEST(a_struct_travels_in_a_code_without_any_callback) {
    lamp_kit kit;
    lamp_kit_start(&kit, "1");
    kit.generator.generate = NULL;
    kit.generator.digest = NULL;
    const lamp sent = {.height = 99, .lit = false, .shade = 2, .bulb.glow = 0.34, .spare = -1};
    sp_registry *registry = NULL;
    sp_design design;
    char code[SP_CODE_SIZE];
    assert_ok(sp_registry_create(NULL, &registry, NULL));
    assert_ok(sp_registry_add(registry, &kit.generator, NULL));
    assert_ok(sp_design_from_params(&kit.generator, 7, &sent, sizeof sent, &design, NULL));
    assert_near(design.values[LAMP_HEIGHT], 40, 0);
    assert_ok(sp_code_encode(&design, SP_CODE_DEFAULT, code, sizeof code, NULL, NULL));

    lamp received;
    sp_design decoded;
    assert_ok(sp_code_decode(registry, code, &decoded, NULL, NULL));
    assert_ok(sp_design_to_params(&decoded, &received, sizeof received, NULL));
    assert_int_equal(decoded.seed, 7);
    assert_int_equal(received.height, 40);
    assert_false(received.lit);
    assert_int_equal(received.shade, 2);
    assert_near(received.bulb.glow, 0.35, 0);
    assert_near(received.spare, kit.defaults.spare, 0);

    assert_int_equal(sp_design_to_params(&decoded, &received, 4, NULL), SP_INVALID);
    assert_int_equal(sp_design_from_params(&kit.generator, 7, &sent, 4, &design, NULL), SP_INVALID);
    sp_registry_destroy(registry);
}

RUN_TESTS(cmocka_unit_test(every_step_is_the_double_nearest_its_decimal),
          cmocka_unit_test(halves_go_upward_even_when_rounding_left_them_short),
          cmocka_unit_test(any_double_clamps_into_the_range),
          cmocka_unit_test(a_mistyped_path_or_option_is_refused_with_the_valid_ones),
          cmocka_unit_test(a_faulty_declaration_is_refused_with_its_fault),
          cmocka_unit_test(a_build_gets_snapped_values_the_preset_and_the_full_seed),
          cmocka_unit_test(a_struct_travels_in_a_code_without_any_callback),
          cmocka_unit_test(a_build_can_take_the_seed_and_name_of_a_path))
