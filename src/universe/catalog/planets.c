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

// Archives differ by up to 3.7 times on the period of a slow planet. Where they differ by more on
// one letter, they mean two planets or one of them has a slip.
#define PLANET_LETTER_TOLERANCE 4.0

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

// The longer period over the shorter. Two axes are compared as they are, since the star's mass may
// be only an estimate.
static double planet_period_ratio(const spi_draft *draft, const spi_draft_row *row,
                                  const spi_catalog_body *body) {
    const double mass = draft->stars[row->star].stored.issued_mass_sun;
    const sp_catalog_measures *ours = &row->given.measured;
    const double axes = ours->semi_major_axis_m / body->measured.semi_major_axis_m;
    const double ratio = isnan(ours->period_s + body->measured.period_s) && !isnan(axes)
                             ? axes * sqrt(axes)
                             : planet_period(ours, mass) / planet_period(&body->measured, mass);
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
    // Names are compared without case, which alone tells GJ 229 b from the brown dwarf GJ 229 B.
    const char *ours = first.length > 0 ? first.text + first.length - 1 : "";
    const char theirs = body->name[strlen(body->name) - 1];
    if (*ours != theirs && spi_to_lower(*ours) == spi_to_lower(theirs)) {
        return false;
    }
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
    const bool far_apart = ratio > PLANET_LETTER_TOLERANCE;
    // The letter of a retracted planet is given out again, so with one of those on either side a
    // different period means a different planet.
    if (body->retracted || row->given.retraction != NULL) {
        const bool timed = !isnan(row->given.measured.period_s + body->measured.period_s);
        return !timed && !far_apart && planet_has_letter(row, body);
    }
    // An archive may revise its own entry by any amount.
    if (far_apart) {
        return spi_name_listed(body->archives, spi_name_of(row->given.archive)) &&
               planet_has_name(row, body);
    }
    // For a name with no letter, such as TOI-1683.01, the axis stands in.
    spi_name first = {"", 0};
    const double axes = row->given.measured.semi_major_axis_m / body->measured.semi_major_axis_m;
    return planet_has_letter(row, body) ||
           (planet_row_letter(row, &first) == '\0' && fabs(axes - 1) < 0.03);
}

// Whether a row of the same archive and names has taken a planet: then this one must not take a
// second.
static bool planet_row_repeats(const spi_draft *draft, const spi_draft_row *row) {
    for (uint32_t i = draft->stars[row->star].last_body; i != SPI_NOWHERE;
         i = draft->bodies[i].previous) {
        const spi_draft_body *body = &draft->bodies[i];
        if (planet_claimed_by(body, row->given.archive) && !body->body.retracted &&
            strcmp(body->claimed->given.body_names, row->given.body_names) == 0) {
            return true;
        }
    }
    return false;
}

static void planet_match(spi_draft *draft, spi_draft_row *row, planet_pass pass) {
    if (row->given.retraction == NULL && planet_row_repeats(draft, row)) {
        return;
    }
    double best = 0;
    for (uint32_t i = draft->stars[row->star].last_body; i != SPI_NOWHERE;
         i = draft->bodies[i].previous) {
        const spi_draft_body *body = &draft->bodies[i];
        const double ratio = planet_period_ratio(draft, row, &body->body);
        // Of a planet and a tombstone that both fit, a retraction means the tombstone and any
        // other row the planet.
        const bool alike = body->body.retracted == (row->given.retraction != NULL);
        const double cost = (isnan(ratio) ? 0 : 1 - 1 / ratio) + (alike ? 0 : 1);
        if (!planet_claimed_by(body, row->given.archive) &&
            planet_fits(row, &body->body, pass, ratio) &&
            (row->body == SPI_NOWHERE || cost <= best)) {
            row->body = i;
            best = cost;
        }
    }
    if (row->body != SPI_NOWHERE) {
        draft->bodies[row->body].claimed = row;
    }
}

static void planet_retire(spi_draft *draft, spi_catalog_body *body, const char *reason) {
    body->retracted = true;
    body->retraction = spi_draft_keep(draft, spi_name_of(reason));
}

static void planet_take_matched(spi_draft *draft, spi_draft_row *row) {
    spi_catalog_body *body = &draft->bodies[row->body].body;
    if (body->retracted) {
        row->skipped = row->given.retraction != NULL ? NULL : "it was retired for good";
    } else if (row->given.retraction != NULL) {
        planet_retire(draft, body, row->given.retraction);
    } else {
        // An axis from before a large change of period, or the reverse, would contradict it.
        if (planet_period_ratio(draft, row, body) > PLANET_PERIOD_TOLERANCE) {
            body->measured.semi_major_axis_m = body->measured.period_s = NAN;
        }
        spi_draft_update_body(draft, row);
    }
}

static void planet_take_new(spi_draft *draft, spi_draft_row *row) {
    if (row->given.retraction != NULL) {
        row->skipped = "it is retracted, and was never issued";
        return;
    }
    if (planet_row_repeats(draft, row)) {
        row->skipped = "it is listed twice";
        return;
    }
    size_t count = 0;
    for (uint32_t i = draft->stars[row->star].last_body; i != SPI_NOWHERE;
         i = draft->bodies[i].previous, count++) {
        const spi_draft_body *other = &draft->bodies[i];
        const double ratio = planet_period_ratio(draft, row, &other->body);
        if (planet_claimed_by(other, row->given.archive) &&
            planet_fits(row, &other->body, PLANET_BY_PERIOD_AND_LETTER, ratio)) {
            row->skipped = "it is listed twice";
            return;
        }
        // Nothing tells a second planet from a slip, and an ordinal cannot be taken back.
        if (!planet_claimed_by(other, row->given.archive) && !other->body.retracted &&
            planet_has_letter(row, &other->body)) {
            row->skipped = "its letter belongs to a planet with a very different orbit";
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
                    (rows[i]->skipped != NULL || rows[i]->given.retraction != NULL) == doubtful) {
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
    char reason[SPI_RETRACTION_SIZE];
    spi_text text = spi_text_in(reason, sizeof reason);
    spi_text_add(&text, archive);
    spi_text_add(&text, " no longer lists it");
    for (size_t i = 0; i < draft->body_count; i++) {
        spi_draft_body *body = &draft->bodies[i];
        if (!body->body.retracted && !planet_claimed_by(body, archive) &&
            spi_name_listed(body->body.archives, spi_name_of(archive))) {
            planet_retire(draft, &body->body, reason);
        }
    }
}
