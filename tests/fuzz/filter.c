// Conditions on bodies and systems. One and its opposite never agree.
#include "fuzz.h"

typedef struct subjects {
    sp_body body;
    sp_system system;
} subjects;

static const subjects *earth_and_sol(void) {
    static subjects made;
    if (made.body.mass_kg == 0) {
        sp_universe *universe = NULL;
        sp_address address;
        REQUIRE_OK(sp_universe_create(NULL, &universe, NULL));
        REQUIRE_OK(sp_address_parse("g:milky-way/s:SOL/b:2", &address, NULL));
        REQUIRE_OK(sp_body_at(universe, &address, &made.body, NULL));
        REQUIRE_OK(sp_system_at(universe, &address, &made.system, NULL));
        sp_universe_destroy(universe);
    }
    return &made;
}

static bool evaluate(const char *text, bool *holds) {
    const sp_record_type *const types[] = {sp_body_record(), sp_system_record()};
    const void *const records[] = {&earth_and_sol()->body, &earth_and_sol()->system};
    sp_condition condition;
    if (!accepted(sp_condition_parse(text, types, 2, &condition, fuzz_error()), text)) {
        return false;
    }
    REQUIRE(condition.record < 2 && strlen(text) <= SP_CONDITION_TEXT_MAX);
    *holds = sp_condition_holds(&condition, records[condition.record]);
    return true;
}

static void try_line(void *user, char *text) {
    (void)user;
    bool holds = false;
    bool opposite = false;
    if (!evaluate(text, &holds)) {
        return;
    }
    char *sign = text + strcspn(text, "<>!=");
    if (*sign == '!') {
        *sign = ' ';
        REQUIRE(evaluate(text, &opposite) && opposite != holds);
    } else if (*sign != '=') {
        // Between them, `<=` and `>=` cover all; `<` and `>` share nothing.
        *sign = *sign == '<' ? '>' : '<';
        REQUIRE(evaluate(text, &opposite));
        REQUIRE(sign[1] == '=' ? holds || opposite : !(holds && opposite));
    }
}

void fuzz_filter(const uint8_t *bytes, size_t length) { each_line(bytes, length, try_line, NULL); }
