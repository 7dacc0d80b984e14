#include "core/prelude.h"

#include "harness/verbs/verbs.h"

const sp_verb spi_model_verbs[] = {{0}};
