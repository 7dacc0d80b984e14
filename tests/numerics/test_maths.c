// The elementary functions against MPFR, and their special cases against C's own.
#include "support/testing.h"

#include "seedpath/maths.h"
#include "seedpath/stream.h"

#include <float.h>
#include <mpfr.h>

// Per range. The bounds in maths.h come from a run with -DSAMPLES=1000000.
#ifndef SAMPLES
#define SAMPLES 3000
#endif

typedef struct function {
    const char *name;
    double bound_ulp;
    double (*ours)(double);
    int (*exact)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);
    double (*standard)(double);
} function;

static const function sine = {"sin", 0.8, sp_sin, mpfr_sin, sin};
static const function cosine = {"cos", 0.8, sp_cos, mpfr_cos, cos};
static const function tangent = {"tan", 2.5, sp_tan, mpfr_tan, tan};
static const function arcsine = {"asin", 2.5, sp_asin, mpfr_asin, asin};
static const function arccosine = {"acos", 2.5, sp_acos, mpfr_acos, acos};
static const function exponential = {"exp", 0.6, sp_exp, mpfr_exp, exp};
static const function logarithm = {"log", 0.51, sp_log, mpfr_log, log};
static const function cube_root = {"cbrt", 0.51, sp_cbrt, mpfr_cbrt, cbrt};
static const function *const functions[] = {&sine,      &cosine,      &tangent,   &arcsine,
                                            &arccosine, &exponential, &logarithm, &cube_root};

static uint64_t bits_of(double x) {
    uint64_t bits = 0;
    memcpy(&bits, &x, sizeof bits);
    return bits;
}

static sp_stream stream_for(const char *name) { return sp_stream_from(sp_seed_root(name)); }

// Any normal number, each exponent as likely as the next.
static double draw_any(sp_stream *stream) {
    const double mantissa = sp_draw_between(stream, 1, 2);
    const int exponent = (int)sp_draw_int(stream, -1022, 1022);
    return ldexp(sp_draw_bool(stream, 0.5) ? -mantissa : mantissa, exponent);
}

// Overwrites `exact`. Outside the normal range, the only right answers are zero and infinity.
static double error_ulp(double got, mpfr_ptr exact) {
    const double rounded = mpfr_get_d(exact, MPFR_RNDN);
    if (!isnormal(rounded)) {
        return got == (isinf(rounded) ? rounded : 0) ? 0 : HUGE_VAL;
    }
    const mpfr_exp_t exponent = mpfr_get_exp(exact);
    mpfr_sub_d(exact, exact, got, MPFR_RNDN);
    mpfr_mul_2si(exact, exact, 53 - exponent, MPFR_RNDN);
    return fabs(mpfr_get_d(exact, MPFR_RNDN));
}

static void check_at(const function *f, double x) {
    MPFR_DECL_INIT(exact, 96);
    mpfr_set_d(exact, x, MPFR_RNDN);
    f->exact(exact, exact, MPFR_RNDN);
    const double error = error_ulp(f->ours(x), exact);
    if (!(error <= f->bound_ulp)) {
        fail_msg("%s(%a) is off by %g ulp", f->name, x, error);
    }
}

static void check_between(const function *f, double low, double high) {
    sp_stream stream = stream_for(f->name);
    for (int k = 0; k < SAMPLES; k++) {
        check_at(f, sp_draw_between(&stream, low, high));
    }
}

static void check_pair(double (*ours)(double, double),
                       int (*reference)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t), double a,
                       double b, double bound_ulp) {
    MPFR_DECL_INIT(exact, 96);
    MPFR_DECL_INIT(second, 53);
    mpfr_set_d(exact, a, MPFR_RNDN);
    mpfr_set_d(second, b, MPFR_RNDN);
    reference(exact, exact, second, MPFR_RNDN);
    const double error = error_ulp(ours(a, b), exact);
    if (!(error <= bound_ulp)) {
        fail_msg("at %a, %a the result is off by %g ulp", a, b, error);
    }
}

TEST(sine_cosine_and_tangent_keep_their_bounds_at_any_size) {
    for (size_t which = 0; which < 3; which++) {
        const function *f = functions[which];
        check_between(f, -7, 7);
        check_between(f, -0x1p21, 0x1p21);
        sp_stream stream = stream_for("angles");
        for (int k = 0; k < SAMPLES; k++) {
            check_at(f, draw_any(&stream));
            check_at(f, (k + 1) * (SP_PI / 2));
        }
        // Within 2^-60 of a multiple of pi/2.
        check_at(f, ldexp(6381956970095103, 797));
        check_at(f, DBL_MAX);
    }
}

TEST(sincos_gives_the_bits_of_sin_and_cos) {
    sp_stream stream = stream_for("sincos");
    for (int k = 0; k < SAMPLES; k++) {
        const double x = k % 2 ? draw_any(&stream) : sp_draw_between(&stream, -20, 20);
        double s = 0;
        double c = 0;
        sp_sincos(x, &s, &c);
        assert_int_equal(bits_of(s), bits_of(sp_sin(x)));
        assert_int_equal(bits_of(c), bits_of(sp_cos(x)));
    }
}

