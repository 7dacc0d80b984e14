#include "verbs/verbs.h"

const sp_verb cli_bake_verbs[] = {{0}};
