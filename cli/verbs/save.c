#include "verbs/verbs.h"

const sp_verb cli_save_verbs[] = {{0}};
