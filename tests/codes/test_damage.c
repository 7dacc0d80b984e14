// What becomes of a code that people have handled.
#include "support/testing.h"

#include "seedpath/models.h"

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

static void encode_defaults(size_t generator, uint32_t seed, sp_design *design, char *code) {
    assert_ok(sp_design_start(sp_registry_at(sp_builtin_models(), generator), seed, design, NULL));
    assert_ok(sp_code_encode(design, SP_CODE_DEFAULT, code, SP_CODE_SIZE, NULL, NULL));
}

// Returns whether it decoded.
static bool expect_same_or_refused(const sp_design *original, const char *text) {
    sp_design design;
    sp_code_warnings warnings;
    sp_error error;
    if (sp_code_decode(sp_builtin_models(), text, &design, &warnings, &error) != SP_OK) {
        assert_int_equal(error.status, SP_INVALID);
        assert_contains(error.message, "share code");
        return false;
    }
    assert_ptr_equal(design.generator, original->generator);
    assert_int_equal(design.seed, original->seed);
    assert_int_equal(warnings.flags, 0);
    assert_memory_equal(design.values, original->values, sizeof design.values);
    return true;
}

static void damage_at(const sp_design *design, const char *code, int at) {
    char text[SP_CODE_SIZE + 1];
    for (const char *other = alphabet; *other; other++) {
        snprintf(text, sizeof text, "%.*s%c%s", at, code, *other, code + at + 1);
        expect_same_or_refused(design, text);
        assert_true(sp_looks_like_share_code(text));
    }
    snprintf(text, sizeof text, "%.*s%s", at, code, code + at + 1);
    expect_same_or_refused(design, text);
    assert_true(sp_looks_like_share_code(text));
    snprintf(text, sizeof text, "%.*s", at, code);
    assert_false(expect_same_or_refused(design, text));
    assert_true(at < 6 || sp_looks_like_share_code(text));
    if (code[at + 1]) {
        snprintf(text, sizeof text, "%.*s%c%c%s", at, code, code[at + 1], code[at], code + at + 2);
        expect_same_or_refused(design, text);
    }
}

TEST(every_change_deletion_swap_and_cut_gives_the_same_design_or_a_refusal) {
    // Seeds of one, two and three bytes give every length modulo 3.
    static const uint32_t seeds[] = {7, 4242, 99999};
    for (size_t g = 0; sp_registry_at(sp_builtin_models(), g); g++) {
        for (size_t s = 0; s < COUNT(seeds); s++) {
            sp_design design;
            char code[SP_CODE_SIZE];
            encode_defaults(g, seeds[s], &design, code);
            for (int at = 0; code[at]; at++) {
                damage_at(&design, code, at);
            }
        }
    }
}

// One CRC in 256 ends in 00, which must not be taken for padding.
TEST(every_seed_round_trips_and_no_code_ends_in_punctuation) {
    for (uint32_t seed = 14000; seed < 19000; seed++) {
        sp_design design;
        char code[SP_CODE_SIZE];
        encode_defaults(seed % 5, seed, &design, code);
        assert_true(expect_same_or_refused(&design, code));
        assert_null(strchr("-_", code[strlen(code) - 1]));
    }
}

TEST(white_space_inside_a_code_is_ignored) {
    sp_design design;
    char code[SP_CODE_SIZE];
    char wrapped[SP_CODE_SIZE + 16];
    encode_defaults(2, 5, &design, code);
    snprintf(wrapped, sizeof wrapped, " %.20s\r\n\t%.9s %s\n", code, code + 20, code + 29);
    assert_true(expect_same_or_refused(&design, wrapped));
    assert_true(sp_looks_like_share_code(wrapped));
    // As a web page wraps it: with a no-break space, a zero-width space and a soft hyphen.
    snprintf(wrapped, sizeof wrapped, "%.3s\xc2\xa0%.20s\xe2\x80\x8b%.9s\xc2\xad%s", code, code + 3,
             code + 23, code + 32);
    assert_true(expect_same_or_refused(&design, wrapped));
    assert_true(sp_looks_like_share_code(wrapped));
}

