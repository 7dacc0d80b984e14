// Writes the gradient that each 16-bit hash picks, under upper bits that must not count.
LANE_KERNEL void LANE_NAME(list_gradients)(float list[3][65536]) {
    static const uint32_t counting[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    for (uint32_t first = 0; first < 65536; first += LANES) {
        const lane_u32 hash = lane_load_u32(counting) + first;
        lane_f32 gradient[3];
        lane_gradient(hash | lane_mix(hash) << 16, gradient);
        for (int axis = 0; axis < 3; axis++) {
            lane_store(&list[axis][first], gradient[axis]);
        }
    }
}