TEST(inverse_circular_functions_keep_their_bounds) {
    for (size_t which = 3; which < 5; which++) {
        check_between(functions[which], -1, 1);
        check_between(functions[which], 1 - 1e-9, 1);
        check_between(functions[which], -1e-7, 1e-7);
    }
    sp_stream stream = stream_for("atan2");
    for (int k = 0; k < SAMPLES; k++) {
        const double y = sp_draw_between(&stream, -1, 1);
        const double x = sp_draw_between(&stream, -1, 1);
        const double any = draw_any(&stream);
        const double scale = fmax(fabs(any), 0x1p-990);
        check_pair(sp_atan2, mpfr_atan2, y, x, 1.6);
        check_pair(sp_atan2, mpfr_atan2, y * scale, x * scale, 1.6);
        check_pair(sp_atan2, mpfr_atan2, any, x, 1.6);
    }
}

TEST(exp_log_and_cbrt_keep_their_bounds) {
    check_between(&exponential, -1, 1);
    check_between(&exponential, -750, 750);
    check_between(&exponential, -709, -708);
    check_between(&exponential, 709, 710);
    check_between(&logarithm, 0.5, 2);
    check_between(&logarithm, 1 - 1e-9, 1 + 1e-9);
    check_between(&cube_root, 1, 8);
    sp_stream stream = stream_for("sizes");
    for (int k = 0; k < SAMPLES; k++) {
        check_at(&logarithm, fabs(draw_any(&stream)));
        check_at(&cube_root, draw_any(&stream));
    }
    check_at(&logarithm, DBL_MAX);
}

TEST(pow_keeps_its_bound_up_to_overflow) {
    sp_stream stream = stream_for("pow");
    for (int k = 0; k < 3 * SAMPLES; k++) {
        const double base = k % 3 == 0   ? fabs(draw_any(&stream))
                            : k % 3 == 1 ? sp_draw_between(&stream, 0.9, 1.1)
                                         : sp_draw_between(&stream, 0, 10);
        const double exponent = sp_draw_between(&stream, -720, 720) / log(base);
        check_pair(sp_pow, mpfr_pow, base, exponent, 1);
        check_pair(sp_pow, mpfr_pow, -base, floor(exponent), 1);
    }
}

TEST(whole_powers_and_roots_are_exact) {
    for (int64_t base = -60; base <= 60; base++) {
        int64_t power = 1;
        for (int exponent = 0; exponent <= 8; exponent++, power *= base) {
            assert_true(sp_pow((double)base, exponent) == (double)power);
        }
        assert_true(sp_cbrt((double)(base * base * base)) == (double)base);
        assert_true(sp_pow((double)(base * base), 0.5) == fabs((double)base));
    }
}

static const double specials[] = {0,      0.5,     1,       2,         3,        1e300,
                                  1e-300, DBL_MIN, DBL_MAX, 0x1p-1040, HUGE_VAL, NAN};

static double special(size_t k) { return k % 2 ? -specials[k / 2] : specials[k / 2]; }
static double flushed(double x) { return fpclassify(x) == FP_SUBNORMAL ? copysign(0, x) : x; }

static void check_special(double got, double standard) {
    if (isnan(standard)) {
        assert_int_equal(bits_of(got), UINT64_C(0x7ff8000000000000));
    } else if (isnormal(standard)) {
        assert_near(got / standard, 1, 1e-15);
    } else {
        assert_int_equal(bits_of(got), bits_of(flushed(standard)));
    }
}

TEST(special_cases_follow_c_with_one_nan_and_no_subnormals) {
    for (size_t i = 0; i < 2 * COUNT(specials); i++) {
        const double a = special(i);
        for (size_t which = 0; which < COUNT(functions); which++) {
            check_special(functions[which]->ours(a), functions[which]->standard(flushed(a)));
        }
        for (size_t j = 0; j < 2 * COUNT(specials); j++) {
            const double b = special(j);
            check_special(sp_atan2(a, b), atan2(flushed(a), flushed(b)));
            check_special(sp_pow(a, b), pow(flushed(a), flushed(b)));
        }
    }
}

RUN_TESTS(cmocka_unit_test(sine_cosine_and_tangent_keep_their_bounds_at_any_size),
          cmocka_unit_test(sincos_gives_the_bits_of_sin_and_cos),
          cmocka_unit_test(inverse_circular_functions_keep_their_bounds),
          cmocka_unit_test(exp_log_and_cbrt_keep_their_bounds),
          cmocka_unit_test(pow_keeps_its_bound_up_to_overflow),
          cmocka_unit_test(whole_powers_and_roots_are_exact),
          cmocka_unit_test(special_cases_follow_c_with_one_nan_and_no_subnormals))
