#!/usr/bin/env bash
# Runs dieharder on interleaved sibling streams, and on a line of parents and children.
# Run `make` first. It takes about an hour and a half.
set -eu
cd "$(dirname "$0")/.."
tools/need-packages.sh dieharder
cc -O2 -Iinclude tools/interleave_streams.c build/libseedpath.a -lm -o build/interleave_streams

run() {
    build/interleave_streams "$family" | dieharder -g 200 -Y 1 -k 2 -D 504 "$@"
}

# The tests of `dieharder -a`, but for the sums test, which its own manual says not to use. The
# lagged sums take most of the time, but keep their 100 samples: with 10, dieharder fails even AES.
for family in siblings lineage; do
    echo "# $family"
    for test in 0 1 2 3 4 5 6 7 8 9 10 11 12 13 15 16 17 100 101 102 204 205 206 207 208 209; do
        run -d "$test"
    done
    for n in $(seq 1 12); do run -d 200 -n "$n"; done
    for n in 2 3 4 5; do run -d 201 -n "$n"; done
    for n in 2 3 4 5; do run -d 202 -n "$n"; done
    for n in $(seq 0 32); do run -d 203 -n "$n"; done
done
