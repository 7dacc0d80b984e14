#include "core/prelude.h"

#include "core/error.h"
#include "identity/grammar.h"
#include "seedpath/entity_id.h"

sp_status sp_entity_id_parse(const char *text, sp_entity_id *id, sp_error *error) {
    if (!text || !id) {
        return spi_fail_null(error);
    }
    sp_entity_id read = {0};
    if (text[0] == '@') {
        SP_TRY(spi_shift_offset(error, sp_path_check(text + 1, error), 1));
        spi_text_copy(read.path, sizeof read.path, text + 1);
    } else if (text[0] == '#') {
        size_t at = 1;
        SP_TRY(spi_read_index(text, &at, "an entity number", UINT64_MAX, &read.number, error));
        if (text[at] != '\0') {
            return spi_fail_at(error, at, "expected the end after the entity number");
        }
        if (read.number == 0) {
            return spi_fail_at(error, 1, "entity numbers start at 1");
        }
    } else {
        return spi_fail_at(error, 0, "an entity id is '@' and a path, or '#' and a number");
    }
    *id = read;
    return SP_OK;
}

sp_status sp_entity_id_format(const sp_entity_id *id, char text[SP_ENTITY_ID_TEXT_SIZE]) {
    if (!id || !text || !memchr(id->path, '\0', sizeof id->path) ||
        (id->number != 0 ? id->path[0] != '\0' : sp_path_check(id->path, NULL) != SP_OK)) {
        return SP_INVALID;
    }
    spi_text out = spi_text_in(text, SP_ENTITY_ID_TEXT_SIZE);
    if (id->number != 0) {
        spi_text_add_char(&out, '#');
        spi_text_add_u64(&out, id->number);
    } else {
        spi_text_add_char(&out, '@');
        spi_text_add(&out, id->path);
    }
    return SP_OK;
}
