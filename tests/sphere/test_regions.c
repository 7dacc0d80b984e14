#include "support/testing.h"

#include "seedpath/stream.h"

#include <float.h>

static sp_stream stream_for(const char *label) { return sp_stream_from(sp_seed_root(label)); }

static sp_body_dir any_direction(sp_stream *stream) {
    const sp_vec3 v = sp_draw_unit_vector(stream);
    return (sp_body_dir){v.x, v.y, v.z};
}

static sp_region any_region(sp_stream *stream) {
    sp_region region;
    const int level = (int)sp_draw_int(stream, 0, SP_REGION_MAX_LEVEL);
    assert_ok(sp_region_at(any_direction(stream), level, &region));
    return region;
}

static double chord(sp_body_dir a, sp_body_dir b) {
    return hypot(hypot(a.x - b.x, a.y - b.y), a.z - b.z);
}

// The documented table, with libm's tangent.
static sp_body_dir by_the_table(sp_face_point point) {
    const double u = tan(M_PI / 4 * (2 * point.s - 1));
    const double v = tan(M_PI / 4 * (2 * point.t - 1));
    const double n = sqrt(1 + u * u + v * v);
    const sp_body_dir faces[6] = {{1, v, -u}, {-1, v, u}, {u, 1, -v},
                                  {u, -1, v}, {u, v, 1},  {-u, v, -1}};
    return (sp_body_dir){faces[point.face].x / n, faces[point.face].y / n, faces[point.face].z / n};
}

TEST(face_points_follow_the_table_and_round_trip) {
    sp_stream stream = stream_for("faces");
    for (uint32_t k = 0; k < 100000; k++) {
        sp_face_point point = {k % 6, sp_draw_f64(&stream)};
        point.t = sp_draw_f64(&stream);
        sp_body_dir direction;
        sp_face_point back;
        assert_ok(sp_face_direction(point, &direction));
        assert_near(chord(direction, by_the_table(point)), 0, 1e-15);
        assert_ok(sp_face_point_at(direction, &back));
        assert_int_equal(back.face, point.face);
        assert_near(back.s, point.s, 1e-15);
        assert_near(back.t, point.t, 1e-15);
    }
}

TEST(a_direction_of_any_length_maps_to_the_region_around_it) {
    static const double lengths[] = {1, 6371000, 1e-300, 1e300, DBL_MAX};
    sp_stream stream = stream_for("lookup");
    for (uint32_t k = 0; k < 50000; k++) {
        const sp_region region = any_region(&stream);
        const double cells = ldexp(1, (int)region.level);
        sp_face_point point = {region.face};
        point.s = (region.i + sp_draw_between(&stream, 1e-6, 1 - 1e-6)) / cells;
        point.t = (region.j + sp_draw_between(&stream, 1e-6, 1 - 1e-6)) / cells;
        const sp_body_dir unit = by_the_table(point);
        const double length = lengths[k % COUNT(lengths)];
        const sp_body_dir scaled = {unit.x * length, unit.y * length, unit.z * length};
        sp_region found;
        assert_ok(sp_region_at(scaled, (int)region.level, &found));
        assert_memory_equal(&found, &region, sizeof region);
    }
}

TEST(ties_go_to_x_then_y_then_z) {
    static const struct {
        sp_body_dir direction;
        sp_region region;
    } ties[] = {{{1, 1, 1}, {0, 3, 0, 7}},       {{-1, -1, -1}, {1, 3, 0, 0}},
                {{1, 0, -1}, {0, 3, 7, 4}},      {{0, 1, 1}, {2, 3, 4, 0}},
                {{0, -1, 1}, {3, 3, 4, 7}},      {{0, 0, 1}, {4, 3, 4, 4}},
                {{-0.0, -0.0, -1}, {5, 3, 4, 4}}};
    for (size_t k = 0; k < COUNT(ties); k++) {
        sp_region found;
        assert_ok(sp_region_at(ties[k].direction, 3, &found));
        assert_memory_equal(&found, &ties[k].region, sizeof found);
    }
}

