#include "support/testing.h"

#include "seedpath/digest.h"
#include "seedpath/path.h"
#include "seedpath/stream.h"

#include <inttypes.h>
#include <jansson.h>

static void assert_seed_text(sp_seed seed, const char *wanted) {
    char text[SP_SEED_TEXT_SIZE];
    sp_seed parsed;
    sp_seed_format(seed, text);
    assert_string_equal(text, wanted);
    assert_ok(sp_seed_parse(wanted, &parsed, NULL));
    assert_true(sp_seed_equal(parsed, seed));
}

static void assert_draws(sp_stream stream, const json_t *draws) {
    assert_true(json_array_size(draws) >= 4);
    for (size_t k = 0; k < json_array_size(draws); k++) {
        assert_int_equal(sp_draw_u32(&stream), json_integer_value(json_array_get(draws, k)));
    }
}

TEST(seeds_and_draws_match_independent_implementations) {
    json_t *vectors = json_load_file(SOURCE_DIR "/tests/vectors/seeds.json", 0, NULL);
    const json_t *cases = json_object_get(vectors, "cases");
    assert_int_equal(json_array_size(cases), 8);
    for (size_t k = 0; k < json_array_size(cases); k++) {
        const json_t *one = json_array_get(cases, k);
        const json_t *labels = json_object_get(one, "labels");
        const char *wanted = json_string_value(json_object_get(one, "seed"));
        const char *address = json_string_value(json_object_get(one, "address"));
        const sp_seed root = sp_seed_root(json_string_value(json_object_get(one, "text")));
        sp_seed seed = root;
        for (size_t n = 0; n < json_array_size(labels); n++) {
            seed = sp_seed_derive(seed, json_string_value(json_array_get(labels, n)));
        }
        assert_seed_text(seed, wanted);
        assert_draws(sp_stream_from(seed), json_object_get(one, "draws"));
        if (address) {
            assert_ok(sp_path_seed(root, address, &seed, NULL));
            assert_seed_text(seed, wanted);
        }
    }
    assert_draws(sp_stream_from((sp_seed){{0}}), json_object_get(vectors, "xoshiro_from_1_2_3_4"));
    json_decref(vectors);
}

static int compare_seeds(const void *a, const void *b) { return memcmp(a, b, sizeof(sp_seed)); }

TEST(siblings_never_collide_and_differ_in_half_their_bits) {
    enum { SIBLINGS = 5000 };
    static sp_seed seeds[SIBLINGS];
    double bits = 0;
    for (int k = 0; k < SIBLINGS; k++) {
        seeds[k] = sp_seed_derive_number(sp_seed_root("siblings"), "b:", k);
        for (int lane = 0; k > 0 && lane < 4; lane++) {
            bits += __builtin_popcount(seeds[k].lane[lane] ^ seeds[k - 1].lane[lane]);
        }
    }
    assert_near(bits / (SIBLINGS - 1), 64, 0.5);
    qsort(seeds, SIBLINGS, sizeof *seeds, compare_seeds);
    for (int k = 1; k < SIBLINGS; k++) {
        assert_false(sp_seed_equal(seeds[k], seeds[k - 1]));
    }
}

TEST(numbered_labels_are_what_printf_would_spell) {
    const sp_seed root = sp_seed_root("numbers");
    const int64_t values[] = {0, -1, 9, 10, -3, 4294967296, INT64_MAX, INT64_MIN};
    for (size_t k = 0; k + 2 < COUNT(values); k++) {
        char label[100];
        snprintf(label, sizeof label, "chunk:%" PRId64 ".%" PRId64 ".%" PRId64, values[k],
                 values[k + 1], values[k + 2]);
        assert_true(sp_seed_equal(sp_seed_derive_numbers(root, "chunk:", values + k, 3),
                                  sp_seed_derive(root, label)));
    }
}

TEST(a_digest_is_the_same_however_its_bytes_are_split) {
    const char text[] = "forty bytes that span five whole blocks!";
    char wanted[SP_SEED_TEXT_SIZE];
    sp_seed_format(sp_seed_derive(sp_seed_root("digest"), text), wanted);
    for (size_t cut = 0; cut < sizeof text; cut++) {
        char got[SP_DIGEST_TEXT_SIZE];
        sp_hasher hasher = sp_hasher_start();
        sp_hash_bytes(&hasher, text, cut);
        sp_hash_bytes(&hasher, text + cut, sizeof text - 1 - cut);
        sp_digest_format(sp_hasher_digest(&hasher), got);
        assert_string_equal(got, wanted);
    }
}

TEST(every_nan_has_one_digest) {
    sp_hasher plus = sp_hasher_start();
    sp_hasher minus = plus;
    sp_hasher infinite = plus;
    sp_hash_f64(&plus, (double)NAN);
    sp_hash_f64(&minus, copysign((double)NAN, -1));
    sp_hash_f64(&infinite, (double)INFINITY);
    assert_true(sp_digest_equal(sp_hasher_digest(&plus), sp_hasher_digest(&minus)));
    assert_false(sp_digest_equal(sp_hasher_digest(&plus), sp_hasher_digest(&infinite)));
}

TEST(a_malformed_seed_text_is_refused_at_its_byte) {
    sp_seed seed = {{1, 2, 3, 4}};
    sp_error error;
    assert_int_equal(sp_seed_parse("00112g", &seed, &error), SP_INVALID);
    assert_int_equal(error.offset, 5);
    assert_int_equal(sp_seed_parse("000000000000000000000000000000000", &seed, &error), SP_INVALID);
    assert_int_equal(error.offset, 32);
    assert_int_equal(seed.lane[3], 4);
}

RUN_TESTS(cmocka_unit_test(seeds_and_draws_match_independent_implementations),
          cmocka_unit_test(siblings_never_collide_and_differ_in_half_their_bits),
          cmocka_unit_test(numbered_labels_are_what_printf_would_spell),
          cmocka_unit_test(a_digest_is_the_same_however_its_bytes_are_split),
          cmocka_unit_test(every_nan_has_one_digest),
          cmocka_unit_test(a_malformed_seed_text_is_refused_at_its_byte))
