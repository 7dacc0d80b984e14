#include "support/testing.h"

#include "seedpath/stream.h"

enum { DRAWS = 60000 };

static sp_stream stream_for(const char *text) { return sp_stream_from(sp_seed_root(text)); }

// Within five standard deviations of the count expected.
static void assert_share(int count, double probability) {
    assert_near(count, DRAWS * probability, 5 * sqrt(DRAWS * probability * (1 - probability)));
}

// Taking a remainder would make the first third of these ranges twice as likely.
TEST(integers_have_no_bias_in_narrow_or_wide_ranges) {
    sp_stream stream = stream_for("integers");
    const int64_t thirds[] = {1, INT64_C(1) << 30, INT64_C(1) << 61};
    for (size_t k = 0; k < COUNT(thirds); k++) {
        int counts[3] = {0};
        for (int n = 0; n < DRAWS; n++) {
            const int64_t offset = sp_draw_int(&stream, -5, 3 * thirds[k] - 6) + 5;
            assert_in_range(offset, 0, 3 * thirds[k] - 1);
            counts[offset / thirds[k]]++;
        }
        assert_share(counts[0], 1.0 / 3);
        assert_share(counts[2], 1.0 / 3);
    }
    int negative = 0;
    for (int n = 0; n < DRAWS; n++) {
        negative += sp_draw_int(&stream, INT64_MIN, INT64_MAX) < 0;
    }
    assert_share(negative, 0.5);
    assert_int_equal(sp_draw_int(&stream, 7, 3), 7);
}

TEST(uniform_and_normal_draws_follow_their_distributions) {
    sp_stream stream = stream_for("reals");
    int counts[6] = {0};
    for (int n = 0; n < DRAWS; n++) {
        counts[0] += sp_draw_f32(&stream) < 0.25F;
        counts[1] += sp_draw_f64(&stream) < 0.9;
        counts[2] += sp_draw_between(&stream, -10, 30) < 0;
        counts[3] += sp_draw_bool(&stream, 0.125);
        const double normal = sp_draw_normal(&stream, 100, 15);
        counts[4] += normal < 115;
        counts[5] += normal < 70;
    }
    const double wanted[] = {0.25, 0.9, 0.25, 0.125, erfc(-1 / sqrt(2)) / 2, erfc(2 / sqrt(2)) / 2};
    for (size_t k = 0; k < COUNT(wanted); k++) {
        assert_share(counts[k], wanted[k]);
    }
}

TEST(a_power_law_has_the_integral_of_its_density) {
    sp_stream stream = stream_for("power");
    const double exponents[] = {-2.35, -1, 0, 1.5};
    for (size_t k = 0; k < COUNT(exponents); k++) {
        const double rise = exponents[k] + 1;
        int below = 0;
        for (int n = 0; n < DRAWS; n++) {
            const double drawn = sp_draw_power_law(&stream, 1, 10, exponents[k]);
            assert_true(drawn >= 1 && drawn <= 10);
            below += drawn < 4;
        }
        assert_share(below,
                     rise == 0 ? log(4) / log(10) : (pow(4, rise) - 1) / (pow(10, rise) - 1));
    }
    assert_near(sp_draw_power_law(&stream, 1, 1e300, 500), 1e300, 1e299);
}

TEST(a_weighted_pick_follows_its_weights_and_skips_bad_ones) {
    sp_stream stream = stream_for("weights");
    const double weights[] = {0, 3, -1, (double)NAN, 1, 0};
    int counts[COUNT(weights) + 1] = {0};
    for (int n = 0; n < DRAWS; n++) {
        counts[sp_draw_weighted(&stream, weights, COUNT(weights))]++;
    }
    assert_share(counts[1], 0.75);
    assert_int_equal(counts[1] + counts[4], DRAWS);
    assert_int_equal(sp_draw_weighted(&stream, weights + 2, 2), 2);
}

TEST(a_shuffle_makes_every_order_equally_likely) {
    sp_stream stream = stream_for("shuffle");
    int counts[3][3] = {{0}};
    for (int n = 0; n < DRAWS; n++) {
        int items[] = {0, 1, 2};
        sp_draw_shuffle(&stream, items, COUNT(items), sizeof *items);
        counts[items[0]][items[1]]++;
    }
    for (int k = 0; k < 9; k++) {
        assert_share(counts[k / 3][k % 3], k / 3 == k % 3 ? 0 : 1.0 / 6);
    }
}

// Archimedes: on a sphere, each coordinate is uniform.
TEST(unit_vectors_cover_the_sphere_evenly) {
    sp_stream stream = stream_for("directions");
    int counts[3] = {0};
    for (int n = 0; n < DRAWS; n++) {
        const sp_vec3 v = sp_draw_unit_vector(&stream);
        assert_near(v.x * v.x + v.y * v.y + v.z * v.z, 1, 1e-14);
        counts[0] += v.x > 0.8;
        counts[1] += v.y < -0.8;
        counts[2] += v.z > 0.8;
    }
    for (int k = 0; k < 3; k++) {
        assert_share(counts[k], 0.1);
    }
}

RUN_TESTS(cmocka_unit_test(integers_have_no_bias_in_narrow_or_wide_ranges),
          cmocka_unit_test(uniform_and_normal_draws_follow_their_distributions),
          cmocka_unit_test(a_power_law_has_the_integral_of_its_density),
          cmocka_unit_test(a_weighted_pick_follows_its_weights_and_skips_bad_ones),
          cmocka_unit_test(a_shuffle_makes_every_order_equally_likely),
          cmocka_unit_test(unit_vectors_cover_the_sphere_evenly))
