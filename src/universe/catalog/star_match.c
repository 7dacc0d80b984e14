// Decides which star a row speaks of: by designation, and failing that by its place in the sky.
#include "core/prelude.h"

#include "core/linear.h"
#include "core/text.h"
#include "universe/catalog/draft.h"
#include "universe/units.h"

#define MATCH_ARCSECOND (SPI_DEGREE / 3600)

// Archives give places at epochs up to 16 years apart, in which Barnard's Star moves 161".
#define MATCH_MAX_ARCSECONDS 200.0

// Directions are indexed in cubes this wide, so that a search touches at most eight.
#define MATCH_CELL (2.5 * MATCH_MAX_ARCSECONDS * MATCH_ARCSECOND)

// How a candidate was found, surest first.
typedef enum match_evidence {
    MATCH_BY_HIP,
    MATCH_BY_GLIESE,
    MATCH_BY_HD,
    MATCH_BY_NAME,
    MATCH_BY_PLACE
} match_evidence;

typedef struct match_search {
    const spi_draft *draft;
    const sp_catalog_row *row;
    bool placed;
    sp_vec3 direction;
    uint32_t best;
    double best_score;
} match_search;

// A designation taken apart: "GJ 667C" has the key "gj667", the family "gj" and the component 'C'.
typedef struct match_designation {
    char key[SP_NAME_SIZE];
    size_t family_length; // 0 unless the key is letters and then a number.
    char component;
} match_designation;

static match_designation match_take_apart(spi_name name) {
    match_designation parts = {0};
    spi_name_key(spi_name_stem(name, &parts.component), parts.key);
    while (spi_is_lower(parts.key[parts.family_length])) {
        parts.family_length++;
    }
    if (!spi_is_digit(parts.key[parts.family_length])) {
        parts.family_length = 0;
    }
    return parts;
}

static match_evidence match_evidence_of(const match_designation *parts) {
    static const char *const families[] = {"hip", "gj", "hd"};
    for (size_t i = 0; i < SPI_COUNT(families); i++) {
        if (parts->family_length == strlen(families[i]) &&
            strncmp(parts->key, families[i], parts->family_length) == 0) {
            return (match_evidence)i;
        }
    }
    return MATCH_BY_NAME;
}

// A name without a component stands for the primary.
static uint64_t match_name_hash(const match_designation *parts) {
    const uint64_t hash = spi_draft_hash(SPI_BY_STAR_NAME, parts->key, strlen(parts->key));
    return parts->component > 'A' ? hash + (uint64_t)parts->component : hash;
}

static uint64_t match_cell_hash(sp_vec3 direction) {
    // Each cell number, made positive, fits 12 bits.
    const uint64_t x = (uint64_t)(direction.x / MATCH_CELL + 2048);
    const uint64_t y = (uint64_t)(direction.y / MATCH_CELL + 2048);
    const uint64_t z = (uint64_t)(direction.z / MATCH_CELL + 2048);
    const uint8_t cell[] = {(uint8_t)x,        (uint8_t)(x >> 8), (uint8_t)y,
                            (uint8_t)(y >> 8), (uint8_t)z,        (uint8_t)(z >> 8)};
    return spi_draft_hash(SPI_BY_PLACE, cell, sizeof cell);
}

void spi_draft_index_star(spi_draft *draft, uint32_t star, const char *names) {
    const spi_stored_star *stored = &draft->stars[star].stored;
    if (stored->distance_ly > 0) {
        spi_draft_index(draft, match_cell_hash(spi_stored_direction(stored)), star);
    }
    for (spi_name name; spi_name_next(&names, &name);) {
        const match_designation parts = match_take_apart(name);
        spi_draft_index(draft, match_name_hash(&parts), star);
    }
}

// Woolley's numbers, GJ 9001 and up, are a list of their own: many of its stars have a lower GJ
// number too.
static bool match_is_woolley(const match_designation *parts) {
    return spi_starts_with(parts->key, "gj9") && strspn(parts->key + 2, "0123456789") == 4;
}

// What the designations of a row and a star say against their being one, from least to most.
typedef enum match_conflict {
    MATCH_NO_CONFLICT,
    MATCH_OTHER_NUMBER,
    MATCH_OTHER_HIP,
    MATCH_OTHER_COMPONENT
} match_conflict;

static match_conflict match_conflict_over(const match_designation *ours,
                                          const spi_stored_star *star) {
    bool same_number = false;
    bool other_number = false;
    bool other_component = false;
    const char *const lists[] = {star->name, star->aliases};
    for (size_t i = 0; i < SPI_COUNT(lists); i++) {
        const char *list = lists[i];
        for (spi_name name; spi_name_next(&list, &name);) {
            const match_designation theirs = match_take_apart(name);
            const bool same = strcmp(ours->key, theirs.key) == 0;
            if (same && ours->component == theirs.component) {
                return MATCH_NO_CONFLICT;
            }
            same_number |= same;
            other_component |= same && ours->component != 0 && theirs.component != 0;
            other_number |= ours->family_length > 0 &&
                            ours->family_length == theirs.family_length &&
                            strncmp(ours->key, theirs.key, ours->family_length) == 0 &&
                            match_is_woolley(ours) == match_is_woolley(&theirs);
        }
    }
    if (same_number || !other_number) {
        return other_component ? MATCH_OTHER_COMPONENT : MATCH_NO_CONFLICT;
    }
    return match_evidence_of(ours) == MATCH_BY_HIP ? MATCH_OTHER_HIP : MATCH_OTHER_NUMBER;
}

