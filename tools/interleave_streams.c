// Writes draws from related streams in turn, without end, for a battery of statistical tests.
// If one stream foretold another, the interleaved whole would fail where each alone passes.
#include <seedpath/stream.h>

#include <stdio.h>
#include <string.h>

enum { STREAMS = 64 };

int main(int count, char **words) {
    const bool siblings = count == 2 && strcmp(words[1], "siblings") == 0;
    if (!siblings && (count != 2 || strcmp(words[1], "lineage") != 0)) {
        fputs("usage: interleave_streams siblings|lineage\n", stderr);
        return 2;
    }
    // Siblings: eight families of eight, so cousins too. Lineage: each the child of the one before.
    const sp_seed root = sp_seed_root("0");
    sp_seed seed = root;
    sp_stream streams[STREAMS];
    for (int k = 0; k < STREAMS; k++) {
        const sp_seed parent = siblings ? sp_seed_derive_number(root, "s:", k / 8) : seed;
        seed = sp_seed_derive_number(parent, "b:", siblings ? k % 8 : 0);
        streams[k] = sp_stream_from(seed);
    }
    uint32_t block[256 * STREAMS];
    do {
        for (size_t k = 0; k < sizeof block / sizeof *block; k++) {
            block[k] = sp_draw_u32(&streams[k % STREAMS]);
        }
    } while (fwrite(block, sizeof block, 1, stdout) == 1);
    return 0;
}
