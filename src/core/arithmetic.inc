// Whether the compiler fuses a multiply with an add on this path. The square of 1 + 2^-13 ends in
// 2^-26, which a float loses unless it is fused.
LANE_KERNEL bool LANE_NAME(arithmetic_fuses)(float near_one) {
    const lane_f32 factor = lane_all(near_one);
    float rest[LANES];
    lane_store(rest, factor * factor - (1 + 0x1p-12F));
    return rest[0] != 0;
}
