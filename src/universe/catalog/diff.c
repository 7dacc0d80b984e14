// Compares two catalogs. Both are in order, so one walk through each is enough.
#include "core/prelude.h"

#include "core/error.h"
#include "core/text.h"
#include "seedpath/catalog_import.h"
#include "universe/catalog/layout.h"

typedef struct catalog_diff {
    const sp_catalog *before, *after;
    sp_catalog_change_visitor visit;
    void *user;
    bool stopped;
    char fields[512];
    spi_text changed; // The fields that differ in the thing at hand.
} catalog_diff;

static void diff_note(catalog_diff *diff, bool differs, const char *field) {
    if (differs) {
        spi_text_add(&diff->changed, diff->changed.length > 0 ? " " : "");
        spi_text_add(&diff->changed, field);
    }
}

static void diff_report(catalog_diff *diff, sp_catalog_change_kind kind,
                        const spi_stored_star *star, const spi_catalog_body *body) {
    if (!diff->stopped && (kind != SP_CHANGE_UPDATED || diff->changed.length > 0)) {
        const sp_catalog_change change = {
            kind, spi_catalog_address(star->id, body), body != NULL ? body->name : star->name,
            kind == SP_CHANGE_RETIRED && body != NULL ? body->retraction : diff->fields};
        diff->stopped = !diff->visit(diff->user, &change);
    }
    diff->changed = spi_text_in(diff->fields, sizeof diff->fields);
}

static void diff_star_fields(catalog_diff *diff, const spi_stored_star *a,
                             const spi_stored_star *b) {
    diff_note(diff, strcmp(a->name, b->name) != 0, "name");
    diff_note(diff, strcmp(a->aliases, b->aliases) != 0, "aliases");
    diff_note(diff,
              a->direction[0] != b->direction[0] || a->direction[1] != b->direction[1] ||
                  a->direction[2] != b->direction[2],
              "direction");
    diff_note(diff, a->distance_ly != b->distance_ly, "distance_ly");
    diff_note(diff, a->magnitude != b->magnitude, "magnitude");
    diff_note(diff, a->color_index != b->color_index, "color_index");
    diff_note(diff, a->temperature_k != b->temperature_k, "temperature_k");
    diff_note(diff, strcmp(a->spectral_type, b->spectral_type) != 0, "spectral_type");
    diff_note(diff, a->issued_mass_sun != b->issued_mass_sun, "issued_mass_sun");
    diff_note(diff, a->issued_luminosity_sun != b->issued_luminosity_sun, "issued_luminosity_sun");
}

static void diff_body_fields(catalog_diff *diff, const spi_catalog_body *a,
                             const spi_catalog_body *b) {
    diff_note(diff, strcmp(a->name, b->name) != 0, "name");
    diff_note(diff, strcmp(a->aliases, b->aliases) != 0, "aliases");
    diff_note(diff, strcmp(a->archives, b->archives) != 0, "archives");
    diff_note(diff, strcmp(a->retraction, b->retraction) != 0, "retraction");
    diff_note(diff, a->kind != b->kind, "body_kind");
    diff_note(diff, a->discovery_year != b->discovery_year, "discovery_year");
    for (size_t i = 0; i < SPI_MEASURE_COUNT; i++) {
        const double x = spi_measure_get(&a->measured, i);
        const double y = spi_measure_get(&b->measured, i);
        diff_note(diff, x != y && !(isnan(x) && isnan(y)), spi_measures[i].name);
    }
}

// The next body of a range, and its rank; past the end, a rank above all others.
static uint32_t diff_next_body(const sp_catalog *catalog, spi_catalog_range range,
                               spi_catalog_body *body) {
    if (range.first == range.end) {
        return UINT32_MAX;
    }
    *body = spi_catalog_body_at(catalog, range.first);
    return spi_path_rank(body->path, body->depth);
}

static void diff_bodies(catalog_diff *diff, const spi_stored_star *star, spi_catalog_range before,
                        spi_catalog_range after) {
    for (;;) {
        spi_catalog_body a = {0};
        spi_catalog_body b = {0};
        const uint32_t a_rank = diff_next_body(diff->before, before, &a);
        const uint32_t b_rank = diff_next_body(diff->after, after, &b);
        if (a_rank == UINT32_MAX && b_rank == UINT32_MAX) {
            return;
        }
        if (a_rank < b_rank) {
            diff_report(diff, SP_CHANGE_REMOVED, star, &a);
        } else if (b.retracted && !(a_rank == b_rank && a.retracted)) {
            diff_report(diff, SP_CHANGE_RETIRED, star, &b);
        } else if (b_rank < a_rank) {
            diff_report(diff, SP_CHANGE_ADDED, star, &b);
        } else {
            diff_body_fields(diff, &a, &b);
            diff_report(diff, SP_CHANGE_UPDATED, star, &b);
        }
        before.first += a_rank <= b_rank;
        after.first += b_rank <= a_rank;
    }
}

// Takes the star with the lower id of two, or both if they are one, and steps past it.
static void diff_next_star(catalog_diff *diff, uint32_t *i, uint32_t *j) {
    const spi_catalog_range no_bodies = {0, 0};
    const bool in_before = *i < spi_catalog_star_count(diff->before);
    const bool in_after = *j < spi_catalog_star_count(diff->after);
    const spi_stored_star a =
        spi_stored_star_at(in_before ? diff->before : diff->after, in_before ? *i : *j);
    const spi_stored_star b = in_after ? spi_stored_star_at(diff->after, *j) : a;
    const int order = in_before && in_after ? strcmp(a.id, b.id) : in_after - in_before;
    const spi_stored_star *star = order < 0 ? &a : &b;
    if (order == 0) {
        diff_star_fields(diff, &a, &b);
        diff_report(diff, SP_CHANGE_UPDATED, star, NULL);
    } else {
        diff_report(diff, order < 0 ? SP_CHANGE_REMOVED : SP_CHANGE_ADDED, star, NULL);
    }
    diff_bodies(diff, star, order <= 0 ? spi_catalog_bodies(diff->before, *i) : no_bodies,
                order >= 0 ? spi_catalog_bodies(diff->after, *j) : no_bodies);
    *i += order <= 0;
    *j += order >= 0;
}

sp_status sp_catalog_diff(const sp_catalog *before, const sp_catalog *after,
                          sp_catalog_change_visitor visit, void *user, sp_error *error) {
    if (before == NULL || after == NULL || visit == NULL) {
        return spi_fail_null(error);
    }
    catalog_diff diff = {.before = before, .after = after, .visit = visit, .user = user};
    diff.changed = spi_text_in(diff.fields, sizeof diff.fields);
    uint32_t i = 0;
    uint32_t j = 0;
    while (!diff.stopped &&
           (i < spi_catalog_star_count(before) || j < spi_catalog_star_count(after))) {
        diff_next_star(&diff, &i, &j);
    }
    return diff.stopped ? sp_fail(error, SP_STOPPED, "the comparison was stopped") : SP_OK;
}
