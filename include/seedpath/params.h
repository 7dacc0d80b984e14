/// @file
/// Parameter specs: the knobs of a generator, each a member of a struct of your own.
///
///     typedef struct lamp { int32_t height; bool lit; struct { double glow; } bulb; } lamp;
///
///     static const sp_param lamp_params[] = {
///         SP_INT_PARAM(lamp, height, "Height", 4, 40, "From foot to shade"),
///         SP_BOOL_PARAM(lamp, lit, "Lit", "Whether it is switched on"),
///         SP_NUMBER_PARAM(lamp, bulb.glow, "Glow", 0, 1, 0.05, "Share of full power"),
///     };
///
/// Outside that struct a value is always a double: a bool is 0 or 1, an enum its option's index.
#ifndef SEEDPATH_PARAMS_H
#define SEEDPATH_PARAMS_H

#include "base.h"

/// The kind of a parameter, and the C type of its member.
typedef enum sp_param_kind {
    SP_PARAM_INT = 1,    ///< int32_t
    SP_PARAM_NUMBER = 2, ///< double
    SP_PARAM_BOOL = 3,   ///< bool
    SP_PARAM_ENUM = 4    ///< int32_t, or a C enum of that size
} sp_param_kind;

typedef struct sp_param {
    const char *path; ///< Unique in its generator: `trunk.lean`.
    sp_param_kind kind;
    uint32_t offset;      ///< Where the member lies in the struct.
    uint32_t member_size; ///< Its bytes, so that a member of the wrong type is noticed.
    const char *label;
    double min, max; ///< Of an int or a number. `min` is below `max`, which lies on the grid.
    double step;     ///< Of a number; 0 for a thousandth of the range. Under 2^32 steps in all.
    const char *const *options; ///< Of an enum: the names, then NULL.
    const char *help;
} sp_param;

#define SP_PARAM_MEMBER(type, member, kind)                                                        \
#member, kind, (uint32_t)offsetof(type, member), (uint32_t)sizeof(((type *)0)->member)

/// Each of these declares a member of `type` as a parameter whose path is that member's name.
#define SP_INT_PARAM(type, member, label, min, max, help)                                          \
    { SP_PARAM_MEMBER(type, member, SP_PARAM_INT), label, min, max, 1, NULL, help }
#define SP_NUMBER_PARAM(type, member, label, min, max, step, help)                                 \
    { SP_PARAM_MEMBER(type, member, SP_PARAM_NUMBER), label, min, max, step, NULL, help }
#define SP_BOOL_PARAM(type, member, label, help)                                                   \
    { SP_PARAM_MEMBER(type, member, SP_PARAM_BOOL), label, 0, 1, 1, NULL, help }
#define SP_ENUM_PARAM(type, member, label, options, help)                                          \
    { SP_PARAM_MEMBER(type, member, SP_PARAM_ENUM), label, 0, 0, 1, options, help }

/// "int", "number", "bool" or "enum"; "" for anything else.
SP_API const char *sp_param_kind_name(sp_param_kind kind);

/// Clamp-to-spec: the value that a share code would give back. It is inside the range, on the
/// grid, and the double nearest the decimal: 0.137 on a step of 0.01 is 0.14. Halves go upward,
/// and within 1e-9 steps of a half is a half. NaN gives the lowest value, and a broken spec 0.
SP_API double sp_param_clamp(const sp_param *param, double value);

/// Reads a value as a person would type it: a decimal, `true` or `false` (also yes, no, on, off,
/// 1, 0), or an option's name. It is not clamped.
/// @return SP_INVALID, listing what is valid.
SP_API sp_status sp_param_parse(const sp_param *param, const char *text, double *value,
                                sp_error *error);

#endif
