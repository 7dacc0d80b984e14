// Share codes and locks. Each line is tried as a code, and again with its CRC put right so that the
// checks behind that are reached. The whole input is tried as a lock.
#include "fuzz.h"

#include "codes/lock.h"
#include "codes/wire.h"

static void require_round_trip(const sp_design *design, sp_code_format format) {
    char code[SP_CODE_SIZE];
    sp_design again;
    sp_code_warnings warnings;
    REQUIRE_OK(sp_code_encode(design, format, code, sizeof code, NULL, NULL));
    REQUIRE(sp_looks_like_share_code(code));
    REQUIRE_OK(sp_code_decode(sp_builtin_models(), code, &again, &warnings, NULL));
    REQUIRE(warnings.flags == 0 && again.generator == design->generator);
    REQUIRE(again.seed == design->seed);
    for (size_t k = 0; k < design->generator->param_count; k++) {
        REQUIRE(again.values[k] == design->values[k]);
    }
}

static void try_code(const char *text) {
    sp_code_header header = {0};
    sp_design design;
    sp_code_warnings warnings;
    const bool recognized = sp_looks_like_share_code(text);
    const bool readable = accepted(sp_code_inspect(text, &header, fuzz_error()), text);
    REQUIRE(is_utf8(header.generator) && is_utf8(header.version));
    if (!accepted(sp_code_decode(sp_builtin_models(), text, &design, &warnings, fuzz_error()),
                  text)) {
        return;
    }
    REQUIRE(recognized && readable && header.seed == design.seed);
    REQUIRE(is_utf8(warnings.message) && (warnings.flags != 0) == (warnings.message[0] != '\0'));
    for (size_t k = 0; k < design.generator->param_count; k++) {
        REQUIRE(design.values[k] == sp_param_clamp(&design.generator->params[k], design.values[k]));
    }
    require_round_trip(&design, SP_CODE_FORMAT_1);
    require_round_trip(&design, SP_CODE_FORMAT_2);
}

static void try_with_good_crc(const char *text) {
    spi_code_bytes code;
    if (spi_base64url_parse(text, &code, NULL) != SP_OK || code.length < 6 || code.data[0] != 2) {
        return;
    }
    const bool padded = code.length % 3 == 1 && code.data[code.length - 1] == 0;
    const size_t covered = code.length - (padded ? 5 : 4);
    const uint32_t crc = spi_crc32(code.data, covered);
    for (size_t k = 0; k < 4; k++) {
        code.data[covered + k] = (uint8_t)(crc >> (24 - 8 * k));
    }
    char mended[SP_CODE_SIZE];
    spi_base64url_format(&code, mended);
    try_code(mended);
}

static void try_line(void *user, char *text) {
    (void)user;
    try_code(text);
    try_with_good_crc(text);
}

void fuzz_code(const uint8_t *bytes, size_t length) {
    static const char line[] = "example/lamp 1 layout=0000000000000001 steps=0000000000000002 "
                               "defaults=0000000000000003 output=0000000000000004";
    each_line(bytes, length, try_line, NULL);
    char *lock = text_of(bytes, length);
    bool found = false;
    accepted(spi_lock_compare(lock, line, &found, fuzz_error()), lock);
    REQUIRE(!found || strstr(lock, "example/lamp"));
    free(lock);
}
