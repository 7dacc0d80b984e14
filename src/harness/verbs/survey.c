#include "core/prelude.h"

#include "harness/verbs/verbs.h"

const sp_verb spi_survey_verbs[] = {{0}};
