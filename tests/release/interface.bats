#!/usr/bin/env bats
# What was released stays: see "Holding the promise" in docs/architecture.md.
load ../cli/common

RECORDED=$SOURCE_DIR/tests/release

# The lines that git has ever seen in a file.
ever_recorded() {
    git -C "$SOURCE_DIR" log --patch --format= -- "tests/release/$1" | sed -n '/^+++/d; s/^+//p' | LC_ALL=C sort -u
}

@test "the exports, constants, golden digests, verbs and fields are those recorded, and all that ever were" {
    for part in exports constants goldens verbs; do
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
        "$SOURCE_DIR/tools/compare-abi.sh" "$RECORDED/$library.abi" $library.abi
    done
}

@test "the comparison lets a sized struct grow at its end, and nothing else change" {
    abi_of() {
        echo "struct sp_thing { $1 }; int sp_use(struct sp_thing *thing) { return !thing; }" >thing.c
        gcc -g -shared thing.c -o thing.so
        abidw thing.so
    }
    abi_of 'unsigned size; int a;' >sized.abi
    abi_of 'unsigned size; int a; double b;' >grown.abi
    "$SOURCE_DIR/tools/compare-abi.sh" sized.abi grown.abi
    for fields in 'unsigned size; int b, a;' 'unsigned size; float a;' 'unsigned size; int b;'; do
        abi_of "$fields" >broken.abi
        run ! "$SOURCE_DIR/tools/compare-abi.sh" sized.abi broken.abi
    done
    abi_of 'int a;' >fixed.abi
    abi_of 'int a, b;' >grown.abi
    run ! "$SOURCE_DIR/tools/compare-abi.sh" fixed.abi grown.abi
}

@test "each header compiles alone, as C and as C++" {
    for header in "$SOURCE_DIR"/include/seedpath/*.h; do
        gcc -std=c11 -Wall -Wextra -Wpedantic -Werror -fsyntax-only -x c "$header"
        g++ -std=c++11 -Wall -Wextra -Wpedantic -Werror -fsyntax-only -x c++ "$header"
    done
}