TEST(bytes_left_over_or_missing_are_refused_in_format_1) {
    sp_design design;
    char code[SP_CODE_SIZE];
    char text[SP_CODE_SIZE + 4];
    sp_error error;
    encode_defaults(0, 5, &design, code);
    assert_ok(sp_code_encode(&design, SP_CODE_FORMAT_1, code, sizeof code, NULL, NULL));
    snprintf(text, sizeof text, "%sAAAA", code);
    assert_int_equal(sp_code_decode(sp_builtin_models(), text, &design, NULL, &error), SP_INVALID);
    assert_contains(error.message, "left over");
    code[strlen(code) - 4] = '\0';
    assert_int_equal(sp_code_decode(sp_builtin_models(), code, &design, NULL, &error), SP_INVALID);
    assert_contains(error.message, "cut short");
}

TEST(a_header_out_of_bounds_is_refused) {
    static const struct {
        const char *code, *cause;
    } cases[] = {
        {"AQFhATEAAICAgIAQ", "32 bits"}, // 01 "a" "1" 0000, and a seed of 2^32.
        {"AQEbATEAAAA", "unreadable"},   // An id that is an escape character.
        {"AQH_ATEAAAA", "unreadable"},   // An id that is not UTF-8.
        {"Af___________w", "too long"},  // A length without end.
        {"AwFhATEAAAA", "format is 3"},  {"AQFh+TEAAAA", "only letters"}, {" \n", "empty"},
    };
    for (size_t k = 0; k < COUNT(cases); k++) {
        sp_code_header header = {0};
        sp_error error;
        assert_int_equal(sp_code_inspect(cases[k].code, &header, &error), SP_INVALID);
        assert_contains(error.message, cases[k].cause);
    }
}

TEST(an_endless_text_is_refused_at_the_limit) {
    static char text[2 * SP_CODE_TEXT_LIMIT];
    for (const char *filler = "A "; *filler; filler++) {
        memset(text, *filler, sizeof text - 1);
        sp_code_header header = {0};
        sp_error error;
        assert_int_equal(sp_code_inspect(text, &header, &error), SP_INVALID);
        assert_contains(error.message, "at most");
    }
}

TEST(a_small_buffer_is_told_the_size_it_needs) {
    sp_design design;
    char code[SP_CODE_SIZE];
    size_t needed = 0;
    encode_defaults(0, 1, &design, code);
    assert_int_equal(sp_code_encode(&design, SP_CODE_DEFAULT, NULL, 0, &needed, NULL),
                     SP_TOO_SMALL);
    assert_int_equal(needed, strlen(code) + 1);
    assert_int_equal(sp_code_encode(&design, SP_CODE_DEFAULT, code, needed - 1, NULL, NULL),
                     SP_TOO_SMALL);
    assert_ok(sp_code_encode(&design, SP_CODE_DEFAULT, code, needed, NULL, NULL));
}

TEST(no_name_or_address_looks_like_a_code) {
    static const char *const texts[] = {
        "",       "Alpha Centauri", "Alpha-Centauri-B", "AlphaCentauriB",
        "Aithen", "AQ Sgr",         "ASASSN-V J2139A",  "g:milky-way/s:AgxleGFtcGxlL2N1YmUBMZ3F",
        NULL};
    for (size_t k = 0; k < COUNT(texts); k++) {
        assert_false(sp_looks_like_share_code(texts[k]));
    }
    FILE *stars = fopen(SOURCE_DIR "/data/builtin/stars.csv", "r");
    assert_non_null(stars);
    for (char line[1024]; fgets(line, sizeof line, stars);) {
        // The last column is the spectral type, which is no name.
        *strrchr(line, ',') = '\0';
        for (char *field = strtok(line, ","); field; field = strtok(NULL, ",")) {
            assert_false(sp_looks_like_share_code(field));
        }
    }
    fclose(stars);
}

RUN_TESTS(cmocka_unit_test(every_change_deletion_swap_and_cut_gives_the_same_design_or_a_refusal),
          cmocka_unit_test(every_seed_round_trips_and_no_code_ends_in_punctuation),
          cmocka_unit_test(white_space_inside_a_code_is_ignored),
          cmocka_unit_test(bytes_left_over_or_missing_are_refused_in_format_1),
          cmocka_unit_test(a_header_out_of_bounds_is_refused),
          cmocka_unit_test(an_endless_text_is_refused_at_the_limit),
          cmocka_unit_test(a_small_buffer_is_told_the_size_it_needs),
          cmocka_unit_test(no_name_or_address_looks_like_a_code))
