// Finds a star or body by a name that a person typed. One pass over the catalog's text is quick
// enough that the file needs no index of names.
#include "core/prelude.h"

#include "core/error.h"
#include "core/linear.h"
#include "core/text.h"
#include "universe/catalog/layout.h"
#include "universe/catalog/names.h"

#define LOOKUP_CANDIDATES 8
#define LOOKUP_SUGGESTIONS 3
#define LOOKUP_NO_BODY UINT32_MAX

// Stars nearer to each other than a quarter of a degree count as a pair.
#define LOOKUP_PAIR_RADIANS (0.25 * SPI_DEGREE)

// What counts against a match; each outweighs all those before it.
enum {
    LOOKUP_ALIAS = 1,
    LOOKUP_RETRACTED = 2,
    LOOKUP_OTHER_CASE = 4, // Only case tells the star 55 Cnc B from the planet 55 Cnc b.
    LOOKUP_PARTIAL = 8,    // "Alpha Cen" for "Alpha1 Cen", or "GJ 559" for "GJ 559A".
    LOOKUP_OUTLIER = 16    // "Alpha Cen" for "Alpha Cen C", which is no part of the pair.
};

typedef struct lookup_hit {
    uint32_t star, body;
    spi_name name;
    size_t cost;
} lookup_hit;

typedef struct lookup {
    const sp_catalog *catalog;
    char name[SP_NAME_SIZE], key[SP_NAME_SIZE];
    bool typed_characters[256]; // Those of the key, for finding near names.
    // Judges one of the catalog's names.
    void (*judge)(struct lookup *search, lookup_hit hit);
    lookup_hit hits[LOOKUP_CANDIDATES];
    size_t count; // May be more than are kept.
} lookup;

static void lookup_judge_all(lookup *search, lookup_hit hit, const char *name,
                             const char *aliases) {
    hit.name.text = name;
    hit.name.length = strlen(name);
    search->judge(search, hit);
    hit.cost += LOOKUP_ALIAS;
    while (spi_name_next(&aliases, &hit.name)) {
        search->judge(search, hit);
    }
}

static void lookup_scan(lookup *search) {
    const sp_catalog *catalog = search->catalog;
    search->count = 0;
    for (uint32_t i = 0; i < spi_catalog_star_count(catalog); i++) {
        const spi_stored_star star = spi_stored_star_at(catalog, i);
        const lookup_hit hit = {.star = i, .body = LOOKUP_NO_BODY};
        lookup_judge_all(search, hit, star.name, star.aliases);
    }
    for (uint32_t i = 0; i < spi_catalog_header(catalog, SPI_HEADER_BODIES); i++) {
        const spi_catalog_body body = spi_catalog_body_at(catalog, i);
        const lookup_hit hit = {.star = spi_catalog_body_star(catalog, i),
                                .body = i,
                                .cost = body.retracted ? LOOKUP_RETRACTED : 0};
        lookup_judge_all(search, hit, body.name, body.aliases);
    }
}

// Whether a star's name, without its component or the number after its Greek letter, is the key.
static bool lookup_is_partial(spi_name name, const char *wanted) {
    char key[SP_NAME_SIZE];
    char component = 0;
    const size_t length = spi_name_key(spi_name_stem(name, &component), key);
    if (component == 0) {
        if (length < 5 || name.length != length + 1 || name.text[length - 3] != ' ' ||
            !spi_is_digit(key[length - 4]) || !spi_is_lower(key[length - 5])) {
            return false;
        }
        memmove(key + length - 4, key + length - 3, 4);
    }
    return strcmp(key, wanted) == 0;
}

static bool lookup_case_differs(spi_name name, const char *typed) {
    const size_t length = strlen(typed);
    const bool letter_first = length > 1 && !spi_is_lower(spi_to_lower(typed[1]));
    const bool letter_last = length > 1 && !spi_is_lower(spi_to_lower(typed[length - 2]));
    return (letter_first && typed[0] != name.text[0]) ||
           (letter_last && typed[length - 1] != name.text[name.length - 1]);
}

// Rules out nearly every name by its first few characters, without making its key.
static bool lookup_may_match(spi_name name, const char *key) {
    for (size_t i = 0; i < name.length && *key != '\0'; i++) {
        const char c = spi_to_lower(name.text[i]);
        if (c == *key) {
            key++;
        } else if (c != ' ') {
            const bool bayer_index = spi_is_digit(c) && i > 0 && spi_is_lower(name.text[i - 1]);
            return bayer_index || !spi_is_alnum(c) || !spi_is_alnum(*key);
        }
    }
    return true;
}

