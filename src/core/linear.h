// Small arithmetic on numbers, vectors and rotations. Generators depend on the order of every
// operation here, so none may be rearranged.
#ifndef SEEDPATH_CORE_LINEAR_H
#define SEEDPATH_CORE_LINEAR_H

#include "seedpath/maths.h"

#include <math.h>

#define SPI_TAU (2.0 * SP_PI)
#define SPI_DEGREE (SP_PI / 180.0)

// Unlike fmin and fmax, these agree everywhere on zeros of either sign.
static inline double spi_min(double a, double b) { return b < a ? b : a; }
static inline double spi_max(double a, double b) { return b > a ? b : a; }

static inline double spi_clamp(double x, double low, double high) {
    return spi_min(spi_max(x, low), high);
}

static inline double spi_lerp(double a, double b, double t) { return a + (b - a) * t; }

// 0 at `from`, 1 at `to`, and level at both.
static inline double spi_smoothstep(double from, double to, double x) {
    const double t = spi_clamp((x - from) / (to - from), 0.0, 1.0);
    return t * t * (3.0 - 2.0 * t);
}

static inline sp_vec3 spi_vec3(double x, double y, double z) {
    const sp_vec3 v = {x, y, z};
    return v;
}

static inline sp_vec3 spi_add(sp_vec3 a, sp_vec3 b) {
    return spi_vec3(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline sp_vec3 spi_sub(sp_vec3 a, sp_vec3 b) {
    return spi_vec3(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline sp_vec3 spi_scale(sp_vec3 v, double by) {
    return spi_vec3(v.x * by, v.y * by, v.z * by);
}

static inline double spi_dot(sp_vec3 a, sp_vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

static inline sp_vec3 spi_cross(sp_vec3 a, sp_vec3 b) {
    return spi_vec3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline double spi_length(sp_vec3 v) { return sqrt(spi_dot(v, v)); }

// `v` must not be zero.
static inline sp_vec3 spi_normalize(sp_vec3 v) { return spi_scale(v, 1.0 / spi_length(v)); }

static inline bool spi_vec3_finite(sp_vec3 v) {
    return isfinite(v.x) && isfinite(v.y) && isfinite(v.z);
}

// A unit vector at right angles to a unit vector.
static inline sp_vec3 spi_perpendicular(sp_vec3 v) {
    return spi_normalize(spi_cross(fabs(v.y) < 0.9 ? spi_vec3(0, 1, 0) : spi_vec3(1, 0, 0), v));
}

// A right-handed turn about a unit axis.
static inline sp_quat spi_quat_about(sp_vec3 axis, double radians) {
    double sine = 0;
    double cosine = 0;
    sp_sincos(0.5 * radians, &sine, &cosine);
    const sp_quat q = {axis.x * sine, axis.y * sine, axis.z * sine, cosine};
    return q;
}

// `b` first, then `a`.
static inline sp_quat spi_quat_mul(sp_quat a, sp_quat b) {
    const sp_quat q = {a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
                       a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
                       a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w,
                       a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z};
    return q;
}

static inline sp_quat spi_quat_inverse(sp_quat q) {
    const sp_quat inverse = {-q.x, -q.y, -q.z, q.w};
    return inverse;
}

// The shortest turn that takes one unit vector to another.
static inline sp_quat spi_quat_between(sp_vec3 from, sp_vec3 to) {
    double w = 1.0 + spi_dot(from, to);
    sp_vec3 axis = spi_cross(from, to);
    if (w < 1e-15) {
        w = 0;
        axis = spi_perpendicular(from);
    }
    const double by = 1.0 / sqrt(spi_dot(axis, axis) + w * w);
    const sp_quat q = {axis.x * by, axis.y * by, axis.z * by, w * by};
    return q;
}

static inline sp_vec3 spi_rotate(sp_quat q, sp_vec3 v) {
    const sp_vec3 axis = spi_vec3(q.x, q.y, q.z);
    const sp_vec3 t = spi_scale(spi_cross(axis, v), 2.0);
    return spi_add(spi_add(v, spi_scale(t, q.w)), spi_cross(axis, t));
}

#endif
