#!/bin/sh
# Makes the fixtures of save format 1, with an item of every kind. They record digests of generated
# things, so run it when an unreleased generator changes, and never for a released one.
#
#     tools/make-save-fixture.sh [SEEDPATH]
set -eu

root=$(cd "$(dirname "$0")/.." && pwd)
program=$(realpath "${1:-$root/build/seedpath}")
fixtures=$root/tests/fixtures/save
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

seedpath() {
    "$program" "$@" >/dev/null
}

seedpath catalog import "$fixtures/planets.csv" --catalog none -o first.spcat
seedpath catalog import "$fixtures/planets-revised.csv" --catalog first.spcat --retire-missing \
    -o format-1.spcat

seedpath save new first.save --seed 'save fixture' --catalog first.spcat --time 2026-12-25
seedpath save set first.save 'Harbor b' name='Île "Première"' population=1200 flag:hex=00c0ffee
seedpath save set first.save 'Harbor b/x.station:0' tilt=-0.1 serial=18446744073709551615
seedpath save remove first.save 'Harbor b/r:3.6.12.44'
seedpath save spawn first.save 'Harbor b' --altitude 400000 name=Station
seedpath save spawn first.save 'Harbor c' --lat 18.4 --lon 77.5 name=Rover
seedpath save spawn first.save Beacon --position 1e11,0,0 --velocity 0,0,-250 \
    --number 9007199254740993
seedpath save spawn first.save 'Harbor d' name=Stranded
seedpath save set first.save 'Harbor d' claimed=yes
seedpath save step first.save 3600.5
seedpath save upgrade first.save --catalog format-1.spcat -o format-1.save
"$program" save export format-1.save >format-1.json

cp format-1.save format-1.json format-1.spcat "$fixtures"
