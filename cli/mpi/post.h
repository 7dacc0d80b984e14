// What ranks say to one another. An error inside MPI ends the whole job, so nothing here fails.
//
// Rank 0 sends each rank, itself included, one order. Unless that is empty, the rank answers with a
// stream of items in order of their keys, of which the last is CLI_ITEM_END. Rank 0 also sends one
// stop, early or late, and reads every stream to its end.
#ifndef SEEDPATH_CLI_MPI_POST_H
#define SEEDPATH_CLI_MPI_POST_H

#include "mpi/wire.h"

typedef struct cli_cluster {
    int rank, ranks;
    int neighbors; // The ranks on this machine, this one included.
} cli_cluster;

void cli_cluster_join(int *count, char ***words, cli_cluster *cluster);
void cli_cluster_leave(void);

// Ends every rank, for a failure that leaves this one unable to tell rank 0.
_Noreturn void cli_cluster_abort(const char *cause);

// Zeroed memory, or the end of the job.
void *cli_cluster_allocate(size_t size);

void cli_send_orders(const cli_cluster *cluster, const uint8_t *bytes, size_t length);
void cli_send_stops(const cli_cluster *cluster);

// The caller frees `at`.
cli_wire cli_receive_order(void);

typedef enum cli_item_kind {
    CLI_ITEM_RECORD,   // Its values.
    CLI_ITEM_PROGRESS, // How much is done, and of how much.
    CLI_ITEM_WARNING,  // A status and a message.
    CLI_ITEM_END       // The same.
} cli_item_kind;

// The most bytes in an item's content.
enum { CLI_ITEM_SIZE = 16384 };

typedef struct cli_item {
    cli_item_kind kind;
    uint64_t key;
    cli_wire content;
} cli_item;

// A rank's end of its stream. It holds a fixed number of batches, and so keeps a rank from running
// far ahead of the output.
typedef struct cli_outbox cli_outbox;

cli_outbox *cli_outbox_open(void);

// Waits while rank 0 is behind.
void cli_outbox_add(cli_outbox *outbox, const cli_item *item);

// Whether a batch has not gone for a while, and one could go now without waiting.
bool cli_outbox_due(cli_outbox *outbox);

void cli_outbox_flush(cli_outbox *outbox);
bool cli_outbox_stopped(cli_outbox *outbox);

// Waits for the stop, and for all to be delivered.
void cli_outbox_close(cli_outbox *outbox);

// Rank 0's end of a stream. Zeroed, it is at the start.
typedef struct cli_inbox {
    uint8_t *batch; // The caller frees it.
    cli_wire unread;
    cli_item item;
} cli_inbox;

// Waits for the next item from that rank.
void cli_inbox_advance(cli_inbox *inbox, int rank);

#endif
