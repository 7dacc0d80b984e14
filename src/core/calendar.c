#include "core/prelude.h"

#include "core/error.h"
#include "core/text.h"
#include "seedpath/decimal.h"

#define CALENDAR_SECOND INT64_C(1000000)
#define CALENDAR_DAY (86400 * CALENDAR_SECOND)
#define CALENDAR_J2000_JD 2451545

static int64_t floor_divide(int64_t a, int64_t b) { return a / b - (a % b < 0 ? 1 : 0); }

// Days from 2000-01-01 to the first of a month (1 to 13), in the proleptic Gregorian calendar.
static int64_t days_to_month(int64_t year, int64_t month) {
    // In a year that starts in March the leap day comes last, and five months make 153 days.
    const int64_t years = year - 2000 - (month < 3 ? 1 : 0);
    const int64_t months = month < 3 ? month + 9 : month - 3;
    const int64_t leap_days =
        floor_divide(years, 4) - floor_divide(years, 100) + floor_divide(years, 400);
    return 60 + 365 * years + leap_days + (153 * months + 2) / 5;
}

// `days` whole days and then `within` microseconds after J2000, if that fits.
static bool time_from_days(int64_t days, int64_t within, sp_time *time) {
    days += floor_divide(within, CALENDAR_DAY);
    within -= floor_divide(within, CALENDAR_DAY) * CALENDAR_DAY;
    if (days < 0) { // Counted back from the day's end, which is in range if any of the day is.
        days++;
        within -= CALENDAR_DAY;
    }
    if (days > INT64_MAX / CALENDAR_DAY || days < INT64_MIN / CALENDAR_DAY) {
        return false;
    }
    const int64_t start = days * CALENDAR_DAY;
    if (within > 0 ? start > INT64_MAX - within : start < INT64_MIN - within) {
        return false;
    }
    *time = start + within;
    return true;
}

// Reads `.digits`, if they are there, as that fraction of `unit` microseconds.
static int64_t read_fraction(const char *text, size_t *at, int64_t unit) {
    if (text[*at] != '.') {
        return 0;
    }
    const size_t first = ++*at;
    while (spi_is_digit(text[*at])) {
        ++*at;
    }
    int64_t doubled = 0; // Long multiplication from the last digit; doubled for the rounding.
    for (size_t k = *at; k > first; k--) {
        doubled = (doubled + (text[k - 1] - '0') * 2 * unit) / 10;
    }
    return (doubled + 1) / 2;
}

// Reads one of the `marks` and then a two-digit part of a date.
static bool read_date_part(const char *text, size_t *at, const char *marks, int64_t least,
                           int64_t most, int64_t *part) {
    if (text[*at] == '\0' || !strchr(marks, text[*at])) {
        return false;
    }
    size_t end = ++*at;
    uint64_t read = 0;
    if (!spi_read_digits(text, &end, (uint64_t)most, &read) || end != *at + 2 ||
        (int64_t)read < least) {
        return false;
    }
    *at = end;
    *part = (int64_t)read;
    return true;
}

static bool read_time_of_day(const char *text, size_t *at, int64_t *microseconds) {
    int64_t hour = 0;
    int64_t minute = 0;
    int64_t second = 0;
    if (!read_date_part(text, at, "T ", 0, 23, &hour) ||
        !read_date_part(text, at, ":", 0, 59, &minute) ||
        (text[*at] == ':' && !read_date_part(text, at, ":", 0, 59, &second))) {
        return false;
    }
    *microseconds = ((hour * 60 + minute) * 60 + second) * CALENDAR_SECOND +
                    read_fraction(text, at, CALENDAR_SECOND);
    *at += text[*at] == 'Z' ? 1 : 0;
    return true;
}

// Reads what follows the year.
static bool read_date(const char *text, size_t *at, int64_t year, int64_t *days, int64_t *within) {
    int64_t month = 0;
    int64_t day = 0;
    if (!read_date_part(text, at, "-", 1, 12, &month) ||
        !read_date_part(text, at, "-", 1,
                        days_to_month(year, month + 1) - days_to_month(year, month), &day) ||
        (text[*at] != '\0' && !read_time_of_day(text, at, within))) {
        return false;
    }
    *days = days_to_month(year, month) + day - 1;
    *within -= CALENDAR_DAY / 2; // J2000 is noon.
    return true;
}

sp_status sp_time_parse(const char *text, sp_time *time, sp_error *error) {
    if (!text || !time) {
        return spi_fail_null(error);
    }
    const int64_t sign = text[0] == '-' ? -1 : 1;
    const size_t start = sign < 0 ? 1 : 0;
    size_t at = start;
    uint64_t leading = 0;
    int64_t days = 0;
    int64_t within = 0;
    const bool small = spi_read_digits(text, &at, 1000000000, &leading);
    bool well_formed = at > start;
    if (well_formed && text[at] == '-') {
        well_formed =
            at - start >= 4 && read_date(text, &at, sign * (int64_t)leading, &days, &within);
    } else {
        days = sign * (int64_t)leading - CALENDAR_J2000_JD;
        within = sign * read_fraction(text, &at, CALENDAR_DAY);
    }
    if (small && (!well_formed || text[at] != '\0')) {
        return spi_fail_at(
            error, at,
            "'%.60s' is neither a Julian date such as 2451545.0 nor a real date such "
            "as 2026-12-25 or 2026-12-25T18:30:00",
            text);
    }
    if (!small || !time_from_days(days, within, time)) {
        return spi_fail_at(error, 0, "'%.60s' is more than 292,000 years from J2000", text);
    }
    return SP_OK;
}

static void add_padded(spi_text *text, const char *mark, int64_t number, size_t width) {
    char digits[20];
    const size_t count = spi_decimal_digits((uint64_t)number, digits);
    spi_text_add(text, mark);
    spi_text_add_bytes(text, "000000", count < width ? width - count : 0);
    spi_text_add_bytes(text, digits, count);
}

void sp_time_format(sp_time time, char text[SP_NUMBER_TEXT_SIZE]) {
    const int64_t from_midnight = time % CALENDAR_DAY + CALENDAR_DAY / 2;
    const int64_t carry = floor_divide(from_midnight, CALENDAR_DAY);
    const int64_t days = time / CALENDAR_DAY + carry;
    const int64_t within = from_midnight - carry * CALENDAR_DAY;

    int64_t year = 2001 + floor_divide(days * 400, 146097); // Days in 400 years.
    while (days_to_month(year, 1) > days) {
        year--;
    }
    int64_t month = 12;
    while (days_to_month(year, month) > days) {
        month--;
    }
    const int64_t seconds = within / CALENDAR_SECOND;
    spi_text out = spi_text_in(text, SP_NUMBER_TEXT_SIZE);
    add_padded(&out, year < 0 ? "-" : "", year < 0 ? -year : year, 4);
    add_padded(&out, "-", month, 2);
    add_padded(&out, "-", days - days_to_month(year, month) + 1, 2);
    add_padded(&out, "T", seconds / 3600, 2);
    add_padded(&out, ":", seconds / 60 % 60, 2);
    add_padded(&out, ":", seconds % 60, 2);
    if (within % CALENDAR_SECOND != 0) {
        add_padded(&out, ".", within % CALENDAR_SECOND, 6);
    }
}