TEST(regions_nest) {
    sp_stream stream = stream_for("nesting");
    for (int k = 0; k < 4000; k++) {
        const sp_body_dir direction = any_direction(&stream);
        sp_region outer;
        sp_region inner;
        sp_region parent;
        sp_region children[4];
        assert_ok(sp_region_at(direction, 0, &outer));
        assert_int_equal(sp_region_parent(outer, &parent), SP_ABSENT);
        for (int level = 1; level <= SP_REGION_MAX_LEVEL; level++, outer = inner) {
            assert_ok(sp_region_at(direction, level, &inner));
            assert_ok(sp_region_parent(inner, &parent));
            assert_true(sp_region_equal(parent, outer));
            assert_ok(sp_region_children(outer, children));
            const uint32_t quarter = inner.i % 2 + inner.j % 2 * 2;
            assert_true(sp_region_equal(children[quarter], inner));
            assert_true(sp_region_contains(outer, inner));
            assert_false(sp_region_contains(inner, outer));
            assert_false(sp_region_contains(children[quarter ^ 1], inner));
        }
        assert_int_equal(sp_region_children(outer, children), SP_ABSENT);
    }
}

TEST(no_direction_is_farther_from_the_centre_than_the_farthest_corner) {
    sp_stream stream = stream_for("centres");
    for (int k = 0; k < 50000; k++) {
        const sp_body_dir direction = any_direction(&stream);
        sp_region region;
        sp_region again;
        sp_body_dir center;
        sp_body_dir corners[4];
        assert_ok(sp_region_at(direction, k % 25, &region));
        assert_ok(sp_region_center(region, &center));
        assert_ok(sp_region_corners(region, corners));
        assert_ok(sp_region_at(center, k % 25, &again));
        assert_true(sp_region_equal(again, region));
        double farthest = 0;
        for (int c = 0; c < 4; c++) {
            farthest = fmax(farthest, chord(center, corners[c]));
        }
        assert_true(chord(center, direction) <= farthest);
        const double side = 2 * asin(chord(corners[0], corners[1]) / 2);
        assert_near(side / sp_region_width_m(1, k % 25), 0.85, 0.150001);
    }
}

static bool same_bits(sp_body_dir a, sp_body_dir b) {
    return a.x == b.x && a.y == b.y && a.z == b.z && signbit(a.x) == signbit(b.x) &&
           signbit(a.y) == signbit(b.y) && signbit(a.z) == signbit(b.z);
}

// Each neighbour must have the region as a neighbour once, and share exactly that side's corners.
static void check_neighbors(sp_region region) {
    static const uint32_t corners_of_side[4] = {0x5, 0xa, 0x3, 0xc};
    sp_body_dir ours[4];
    assert_ok(sp_region_corners(region, ours));
    for (sp_side side = SP_SIDE_LEFT; side <= SP_SIDE_TOP; side++) {
        sp_region neighbor;
        sp_body_dir theirs[4];
        assert_ok(sp_region_neighbor(region, side, &neighbor));
        assert_ok(sp_region_corners(neighbor, theirs));
        uint32_t shared = 0;
        for (uint32_t k = 0; k < 16; k++) {
            shared |= (uint32_t)same_bits(ours[k / 4], theirs[k % 4]) << k / 4;
        }
        assert_int_equal(shared, corners_of_side[side]);
        int ways_back = 0;
        for (sp_side back = SP_SIDE_LEFT; back <= SP_SIDE_TOP; back++) {
            sp_region found;
            assert_ok(sp_region_neighbor(neighbor, back, &found));
            ways_back += sp_region_equal(found, region);
        }
        assert_int_equal(ways_back, 1);
    }
}

TEST(neighbors_are_mutual_and_meet_to_the_bit_at_all_edges_and_corners) {
    sp_stream stream = stream_for("neighbors");
    for (uint32_t face = 0; face < 6; face++) {
        for (uint32_t level = 0; level <= SP_REGION_MAX_LEVEL; level++) {
            const uint32_t last = (1U << level) - 1;
            const uint32_t places[4] = {0, last, last / 2, (uint32_t)sp_draw_int(&stream, 0, last)};
            for (uint32_t k = 0; k < 16; k++) {
                check_neighbors((sp_region){face, level, places[k / 4], places[k % 4]});
            }
        }
    }
}

TEST(the_warp_is_odd_to_the_bit) {
    sp_stream stream = stream_for("mirror");
    for (int k = 0; k < 10000; k++) {
        const double s = sp_draw_f32(&stream);
        sp_body_dir left;
        sp_body_dir right;
        assert_ok(sp_face_direction((sp_face_point){4, s, 0.25}, &left));
        assert_ok(sp_face_direction((sp_face_point){4, 1 - s, 0.25}, &right));
        assert_true(left.x == -right.x && left.y == right.y && left.z == right.z);
    }
}

