// Latitude and longitude, and the turn between body-fixed and inertial axes.
#include "core/prelude.h"

#include "sphere/cube.h"

// Reduces in degrees, where that is exact, so that the poles and the axes come out exactly.
static void direction_sincos_degrees(double degrees, double *sine, double *cosine) {
    const double turned = fmod(degrees, 360.0);
    const double quarters = floor(turned / 90.0 + 0.5);
    double s = 0;
    double c = 0;
    sp_sincos((turned - 90.0 * quarters) * SPI_DEGREE, &s, &c);
    const double cycle[4] = {s, c, 0.0 - s, 0.0 - c};
    const int quadrant = isfinite(quarters) ? (int)quarters + 4 : 0;
    *sine = cycle[quadrant % 4];
    *cosine = cycle[(quadrant + 1) % 4];
}

sp_body_dir sp_body_dir_at(double latitude_deg, double longitude_deg) {
    double north = 0;
    double ring = 0;
    double east = 0;
    double prime = 0;
    direction_sincos_degrees(latitude_deg, &north, &ring);
    direction_sincos_degrees(longitude_deg, &east, &prime);
    const sp_body_dir direction = {ring * prime + 0.0, north, 0.0 - ring * east};
    return direction;
}

void sp_body_dir_angles(sp_body_dir direction, double *latitude_deg, double *longitude_deg) {
    const double ring = sqrt(direction.x * direction.x + direction.z * direction.z);
    *latitude_deg = sp_atan2(direction.y, ring) / SPI_DEGREE;
    *longitude_deg = ring > 0 ? sp_atan2(0.0 - direction.z, direction.x) / SPI_DEGREE : 0.0;
}

sp_inertial_dir sp_to_inertial(sp_quat orientation, sp_body_dir direction) {
    const sp_vec3 turned = spi_rotate(orientation, spi_dir_vec3(direction));
    const sp_inertial_dir inertial = {turned.x, turned.y, turned.z};
    return inertial;
}

sp_body_dir sp_to_body_fixed(sp_quat orientation, sp_inertial_dir direction) {
    const sp_vec3 inertial = spi_vec3(direction.x, direction.y, direction.z);
    return spi_vec3_dir(spi_rotate(spi_quat_inverse(orientation), inertial));
}
