#include "core/prelude.h"

#include "codes/generator.h"
#include "codes/grid.h"
#include "codes/lock.h"
#include "core/error.h"

enum { LOCK_LAYOUT, LOCK_STEPS, LOCK_DEFAULTS, LOCK_OUTPUT, LOCK_PARTS };
// Bytes of each digest that a line keeps. A code's own 16-bit hashes would miss too many changes.
enum { LOCK_DIGEST_BYTES = 8 };

static const char *const lock_part_names[LOCK_PARTS] = {"layout", "steps", "defaults", "output"};

typedef struct lock_entry {
    char id[SP_GENERATOR_ID_SIZE];
    char version[SP_GENERATOR_VERSION_SIZE];
    uint8_t parts[LOCK_PARTS][LOCK_DIGEST_BYTES];
} lock_entry;

static void lock_hash_param(const sp_param *param, double preset, sp_hasher *hashers) {
    sp_hash_text(&hashers[LOCK_LAYOUT], param->path);
    sp_hash_text(&hashers[LOCK_LAYOUT], sp_param_kind_name(param->kind));
    for (size_t k = 0; param->kind == SP_PARAM_ENUM && param->options[k]; k++) {
        sp_hash_text(&hashers[LOCK_LAYOUT], param->options[k]);
    }
    if (param->kind == SP_PARAM_INT || param->kind == SP_PARAM_NUMBER) {
        sp_hash_f64(&hashers[LOCK_STEPS], param->min);
        sp_hash_f64(&hashers[LOCK_STEPS], param->max);
        sp_hash_f64(&hashers[LOCK_STEPS], param->kind == SP_PARAM_INT ? 1 : param->step);
    }
    sp_hash_f64(&hashers[LOCK_DEFAULTS], preset);
}

void spi_lock_line(const sp_generator *generator, sp_digest output, char line[SP_LOCK_LINE_SIZE]) {
    sp_hasher hashers[LOCK_OUTPUT] = {sp_hasher_start(), sp_hasher_start(), sp_hasher_start()};
    for (size_t k = 0; k < generator->param_count; k++) {
        lock_hash_param(&generator->params[k], spi_generator_default(generator, k), hashers);
    }
    spi_text text = spi_text_in(line, SP_LOCK_LINE_SIZE);
    spi_text_add(&text, generator->id);
    spi_text_add_char(&text, ' ');
    spi_text_add(&text, generator->version);
    for (int part = 0; part < LOCK_PARTS; part++) {
        const sp_digest digest = part == LOCK_OUTPUT ? output : sp_hasher_digest(&hashers[part]);
        char digits[2 * LOCK_DIGEST_BYTES + 1];
        spi_hex_format(digest.bytes, LOCK_DIGEST_BYTES, digits);
        spi_text_add_char(&text, ' ');
        spi_text_add(&text, lock_part_names[part]);
        spi_text_add_char(&text, '=');
        spi_text_add(&text, digits);
    }
}

// Copies the next word of a line and moves past it.
static bool lock_take_word(const char **at, char *word, size_t capacity) {
    *at += strspn(*at, " \t");
    const size_t length = strcspn(*at, " \t\r\n");
    if (length == 0 || length >= capacity) {
        return false;
    }
    memcpy(word, *at, length);
    word[length] = '\0';
    *at += length;
    return true;
}

static bool lock_parse_line(const char *line, lock_entry *entry) {
    char word[64];
    if (!lock_take_word(&line, entry->id, sizeof entry->id) ||
        !lock_take_word(&line, entry->version, sizeof entry->version)) {
        return false;
    }
    for (int part = 0; part < LOCK_PARTS; part++) {
        const size_t length = strlen(lock_part_names[part]);
        if (!lock_take_word(&line, word, sizeof word) ||
            strncmp(word, lock_part_names[part], length) != 0 || word[length] != '=' ||
            spi_hex_parse(word + length + 1, entry->parts[part], LOCK_DIGEST_BYTES, NULL) !=
                SP_OK) {
            return false;
        }
    }
    line += strspn(line, " \t\r");
    return *line == '\n' || *line == '\0';
}

static sp_status lock_compare_entries(const lock_entry *locked, const lock_entry *now,
                                      sp_error *error) {
    char buffer[64];
    spi_text changed = spi_text_in(buffer, sizeof buffer);
    for (int part = 0; part < LOCK_PARTS; part++) {
        if (memcmp(locked->parts[part], now->parts[part], LOCK_DIGEST_BYTES) != 0) {
            spi_text_add(&changed, changed.length ? ", " : "");
            spi_text_add(&changed, lock_part_names[part]);
        }
    }
    if (changed.length == 0) {
        return SP_OK;
    }
    return sp_fail(error, SP_REFUSED,
                   "%s %s breaks the rule \"lock\": its %s changed and its version did not",
                   now->id, now->version, buffer);
}

sp_status spi_lock_compare(const char *lock, const char *line, bool *found, sp_error *error) {
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    lock_entry now = {0};
    lock_parse_line(line, &now);
    const char *at = strncmp(lock, byte_order_mark, 3) == 0 ? lock + 3 : lock;
    for (unsigned number = 1; *at; number++) {
        at += strspn(at, " \t\r");
        if (*at && *at != '#' && *at != '\n') {
            lock_entry locked;
            if (!lock_parse_line(at, &locked)) {
                return spi_fail_at(error, (size_t)(at - lock),
                                   "line %u of the lock is not \"ID VERSION layout=HEX steps=HEX "
                                   "defaults=HEX output=HEX\"",
                                   number);
            }
            if (strcmp(locked.id, now.id) == 0 && strcmp(locked.version, now.version) == 0) {
                SP_TRY(lock_compare_entries(&locked, &now, error));
                *found = true;
            }
        }
        at += strcspn(at, "\n");
        at += *at == '\n';
    }
    return SP_OK;
}
