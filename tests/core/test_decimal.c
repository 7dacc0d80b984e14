#include "support/testing.h"

#include "seedpath/decimal.h"
#include "seedpath/stream.h"

#include <time.h>

TEST(any_double_reads_back_from_its_text) {
    sp_stream stream = sp_stream_from(sp_seed_root("doubles"));
    for (int k = 0; k < 20000; k++) {
        const uint64_t bits = sp_draw_u64(&stream);
        char text[SP_NUMBER_TEXT_SIZE];
        double number = 0;
        double read = 0;
        memcpy(&number, &bits, sizeof number);
        if (isfinite(number)) {
            sp_number_format(number, text);
            assert_ok(sp_number_parse(text, &read, NULL));
            assert_true(read == number && strtod(text, NULL) == number);
        }
    }
}

TEST(numbers_are_written_in_their_shortest_form) {
    static const char *const texts[] = {
        "0",    "-0",   "1",        "0.14",    "-250",
        "1e-7", "1e21", "0.000012", "1.5e300", "0.30000000000000004"};
    for (size_t k = 0; k < COUNT(texts); k++) {
        char text[SP_NUMBER_TEXT_SIZE];
        sp_number_format(strtod(texts[k], NULL), text);
        assert_string_equal(text, texts[k]);
    }
}

TEST(malformed_numbers_are_refused) {
    static const char *const reals[] = {"",    "-",   ".",    "1,5", "1e",   "e5",
                                        "nan", "inf", "0x10", " 1",  "1e999"};
    static const char *const wholes[] = {"", "+", "1.0", "9223372036854775808",
                                         "-9223372036854775809"};
    double number = 5;
    int64_t integer = 5;
    for (size_t k = 0; k < COUNT(reals); k++) {
        assert_int_equal(sp_number_parse(reals[k], &number, NULL), SP_INVALID);
    }
    for (size_t k = 0; k < COUNT(wholes); k++) {
        assert_int_equal(sp_integer_parse(wholes[k], &integer, NULL), SP_INVALID);
    }
    assert_true(number == 5 && integer == 5);
    assert_ok(sp_integer_parse("-9223372036854775808", &integer, NULL));
    assert_true(integer == INT64_MIN);
}

TEST(dates_agree_with_the_c_library) {
    const int64_t j2000_unix_s = 946728000;
    sp_stream stream = sp_stream_from(sp_seed_root("dates"));
    for (int k = 0; k < 5000; k++) {
        const int64_t seconds = sp_draw_int(&stream, -30000000000, 30000000000);
        const time_t unix_time = (time_t)(seconds + j2000_unix_s);
        struct tm parts;
        char wanted[SP_NUMBER_TEXT_SIZE];
        char text[SP_NUMBER_TEXT_SIZE];
        strftime(wanted, sizeof wanted, "%Y-%m-%dT%H:%M:%S", gmtime_r(&unix_time, &parts));
        sp_time_format(seconds * 1000000, text);
        assert_string_equal(text, wanted);
    }
}

TEST(any_time_reads_back_from_its_text) {
    sp_stream stream = sp_stream_from(sp_seed_root("times"));
    for (int k = 0; k < 5000; k++) {
        const sp_time time = k == 0   ? INT64_MIN
                             : k == 1 ? INT64_MAX
                                      : sp_draw_int(&stream, INT64_MIN, INT64_MAX);
        char text[SP_NUMBER_TEXT_SIZE];
        sp_time read = 0;
        sp_time_format(time, text);
        assert_ok(sp_time_parse(text, &read, NULL));
        assert_true(read == time);
    }
}

TEST(julian_dates_and_calendar_dates_name_the_same_moments) {
    static const char *const pairs[][2] = {{"2451545.0", "2000-01-01T12:00"},
                                           {"2461399.5", "2026-12-25"},
                                           {"2461400.25", "2026-12-25 18:00:00Z"},
                                           {"-0.5", "-4713-11-24"}};
    static const char *const bad[] = {"",         "2026-02-29", "2026-13-01",
                                      "26-01-01", "2026-1-1",   "2026-12-25T24:00",
                                      "today",    "999999999",  "99999999999999999999"};
    sp_time times[2];
    for (size_t k = 0; k < COUNT(pairs); k++) {
        assert_ok(sp_time_parse(pairs[k][0], &times[0], NULL));
        assert_ok(sp_time_parse(pairs[k][1], &times[1], NULL));
        assert_true(times[0] == times[1]);
    }
    for (size_t k = 0; k < COUNT(bad); k++) {
        assert_int_equal(sp_time_parse(bad[k], times, NULL), SP_INVALID);
    }
}

RUN_TESTS(cmocka_unit_test(any_double_reads_back_from_its_text),
          cmocka_unit_test(numbers_are_written_in_their_shortest_form),
          cmocka_unit_test(malformed_numbers_are_refused),
          cmocka_unit_test(dates_agree_with_the_c_library),
          cmocka_unit_test(any_time_reads_back_from_its_text),
          cmocka_unit_test(julian_dates_and_calendar_dates_name_the_same_moments))
