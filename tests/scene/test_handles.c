#include "support/testing.h"

#include "seedpath/handle.h"
#include "seedpath/stream.h"

static sp_handle_table *table_of_ints(uint64_t last_number, const sp_allocator *allocator) {
    const sp_handle_table_options options = {0, sizeof(int), last_number, allocator};
    sp_handle_table *table = NULL;
    assert_ok(sp_handle_table_create(&options, &table, NULL));
    return table;
}

static sp_handle insert(sp_handle_table *table, int value) {
    sp_handle handle;
    assert_ok(sp_handle_insert(table, &value, &handle, NULL));
    return handle;
}

static int value_of(const sp_handle_table *table, sp_handle handle) {
    int value = -1;
    assert_ok(sp_handle_get(table, handle, &value, NULL));
    return value;
}

static void assert_unresolved(sp_handle_table *table, sp_handle handle, const char *why) {
    int value = -1;
    sp_error error;
    assert_int_equal(sp_handle_get(table, handle, &value, &error), SP_ABSENT);
    assert_contains(error.message, why);
    assert_int_equal(value, -1);
    assert_null(sp_handle_borrow(table, handle));
    assert_int_equal(sp_handle_delete(table, handle, NULL), SP_ABSENT);
}

TEST(deleting_a_and_growing_leave_c_selected) {
    sp_handle_table *table = table_of_ints(0, NULL);
    const sp_handle a = insert(table, 'A');
    insert(table, 'B');
    const sp_handle selected = insert(table, 'C');
    const void *before = sp_handle_borrow(table, selected);
    assert_ok(sp_handle_delete(table, a, NULL));
    assert_int_equal(value_of(table, selected), 'C');
    for (int i = 0; i < 10000; i++) {
        insert(table, i);
    }
    assert_ptr_not_equal(sp_handle_borrow(table, selected), before);
    assert_int_equal(value_of(table, selected), 'C');
    assert_unresolved(table, a, "deleted");
    sp_handle_table_destroy(table);
}

TEST(equal_numbers_of_two_tables_are_foreign_to_each_other) {
    sp_handle_table *one = table_of_ints(0, NULL);
    sp_handle_table *two = table_of_ints(0, NULL);
    const sp_handle first = insert(one, 1);
    const sp_handle second = insert(two, 2);
    assert_int_equal(first.number, 1);
    assert_int_equal(second.number, 1);
    assert_false(sp_handle_equal(first, second));
    assert_unresolved(one, second, "foreign");
    assert_unresolved(two, first, "foreign");
    assert_unresolved(one, (sp_handle){0}, "empty");
    assert_unresolved(one, (sp_handle){first.owner, 0}, "empty");
    sp_handle_table_destroy(one);
    sp_handle_table_destroy(two);
}

TEST(a_tiny_counter_runs_out_and_revives_no_handle) {
    sp_handle_table *table = table_of_ints(20, NULL);
    const sp_handle kept = insert(table, 7);
    sp_handle stale[20];
    size_t count = 0;
    const int value = 0;
    for (sp_handle next; sp_handle_insert(table, &value, &next, NULL) == SP_OK; count++) {
        assert_in_range(next.number, 2, 20);
        stale[count] = next;
        assert_ok(sp_handle_delete(table, next, NULL));
    }
    sp_handle untouched = kept;
    assert_int_equal(sp_handle_insert(table, &value, &untouched, NULL), SP_LIMIT);
    assert_true(sp_handle_equal(untouched, kept));
    assert_in_range(count, 15, 19);
    while (count > 0) {
        assert_unresolved(table, stale[--count], "deleted");
    }
    assert_int_equal(value_of(table, kept), 7);
    sp_handle_table_destroy(table);
}

TEST(random_churn_matches_a_list_in_bounded_memory) {
    enum { STEPS = 30000 };
    static sp_handle issued[STEPS];
    static sp_handle listed[STEPS];
    static bool deleted[STEPS];
    counting_allocator counter;
    counting_allocator_start(&counter, 0);
    sp_handle_table *table = table_of_ints(0, &counter.allocator);
    sp_stream dice = sp_stream_from(sp_seed_root("churn"));
    for (int i = 0; i < STEPS; i++) {
        issued[i] = insert(table, i);
        assert_true(i == 0 || issued[i].number > issued[i - 1].number);
        while (sp_handle_count(table) > 300) {
            const int64_t victim = sp_draw_int(&dice, i > 900 ? i - 900 : 0, i);
            assert_int_equal(sp_handle_delete(table, issued[victim], NULL) != SP_OK,
                             deleted[victim]);
            deleted[victim] = true;
        }
    }
    size_t count = 0;
    assert_int_equal(sp_handle_list(table, NULL, 0, &count, NULL), SP_TOO_SMALL);
    assert_ok(sp_handle_list(table, listed, count, &count, NULL));
    const sp_handle *next = listed;
    for (int i = 0; i < STEPS; i++) {
        if (deleted[i]) {
            assert_null(sp_handle_borrow(table, issued[i]));
        } else {
            assert_int_equal(value_of(table, issued[i]), i);
            assert_true(sp_handle_equal(*next++, issued[i]));
        }
    }
    assert_int_equal(next - listed, count);
    assert_in_range(counter.calls, 1, 8); // The table, and slots for 8 to 512.
    sp_handle_table_destroy(table);
}

TEST(each_failed_allocation_loses_no_record) {
    for (long fail_at = 1; fail_at <= 6; fail_at++) {
        counting_allocator counter;
        counting_allocator_start(&counter, fail_at);
        const sp_handle_table_options options = {0, sizeof(int), 0, &counter.allocator};
        sp_handle_table *table = NULL;
        sp_handle handles[100];
        int failures = sp_handle_table_create(&options, &table, NULL) == SP_NO_MEMORY;
        for (int i = 0; table && i < 100; i++) {
            while (sp_handle_insert(table, &i, &handles[i], NULL) == SP_NO_MEMORY) {
                failures++;
            }
        }
        for (int i = 0; table && i < 100; i++) {
            assert_int_equal(value_of(table, handles[i]), i);
        }
        sp_handle_table_destroy(table);
        assert_int_equal(failures, 1);
        assert_int_equal(counter.live, 0);
    }
}

static void take_marker(void *data, size_t index) {
    const sp_handle_table_options options = {.record_size = 1};
    sp_handle_table *table = NULL;
    sp_handle handle = {0};
    sp_handle_table_create(&options, &table, NULL);
    sp_handle_insert(table, "", &handle, NULL);
    ((uint64_t *)data)[index] = handle.owner;
    sp_handle_table_destroy(table);
}

static int by_value(const void *a, const void *b) { return memcmp(a, b, sizeof(uint64_t)); }

TEST(threads_never_get_the_same_marker) {
    static uint64_t markers[20000];
    run_on_threads(4, COUNT(markers), take_marker, markers);
    qsort(markers, COUNT(markers), sizeof *markers, by_value);
    for (size_t i = 0; i < COUNT(markers); i++) {
        assert_int_not_equal(markers[i], i > 0 ? markers[i - 1] : 0);
    }
}

RUN_TESTS(cmocka_unit_test(deleting_a_and_growing_leave_c_selected),
          cmocka_unit_test(equal_numbers_of_two_tables_are_foreign_to_each_other),
          cmocka_unit_test(a_tiny_counter_runs_out_and_revives_no_handle),
          cmocka_unit_test(random_churn_matches_a_list_in_bounded_memory),
          cmocka_unit_test(each_failed_allocation_loses_no_record),
          cmocka_unit_test(threads_never_get_the_same_marker))
