#include "core/prelude.h"

#include "codes/wire.h"
#include "core/error.h"
#include "core/text.h"

#define FNV_BASIS 0x811c9dc5U

static uint32_t fnv_add(uint32_t hash, uint32_t unit) { return (hash ^ unit) * 0x01000193U; }

// Format 1 was defined in JavaScript, whose strings are UTF-16.
static uint32_t fnv_add_utf16(uint32_t hash, const char *text) {
    while (*text) {
        uint32_t point = (unsigned char)*text;
        const size_t bytes = point < 0x80 ? 1 : spi_utf8_next(text, strlen(text), &point);
        if (point >= 0x10000) {
            hash = fnv_add(hash, 0xd800 + ((point - 0x10000) >> 10));
            point = 0xdc00 + (point & 0x3ff);
        }
        hash = fnv_add(hash, point);
        text += bytes ? bytes : 1;
    }
    return hash;
}

static uint32_t fnv_add_f64(uint32_t hash, double value) {
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    for (int shift = 0; shift < 64; shift += 8) {
        hash = fnv_add(hash, (uint32_t)(bits >> shift) & 0xff);
    }
    return hash;
}

uint16_t spi_layout_hash(const sp_generator *generator) {
    uint32_t hash = FNV_BASIS;
    for (size_t k = 0; k < generator->param_count; k++) {
        const sp_param *param = &generator->params[k];
        hash = fnv_add(fnv_add_utf16(hash, param->path), ':');
        hash = fnv_add(fnv_add_utf16(hash, sp_param_kind_name(param->kind)), ':');
        for (size_t n = 0; param->kind == SP_PARAM_ENUM && param->options[n]; n++) {
            hash = fnv_add_utf16(n ? fnv_add(hash, ',') : hash, param->options[n]);
        }
    }
    return (uint16_t)hash;
}

uint16_t spi_grid_hash(const sp_generator *generator) {
    uint32_t hash = FNV_BASIS;
    for (size_t k = 0; k < generator->param_count; k++) {
        const sp_param *param = &generator->params[k];
        if (param->kind == SP_PARAM_INT || param->kind == SP_PARAM_NUMBER) {
            hash = fnv_add_f64(fnv_add_f64(hash, param->min), param->max);
            hash = fnv_add_f64(hash, param->kind == SP_PARAM_INT ? 1 : param->step);
        }
    }
    return (uint16_t)hash;
}

uint32_t spi_crc32(const uint8_t *bytes, size_t length) {
    // The reflected polynomial 0xedb88320, four bits at a time.
    static const uint32_t table[16] = {0x00000000, 0x1db71064, 0x3b6e20c8, 0x26d930ac,
                                       0x76dc4190, 0x6b6b51f4, 0x4db26158, 0x5005713c,
                                       0xedb88320, 0xf00f9344, 0xd6d6a3e8, 0xcb61b38c,
                                       0x9b64c2b0, 0x86d3d2d4, 0xa00ae278, 0xbdbdf21c};
    uint32_t crc = UINT32_MAX;
    for (size_t k = 0; k < length; k++) {
        crc ^= bytes[k];
        crc = (crc >> 4) ^ table[crc & 15];
        crc = (crc >> 4) ^ table[crc & 15];
    }
    return ~crc;
}

static const char base64url_digits[] =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

// 0 to 63, or -1. `digit` is not NUL.
static int base64url_value(char digit) {
    const char *found = strchr(base64url_digits, digit);
    return found ? (int)(found - base64url_digits) : -1;
}

void spi_base64url_format(const spi_code_bytes *bytes, char *text) {
    uint32_t pending = 0;
    int bits = 0;
    for (size_t k = 0; k < bytes->length; k++) {
        pending = pending << 8 | bytes->data[k];
        for (bits += 8; bits >= 6; bits -= 6) {
            *text++ = base64url_digits[pending >> (bits - 6) & 63];
        }
    }
    if (bits > 0) {
        *text++ = base64url_digits[pending << (6 - bits) & 63];
    }
    *text = '\0';
}

size_t spi_code_gap(const char *text) {
    // No-break space, soft hyphen, zero-width space, and the line and paragraph separators.
    static const char *const breaks[] = {"\xc2\xa0", "\xc2\xad", "\xe2\x80\x8b", "\xe2\x80\xa8",
                                         "\xe2\x80\xa9"};
    for (size_t k = 0; (unsigned char)*text >= 0x80 && k < SPI_COUNT(breaks); k++) {
        if (spi_starts_with(text, breaks[k])) {
            return strlen(breaks[k]);
        }
    }
    return spi_is_space(*text) ? 1 : 0;
}

sp_status spi_base64url_parse(const char *text, spi_code_bytes *bytes, sp_error *error) {
    uint32_t pending = 0;
    int bits = 0;
    bytes->length = 0;
    for (size_t at = 0; text[at]; at++) {
        if (at >= SP_CODE_TEXT_LIMIT) {
            return spi_fail_at(error, at, "the text of a share code has at most %d bytes",
                               SP_CODE_TEXT_LIMIT);
        }
        const size_t gap = spi_code_gap(text + at);
        if (gap > 0) {
            at += gap - 1;
            continue;
        }
        const int value = base64url_value(text[at]);
        if (value < 0) {
            return spi_fail_at(error, at, "a share code has only letters, digits, - and _");
        }
        if (bytes->length == sizeof bytes->data) {
            return spi_fail_at(error, at, "a share code has at most %d characters",
                               SPI_CODE_MAX_BYTES / 3 * 4);
        }
        pending = pending << 6 | (uint32_t)value;
        bits += 6;
        if (bits >= 8) {
            bits -= 8;
            bytes->data[bytes->length++] = (uint8_t)(pending >> bits);
        }
    }
    if (bits == 6) {
        return sp_fail(error, SP_INVALID,
                       "the share code is damaged: a character is missing or one too many");
    }
    return SP_OK;
}
