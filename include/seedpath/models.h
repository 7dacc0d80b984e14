/// @file
/// The built-in voxel generators: `seedpath/rock`, `seedpath/outcrop`, `seedpath/tree.broadleaf`,
/// `seedpath/tree.conifer` and `seedpath/bush`. Every released version stays, with its output
/// unchanged.
///
/// Each has a parameter `size` in voxels at 10 a metre: the length of a stone, or the height of a
/// plant. The origin is on the ground in the middle of the model's foot, and +Y is up.
#ifndef SEEDPATH_MODELS_H
#define SEEDPATH_MODELS_H

#include "share_code.h"
#include "voxel.h"

/// A constant registry of them all. To add your own, copy its entries into a registry of yours.
SP_API const sp_registry *sp_builtin_models(void);

#endif