static void lookup_judge_match(lookup *search, lookup_hit hit) {
    if (!lookup_may_match(hit.name, search->key)) {
        return;
    }
    char key[SP_NAME_SIZE];
    const size_t length = spi_name_key(hit.name, key);
    if (strcmp(key, search->key) == 0) {
        hit.cost += lookup_case_differs(hit.name, search->name) ? LOOKUP_OTHER_CASE : 0;
    } else if (hit.body == LOOKUP_NO_BODY && length > strlen(search->key) &&
               lookup_is_partial(hit.name, search->key)) {
        char component = 0;
        spi_name_stem(hit.name, &component);
        hit.cost += component > 'B' ? LOOKUP_OUTLIER : LOOKUP_PARTIAL;
    } else {
        return;
    }
    // The stars of a pair are equals, whichever of them shows the name.
    if (hit.body == LOOKUP_NO_BODY) {
        hit.cost &= ~(size_t)LOOKUP_ALIAS;
    }
    if (search->count > 0 && hit.cost < search->hits[0].cost) {
        search->count = 0;
    }
    const size_t kept = search->count < LOOKUP_CANDIDATES ? search->count : LOOKUP_CANDIDATES;
    if (kept > 0 &&
        (hit.cost > search->hits[0].cost ||
         (search->hits[kept - 1].star == hit.star && search->hits[kept - 1].body == hit.body))) {
        return;
    }
    if (kept < LOOKUP_CANDIDATES) {
        search->hits[kept] = hit;
    }
    search->count++;
}

// How many characters of a key the typed one has none of. Each takes an edit.
static size_t lookup_foreign_characters(const lookup *search, const char *key) {
    size_t count = 0;
    for (; *key != '\0'; key++) {
        count += !search->typed_characters[(unsigned char)*key];
    }
    return count;
}

// Keeps the few names that are nearest to the typed one, or that start with it.
static void lookup_judge_nearness(lookup *search, lookup_hit hit) {
    char key[SP_NAME_SIZE];
    const size_t length = spi_name_key(hit.name, key);
    const size_t typed = strlen(search->key);
    // With more slips than one in four characters, any word is near some short name.
    const size_t reach = (typed + 1) / 4;
    if (typed >= 4 && !spi_is_digit(search->key[typed - 1]) &&
        strncmp(key, search->key, typed) == 0) {
        hit.cost = 1;
    } else if (length <= typed + reach && typed <= length + reach &&
               lookup_foreign_characters(search, key) <= reach) {
        hit.cost = spi_edit_distance(key, search->key);
    } else {
        return;
    }
    if (hit.cost > reach || (search->count > 0 && hit.cost > search->hits[0].cost)) {
        return;
    }
    if (search->count > 0 && hit.cost < search->hits[0].cost) {
        search->count = 0;
    }
    for (size_t i = 0; i < search->count; i++) {
        const spi_name kept = search->hits[i].name;
        if (kept.length == hit.name.length && memcmp(kept.text, hit.name.text, kept.length) == 0) {
            return;
        }
    }
    if (search->count < LOOKUP_SUGGESTIONS) {
        search->hits[search->count++] = hit;
    }
}

static bool lookup_run(lookup *search, spi_name name) {
    search->count = 0;
    if (spi_name_spell(name, search->name)) {
        spi_name_key(spi_name_of(search->name), search->key);
        search->judge = lookup_judge_match;
        lookup_scan(search);
    }
    return search->count > 0;
}

// If the hits are the stars of one close group, puts them in order of brightness.
static bool lookup_sort_pair(lookup *search) {
    if (search->count > LOOKUP_CANDIDATES) {
        return false;
    }
    const spi_stored_star first = spi_stored_star_at(search->catalog, search->hits[0].star);
    for (size_t i = 0; i < search->count; i++) {
        const lookup_hit hit = search->hits[i];
        const spi_stored_star star = spi_stored_star_at(search->catalog, hit.star);
        const sp_vec3 apart = spi_sub(spi_stored_direction(&star), spi_stored_direction(&first));
        if (hit.body != LOOKUP_NO_BODY || spi_length(apart) > LOOKUP_PAIR_RADIANS) {
            return false;
        }
        size_t at = i;
        for (; at > 0 && spi_stored_star_at(search->catalog, search->hits[at - 1].star).magnitude >
                             star.magnitude;
             at--) {
            search->hits[at] = search->hits[at - 1];
        }
        search->hits[at] = hit;
    }
    return true;
}

static bool lookup_planet(lookup *search, char letter) {
    const spi_catalog_range range = spi_catalog_bodies(search->catalog, search->hits[0].star);
    bool found = false;
    // A letter that was given out again belongs to the later planet.
    for (uint32_t i = range.first; i < range.end; i++) {
        if (spi_name_letter(spi_catalog_body_at(search->catalog, i).name) == letter) {
            search->hits[0].body = i;
            found = true;
        }
    }
    return found;
}

