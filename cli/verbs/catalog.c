#include "verbs/verbs.h"

const sp_verb cli_catalog_verbs[] = {{0}};
