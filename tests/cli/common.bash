# Loaded by every .bats file: puts the built seedpath on PATH, and starts each test in an empty folder.
bats_require_minimum_version 1.5.0

SOURCE_DIR=$(cd "$BATS_TEST_DIRNAME/../.." && pwd)
BUILD_DIR=${BUILD_DIR:-$SOURCE_DIR/build}
PATH=$BUILD_DIR:$PATH

setup() {
    cd "$BATS_TEST_TMPDIR" || return
}
