// seedpath-mpi: the command line, with `find` and `bake` spread over the ranks of an MPI job.
//
// Rank 0 runs the command line, in which those two verbs give orders and merge the answers. Every
// rank serves a share; rank 0 does so on a second thread.
#include "front.h"
#include "mpi/merge.h"
#include "mpi/share.h"

#include <pthread.h>
#include <string.h>

static cli_cluster cluster;
static bool ordered;

static sp_status run_on_ranks(sp_call *call, size_t which, cli_record_taker take, void *user) {
    SP_TRY(cli_order_shares(&cluster, call, cli_shared_verb(which)));
    ordered = true;
    return cli_merge_shares(&cluster, call, take, user);
}

// A script's world may exist only in rank 0's memory.
static bool stays_here(const sp_call *call) {
    return ((const cli_front *)sp_call_user(call))->in_lua;
}

typedef struct matches {
    sp_sink *sink;
    int64_t taken, limit;
} matches;

static bool take_match(void *user, cli_wire record) {
    matches *found = user;
    cli_wire_play(record, found->sink);
    return found->sink->status == SP_OK && ++found->taken < found->limit;
}

static sp_status run_find(sp_call *call) {
    if (stays_here(call)) {
        return cli_shared_verb(CLI_SHARED_FIND)->run(call);
    }
    matches found = {sp_call_sink(call), 0, INT64_MAX};
    SP_TRY(sp_call_integer(call, "limit", 1, INT64_MAX, &found.limit));
    SP_TRY(run_on_ranks(call, CLI_SHARED_FIND, take_match, &found));
    SP_TRY(found.sink->status);
    if (found.taken == found.limit || found.taken == 0) {
        sp_call_log(call, SP_LOG_INFO, NULL,
                    found.taken > 0 ? "stopped at the limit; there may be more"
                                    : "no body matches");
    }
    return SP_OK;
}

// Each rank reports on its own tiles. The last report is passed on, with the counts of all.
typedef struct reports {
    sp_sink *sink;
    int awaited;
    int64_t written, kept;
} reports;

static sp_status add_up_value(void *user, const char *name, const sp_value *value) {
    reports *all = user;
    sp_sink *sink = all->awaited == 0 ? all->sink : NULL;
    if (name && strcmp(name, "written") == 0) {
        sp_put_int(sink, name, all->written += value->as.integer);
    } else if (name && strcmp(name, "kept") == 0) {
        sp_put_int(sink, name, all->kept += value->as.integer);
    } else {
        sp_put(sink, name, value);
    }
    return SP_OK;
}

static bool take_report(void *user, cli_wire record) {
    reports *all = user;
    all->awaited--;
    cli_wire_play(record, &(sp_sink){add_up_value, all});
    return true;
}

static sp_status run_bake(sp_call *call) {
    reports all = {sp_call_sink(call), cluster.ranks};
    return stays_here(call) ? cli_shared_verb(CLI_SHARED_BAKE)->run(call)
                            : run_on_ranks(call, CLI_SHARED_BAKE, take_report, &all);
}

static void *serve_share(void *unused) {
    cli_serve_share(&cluster);
    return unused;
}

static int lead(int count, char **words) {
    sp_verb verbs[CLI_SHARED_COUNT + 1] = {*cli_shared_verb(CLI_SHARED_FIND),
                                           *cli_shared_verb(CLI_SHARED_BAKE)};
    verbs[CLI_SHARED_FIND].run = run_find;
    verbs[CLI_SHARED_BAKE].run = run_bake;
    pthread_t server;
    if (pthread_create(&server, NULL, serve_share, NULL) != 0) {
        cli_cluster_abort("cannot start a thread");
    }
    const int exit_status = cli_main(count, words, verbs);
    if (!ordered) {
        cli_send_orders(&cluster, NULL, 0);
    }
    pthread_join(server, NULL);
    return exit_status;
}

int main(int count, char **words) {
    int exit_status = 0;
    cli_cluster_join(&count, &words, &cluster);
    if (cluster.rank == 0) {
        exit_status = lead(count, words);
    } else {
        cli_serve_share(&cluster);
    }
    cli_cluster_leave();
    return exit_status;
}
