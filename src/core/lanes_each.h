// Compiles the file that LANE_FILE names once for each path of lanes.h. It has no include guard.

#define LANE_BITS 0
#define LANE_TARGET
#include LANE_FILE
#undef LANE_BITS

#if LANE_HAS(128)
#define LANE_BITS 128
#include LANE_FILE
#undef LANE_BITS
#endif
#undef LANE_TARGET

#if LANE_HAS(256)
#define LANE_BITS 256
#define LANE_TARGET __attribute__((target("avx2,fma")))
#include LANE_FILE
#undef LANE_BITS
#undef LANE_TARGET
#endif

#if LANE_HAS(512)
#define LANE_BITS 512
#define LANE_TARGET __attribute__((target("avx2,fma,avx512f,avx512bw,avx512dq")))
#include LANE_FILE
#undef LANE_BITS
#undef LANE_TARGET
#endif

#undef LANE_FILE
