// The one place where an address becomes seed labels. Every generator gets its seed from here.
#ifndef SEEDPATH_IDENTITY_LABELS_H
#define SEEDPATH_IDENTITY_LABELS_H

#include "seedpath/address.h"

// The seed of a well-formed address, given the seed of its parent (the root, for a galaxy).
sp_seed spi_child_seed(sp_seed parent, const sp_address *child);

#endif
