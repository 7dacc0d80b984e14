#include "core/prelude.h"

#include "codes/generator.h"
#include "voxel/builtin.h"

const uint32_t spi_model_scales[] = {10, 20, 50, 100, 0};

// Append only: a released version is never changed or removed.
static const sp_generator *const builtin_generators[] = {
    &spi_rock_1, &spi_outcrop_1, &spi_broadleaf_1, &spi_conifer_1, &spi_bush_1,
};

const sp_registry *sp_builtin_models(void) {
    static const sp_registry registry = {.generators = builtin_generators,
                                         .count = SPI_COUNT(builtin_generators)};
    return &registry;
}
