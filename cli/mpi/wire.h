// Values as bytes that mean the same on a rank of any byte order.
#ifndef SEEDPATH_CLI_MPI_WIRE_H
#define SEEDPATH_CLI_MPI_WIRE_H

#include "seedpath/sink.h"

// A place in a buffer, for writing or reading. Past the end nothing is written, zeros and empty
// texts are read, and `overrun` is set.
typedef struct cli_wire {
    uint8_t *at, *end;
    bool overrun;
} cli_wire;

void cli_wire_write_u64(cli_wire *wire, uint64_t number);
void cli_wire_write_text(cli_wire *wire, const char *text);
void cli_wire_write_value(cli_wire *wire, const char *name, const sp_value *value);

uint64_t cli_wire_read_u64(cli_wire *wire);

// The text is borrowed from the buffer.
const char *cli_wire_read_text(cli_wire *wire);

// Puts every value that is left into a sink.
void cli_wire_play(cli_wire wire, sp_sink *sink);

#endif
