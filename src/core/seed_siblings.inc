// siphash.h across lanes. Two vectors go through each round together, since one alone would wait
// on its own results.

LANE_INLINE void LANE_NAME(sibling_rounds)(lane_u64 both[2][4], int rounds) {
    LANE_UNROLL
    for (int turn = 0; turn < 2 * rounds; turn++) {
        lane_u64 *v = both[turn % 2];
        v[0] += v[1];
        v[2] += v[3];
        v[1] = lane_rotate_u64(v[1], 13) ^ v[0];
        v[3] = lane_rotate_u64(v[3], 16) ^ v[2];
        v[0] = lane_rotate_u64(v[0], 32) + v[3];
        v[2] += v[1];
        v[1] = lane_rotate_u64(v[1], 17) ^ v[2];
        v[3] = lane_rotate_u64(v[3], 21) ^ v[0];
        v[2] = lane_rotate_u64(v[2], 32);
    }
}

// The values of three decimal digits, a byte each, with the hundreds in the lowest.
LANE_INLINE lane_u64 LANE_NAME(sibling_digits)(lane_u64 number) {
    const lane_u64 hundreds = number * 41 >> 12;
    const lane_u64 rest = number - hundreds * 100;
    const lane_u64 tens = rest * 103 >> 10;
    return hundreds | tens << 8 | (rest - tens * 10) << 16;
}

// Half of each result: `halves` gets 2 * LANES_64 of them.
LANE_INLINE void LANE_NAME(sibling_squeeze)(lane_u64 v[2][4], int word, uint64_t mark,
                                            uint64_t *halves) {
    v[0][word] ^= mark;
    v[1][word] ^= mark;
    LANE_NAME(sibling_rounds)(v, 4);
    lane_store_u64(halves, v[0][0] ^ v[0][1] ^ v[0][2] ^ v[0][3]);
    lane_store_u64(halves + LANES_64, v[1][0] ^ v[1][1] ^ v[1][2] ^ v[1][3]);
}

LANE_INLINE void LANE_NAME(sibling_absorb)(lane_u64 v[2][4], const sibling_group *group,
                                           const lane_u64 endings[2]) {
    const lane_u64 digits[] = {LANE_NAME(sibling_digits)(endings[0]),
                               LANE_NAME(sibling_digits)(endings[1])};
    LANE_UNROLL
    for (int k = 0; k < 4; k++) {
        v[0][k] = v[1][k] = lane_all_u64(group->state[k]);
    }
    for (size_t k = 0; k < group->word_count; k++) {
        const sibling_word word = group->words[k];
        const lane_u64 first = word.fixed | digits[0] >> word.down << word.up;
        const lane_u64 second = word.fixed | digits[1] >> word.down << word.up;
        v[0][3] ^= first;
        v[1][3] ^= second;
        LANE_NAME(sibling_rounds)(v, 2);
        v[0][0] ^= first;
        v[1][0] ^= second;
    }
}

LANE_KERNEL void LANE_NAME(sibling_hash)(const sibling_group *group, sp_seed *children) {
    static const uint64_t counting[SPI_MAX_LANES / 2] = {0, 1, 2, 3, 4, 5, 6, 7};
    const size_t width = (size_t)2 * LANES_64;
    lane_u64 ending = lane_load_u64(counting) * group->step + group->ending;
    for (size_t done = 0; done < group->count; done += width) {
        const lane_u64 endings[] = {ending, ending + group->step * LANES_64};
        ending += group->step * width;
        lane_u64 v[2][4];
        uint64_t low[2 * LANES_64];
        uint64_t high[2 * LANES_64];
        LANE_NAME(sibling_absorb)(v, group, endings);
        LANE_NAME(sibling_squeeze)(v, 2, 0xee, low);
        LANE_NAME(sibling_squeeze)(v, 1, 0xdd, high);
        const size_t wanted = group->count - done < width ? group->count - done : width;
        for (size_t k = 0; k < wanted; k++) {
            uint32_t *lane = children[done + k].lane;
            lane[0] = (uint32_t)low[k];
            lane[1] = (uint32_t)(low[k] >> 32);
            lane[2] = (uint32_t)high[k];
            lane[3] = (uint32_t)(high[k] >> 32);
        }
    }
}
