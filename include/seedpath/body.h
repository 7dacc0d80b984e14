/// @file
/// Planets, moons and small bodies.
#ifndef SEEDPATH_BODY_H
#define SEEDPATH_BODY_H

#include "galaxy.h"

typedef enum sp_body_kind {
    SP_BODY_ROCKY = 0,
    SP_BODY_GAS_GIANT = 1,
    SP_BODY_ICE_GIANT = 2,
    SP_BODY_DWARF = 3,
    SP_BODY_ASTEROID = 4,
    SP_BODY_COMET = 5,
    SP_BODY_MOON = 6
} sp_body_kind;

typedef enum sp_atmosphere {
    SP_ATMOSPHERE_NONE = 0,
    SP_ATMOSPHERE_CARBON_DIOXIDE = 1,
    SP_ATMOSPHERE_NITROGEN = 2,
    SP_ATMOSPHERE_NITROGEN_OXYGEN = 3, ///< The sign of life: only these worlds have plants.
    SP_ATMOSPHERE_HYDROGEN = 4
} sp_atmosphere;

typedef enum sp_sea {
    SP_SEA_NONE = 0,
    SP_SEA_WATER = 1,
    SP_SEA_METHANE = 2,
    SP_SEA_LAVA = 3
} sp_sea;

typedef struct sp_body {
    uint32_t size;
    sp_address address;
    sp_seed seed;
    char name[SP_NAME_SIZE]; ///< A label, never identity.
    sp_origin origin;
    sp_body_kind kind;
    double mass_kg;
    double radius_m; ///< Mean; heights count from it.
    double gravity_m_s2;
    double rotation_period_s;
    double tilt_deg;
    double albedo;
    double temperature_k; ///< Mean, at the surface.
    sp_atmosphere atmosphere;
    double pressure_pa;
    sp_sea sea;
    double sea_fraction; ///< Of the surface, 0 to 1.
    double ice_fraction; ///< How icy the crust is, from 0 (rock) to 1 (ice).
    double activity;     ///< Volcanism and resurfacing, from 0 (the Moon) to 1 (Io).
    double ring_inner_m; ///< From the centre; 0 without rings.
    double ring_outer_m;
} sp_body;

/// What is left of a retired body.
typedef struct sp_tombstone {
    uint32_t size;
    sp_address address;
    sp_seed seed;
    char name[SP_NAME_SIZE];
} sp_tombstone;

/// Where a body is and how it is turned, in its system's axes.
typedef struct sp_body_state {
    sp_vec3 position_m; ///< From its parent.
    sp_vec3 velocity_m_s;
    sp_quat orientation; ///< From body-fixed to inertial axes.
} sp_body_state;

/// Gets the address of each child in turn, and returns false to stop.
typedef bool (*sp_address_visitor)(void *user, const sp_address *address);

/// @return SP_TOMBSTONE if the body or one that it orbits was retired.
SP_API sp_status sp_body_at(const sp_universe *universe, const sp_address *address, sp_body *body,
                            sp_error *error);

/// Describes the tombstone for which sp_body_at returned SP_TOMBSTONE.
SP_API sp_status sp_tombstone_at(const sp_universe *universe, const sp_address *address,
                                 sp_tombstone *tombstone, sp_error *error);

/// Visits a system's bodies or a body's moons in orbital order, and then its tombstones.
SP_API sp_status sp_body_children(const sp_universe *universe, const sp_address *parent,
                                  sp_address_visitor visit, void *user, sp_error *error);

SP_API sp_body_state sp_body_state_at(const sp_body *body, sp_time time);

/// The field tables of sp_body and sp_tombstone.
SP_API const sp_record_type *sp_body_record(void);
SP_API const sp_record_type *sp_tombstone_record(void);

#endif
