#!/usr/bin/env bats
load common

@test "find gives warm oceans that show agrees with" {
    seedpath find Sol --seed oceans --radius 30 --where 'class = ocean' --where 'temperature_k>290' --json >found
    jq -se 'length > 5 and all(.sea == "water" and .temperature_k > 290 and .distance_ly <= 30)' found
    jq -r .address found | seedpath show - --seed oceans --json >shown
    diff <(jq -c '[.address, .kind, .name, .seed, .digest]' found) \
        <(jq -c '[.address, .kind, .name, .seed, .digest]' shown)
}

@test "a radius of 0 searches one system, moons included" {
    run -0 seedpath find Earth --radius 0 --where 'sea != none' --json
    [ "$(jq -r .name <<<"$output" | xargs)" = "Earth Titan" ]
}

@test "a bare name is the body's, and star. reaches the star's" {
    run -0 seedpath find Sol --radius 5 --where 'name = Sol' --where 'origin = observed' --json --log json
    [[ $output == *"no body matches"* ]]
    run -0 seedpath find Sol --radius 5 --where 'star.name = prox*' --where 'origin = observed' --json
    jq -se 'length > 0 and all(.star == "Proxima Centauri")' <<<"$output"
}

@test "shards on any threads merge into the whole run" {
    search=(find --seed shards --at "-20000,0,500" --radius 26 --where 'class = desert' --json)
    seedpath "${search[@]}" --threads 1 >whole
    [ "$(wc -l <whole)" -gt 260 ]
    seedpath "${search[@]}" --threads 3 | cmp - whole
    for shard in 2 0 1; do
        seedpath "${search[@]}" --shard "$shard/3" --threads "$((shard + 1))"
    done >shards
    diff <(jq -sc 'sort_by(.piece)[]' shards) <(jq -c . whole)
}

@test "a limit ends a search of the whole galaxy, and says so" {
    run -0 --separate-stderr seedpath find Sol --radius 200000 --where 'class = living' --limit 3 --json
    jq -se 'length == 3 and all(.distance_ly < 100)' <<<"$output"
    # shellcheck disable=SC2154 # bats sets it.
    [[ $stderr == *"there may be more"* ]]
}

@test "an unknown field or value is refused with the valid ones" {
    run -2 seedpath find Sol --radius 5 --where 'radius > 3'
    [[ $output == *"did you mean 'radius_m'"* ]]
    for field in $(seedpath fields --json | jq -r .field); do
        [[ $output == *" $field"* ]]
    done
    run -2 seedpath find Sol --radius 5 --where 'kind = moon'
    [[ $output == *"did you mean 'body_kind'"* ]]
    run -2 seedpath find Sol --radius 5 --where 'sea = tea'
    [[ $output == *"none, water, methane or lava"* ]]
}

@test "find refuses a search that makes no sense" {
    run -2 seedpath find Sol
    run -2 seedpath find --radius 5
    run -2 seedpath find Sol --at 0,0,0 --radius 5
    run -2 seedpath find Sol --radius -1
    run -2 seedpath find Sol --radius 5 --shard 3/3
    run -2 seedpath find Sol --radius 5 --limit 0
    run -1 seedpath find g:milky-way/s:Nowhere --radius 5
}

@test "orbits are drawn at any size, for a crowded parent and a bare one" {
    for size in 16 300; do
        seedpath render Sol -o sol.png --size "$size"
        for body in Saturn Venus Moon; do
            seedpath render "$body" --orbits -o moons.png --size "$size"
        done
    done
    seedpath render Sol -o again.png --size 300
    cmp sol.png again.png
    seedpath render Sol -o later.png --size 300 --time 2030-01-01
    # Only the end, which is all pixels; the start holds text.
    run -1 cmp <(tail -c 4000 sol.png) <(tail -c 4000 later.png)
}
