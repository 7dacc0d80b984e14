// Pasted text to the thing that it stands for.
#include "core/prelude.h"

#include "core/error.h"
#include "harness/pasted.h"
#include "harness/session.h"
#include "identity/grammar.h"
#include "seedpath/scene_verb.h"
#include "seedpath/share_code.h"
#include "universe/universe.h"

#define THING_HOME "g:" SPI_HOME_GALAXY

static sp_status parse_pasted_link(sp_call *call, sp_world **world) {
    const sp_status status =
        sp_link_parse(call->pasted, &call->session->allocator, world, call->path, &call->error);
    SP_TRY(spi_call_blame(call, status, call->pasted));
    const char *seed = sp_world_seed_text(*world);
    if (!spi_utf8_valid(seed, strlen(seed))) {
        sp_world_destroy(*world);
        *world = NULL;
        return sp_fail(&call->error, SP_INVALID, "the link's seed text is not valid UTF-8");
    }
    return SP_OK;
}

sp_status spi_call_read_link(sp_call *call, const char *pasted, sp_world **world) {
    SP_TRY(spi_unwrap_pasted(pasted, call->pasted, &call->error));
    return parse_pasted_link(call, world);
}

// Such as `Q0_0_0_0_0`, which no catalog name resembles.
static bool is_bare_procedural_id(const char *name) {
    size_t gaps = 0;
    for (const char *next = name; *next; next++) {
        if (!spi_is_id_char(*next)) {
            return false;
        }
        gaps += *next == '_' ? 1 : 0;
    }
    return (name[0] == 'Q' || name[0] == 'P') && gaps >= 3;
}

// Adds the address that a name stands for.
static sp_status add_named(sp_call *call, const sp_universe *universe, const char *name,
                           spi_text *path) {
    if (spi_edit_distance(name, SPI_HOME_GALAXY) == 0 ||
        spi_edit_distance(name, "milky way") == 0) {
        spi_text_add(path, THING_HOME);
    } else if (is_bare_procedural_id(name)) {
        spi_text_add(path, THING_HOME "/s:");
        spi_text_add(path, name);
    } else {
        sp_address address;
        char text[SP_ADDRESS_TEXT_SIZE];
        SP_TRY(sp_catalog_find(universe->catalog, name, &address, &call->error));
        sp_address_format(&address, text);
        spi_text_add(path, text);
    }
    return SP_OK;
}

// The length of the name that the text starts with: all up to the first segment with a colon.
static size_t leading_name_length(const char *text) {
    size_t length = strcspn(text, ":");
    if (text[length] == ':') {
        while (length > 0 && text[length] != '/') {
            length--;
        }
    }
    return length;
}

// Expands a leading name or a left-out galaxy, and checks the path.
static sp_status complete_path(sp_call *call, const sp_universe *universe, uint32_t accept) {
    char *typed = call->pasted;
    char path[SP_PATH_SIZE + 1];
    spi_text text = spi_text_in(path, sizeof path);
    const size_t name_length = leading_name_length(typed);
    if (name_length > 0) {
        const char after = typed[name_length];
        typed[name_length] = '\0';
        SP_TRY(add_named(call, universe, typed, &text));
        typed[name_length] = after;
    } else if (spi_starts_with(typed, "s:")) {
        spi_text_add(&text, THING_HOME "/");
    }
    const size_t expanded = text.length;
    spi_text_add(&text, typed + name_length);

    sp_address address;
    const sp_status status = accept & SP_ACCEPT_PATH
                                 ? sp_path_check(path, &call->error)
                                 : sp_address_parse(path, &address, &call->error);
    if (status != SP_OK) {
        const size_t offset = (size_t)call->error.offset;
        call->error.offset = (int32_t)(offset > expanded ? offset - expanded + name_length : 0);
        return spi_call_blame(call, status, typed);
    }
    spi_text_copy(call->path, sizeof call->path, path);
    return SP_OK;
}

static sp_status read_linked_thing(sp_call *call, uint32_t accept, sp_thing *thing) {
    sp_world *world = NULL;
    SP_TRY(parse_pasted_link(call, &world));
    const sp_status status = spi_call_link_universe(call, world, &thing->universe);
    sp_world_destroy(world);
    SP_TRY(status);
    if (accept & SP_ACCEPT_PATH) {
        return SP_OK;
    }
    return spi_call_blame(call, sp_address_parse(call->path, &thing->address, &call->error),
                          call->path);
}

sp_status spi_call_read_thing(sp_call *call, const char *pasted, uint32_t accept, sp_thing *thing) {
    sp_thing read = {0};
    call->path[0] = '\0';
    call->blamed = NULL;
    call->elsewhere = false;
    SP_TRY(pasted ? spi_unwrap_pasted(pasted, call->pasted, &call->error)
                  : spi_fail_null(&call->error));
    if (spi_is_link(call->pasted)) {
        SP_TRY(read_linked_thing(call, accept, &read));
    } else {
        SP_TRY(sp_call_universe(call, &read.universe));
        if (sp_looks_like_share_code(call->pasted)) {
            read.share_code = call->pasted;
            *thing = read;
            return accept & SP_ACCEPT_CODE
                       ? SP_OK
                       : sp_fail(&call->error, SP_INVALID,
                                 "'%s' needs an address or a name, and that is a share code",
                                 call->verb->name);
        }
        SP_TRY(complete_path(call, read.universe, accept));
    }
    const char *rest = NULL;
    read.path = call->path;
    SP_TRY(sp_path_address(read.path, &read.address, &rest, &call->error));
    *thing = read;
    return SP_OK;
}

sp_status sp_call_thing(sp_call *call, const char *pasted, uint32_t accept, sp_thing *thing) {
    SP_TRY(spi_call_read_thing(call, pasted, accept, thing));
    bool removed = false;
    SP_TRY(thing->path ? spi_call_check_removed(call, thing->path, &removed, &call->error) : SP_OK);
    return removed ? sp_fail(&call->error, SP_ABSENT, "it has been removed in this save") : SP_OK;
}

sp_status spi_call_scene_thing(sp_call *call, const char *pasted, sp_thing *thing) {
    SP_TRY(spi_call_read_thing(call, pasted, SP_ACCEPT_PATH, thing));
    return call->elsewhere ? sp_fail(&call->error, SP_REFUSED,
                                     "that link is to another world: enter it with 'open'")
                           : SP_OK;
}

bool spi_call_pasted_number(sp_call *call, const char *pasted) {
    return pasted && spi_unwrap_pasted(pasted, call->pasted, NULL) == SP_OK &&
           call->pasted[0] == '#';
}

sp_status sp_call_entity(sp_call *call, const char *pasted, char id[SP_ENTITY_ID_TEXT_SIZE]) {
    sp_entity_id entity = {0};
    call->path[0] = '\0';
    if (spi_call_pasted_number(call, pasted)) {
        const sp_status status = sp_entity_id_parse(call->pasted, &entity, &call->error);
        SP_TRY(spi_call_blame(call, status, call->pasted));
    } else {
        sp_thing thing;
        SP_TRY(spi_call_scene_thing(call, pasted, &thing));
        spi_text_copy(entity.path, sizeof entity.path, thing.path);
    }
    return sp_entity_id_format(&entity, id);
}
