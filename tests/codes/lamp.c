#include "lamp.h"

#include <stdlib.h>

sp_status make_lamp(const void *params, const sp_build *build, void **result, sp_error *error) {
    built_lamp *built = malloc(sizeof *built);
    if (!built) {
        return sp_fail(error, SP_NO_MEMORY, "out of memory");
    }
    *built = (built_lamp){*(const lamp *)params, build->seed, build->generator->version};
    *result = built;
    return SP_OK;
}

static void digest_lamp(const void *result, sp_hasher *hasher) {
    const built_lamp *built = result;
    sp_hash_u64(hasher, (uint64_t)built->params.height);
    sp_hash_u64(hasher, built->params.lit);
    sp_hash_u64(hasher, (uint64_t)built->params.shade);
    sp_hash_f64(hasher, built->params.bulb.glow);
    sp_hash_f64(hasher, built->params.spare);
    sp_hash_u64(hasher, built->seed.lane[0]);
}

void lamp_kit_start(lamp_kit *kit, const char *version) {
    static const char *const shades[] = {"cone", "drum", "globe", NULL};
    *kit = (lamp_kit){
        .generator = {.id = "test/lamp",
                      .version = version,
                      .params = kit->params,
                      .param_count = LAMP_PARAMS,
                      .defaults = &kit->defaults,
                      .defaults_size = sizeof kit->defaults,
                      .generate = make_lamp,
                      .digest = digest_lamp,
                      .release = free},
        .params = {SP_INT_PARAM(lamp, height, "Height", 4, 40, ""),
                   SP_BOOL_PARAM(lamp, lit, "Lit", ""),
                   SP_ENUM_PARAM(lamp, shade, "Shade", shades, ""),
                   SP_NUMBER_PARAM(lamp, bulb.glow, "Glow", 0, 1, 0.05, ""),
                   SP_NUMBER_PARAM(lamp, spare, "Spare", 0, 10, 1, "")},
        .defaults = {.height = 12, .lit = true, .shade = 1, .bulb.glow = 0.65, .spare = 7}};
}
