#include "support/testing.h"

#include "seedpath/path.h"
#include "seedpath/stream.h"

// Often the least or the most, where mistakes are.
static unsigned draw_index(sp_stream *stream, int64_t most) {
    const int64_t choice = sp_draw_int(stream, 0, 3);
    return (unsigned)(choice == 0 ? 0 : choice == 1 ? most : sp_draw_int(stream, 0, most));
}

static void draw_id(sp_stream *stream, char id[SP_ID_SIZE]) {
    static const char letters[] = "abzABZ019_-";
    const unsigned length = 1 + draw_index(stream, SP_ID_SIZE - 2);
    for (unsigned k = 0; k < length; k++) {
        id[k] = letters[sp_draw_int(stream, 0, k == 0 ? 8 : 10)];
    }
}

// Makes an address, and spells it with printf.
static sp_address draw_address(sp_stream *stream, char *text) {
    sp_address made = {(sp_kind)sp_draw_int(stream, SP_KIND_GALAXY, SP_KIND_OBJECT)};
    draw_id(stream, made.galaxy);
    text += sprintf(text, "g:%s", made.galaxy);
    if (made.kind >= SP_KIND_SYSTEM) {
        draw_id(stream, made.system);
        text += sprintf(text, "/s:%s", made.system);
    }
    made.body_depth = made.kind >= SP_KIND_BODY ? 1 + draw_index(stream, 3) : 0;
    for (uint32_t k = 0; k < made.body_depth; k++) {
        made.body[k] = (uint16_t)draw_index(stream, 4095);
        text += sprintf(text, k == 0 ? "/b:%u" : ".%u", made.body[k]);
    }
    if (made.kind >= SP_KIND_REGION) {
        sp_region *region = &made.region;
        region->face = draw_index(stream, 5);
        region->level = draw_index(stream, 24);
        region->i = draw_index(stream, (1 << region->level) - 1);
        region->j = draw_index(stream, (1 << region->level) - 1);
        text += sprintf(text, "/r:%u.%u.%u.%u", region->face, region->level, region->i, region->j);
    }
    if (made.kind == SP_KIND_OBJECT) {
        made.object = draw_index(stream, UINT32_MAX);
        sprintf(text, "/o:%u", made.object);
    }
    return made;
}

TEST(parse_and_format_are_exact_inverses) {
    sp_stream stream = sp_stream_from(sp_seed_root("addresses"));
    for (int k = 0; k < 20000; k++) {
        char spelled[300];
        char text[SP_ADDRESS_TEXT_SIZE];
        const sp_address made = draw_address(&stream, spelled);
        const sp_address read = address_of(spelled);
        assert_memory_equal(&read, &made, sizeof made);
        assert_ok(sp_address_format(&made, text));
        assert_string_equal(text, spelled);
    }
}

TEST(no_other_spelling_parses) {
    static const char changes[] = "0019./:-+ gsbroG";
    sp_stream stream = sp_stream_from(sp_seed_root("spellings"));
    int refused = 0;
    for (int k = 0; k < 20000; k++) {
        char spelled[300];
        char text[SP_ADDRESS_TEXT_SIZE];
        sp_address read;
        sp_error error;
        draw_address(&stream, spelled);
        const size_t at = (size_t)sp_draw_int(&stream, 0, (int64_t)strlen(spelled));
        memmove(spelled + at + 1, spelled + at, strlen(spelled + at) + 1);
        spelled[at] = changes[sp_draw_int(&stream, 0, sizeof changes - 2)];
        if (sp_address_parse(spelled, &read, &error) == SP_OK) {
            assert_ok(sp_address_format(&read, text));
            assert_string_equal(text, spelled);
        } else {
            assert_in_range(error.offset, 0, strlen(spelled));
            refused++;
        }
    }
    assert_in_range(refused, 5000, 19000);
}

