#ifndef SEEDPATH_CLI_VERBS_MODEL_H
#define SEEDPATH_CLI_VERBS_MODEL_H

#include "seedpath/verb.h"

// Logs the warnings of a share code that is about to be built. NULL or a bad code logs nothing.
void cli_warn_about_code(sp_call *call, const char *share_code);

#endif
