#include "support/testing.h"

#include "seedpath/filter.h"

typedef struct room {
    char name[16];
    double width_m;
    int32_t depth;
    uint32_t floor;
    bool lit;
    sp_vec3 centre_m;
} room;

static const char *const floors[] = {"stone", "wet-sand", NULL};
static const sp_field room_fields[] = {
    {"name", SP_FIELD_TEXT, offsetof(room, name), 1, "", NULL},
    {"width_m", SP_FIELD_F64, offsetof(room, width_m), 1, "", NULL},
    {"depth", SP_FIELD_I32, offsetof(room, depth), 1, "", NULL},
    {"floor", SP_FIELD_ENUM, offsetof(room, floor), 1, "", floors},
    {"lit", SP_FIELD_BOOL, offsetof(room, lit), 1, "", NULL},
    {"centre_m", SP_FIELD_VEC3, offsetof(room, centre_m), 1, "", NULL},
};
static const sp_record_type door_type = {"door", room_fields, 2};
static const sp_record_type room_type = {"room", room_fields, COUNT(room_fields)};
static const sp_record_type *const types[] = {&door_type, &room_type};
static const room hall = {"Great Hall", 12.5, -3, 1, true, {1, 2, 3}};

static sp_condition parsed(const char *text) {
    sp_condition condition;
    assert_ok(sp_condition_parse(text, types, COUNT(types), &condition, NULL));
    return condition;
}

static bool holds(const char *text) {
    const sp_condition condition = parsed(text);
    return sp_condition_holds(&condition, &hall);
}

TEST(each_operator_compares_as_c_does) {
    static const char *const signs[] = {"<", "<=", "=", "==", "!=", ">=", ">"};
    for (int value = -4; value <= -2; value++) {
        const int depth = hall.depth;
        const bool wanted[] = {(depth < value), depth <= value, depth == value, depth == value,
                               depth != value,  depth >= value, (depth > value)};
        for (size_t k = 0; k < COUNT(signs); k++) {
            char text[32];
            snprintf(text, sizeof text, k % 2 ? "depth%s%d" : " depth %s\t%d ", signs[k], value);
            assert_int_equal(holds(text), wanted[k]);
        }
    }
}

TEST(every_type_of_field_can_be_tested) {
    static const char *const truths[] = {
        "width_m = 1.25e1",   "name = great hall", "name = 'Great Hall'",
        "name = Gr*",         "name != Great",     "name > Great",
        "name < h",           "name != \"\"",      "floor = Wet-Sand",
        "floor != stone",     "lit = true",        "centre_m.y = 2",
        "room.centre_m.z > 2"};
    static const char *const lies[] = {"width_m > 12.5", "name = Great",  "name = *Hall",
                                       "name != G*",     "floor = stone", "lit = false",
                                       "centre_m.x = 2"};
    for (size_t k = 0; k < COUNT(truths); k++) {
        assert_true(holds(truths[k]));
    }
    for (size_t k = 0; k < COUNT(lies); k++) {
        assert_false(holds(lies[k]));
    }
}

TEST(a_shared_name_is_the_first_types_unless_it_is_qualified) {
    assert_int_equal(parsed("width_m > 0").record, 0);
    assert_int_equal(parsed("room.width_m > 0").record, 1);
    assert_int_equal(parsed("depth > 0").record, 1);
}

TEST(a_fault_is_pointed_at_and_explained) {
    static const struct {
        const char *text;
        int offset;
        const char *says;
    } faults[] = {{"", 0, "FIELD OP VALUE"},
                  {" = 3", 1, "FIELD OP VALUE"},
                  {"width > 3", 0, "did you mean 'width_m'"},
                  {"colour = red", 0, "depth, floor, lit"},
                  {"door.depth = 1", 5, "no field 'depth'"},
                  {"depth", 5, "one of <"},
                  {"depth ~ 3", 6, "one of <"},
                  {"depth >", 7, "value"},
                  {"depth => 3", 7, "value"},
                  {"depth > 3x", 9, ""},
                  {"depth > nan", 8, ""},
                  {"floor = ice", 8, "stone or wet-sand"},
                  {"floor > stone", 6, "no order"},
                  {"lit = 1", 6, "false or true"},
                  {"centre_m > 1", 0, "centre_m.x"},
                  {"centre_m.w > 1", 9, "component"},
                  {"depth.x > 1", 6, "component"}};
    for (size_t k = 0; k < COUNT(faults); k++) {
        sp_condition condition = {.record = 7};
        sp_error error;
        assert_int_equal(
            sp_condition_parse(faults[k].text, types, COUNT(types), &condition, &error),
            SP_INVALID);
        assert_contains(error.message, faults[k].says);
        assert_int_equal(error.offset, faults[k].offset);
        assert_int_equal(condition.record, 7);
    }
}

TEST(the_longest_condition_is_read_and_one_byte_more_is_refused) {
    char text[SP_CONDITION_TEXT_MAX + 2] = "name=";
    memset(text + 5, 'a', SP_CONDITION_TEXT_MAX - 5);
    assert_false(holds(text));
    text[SP_CONDITION_TEXT_MAX] = 'a';
    sp_condition condition;
    assert_int_equal(sp_condition_parse(text, types, COUNT(types), &condition, NULL), SP_INVALID);
}

RUN_TESTS(cmocka_unit_test(each_operator_compares_as_c_does),
          cmocka_unit_test(every_type_of_field_can_be_tested),
          cmocka_unit_test(a_shared_name_is_the_first_types_unless_it_is_qualified),
          cmocka_unit_test(a_fault_is_pointed_at_and_explained),
          cmocka_unit_test(the_longest_condition_is_read_and_one_byte_more_is_refused))
