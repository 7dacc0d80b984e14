#include "core/prelude.h"

#include "codes/generator.h"
#include "core/error.h"
#include "core/text.h"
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

sp_status sp_builtin_model(const char *name, const sp_generator **generator, sp_error *error) {
    if (!name) {
        return spi_fail_null(error);
    }
    char id[SP_GENERATOR_ID_SIZE];
    spi_text text = spi_text_in(id, sizeof id);
    const size_t length = strcspn(name, "@");
    spi_text_add(&text, strchr(name, '/') ? "" : "seedpath/");
    spi_text_add_bytes(&text, name, length);
    return sp_registry_find(sp_builtin_models(), id, name[length] ? name + length + 1 : NULL,
                            generator, error);
}
