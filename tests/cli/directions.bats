#!/usr/bin/env bats
load common

# Compiles a call of the surface-radius function with the given direction.
compile_with() {
    cat >call.c <<END
#include "seedpath/surface.h"
sp_status ask(const sp_surface *surface, sp_quat orientation, sp_inertial_dir inertial, double *m) {
    return sp_surface_radius(surface, $1, m);
}
END
    "${CC:-cc}" -std=c11 -w -fsyntax-only -I "$SOURCE_DIR/include" call.c
}

@test "an inertial direction does not compile where a body-fixed one is wanted" {
    run ! compile_with inertial
    [[ $output == *sp_body_dir* ]]
}

@test "the same call compiles once the body's orientation has converted it" {
    compile_with "sp_to_body_fixed(orientation, inertial)"
}
