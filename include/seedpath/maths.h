/// @file
/// Elementary functions that give the same bits on every machine, which libm's do not.
///
/// Each bound is in units in the last place (ulp) of the exact result, where 0.5 is correct
/// rounding. It was measured against MPFR, and covers every finite argument, however large.
///
/// Zeros, infinities and domain errors give what C11 Annex F says, with three differences: errno is
/// never set; the only NaN is 0x7ff8000000000000; and a subnormal argument or result becomes zero,
/// so flush-to-zero changes nothing. The rounding mode must be the default, to nearest.
#ifndef SEEDPATH_MATHS_H
#define SEEDPATH_MATHS_H

#include "base.h"

#define SP_PI 3.14159265358979323846

/// Within 0.8 ulp.
SP_API double sp_sin(double radians);

/// Within 0.8 ulp.
SP_API double sp_cos(double radians);

/// Both at once, with the same bits as sp_sin and sp_cos.
SP_API void sp_sincos(double radians, double *sine, double *cosine);

/// Within 2.5 ulp.
SP_API double sp_tan(double radians);

/// Radians from -pi/2 to pi/2, within 2.5 ulp.
SP_API double sp_asin(double x);

/// Radians from 0 to pi, within 2.5 ulp.
SP_API double sp_acos(double x);

/// Radians from -pi to pi, within 1.6 ulp.
SP_API double sp_atan2(double y, double x);

/// Within 0.6 ulp.
SP_API double sp_exp(double x);

/// The natural logarithm, within 0.51 ulp.
SP_API double sp_log(double x);

/// Within 1 ulp.
SP_API double sp_pow(double base, double exponent);

/// Within 0.51 ulp.
SP_API double sp_cbrt(double x);

#endif
