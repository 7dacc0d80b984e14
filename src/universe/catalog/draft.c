// The storage behind an import: stars, bodies, their text, and one hash table for every look-up.
#include "core/prelude.h"

#include "core/memory.h"
#include "core/text.h"
#include "universe/catalog/draft.h"

struct spi_text_block {
    spi_text_block *older;
    size_t used;
    char bytes[1 << 16];
};

void *spi_draft_allocate(spi_draft *draft, size_t count, size_t item_size) {
    void *block = spi_allocate(&draft->allocator, count == 0 ? 1 : count, item_size);
    draft->out_of_memory |= block == NULL;
    return block;
}

const char *spi_draft_keep(spi_draft *draft, spi_name text) {
    if (text.length == 0) {
        return "";
    }
    if (draft->text == NULL || sizeof draft->text->bytes - draft->text->used <= text.length) {
        spi_text_block *block = spi_draft_allocate(draft, 1, sizeof *block);
        if (block == NULL) {
            return "";
        }
        block->older = draft->text;
        draft->text = block;
    }
    char *copy = draft->text->bytes + draft->text->used;
    memcpy(copy, text.text, text.length);
    draft->text->used += text.length + 1;
    return copy;
}

const char *spi_draft_join(spi_draft *draft, const char *list, const char *more,
                           const char *except) {
    char joined[SPI_NAME_LIST_SIZE];
    spi_text text = spi_text_in(joined, sizeof joined);
    spi_text_add(&text, list);
    const size_t length = text.length;
    for (spi_name name; spi_name_next(&more, &name);) {
        if (text.length + name.length + 1 < sizeof joined && !spi_name_listed(joined, name) &&
            !spi_name_listed(except, name)) {
            spi_text_add(&text, text.length > 0 ? "|" : "");
            spi_text_add_bytes(&text, name.text, name.length);
        }
    }
    return text.length == length ? list : spi_draft_keep(draft, spi_name_of(joined));
}

uint64_t spi_draft_hash(spi_draft_table table, const void *bytes, size_t length) {
    const sp_seed key = {{(uint32_t)table, 0, 0, 0}};
    const sp_seed hash = sp_seed_derive_bytes(key, bytes, length);
    return hash.lane[0] | (uint64_t)hash.lane[1] << 32;
}

size_t spi_draft_look_up(const spi_draft *draft, uint64_t hash, uint32_t hits[SPI_DRAFT_HITS]) {
    size_t count = 0;
    // Links count from 1, so that a zeroed bucket is empty.
    for (uint32_t link = draft->buckets[hash % draft->bucket_count]; link != 0;) {
        const spi_draft_entry *entry = &draft->entries[link - 1];
        if (entry->hash == hash) {
            hits[count++] = entry->value;
        }
        link = entry->next;
    }
    return count;
}

void spi_draft_index(spi_draft *draft, uint64_t hash, uint32_t value) {
    uint32_t hits[SPI_DRAFT_HITS];
    const size_t count = spi_draft_look_up(draft, hash, hits);
    for (size_t i = 0; i < count; i++) {
        if (hits[i] == value) {
            return;
        }
    }
    if (count == SPI_DRAFT_HITS) {
        return;
    }
    spi_draft_entry *entries =
        spi_reserve(&draft->allocator, draft->entries, &draft->entry_capacity,
                    draft->entry_count + 1, sizeof *entries);
    if (entries == NULL) {
        draft->out_of_memory = true;
        return;
    }
    uint32_t *bucket = &draft->buckets[hash % draft->bucket_count];
    const spi_draft_entry entry = {hash, value, *bucket};
    draft->entries = entries;
    entries[draft->entry_count++] = entry;
    *bucket = (uint32_t)draft->entry_count;
}

uint32_t spi_draft_add_star(spi_draft *draft, const spi_stored_star *star) {
    spi_draft_star *stars = spi_reserve(&draft->allocator, draft->stars, &draft->star_capacity,
                                        draft->star_count + 1, sizeof *stars);
    if (stars == NULL) {
        draft->out_of_memory = true;
        return SPI_NOWHERE;
    }
    const uint32_t index = (uint32_t)draft->star_count++;
    const spi_draft_star added = {*star, SPI_NOWHERE, false};
    draft->stars = stars;
    stars[index] = added;
    spi_draft_index(draft, spi_draft_hash(SPI_BY_ID, star->id, strlen(star->id)), index);
    spi_draft_index_star(draft, index, star->name);
    spi_draft_index_star(draft, index, star->aliases);
    return index;
}

uint32_t spi_draft_add_body(spi_draft *draft, uint32_t star, const spi_catalog_body *body) {
    spi_draft_body *bodies = spi_reserve(&draft->allocator, draft->bodies, &draft->body_capacity,
                                         draft->body_count + 1, sizeof *bodies);
    if (bodies == NULL) {
        draft->out_of_memory = true;
        return SPI_NOWHERE;
    }
    const uint32_t index = (uint32_t)draft->body_count++;
    const spi_draft_body added = {*body, star, draft->stars[star].last_body, NULL};
    draft->bodies = bodies;
    bodies[index] = added;
    draft->stars[star].last_body = index;
    return index;
}

uint32_t spi_draft_star_by_id(const spi_draft *draft, const char *id) {
    uint32_t hits[SPI_DRAFT_HITS];
    const size_t count = spi_draft_look_up(draft, spi_draft_hash(SPI_BY_ID, id, strlen(id)), hits);
    for (size_t i = 0; i < count; i++) {
        if (strcmp(draft->stars[hits[i]].stored.id, id) == 0) {
            return hits[i];
        }
    }
    return SPI_NOWHERE;
}

void spi_draft_open(spi_draft *draft, const sp_catalog *base, size_t row_count,
                    const sp_allocator *allocator) {
    const uint32_t star_count = spi_catalog_star_count(base);
    const uint32_t body_count = spi_catalog_header(base, SPI_HEADER_BODIES);
    memset(draft, 0, sizeof *draft);
    draft->base = base;
    draft->allocator = spi_allocator_copy(allocator);
    draft->envelope = spi_catalog_envelope(base);
    draft->bucket_count = 4 * (star_count + row_count) + body_count + 1;
    draft->buckets = spi_draft_allocate(draft, draft->bucket_count, sizeof *draft->buckets);
    for (uint32_t i = 0; i < star_count && !draft->out_of_memory; i++) {
        const spi_stored_star star = spi_stored_star_at(base, i);
        spi_draft_add_star(draft, &star);
    }
    for (uint32_t i = 0; i < body_count && !draft->out_of_memory; i++) {
        const spi_catalog_body body = spi_catalog_body_at(base, i);
        spi_draft_add_body(draft, spi_catalog_body_star(base, i), &body);
    }
}

void spi_draft_close(spi_draft *draft) {
    while (draft->text != NULL) {
        spi_text_block *older = draft->text->older;
        spi_release(&draft->allocator, draft->text);
        draft->text = older;
    }
    spi_release(&draft->allocator, draft->stars);
    spi_release(&draft->allocator, draft->bodies);
    spi_release(&draft->allocator, draft->entries);
    spi_release(&draft->allocator, draft->buckets);
}
