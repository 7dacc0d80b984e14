#include "core/prelude.h"

#include "core/error.h"
#include "core/maths_bits.h"
#include "core/text.h"
#include "seedpath/decimal.h"

#include <stdio.h>
#include <stdlib.h>

// The locale reaches strtod and printf only through the decimal mark. So numbers pass to and from
// them as whole digits and a power of ten, and libc does the correctly rounded arithmetic.

// A number halfway between two doubles has at most this many digits, so later ones only break ties.
enum { DECIMAL_DIGITS_KEPT = 768 };

typedef struct decimal_number {
    char digits[DECIMAL_DIGITS_KEPT + 2]; // No leading zeros.
    size_t count;
    int64_t exponent; // The value is digits * 10^exponent.
} decimal_number;

static double decimal_value(const decimal_number *number) {
    char plain[DECIMAL_DIGITS_KEPT + 32];
    spi_text text = spi_text_in(plain, sizeof plain);
    spi_text_add_char(&text, '0');
    spi_text_add_bytes(&text, number->digits, number->count);
    spi_text_add_char(&text, 'e');
    spi_text_add_i64(&text, number->exponent);
    return strtod(plain, NULL);
}

// Reads digits with at most one point, and returns the offset after them; `at` if there are none.
static size_t read_significand(const char *text, size_t at, decimal_number *number) {
    const size_t start = at;
    bool after_point = false;
    bool lost = false;
    for (; spi_is_digit(text[at]) || (text[at] == '.' && !after_point); at++) {
        if (text[at] == '.') {
            after_point = true;
        } else if (number->count == DECIMAL_DIGITS_KEPT) {
            lost = lost || text[at] != '0';
            number->exponent += after_point ? 0 : 1;
        } else {
            if (number->count > 0 || text[at] != '0') {
                number->digits[number->count++] = text[at];
            }
            number->exponent -= after_point ? 1 : 0;
        }
    }
    if (lost) {
        number->digits[number->count++] = '1';
        number->exponent--;
    }
    return after_point && at == start + 1 ? start : at;
}

static size_t sign_length(const char *text) { return text[0] == '-' || text[0] == '+' ? 1 : 0; }

sp_status sp_number_parse(const char *text, double *number, sp_error *error) {
    if (!text || !number) {
        return spi_fail_null(error);
    }
    decimal_number read = {{0}, 0, 0};
    size_t at = read_significand(text, sign_length(text), &read);
    bool has_digits = at > sign_length(text);
    if (has_digits && spi_to_lower(text[at]) == 'e') {
        const char *power = text + at + 1;
        int64_t exponent = 0;
        at += 1 + sign_length(power);
        has_digits = spi_is_digit(text[at]);
        for (; spi_is_digit(text[at]); at++) {
            exponent = exponent < 100000000 ? exponent * 10 + (text[at] - '0') : exponent;
        }
        read.exponent += power[0] == '-' ? -exponent : exponent;
    }
    if (!has_digits || text[at] != '\0') {
        return spi_fail_at(error, at, "'%.60s' is not a number such as 12, -0.5 or 3e8", text);
    }
    const double magnitude = decimal_value(&read);
    if (magnitude > DBL_MAX) {
        return spi_fail_at(error, 0, "'%.60s' is too large a number", text);
    }
    *number = text[0] == '-' ? -magnitude : magnitude;
    return SP_OK;
}

static void decimal_drop_zeros(decimal_number *number) {
    while (number->count > 1 && number->digits[number->count - 1] == '0') {
        number->count--;
        number->exponent++;
    }
}

// A positive number rounded to that many digits, less any zeros at their end.
static decimal_number decimal_rounded(double magnitude, int digits) {
    char printed[48];
    snprintf(printed, sizeof printed, "%.*e", digits - 1, magnitude);
    decimal_number number = {{0}, 0, 0};
    const char *next = printed;
    for (; *next != 'e' && *next != '\0'; next++) {
        if (spi_is_digit(*next)) {
            number.digits[number.count++] = *next;
        }
    }
    number.exponent = strtol(next + 1, NULL, 10) - (int64_t)number.count + 1;
    decimal_drop_zeros(&number);
    return number;
}

// Any decimal of 15 digits survives the trip through a double, so shorter ones show up there.
static decimal_number decimal_shortest(double magnitude) {
    decimal_number shortest = decimal_rounded(magnitude, 15);
    for (int digits = 16; digits <= 17 && decimal_value(&shortest) != magnitude; digits++) {
        shortest = decimal_rounded(magnitude, digits);
    }
    return shortest;
}

static spi_wide decimal_product(spi_wide a, spi_wide b) {
    const spi_wide product = spi_wide_product(a, b);
    return spi_wide_sum(product.high, product.low);
}