// Any name of a star and then a letter: a planet, as in "Ran b", or a star of the pair, as in
// "Alpha Centauri B".
static bool lookup_with_letter(lookup *search, const char *typed) {
    const size_t length = strlen(typed);
    const spi_name star = {typed, length - 2};
    if (length < 3 || typed[length - 2] != ' ' || !lookup_run(search, star) ||
        !lookup_sort_pair(search)) {
        return false;
    }
    const char letter = spi_to_lower(typed[length - 1]);
    const bool is_component = letter >= 'a' && (size_t)(letter - 'a') < search->count;
    if (is_component && (letter != typed[length - 1] || !lookup_planet(search, letter))) {
        search->hits[0] = search->hits[letter - 'a'];
    } else if (!spi_is_lower(letter) || !lookup_planet(search, letter)) {
        return false;
    }
    search->count = 1;
    return true;
}

// "the Moon".
static bool lookup_after_article(lookup *search, const char *typed) {
    return (spi_starts_with(typed, "the ") || spi_starts_with(typed, "The ") ||
            spi_starts_with(typed, "THE ")) &&
           lookup_run(search, spi_name_of(typed + 4));
}

static sp_address lookup_address(const lookup *search, size_t index) {
    const lookup_hit *hit = &search->hits[index];
    const char *id = spi_stored_star_at(search->catalog, hit->star).id;
    if (hit->body == LOOKUP_NO_BODY) {
        return spi_catalog_address(id, NULL);
    }
    const spi_catalog_body body = spi_catalog_body_at(search->catalog, hit->body);
    return spi_catalog_address(id, &body);
}

static void lookup_list(const lookup *search, bool with_addresses, char *list, size_t capacity) {
    spi_text text = spi_text_in(list, capacity);
    for (size_t i = 0; i < search->count && i < LOOKUP_CANDIDATES; i++) {
        spi_text_add(&text, i == 0 ? "" : i + 1 == search->count ? " or " : ", ");
        spi_text_add_bytes(&text, search->hits[i].name.text, search->hits[i].name.length);
        if (with_addresses) {
            char spelled[SP_ADDRESS_TEXT_SIZE];
            const sp_address address = lookup_address(search, i);
            sp_address_format(&address, spelled);
            spi_text_add(&text, " (");
            spi_text_add(&text, strchr(spelled, '/') + 1);
            spi_text_add(&text, ")");
        }
    }
    spi_text_add(&text, search->count > LOOKUP_CANDIDATES ? " or others" : "");
}

static sp_status lookup_unknown(lookup *search, const char *typed, sp_error *error) {
    char list[3 * (SP_NAME_SIZE + 4)];
    spi_name_key(spi_name_of(typed), search->key);
    for (const char *at = search->key; *at != '\0'; at++) {
        search->typed_characters[(unsigned char)*at] = true;
    }
    search->judge = lookup_judge_nearness;
    search->count = 0;
    if (error != NULL) {
        lookup_scan(search);
    }
    lookup_list(search, false, list, sizeof list);
    return search->count == 0
               ? sp_fail(error, SP_ABSENT, "nothing in the catalog is called \"%s\"", typed)
               : sp_fail(error, SP_ABSENT,
                         "nothing in the catalog is called \"%s\"; did you mean %s?", typed, list);
}

sp_status sp_catalog_find(const sp_catalog *catalog, const char *name, sp_address *address,
                          sp_error *error) {
    if (catalog == NULL || name == NULL || address == NULL) {
        return spi_fail_null(error);
    }
    spi_catalog_star star;
    if (spi_catalog_star_by_id(catalog, name, &star)) {
        *address = spi_catalog_address(star.id, NULL);
        return SP_OK;
    }
    char typed[SP_NAME_SIZE];
    if (!spi_name_spell(spi_name_of(name), typed)) {
        return sp_fail(error, SP_ABSENT,
                       "nothing in the catalog has such a name: names have letters or digits, "
                       "no control character, and fewer than %d bytes",
                       SP_NAME_SIZE);
    }
    lookup search = {.catalog = catalog};
    if (!lookup_run(&search, spi_name_of(typed)) && !lookup_with_letter(&search, typed) &&
        !lookup_after_article(&search, typed)) {
        return lookup_unknown(&search, typed, error);
    }
    if (search.count > 1 && !lookup_sort_pair(&search)) {
        char list[384];
        lookup_list(&search, true, list, sizeof list);
        return sp_fail(error, SP_REFUSED, "\"%s\" is ambiguous: it may be %s", typed, list);
    }
    *address = lookup_address(&search, 0);
    return SP_OK;
}
