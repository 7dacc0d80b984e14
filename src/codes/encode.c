// Writing share codes and fingerprints.
#include "core/prelude.h"

#include "codes/generator.h"
#include "codes/grid.h"
#include "codes/wire.h"
#include "core/error.h"

// Format, two strings, layout, seed, values, grid, CRC and padding, each at its longest.
_Static_assert(1 + SP_GENERATOR_ID_SIZE + SP_GENERATOR_VERSION_SIZE + 2 + 5 + 5 * SP_MAX_PARAMS +
                       2 + 4 + 1 <=
                   SPI_CODE_MAX_BYTES,
               "any design fits, so the writers below need no bounds");

static void code_put_big_endian(spi_code_bytes *bytes, uint32_t value, int count) {
    for (int shift = 8 * (count - 1); shift >= 0; shift -= 8) {
        bytes->data[bytes->length++] = (uint8_t)(value >> shift);
    }
}

static void code_put_varint(spi_code_bytes *bytes, uint32_t value) {
    for (; value >= 0x80; value >>= 7) {
        bytes->data[bytes->length++] = (uint8_t)(value | 0x80);
    }
    bytes->data[bytes->length++] = (uint8_t)value;
}

static void code_put_string(spi_code_bytes *bytes, const char *text) {
    code_put_varint(bytes, (uint32_t)strlen(text));
    for (; *text; text++) {
        bytes->data[bytes->length++] = (uint8_t)*text;
    }
}

static void code_put_design(spi_code_bytes *bytes, const sp_design *design, sp_code_format format) {
    const sp_generator *generator = design->generator;
    bytes->length = 0;
    code_put_big_endian(bytes, format, 1);
    code_put_string(bytes, generator->id);
    code_put_string(bytes, generator->version);
    code_put_big_endian(bytes, spi_layout_hash(generator), 2);
    code_put_varint(bytes, design->seed);
    for (size_t k = 0; k < generator->param_count; k++) {
        code_put_varint(bytes, spi_grid_index(&generator->params[k], design->values[k]));
    }
    if (format == SP_CODE_FORMAT_1) {
        return;
    }
    code_put_big_endian(bytes, spi_grid_hash(generator), 2);
    code_put_big_endian(bytes, spi_crc32(bytes->data, bytes->length), 4);
    // Only a last character with all six bits in use can be - or _, which mail and chat drop.
    if (bytes->length % 3 == 0) {
        code_put_big_endian(bytes, 0, 1);
    }
}

sp_status sp_code_encode(const sp_design *design, sp_code_format format, char *code,
                         size_t capacity, size_t *needed, sp_error *error) {
    if (!design || (!code && capacity > 0)) {
        return spi_fail_null(error);
    }
    if ((unsigned)format > SP_CODE_FORMAT_2) {
        return sp_fail(error, SP_INVALID, "a share code's format is 1 or 2");
    }
    SP_TRY(spi_generator_usable(design->generator, error));
    spi_code_bytes bytes;
    code_put_design(&bytes, design, format == SP_CODE_DEFAULT ? SP_CODE_FORMAT_2 : format);
    const size_t size = (4 * bytes.length + 2) / 3 + 1;
    if (needed) {
        *needed = size;
    }
    if (size > capacity) {
        return sp_fail(error, SP_TOO_SMALL, "the share code needs %u bytes", (unsigned)size);
    }
    spi_base64url_format(&bytes, code);
    return SP_OK;
}

sp_status sp_design_fingerprint(const sp_design *design, char fingerprint[SP_FINGERPRINT_SIZE],
                                sp_error *error) {
    if (!fingerprint) {
        return spi_fail_null(error);
    }
    char code[SP_CODE_SIZE];
    char digits[SP_SEED_TEXT_SIZE];
    SP_TRY(sp_code_encode(design, SP_CODE_FORMAT_2, code, sizeof code, NULL, error));
    sp_seed_format(sp_seed_derive(sp_seed_root("fingerprint"), code), digits);
    spi_text_copy(fingerprint, SP_FINGERPRINT_SIZE, digits);
    return SP_OK;
}
