#!/usr/bin/env bash
# Draws twelve bodies at three zooms: the globe, about 100 km and about 1 km.
# Needs jq and ImageMagick.
#
#     tools/contact-sheet.sh [OUTPUT.jpg [SEED]]
set -euo pipefail

output=${1:-docs/images/contact-sheet.jpg}
seed=${2:-contact sheet}
program=${SEEDPATH:-build/seedpath}
side=280

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

seedpath() { "$program" --seed "$seed" --json "$@"; }

# The address of a body near the Sun that meets the conditions.
nearby() {
    local condition options=()
    for condition in "$@"; do
        options+=(--where "$condition")
    done
    seedpath find Sol --radius 300 --limit 1 "${options[@]}" 2> /dev/null | jq -r .address
}

# The best place for a jq score among some in the middle of the cube's faces, where regions are
# square. Prints its latitude and longitude.
site() {
    local body=$1 score=$2 face latitude longitude
    for face in 0 90 180 -90; do
        for latitude in -30 -20 -10 0 10 20 30; do
            for longitude in -18 -6 6 18; do
                seedpath locate "$body" --lat "$latitude" --lon $((face + longitude)) --level 0
            done
        done
    done | jq -rs "max_by($score) | \"\(.latitude_deg) \(.longitude_deg)\""
}

# Adds one picture to the sheet, drawn at twice its size.
draw() {
    local label=$1 file=$work/${#tiles[@]}.png
    shift
    seedpath render "$@" --size $((2 * side)) -o "$file" > /dev/null
    tiles+=(-label "$label" "$file")
}

# Adds a body's three pictures.
add() {
    local label=$1 body=$2 score=$3 latitude longitude radius width level region
    read -r latitude longitude < <(site "$body" "$score")
    radius=$(seedpath show "$body" | jq .radius_m)
    draw "$label" "$body" --lat 15 --lon "$longitude"
    for width in 100000 1000; do
        level=$(jq -n "[0, ($radius * 1.571 / $width | log2 | round)] | max")
        region=$(seedpath locate "$body" --lat "$latitude" --lon "$longitude" --level "$level")
        draw "$(jq -r '.width_m | if . > 1e4 then . / 1000 | round else (. / 100 | round) / 10 end' \
            <<< "$region") km" "$(jq -r .address <<< "$region")"
    done
}

tiles=()
highest=.height_m
near() { echo "-(.height_m - $1 | fabs)"; }
on() { echo "[.material == \"$1\", $2]"; }

add Earth Earth "$(near 4000)"
add Mars Mars "$(near 1500)"
add Moon Moon "$highest"
add Venus Venus "$highest"
add Io Io "$highest"
add Europa Europa '-.height_m'
add Titan Titan "$(on sand '-.height_m')"
add Pluto Pluto "$highest"
add Lutetia Lutetia '-.height_m'
add 'A lava world' "$(nearby 'sea = lava' 'sea_fraction > 0.3')" "$(near 12)"
add 'A lifeless sea world' "$(nearby 'sea = water' 'atmosphere = nitrogen' 'sea_fraction < 0.6' \
    'temperature_k > 285')" "$highest"
add 'A frozen world' "$(nearby 'sea = none' 'ice_fraction > 0.5' 'pressure_pa > 20000' \
    'temperature_k > 180')" "$highest"

montage -background black -fill '#c8c8c8' -pointsize 15 "${tiles[@]}" -tile 6x \
    -geometry "${side}x${side}+3+3" -strip -quality 72 "$output"
