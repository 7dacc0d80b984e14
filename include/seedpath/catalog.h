/// @file
/// Catalogs: measured stars and bodies, with the ledger of every id ever issued.
#ifndef SEEDPATH_CATALOG_H
#define SEEDPATH_CATALOG_H

#include "universe.h"

/// What has been measured of a body. NaN stands for unknown. Angles of the orbit are ecliptic J2000
/// and relative to the parent.
typedef struct sp_catalog_measures {
    double epoch_jd; ///< When the mean anomaly holds, in TT.
    double semi_major_axis_m;
    double eccentricity;
    double inclination_deg;
    double node_deg;
    double periapsis_argument_deg;
    double mean_anomaly_deg;
    double period_s;
    double radius_m;
    double mass_kg; ///< For most exoplanets a lower bound, M sin i.
    double albedo;
    double rotation_period_s; ///< Negative if it turns backwards about the pole.
    double pole_ra_deg;       ///< Equatorial J2000.
    double pole_dec_deg;
} sp_catalog_measures;

/// The built-in catalog of that version, or NULL if this build lacks it. Never destroyed.
SP_API const sp_catalog *sp_catalog_builtin(uint32_t version);

/// The catalog with nothing in it, which masks nothing. Never destroyed.
SP_API const sp_catalog *sp_catalog_none(void);

/// What a world calls the catalog: `none`, `builtin@1`, or an imported one's digest in hex.
SP_API const char *sp_catalog_name(const sp_catalog *catalog);

/// Allocates a catalog from the bytes of a catalog file, which it copies.
/// @return SP_CORRUPT if they are damaged, foreign or of a newer format.
SP_API sp_status sp_catalog_load(const void *bytes, size_t length, const sp_allocator *allocator,
                                 sp_catalog **catalog, sp_error *error);

/// Takes NULL too.
SP_API void sp_catalog_destroy(sp_catalog *catalog);

/// The bytes of a loaded catalog's file, which live as long as it does.
SP_API const void *sp_catalog_bytes(const sp_catalog *catalog, size_t *length);

/// Finds a star or body by a name or designation, in any case.
/// @return SP_ABSENT with the nearest names, or SP_REFUSED with the candidates if it is ambiguous.
SP_API sp_status sp_catalog_find(const sp_catalog *catalog, const char *name, sp_address *address,
                                 sp_error *error);

#endif
