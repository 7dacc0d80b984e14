// cmocka, and the checks that many tests share.
#ifndef SEEDPATH_TESTS_SUPPORT_TESTING_H
#define SEEDPATH_TESTS_SUPPORT_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "seedpath/address.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Defines a test, which takes no fixture.
#define TEST(name) static void name(void **state __attribute__((unused)))

// Defines main() from cmocka_unit_test entries.
#define RUN_TESTS(...)                                                                             \
    int main(void) {                                                                               \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                           \
        return cmocka_run_group_tests(tests, NULL, NULL);                                          \
    }

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

#define assert_ok(call) assert_int_equal(call, SP_OK)
#define assert_near(got, wanted, within) check_near(got, wanted, within, __FILE__, __LINE__)
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

void check_near(double got, double wanted, double within, const char *file, int line);
void check_contains(const char *text, const char *part, const char *file, int line);

// Parses an address that must be well-formed.
sp_address address_of(const char *text);

// An allocator that counts its blocks, and fails once.
typedef struct counting_allocator {
    sp_allocator allocator;
    long calls;   // How often it was asked.
    long live;    // Blocks not yet released.
    long fail_at; // The call that fails, from 1; 0 for none.
} counting_allocator;

void counting_allocator_start(counting_allocator *counter, long fail_at);

// Calls `job` for each index below `count`, spread over `threads` threads. A job must not assert.
void run_on_threads(size_t threads, size_t count, void (*job)(void *data, size_t index),
                    void *data);

#endif
