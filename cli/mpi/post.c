#include "mpi/post.h"

#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { TAG_ORDER, TAG_BATCH, TAG_STOP };
enum { BATCH_SIZE = 4 * CLI_ITEM_SIZE, BATCHES = 64, ITEM_HEAD_SIZE = 3 * 8 };

// How long a rank that finds little keeps the others' results waiting.
#define BATCH_PERIOD_S 0.02

void cli_cluster_join(int *count, char ***words, cli_cluster *cluster) {
    int level = 0;
    MPI_Init_thread(count, words, MPI_THREAD_MULTIPLE, &level);
    MPI_Comm_rank(MPI_COMM_WORLD, &cluster->rank);
    MPI_Comm_size(MPI_COMM_WORLD, &cluster->ranks);
    MPI_Comm machine = MPI_COMM_NULL;
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
    MPI_Comm_size(machine, &cluster->neighbors);
    MPI_Comm_free(&machine);
    if (level != MPI_THREAD_MULTIPLE) {
        cli_cluster_abort("this MPI library lacks MPI_THREAD_MULTIPLE");
    }
}

void cli_cluster_leave(void) { MPI_Finalize(); }

_Noreturn void cli_cluster_abort(const char *cause) {
    fprintf(stderr, "seedpath: %s\n", cause);
    MPI_Abort(MPI_COMM_WORLD, 1);
    abort();
}

void *cli_cluster_allocate(size_t size) {
    void *block = calloc(1, size > 0 ? size : 1);
    if (!block) {
        cli_cluster_abort("out of memory");
    }
    return block;
}

// MPI's own waits spin, on cores that the work needs. These sleep, for longer each time.
static void doze(long *nanoseconds) {
    *nanoseconds = *nanoseconds < 2000000 ? 2 * *nanoseconds + 20000 : *nanoseconds;
    nanosleep(&(struct timespec){.tv_nsec = *nanoseconds}, NULL);
}

static bool is_done(MPI_Request *request) {
    int done = 0;
    MPI_Test(request, &done, MPI_STATUS_IGNORE);
    return done != 0;
}

static void await(MPI_Request *request) {
    for (long pause = 0; !is_done(request);) {
        doze(&pause);
    }
}

// Allocates the next message from that rank with that tag.
static cli_wire receive(int rank, int tag) {
    MPI_Status status;
    int size = 0;
    for (long pause = 0;; doze(&pause)) {
        int arrived = 0;
        MPI_Iprobe(rank, tag, MPI_COMM_WORLD, &arrived, &status);
        if (arrived) {
            break;
        }
    }
    MPI_Get_count(&status, MPI_BYTE, &size);
    uint8_t *bytes = cli_cluster_allocate((size_t)size);
    MPI_Recv(bytes, size, MPI_BYTE, rank, tag, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    return (cli_wire){bytes, bytes + size};
}

static void send_to_all(const cli_cluster *cluster, int tag, const uint8_t *bytes, size_t length) {
    for (int rank = 0; rank < cluster->ranks; rank++) {
        MPI_Send(bytes, (int)length, MPI_BYTE, rank, tag, MPI_COMM_WORLD);
    }
}

void cli_send_orders(const cli_cluster *cluster, const uint8_t *bytes, size_t length) {
    send_to_all(cluster, TAG_ORDER, bytes, length);
}

void cli_send_stops(const cli_cluster *cluster) { send_to_all(cluster, TAG_STOP, NULL, 0); }

cli_wire cli_receive_order(void) { return receive(0, TAG_ORDER); }

struct cli_outbox {
    MPI_Request stop;
    MPI_Request sends[BATCHES];
    uint8_t batches[BATCHES][BATCH_SIZE];
    size_t current, length; // The batch that is being filled.
    double due_s;
};

cli_outbox *cli_outbox_open(void) {
    cli_outbox *outbox = cli_cluster_allocate(sizeof *outbox);
    for (size_t k = 0; k < BATCHES; k++) {
        outbox->sends[k] = MPI_REQUEST_NULL;
    }
    MPI_Irecv(NULL, 0, MPI_BYTE, 0, TAG_STOP, MPI_COMM_WORLD, &outbox->stop);
    return outbox;
}

// A synchronous send is not done until rank 0 takes it, so batches cannot pile up there.
void cli_outbox_flush(cli_outbox *outbox) {
    if (outbox->length > 0) {
        MPI_Issend(outbox->batches[outbox->current], (int)outbox->length, MPI_BYTE, 0, TAG_BATCH,
                   MPI_COMM_WORLD, &outbox->sends[outbox->current]);
        outbox->current = (outbox->current + 1) % BATCHES;
        outbox->length = 0;
        outbox->due_s = MPI_Wtime() + BATCH_PERIOD_S;
    }
}

void cli_outbox_add(cli_outbox *outbox, const cli_item *item) {
    const size_t size = (size_t)(item->content.end - item->content.at);
    if (outbox->length + ITEM_HEAD_SIZE + size > BATCH_SIZE) {
        cli_outbox_flush(outbox);
    }
    await(&outbox->sends[outbox->current]);
    uint8_t *batch = outbox->batches[outbox->current];
    cli_wire wire = {batch + outbox->length, batch + BATCH_SIZE};
    cli_wire_write_u64(&wire, item->kind);
    cli_wire_write_u64(&wire, item->key);
    cli_wire_write_u64(&wire, size);
    memcpy(wire.at, item->content.at, size);
    outbox->length += ITEM_HEAD_SIZE + size;
}

bool cli_outbox_due(cli_outbox *outbox) {
    return MPI_Wtime() >= outbox->due_s && is_done(&outbox->sends[outbox->current]) &&
           is_done(&outbox->sends[(outbox->current + 1) % BATCHES]);
}

bool cli_outbox_stopped(cli_outbox *outbox) { return is_done(&outbox->stop); }

void cli_outbox_close(cli_outbox *outbox) {
    cli_outbox_flush(outbox);
    await(&outbox->stop);
    for (size_t k = 0; k < BATCHES; k++) {
        await(&outbox->sends[k]);
    }
    free(outbox);
}

void cli_inbox_advance(cli_inbox *inbox, int rank) {
    cli_wire *unread = &inbox->unread;
    if (unread->at == unread->end) {
        free(inbox->batch);
        *unread = receive(rank, TAG_BATCH);
        inbox->batch = unread->at;
    }
    inbox->item.kind = (cli_item_kind)cli_wire_read_u64(unread);
    inbox->item.key = cli_wire_read_u64(unread);
    const size_t size = (size_t)cli_wire_read_u64(unread);
    inbox->item.content = (cli_wire){unread->at, unread->at + size};
    unread->at += size;
}
