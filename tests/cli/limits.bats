#!/usr/bin/env bats
# The table of docs/limits.md: what is just past a limit is refused, and the message names the limit.
load common

repeat() { printf "%$1s" '' | tr ' ' "${2:-a}"; }

# refused STATUS TEXT WORD...
refused() {
    run "-$1" seedpath "${@:3}"
    [[ $output == *"$2"* ]]
}

@test "text is taken up to its limit and refused past it" {
    seedpath world --seed "$(repeat 1024)"
    refused 2 1024 world --seed "$(repeat 1025)"
    seedpath world --set "x.a=$(repeat 1024)"
    refused 2 1024 world --set "x.a=$(repeat 1025)"
    seedpath show "g:$(repeat 63)"
    refused 2 63 show "g:$(repeat 64)"
    seedpath seed "ab:$(repeat 503)/ab:1"
    seedpath show "Sol$(repeat 16381 ' ')"
    refused 2 16384 show "Sol$(repeat 16382 ' ')"
    refused 2 255 find Sol --radius 1 --where "name=$(repeat 251)"
    seedpath save new game.sav
    seedpath save set game.sav "Sol/x.a:$(repeat 489)" "$(repeat 127)=1"
    refused 2 511 save set game.sav "Sol/x.a:$(repeat 490)" key=1
    refused 2 127 save set game.sav Sol "$(repeat 128)=1"
}

@test "lists are refused past their limit" {
    refused 1 64 world --use=x.a{1..59}@1
    seedpath world --use=x.a{1..58}@1
    refused 1 64 find Sol --radius 1 --where=moons\>{1..65}
    refused 2 1024 world --threads 1025
}

@test "an oversized file is refused before it is read" {
    truncate -s $((2 ** 30 + 1)) sparse
    refused 1 $((2 ** 28)) show Sol --catalog sparse
    refused 1 $((2 ** 29)) catalog import sparse -o out.spcat
    refused 1 $((2 ** 30)) save import sparse -o out.sav
    [[ ! -e out.spcat && ! -e out.sav ]]
}

@test "JSON that nests without end is refused" {
    repeat 100000 '[' >deep.json
    refused 2 depth save import deep.json -o out.sav
}

@test "too much work is refused before it starts" {
    refused 1 budget near Sol --radius 1e9
    refused 1 budget sky Sol --magnitude 30
    refused 2 8192 render Earth --size 8193 -o out.png
}
