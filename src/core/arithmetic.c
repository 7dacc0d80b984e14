// Each probe is an expression that one shortcut changes. Their inputs are volatile, so that the
// compiler treats them as it does the generators' unknowns.
#include "core/prelude.h"

#include "core/arithmetic.h"
#include "core/lanes.h"

#define LANE_FILE "core/arithmetic.inc"
#include "core/lanes_each.h"

static bool arithmetic_rounds_to_nearest(void) {
    const volatile double tiny = 0x1p-60;
    const volatile double above = 1 + tiny;
    const volatile double below = 1 - tiny;
    return above == below;
}

static bool arithmetic_takes_shortcuts(void) {
    const volatile double three = 3;
    const volatile double minus_zero = -0.0;
    const volatile double not_a_number = NAN;
    const volatile double infinite = INFINITY;
    const volatile double absorbed = (three + 0x1p60) - 0x1p60;
    const volatile double divided = three / 10;
    const volatile double zero = minus_zero + 0.0;
    return absorbed != 0 || divided != 0.3 || signbit(zero) || !isnan(not_a_number) ||
           isfinite(infinite);
}

sp_status spi_check_arithmetic(sp_error *error) {
    const volatile float near_one = 1 + 0x1p-13F;
    const char *cause = NULL;
    if (!arithmetic_rounds_to_nearest()) {
        cause = "this thread does not round to nearest";
    } else if (arithmetic_takes_shortcuts()) {
        cause = "it was compiled with a part of fast-math";
    } else if (LANE_PICK(spi_lanes_best(), arithmetic_fuses)(near_one)) {
        cause = "it was compiled to fuse multiplies and adds, as by -ffp-contract=fast";
    }
    return cause
               ? sp_fail(error, SP_REFUSED, "Seedpath would not give the same bits here: %s", cause)
               : SP_OK;
}
