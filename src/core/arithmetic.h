// A check that floating-point arithmetic works as every generator assumes.
#ifndef SEEDPATH_CORE_ARITHMETIC_H
#define SEEDPATH_CORE_ARITHMETIC_H

#include "seedpath/base.h"

// Returns SP_REFUSED, naming the cause, under a compiler flag that prelude.h can neither undo nor
// see, or if this thread does not round to nearest. It is a few dozen instructions.
sp_status spi_check_arithmetic(sp_error *error);

#endif
