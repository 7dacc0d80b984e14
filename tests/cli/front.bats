#!/usr/bin/env bats
load common

@test "seed follows the independent vectors" {
    while read -r one; do
        mapfile -t labels < <(jq -r '.labels[]' <<<"$one")
        text=$(jq -r .text <<<"$one")
        [ "$(seedpath seed "${labels[@]}" --seed "$text")" = "$(jq -r .seed <<<"$one")" ]
        [ "$(seedpath --seed "$text" seed "${labels[@]}" --draws 4)" = "$(jq '.draws[]' <<<"$one")" ]
    done < <(jq -c '.cases[]' "$SOURCE_DIR/tests/vectors/seeds.json")
}

@test "seed text is text: trimmed and normalised, but never a number" {
    for text in 0 007 7 a A 2147483648 4294967295 9007199254740992 9007199254740993 \
        18446744073709551615; do
        [ "$(seedpath world --seed $text --json | jq -r .seed_text)" = $text ]
        seedpath seed --seed $text
    done >seeds
    [ "$(sort -u seeds | wc -l)" = 10 ]
    [ "$(seedpath seed --seed $' cafe\xcc\x81\t')" = "$(seedpath seed --seed $'caf\xc3\xa9')" ]
    run -2 seedpath seed --seed ' '
    run -2 seedpath seed --seed $'\xff'
}

@test "the stream is the draws as bytes, and ends quietly with its reader" {
    { seedpath seed a --stream 2>errors; echo $? >status; } | head -c 16 | od -An -tu4 --endian=little >bytes
    [ "$(xargs <bytes)" = "$(seedpath seed a --draws 4 | xargs)" ]
    [ "$(cat status errors)" = 0 ]
}

@test "output that cannot be written exits 3" {
    run -3 sh -c 'seedpath show Earth >/dev/full'
}

@test "mistakes in usage exit 2 and name the fix" {
    while IFS='|' read -r command hint; do
        # shellcheck disable=SC2086 # Several words.
        run -2 seedpath $command
        [[ $output == *"$hint"* ]]
    done <<'END'
shwo Earth|did you mean 'show'
model|encode
show|THING
show Earth --radius 3|no option '--radius'
locate Mars --lat 1|needs --lon
children Barnard s Star|quote a name
show Earth --time soon|Julian date
show Earth --use galaxy|NAME@VERSION
show Earth --set galaxy.density=9|0.1 to 4
show Earth --seed a --seed b|twice
show Earth --log xml|json or text
spawn Earth|console
END
    run -1 seedpath show Earth --use terrain@99
    run -3 seedpath show Earth --catalog missing.cat
}

@test "every verb has help with examples, and is in the man page and the completion" {
    seedpath help --man >seedpath.1
    seedpath help --completion >completion.bash
    seedpath --help | sed -n '/^Verbs:/,/^$/s/^  \([a-z]*\( [a-z][a-z]*\)\?\)  .*/\1/p' >verbs
    [ "$(wc -l <verbs)" -gt 25 ]
    while read -r verb; do
        # shellcheck disable=SC2086 # One word or two.
        seedpath $verb --help | sed -n '/^Examples:/,$p' | grep -q "^  seedpath .*$verb"
        grep -q "^\\\\&$verb" seedpath.1
        grep -q "'$verb:" completion.bash
    done <verbs
    # shellcheck disable=SC1091 # Made above.
    source completion.bash
    # shellcheck disable=SC2034 # Read by the completion.
    COMP_WORDS=(seedpath model enc) COMP_CWORD=2
    _seedpath
    [ "${COMPREPLY[*]}" = encode ]
}

@test "selftest passes, and ends in one digest of all" {
    run -0 seedpath selftest
    [[ ${lines[-1]} =~ ^all\ +ok\ +[0-9a-f]{32}$ ]]
}

@test "render draws each kind of thing, the same on any number of threads" {
    object=$(seedpath children Moon/r:0.14.9000.9000 --json | jq -rs '.[0].address')
    for thing in g:milky-way 'g:andromeda --edge-on' Sol 'Sirius --sky --magnitude 3' Saturn \
        'Mars --map' 'Jupiter --orbits' Moon/r:0.6.1.1 "$object"; do
        # shellcheck disable=SC2086 # With its options.
        seedpath render $thing --size 64 --threads 1 -o one.png
        # shellcheck disable=SC2086
        seedpath render $thing --size 64 --threads 3 -o three.png
        cmp one.png three.png
        pngcheck -t one.png | grep -q 'g:'
    done
    run -2 seedpath render Sol --map -o map.png
    run -3 seedpath render Sol --size 64 -o missing/folder.png
}

@test "logs and records that share a stream stay whole lines" {
    seedpath show Earth Mars --json --log json >both 2>&1
    jq -Rse 'rtrimstr("\n") | split("\n") | map(fromjson | .name // .message)
        == ["Earth", "resolved", "Mars", "resolved"]' both
}

@test "rows that share no column get a table each" {
    seedpath save new game.save
    seedpath save set game.save Mars owner=Ada
    run -1 --separate-stderr seedpath save drift game.save --catalog none
    [[ ${lines[0]} =~ ^input\ +from\ +to$ && ${lines[2]} =~ ^address\ +status\ +reason$ ]]
}
