// Seeds, regions and handles, each against the library that is used for the job.
#include "bench.h"
#include "peers.h"

#include <stdio.h>

enum { SIBLINGS = 100000 };

static struct {
    sp_seed parent;
    size_t count;
    peer_label labels[SIBLINGS];
    sp_seed children[SIBLINGS];
    peer_hash peer;
} family;

static uint64_t run_siblings(void) {
    sp_seed_derive_siblings(family.parent, "o:", 0, family.count, family.children);
    return family.children[family.count - 1].lane[0];
}

static uint64_t run_peer_hashes(void) {
    family.peer.derive(&family.parent, family.labels, family.count, family.children);
    return family.children[family.count - 1].lane[0];
}

// The peer's labels are spelled beforehand, so its time is that of hashing alone.
void bench_against_hashes(bench_job *job, int calls) {
    static char name[64];
    family.parent = sp_seed_root("bench");
    family.count = bench.quick ? 100 : SIBLINGS;
    for (size_t k = 0; k < family.count; k++) {
        peer_label *label = &family.labels[k];
        label->length = (uint8_t)snprintf(label->text, sizeof label->text, "o:%u", (unsigned)k);
    }
    family.peer = peer_open_hash();
    if (!family.peer.name) {
        job->note = "libsodium was not found";
        return;
    }
    snprintf(name, sizeof name, "%d %s hashes", calls, family.peer.name);
    job->peer = calls > 1 ? name : family.peer.name;
    job->theirs = run_peer_hashes;
    job->peer_items = (double)family.count / calls;
}

static bench_job prepare_siblings(void) {
    bench_job job = {.ours = run_siblings, .target = 2};
    bench_against_hashes(&job, 1);
    job.items = (double)family.count;
    return job;
}

static struct {
    size_t count;
    sp_body_dir *directions;
    peer_cells peer;
} sphere;

static uint64_t run_regions(void) {
    uint64_t sum = 0;
    for (size_t k = 0; k < sphere.count; k++) {
        sp_region region;
        if (sp_region_at(sphere.directions[k], SP_REGION_MAX_LEVEL, &region) == SP_OK) {
            sum += region.face + region.i + region.j;
        }
    }
    return sum;
}

static uint64_t run_peer_cells(void) {
    return sphere.peer.look_up(sphere.directions, sphere.count, SP_REGION_MAX_LEVEL);
}

static bench_job prepare_regions(void) {
    sphere.count = bench.quick ? 100 : 200000;
    sphere.directions = bench_allocate(sphere.count, sizeof *sphere.directions);
    sp_stream stream = bench_stream();
    for (size_t k = 0; k < sphere.count; k++) {
        const sp_vec3 toward = sp_draw_unit_vector(&stream);
        sphere.directions[k] = (sp_body_dir){toward.x, toward.y, toward.z};
    }
    sphere.peer = peer_open_cells();
    return (bench_job){run_regions,      (double)sphere.count,
                       sphere.peer.name, run_peer_cells,
                       .target = 2,      .note = sphere.peer.name ? NULL : "S2 was not found"};
}

static struct {
    size_t count;
    sp_handle_table *table;
    sp_handle *picked;
} entities;

static uint64_t run_handles(void) {
    uint64_t sum = 0;
    for (size_t k = 0; k < entities.count; k++) {
        peer_record snapshot;
        if (sp_handle_get(entities.table, entities.picked[k], &snapshot, NULL) == SP_OK) {
            sum += snapshot.flags + snapshot.number;
        }
    }
    return sum;
}

static bench_job prepare_handles(void) {
    const size_t count = entities.count = bench.quick ? 100 : 1000000;
    const sp_handle_table_options options = {.record_size = sizeof(peer_record)};
    bench_must(sp_handle_table_create(&options, &entities.table, &bench_error));
    static sp_handle *all;
    static uint32_t *picks;
    all = bench_allocate(count, sizeof *all);
    picks = bench_allocate(count, sizeof *picks);
    entities.picked = bench_allocate(count, sizeof *entities.picked);
    for (size_t k = 0; k < count; k++) {
        const peer_record record = {.number = k};
        bench_must(sp_handle_insert(entities.table, &record, &all[k], &bench_error));
    }
    sp_stream stream = bench_stream();
    for (size_t k = 0; k < count; k++) {
        picks[k] = (uint32_t)sp_draw_int(&stream, 0, (int64_t)count - 1);
        entities.picked[k] = all[picks[k]];
    }
    const peer_entities peer = peer_open_entities(picks, count);
    if (peer.name && peer.inspect_picks() != run_handles()) {
        bench_fail("the two sides read different records");
    }
    return (bench_job){run_handles, (double)count,
                       peer.name,   peer.inspect_picks,
                       .target = 1, .note = peer.name ? NULL : "EnTT was not found"};
}

const bench_row bench_kit_rows[] = {
    {"seed-siblings", "seed", prepare_siblings},
    {"region-lookup", "direction", prepare_regions},
    {"handle-resolve", "snapshot", prepare_handles},
    {0},
};
