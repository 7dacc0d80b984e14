#include "system/bodies.h"

#include "seedpath/find.h"
#include "seedpath/survey.h"

typedef struct row {
    uint64_t piece;
    size_t turn; // Its place in the run that gave it.
    double distance_ly;
    char address[80];
} row;

typedef struct rows {
    size_t count, limit;
    uint64_t done, total;
    row at[30000];
} rows;

static rows whole;
static rows other;

static bool keep_match(void *user, const sp_match *match) {
    rows *kept = user;
    char text[SP_ADDRESS_TEXT_SIZE];
    assert_ok(sp_address_format(&match->address, text));
    assert_true(kept->count < COUNT(kept->at));
    row *next = &kept->at[kept->count];
    *next = (row){match->piece, kept->count, match->distance_ly, ""};
    memcpy(next->address, text, strlen(text));
    return ++kept->count != kept->limit;
}

static bool keep_progress(void *user, uint64_t done, uint64_t total) {
    rows *kept = user;
    assert_true(done >= kept->done && done <= total);
    kept->done = done;
    kept->total = total;
    return true;
}

static rows *emptied(rows *kept) {
    kept->count = kept->limit = 0;
    kept->done = kept->total = 0;
    return kept;
}

static int by_address(const void *a, const void *b) {
    return strcmp(((const row *)a)->address, ((const row *)b)->address);
}

static int stably_by_piece(const void *a, const void *b) {
    const row *x = a;
    const row *y = b;
    return x->piece != y->piece ? (x->piece < y->piece ? -1 : 1) : (x->turn < y->turn ? -1 : 1);
}

static void assert_same_rows(size_t count) {
    assert_int_equal(other.count, count);
    for (size_t k = 0; k < count; k++) {
        assert_string_equal(other.at[k].address, whole.at[k].address);
        assert_near(other.at[k].distance_ly, whole.at[k].distance_ly, 0);
    }
}

static void run_jobs(void *user, size_t count, void (*job)(void *data, size_t index), void *data) {
    run_on_threads(*(const uint32_t *)user, count, job, data);
}

static sp_search *search_near_sol(const sp_universe *universe, double radius_ly,
                                  const char *const *where, size_t where_count) {
    const sp_search_options options = {.from = address_of("g:milky-way/s:SOL/b:2"),
                                       .radius_ly = radius_ly,
                                       .where = where,
                                       .where_count = where_count};
    sp_search *search = NULL;
    assert_ok(sp_search_create(universe, &options, &search, NULL));
    return search;
}

typedef struct brute_force {
    const sp_universe *universe;
    double distance_ly;
} brute_force;

static bool try_child(void *user, const sp_address *address) {
    const brute_force *walk = user;
    sp_body body = {0};
    sp_system star = {0};
    if (sp_body_at(walk->universe, address, &body, NULL) == SP_OK) {
        assert_ok(sp_system_at(walk->universe, address, &star, NULL));
        if (body.temperature_k > 100 && star.temperature_k > 3300 &&
            body.kind != SP_BODY_ASTEROID && star.mass_sun < 2 && walk->distance_ly != 0) {
            const sp_match match = {.address = *address, .distance_ly = walk->distance_ly};
            keep_match(&other, &match);
        }
        assert_ok(sp_body_children(walk->universe, address, try_child, user, NULL));
    }
    return true;
}

static bool try_star(void *user, const sp_hit *hit) {
    brute_force walk = {user, hit->distance_ly};
    assert_ok(sp_body_children(user, &hit->address, try_child, &walk, NULL));
    return true;
}

TEST(a_search_finds_what_a_walk_over_every_address_finds) {
    static const char *const where[] = {"temperature_k > 100", "star.temperature_k > 3300",
                                        "body_kind != asteroid", "mass_sun < 2",
                                        "distance_ly != 0"};
    sp_universe *universe = universe_of("find", NULL);
    sp_search *search = search_near_sol(universe, 30, where, COUNT(where));
    assert_ok(sp_search_run(search, NULL, keep_match, emptied(&whole), NULL));
    const sp_survey survey = {.from = address_of("g:milky-way/s:SOL")};
    emptied(&other);
    assert_ok(sp_survey_near(universe, &survey, 30, try_star, universe, NULL));
    assert_true(whole.count > 300);
    assert_true(whole.at[0].distance_ly <= 15 && whole.at[whole.count - 1].distance_ly > 15);
    qsort(whole.at, whole.count, sizeof(row), by_address);
    qsort(other.at, other.count, sizeof(row), by_address);
    assert_same_rows(whole.count);
    sp_search_destroy(search);
    sp_universe_destroy(universe);
}

