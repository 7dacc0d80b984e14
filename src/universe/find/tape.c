// On the tape each value is followed by its name, empty if it has none, and then by any text.
#include "core/prelude.h"

#include "core/memory.h"
#include "universe/find/tape.h"

static bool tape_has_text(const sp_value *value) {
    return (value->type == SP_VALUE_TEXT || value->type == SP_VALUE_RECORD) && value->as.text;
}

static sp_status tape_put(void *user, const char *name, const sp_value *value) {
    spi_tape *tape = user;
    const char *label = name ? name : "";
    const size_t label_size = strlen(label) + 1;
    const size_t text_size = tape_has_text(value) ? strlen(value->as.text) + 1 : 0;
    const size_t end = tape->length + sizeof *value + label_size + text_size;
    char *bytes = spi_reserve(tape->allocator, tape->bytes, &tape->capacity, end, 1);
    if (!bytes) {
        return SP_NO_MEMORY;
    }
    memcpy(bytes + tape->length, value, sizeof *value);
    memcpy(bytes + tape->length + sizeof *value, label, label_size);
    if (text_size > 0) {
        memcpy(bytes + end - text_size, value->as.text, text_size);
    }
    tape->bytes = bytes;
    tape->length = end;
    return SP_OK;
}

sp_sink spi_tape_sink(spi_tape *tape) {
    tape->length = 0;
    const sp_sink sink = {.put = tape_put, .user = tape};
    return sink;
}

void spi_tape_play(const spi_tape *tape, sp_sink *sink) {
    for (size_t at = 0; at < tape->length;) {
        sp_value value;
        memcpy(&value, tape->bytes + at, sizeof value);
        const char *name = tape->bytes + at + sizeof value;
        at += sizeof value + strlen(name) + 1;
        if (tape_has_text(&value)) {
            value.as.text = tape->bytes + at;
            at += strlen(value.as.text) + 1;
        }
        sp_put(sink, name[0] ? name : NULL, &value);
    }
}

void spi_tape_release(spi_tape *tape) { spi_release(tape->allocator, tape->bytes); }
