#include "core/prelude.h"

#include "seedpath/orbit.h"

#include "core/error.h"
#include "core/linear.h"

double sp_orbit_period(double semi_major_axis_m, double gm_m3_s2) {
    return SPI_TAU * semi_major_axis_m * sqrt(semi_major_axis_m / gm_m3_s2);
}

double sp_cycle_phase(sp_time time, double period_s) {
    if (!(period_s >= DBL_MIN)) {
        return 0;
    }
    // A double cannot hold every time, but it holds the whole seconds, and fmod is exact.
    const int64_t seconds = time / 1000000;
    const double rest_s = fmod((double)seconds, period_s) + (double)(time % 1000000) * 1e-6;
    const double turns = rest_s / period_s;
    return turns - floor(turns);
}

sp_quat sp_orbit_axes(const sp_orbit *orbit) {
    const sp_vec3 north = spi_vec3(0, 0, 1);
    const sp_quat node = spi_quat_about(north, orbit->node_deg * SPI_DEGREE);
    const sp_quat tilt = spi_quat_about(spi_vec3(1, 0, 0), orbit->inclination_deg * SPI_DEGREE);
    const sp_quat periapsis = spi_quat_about(north, orbit->periapsis_deg * SPI_DEGREE);
    return spi_quat_mul(spi_quat_mul(node, tilt), periapsis);
}

// Solves Kepler's equation for a mean anomaly from 0 to pi. It is convex there, so Newton's method
// falls steadily to the root from any upper bound, and the first step that does not fall ends it.
static double eccentric_anomaly(double mean, double e) {
    double anomaly = spi_min(spi_min(SP_PI, mean + e), mean / (1.0 - e));
    if (e > 0.8) {
        anomaly = spi_min(anomaly, sp_cbrt(SP_PI * SP_PI * mean));
    }
    for (int step = 0; step < 32; step++) {
        double sine = 0;
        double cosine = 0;
        sp_sincos(anomaly, &sine, &cosine);
        const double next = anomaly - (anomaly - e * sine - mean) / (1.0 - e * cosine);
        if (!(next < anomaly)) {
            break;
        }
        anomaly = next;
    }
    return anomaly;
}

static bool orbit_is_valid(const sp_orbit *orbit) {
    const double sum = orbit->semi_major_axis_m + orbit->period_s + fabs(orbit->inclination_deg) +
                       fabs(orbit->node_deg) + fabs(orbit->periapsis_deg) +
                       fabs(orbit->mean_anomaly_deg);
    return orbit->semi_major_axis_m >= DBL_MIN && orbit->period_s >= DBL_MIN &&
           orbit->eccentricity >= 0 && orbit->eccentricity < 1 && isfinite(sum);
}

sp_status sp_orbit_motion(const sp_orbit *orbit, sp_time time, sp_motion *motion) {
    if (!orbit || !motion || !orbit_is_valid(orbit)) {
        return SP_INVALID;
    }
    double turns = fmod(orbit->mean_anomaly_deg, 360.0) / 360.0;
    turns += sp_cycle_phase(time, orbit->period_s);
    turns -= floor(turns + 0.5);

    const double a = orbit->semi_major_axis_m;
    const double e = orbit->eccentricity;
    const double anomaly = eccentric_anomaly(SPI_TAU * fabs(turns), e);
    double sine = 0;
    double cosine = 0;
    sp_sincos(turns < 0 ? -anomaly : anomaly, &sine, &cosine);
    const double b = a * sqrt((1.0 - e) * (1.0 + e));
    const double rate = SPI_TAU / orbit->period_s / (1.0 - e * cosine);

    const sp_quat axes = sp_orbit_axes(orbit);
    motion->position_m = spi_rotate(axes, spi_vec3(a * (cosine - e), b * sine, 0));
    motion->velocity_m_s = spi_rotate(axes, spi_vec3(-a * sine * rate, b * cosine * rate, 0));
    return SP_OK;
}

static double orbit_degrees(double radians) {
    const double turns = radians / SPI_TAU;
    return 360.0 * (turns - floor(turns));
}

sp_status sp_orbit_through(const sp_motion *motion, sp_time time, double gm_m3_s2, sp_orbit *orbit,
                           sp_error *error) {
    if (!motion || !orbit) {
        return spi_fail_null(error);
    }
    const sp_vec3 at = motion->position_m;
    const sp_vec3 velocity = motion->velocity_m_s;
    if (!spi_vec3_finite(at) || !spi_vec3_finite(velocity) || !isfinite(gm_m3_s2) ||
        !(gm_m3_s2 > 0)) {
        return sp_fail(error, SP_INVALID, "an orbit needs a finite motion and a GM above 0");
    }
    const double distance = spi_length(at);
    const double a = 1.0 / (2.0 / distance - spi_dot(velocity, velocity) / gm_m3_s2);
    const double period_s = sp_orbit_period(a, gm_m3_s2);
    if (distance > 0 && !isfinite(period_s)) {
        return sp_fail(error, SP_REFUSED, "that motion is at or above escape speed");
    }
    const sp_vec3 spin = spi_cross(at, velocity);
    const double e_cosine = 1.0 - distance / a;
    const double e_sine = spi_dot(at, velocity) / sqrt(gm_m3_s2 * a);
    const double e = sqrt(e_cosine * e_cosine + e_sine * e_sine);
    if (!(e < 1.0 && spi_dot(spin, spin) >= DBL_MIN)) {
        return sp_fail(error, SP_REFUSED, "that motion falls straight through the centre");
    }

    // Each angle is measured from the one before, so that the sum is right even where a flat or
    // round orbit leaves one of them open.
    const double lean = sqrt(spin.x * spin.x + spin.y * spin.y);
    const sp_vec3 node = lean > 0 ? spi_vec3(-spin.y / lean, spin.x / lean, 0) : spi_vec3(1, 0, 0);
    const sp_vec3 ahead = spi_cross(spi_normalize(spin), node);
    const double from_node = sp_atan2(spi_dot(at, ahead), spi_dot(at, node));
    const double anomaly = sp_atan2(e_sine, e_cosine);
    const double from_periapsis =
        sp_atan2(sqrt((1.0 - e) * (1.0 + e)) * sp_sin(anomaly), sp_cos(anomaly) - e);

    orbit->semi_major_axis_m = a;
    orbit->eccentricity = e;
    orbit->inclination_deg = sp_atan2(lean, spin.z) / SPI_DEGREE;
    orbit->node_deg = orbit_degrees(sp_atan2(node.y, node.x));
    orbit->periapsis_deg = orbit_degrees(from_node - from_periapsis);
    orbit->mean_anomaly_deg =
        orbit_degrees(anomaly - e_sine - SPI_TAU * sp_cycle_phase(time, period_s));
    orbit->period_s = period_s;
    return SP_OK;
}
