#include "core/prelude.h"

#include "scene/header.h"

#include "core/error.h"
#include "core/memory.h"
#include "core/siphash.h"
#include "scene/items.h"

#define HEADER_CATALOG "!catalog"
#define HEADER_FORMAT "!format"
#define HEADER_LAST_NUMBER "!last-number"
#define HEADER_TIME "!time"
#define HEADER_WORLD "!world"

enum { HEADER_THIS_FORMAT = 1 };

// Finds an entry that holds one number.
static sp_status header_find_number(const sp_storage *storage, const char *key, sp_entry *entry,
                                    sp_error *error) {
    SP_TRY(spi_entry_find(storage, key, entry, error));
    if (entry->length != 8) {
        sp_fail(error, SP_CORRUPT, "this is no save, or it is damaged: it lacks its %s", key + 1);
        return SP_CORRUPT;
    }
    return SP_OK;
}

static sp_status header_check_format(const sp_storage *storage, sp_error *error) {
    sp_entry entry;
    SP_TRY(header_find_number(storage, HEADER_FORMAT, &entry, error));
    const uint64_t format = spi_load_le64(entry.value);
    if (format != HEADER_THIS_FORMAT) {
        return sp_fail(error, SP_CORRUPT,
                       "the save is of format %llu, from a newer release; this one reads format %d",
                       (unsigned long long)format, HEADER_THIS_FORMAT);
    }
    return SP_OK;
}

sp_status spi_header_read(const sp_storage *storage, sp_save_header *header, sp_error *error) {
    sp_entry entry;
    *header = (sp_save_header){.size = sizeof *header};
    SP_TRY(header_check_format(storage, error));
    SP_TRY(header_find_number(storage, HEADER_TIME, &entry, error));
    header->time = spi_value_time(entry.value);
    SP_TRY(header_find_number(storage, HEADER_LAST_NUMBER, &entry, error));
    header->last_number = spi_load_le64(entry.value);
    return SP_OK;
}

sp_status spi_header_world(const sp_storage *storage, const char **text, sp_error *error) {
    sp_entry entry;
    SP_TRY(header_check_format(storage, error));
    SP_TRY(spi_entry_find(storage, HEADER_WORLD, &entry, error));
    *text = spi_value_text(&entry, 0);
    if (!*text) {
        sp_fail(error, SP_CORRUPT, "the save is damaged: it lacks its world");
        return SP_CORRUPT;
    }
    return SP_OK;
}

static void header_put_number(spi_write_batch *batch, const char *key, uint64_t number) {
    uint8_t bytes[8];
    spi_value_put_u64(bytes, number);
    spi_batch_put(batch, key, bytes, sizeof bytes);
}

void spi_batch_put_time(spi_write_batch *batch, sp_time time) {
    header_put_number(batch, HEADER_TIME, (uint64_t)time);
}

void spi_batch_put_last_number(spi_write_batch *batch, uint64_t number) {
    header_put_number(batch, HEADER_LAST_NUMBER, number);
}

sp_status sp_save_start(const sp_storage *storage, const sp_world *world,
                        const sp_save_header *header, sp_error *error) {
    sp_save_header given;
    if (!world) {
        return spi_fail_null(error);
    }
    SP_TRY(SPI_READ_SIZED(&given, header, error));
    SP_TRY(spi_entries_require_none(storage, error));
    uint8_t numbers[3][8];
    spi_value_put_u64(numbers[0], HEADER_THIS_FORMAT);
    spi_value_put_u64(numbers[1], given.last_number);
    spi_value_put_u64(numbers[2], (uint64_t)given.time);
    const char *text = sp_world_text(world);
    const sp_entry entries[] = {{HEADER_CATALOG, given.catalog, given.catalog_length},
                                {HEADER_FORMAT, numbers[0], 8},
                                {HEADER_LAST_NUMBER, numbers[1], 8},
                                {HEADER_TIME, numbers[2], 8},
                                {HEADER_WORLD, text, strlen(text) + 1}};
    return spi_entries_write(storage, entries, SPI_COUNT(entries), error);
}

sp_status sp_save_world(const sp_storage *storage, const sp_allocator *allocator, sp_world **world,
                        sp_error *error) {
    const char *text = NULL;
    sp_error cause;
    if (!world) {
        return spi_fail_null(error);
    }
    SP_TRY(spi_header_world(storage, &text, error));
    const sp_status status = sp_world_parse(text, allocator, world, &cause);
    if (status == SP_OK) {
        return SP_OK;
    }
    return sp_fail(error, status == SP_NO_MEMORY ? status : SP_CORRUPT,
                   "the save's world cannot be read: %s", cause.message);
}

sp_status sp_save_read_header(const sp_storage *storage, sp_save_header *header, sp_error *error) {
    sp_save_header read;
    sp_entry catalog;
    SP_TRY(spi_header_read(storage, &read, error));
    SP_TRY(spi_entry_find(storage, HEADER_CATALOG, &catalog, error));
    read.catalog = catalog.value;
    read.catalog_length = catalog.length;
    return SPI_WRITE_SIZED(header, &read, error);
}
