#include "core/prelude.h"

#include "core/error.h"
#include "identity/grammar.h"

sp_status spi_read_index(const char *text, size_t *at, const char *what, uint64_t most,
                         uint64_t *number, sp_error *error) {
    const size_t start = *at;
    if (!spi_is_digit(text[start])) {
        return spi_fail_at(error, start, "expected %s: a decimal number with no sign", what);
    }
    if (text[start] == '0' && spi_is_digit(text[start + 1])) {
        return spi_fail_at(error, start, "%s has a leading zero", what);
    }
    if (!spi_read_digits(text, at, most, number)) {
        char limit[21] = {0};
        spi_decimal_digits(most, limit);
        return spi_fail_at(error, start, "%s must be at most %s", what, limit);
    }
    return SP_OK;
}

static sp_status read_index32(const char *text, size_t *at, const char *what, uint32_t most,
                              uint32_t *number, sp_error *error) {
    uint64_t wide = 0;
    SP_TRY(spi_read_index(text, at, what, most, &wide, error));
    *number = (uint32_t)wide;
    return SP_OK;
}

static sp_status read_named_id(const char *text, size_t *at, char id[SP_ID_SIZE], sp_error *error) {
    if (!spi_is_alnum(text[*at])) {
        return spi_fail_at(error, *at, "an id starts with a letter or a digit");
    }
    for (size_t length = 0; spi_is_id_char(text[*at]); ++*at) {
        if (length == SP_ID_SIZE - 1) {
            return spi_fail_at(error, *at, "an id has at most %d bytes", SP_ID_SIZE - 1);
        }
        id[length++] = text[*at];
    }
    if (text[*at] != '/' && text[*at] != '\0') {
        return spi_fail_at(error, *at, "an id has only letters, digits, '_' and '-'");
    }
    return SP_OK;
}

static sp_status read_body_path(const char *text, size_t *at, sp_address *address,
                                sp_error *error) {
    for (;; ++*at) {
        uint32_t index = 0;
        SP_TRY(read_index32(text, at, "a body index", SP_BODY_MAX_INDEX, &index, error));
        address->body[address->body_depth++] = (uint16_t)index;
        if (text[*at] != '.') {
            return SP_OK;
        }
        if (address->body_depth == SP_BODY_MAX_DEPTH) {
            return spi_fail_at(error, *at, "a body path has at most %d indices", SP_BODY_MAX_DEPTH);
        }
    }
}

static sp_status read_region_part(const char *text, size_t *at, const char *what, uint32_t most,
                                  uint32_t *number, sp_error *error) {
    if (text[*at] != '.') {
        return spi_fail_at(error, *at, "expected '.' and %s: a region is face.level.i.j", what);
    }
    ++*at;
    return read_index32(text, at, what, most, number, error);
}

static sp_status read_region(const char *text, size_t *at, sp_region *region, sp_error *error) {
    SP_TRY(read_index32(text, at, "the face", 5, &region->face, error));
    SP_TRY(read_region_part(text, at, "the level", SP_REGION_MAX_LEVEL, &region->level, error));
    const uint32_t last = (UINT32_C(1) << region->level) - 1;
    SP_TRY(read_region_part(text, at, "i at that level", last, &region->i, error));
    return read_region_part(text, at, "j at that level", last, &region->j, error);
}

// Reads the one segment that may follow what `address` holds.
static sp_status read_next_segment(const char *text, size_t *at, sp_address *address,
                                   sp_error *error) {
    if (address->kind == SP_KIND_OBJECT) {
        return spi_fail_at(error, *at, "an address ends at its object");
    }
    const char letter = "gsbro"[address->kind];
    address->kind = (sp_kind)(address->kind + 1);
    if (text[*at] != letter || text[*at + 1] != ':') {
        return spi_fail_at(error, text[*at] == letter ? *at + 1 : *at,
                           "expected '%c:' and the %s: segments go g, s, b, r, o with none skipped",
                           letter, sp_kind_name(address->kind));
    }
    *at += 2;
    switch (address->kind) {
    case SP_KIND_GALAXY:
        return read_named_id(text, at, address->galaxy, error);
    case SP_KIND_SYSTEM:
        return read_named_id(text, at, address->system, error);
    case SP_KIND_BODY:
        return read_body_path(text, at, address, error);
    case SP_KIND_REGION:
        return read_region(text, at, &address->region, error);
    default:
        return read_index32(text, at, "the object number", UINT32_MAX, &address->object, error);
    }
}

sp_status spi_address_read(const char *text, bool open_ended, sp_address *address, size_t *end,
                           sp_error *error) {
    sp_address read;
    memset(&read, 0, sizeof read);
    for (size_t at = 0;; at++) {
        SP_TRY(read_next_segment(text, &at, &read, error));
        if (text[at] != '/' && text[at] != '\0') {
            return spi_fail_at(error, at, "expected '/' or the end after the %s",
                               sp_kind_name(read.kind));
        }
        if (text[at] == '\0' || (open_ended && !spi_is_address_segment(text + at + 1))) {
            *address = read;
            *end = at;
            return SP_OK;
        }
    }
}

sp_status sp_address_parse(const char *text, sp_address *address, sp_error *error) {
    size_t end = 0;
    return text && address ? spi_address_read(text, false, address, &end, error)
                           : spi_fail_null(error);
}
