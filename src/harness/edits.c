// A save's edits, applied to whatever a verb writes. A record is about a thing if its first field
// is `address`, so no verb needs to know of saves.
#include "core/prelude.h"

#include "core/text.h"
#include "harness/session.h"

typedef struct edits_filter {
    sp_call *call;
    const sp_storage *edits;
    sp_sink *out;
    size_t depth;
    bool waiting; // An outermost record has opened, and is held back until its first field.
    bool dropping;
    char type[64];
    char entity[SP_ENTITY_ID_TEXT_SIZE]; // Empty if the record is about no thing.
} edits_filter;

static sp_status start_edited_record(edits_filter *filter, const char *name,
                                     const sp_value *first) {
    spi_text entity = spi_text_in(filter->entity, sizeof filter->entity);
    filter->waiting = false;
    filter->dropping = false;
    if (first->type == SP_VALUE_TEXT && name && strcmp(name, "address") == 0 &&
        !filter->call->elsewhere && sp_path_check(first->as.text, NULL) == SP_OK) {
        spi_text_add_char(&entity, '@');
        spi_text_add(&entity, first->as.text);
        SPI_TRY(sp_save_is_removed(filter->edits, first->as.text, &filter->dropping,
                                   &filter->call->error));
    }
    sp_put_record(filter->dropping ? NULL : filter->out, NULL, filter->type);
    return SP_OK;
}

static sp_status put_edited(void *user, const char *name, const sp_value *value) {
    edits_filter *filter = user;
    const bool opens = value->type == SP_VALUE_RECORD || value->type == SP_VALUE_LIST;
    if (filter->depth == 0 && value->type == SP_VALUE_RECORD) {
        spi_text_copy(filter->type, sizeof filter->type, value->as.text ? value->as.text : "");
        filter->waiting = true;
        filter->depth = 1;
        return SP_OK;
    }
    SPI_TRY(filter->waiting ? start_edited_record(filter, name, value) : SP_OK);
    filter->depth += opens ? 1 : 0;
    filter->depth -= value->type == SP_VALUE_END ? 1 : 0;
    if (filter->dropping) {
        return SP_OK;
    }
    if (filter->depth == 0 && filter->entity[0]) {
        SPI_TRY(sp_save_put_properties(filter->edits, filter->entity,
                                       sp_call_allocator(filter->call), filter->out,
                                       &filter->call->error));
    }
    sp_put(filter->out, name, value);
    return filter->out->status;
}

sp_status spi_call_run_with_edits(sp_call *call, const sp_storage *edits) {
    edits_filter filter = {.call = call, .edits = edits, .out = call->sink};
    sp_sink edited = {put_edited, &filter, SP_OK};
    call->sink = &edited;
    const sp_status status = call->verb->run(call);
    call->sink = filter.out;
    return status != SP_OK ? status : edited.status;
}
