// Many threads query one universe and one surface at once, each in its own order, and each must get
// what one thread gets alone. Built with ThreadSanitizer.
#include <seedpath/seedpath.h>

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

enum { THREADS = 8, QUERIES = 40, SAMPLES = 9 };

typedef struct worker {
    pthread_t thread;
    const sp_universe *universe;
    const sp_surface *surface;
    int first;
    sp_digest answers[QUERIES];
} worker;

static void require(sp_status status) {
    if (status != SP_OK) {
        fprintf(stderr, "a query failed: %s\n", sp_status_name(status));
        exit(1);
    }
}

static bool hash_hit(void *hasher, const sp_hit *hit) {
    sp_hash_text(hasher, hit->address.system);
    return true;
}

static bool hash_object(void *hasher, const sp_object *object) {
    sp_hash_text(hasher, object->share_code);
    return true;
}

static void query_ground(const sp_surface *surface, int query, sp_hasher *hasher) {
    sp_region region;
    sp_ground ground[SAMPLES * SAMPLES];
    sp_patch patch = {0};
    require(sp_region_at(sp_body_dir_at(query, 3 * query), 8 + query % 9, &region));
    require(sp_surface_patch(surface, region, &(sp_patch_options){.samples = SAMPLES}, ground, NULL,
                             sizeof ground / sizeof *ground, &patch, NULL));
    for (size_t k = 0; k < patch.count; k++) {
        sp_hash_f64(hasher, ground[k].height_m);
    }
    require(sp_surface_objects(surface, region, hash_object, hasher, NULL));
}

static void query_stars(const sp_universe *universe, int query, sp_hasher *hasher) {
    static const char *const names[] = {"Earth", "Titan", "Jupiter", "Sirius", "51 Peg b"};
    sp_sink sink = sp_hashing_sink(hasher);
    sp_survey survey = {0};
    require(sp_catalog_find(sp_universe_catalog(universe), names[query % 5], &survey.from, NULL));
    require(sp_universe_describe(universe, &survey.from, query, &sink, NULL));
    require(sp_survey_near(universe, &survey, 20, hash_hit, hasher, NULL));
}

// Each scene takes an owner marker from the library's one global.
static void use_scene(const sp_universe *universe) {
    const sp_scene_options options = {.resolver = sp_universe_resolver(universe)};
    sp_scene *scene = NULL;
    sp_handle handle;
    require(sp_scene_create(&options, &scene, NULL));
    require(sp_scene_load(scene, "@g:milky-way/s:SOL/b:2", &handle, NULL));
    sp_scene_destroy(scene);
}

static void *work(void *user) {
    worker *self = user;
    for (int k = 0; k < QUERIES; k++) {
        const int query = (self->first + k) % QUERIES;
        sp_hasher hasher = sp_hasher_start();
        query_ground(self->surface, query, &hasher);
        query_stars(self->universe, query, &hasher);
        use_scene(self->universe);
        self->answers[query] = sp_hasher_digest(&hasher);
    }
    return NULL;
}

int main(void) {
    sp_universe *universe = NULL;
    sp_surface *surface = NULL;
    sp_address earth;
    require(sp_universe_create(NULL, &universe, NULL));
    require(sp_address_parse("g:milky-way/s:SOL/b:2", &earth, NULL));
    require(sp_surface_open(universe, &earth, &surface, NULL));

    // The threads go first, so that they would race over anything that is set up on first use.
    worker workers[THREADS];
    for (int k = 0; k < THREADS; k++) {
        workers[k] = (worker){.universe = universe, .surface = surface, .first = 3 * k};
        require(pthread_create(&workers[k].thread, NULL, work, &workers[k]) ? SP_LIMIT : SP_OK);
    }
    for (int k = 0; k < THREADS; k++) {
        pthread_join(workers[k].thread, NULL);
    }
    worker alone = {.universe = universe, .surface = surface};
    work(&alone);
    int differing = 0;
    for (int k = 0; k < THREADS * QUERIES; k++) {
        differing +=
            !sp_digest_equal(workers[k / QUERIES].answers[k % QUERIES], alone.answers[k % QUERIES]);
    }
    fprintf(stderr, "%d threads, %d answers differ\n", THREADS, differing);
    sp_surface_close(surface);
    sp_universe_destroy(universe);
    return differing != 0;
}
