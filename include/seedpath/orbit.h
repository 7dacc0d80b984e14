/// @file
/// Kepler orbits: where a thing on a fixed ellipse is at any time, with no stepping.
///
/// The axes are right-handed: +Z is north of the reference plane, and nodes count from +X.
#ifndef SEEDPATH_ORBIT_H
#define SEEDPATH_ORBIT_H

#include "base.h"

typedef struct sp_orbit {
    double semi_major_axis_m; ///< Above 0.
    double eccentricity;      ///< From 0 up to, but not including, 1.
    double inclination_deg;   ///< Above 90 is retrograde.
    double node_deg;          ///< The longitude of the ascending node.
    double periapsis_deg;     ///< The argument of periapsis, from that node.
    double mean_anomaly_deg;  ///< At time 0.
    double period_s;          ///< Above 0. Stated apart, since a measured one beats Kepler's law.
} sp_orbit;

/// Relative to the thing that is orbited.
typedef struct sp_motion {
    sp_vec3 position_m;
    sp_vec3 velocity_m_s;
} sp_motion;

/// Kepler's third law.
/// @param gm_m3_s2 G times the sum of both masses.
SP_API double sp_orbit_period(double semi_major_axis_m, double gm_m3_s2);

/// The position and velocity at a time. Whole turns are taken off exactly, so the motion is as
/// smooth at the ends of sp_time as it is today.
/// @return SP_INVALID if an element is out of range or not finite.
SP_API sp_status sp_orbit_motion(const sp_orbit *orbit, sp_time time, sp_motion *motion);

/// The orbit that has this motion at this time.
/// @return SP_REFUSED if it is no ellipse: the thing escapes, or falls straight in.
SP_API sp_status sp_orbit_through(const sp_motion *motion, sp_time time, double gm_m3_s2,
                                  sp_orbit *orbit, sp_error *error);

/// The rotation that takes +X to the periapsis and +Z to the normal of the orbit.
SP_API sp_quat sp_orbit_axes(const sp_orbit *orbit);

/// How far a cycle that began at time 0 has come, from 0 to 1. 0 unless `period_s` is above 0.
SP_API double sp_cycle_phase(sp_time time, double period_s);

#endif
