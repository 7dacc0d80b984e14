#include "core/prelude.h"

#include "core/error.h"
#include "core/text.h"

spi_text spi_text_in(char *buffer, size_t capacity) {
    const spi_text text = {buffer, capacity, 0};
    if (capacity > 0) {
        buffer[0] = '\0';
    }
    return text;
}

static bool continues_character(char byte) { return ((uint8_t)byte & 0xC0) == 0x80; }

void spi_text_add_bytes(spi_text *text, const char *more, size_t length) {
    if (spi_text_fits(text)) {
        const size_t room = text->capacity - 1 - text->length;
        size_t kept = length < room ? length : room;
        while (kept > 0 && kept < length && continues_character(more[kept])) {
            kept--;
        }
        memmove(text->buffer + text->length, more, kept);
        text->buffer[text->length + kept] = '\0';
    }
    text->length += length;
}

void spi_text_add(spi_text *text, const char *more) {
    spi_text_add_bytes(text, more, strlen(more));
}

void spi_text_add_char(spi_text *text, char more) {
    if (text->length + 1 < text->capacity) {
        text->buffer[text->length] = more;
        text->buffer[text->length + 1] = '\0';
    }
    text->length++;
}

void spi_text_add_u64(spi_text *text, uint64_t number) {
    char digits[20];
    spi_text_add_bytes(text, digits, spi_decimal_digits(number, digits));
}

void spi_text_add_i64(spi_text *text, int64_t number) {
    if (number < 0) {
        spi_text_add_char(text, '-');
    }
    spi_text_add_u64(text, number < 0 ? 0 - (uint64_t)number : (uint64_t)number);
}

void spi_text_copy(char *buffer, size_t capacity, const char *from) {
    spi_text text = {buffer, capacity, 0};
    spi_text_add(&text, from);
}

size_t spi_decimal_digits(uint64_t number, char *digits) {
    size_t count = 1;
    for (uint64_t rest = number; rest >= 10; rest /= 10) {
        count++;
    }
    for (size_t k = count; k-- > 0; number /= 10) {
        digits[k] = (char)('0' + number % 10);
    }
    return count;
}

bool spi_read_digits(const char *text, size_t *at, uint64_t most, uint64_t *number) {
    *number = 0;
    for (; spi_is_digit(text[*at]); ++*at) {
        const uint64_t digit = (uint64_t)(text[*at] - '0');
        if (digit > most || *number > (most - digit) / 10) {
            return false;
        }
        *number = *number * 10 + digit;
    }
    return true;
}

void spi_hex_format(const uint8_t *bytes, size_t count, char *text) {
    static const char digits[] = "0123456789abcdef";
    for (size_t k = 0; k < count; k++) {
        text[2 * k] = digits[bytes[k] >> 4];
        text[2 * k + 1] = digits[bytes[k] & 15];
    }
    text[2 * count] = '\0';
}

int spi_hex_value(char digit) {
    const char lower = spi_to_lower(digit);
    if (spi_is_digit(lower)) {
        return lower - '0';
    }
    return lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : -1;
}

sp_status spi_hex_parse(const char *text, uint8_t *bytes, size_t count, sp_error *error) {
    size_t digits = 0;
    while (digits < 2 * count && spi_hex_value(text[digits]) >= 0) {
        digits++;
    }
    if (digits < 2 * count || text[digits] != '\0') {
        return spi_fail_at(error, digits, "expected exactly %u hex digits", (unsigned)(2 * count));
    }
    for (size_t k = 0; k < count; k++) {
        bytes[k] = (uint8_t)(spi_hex_value(text[2 * k]) * 16 + spi_hex_value(text[2 * k + 1]));
    }
    return SP_OK;
}

