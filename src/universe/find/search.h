// A search, and the walk through one of its pieces.
#ifndef SEEDPATH_UNIVERSE_FIND_SEARCH_H
#define SEEDPATH_UNIVERSE_FIND_SEARCH_H

#include "seedpath/filter.h"
#include "seedpath/find.h"
#include "seedpath/survey.h"

// Enough to halve the largest radius down to the first shell's.
#define SPI_SEARCH_MAX_SHELLS 32

// The systems within a radius and outside the shell before.
typedef struct spi_shell {
    double radius_ly;
    uint64_t end; // One past the number of its last piece.
} spi_shell;

struct sp_search {
    sp_allocator allocator;
    const sp_universe *universe;
    sp_survey survey;
    size_t shell_count;
    spi_shell shells[SPI_SEARCH_MAX_SHELLS];
    size_t condition_count;
    sp_condition conditions[SP_SEARCH_MAX_CONDITIONS];
};

// How much of a piece is done, so that a walk that was stopped can go on. Zeroed at its start.
typedef struct spi_bookmark {
    uint64_t systems;
    uint32_t bodies; // Of the next system.
} spi_bookmark;

// sp_search_piece from a bookmark, which it moves past the last match that it visits.
sp_status spi_search_from(const sp_search *search, uint64_t piece, spi_bookmark *bookmark,
                          sp_match_visitor visit, void *user, sp_error *error);

// The records that a condition may name, in the order that a bare name is looked up.
enum { SPI_ABOUT_BODY, SPI_ABOUT_STAR, SPI_ABOUT_MATCH, SPI_ABOUT_COUNT };
void spi_search_records(sp_record_type types[SPI_ABOUT_COUNT]);

#endif
