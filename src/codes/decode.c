// Reading share codes.
#include "core/prelude.h"

#include "codes/generator.h"
#include "codes/grid.h"
#include "codes/wire.h"
#include "core/error.h"
#include "core/memory.h"

typedef struct code_reader {
    spi_code_bytes bytes; // Without format 2's trailer, once that has been checked.
    size_t at;
    const char *fault; // The first, after which every read gives 0.
    sp_code_header header;
    uint16_t layout_hash, grid_hash;
} code_reader;

static uint32_t code_big_endian(const uint8_t *bytes, size_t count) {
    uint32_t value = 0;
    for (size_t k = 0; k < count; k++) {
        value = value << 8 | bytes[k];
    }
    return value;
}

static void code_note_fault(code_reader *reader, const char *fault) {
    reader->fault = reader->fault ? reader->fault : fault;
}

static uint8_t code_take_byte(code_reader *reader) {
    if (reader->at >= reader->bytes.length) {
        code_note_fault(reader, "it is cut short");
    }
    return reader->fault ? 0 : reader->bytes.data[reader->at++];
}

static uint64_t code_take_varint(code_reader *reader) {
    uint64_t value = 0;
    for (int shift = 0; shift < 63; shift += 7) {
        const uint8_t byte = code_take_byte(reader);
        value |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80) {
            return value;
        }
    }
    code_note_fault(reader, "a number in it is too long");
    return 0;
}

static void code_take_word(code_reader *reader, char *word, size_t capacity) {
    const uint64_t length = code_take_varint(reader);
    for (size_t k = 0; k < length && k + 1 < capacity; k++) {
        word[k] = (char)code_take_byte(reader);
    }
    if (length >= capacity || !spi_is_generator_word(word, (size_t)length, capacity)) {
        code_note_fault(reader, "its generator's id or version is unreadable");
    }
}

// Takes the grid hash and the CRC off the end, if the CRC ends at `end` and is right.
static bool code_take_trailer_at(code_reader *reader, size_t end) {
    const uint8_t *data = reader->bytes.data;
    if (end < 7 || spi_crc32(data, end - 4) != code_big_endian(data + end - 4, 4)) {
        return false;
    }
    reader->grid_hash = (uint16_t)code_big_endian(data + end - 6, 2);
    reader->bytes.length = end - 6;
    return true;
}

// A last byte of 00 is either the padding or the end of the CRC, and only the CRC can tell which.
static void code_take_trailer(code_reader *reader) {
    const size_t length = reader->bytes.length;
    const bool may_be_padded = length % 3 == 1 && reader->bytes.data[length - 1] == 0;
    if (length % 3 == 0 || !((may_be_padded && code_take_trailer_at(reader, length - 1)) ||
                             code_take_trailer_at(reader, length))) {
        code_note_fault(reader, "its checksum is wrong, so it was mistyped or cut short");
    }
}

static sp_status code_status(const code_reader *reader, sp_error *error) {
    return reader->fault
               ? sp_fail(error, SP_INVALID, "the share code is damaged: %s", reader->fault)
               : SP_OK;
}

// Reads up to the first value.
static sp_status code_open(const char *code, code_reader *reader, sp_error *error) {
    memset(reader, 0, sizeof *reader);
    SP_TRY(spi_base64url_parse(code, &reader->bytes, error));
    if (reader->bytes.length == 0) {
        return sp_fail(error, SP_INVALID, "the share code is empty");
    }
    const uint8_t format = code_take_byte(reader);
    if (format != SP_CODE_FORMAT_1 && format != SP_CODE_FORMAT_2) {
        return sp_fail(error, SP_INVALID,
                       "the share code is damaged or from a newer release: its format is %d, and "
                       "this build reads 1 and 2",
                       format);
    }
    if (format == SP_CODE_FORMAT_2) {
        code_take_trailer(reader);
    }
    sp_code_header *header = &reader->header;
    header->format = (sp_code_format)format;
    code_take_word(reader, header->generator, sizeof header->generator);
    code_take_word(reader, header->version, sizeof header->version);
    const uint8_t high = code_take_byte(reader);
    reader->layout_hash = (uint16_t)(high << 8 | code_take_byte(reader));
    const uint64_t seed = code_take_varint(reader);
    if (seed > UINT32_MAX) {
        code_note_fault(reader, "its seed has more than 32 bits");
    }
    header->seed = (uint32_t)seed;
    return code_status(reader, error);
}

