// Voxel models as files.
#ifndef SEEDPATH_FORMATS_MODEL_EXPORT_H
#define SEEDPATH_FORMATS_MODEL_EXPORT_H

#include "formats/provenance.h"
#include "seedpath/models.h"

// Builds the code of a built-in generator at `scale` voxels a metre, or 0 for the default.
sp_status spf_build_model(const char *share_code, uint32_t scale, sp_model **model,
                          sp_error *error);

// Builds a code and writes it as .vox or .glb, by the extension of `path`.
sp_status spf_export_model(const char *share_code, uint32_t scale, const spf_provenance *provenance,
                           const char *path, sp_error *error);

#endif
