#include "verbs/verbs.h"

const sp_verb cli_lua_verbs[] = {{0}};
