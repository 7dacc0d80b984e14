#!/usr/bin/env bats
# shellcheck disable=SC2154 # bats sets stderr and stderr_lines.
load common

EARTH=g:milky-way/s:SOL/b:2

field() {
    local name=$1
    shift
    seedpath "$@" --json | jq -r ".$name"
}

@test "the documented addresses resolve in the default world" {
    run -0 field kind show g:milky-way g:milky-way/s:HIP71683 g:milky-way/s:HIP71683/b:2 \
        g:milky-way/s:HIP71683/b:2.0 g:milky-way/s:HIP71683/b:2/r:3.6.12.44 \
        g:milky-way/s:HIP71683/b:2/r:3.6.12.44/o:7 $EARTH g:milky-way/s:P2s_1e_3_7
    [ "${lines[*]}" = 'galaxy system body body region object body system' ]
}

@test "names give the measured values" {
    seedpath show Earth --json | jq -e '.radius_m == 6371000 and .semi_major_axis_m == 149598261000
        and (.mass_kg / 5.972e24 - 1 | fabs) < 1e-3 and .origin == "observed"'
    seedpath show sirius --json | jq -e '.address == "g:milky-way/s:HIP32349"
        and (.absolute_magnitude - (-1.44 + 5 + 5 * (0.37921 | log10)) | fabs) < 1e-3'
    seedpath show Ceres --json | jq -e '.address == "g:milky-way/s:SOL/b:8" and .radius_m == 469700'
}

@test "what people paste resolves to the canonical address" {
    link=$(field link show Earth)
    encoded=$(jq -rn --arg link "$link" '$link | @uri')
    for pasted in "  $EARTH " "\"$EARTH\"" "\`$EARTH\`." '“'$EARTH'”,' "<$EARTH>" "@$EARTH" "($EARTH)!" \
        g%3Amilky-way%2Fs%3ASOL%2Fb%3A2 s:SOL/b:2 sol/b:2 EARTH $'Earth\r' "$link" "$encoded" \
        "http://127.0.0.1:4173/#$link&view=orbit" "http://127.0.0.1:4173/#$encoded"; do
        [ "$(field address show "$pasted")" = $EARTH ]
    done
    [ "$(field address show 'Alpha Centauri')" = g:milky-way/s:HIP71683 ]
}

@test "a link reopens its own world, and options may not contradict it" {
    seedpath show Mars --seed 'a b/c' --use galaxy@1 --set galaxy.density=2 --json >made.json
    link=$(jq -r .link made.json)
    seedpath show "$link" --json | cmp - made.json
    seedpath show "$link" --set galaxy.density=2.0 --json | cmp - made.json
    [ "$(jq -r .digest made.json)" != "$(field digest show Mars)" ]
    for option in --seed=other --use=galaxy@2 --catalog=none; do
        run -2 seedpath show "$link" $option
        [[ $output == *contradict* ]]
    done
}

@test "malformed input exits 2 and points at the character" {
    run -2 --separate-stderr seedpath show 's:SOL/b:2/r:3.6.64.0'
    [ -z "$output" ]
    [ "${stderr_lines[1]}" = '  s:SOL/b:2/r:3.6.64.0' ]
    [ "${stderr_lines[2]}" = '                  ^' ]
}

@test "a well-formed address of nothing exits 1 and says why" {
    run -1 seedpath show s:Q0_zzzzzzzzzzzz_0_0_0
    run -1 seedpath show s:Q0_0_0_0_zzzzz0
    [[ $output == *'that cell has'* ]]
    run -1 seedpath show Jupiter/r:0.0.0.0
    [[ $output == *giant* ]]
    run -1 seedpath show Eart
    [[ $output == *'did you mean Earth'* ]]
}

@test "each of several things is tried, and the highest status stands" {
    run -2 --separate-stderr seedpath show Earth s:SOL/b:x s:SOL/b:999 Mars --json
    [ "$(jq -r .name <<<"$output" | xargs)" = 'Earth Mars' ]
    run -1 --separate-stderr seedpath show - --json <<<$'Venus\n\nnowhere at all\r\nMoon'
    [ "$(jq -r .name <<<"$output" | xargs)" = 'Venus Moon' ]
}

@test "time moves a body and leaves its digest alone" {
    seedpath show Earth --json >then.json
    seedpath --time 2026-12-25T12:00 show Earth --json >now.json
    seedpath show Earth --time 2461400.0 --json | cmp - now.json
    jq -es '.[0].digest == .[1].digest and .[0].position_m != .[1].position_m' then.json now.json
}

@test "children come in orbital order, whatever their ordinals" {
    seedpath children Sol --json | jq -es 'length == 67 and
        (map(.semi_major_axis_m) | . == sort) and
        (map(.name) | index("Mars") < index("Ceres") and index("Ceres") < index("Jupiter"))'
}

@test "locate gives the region whose objects and ground are there" {
    seedpath locate Moon --lat 0.7 --lon 23.5 --level 24 --json >place.json
    jq -e '(.center_latitude_deg - 0.7 | fabs) < 1e-5 and (.center_longitude_deg - 23.5 | fabs) < 1e-5
        and (.center_height_m - .height_m | fabs) < 0.5' place.json
    [ "$(field digest show "$(jq -r .address place.json)")" = "$(jq -r .digest place.json)" ]
    run -2 seedpath locate Moon --lat 91 --lon 0
}

@test "the log has the address as a field" {
    run -1 --separate-stderr seedpath show Earth s:SOL/b:999 --log json
    jq -es '.[0].address == "g:milky-way/s:SOL/b:2" and .[1].address == "g:milky-way/s:SOL/b:999"
        and .[1].level == "error"' <<<"$stderr"
    run -1 seedpath show s:SOL/b:999 --log text
    [[ $output == 'level=error address="g:milky-way/s:SOL/b:999"'* ]]
}

@test "user text stays text in JSON, logs and the terminal" {
    nasty=$'a"\\\e[2J\n<b>\xc2\x9b'
    [ "$(field seed_text world --seed "$nasty")" = "$nasty" ]
    for command in "world --seed" "world --json --seed" show "show --log json"; do
        # shellcheck disable=SC2086 # Several words.
        run seedpath $command "$nasty"
        [[ -n $output && $output != *$'\e'* && $output != *$'\xc2\x9b'* ]]
    done
}
