/// @file
/// The vector instructions behind the batch calls. They change the speed and never a result.
#ifndef SEEDPATH_SIMD_H
#define SEEDPATH_SIMD_H

#include "base.h"

/// The path that this build takes on this CPU: "avx512", "avx2", "sse2", "neon", "wasm-simd" or
/// "plain". To cap it, compile the library with SP_MAX_VECTOR_BITS defined as 256, 128 or 0.
SP_API const char *sp_simd_path(void);

#endif
