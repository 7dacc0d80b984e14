/// @file
/// Galaxies and their star systems.
#ifndef SEEDPATH_GALAXY_H
#define SEEDPATH_GALAXY_H

#include "record.h"
#include "universe.h"

typedef struct sp_galaxy {
    uint32_t size;
    sp_address address;
    sp_seed seed;
    char name[SP_NAME_SIZE];
} sp_galaxy;

/// A star, and the root of its bodies.
typedef struct sp_system {
    uint32_t size;
    sp_address address;
    sp_seed seed;
    char name[SP_NAME_SIZE]; ///< A label, never identity.
    sp_origin origin;
    sp_vec3 position_ly; ///< Galactocentric: +Y is galactic north, the Sun lies along -X.
    sp_quat axes;        ///< The rotation from the system's axes (+Z north of its plane) to those.
    char spectral_type[32];
    double absolute_magnitude; ///< V band.
    double mass_sun;
    double luminosity_sun; ///< Bolometric.
    double radius_sun;
    double temperature_k;
    double age_gyr;
} sp_system;

SP_API sp_status sp_galaxy_at(const sp_universe *universe, const sp_address *address,
                              sp_galaxy *galaxy, sp_error *error);

SP_API sp_status sp_system_at(const sp_universe *universe, const sp_address *address,
                              sp_system *system, sp_error *error);

/// The field tables of sp_galaxy and sp_system.
SP_API const sp_record_type *sp_galaxy_record(void);
SP_API const sp_record_type *sp_system_record(void);

#endif
