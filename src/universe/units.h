// Physical constants and units. Generators depend on these exact values.
#ifndef SEEDPATH_UNIVERSE_UNITS_H
#define SEEDPATH_UNIVERSE_UNITS_H

#define SPI_G 6.6743e-11                 // m^3 / (kg s^2), CODATA 2018
#define SPI_AU_M 149597870700.0          // IAU 2012
#define SPI_PARSEC_LY 3.2615637771674337 // from the AU and the Julian year
#define SPI_DAY_S 86400.0
#define SPI_J2000_JD 2451545.0

// IAU 2015 nominal values.
#define SPI_SUN_GM 1.3271244e20
#define SPI_SUN_MASS_KG (SPI_SUN_GM / SPI_G)
#define SPI_SUN_RADIUS_M 6.957e8
#define SPI_SUN_TEMPERATURE_K 5772.0
#define SPI_EARTH_MASS_KG (3.986004e14 / SPI_G)

#define SPI_EARTH_RADIUS_M 6371000.0    // mean
#define SPI_SUN_ABSOLUTE_MAGNITUDE 4.83 // V band
#define SPI_SUN_DISTANCE_PC 8178.0      // from the galactic centre, GRAVITY 2019

#endif
