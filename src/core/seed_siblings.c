// Numbered children in bulk. Spelling a label costs more than hashing it, so a label is spelled
// once for up to a thousand siblings, and the lanes fill in its last three digits.
#include "core/prelude.h"

#include "core/seed_siblings.h"
#include "core/siphash.h"
#include "core/text.h"

// Seven bytes of the prefix at most, a sign, 19 digits and SipHash's length byte.
#define SIBLING_MAX_WORDS 4

// Eight bytes of the message, and the shifts that bring the last three digits to their place in it.
typedef struct sibling_word {
    uint64_t fixed;
    int down, up;
} sibling_word;

// Siblings whose labels have one length, and differ only in their last three digits.
typedef struct sibling_group {
    const uint64_t *state; // After the whole words of the prefix.
    sibling_word words[SIBLING_MAX_WORDS];
    size_t word_count, count;
    uint64_t ending; // Those digits for the first sibling.
    uint64_t step;   // 1, or -1 below zero.
} sibling_group;

#define LANE_FILE "core/seed_siblings.inc"
#include "core/lanes_each.h"

// How many numbers from this one upward belong to its group.
static size_t sibling_group_size(bool negative, uint64_t magnitude) {
    const size_t ending = (size_t)(magnitude % 1000);
    if (negative) {
        return ending + 1 -
               (magnitude < 10     ? 1
                : magnitude < 100  ? 10
                : magnitude < 1000 ? 100
                                   : 0);
    }
    return (magnitude < 10 ? 10 : magnitude < 100 ? 100 : 1000) - ending;
}

// `number` is two's complement.
static sibling_group sibling_group_from(const sp_hasher *prefix, uint64_t number) {
    const bool negative = number >> 63;
    const uint64_t magnitude = negative ? 0 - number : number;
    sibling_group group = {.state = prefix->state,
                           .count = sibling_group_size(negative, magnitude),
                           .ending = magnitude % 1000,
                           .step = negative ? UINT64_MAX : 1};

    char message[8 * SIBLING_MAX_WORDS] = {0};
    const size_t held = (size_t)(prefix->length % 8);
    size_t end = held;
    if (negative) {
        message[end++] = '-';
    }
    const size_t digits = spi_decimal_digits(magnitude, message + end);
    const size_t varying = digits < 3 ? digits : 3;
    end += digits;
    memset(message + end - varying, '0', varying);

    group.word_count = end / 8 + 1;
    for (size_t k = 0; k < group.word_count; k++) {
        const int place = 8 * ((int)end - 3 - 8 * (int)k);
        group.words[k].fixed = spi_load_le64((const uint8_t *)message + 8 * k);
        group.words[k].down = place < 0 ? -place : place < 64 ? 0 : 24;
        group.words[k].up = place < 0 ? 0 : place % 64;
    }
    group.words[0].fixed |= prefix->tail;
    group.words[end / 8].fixed |= (prefix->length - held + end) << 56;
    return group;
}

void spi_seed_siblings_on(spi_lanes path, sp_seed parent, const char *prefix, int64_t first,
                          size_t count, sp_seed *children) {
    sp_hasher start = spi_sip_start(parent);
    spi_sip_add(&start, prefix, strlen(prefix));
    for (size_t done = 0; done < count;) {
        const uint64_t number = (uint64_t)first + done;
        sibling_group group = sibling_group_from(&start, number);
        if (group.count > count - done) {
            group.count = count - done;
        }
        if (number <= INT64_MAX && group.count > INT64_MAX - number) {
            group.count = (size_t)(INT64_MAX - number) + 1;
        }
        LANE_PICK(path, sibling_hash)(&group, children + done);
        done += group.count;
    }
}

void sp_seed_derive_siblings(sp_seed parent, const char *prefix, int64_t first, size_t count,
                             sp_seed *children) {
    spi_seed_siblings_on(spi_lanes_best(), parent, prefix, first, count, children);
}