TEST(latitude_and_longitude_follow_the_stated_axes) {
    assert_true(same_bits(sp_body_dir_at(0, 0), (sp_body_dir){1, 0, 0}));
    assert_true(same_bits(sp_body_dir_at(0, 90), (sp_body_dir){0, 0, -1}));
    assert_true(same_bits(sp_body_dir_at(0, -540), (sp_body_dir){-1, 0, 0}));
    assert_true(same_bits(sp_body_dir_at(90, 123), (sp_body_dir){0, 1, 0}));
    sp_stream stream = stream_for("angles");
    for (int k = 0; k < 10000; k++) {
        const sp_body_dir direction = any_direction(&stream);
        double latitude = 0;
        double longitude = 0;
        sp_body_dir_angles(direction, &latitude, &longitude);
        assert_near(sin(latitude * M_PI / 180), direction.y, 1e-15);
        assert_near(chord(sp_body_dir_at(latitude, longitude), direction), 0, 2e-15);
    }
}

TEST(an_orientation_converts_both_ways) {
    const sp_quat quarter_turn_east = {0, M_SQRT1_2, 0, M_SQRT1_2};
    const sp_inertial_dir turned = sp_to_inertial(quarter_turn_east, (sp_body_dir){1, 0, 0});
    assert_near(turned.z, -1, 1e-15);
    assert_near(sp_to_body_fixed(quarter_turn_east, turned).x, 1, 1e-15);
}

TEST(bad_input_is_refused_and_changes_nothing) {
    static const sp_body_dir directions[] = {{0, 0, 0}, {NAN, 1, 0}, {1, 0, NAN}, {0, INFINITY, 0}};
    static const sp_region regions[] = {
        {6, 0, 0, 0}, {0, 25, 0, 0}, {0, 40, 0, 0}, {0, 3, 8, 0}, {0, 3, 0, 8}};
    const sp_region good = {1, 2, 3, 0};
    sp_region region = good;
    sp_region children[4];
    sp_body_dir direction = {1, 2, 3};
    for (size_t k = 0; k < COUNT(directions); k++) {
        assert_int_equal(sp_region_at(directions[k], 3, &region), SP_INVALID);
    }
    for (size_t k = 0; k < COUNT(regions); k++) {
        assert_int_equal(sp_region_center(regions[k], &direction), SP_INVALID);
        assert_int_equal(sp_region_parent(regions[k], &region), SP_INVALID);
        assert_int_equal(sp_region_children(regions[k], children), SP_INVALID);
        assert_int_equal(sp_region_neighbor(regions[k], SP_SIDE_TOP, &region), SP_INVALID);
        assert_false(sp_region_contains(regions[k], regions[k]));
    }
    assert_int_equal(sp_region_direction(good, NAN, 0, &direction), SP_INVALID);
    assert_int_equal(sp_region_direction(good, 0, 1.001, &direction), SP_INVALID);
    assert_int_equal(sp_region_at(direction, -1, &region), SP_INVALID);
    assert_int_equal(sp_region_at(direction, 25, &region), SP_INVALID);
    assert_int_equal(sp_region_at(direction, 3, NULL), SP_INVALID);
    assert_int_equal(sp_region_neighbor(good, (sp_side)4, &region), SP_INVALID);
    assert_true(sp_region_equal(region, good) && direction.z == 3);
}

RUN_TESTS(cmocka_unit_test(face_points_follow_the_table_and_round_trip),
          cmocka_unit_test(a_direction_of_any_length_maps_to_the_region_around_it),
          cmocka_unit_test(ties_go_to_x_then_y_then_z), cmocka_unit_test(regions_nest),
          cmocka_unit_test(no_direction_is_farther_from_the_centre_than_the_farthest_corner),
          cmocka_unit_test(neighbors_are_mutual_and_meet_to_the_bit_at_all_edges_and_corners),
          cmocka_unit_test(the_warp_is_odd_to_the_bit),
          cmocka_unit_test(latitude_and_longitude_follow_the_stated_axes),
          cmocka_unit_test(an_orientation_converts_both_ways),
          cmocka_unit_test(bad_input_is_refused_and_changes_nothing))
