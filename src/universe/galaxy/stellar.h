// What a star is like, given the little that a catalog measures or a cell draws.
#ifndef SEEDPATH_UNIVERSE_GALAXY_STELLAR_H
#define SEEDPATH_UNIVERSE_GALAXY_STELLAR_H

#include "seedpath/galaxy.h"
#include "universe/galaxy/frames.h"

typedef struct spi_stellar {
    sp_star_kind kind;
    double mass_sun;
    double luminosity_sun; // Bolometric.
    double temperature_k;
    double radius_sun;
} spi_stellar;

// Estimates a measured star; every number is positive and finite.
// `b_v` is NaN if unknown, and `spectral_type` NULL or empty.
spi_stellar spi_stellar_estimate(double absolute_magnitude, double b_v, const char *spectral_type);

// The temperature of a projected star. `scatter`, from -1 to 1, picks among those of that light.
double spi_stellar_temperature(sp_star_kind kind, bool young, double absolute_magnitude,
                               double scatter);

// The rest of a star, from its light.
spi_stellar spi_stellar_from_light(sp_star_kind kind, double absolute_magnitude,
                                   double temperature_k);

// An age that fits the star, as near as it allows to the range of its population.
// `quantile` is from 0 to 1.
double spi_stellar_age_gyr(const spi_stellar *star, double youngest_gyr, double oldest_gyr,
                           double quantile);

// Writes a type such as `G2V`, `K0III` or `DA4`.
void spi_stellar_spectral_type(const spi_stellar *star, double absolute_magnitude, char text[8]);

#endif