// With no condition the matches overflow the room that a run keeps, many times.
TEST(threads_shards_and_limits_give_the_one_order) {
    sp_universe *universe = universe_of("find", NULL);
    sp_search *search = search_near_sol(universe, 40, NULL, 0);
    emptied(&whole);
    for (uint64_t piece = 0; piece < sp_search_pieces(search); piece++) {
        assert_ok(sp_search_piece(search, piece, keep_match, &whole, NULL));
    }
    assert_true(whole.count > 10000);
    assert_int_equal(sp_search_piece(search, sp_search_pieces(search), keep_match, &whole, NULL),
                     SP_INVALID);

    static const uint32_t splits[][2] = {
        {1, 1}, {2, 1}, {5, 1}, {1, 2}, {3, 7}}; // Threads, shards.
    for (size_t k = 0; k < COUNT(splits); k++) {
        uint32_t threads = splits[k][0];
        const sp_workers workers = {run_jobs, &threads, threads};
        sp_search_plan plan = {
            .shard_count = splits[k][1], .workers = &workers, .progress = keep_progress};
        uint64_t pieces = 0;
        for (emptied(&other); plan.shard < plan.shard_count; plan.shard++) {
            other.done = 0;
            assert_ok(sp_search_run(search, &plan, keep_match, &other, NULL));
            pieces += other.done;
        }
        assert_int_equal(pieces, sp_search_pieces(search));
        if (plan.shard_count > 1) {
            qsort(other.at, other.count, sizeof(row), stably_by_piece);
        }
        assert_same_rows(whole.count);
        assert_int_equal(sp_search_run(search, &plan, keep_match, &other, NULL), SP_INVALID);

        const sp_search_plan unsharded = {.workers = &workers};
        emptied(&other)->limit = 700;
        assert_int_equal(sp_search_run(search, &unsharded, keep_match, &other, NULL), SP_STOPPED);
        assert_same_rows(700);
    }
    sp_search_destroy(search);
    sp_universe_destroy(universe);
}

static void *allocate_measured(void *user, size_t size) {
    *(size_t *)user += size;
    return malloc(size);
}

static void release_measured(void *user, void *block) {
    (void)user;
    free(block);
}

TEST(memory_does_not_grow_with_the_volume) {
    static const char *const where[] = {"class = ocean"};
    static const double radii_ly[] = {5, 60, 1e9};
    sp_universe *universe = universe_of("find", NULL);
    size_t bytes[COUNT(radii_ly)] = {0};
    for (size_t k = 0; k < COUNT(radii_ly); k++) {
        const sp_allocator allocator = {allocate_measured, release_measured, &bytes[k]};
        const sp_search_options options = {.from = address_of("g:milky-way/s:SOL"),
                                           .radius_ly = radii_ly[k],
                                           .where = where,
                                           .where_count = 1,
                                           .allocator = &allocator};
        sp_search *search = NULL;
        assert_ok(sp_search_create(universe, &options, &search, NULL));
        emptied(&whole)->limit = 2000;
        assert_int_equal(sp_search_run(search, NULL, keep_match, &whole, NULL),
                         k < 2 ? SP_OK : SP_STOPPED);
        sp_search_destroy(search);
        assert_int_equal(bytes[k], bytes[0]);
    }
    assert_true(whole.at[1999].distance_ly < 200);
    sp_universe_destroy(universe);
}

TEST(a_failed_search_leaks_nothing) {
    static const char *const where[] = {"sea = tea"};
    sp_universe *universe = universe_of("find", NULL);
    counting_allocator counter;
    const sp_search_options good = {.from = address_of("g:milky-way/s:SOL"),
                                    .allocator = &counter.allocator};
    sp_search_options cases[] = {good, good, good, good, good, good, good};
    cases[2].radius_ly = -1;
    cases[3].radius_ly = INFINITY;
    cases[4].radius_ly = NAN;
    cases[5].where = where;
    cases[5].where_count = 1;
    cases[6].from = address_of("g:milky-way/s:Nowhere");
    const sp_status wanted[] = {SP_NO_MEMORY, SP_NO_MEMORY, SP_INVALID, SP_INVALID,
                                SP_INVALID,   SP_INVALID,   SP_ABSENT};
    for (size_t k = 0; k < COUNT(cases); k++) {
        counting_allocator_start(&counter, (long)k + 1);
        sp_search *search = NULL;
        sp_status status = sp_search_create(universe, &cases[k], &search, NULL);
        if (status == SP_OK) {
            status = sp_search_run(search, NULL, keep_match, emptied(&whole), NULL);
        }
        sp_search_destroy(search);
        assert_int_equal(status, wanted[k]);
        assert_int_equal(counter.live, 0);
    }
    sp_universe_destroy(universe);
}

RUN_TESTS(cmocka_unit_test(a_search_finds_what_a_walk_over_every_address_finds),
          cmocka_unit_test(threads_shards_and_limits_give_the_one_order),
          cmocka_unit_test(memory_does_not_grow_with_the_volume),
          cmocka_unit_test(a_failed_search_leaks_nothing))
