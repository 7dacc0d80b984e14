#include "verbs/verbs.h"

const sp_verb cli_model_verbs[] = {{0}};
