// Building a design into a model.
#include "core/prelude.h"

#include "codes/generator.h"
#include "core/arithmetic.h"
#include "core/error.h"
#include "core/memory.h"
#include "core/text.h"
#include "seedpath/entity_id.h"

struct sp_model {
    const sp_generator *generator;
    void *result;
    sp_allocator allocator;
    char entity_id[SP_ENTITY_ID_TEXT_SIZE];
};

sp_seed sp_model_seed(uint32_t seed) {
    return sp_seed_derive_number(sp_seed_root("model"), "", seed);
}

static sp_status model_choose_scale(const sp_generator *generator, uint32_t wanted, uint32_t *scale,
                                    sp_error *error) {
    const uint32_t *scales = generator->scales;
    if (wanted == 0) {
        *scale = scales ? scales[0] : 0;
        return SP_OK;
    }
    char buffer[128];
    spi_text valid = spi_text_in(buffer, sizeof buffer);
    for (size_t k = 0; scales && scales[k]; k++) {
        if (scales[k] == wanted) {
            *scale = wanted;
            return SP_OK;
        }
        spi_text_add(&valid, k ? ", " : "");
        spi_text_add_u64(&valid, scales[k]);
    }
    return sp_fail(error, SP_INVALID, "%s has no scale %u; it has %s", generator->id,
                   (unsigned)wanted, valid.length ? buffer : "none");
}

sp_status spi_design_build_context(const sp_design *design, const sp_model_options *options,
                                   sp_build *build, sp_error *error) {
    static const sp_allocator standard = {0};
    const sp_generator *generator = design->generator;
    SP_TRY(spi_generator_usable(generator, error));
    if (!generator->generate || !generator->digest) {
        return sp_fail(error, SP_INVALID, "%s needs generate and digest callbacks to be built",
                       generator->id);
    }
    build->size = sizeof *build;
    build->seed = options->seed ? *options->seed : sp_model_seed(design->seed);
    build->generator = generator;
    build->allocator = options->allocator ? options->allocator : &standard;
    return model_choose_scale(generator, options->scale, &build->scale, error);
}

static sp_status model_generate(const sp_design *design, const sp_build *build, void **result,
                                sp_error *error) {
    void *params = spi_allocate(build->allocator, 1, design->generator->defaults_size + 1);
    if (!params) {
        return spi_fail_memory(error);
    }
    spi_design_unpack(design, params);
    // A generator may fail without a word, and always has somewhere to write one.
    sp_error cause = {SP_OK, -1, "the generator failed"};
    cause.status = design->generator->generate(params, build, result, &cause);
    spi_release(build->allocator, params);
    if (cause.status != SP_OK && error) {
        *error = cause;
    }
    return cause.status;
}

sp_status sp_model_build(const sp_design *design, const sp_model_options *options, sp_model **model,
                         sp_error *error) {
    if (!design || !model) {
        return spi_fail_null(error);
    }
    sp_model_options ours;
    sp_build build = {0};
    sp_entity_id id;
    SP_TRY(SPI_READ_SIZED(&ours, options, error));
    SP_TRY(spi_check_arithmetic(error));
    SP_TRY(spi_design_build_context(design, &ours, &build, error));
    if (ours.entity_id) {
        SP_TRY(sp_entity_id_parse(ours.entity_id, &id, error));
    }
    sp_model *made = spi_allocate(build.allocator, 1, sizeof *made);
    if (!made) {
        return spi_fail_memory(error);
    }
    const sp_status status = model_generate(design, &build, &made->result, error);
    if (status != SP_OK) {
        spi_release(build.allocator, made);
        return status;
    }
    made->generator = design->generator;
    made->allocator = *build.allocator;
    spi_text_copy(made->entity_id, sizeof made->entity_id, ours.entity_id ? ours.entity_id : "");
    *model = made;
    return SP_OK;
}

void sp_model_destroy(sp_model *model) {
    if (!model) {
        return;
    }
    if (model->generator->release) {
        model->generator->release(model->result);
    }
    spi_release(&model->allocator, model);
}

const void *sp_model_result(const sp_model *model) { return model->result; }

const sp_generator *sp_model_generator(const sp_model *model) { return model->generator; }

const char *sp_model_name(const sp_model *model) {
    return model->entity_id[0] ? model->entity_id : model->generator->id;
}

sp_digest sp_model_digest(const sp_model *model) {
    sp_hasher hasher = sp_hasher_start();
    model->generator->digest(model->result, &hasher);
    return sp_hasher_digest(&hasher);
}
