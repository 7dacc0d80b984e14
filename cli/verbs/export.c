#include "verbs/verbs.h"

const sp_verb cli_export_verbs[] = {{0}};
