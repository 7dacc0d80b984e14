// A sink that keeps its values, so that a record made on one thread can be written on another.
#ifndef SEEDPATH_UNIVERSE_FIND_TAPE_H
#define SEEDPATH_UNIVERSE_FIND_TAPE_H

#include "seedpath/sink.h"

// Zeroed, but for its allocator, it is empty.
typedef struct spi_tape {
    const sp_allocator *allocator;
    char *bytes;
    size_t length, capacity;
} spi_tape;

// Empties the tape, and returns a sink that writes to it.
sp_sink spi_tape_sink(spi_tape *tape);

void spi_tape_play(const spi_tape *tape, sp_sink *sink);

void spi_tape_release(spi_tape *tape);

#endif
