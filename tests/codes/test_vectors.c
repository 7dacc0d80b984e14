// The codes in vectors/share-codes.json, which were computed without this library.
#include "support/testing.h"

#include "seedpath/share_code.h"

#include <jansson.h>

// A generator declared at run time, with a slot of eight bytes for each parameter.
typedef struct described {
    sp_generator generator;
    sp_param params[32];
    const char *options[32][8];
    union {
        double number;
        int32_t integer;
    } defaults[32];
} described;

static const char *text_of(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

static double number_of(const json_t *object, const char *key) {
    return json_number_value(json_object_get(object, key));
}

static void describe_param(const json_t *json, size_t index, described *into) {
    static const uint32_t sizes[] = {0, sizeof(int32_t), sizeof(double), sizeof(bool),
                                     sizeof(int32_t)};
    sp_param *param = &into->params[index];
    param->path = text_of(json, "path");
    for (int kind = SP_PARAM_INT; kind <= SP_PARAM_ENUM; kind++) {
        if (strcmp(text_of(json, "kind"), sp_param_kind_name((sp_param_kind)kind)) == 0) {
            param->kind = (sp_param_kind)kind;
        }
    }
    param->offset = (uint32_t)(index * sizeof into->defaults[0]);
    param->member_size = sizes[param->kind];
    param->min = number_of(json, "min");
    param->max = number_of(json, "max");
    param->step = number_of(json, "step");
    param->options = into->options[index];
    const json_t *options = json_object_get(json, "options");
    for (size_t k = 0; k < json_array_size(options); k++) {
        into->options[index][k] = json_string_value(json_array_get(options, k));
    }
    if (param->kind == SP_PARAM_NUMBER) {
        into->defaults[index].number = param->min;
    } else {
        into->defaults[index].integer = (int32_t)param->min;
    }
}

static void describe(const json_t *json, described *into) {
    const json_t *params = json_object_get(json, "params");
    memset(into, 0, sizeof *into);
    for (size_t k = 0; k < json_array_size(params); k++) {
        describe_param(json_array_get(params, k), k, into);
    }
    into->generator = (sp_generator){.id = text_of(json, "id"),
                                     .version = text_of(json, "version"),
                                     .params = into->params,
                                     .param_count = json_array_size(params),
                                     .defaults = into->defaults,
                                     .defaults_size = sizeof into->defaults};
}

static double value_of(const sp_param *param, const json_t *values, size_t index) {
    const json_t *json = json_array_get(values, index);
    double value = json_is_true(json) ? 1 : json_number_value(json);
    if (json_is_string(json)) {
        assert_ok(sp_param_parse(param, json_string_value(json), &value, NULL));
    }
    return value;
}

static void check_case(const sp_registry *registry, const json_t *json, sp_code_format format) {
    const sp_generator *generator = sp_registry_at(registry, 0);
    const char *expected = text_of(json, format == SP_CODE_FORMAT_1 ? "format1" : "format2");
    sp_design given;
    assert_ok(sp_design_start(generator, (uint32_t)number_of(json, "seed"), &given, NULL));
    for (size_t k = 0; k < generator->param_count; k++) {
        given.values[k] = value_of(&generator->params[k], json_object_get(json, "given"), k);
    }
    char code[SP_CODE_SIZE];
    assert_ok(sp_code_encode(&given, format, code, sizeof code, NULL, NULL));
    assert_string_equal(code, expected);

    sp_design decoded;
    sp_code_warnings warnings;
    assert_ok(sp_code_decode(registry, expected, &decoded, &warnings, NULL));
    assert_int_equal(warnings.flags, 0);
    assert_int_equal(decoded.seed, given.seed);
    for (size_t k = 0; k < generator->param_count; k++) {
        const sp_param *param = &generator->params[k];
        const double wanted = value_of(param, json_object_get(json, "decoded"), k);
        assert_near(decoded.values[k], wanted, 0);
        assert_near(sp_param_clamp(param, given.values[k]), wanted, 0);
    }
    char fingerprint[SP_FINGERPRINT_SIZE];
    assert_ok(sp_design_fingerprint(&decoded, fingerprint, NULL));
    assert_string_equal(fingerprint, text_of(json, "fingerprint"));
    assert_true(sp_looks_like_share_code(expected));
}

TEST(every_vector_encodes_and_decodes_exactly_in_both_formats) {
    json_t *file = json_load_file(SOURCE_DIR "/tests/vectors/share-codes.json", 0, NULL);
    const json_t *generators = json_object_get(file, "generators");
    size_t checked = 0;
    for (size_t g = 0; g < json_array_size(generators); g++) {
        described declared;
        describe(json_array_get(generators, g), &declared);
        sp_registry *registry = NULL;
        assert_ok(sp_registry_create(NULL, &registry, NULL));
        assert_ok(sp_registry_add(registry, &declared.generator, NULL));
        const json_t *cases = json_object_get(json_array_get(generators, g), "cases");
        for (size_t k = 0; k < json_array_size(cases); k++, checked++) {
            check_case(registry, json_array_get(cases, k), SP_CODE_FORMAT_1);
            check_case(registry, json_array_get(cases, k), SP_CODE_FORMAT_2);
        }
        sp_registry_destroy(registry);
    }
    assert_int_equal(checked, 42);
    json_decref(file);
}

RUN_TESTS(cmocka_unit_test(every_vector_encodes_and_decodes_exactly_in_both_formats))