sp_status sp_code_inspect(const char *code, sp_code_header *header, sp_error *error) {
    if (!code || !header) {
        return spi_fail_null(error);
    }
    code_reader reader;
    SP_TRY(code_open(code, &reader, error));
    return SPI_WRITE_SIZED(header, &reader.header, error);
}

// Adds a clause, given in parts that end with NULL.
static void code_warn(sp_code_warnings *warnings, uint32_t flag, const char *const *parts) {
    const size_t used = strlen(warnings->message);
    spi_text text = spi_text_in(warnings->message + used, sizeof warnings->message - used);
    spi_text_add(&text, used ? "; " : "");
    for (; *parts; parts++) {
        spi_text_add(&text, *parts);
    }
    warnings->flags |= flag;
}

static sp_status code_find_generator(const sp_registry *registry, const code_reader *reader,
                                     const sp_generator **generator, sp_code_warnings *warnings,
                                     sp_error *error) {
    const char *id = reader->header.generator;
    const char *version = reader->header.version;
    if (sp_registry_find(registry, id, version, generator, NULL) != SP_OK) {
        SP_TRY(sp_registry_find(registry, id, NULL, generator, error));
        code_warn(warnings, SP_CODE_OTHER_VERSION,
                  (const char *const[]){id, " ", version, " is not registered, so version ",
                                        (*generator)->version,
                                        " builds the code and the model may differ", NULL});
    }
    if (spi_layout_hash(*generator) != reader->layout_hash) {
        return sp_fail(error, SP_REFUSED,
                       "the share code is for version %s of %s, and this build's version %s has "
                       "another layout of parameters",
                       version, id, (*generator)->version);
    }
    if (reader->header.format == SP_CODE_FORMAT_2 &&
        spi_grid_hash(*generator) != reader->grid_hash) {
        code_warn(warnings, SP_CODE_OTHER_GRID,
                  (const char *const[]){"a range or step of ", id,
                                        " has changed since the code was written, so its values "
                                        "may differ",
                                        NULL});
    }
    return SP_OK;
}

static void code_take_values(code_reader *reader, sp_design *design, sp_code_warnings *warnings) {
    for (size_t k = 0; k < design->generator->param_count; k++) {
        const sp_param *param = &design->generator->params[k];
        const uint32_t last = spi_grid_last(param);
        const uint64_t stored = code_take_varint(reader);
        if (stored > last) {
            code_warn(
                warnings, SP_CODE_CLAMPED,
                (const char *const[]){param->path, " lay past its range and was clamped", NULL});
        }
        design->values[k] = spi_grid_value(param, stored > last ? last : (uint32_t)stored);
    }
    if (reader->at != reader->bytes.length) {
        code_note_fault(reader, "bytes are left over after its last value");
    }
}

sp_status sp_code_decode(const sp_registry *registry, const char *code, sp_design *design,
                         sp_code_warnings *warnings, sp_error *error) {
    if (!registry || !code || !design) {
        return spi_fail_null(error);
    }
    code_reader reader;
    sp_code_warnings found = {0};
    sp_design decoded = {0};
    SP_TRY(code_open(code, &reader, error));
    SP_TRY(code_find_generator(registry, &reader, &decoded.generator, &found, error));
    decoded.seed = reader.header.seed;
    code_take_values(&reader, &decoded, &found);
    SP_TRY(code_status(&reader, error));
    *design = decoded;
    if (warnings) {
        *warnings = found;
    }
    return SP_OK;
}
