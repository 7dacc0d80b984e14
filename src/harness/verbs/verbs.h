// The library's verbs, in groups that each end with a NULL name.
#ifndef SEEDPATH_HARNESS_VERBS_VERBS_H
#define SEEDPATH_HARNESS_VERBS_VERBS_H

#include "seedpath/verb.h"

extern const sp_verb spi_inspect_verbs[];
extern const sp_verb spi_survey_verbs[];
extern const sp_verb spi_find_verbs[];
extern const sp_verb spi_model_verbs[];
extern const sp_verb spi_selftest_verbs[];

// Decodes a share code and writes its record: `show` of a code.
sp_status spi_show_code(sp_call *call, const char *code);

#endif
