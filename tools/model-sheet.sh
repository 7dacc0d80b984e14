#!/bin/bash
# Draws the contact sheets of docs/generators.md. Needs jq and ImageMagick.
# Usage: tools/model-sheet.sh [SEEDPATH]
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
seedpath=${1:-$root/build/seedpath}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# sheet NAME: draws a tile for each line of "CAPTION|SCALE ID SEED PATH=VALUE...", five to a row.
sheet() {
    local caption recipe words code tile tiles=()
    while IFS='|' read -r caption recipe; do
        read -ra words <<<"$recipe"
        code=$("$seedpath" --json model encode "${words[1]}" "${words[@]:3}" \
            --model-seed "${words[2]}" | jq -r .code)
        tile=$work/${#tiles[@]}.png
        "$seedpath" render "$code" --scale "${words[0]}" --size 320 -o "$tile" >/dev/null
        tiles+=(-label "$caption" "$tile")
    done
    montage -pointsize 14 "${tiles[@]}" -tile 5x -geometry +2+2 -quality 88 \
        "$root/docs/images/$1.jpg"
}

sheet model-sheet <<'END'
rock: basalt, snow|50 rock 2 stone=basalt moss=0 snow=0.6
rock: rounded limestone|50 rock 3 stone=limestone shape.rounding=0.8 stones=4
rock: slate, moss|50 rock 5 stone=slate strata.strength=0.9 strata.tilt=35 moss=0.5 shape.height=1.1
rock: rust|50 rock 8 stone=rust moss=0 shape.height=0.45 stones=8 shape.roughness=0.8
rock: ice|50 rock 4 stone=ice moss=0 shape.height=1.4 shape.facets=6 cracks=0.8
outcrop: sandstone|50 outcrop 1 moss=0
outcrop: granite, moss|20 outcrop 2 size=90 stone=granite strata.strength=0.1 moss=0.5 shape.rounding=0.5
outcrop: slate, snow|50 outcrop 4 stone=slate snow=0.6 moss=0 shape.lean=0.9 strata.tilt=30
outcrop: basalt pillars|20 outcrop 6 size=80 stone=basalt blocks=14 shape.height=1 strata.strength=0
outcrop: rust ledges|50 outcrop 9 stone=rust moss=0 shape.height=0.35 strata.strength=1 strata.thickness=2
broadleaf: spring|50 tree.broadleaf 3 size=50 season=spring fruit=0.8
broadleaf: old and wide|20 tree.broadleaf 5 size=120 crown.spread=1.25 branches.gnarl=0.9 trunk.girth=1.5
broadleaf: autumn birch|20 tree.broadleaf 4 size=110 season=autumn bark=birch crown.spread=0.5 trunk.girth=0.6 leaves.density=0.5
broadleaf: weeping|20 tree.broadleaf 3 size=100 branches.droop=1 trunk.bare=0.45 foliage=lime
broadleaf: winter|20 tree.broadleaf 6 size=110 season=winter snow=0.5
conifer: snow|20 tree.conifer 2 snow=0.7
conifer: pine|20 tree.conifer 3 size=130 crown.taper=0 crown.spread=0.65 trunk.bare=0.55 bark=red branches.whorls=5 branches.droop=0.2 branches.gnarl=0.8 trunk.lean=8
conifer: young, blue, cones|50 tree.conifer 4 size=40 foliage=blue crown.spread=0.7 branches.whorls=8 fruit=0.6
bush: blossom|100 bush 2 season=spring fruit=0.7
bush: copper, berries|100 bush 7 foliage=copper crown.spread=1 leaves.density=0.5
END

for scale in 10 20 100; do
    for id in rock outcrop tree.broadleaf tree.conifer bush; do
        echo "$id, $scale a metre|$scale $id 2"
    done
done | sheet model-scales
