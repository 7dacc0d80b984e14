// A small generator for tests to copy and then alter.
#ifndef SEEDPATH_TESTS_CODES_LAMP_H
#define SEEDPATH_TESTS_CODES_LAMP_H

#include "seedpath/share_code.h"

typedef struct lamp {
    int32_t height;
    bool lit;
    int32_t shade;
    struct {
        double glow;
    } bulb;
    double spare; // Not declared.
} lamp;

// What a lamp builds: all that its generator was given.
typedef struct built_lamp {
    lamp params;
    sp_seed seed;
    const char *version;
} built_lamp;

enum { LAMP_HEIGHT, LAMP_LIT, LAMP_SHADE, LAMP_GLOW, LAMP_PARAMS };

// A generator with its own copy of the specs and defaults, and room for one more spec.
typedef struct lamp_kit {
    sp_generator generator;
    sp_param params[LAMP_PARAMS + 1];
    lamp defaults;
} lamp_kit;

void lamp_kit_start(lamp_kit *kit, const char *version);

sp_status make_lamp(const void *params, const sp_build *build, void **result, sp_error *error);

#endif
