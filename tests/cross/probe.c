// The library's two guards against careless flags, without the minutes that all of it takes to
// compile: this is built with src/core/arithmetic.c and what that needs.
#include "../../src/core/arithmetic.h"

#include <stdio.h>

int main(void) {
    sp_error error;
    if (spi_check_arithmetic(&error) != SP_OK) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    return 0;
}
