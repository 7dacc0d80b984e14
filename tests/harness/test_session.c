#include "support/testing.h"

#include "seedpath/session.h"

static sp_status count_records(void *user, const char *name, const sp_value *value) {
    *(int *)user += value->type == SP_VALUE_RECORD && !name;
    return SP_OK;
}

static const char *const script[][8] = {
    {"open", "--seed", "allocations"},
    {"show", "Earth", "seedpath:seed=a,catalog=none/g:andromeda"},
    {"spawn", "Moon", "--lat", "10", "--lon", "20"},
    {"set", "#1", "name=Eagle", "log:hex=00ff"},
    {"remove", "Phobos"},
    {"children", "Mars"},
    {"orbit", "Europa"},
    {"status"},
};

static sp_status run_script(const sp_allocator *allocator, int *records) {
    sp_session *session = NULL;
    sp_status status = sp_session_create(&(sp_host){.allocator = allocator}, &session, NULL);
    for (size_t k = 0; status == SP_OK && k < COUNT(script); k++) {
        size_t count = 0;
        while (script[k][count]) {
            count++;
        }
        status =
            sp_session_run(session, script[k], count, &(sp_sink){count_records, records}, NULL);
    }
    sp_session_destroy(session);
    return status;
}

TEST(each_failed_allocation_is_reported_and_leaks_nothing) {
    counting_allocator counter;
    int records = 0;
    counting_allocator_start(&counter, 0);
    assert_ok(run_script(&counter.allocator, &records));
    assert_int_equal(records, 9); // One a line, but two shown, and Mars is down to one moon.
    const long calls = counter.calls;
    for (long failing = 1; failing <= calls; failing++) {
        counting_allocator_start(&counter, failing);
        assert_int_equal(run_script(&counter.allocator, &records), SP_NO_MEMORY);
        assert_int_equal(counter.live, 0);
    }
}

static sp_status stop_at_once(void *user, const char *name, const sp_value *value) {
    (void)name;
    (void)value;
    ++*(int *)user;
    return SP_STOPPED;
}

TEST(a_sink_can_stop_a_verb) {
    const char *const words[] = {"seed", "--draws", "1000000000000"};
    sp_session *session = NULL;
    int calls = 0;
    assert_ok(sp_session_create(NULL, &session, NULL));
    assert_int_equal(sp_session_run(session, words, 3, &(sp_sink){stop_at_once, &calls}, NULL),
                     SP_STOPPED);
    assert_int_equal(calls, 1);
    sp_session_destroy(session);
}

TEST(a_host_that_offers_nothing_gets_refusals) {
    static const char *const commands[][4] = {
        {"world", "--seed", "caf\xC3\xA9"}, {"world", "--catalog", "a.cat"},
        {"world", "--save", "a.sav"},       {"save", "--", "a.sav"},
        {"seed", "a", "--stream"},          {"show", "--", "-"}};
    sp_session *session = NULL;
    int records = 0;
    assert_ok(sp_session_create(NULL, &session, NULL));
    for (size_t k = 0; k < COUNT(commands); k++) {
        assert_int_equal(
            sp_session_run(session, commands[k], 3, &(sp_sink){count_records, &records}, NULL),
            SP_REFUSED);
        assert_int_equal(sp_session_failure(session)->status, SP_REFUSED);
    }
    assert_int_equal(records, 0);
    sp_session_destroy(session);
}

RUN_TESTS(cmocka_unit_test(each_failed_allocation_is_reported_and_leaks_nothing),
          cmocka_unit_test(a_sink_can_stop_a_verb),
          cmocka_unit_test(a_host_that_offers_nothing_gets_refusals))