// 10^power to some 73 bits, for a power from -44 to 44.
static spi_wide decimal_power(int power) {
    static const double exact[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                   1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                   1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
    if (power >= 0 && power <= 22) {
        return (spi_wide){exact[power], 0};
    }
    const int size = abs(power);
    const spi_wide whole =
        decimal_product((spi_wide){exact[size / 2], 0}, (spi_wide){exact[size - size / 2], 0});
    if (power >= 0) {
        return whole;
    }
    const double inverse = 1 / whole.high;
    const spi_wide one = spi_wide_product((spi_wide){inverse, 0}, whole);
    return spi_wide_sum(inverse, ((1 - one.high) - one.low) * inverse);
}

// Spells a number of 17 digits. Its halves take turns, so that neither waits for its divisions.
static void decimal_spell(int64_t whole, decimal_number *number) {
    uint32_t high = (uint32_t)(whole / 100000000);
    uint32_t low = (uint32_t)(whole % 100000000);
    for (size_t k = 8; k > 0; k--, high /= 10, low /= 10) {
        number->digits[k] = (char)('0' + high % 10);
        number->digits[k + 8] = (char)('0' + low % 10);
    }
    number->digits[0] = (char)('0' + high);
    number->count = 17;
}

// Rounds `whole + part` to the fewest of 15, 16 and 17 digits that leave it less than `below` lower
// or `above` higher. Returns 0 if an error of 1e-3 in the number could change the answer.
static int64_t decimal_round_within(int64_t whole, double part, double below, double above) {
    const double doubt = 1e-3;
    const int units[] = {100, 10, 1};
    const int rests[] = {(int)(whole % 100), (int)(whole % 10), 0};
    for (size_t k = 0; k < 3; k++) {
        const double rest = rests[k] + part;
        const bool up = 2 * rest > units[k];
        const double spare = up ? above - (units[k] - rest) : below - rest;
        if (fabs(2 * rest - units[k]) < doubt || fabs(spare) < doubt) {
            return 0;
        }
        if (spare > 0) {
            return whole - rests[k] + (up ? units[k] : 0);
        }
    }
    return 0;
}

// decimal_shortest without libc, which takes ten times as long. It scales the number to 17 digits
// before the point, with an error below 1e-4, and gives up where that could decide a digit.
static bool decimal_shortest_quickly(double magnitude, decimal_number *number) {
    if (!(magnitude >= 1e-27 && magnitude < 1e59)) {
        return false;
    }
    const int twos = (int)(spi_f64_bits(magnitude) >> 52) - 1023;
    int power = 116 - (int)(100 + twos * 0.3010299956639812); // The common logarithm of 2.
    power -= magnitude * decimal_power(power).high >= 1e17 ? 1 : 0;
    const spi_wide scale = decimal_power(power);
    const spi_wide scaled = decimal_product((spi_wide){magnitude, 0}, scale);
    const int carry = (int)(scaled.low + 16) - 16; // Its floor: it is at most 8 in size.
    const int64_t whole = (int64_t)scaled.high + carry;
    // A decimal reads back as this double if it is nearer than halfway to the next one. Below a
    // power of two the doubles are twice as close.
    const double above = spi_f64_power_of_two(twos - 53) * scale.high;
    const double below = magnitude == spi_f64_power_of_two(twos) ? above / 2 : above;
    const int64_t rounded = decimal_round_within(whole, scaled.low - carry, below, above);
    if (rounded == 0 || whole < INT64_C(10000000000000000) ||
        rounded >= INT64_C(100000000000000000)) {
        return false;
    }
    decimal_spell(rounded, number);
    number->exponent = -power;
    decimal_drop_zeros(number);
    return true;
}

// Writes the digits at places `from` up to `to`, where those outside the number are zeros.
static char *decimal_write_digits(char *text, const decimal_number *number, int64_t from,
                                  int64_t to) {
    for (int64_t place = from; place < to; place++) {
        *text++ =
            (char)(place >= 0 && place < (int64_t)number->count ? number->digits[place] : '0');
    }
    return text;
}

// Writes at most 25 bytes and a NUL.
static void decimal_write(char *text, const decimal_number *number) {
    const int64_t count = (int64_t)number->count;
    const int64_t whole = count + number->exponent; // Digits before the point.
    const bool scientific = whole > 15 || whole < -5;
    const int64_t point = scientific ? 1 : whole;
    text = decimal_write_digits(text, number, point > 0 ? 0 : point - 1, point);
    if (point < count) {
        *text++ = '.';
        text = decimal_write_digits(text, number, point, count);
    }
    *text = '\0';
    if (scientific) {
        spi_text power = spi_text_in(text, sizeof "e-324");
        spi_text_add_char(&power, 'e');
        spi_text_add_i64(&power, whole - 1);
    }
}

void sp_number_format(double number, char text[SP_NUMBER_TEXT_SIZE]) {
    const double magnitude = fabs(number);
    char *next = text;
    if (signbit(number) && !isnan(number)) {
        *next++ = '-';
    }
    decimal_number shortest;
    if (!isfinite(number)) {
        memcpy(next, isnan(number) ? "nan" : "inf", sizeof "nan");
    } else if (spi_f64_bits(magnitude) == 0) {
        memcpy(next, "0", sizeof "0");
    } else if (decimal_shortest_quickly(magnitude, &shortest)) {
        decimal_write(next, &shortest);
    } else {
        shortest = decimal_shortest(magnitude);
        decimal_write(next, &shortest);
    }
}

sp_status sp_integer_parse(const char *text, int64_t *integer, sp_error *error) {
    if (!text || !integer) {
        return spi_fail_null(error);
    }
    const bool negative = text[0] == '-';
    const size_t start = sign_length(text);
    uint64_t magnitude = 0;
    size_t at = start;
    if (!spi_read_digits(text, &at, (uint64_t)INT64_MAX + (negative ? 1 : 0), &magnitude)) {
        return spi_fail_at(error, start, "'%.60s' does not fit in 64 bits", text);
    }
    if (at == start || text[at] != '\0') {
        return spi_fail_at(error, at, "'%.60s' is not a whole number", text);
    }
    *integer = negative && magnitude > 0 ? -(int64_t)(magnitude - 1) - 1 : (int64_t)magnitude;
    return SP_OK;
}
