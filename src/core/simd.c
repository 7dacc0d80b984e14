#include "core/prelude.h"

#include "core/lanes.h"
#include "seedpath/simd.h"

const char *sp_simd_path(void) {
#if defined(__SSE2__)
    static const char *const names[] = {"plain", "sse2", "avx2", "avx512"};
#elif defined(__ARM_NEON)
    static const char *const names[] = {"plain", "neon"};
#else
    static const char *const names[] = {"plain", "wasm-simd"};
#endif
    return names[spi_lanes_best()];
}
