#!/usr/bin/env bats
# shellcheck disable=SC2154 # bats sets stderr.
load common

# encode ARGUMENT...: prints the code.
encode() {
    seedpath --json model encode "$@" | jq -r .code
}

@test "all five generators keep their contract and match the committed lock" {
    run -0 seedpath --json model check --lock "$SOURCE_DIR/data/models.lock"
    [ "$(jq -s 'map(select(.status == "passed" and .lock == "same")) | length' <<<"$output")" = 5 ]
}

@test "a lock is written once, and a changed line fails and is left alone" {
    echo "# empty" >models.lock
    run -1 seedpath model check bush --lock models.lock
    [[ $output == *"not in the lock"* ]]
    seedpath model check bush --lock models.lock --update
    grep -qxF "$(tail -n 1 models.lock)" "$SOURCE_DIR/data/models.lock"
    sed -i 's/output=.*/output=0123456789abcdef/' models.lock
    cp models.lock before
    run -1 seedpath model check bush --lock models.lock --update
    [[ $output == *"output changed and its version did not"* ]]
    cmp models.lock before
}

@test "a lock that is missing, or that names a lost version, fails" {
    run -3 seedpath model check --lock nowhere.lock
    sed 's|^seedpath/bush 1|seedpath/bush 0|' "$SOURCE_DIR/data/models.lock" >models.lock
    run -1 seedpath model check --lock models.lock
    [[ $output == *"seedpath/bush 0"* ]]
}

@test "model list describes every parameter" {
    seedpath --json model list >list.json
    [ "$(jq -s length list.json)" = 5 ]
    jq -es 'all(.[]; .scales == [10, 20, 50, 100]) and all(.[].params[]; .help != "" and
        if .kind == "enum" then (.default as $d | .options | index($d)) != null
        else .min <= .default and .default <= .max and .step > 0 end)' list.json
    jq -es 'all(.[].params[]; has("min") and has("max") and has("step") and has("options"))' list.json
}

@test "what is encoded decodes, with one fingerprint in both formats" {
    for format in 1 2; do
        code=$(encode seedpath/rock stone=slate moss=0.85 --model-seed 4294967295 --format $format)
        seedpath --json model decode "$code" >"$format.json"
        jq -e --arg code "$code" '.code == $code and .generator == "seedpath/rock" and
            .model_seed == 4294967295 and .values.stone == "slate" and .values.moss == 0.85' \
            "$format.json"
    done
    [ "$(jq .fingerprint 1.json)" = "$(jq .fingerprint 2.json)" ]
    [ "$(jq .code 1.json)" != "$(jq .code 2.json)" ]
    run -2 seedpath model encode rock --model-seed 4294967296
}

@test "a code can be the start of another" {
    [ "$(encode "$(encode bush size=30 --model-seed 5)" season=autumn)" = \
        "$(encode bush size=30 season=autumn --model-seed 5)" ]
}

@test "a code works wrapped, quoted or in a viewer link" {
    code=$(encode tree.conifer --model-seed 8)
    for pasted in "$(fold -w 20 <<<"$code")" "\"$code\"" "\`$code\`." \
        "https://example.org/viewer/#$code"; do
        [ "$(seedpath --json model decode "$pasted" | jq -r .code)" = "$code" ]
        [ "$(seedpath --json show "$pasted" | jq -r .code)" = "$code" ]
    done
}

@test "a damaged code is malformed input" {
    code=$(encode rock)
    for damaged in "${code%??}" "${code:0:30}x${code:31}" "${code:1}" "${code:0:8}"; do
        run -2 seedpath show "$damaged"
        [[ $output == *damaged* ]]
    done
    run -2 seedpath model decode Ag1z
    run -2 seedpath model decode s:SOL
}

@test "an unregistered generator's code says what it can, and exits 1" {
    code=$(jq -r '.generators[0].cases[0].format2' "$SOURCE_DIR/tests/vectors/share-codes.json")
    run -1 --separate-stderr seedpath --json model decode "$code"
    jq -e '.generator == "example/lamp" and .version == "1.0.0" and .model_seed == 4242' <<<"$output"
    [[ $stderr == *"not registered"* ]]
}

@test "a code of a version that this build lacks is used with a warning" {
    # Byte 16 is the version, and format 1 has no checksum to mend.
    bytes=$(encode bush --format 1 | basenc --base64url -d 2>/dev/null | basenc --base16 -w 0)
    code=$(basenc --base16 -d <<<"${bytes:0:32}39${bytes:34}" | basenc --base64url -w 0 | tr -d =)
    for verb in "model decode" "export -o bush.vox" "render --size 32 -o bush.png"; do
        # shellcheck disable=SC2086
        run -0 --separate-stderr seedpath $verb "$code"
        [[ $stderr == *"seedpath/bush 9 is not registered"* ]]
    done
}

@test "a mistyped parameter or option lists the valid ones" {
    run -2 seedpath model encode rock mos=1
    [[ $output == *"did you mean moss"*"shape.height"* ]]
    run -2 seedpath model encode bush season=fall
    [[ $output == *"spring, summer, autumn, winter"* ]]
}

@test "a clamped or snapped value is reported, and an exact one is not" {
    run -0 --separate-stderr seedpath --json model encode rock size=500 moss=0.62 snow=0.35
    jq -e '.values | .size == 60 and .moss == 0.6' <<<"$output"
    [[ $stderr == *"size=500 was clamped to 60"*"moss=0.62 was snapped to 0.6"* ]]
    [[ $stderr != *snow* ]]
}

@test "a .glb has the size that show reports, at each scale" {
    code=$(encode bush --model-seed 2)
    for scale in 10 20; do
        seedpath export "$code" --scale $scale -o bush.glb
        length=$(od -An -tu4 -j12 -N4 bush.glb)
        tail -c +21 bush.glb | head -c $((length)) >gltf.json
        seedpath --json show "$code" --scale $scale | jq -e --slurpfile gltf gltf.json '
            $gltf[0] as $g | $g.accessors[$g.meshes[0].primitives[0].attributes.POSITION] as $p |
            . as $shown | $g.asset.extras.share_code == .code and
            all(range(3); ($p.max[.] - $p.min[.] - $shown.size_m[.] | fabs) < 1e-5)'
    done
    run -2 seedpath export "$code" --scale 30 -o bush.glb
    run -2 seedpath export "$code" -o bush.obj
}

@test "a picture is the same on any number of threads" {
    seedpath render "$(encode rock)" --size 64 --threads 1 -o one.png
    seedpath render "$(encode rock)" --size 64 --threads 3 -o three.png
    cmp one.png three.png
}
