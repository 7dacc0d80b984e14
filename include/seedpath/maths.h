/// @file
/// Elementary functions that give the same bits on every machine, which libm's do not.
#ifndef SEEDPATH_MATHS_H
#define SEEDPATH_MATHS_H

#include "base.h"

#define SP_PI 3.14159265358979323846

SP_API double sp_sin(double radians);
SP_API double sp_cos(double radians);
/// Both at once, with the same bits as sp_sin and sp_cos.
SP_API void sp_sincos(double radians, double *sine, double *cosine);
SP_API double sp_tan(double radians);
SP_API double sp_asin(double x);
SP_API double sp_acos(double x);
SP_API double sp_atan2(double y, double x);
SP_API double sp_exp(double x);
SP_API double sp_log(double x);
SP_API double sp_pow(double base, double exponent);
SP_API double sp_cbrt(double x);

#endif
