#include "core/prelude.h"

#include "harness/verbs/verbs.h"

const sp_verb spi_find_verbs[] = {{0}};
