#!/usr/bin/env bats
load common

@test "the streaming example refines as it descends, and keeps its tiles once it is low" {
    "$BUILD_DIR/examples/stream_terrain" | awk 'NR > 1 { print "[" $1 "," $2 "," $3 "," $5 "]" }' >frames
    # Each frame is [altitude, tiles, new tiles, objects].
    jq -es 'first[0] > 1000 * last[0] and last[1] > 5 * first[1]
        and first[2] == first[1] and last[2] < last[1] / 10
        and first[3] == 0 and last[3] > 100' frames
}
