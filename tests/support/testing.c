#include "support/testing.h"

#include <pthread.h>

void check_near(double got, double wanted, double within, const char *file, int line) {
    if (!(fabs(got - wanted) <= within)) {
        print_error("%.17g is not within %g of %.17g\n", got, within, wanted);
        _fail(file, line);
    }
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (!strstr(text, part)) {
        print_error("\"%s\" does not contain \"%s\"\n", text, part);
        _fail(file, line);
    }
}

sp_address address_of(const char *text) {
    sp_address address = {0};
    sp_error error;
    if (sp_address_parse(text, &address, &error) != SP_OK) {
        fail_msg("%s: %s", text, error.message);
    }
    return address;
}

static void *counted_allocate(void *user, size_t size) {
    counting_allocator *counter = user;
    if (++counter->calls == counter->fail_at) {
        return NULL;
    }
    counter->live++;
    return malloc(size);
}

static void counted_release(void *user, void *block) {
    ((counting_allocator *)user)->live--;
    free(block);
}

void counting_allocator_start(counting_allocator *counter, long fail_at) {
    *counter = (counting_allocator){{counted_allocate, counted_release, counter}, 0, 0, fail_at};
}

typedef struct share {
    pthread_t thread;
    size_t first, step, count;
    void (*job)(void *data, size_t index);
    void *data;
} share;

static void *run_share(void *argument) {
    const share *mine = argument;
    for (size_t index = mine->first; index < mine->count; index += mine->step) {
        mine->job(mine->data, index);
    }
    return NULL;
}

void run_on_threads(size_t threads, size_t count, void (*job)(void *data, size_t index),
                    void *data) {
    share shares[16];
    assert_in_range(threads, 1, COUNT(shares));
    for (size_t k = 0; k < threads; k++) {
        shares[k] = (share){.first = k, .step = threads, .count = count, .job = job, .data = data};
        assert_int_equal(pthread_create(&shares[k].thread, NULL, run_share, &shares[k]), 0);
    }
    for (size_t k = 0; k < threads; k++) {
        assert_int_equal(pthread_join(shares[k].thread, NULL), 0);
    }
}
