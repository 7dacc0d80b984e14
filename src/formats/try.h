#ifndef SEEDPATH_FORMATS_TRY_H
#define SEEDPATH_FORMATS_TRY_H

#include "seedpath/base.h"

// Returns from the calling function if a call fails.
#define SPF_TRY(call)                                                                              \
    do {                                                                                           \
        const sp_status tried = (call);                                                            \
        if (tried != SP_OK) {                                                                      \
            return tried;                                                                          \
        }                                                                                          \
    } while (0)

#endif
