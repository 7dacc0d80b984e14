// Building and comparing text without printf or the locale.
#ifndef SEEDPATH_CORE_TEXT_H
#define SEEDPATH_CORE_TEXT_H

#include "seedpath/base.h"

#include <string.h>

// Text that grows in a fixed buffer. It always ends in NUL, and is cut short at a whole character.
typedef struct spi_text {
    char *buffer;
    size_t capacity;
    size_t length; // Of all that was added, whether or not it fitted.
} spi_text;

spi_text spi_text_in(char *buffer, size_t capacity);
void spi_text_add(spi_text *text, const char *more);
void spi_text_add_bytes(spi_text *text, const char *more, size_t length);
void spi_text_add_char(spi_text *text, char more);
void spi_text_add_u64(spi_text *text, uint64_t number);
void spi_text_add_i64(spi_text *text, int64_t number);

static inline bool spi_text_fits(const spi_text *text) { return text->length < text->capacity; }

// Copies as much as fits.
void spi_text_copy(char *buffer, size_t capacity, const char *from);

// Writes at most 20 digits and no NUL, and returns how many.
size_t spi_decimal_digits(uint64_t number, char *digits);

// Reads any decimal digits at `*at` and moves past them. False if their value exceeds `most`.
bool spi_read_digits(const char *text, size_t *at, uint64_t most, uint64_t *number);

// Writes 2 * `count` digits and a NUL.
void spi_hex_format(const uint8_t *bytes, size_t count, char *text);

// Reads exactly 2 * `count` digits.
sp_status spi_hex_parse(const char *text, uint8_t *bytes, size_t count, sp_error *error);

// 0 to 15, or -1.
int spi_hex_value(char digit);

// Adds `more` with each byte other than letters, digits and `-._~@` written as %XX.
void spi_text_add_escaped(spi_text *text, const char *more);

// Adds `length` bytes with each %XX read back. Fails at a `%` without two hex digits, and at %00.
sp_status spi_text_add_unescaped(spi_text *text, const char *more, size_t length, sp_error *error);

static inline bool spi_starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

// The length of the well-formed UTF-8 character that `text` starts with; 0 if there is none.
size_t spi_utf8_next(const char *text, size_t length, uint32_t *code_point);

bool spi_utf8_valid(const char *text, size_t length);

// Turns each byte that is not part of a well-formed character into `?`.
void spi_utf8_mend(char *text);

// Edits (insert, delete, change, swap) between two words, ignoring ASCII case: for suggestions.
// Only the first 96 bytes of each count.
size_t spi_edit_distance(const char *a, const char *b);

static inline bool spi_is_digit(char c) { return c >= '0' && c <= '9'; }
static inline bool spi_is_lower(char c) { return c >= 'a' && c <= 'z'; }
static inline bool spi_is_upper(char c) { return c >= 'A' && c <= 'Z'; }
static inline bool spi_is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
static inline bool spi_is_alnum(char c) {
    return spi_is_digit(c) || spi_is_lower(c) || spi_is_upper(c);
}
static inline char spi_to_lower(char c) { return (char)(spi_is_upper(c) ? c - 'A' + 'a' : c); }

#endif
