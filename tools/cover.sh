#!/usr/bin/env bash
# Draws the README's picture, docs/images/cover.jpg. Run `make` first.
set -euo pipefail
cd "$(dirname "$0")/.."
tools/need-packages.sh imagemagick fonts-dejavu-core
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

address=
tiles=()
for step in g:milky-way /s:HIP71683/b:2 /r:3.6.12.44 /o:7; do
    address+=$step
    build/seedpath render "$address" --size 800 --scale 50 -o "$scratch/${#tiles[@]}.png" >/dev/null
    tiles+=(-label "$step" "$scratch/${#tiles[@]}.png")
done
montage -background black -fill '#f0c070' -font DejaVu-Sans-Mono -pointsize 22 "${tiles[@]}" \
    -tile 4x1 -geometry 400x400+2+2 -quality 88 docs/images/cover.jpg
