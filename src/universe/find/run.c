// Runs a search on the host's threads, in order and in fixed memory.
//
// Runs of pieces wait in a ring of errands. In each round every errand works until it is done, its
// tray of matches is full or it has had its turn. Then the errands at the head are emptied, and
// those that are done go to the tail with new pieces.
#include "core/prelude.h"

#include "core/error.h"
#include "core/memory.h"
#include "universe/find/search.h"

enum {
    ERRAND_PIECES = 8,
    ERRAND_MATCHES = 256,
    ERRAND_TURN_SYSTEMS = 256,
    ERRANDS_PER_THREAD = 128, // So that little of a round is spent waiting for its last errand.
    MOST_ERRANDS = 4096
};

// A match, without the bytes that all of a search's share.
typedef struct tray_match {
    char system[SP_ID_SIZE];
    uint16_t body[SP_BODY_MAX_DEPTH];
    uint32_t body_depth;
    double distance_ly;
    uint64_t piece;
} tray_match;

typedef struct search_errand {
    uint64_t next, end; // Counted among the shard's pieces.
    spi_bookmark bookmark;
    sp_status status;
    sp_error error;
    size_t count;
    tray_match tray[ERRAND_MATCHES];
} search_errand;

typedef struct search_ring {
    const sp_search *search;
    sp_search_plan plan;
    uint64_t total, issued; // Of the shard's pieces.
    search_errand *errands;
    size_t capacity, head, count;
} search_ring;

// Where the errand that many behind the head is kept.
static size_t ring_place(const search_ring *ring, size_t behind) {
    const size_t place = ring->head + behind;
    return place < ring->capacity ? place : place - ring->capacity;
}

static bool put_in_tray(void *user, const sp_match *match) {
    search_errand *errand = user;
    tray_match *kept = &errand->tray[errand->count++];
    memcpy(kept->system, match->address.system, sizeof kept->system);
    memcpy(kept->body, match->address.body, sizeof kept->body);
    kept->body_depth = match->address.body_depth;
    kept->distance_ly = match->distance_ly;
    kept->piece = match->piece;
    return errand->count < ERRAND_MATCHES;
}

static void work_errand(void *data, size_t index) {
    const search_ring *ring = data;
    search_errand *errand = &ring->errands[ring_place(ring, index)];
    uint64_t systems = 0;
    while (errand->status == SP_OK && errand->next < errand->end &&
           errand->count < ERRAND_MATCHES && systems < ERRAND_TURN_SYSTEMS) {
        const uint64_t piece = ring->plan.shard + errand->next * ring->plan.shard_count;
        const sp_status status = spi_search_from(ring->search, piece, &errand->bookmark,
                                                 put_in_tray, errand, &errand->error);
        if (status == SP_OK) {
            systems += errand->bookmark.systems;
            errand->bookmark = (spi_bookmark){0};
            errand->next++;
        } else if (status != SP_STOPPED) {
            errand->status = status;
        }
    }
}

static void issue_errands(search_ring *ring) {
    while (ring->count < ring->capacity && ring->issued < ring->total) {
        search_errand *errand = &ring->errands[ring_place(ring, ring->count++)];
        const uint64_t left = ring->total - ring->issued;
        errand->next = ring->issued;
        ring->issued += left < ERRAND_PIECES ? left : ERRAND_PIECES;
        errand->end = ring->issued;
    }
}

static sp_status fail_stopped_search(sp_error *error) {
    return sp_fail(error, SP_STOPPED, "the search was stopped before its end");
}

static sp_status empty_errands(search_ring *ring, sp_match_visitor visit, void *user,
                               sp_error *error) {
    sp_match match = {.size = sizeof match, .address = {.kind = SP_KIND_BODY}};
    memcpy(match.address.galaxy, ring->search->survey.from.galaxy, sizeof match.address.galaxy);
    while (ring->count > 0) {
        search_errand *errand = &ring->errands[ring->head];
        for (size_t k = 0; k < errand->count; k++) {
            const tray_match *kept = &errand->tray[k];
            memcpy(match.address.system, kept->system, sizeof kept->system);
            memcpy(match.address.body, kept->body, sizeof kept->body);
            match.address.body_depth = kept->body_depth;
            match.distance_ly = kept->distance_ly;
            match.piece = kept->piece;
            if (!visit(user, &match)) {
                return fail_stopped_search(error);
            }
        }
        errand->count = 0;
        if (errand->status != SP_OK) {
            return sp_fail(error, errand->status, "%s", errand->error.message);
        }
        if (errand->next < errand->end) {
            break;
        }
        ring->head = ring_place(ring, 1);
        ring->count--;
    }
    return SP_OK;
}

static sp_status turn_search_ring(search_ring *ring, sp_match_visitor visit, void *user,
                                  sp_error *error) {
    const sp_search_plan *plan = &ring->plan;
    for (issue_errands(ring); ring->count > 0; issue_errands(ring)) {
        if (plan->workers && plan->workers->run) {
            plan->workers->run(plan->workers->user, ring->count, work_errand, ring);
        } else {
            work_errand(ring, 0);
        }
        SP_TRY(empty_errands(ring, visit, user, error));
        const uint64_t done = ring->count > 0 ? ring->errands[ring->head].next : ring->issued;
        if (plan->progress && !plan->progress(user, done, ring->total)) {
            return fail_stopped_search(error);
        }
    }
    return SP_OK;
}

sp_status sp_search_run(const sp_search *search, const sp_search_plan *plan, sp_match_visitor visit,
                        void *user, sp_error *error) {
    if (!search || !visit) {
        return spi_fail_null(error);
    }
    search_ring ring = {.search = search, .capacity = 1};
    SP_TRY(SPI_READ_SIZED(&ring.plan, plan, error));
    const uint32_t shard = ring.plan.shard;
    const uint32_t shards = ring.plan.shard_count > 0 ? ring.plan.shard_count : 1;
    if (shard >= shards) {
        return sp_fail(error, SP_INVALID, "shards count from 0, so %u of them have no shard %u",
                       (unsigned)shards, (unsigned)shard);
    }
    ring.plan.shard_count = shards;
    ring.total = (sp_search_pieces(search) + (shards - 1 - shard)) / shards;
    const sp_workers *workers = ring.plan.workers;
    if (workers && workers->run && workers->threads > 1) {
        const bool many = workers->threads > MOST_ERRANDS / ERRANDS_PER_THREAD;
        ring.capacity = many ? MOST_ERRANDS : workers->threads * ERRANDS_PER_THREAD;
    } else {
        ring.plan.workers = NULL;
    }
    ring.errands = spi_allocate(&search->allocator, ring.capacity, sizeof *ring.errands);
    if (!ring.errands) {
        return spi_fail_memory(error);
    }
    const sp_status status = turn_search_ring(&ring, visit, user, error);
    spi_release(&search->allocator, ring.errands);
    return status;
}