void spi_text_add_escaped(spi_text *text, const char *more) {
    static const char digits[] = "0123456789ABCDEF";
    for (; *more; more++) {
        if (spi_is_alnum(*more) || strchr("-._~@", *more)) {
            spi_text_add_char(text, *more);
        } else {
            const char escape[] = {'%', digits[(uint8_t)*more >> 4], digits[*more & 15]};
            spi_text_add_bytes(text, escape, sizeof escape);
        }
    }
}

sp_status spi_text_add_unescaped(spi_text *text, const char *more, size_t length, sp_error *error) {
    for (size_t at = 0; at < length; at++) {
        if (more[at] != '%') {
            spi_text_add_char(text, more[at]);
            continue;
        }
        const int high = at + 2 < length ? spi_hex_value(more[at + 1]) : -1;
        const int low = high >= 0 ? spi_hex_value(more[at + 2]) : -1;
        if (low < 0 || high + low == 0) {
            return spi_fail_at(error, at, "%% must be followed by two hex digits other than 00");
        }
        const uint8_t byte = (uint8_t)(high * 16 + low);
        char same_bits = 0;
        memcpy(&same_bits, &byte, 1);
        spi_text_add_char(text, same_bits);
        at += 2;
    }
    return SP_OK;
}

size_t spi_utf8_next(const char *text, size_t length, uint32_t *code_point) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    if (length == 0) {
        return 0;
    }
    const uint32_t lead = (uint8_t)text[0];
    const size_t size = lead < 0x80 ? 1 : lead < 0xC0 ? 0 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    if (size == 0 || size > length || lead >= 0xF8) {
        return 0;
    }
    uint32_t value = size == 1 ? lead : lead & (0x7FU >> size);
    for (size_t k = 1; k < size; k++) {
        if (!continues_character(text[k])) {
            return 0;
        }
        value = value << 6 | ((uint8_t)text[k] & 0x3FU);
    }
    if (value < smallest[size] || value > 0x10FFFF || (value >= 0xD800 && value < 0xE000)) {
        return 0;
    }
    *code_point = value;
    return size;
}

bool spi_utf8_valid(const char *text, size_t length) {
    uint32_t code_point = 0;
    for (size_t at = 0, size = 0; at < length; at += size) {
        size = spi_utf8_next(text + at, length - at, &code_point);
        if (size == 0) {
            return false;
        }
    }
    return true;
}

void spi_utf8_mend(char *text) {
    const size_t length = strlen(text);
    uint32_t code_point = 0;
    for (size_t at = 0, size = 0; at < length; at += size) {
        size = spi_utf8_next(text + at, length - at, &code_point);
        if (size == 0) {
            text[at] = '?';
            size = 1;
        }
    }
}

static size_t smaller_size(size_t a, size_t b) { return b < a ? b : a; }

size_t spi_edit_distance(const char *a, const char *b) {
    enum { LONGEST = 96 };
    const size_t a_length = smaller_size(strlen(a), LONGEST);
    const size_t b_length = smaller_size(strlen(b), LONGEST);
    uint8_t rows[3][LONGEST + 1] = {{0}};
    for (size_t j = 0; j <= b_length; j++) {
        rows[0][j] = (uint8_t)j;
    }
    for (size_t i = 1; i <= a_length; i++) {
        uint8_t *row = rows[i % 3];
        const uint8_t *last = rows[(i + 2) % 3];
        const uint8_t *before = rows[(i + 1) % 3];
        const char letter = spi_to_lower(a[i - 1]);
        row[0] = (uint8_t)i;
        for (size_t j = 1; j <= b_length; j++) {
            const char other = spi_to_lower(b[j - 1]);
            size_t best = smaller_size(last[j], row[j - 1]) + 1;
            best = smaller_size(best, last[j - 1] + (letter == other ? 0U : 1U));
            if (i > 1 && j > 1 && letter == spi_to_lower(b[j - 2]) &&
                other == spi_to_lower(a[i - 2])) {
                best = smaller_size(best, before[j - 2] + 1U);
            }
            row[j] = (uint8_t)best;
        }
    }
    return rows[a_length % 3][b_length];
}