static match_conflict match_worst_conflict(const char *names, const spi_stored_star *star) {
    match_conflict worst = MATCH_NO_CONFLICT;
    for (spi_name name; spi_name_next(&names, &name);) {
        const match_designation parts = match_take_apart(name);
        const match_conflict conflict = match_conflict_over(&parts, star);
        worst = conflict > worst ? conflict : worst;
    }
    return worst;
}

bool spi_star_has_other_hip(const spi_stored_star *star, const char *names) {
    return match_worst_conflict(names, star) == MATCH_OTHER_HIP;
}

// Whether a star is where the row says, as far away and as bright. `dimmer` is NaN if unknown.
static bool match_looks_alike(const sp_catalog_row *row, const spi_stored_star *star,
                              double arcseconds, double dimmer) {
    const double distance_pc = star->distance_ly / SPI_PARSEC_LY;
    // Only near stars move far: 1500 AU is 16 years at 450 km/s. Some archives round to 15".
    const double reach = spi_clamp(1500 / distance_pc, 20, MATCH_MAX_ARCSECONDS);
    // Old parallaxes are off by a third for faint stars, and by 3 mas for distant ones.
    const bool as_far = spi_within(row->distance_pc / distance_pc, 1 / 1.35, 1.35) ||
                        fabs(1000 / row->distance_pc - 1000 / distance_pc) < 3;
    // A planet list may give a red dwarf's magnitude in another band.
    const double most_dimmer = row->kind == SP_ROW_PLANET && arcseconds < 5 ? 2.5 : 1;
    if (arcseconds > reach || dimmer > most_dimmer) {
        return false;
    }
    return as_far || (isnan(row->distance_pc) ? !isnan(dimmer) : arcseconds < 20 && dimmer < 0.2);
}

// Whether the other designations of a row and a star overrule the evidence for their being one.
static bool match_overruled(const match_search *search, const spi_stored_star *star,
                            match_evidence evidence, double arcseconds, double dimmer) {
    const match_conflict conflict = match_worst_conflict(search->row->star_names, star);
    if (evidence == MATCH_BY_HIP || conflict == MATCH_NO_CONFLICT) {
        return false;
    }
    if (conflict == MATCH_OTHER_COMPONENT) {
        return true;
    }
    // Planet lists have slips in their hosts' other names: a name in the right place outweighs one.
    if (search->row->kind == SP_ROW_PLANET && evidence != MATCH_BY_PLACE && search->placed &&
        arcseconds < MATCH_MAX_ARCSECONDS) {
        return false;
    }
    // Catalogs give a close pair the number of either star.
    const bool twin = search->placed && arcseconds < 20 && dimmer < 0.2;
    return conflict == MATCH_OTHER_HIP || (evidence >= MATCH_BY_NAME && !twin);
}

static void match_consider(match_search *search, uint32_t index, match_evidence evidence) {
    const spi_stored_star *star = &search->draft->stars[index].stored;
    const double arcseconds =
        search->placed
            ? spi_length(spi_sub(search->direction, spi_stored_direction(star))) / MATCH_ARCSECOND
            : 0;
    const double dimmer = fabs(search->row->magnitude - star->magnitude / 1000.0);
    const bool elsewhere = arcseconds > 3600;
    if (evidence == MATCH_BY_PLACE && !match_looks_alike(search->row, star, arcseconds, dimmer)) {
        return;
    }
    // Only case tells b Cen from B Cen, and names are compared without it.
    if ((evidence == MATCH_BY_NAME && elsewhere && dimmer > 0.3) ||
        match_overruled(search, star, evidence, arcseconds, dimmer)) {
        return;
    }
    // With nothing else to go by, a name that a pair shares means the brighter.
    const double light = isnan(dimmer) ? (star->magnitude + 32768) * 1e-6 : dimmer;
    const double score = 1e7 * elsewhere + 1e6 * (int)evidence + arcseconds / 50 + light;
    if (search->best == SPI_NOWHERE || score < search->best_score ||
        (score == search->best_score &&
         strcmp(star->id, search->draft->stars[search->best].stored.id) < 0)) {
        search->best = index;
        search->best_score = score;
    }
}

static void match_consider_all(match_search *search, uint64_t hash, match_evidence evidence) {
    uint32_t hits[SPI_DRAFT_HITS];
    const size_t count = spi_draft_look_up(search->draft, hash, hits);
    for (size_t i = 0; i < count; i++) {
        match_consider(search, hits[i], evidence);
    }
}

uint32_t spi_draft_match_star(const spi_draft *draft, const sp_catalog_row *row) {
    match_search search = {.draft = draft, .row = row, .best = SPI_NOWHERE};
    search.placed = !isnan(row->ra_deg) && !isnan(row->dec_deg);
    if (search.placed) {
        search.direction = spi_row_direction(row);
    }
    const char *names = row->star_names;
    for (spi_name name; spi_name_next(&names, &name);) {
        const match_designation parts = match_take_apart(name);
        match_consider_all(&search, match_name_hash(&parts), match_evidence_of(&parts));
    }
    if (search.best != SPI_NOWHERE || !search.placed) {
        return search.best;
    }
    const double reach = MATCH_MAX_ARCSECONDS * MATCH_ARCSECOND;
    for (unsigned corner = 0; corner < 8; corner++) {
        const sp_vec3 step = spi_vec3(corner & 1U ? reach : -reach, corner & 2U ? reach : -reach,
                                      corner & 4U ? reach : -reach);
        match_consider_all(&search, match_cell_hash(spi_add(search.direction, step)),
                           MATCH_BY_PLACE);
    }
    return search.best;
}
