#include "core/prelude.h"

#include "core/error.h"
#include "core/memory.h"
#include "universe/find/search.h"

// The first shell is at least this wide, unless the whole search is smaller.
#define FIRST_SHELL_LY 12.0

void spi_search_records(sp_record_type types[SPI_ABOUT_COUNT]) {
    static const sp_field distance = {.name = "distance_ly",
                                      .type = SP_FIELD_F64,
                                      .offset = (uint32_t)offsetof(sp_match, distance_ly),
                                      .help = "Of its star from the centre of the search"};
    types[SPI_ABOUT_BODY] = *sp_body_record();
    types[SPI_ABOUT_STAR] = *sp_system_record();
    types[SPI_ABOUT_STAR].name = "star";
    types[SPI_ABOUT_MATCH] = (sp_record_type){"match", &distance, 1};
}

static sp_status read_search_conditions(const sp_search_options *options, sp_search *search,
                                        sp_error *error) {
    if (options->where_count > SP_SEARCH_MAX_CONDITIONS) {
        return sp_fail(error, SP_LIMIT, "a search takes at most %d conditions",
                       SP_SEARCH_MAX_CONDITIONS);
    }
    if (options->where_count > 0 && !options->where) {
        return spi_fail_null(error);
    }
    sp_record_type types[SPI_ABOUT_COUNT];
    spi_search_records(types);
    const sp_record_type *const choices[SPI_ABOUT_COUNT] = {&types[0], &types[1], &types[2]};
    for (size_t k = 0; k < options->where_count; k++) {
        SP_TRY(sp_condition_parse(options->where[k], choices, SPI_ABOUT_COUNT,
                                  &search->conditions[k], error));
    }
    search->condition_count = options->where_count;
    return SP_OK;
}

// Each shell walks the whole sphere inside it again, but only for its stars, which cost far less
// than their bodies; and all the inner spheres together are a seventh of the outermost.
static sp_status cut_search_shells(double radius_ly, sp_search *search, sp_error *error) {
    search->shell_count = 1;
    while (radius_ly >= 2 * FIRST_SHELL_LY && search->shell_count < SPI_SEARCH_MAX_SHELLS) {
        radius_ly /= 2;
        search->shell_count++;
    }
    uint64_t end = 0;
    for (size_t k = 0; k < search->shell_count; k++) {
        uint64_t pieces = 0;
        SP_TRY(sp_survey_pieces(search->universe, &search->survey, radius_ly, &pieces, error));
        end += pieces;
        search->shells[k] = (spi_shell){radius_ly, end};
        radius_ly *= 2;
    }
    return SP_OK;
}

sp_status sp_search_create(const sp_universe *universe, const sp_search_options *options,
                           sp_search **search, sp_error *error) {
    if (!universe || !options || !search) {
        return spi_fail_null(error);
    }
    sp_search_options wanted;
    SP_TRY(SPI_READ_SIZED(&wanted, options, error));
    sp_search *made = spi_allocate(wanted.allocator, 1, sizeof *made);
    if (!made) {
        return spi_fail_memory(error);
    }
    made->allocator = spi_allocator_copy(wanted.allocator);
    made->universe = universe;
    made->survey = (sp_survey){.from = wanted.from, .at_ly = wanted.at_ly};
    sp_status status = read_search_conditions(&wanted, made, error);
    if (status == SP_OK) {
        status = cut_search_shells(wanted.radius_ly, made, error);
    }
    if (status != SP_OK) {
        sp_search_destroy(made);
        return status;
    }
    *search = made;
    return SP_OK;
}

void sp_search_destroy(sp_search *search) {
    if (search) {
        spi_release(&search->allocator, search);
    }
}

uint64_t sp_search_pieces(const sp_search *search) {
    return search ? search->shells[search->shell_count - 1].end : 0;
}

typedef struct piece_walk {
    const sp_search *search;
    double inside_ly; // Systems this near belong to an earlier shell.
    spi_bookmark seen;
    spi_bookmark *bookmark;
    sp_match match;
    sp_match_visitor visit;
    void *user;
} piece_walk;

static bool conditions_hold(const sp_search *search, uint32_t about, const void *record) {
    for (size_t k = 0; k < search->condition_count; k++) {
        const sp_condition *condition = &search->conditions[k];
        if (condition->record == about && !sp_condition_holds(condition, record)) {
            return false;
        }
    }
    return true;
}

static bool walk_piece_body(void *user, const sp_body *body) {
    piece_walk *walk = user;
    if (walk->seen.bodies++ < walk->bookmark->bodies) {
        return true;
    }
    walk->bookmark->bodies++;
    if (!conditions_hold(walk->search, SPI_ABOUT_BODY, body)) {
        return true;
    }
    walk->match.address = body->address;
    return walk->visit(walk->user, &walk->match);
}

static bool walk_piece_system(void *user, const sp_system *system, double distance_ly) {
    piece_walk *walk = user;
    if (walk->seen.systems++ < walk->bookmark->systems) {
        return true;
    }
    const sp_search *search = walk->search;
    walk->seen.bodies = 0;
    walk->match.distance_ly = distance_ly;
    // A star that fails spares the making of its bodies.
    if (distance_ly > walk->inside_ly && conditions_hold(search, SPI_ABOUT_MATCH, &walk->match) &&
        conditions_hold(search, SPI_ABOUT_STAR, system) &&
        sp_system_bodies(search->universe, system, walk_piece_body, walk, NULL) == SP_STOPPED) {
        return false;
    }
    *walk->bookmark = (spi_bookmark){walk->seen.systems, 0};
    return true;
}

sp_status spi_search_from(const sp_search *search, uint64_t piece, spi_bookmark *bookmark,
                          sp_match_visitor visit, void *user, sp_error *error) {
    const spi_shell *shell = search->shells;
    spi_shell inner = {-1, 0};
    while (piece >= shell->end) {
        inner = *shell++;
    }
    piece_walk walk = {.search = search,
                       .inside_ly = inner.radius_ly,
                       .bookmark = bookmark,
                       .match = {.size = sizeof(sp_match), .piece = piece},
                       .visit = visit,
                       .user = user};
    return sp_survey_piece(search->universe, &search->survey, shell->radius_ly, piece - inner.end,
                           walk_piece_system, &walk, error);
}

sp_status sp_search_piece(const sp_search *search, uint64_t piece, sp_match_visitor visit,
                          void *user, sp_error *error) {
    if (!search || !visit) {
        return spi_fail_null(error);
    }
    if (piece >= sp_search_pieces(search)) {
        return sp_fail(error, SP_INVALID, "the search has no piece with that number");
    }
    spi_bookmark start = {0};
    return spi_search_from(search, piece, &start, visit, user, error);
}
