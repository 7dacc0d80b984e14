#!/usr/bin/env bash
# Walks from the Sun down to one object, one address at a time.
set -eu
seedpath=${BUILD_DIR:-$(dirname "$0")/../build}/seedpath

step() {
    printf '\n# %s\n$ seedpath' "$1"
    shift
    printf ' %s' "$@"
    printf '\n'
}

# The first value of a field in the JSON of a command.
field() {
    local name=$1
    shift
    "$seedpath" "$@" --json | sed -n "s/.*\"$name\":\"\([^\"]*\)\".*/\1/p" | head -n 1
}

step 'The stars around the Sun are real.' near Sol --radius 9
"$seedpath" near Sol --radius 9

step 'So are its bodies. The number is an ordinal, not a place in the order.' children Sol
"$seedpath" children Sol | grep -vE ' (asteroid|comet) '

step 'A place on Mars is a region.' locate Mars --lat 18.4 --lon 77.5 --level 16
"$seedpath" locate Mars --lat 18.4 --lon 77.5 --level 16
region=$(field address locate Mars --lat 18.4 --lon 77.5 --level 16)

step 'Objects stand in its slots.' children "$region"
"$seedpath" children "$region" | head -n 6
object=$(field address children "$region")

step 'Each resolves alone, with nothing loaded.' show "$object"
"$seedpath" show "$object"

printf '\nThat link reopens this very object on any machine. To see it:\n'
printf '  build/seedpath render %s --scale 50 -o object.png\n' "$object"
