// Matches an archive's planets with the ledger. Letters differ between archives, so the period
// decides first.
#include "core/prelude.h"

#include "core/linear.h"
#include "core/text.h"
#include "universe/catalog/draft.h"
#include "universe/units.h"

// Bounds the work of matching; the fullest real system has eight.
#define PLANETS_PER_STAR 128

#define PLANET_PERIOD_TOLERANCE 1.05

typedef enum planet_pass {
    PLANET_BY_PERIOD_AND_LETTER,
    PLANET_BY_PERIOD,
    PLANET_BY_LETTER
} planet_pass;

// Kepler's third law stands in for a period that was not measured. NaN without either.
static double planet_period(const sp_catalog_measures *measured, double star_mass_sun) {
    const double a = measured->semi_major_axis_m;
    return isnan(measured->period_s) ? SPI_TAU * sqrt(a * a * a / (SPI_SUN_GM * star_mass_sun))
                                     : measured->period_s;
}

// The longer period over the shorter.
static double planet_period_ratio(const spi_draft *draft, const spi_draft_row *row,
                                  const spi_catalog_body *body) {
    const double mass = draft->stars[row->star].stored.issued_mass_sun;
    const double ratio =
        planet_period(&row->given.measured, mass) / planet_period(&body->measured, mass);
    return ratio < 1 ? 1 / ratio : ratio;
}

static char planet_row_letter(const spi_draft_row *row, spi_name *first) {
    char name[SP_NAME_SIZE] = {0};
    const char *names = row->given.body_names;
    if (spi_name_next(&names, first)) {
        memcpy(name, first->text, first->length);
    }
    return spi_name_letter(name);
}

static bool planet_has_name(const spi_draft_row *row, const spi_catalog_body *body) {
    spi_name first = {"", 0};
    planet_row_letter(row, &first);
    return spi_name_listed(body->name, first) || spi_name_listed(body->aliases, first);
}

static bool planet_has_letter(const spi_draft_row *row, const spi_catalog_body *body) {
    spi_name first = {"", 0};
    const char letter = planet_row_letter(row, &first);
    return (letter != '\0' && letter == spi_name_letter(body->name)) || planet_has_name(row, body);
}

static bool planet_claimed_by(const spi_draft_body *body, const char *archive) {
    return body->claimed != NULL && strcmp(body->claimed->given.archive, archive) == 0;
}

static bool planet_fits(const spi_draft_row *row, const spi_catalog_body *body, planet_pass pass,
                        double ratio) {
    if (pass != PLANET_BY_LETTER) {
        return ratio <= PLANET_PERIOD_TOLERANCE &&
               (pass == PLANET_BY_PERIOD || planet_has_letter(row, body));
    }
    // The letter of a retracted planet is given out again, so with one of those on either side a
    // different period means a different planet.
    const bool reused = body->retracted || row->given.retracted;
    const bool timed = !isnan(row->given.measured.period_s) && !isnan(body->measured.period_s);
    return !(reused && timed) && planet_has_letter(row, body);
}

static void planet_match(spi_draft *draft, spi_draft_row *row, planet_pass pass) {
    double best = 0;
    for (uint32_t i = draft->stars[row->star].last_body; i != SPI_NOWHERE;
         i = draft->bodies[i].previous) {
        const spi_draft_body *body = &draft->bodies[i];
        const double ratio = planet_period_ratio(draft, row, &body->body);
        if (!planet_claimed_by(body, row->given.archive) &&
            planet_fits(row, &body->body, pass, ratio) &&
            (row->body == SPI_NOWHERE || ratio <= best)) {
            row->body = i;
            best = ratio;
        }
    }
    if (row->body != SPI_NOWHERE) {
        draft->bodies[row->body].claimed = row;
    }
}

static void planet_retire(spi_draft *draft, spi_catalog_body *body, const char *archive,
                          const char *deed) {
    char reason[SPI_RETRACTION_SIZE];
    spi_text text = spi_text_in(reason, sizeof reason);
    spi_text_add(&text, archive[0] == '\0' ? "its archive" : archive);
    spi_text_add(&text, deed);
    body->retracted = true;
    body->retraction = spi_draft_keep(draft, spi_name_of(reason));
}

static void planet_take_matched(spi_draft *draft, spi_draft_row *row) {
    spi_catalog_body *body = &draft->bodies[row->body].body;
    if (body->retracted) {
        row->skipped = row->given.retracted ? NULL : "it was retired for good";
    } else if (row->given.retracted) {
        planet_retire(draft, body, row->given.archive, " has retracted it");
    } else {
        // An axis from before a large change of period, or the reverse, would contradict it.
        if (planet_period_ratio(draft, row, body) > PLANET_PERIOD_TOLERANCE) {
            body->measured.semi_major_axis_m = body->measured.period_s = NAN;
        }
        spi_draft_update_body(draft, row);
    }
}

static void planet_take_new(spi_draft *draft, spi_draft_row *row) {
    if (row->given.retracted) {
        row->skipped = "it is retracted, and was never issued";
        return;
    }
    size_t count = 0;
    for (uint32_t i = draft->stars[row->star].last_body; i != SPI_NOWHERE;
         i = draft->bodies[i].previous, count++) {
        const spi_draft_body *other = &draft->bodies[i];
        const double ratio = planet_period_ratio(draft, row, &other->body);
        if (planet_claimed_by(other, row->given.archive) &&
            (planet_fits(row, &other->body, PLANET_BY_PERIOD_AND_LETTER, ratio) ||
             strcmp(other->claimed->given.body_names, row->given.body_names) == 0)) {
            row->skipped = "it is listed twice";
            return;
        }
    }
    if (count >= PLANETS_PER_STAR) {
        row->skipped = "its host has too many planets";
        return;
    }
    spi_draft_start_body(draft, row);
}

void spi_draft_take_planets(spi_draft *draft, spi_draft_row **rows, size_t count) {
    // Rows that are skipped or retracted choose last: they must not take a good row's planet.
    for (int doubtful = 0; doubtful <= 1; doubtful++) {
        for (int pass = PLANET_BY_PERIOD_AND_LETTER; pass <= PLANET_BY_LETTER; pass++) {
            for (size_t i = 0; i < count; i++) {
                if (rows[i]->body == SPI_NOWHERE &&
                    (rows[i]->skipped != NULL || rows[i]->given.retracted) == doubtful) {
                    planet_match(draft, rows[i], (planet_pass)pass);
                }
            }
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (rows[i]->skipped == NULL && rows[i]->body != SPI_NOWHERE) {
            planet_take_matched(draft, rows[i]);
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (rows[i]->skipped == NULL && rows[i]->body == SPI_NOWHERE) {
            planet_take_new(draft, rows[i]);
        }
    }
}

void spi_draft_retire_missing(spi_draft *draft, const char *archive) {
    for (size_t i = 0; i < draft->body_count; i++) {
        spi_draft_body *body = &draft->bodies[i];
        if (!body->body.retracted && !planet_claimed_by(body, archive) &&
            spi_name_listed(body->body.archives, spi_name_of(archive))) {
            planet_retire(draft, &body->body, archive, " no longer lists it");
        }
    }
}
