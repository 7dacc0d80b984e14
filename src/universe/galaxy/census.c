#include "core/prelude.h"

#include "core/linear.h"
#include "universe/galaxy/census.h"

#define FAINTEST_SUN (0.04 / 4096)
#define BRIGHTEST_SUN 300000.0

// Stars in a million cubic parsecs around the Sun, by octave. The figures follow the measured
// luminosity function, with the bright end adjusted until the sky has as many stars as the real
// one. The middle of octave n is at absolute magnitude 16.98 - 0.7526 n, so the Sun is in 16.
// clang-format off
static const double disk_dwarfs[SPI_OCTAVE_COUNT] = {
    2000, 3200, 4400, 6000, 7800, 9200, 10200, 9400, 7600, 5600, 4000, 3100, // level 0
    2600, 2400, 2600, 3000, 2900, 1700, 760, 350, 125, 22, 2};
static const double disk_giants[SPI_OCTAVE_COUNT] = {
    [18] = 90, 70, 45, 75, 48, 11, 2.3, 0.35, 0.05, 0.01};
static const double white_dwarfs[SPI_OCTAVE_COUNT] = {
    [1] = 350, 1100, 1200, 900, 650, 400, 180, 60, 15};
static const double young_dwarfs[SPI_OCTAVE_COUNT] = {
    70, 115, 160, 215, 280, 330, 365, 340, 275, 200, 145, 115,
    100, 95, 100, 110, 110, 100, 90, 95, 100, 95, 58, 26, 9, 2.8, 0.9, 0.25};
static const double young_giants[SPI_OCTAVE_COUNT] = {
    [22] = 9, 10, 5, 2.2, 0.8, 0.25};
// Nothing much heavier than the Sun is left on an old population's main sequence.
static const double old_dwarfs[SPI_OCTAVE_COUNT] = {
    2000, 3200, 4400, 6000, 7800, 9200, 10200, 9400, 7600, 5600, 4000, 3100,
    2600, 2400, 2600, 3000, 2400};
static const double old_giants[SPI_OCTAVE_COUNT] = {
    [17] = 500, 170, 70, 40, 55, 50, 12, 5, 1.5, 0.2};
static const double supergiant_stars[SPI_OCTAVE_COUNT] = {
    [28] = 640, 250, 85, 27, 8, 2.4, 0.6};
// clang-format on

const spi_census spi_population_censuses[SP_POPULATION_COUNT] = {
    [SP_POPULATION_THIN_DISK] = {{disk_dwarfs, disk_giants, NULL, white_dwarfs}, 0.3, 10, false},
    [SP_POPULATION_THICK_DISK] = {{old_dwarfs, old_giants, NULL, white_dwarfs}, 9, 12, false},
    [SP_POPULATION_YOUNG_ARMS] = {{young_dwarfs, young_giants, NULL, NULL}, 0.02, 0.3, true},
    [SP_POPULATION_BULGE] = {{old_dwarfs, old_giants, NULL, white_dwarfs}, 8, 12, false},
    [SP_POPULATION_HALO] = {{old_dwarfs, old_giants, NULL, white_dwarfs}, 11, 13, false},
    [SP_POPULATION_SUPERGIANTS] = {{NULL, NULL, supergiant_stars, NULL}, 0.004, 0.05, true}};

void spi_mix_of(const spi_census *census, uint32_t first, uint32_t end, spi_mix *mix) {
    double all = 0;
    double inside = 0;
    mix->count = 0;
    mix->brightest = 0;
    for (uint32_t kind = 0; kind < SPI_STAR_KIND_COUNT; kind++) {
        const double *numbers = census->kinds[kind];
        for (uint32_t octave = 0; numbers && octave < SPI_OCTAVE_COUNT; octave++) {
            all += numbers[octave];
            if (octave >= first && octave < end && numbers[octave] > 0) {
                const double faintest = FAINTEST_SUN * (double)(UINT64_C(1) << octave);
                const double brightest = spi_min(2 * faintest, BRIGHTEST_SUN);
                mix->bins[mix->count++] = (struct spi_mix_bin){
                    inside, inside + numbers[octave], faintest, brightest, (sp_star_kind)kind};
                mix->brightest = spi_max(mix->brightest, brightest);
                inside += numbers[octave];
            }
        }
    }
    mix->share = inside / all;
    for (uint32_t i = 0; i < mix->count; i++) {
        mix->bins[i].from /= inside;
        mix->bins[i].to /= inside;
    }
}
