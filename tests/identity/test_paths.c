#include "support/testing.h"

#include "seedpath/entity_id.h"

TEST(a_path_splits_into_segments_and_joins_again) {
    const char *path = "g:a/s:b/b:2.0/x.station:0/chunk:-3.0.12";
    sp_segment segments[5];
    size_t count = 0;
    char joined[SP_PATH_SIZE];
    assert_int_equal(sp_path_parse(path, segments, 4, &count, NULL), SP_TOO_SMALL);
    assert_int_equal(count, 5);
    assert_ok(sp_path_parse(path, segments, 5, &count, NULL));
    assert_memory_equal(segments[3].kind, "x.station", segments[3].kind_length);
    assert_int_equal(segments[4].id_length, strlen("-3.0.12"));
    assert_ok(sp_path_format(segments, count, joined, NULL));
    assert_string_equal(joined, path);
}

TEST(each_segment_of_your_own_is_one_label) {
    const sp_seed root = sp_seed_root("paths");
    sp_seed wanted = root;
    sp_seed seed;
    static const char *const labels[] = {"g:a", "s:b", "b:2", "b:0", "x.deck:1.5", "room:7"};
    for (size_t k = 0; k < COUNT(labels); k++) {
        wanted = sp_seed_derive(wanted, labels[k]);
    }
    assert_ok(sp_path_seed(root, "g:a/s:b/b:2.0/x.deck:1.5/room:7", &seed, NULL));
    assert_true(sp_seed_equal(seed, wanted));
}

TEST(only_a_body_nests_by_its_dots) {
    char parent[SP_PATH_SIZE];
    assert_true(sp_path_is_under("g:a/s:b/b:2.0/x.a:1", "g:a/s:b/b:2"));
    assert_true(sp_path_is_under("room:2", "room:2"));
    assert_false(sp_path_is_under("g:a/s:b/b:20", "g:a/s:b/b:2"));
    assert_false(sp_path_is_under("chunk:2.0", "chunk:2"));
    assert_false(sp_path_is_under("bb:1/bb:2.0", "bb:1/bb:2"));
    assert_ok(sp_path_parent("map:1/chunk:2.0", parent, NULL));
    assert_string_equal(parent, "map:1");
}

TEST(malformed_paths_are_refused_at_their_byte) {
    static const struct {
        const char *path;
        int offset;
    } cases[] = {{"", 0},        {"room", 4},          {"room:", 5},       {"Room:1", 0},
                 {"room:1/", 7}, {"room:a b", 6},      {"room:1//a:1", 7}, {"room:1/g:a", 7},
                 {"z:1", 0},     {"g:a/x.b:1/s:b", 10}};
    sp_error error;
    for (size_t k = 0; k < COUNT(cases); k++) {
        assert_int_equal(sp_path_check(cases[k].path, &error), SP_INVALID);
        assert_int_equal(error.offset, cases[k].offset);
    }
}

TEST(a_child_cannot_smuggle_in_segments_or_outgrow_the_limit) {
    char path[SP_PATH_SIZE] = "";
    assert_int_equal(sp_path_child("", "room", "1/room:2", path, NULL), SP_INVALID);
    assert_int_equal(sp_path_child("", "room:1", "2", path, NULL), SP_INVALID);
    while (sp_path_child(path, "room", "12", path, NULL) == SP_OK) {
        assert_ok(sp_path_check(path, NULL));
    }
    assert_int_equal(strlen(path), SP_PATH_SIZE - 1);
}

TEST(an_entity_id_has_one_spelling) {
    static const char *const good[] = {"#1", "#9007199254740993", "#18446744073709551615",
                                       "@dungeon:3/room:7", "@g:milky-way/s:SOL"};
    static const char *const bad[] = {
        "", "1", "#", "#0", "#01", "#-1", "#1 ", "@", "@room", "#18446744073709551616", "room:1"};
    sp_entity_id id;
    char text[SP_ENTITY_ID_TEXT_SIZE];
    for (size_t k = 0; k < COUNT(good); k++) {
        assert_ok(sp_entity_id_parse(good[k], &id, NULL));
        assert_true(id.number == (good[k][0] == '#' ? strtoull(good[k] + 1, NULL, 10) : 0));
        assert_ok(sp_entity_id_format(&id, text));
        assert_string_equal(text, good[k]);
    }
    for (size_t k = 0; k < COUNT(bad); k++) {
        assert_int_equal(sp_entity_id_parse(bad[k], &id, NULL), SP_INVALID);
    }
}

RUN_TESTS(cmocka_unit_test(a_path_splits_into_segments_and_joins_again),
          cmocka_unit_test(each_segment_of_your_own_is_one_label),
          cmocka_unit_test(only_a_body_nests_by_its_dots),
          cmocka_unit_test(malformed_paths_are_refused_at_their_byte),
          cmocka_unit_test(a_child_cannot_smuggle_in_segments_or_outgrow_the_limit),
          cmocka_unit_test(an_entity_id_has_one_spelling))
