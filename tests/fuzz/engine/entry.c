// libFuzzer's way in. It leaves arguments that start with `--` alone, so one names the target:
//
//     seedpath-fuzz --address CORPUS_FOLDER
#include "fuzz/fuzz.h"

#include <stdio.h>

int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

static const fuzz_target *chosen;

int LLVMFuzzerInitialize(const int *argc, char ***argv) {
    const char *option = *argc > 1 ? (*argv)[1] : "";
    for (chosen = fuzz_targets; chosen->name; chosen++) {
        if (strncmp(option, "--", 2) == 0 && strcmp(option + 2, chosen->name) == 0) {
            return 0;
        }
    }
    fputs("The first argument names a target:", stderr);
    for (const fuzz_target *target = fuzz_targets; target->name; target++) {
        fprintf(stderr, " --%s", target->name);
    }
    fputs("\n", stderr);
    exit(2);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    chosen->run(bytes, length);
    return 0;
}
