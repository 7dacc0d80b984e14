// Replays the fuzzer's starting inputs, and each input with which it once found a fault.
#include "fuzz.h"
#include "support/testing.h"

#include <glob.h>

TEST(every_kept_input_keeps_its_targets_promises) {
    for (const fuzz_target *target = fuzz_targets; target->name; target++) {
        char pattern[4096];
        glob_t files;
        snprintf(pattern, sizeof pattern, SOURCE_DIR "/tests/fuzz/corpus/%s/*", target->name);
        assert_int_equal(glob(pattern, 0, NULL, &files), 0);
        for (size_t k = 0; k < files.gl_pathc; k++) {
            size_t length = 0;
            uint8_t *bytes = read_whole_file(files.gl_pathv[k], &length);
            print_message("%s\n", files.gl_pathv[k]);
            target->run(bytes, length);
            free(bytes);
        }
        globfree(&files);
    }
}

RUN_TESTS(cmocka_unit_test(every_kept_input_keeps_its_targets_promises))
