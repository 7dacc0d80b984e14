#include "core/prelude.h"

#include "core/text.h"
#include "harness/pasted.h"

static bool is_unicode_space(uint32_t c) {
    return (c >= 0x09 && c <= 0x0D) || c == 0x20 || c == 0x85 || c == 0xA0 || c == 0x1680 ||
           (c >= 0x2000 && c <= 0x200A) || c == 0x2028 || c == 0x2029 || c == 0x202F ||
           c == 0x205F || c == 0x3000;
}

// Space, invisible marks, and quotes and brackets of either hand.
static bool is_wrapping(uint32_t c) {
    const bool invisible = (c >= 0x200B && c <= 0x200F) || c == 0x2060 || c == 0xFEFF;
    const bool quote = (c >= 0x2018 && c <= 0x201F) || c == 0xAB || c == 0xBB;
    return is_unicode_space(c) || invisible || quote || (c < 0x80 && strchr("\"'`*<>()[]", (int)c));
}

static bool is_opening_mark(uint32_t c) { return is_wrapping(c) || c == '@'; }

static bool is_closing_mark(uint32_t c) {
    return is_wrapping(c) || c == 0x2026 || c == 0x3002 || (c < 0x80 && strchr(".,;:!?", (int)c));
}

static void trim_ends(const char **text, size_t *length, bool (*at_start)(uint32_t),
                      bool (*at_end)(uint32_t)) {
    uint32_t c = 0;
    for (size_t size = 0; (size = spi_utf8_next(*text, *length, &c)) != 0 && at_start(c);) {
        *text += size;
        *length -= size;
    }
    while (*length > 0) {
        size_t last = *length - 1;
        while (last > 0 && spi_utf8_next(*text + last, *length - last, &c) == 0) {
            last--;
        }
        if (spi_utf8_next(*text + last, *length - last, &c) == 0 || !at_end(c)) {
            return;
        }
        *length = last;
    }
}

void spi_trim_space(const char **text, size_t *length) {
    trim_ends(text, length, is_unicode_space, is_unicode_space);
}

// Trims in place. The colon of an unfinished segment such as `/b:` is not punctuation.
static void trim_marks(char *text) {
    const char *start = text;
    size_t length = strlen(text);
    trim_ends(&start, &length, is_opening_mark, is_closing_mark);
    if (start[length] == ':' && length > 0 && (length == 1 || start[length - 2] == '/')) {
        length++;
    }
    memmove(text, start, length);
    text[length] = '\0';
}

// A viewer's URL holds the thing after `#`, and the state of its page after `&`. A link may also be
// pasted as that fragment alone.
static void keep_fragment(char *text) {
    const char *scheme = strstr(text, "://");
    const char *fragment = strchr(text, '#');
    if (fragment && ((scheme && scheme < fragment) || spi_starts_with(text, "#seedpath"))) {
        const size_t length = strcspn(fragment + 1, "&");
        memmove(text, fragment + 1, length);
        text[length] = '\0';
    }
}

bool spi_is_link(const char *bare) { return spi_starts_with(bare, "seedpath:seed="); }

// Decodes one layer in place, which only shortens. Text with a stray `%` is left as it is.
static bool decode_percents(char *text) {
    char *start = spi_is_link(text) ? text + strcspn(text, "/") : text;
    const size_t length = strlen(start);
    spi_text trial = spi_text_in(NULL, 0);
    if (!strchr(start, '%') || spi_text_add_unescaped(&trial, start, length, NULL) != SP_OK) {
        return false;
    }
    char *out = start;
    for (const char *next = start; *next; out++) {
        const size_t size = *next == '%' ? 3 : 1;
        char byte[2];
        spi_text decoded = spi_text_in(byte, sizeof byte);
        spi_text_add_unescaped(&decoded, next, size, NULL);
        next += size;
        *out = byte[0];
    }
    *out = '\0';
    return true;
}

sp_status spi_unwrap_pasted(const char *pasted, char bare[SP_PASTED_MAX + 1], sp_error *error) {
    spi_text copy = spi_text_in(bare, SP_PASTED_MAX + 1);
    spi_text_add(&copy, pasted);
    if (!spi_text_fits(&copy)) {
        return sp_fail(error, SP_INVALID, "an address, name, link or code has at most %d bytes",
                       SP_PASTED_MAX);
    }
    // A URL that passed through a redirect is encoded twice.
    for (int layer = 0; layer < 3; layer++) {
        if (!spi_utf8_valid(bare, strlen(bare))) {
            return sp_fail(error, SP_INVALID, "'%.80s' is not valid UTF-8", bare);
        }
        trim_marks(bare);
        keep_fragment(bare);
        if (layer == 2 || !decode_percents(bare)) {
            break;
        }
    }
    if (bare[0] == '\0') {
        return sp_fail(error, SP_INVALID, "expected an address, a name, a link or a share code");
    }
    return SP_OK;
}