TEST(an_address_and_its_path_have_the_same_parent) {
    sp_stream stream = sp_stream_from(sp_seed_root("parents"));
    for (int k = 0; k < 2000; k++) {
        char path[SP_PATH_SIZE];
        char text[SP_ADDRESS_TEXT_SIZE];
        sp_address address = draw_address(&stream, path);
        while (sp_address_parent(&address, &address) == SP_OK) {
            assert_ok(sp_address_format(&address, text));
            assert_true(sp_path_is_under(path, text) && !sp_path_is_under(text, path));
            assert_ok(sp_path_parent(path, path, NULL));
            assert_string_equal(path, text);
        }
        assert_int_equal(sp_path_parent(path, path, NULL), SP_ABSENT);
    }
}

// `^` marks the byte that the error must point at.
TEST(an_error_gives_the_byte_and_the_rule) {
    static const char *const cases[][2] = {
        {"^", "expected 'g:'"},
        {"^s:SOL", "expected 'g:'"},
        {"g:^-a", "starts with"},
        {"g:a^ b", "only letters"},
        {"g:a/^", "expected 's:'"},
        {"g:a/^b:2", "none skipped"},
        {"g:a/s:b/b:^02", "leading zero"},
        {"g:a/s:b/b:^-1", "no sign"},
        {"g:a/s:b/b:^4096", "at most 4095"},
        {"g:a/s:b/b:1.1.1.1^.1", "at most 4 indices"},
        {"g:a/s:b/b:1^x", "expected '/'"},
        {"g:a/s:b/b:1/r:^6.0.0.0", "at most 5"},
        {"g:a/s:b/b:1/r:0.^25.0.0", "at most 24"},
        {"g:a/s:b/b:1/r:0.3.^8.0", "at most 7"},
        {"g:a/s:b/b:1/r:0.24.0.^16777216", "at most 16777215"},
        {"g:a/s:b/b:1/r:0.3.1^", "face.level.i.j"},
        {"g:a/s:b/b:1/r:0.0.0.0/o:^4294967296", "at most 4294967295"},
        {"g:a/s:b/b:1/r:0.0.0.0/o:^18446744073709551617", "at most"},
        {"g:a/s:b/b:1/r:0.0.0.0/o:1/^o:1", "ends at"},
        {"g:123456789012345678901234567890123456789012345678901234567890123^4", "63 bytes"},
    };
    for (size_t k = 0; k < COUNT(cases); k++) {
        const int offset = (int)strcspn(cases[k][0], "^");
        char text[100];
        sp_address untouched = {SP_KIND_NONE};
        sp_error error;
        snprintf(text, sizeof text, "%.*s%s", offset, cases[k][0], cases[k][0] + offset + 1);
        assert_int_equal(sp_address_parse(text, &untouched, &error), SP_INVALID);
        assert_contains(error.message, cases[k][1]);
        assert_int_equal(error.offset, offset);
        assert_int_equal(untouched.kind, SP_KIND_NONE);
    }
}

TEST(an_address_made_by_hand_is_checked) {
    const sp_address good = address_of("g:a/s:b/b:1/r:0.3.1.1");
    sp_address bad[] = {good, good, good, good, good};
    bad[0].kind = (sp_kind)9;
    memset(bad[1].system, 'x', SP_ID_SIZE);
    bad[2].body_depth = 5;
    bad[3].body[0] = 4096;
    bad[4].region.i = 8;
    for (size_t k = 0; k < COUNT(bad); k++) {
        char text[SP_ADDRESS_TEXT_SIZE];
        sp_seed seed;
        assert_int_equal(sp_address_format(&bad[k], text), SP_INVALID);
        assert_int_equal(sp_address_seed(sp_seed_root("a"), &bad[k], &seed), SP_INVALID);
    }
}

RUN_TESTS(cmocka_unit_test(parse_and_format_are_exact_inverses),
          cmocka_unit_test(no_other_spelling_parses),
          cmocka_unit_test(an_address_and_its_path_have_the_same_parent),
          cmocka_unit_test(an_error_gives_the_byte_and_the_rule),
          cmocka_unit_test(an_address_made_by_hand_is_checked))
