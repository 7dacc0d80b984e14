#include <seedpath/seedpath.h>
#include <stdio.h>

int main(void) {
    sp_universe *universe = NULL;
    sp_address address;
    sp_body body = {0};
    sp_error error;
    const bool failed = sp_universe_create(NULL, &universe, &error) ||
                        sp_address_parse("g:milky-way/s:HIP71683/b:2", &address, &error) ||
                        sp_body_at(universe, &address, &body, &error);
    printf("%s: radius %.0f km\n", failed ? error.message : body.name, body.radius_m / 1000);
    sp_universe_destroy(universe);
    return failed;
}
