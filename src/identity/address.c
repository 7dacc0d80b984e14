#include "core/prelude.h"

#include "core/error.h"
#include "identity/grammar.h"

const char *sp_kind_name(sp_kind kind) {
    static const char *const names[] = {"none", "galaxy", "system", "body", "region", "object"};
    return names[(size_t)kind < SPI_COUNT(names) ? kind : SP_KIND_NONE];
}

static bool is_named_id(const char id[SP_ID_SIZE]) {
    size_t length = 0;
    while (length < SP_ID_SIZE - 1 && spi_is_id_char(id[length])) {
        length++;
    }
    return spi_is_alnum(id[0]) && id[length] == '\0';
}

static bool is_body_path(const sp_address *address) {
    bool valid = address->body_depth >= 1 && address->body_depth <= SP_BODY_MAX_DEPTH;
    for (uint32_t k = 0; valid && k < address->body_depth; k++) {
        valid = address->body[k] <= SP_BODY_MAX_INDEX;
    }
    return valid;
}

// The first part of an address that breaks its rule, or NULL.
static const char *broken_address_part(const sp_address *address) {
    const sp_kind kind = address->kind;
    if (kind < SP_KIND_GALAXY || kind > SP_KIND_OBJECT) {
        return "kind";
    }
    if (!is_named_id(address->galaxy)) {
        return "galaxy id";
    }
    if (kind >= SP_KIND_SYSTEM && !is_named_id(address->system)) {
        return "system id";
    }
    if (kind >= SP_KIND_BODY && !is_body_path(address)) {
        return "body path";
    }
    return kind >= SP_KIND_REGION && !sp_region_valid(address->region) ? "region" : NULL;
}

sp_status sp_address_check(const sp_address *address, sp_error *error) {
    if (!address) {
        return spi_fail_null(error);
    }
    const char *broken = broken_address_part(address);
    return broken ? sp_fail(error, SP_INVALID, "the address has a malformed %s", broken) : SP_OK;
}

static void add_indexed(spi_text *text, const char *before, uint32_t index) {
    spi_text_add(text, before);
    spi_text_add_u64(text, index);
}

sp_status sp_address_format(const sp_address *address, char text[SP_ADDRESS_TEXT_SIZE]) {
    if (!text) {
        return SP_INVALID;
    }
    spi_text out = spi_text_in(text, SP_ADDRESS_TEXT_SIZE);
    SP_TRY(sp_address_check(address, NULL));
    spi_text_add(&out, "g:");
    spi_text_add(&out, address->galaxy);
    if (address->kind >= SP_KIND_SYSTEM) {
        spi_text_add(&out, "/s:");
        spi_text_add(&out, address->system);
    }
    for (uint32_t k = 0; address->kind >= SP_KIND_BODY && k < address->body_depth; k++) {
        add_indexed(&out, k == 0 ? "/b:" : ".", address->body[k]);
    }
    if (address->kind >= SP_KIND_REGION) {
        add_indexed(&out, "/r:", address->region.face);
        add_indexed(&out, ".", address->region.level);
        add_indexed(&out, ".", address->region.i);
        add_indexed(&out, ".", address->region.j);
    }
    if (address->kind == SP_KIND_OBJECT) {
        add_indexed(&out, "/o:", address->object);
    }
    return SP_OK;
}

sp_status sp_address_parent(const sp_address *address, sp_address *parent) {
    SP_TRY(parent ? sp_address_check(address, NULL) : SP_INVALID);
    if (address->kind == SP_KIND_GALAXY) {
        return SP_ABSENT;
    }
    *parent = *address;
    if (parent->kind == SP_KIND_BODY && parent->body_depth > 1) {
        parent->body[--parent->body_depth] = 0;
    } else {
        parent->kind = (sp_kind)(parent->kind - 1);
    }
    return SP_OK;
}
