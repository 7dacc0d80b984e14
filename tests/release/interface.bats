#!/usr/bin/env bats
# What was released stays: see "Holding the promise" in docs/architecture.md.
load ../cli/common

RECORDED=$SOURCE_DIR/tests/release

# The lines that git has ever seen in a file.
ever_recorded() {
    git -C "$SOURCE_DIR" log --patch --format= -- "tests/release/$1" | sed -n '/^+++/d; s/^+//p' | LC_ALL=C sort -u
}

@test "the exports, golden digests, verbs and fields are those recorded, and all that ever were" {
    for part in exports goldens verbs; do
        "$SOURCE_DIR/tools/interface.sh" $part >$part.txt
        diff "$RECORDED/$part.txt" $part.txt
        lost=$(ever_recorded $part.txt | LC_ALL=C comm -23 - $part.txt)
        echo "$lost"
        [ -z "$lost" ]
    done
}

@test "the exports are the functions of the public headers" {
    cat "$SOURCE_DIR"/include/seedpath/*.h | tr '\n' ' ' | grep -oE 'SP_API [a-z][^(;]*\(' |
        grep -oE 'sp_[a-z0-9_]+\($' | tr -d '(' | LC_ALL=C sort | diff - "$RECORDED/exports.txt"
}

@test "types and signatures are compatible with the baseline" {
    [ "$(uname -m)" = x86_64 ] || skip 'the baseline is of x86-64'
    for library in libseedpath libseedpath-store; do
        "$SOURCE_DIR/tools/interface.sh" abi $library >$library.abi
        abidiff --no-added-syms --suppressions "$RECORDED/growth.abignore" "$RECORDED/$library.abi" $library.abi
    done
}

@test "each header compiles alone, as C and as C++" {
    for header in "$SOURCE_DIR"/include/seedpath/*.h; do
        gcc -std=c11 -Wall -Wextra -Wpedantic -Werror -fsyntax-only -x c "$header"
        g++ -std=c++11 -Wall -Wextra -Wpedantic -Werror -fsyntax-only -x c++ "$header"
    done
}
