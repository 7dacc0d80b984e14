#!/usr/bin/env bats
# Text that means something to JSON, SQL, printf or a terminal comes back from each file as it went in.
load common

# With a terminal's escape, its 8-bit form, and a mark that reverses the text after it.
AWKWARD=$'a"\\\'); DROP TABLE entries; --%s%n\e[2J\xc2\x9b\xe2\x80\xae\n\r</script>\xc3\xa9z'

steers_no_terminal() {
    [[ $1 != *$'\e'* && $1 != *$'\r'* && $1 != *$'\xc2\x9b'* && $1 != *$'\xe2\x80\xae'* ]]
}

@test "a seed and a property come back from a save, and from its export" {
    local file="it's?mode=ro%41 #.sav"
    seedpath save new "$file" --seed "$AWKWARD"
    seedpath save set "$file" Earth "x'); --=$AWKWARD"
    [[ -f $file ]]
    seedpath save export "$file" >export.json
    seedpath save import export.json -o copy.sav
    [[ $(seedpath world --save copy.sav --json | jq -r .seed_text) == "$AWKWARD" ]]
    [[ $(seedpath show Earth --save copy.sav --json | jq -r '.properties[]') == "$AWKWARD" ]]
    steers_no_terminal "$(cat export.json)"
    steers_no_terminal "$(seedpath show Earth --save copy.sav)"
    steers_no_terminal "$(seedpath save info copy.sav)"
}

@test "a seed comes back from glTF and from a PNG's text" {
    seedpath export Moon/r:0.9.1.1 --seed "$AWKWARD" --size 3 -o ground.glb
    local length
    length=$(od -An -tu4 -j12 -N4 ground.glb)
    [[ $(tail -c +21 ground.glb | head -c "${length// /}" |
        jq -r 'first(.. | .seed_text? // empty)') == "$AWKWARD" ]]
    seedpath export Moon/r:0.9.1.1 --seed "$AWKWARD" --size 3 -o ground.png
    [[ $(tr -d '\0' <ground.png) == *"seed_text$AWKWARD"* ]]
}

@test "a refusal quotes bad text safely, and each log record stays one line" {
    for words in show 'model decode' 'save info' 'catalog import -o out' 'world --time' \
        'find Sol --radius 1 --where' run ''; do
        # shellcheck disable=SC2086 # Several words.
        run ! seedpath $words "$AWKWARD"
        steers_no_terminal "$output"
        # shellcheck disable=SC2086
        run ! seedpath --log json $words "$AWKWARD"$'\xff'
        steers_no_terminal "$output"
        jq -es "length == ${#lines[@]} and last.level == \"error\"" <<<"$output"
    done
}

@test "the cells of an archive steer no terminal" {
    printf 'proper,ra,dec,dist,mag\nA\033[2J,1,2,3,4\nB\302\233,1,2,\033[2J\377,4\nC\342\200\256,5,6,7,8\n' >stars.csv
    run -0 seedpath catalog import stars.csv --catalog none -o stars.spcat
    steers_no_terminal "$output"
    run -0 seedpath catalog diff none stars.spcat
    steers_no_terminal "$output"
}
