#include "core/prelude.h"

#include "identity/labels.h"

static sp_seed derive_named(sp_seed parent, char kind, const char *id) {
    char label[2 + SP_ID_SIZE] = {kind, ':'};
    const size_t length = strlen(id);
    memcpy(label + 2, id, length + 1);
    return sp_seed_derive_bytes(parent, label, 2 + length);
}

// One step of the seed path; `index` says which of a body's indices.
static sp_seed derive_step(sp_seed parent, const sp_address *address, sp_kind kind,
                           uint32_t index) {
    const sp_region *region = &address->region;
    switch (kind) {
    case SP_KIND_GALAXY:
        return derive_named(parent, 'g', address->galaxy);
    case SP_KIND_SYSTEM:
        return derive_named(parent, 's', address->system);
    case SP_KIND_BODY:
        return sp_seed_derive_number(parent, "b:", address->body[index]);
    case SP_KIND_REGION: {
        const int64_t parts[] = {region->face, region->level, region->i, region->j};
        return sp_seed_derive_numbers(parent, "r:", parts, SPI_COUNT(parts));
    }
    default:
        return sp_seed_derive_number(parent, "o:", address->object);
    }
}

sp_seed spi_child_seed(sp_seed parent, const sp_address *child) {
    return derive_step(parent, child, child->kind, child->body_depth - 1);
}

sp_status sp_address_seed(sp_seed root, const sp_address *address, sp_seed *seed) {
    SP_TRY(seed ? sp_address_check(address, NULL) : SP_INVALID);
    for (int kind = SP_KIND_GALAXY; kind <= (int)address->kind; kind++) {
        const uint32_t steps = kind == SP_KIND_BODY ? address->body_depth : 1;
        for (uint32_t index = 0; index < steps; index++) {
            root = derive_step(root, address, (sp_kind)kind, index);
        }
    }
    *seed = root;
    return SP_OK;
}
