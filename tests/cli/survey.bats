#!/usr/bin/env bats
# shellcheck disable=SC2154 # `run --separate-stderr` sets $stderr.

load common

@test "near lists the thing first, then its neighbours by distance" {
    seedpath near Earth --radius 9 --json >near.json
    jq -se '.[0].address == "g:milky-way/s:SOL" and .[0].distance_ly == 0' near.json
    jq -se '.[1].name == "Proxima Centauri" and (.[1].distance_ly - 4.24 | fabs) < 0.02' near.json
    jq -se 'map(.distance_ly) | . == sort and max <= 9' near.json
}

@test "sky lists the brightest first and leaves the thing out" {
    run -0 seedpath sky Sol --magnitude 0.05 --json
    [ "$(jq -sc 'map(.name)[0:3]' <<<"$output")" = '["Sirius","Canopus","Arcturus"]' ]
    jq -se '.[0].apparent_magnitude == -1.44' <<<"$output"
}

@test "from Alpha Centauri the Sun is a star of magnitude 0.5" {
    seedpath sky 'Alpha Centauri' --magnitude 1 --json |
        jq -se 'map(select(.address == "g:milky-way/s:SOL"))[0].apparent_magnitude - 0.47 | fabs < 0.05'
}

@test "each hit resolves alone to the same digest" {
    seedpath near --at -20000,50,3000 --radius 12 --json >hits.json
    seedpath sky --at -20000,50,3000 --limit 40 --json >>hits.json
    jq -r .address hits.json | seedpath show - --json >shown.json
    [ "$(wc -l <hits.json)" -gt 50 ]
    diff <(jq -c '[.address, .digest, .position_ly]' hits.json) \
        <(jq -c '[.address, .digest, .position_ly]' shown.json)
}

@test "--brief gives the same stars with their place and colour" {
    fields='[.address, .position_ly, .color, .distance_ly, .apparent_magnitude]'
    seedpath sky Vega --limit 30 --json | jq -c "$fields" >full
    seedpath sky Vega --limit 30 --brief --json | jq -c "$fields" >brief
    [ "$(wc -l <full)" -eq 30 ]
    diff full brief
}

@test "the galaxy version decides which ids a survey issues" {
    seedpath near g:andromeda --at 9000,0,0 --limit 5 --json |
        jq -se 'length == 5 and all(.address | startswith("g:andromeda/s:Q"))'
    seedpath near --at 9000,0,0 --limit 5 --use galaxy@1 --json |
        jq -se 'length == 5 and all(.address | startswith("g:milky-way/s:P"))'
}

@test "importing a star adds it to surveys and renames nothing" {
    printf '%s\n' id,hip,hd,gl,proper,ra,dec,dist,mag,spect,ci \
        '1,,,Gl 9999,Newcomer,3.5,41.25,7.0,12.5,M4V,1.6' >stars.csv
    seedpath catalog import stars.csv -o more.catalog
    seedpath near Sol --radius 30 --json | jq -c '[.address, .digest]' >before
    seedpath near Sol --radius 30 --catalog more.catalog --json >after.json
    [ "$(jq -r 'select(.name == "Newcomer").origin' after.json)" = observed ]
    jq -c 'select(.name != "Newcomer") | [.address, .digest]' after.json | diff before -
}

@test "a survey past its budget lists nothing and says so" {
    run -1 --separate-stderr seedpath near Sol --radius 50000
    [ -z "$output" ]
    [[ $stderr == *budget*"smaller radius"* ]]
    run -1 --separate-stderr seedpath sky Sol --magnitude 6 --budget 100000
    [ -z "$output" ]
    [[ $stderr == *"budget of 100000"* ]]
}

@test "a survey needs exactly one place to look from" {
    run -2 seedpath near --radius 5
    [[ $output == *--at* ]]
    run -2 seedpath near g:milky-way
    run -2 seedpath sky Sol --at 0,0,0
    run -2 seedpath near --at 1,2
    run -2 seedpath near Sol --radius -1
    run -1 seedpath near g:milky-way/s:SOL/b:4000
}

@test "an address of nothing exits 1 and says why" {
    run -1 seedpath show g:milky-way/s:Q0_1zz_0_0_zz4
    [[ $output =~ that\ cell\ has\ [0-9]+\ thin-disk\ stars ]]
    run -1 seedpath show g:milky-way/s:Q0_zzzzzzzzzzzzzzzzzzzzzzzz_0_0_0
    [[ $output == *"outside the galaxy"* ]]
}
