// The cases that the contract builds, in an order that is frozen: a lock's output digest covers
// them all.
#include "core/prelude.h"

#include "codes/generator.h"
#include "codes/grid.h"
#include "codes/lock.h"
#include "core/error.h"
#include "core/memory.h"
#include "seedpath/share_code.h"

typedef struct contract_run {
    const sp_generator *generator;
    const sp_allocator *allocator;
    unsigned char *params;   // What the generator gets.
    unsigned char *given;    // What that held before the call.
    unsigned char *defaults; // What the defaults held before any call.
    char case_name[160];
    sp_hasher output;
    uint32_t builds;
    sp_error *error;
} contract_run;

static sp_status contract_break(const contract_run *run, const char *rule, const char *cause) {
    sp_fail(run->error, SP_REFUSED, "%s %s breaks the rule \"%s\" with %s: %s", run->generator->id,
            run->generator->version, rule, run->case_name, cause);
    return SP_REFUSED;
}

// A want of memory is no fault of the generator's.
static sp_status contract_blame(const contract_run *run, const char *rule, sp_status status,
                                const sp_error *cause) {
    if (status == SP_NO_MEMORY) {
        return spi_fail_memory(run->error);
    }
    return status == SP_OK ? SP_OK : contract_break(run, rule, cause->message);
}

static spi_text contract_name_case(contract_run *run, const char *name) {
    spi_text text = spi_text_in(run->case_name, sizeof run->case_name);
    spi_text_add(&text, name);
    return text;
}

static sp_status contract_inspect(contract_run *run, const void *result, sp_digest *digest) {
    const sp_generator *generator = run->generator;
    const size_t size = generator->defaults_size;
    if (memcmp(run->params, run->given, size) != 0 ||
        (size && memcmp(generator->defaults, run->defaults, size) != 0)) {
        return contract_break(run, "input untouched", "it wrote to its parameters or defaults");
    }
    sp_hasher hasher = sp_hasher_start();
    generator->digest(result, &hasher);
    *digest = sp_hasher_digest(&hasher);
    sp_hash_bytes(&run->output, digest->bytes, sizeof digest->bytes);
    if (!generator->check) {
        return SP_OK;
    }
    sp_error cause = {SP_OK, -1, "the check failed"};
    return contract_blame(run, "own check", generator->check(generator, result, &cause), &cause);
}

static sp_status contract_build(contract_run *run, const sp_design *design, uint32_t scale,
                                sp_digest *digest) {
    const sp_generator *generator = run->generator;
    const sp_model_options options = {.scale = scale, .allocator = run->allocator};
    sp_error cause = {SP_OK, -1, "the generator failed"};
    sp_build build;
    SP_TRY(contract_blame(run, "declaration",
                          spi_design_build_context(design, &options, &build, &cause), &cause));
    spi_design_unpack(design, run->params);
    memcpy(run->given, run->params, generator->defaults_size);
    void *result = NULL;
    run->builds++;
    SP_TRY(contract_blame(run, "generates",
                          generator->generate(run->params, &build, &result, &cause), &cause));
    const sp_status status = contract_inspect(run, result, digest);
    if (generator->release) {
        generator->release(result);
    }
    return status;
}

static sp_status contract_expect(contract_run *run, const sp_design *design, sp_digest expected,
                                 const char *rule, const char *cause) {
    sp_digest digest = {{0}};
    SP_TRY(contract_build(run, design, 0, &digest));
    return sp_digest_equal(digest, expected) ? SP_OK : contract_break(run, rule, cause);
}

static sp_status contract_repeat(contract_run *run, const sp_design *design, sp_digest expected) {
    contract_name_case(run, "the defaults");
    return contract_expect(run, design, expected, "same output",
                           "a second build differed, so it has hidden state");
}

static sp_status contract_round_trip(contract_run *run, const sp_design *design,
                                     sp_code_format format, sp_digest expected) {
    const sp_registry registry = {.generators = &run->generator, .count = 1};
    char code[SP_CODE_SIZE];
    sp_design decoded;
    SP_TRY(sp_code_encode(design, format, code, sizeof code, NULL, run->error));
    SP_TRY(sp_code_decode(&registry, code, &decoded, NULL, run->error));
    return contract_expect(run, &decoded, expected, "round trip",
                           "its share code built another model");
}

// Both ends of a range, or each option, but not the default again.
static sp_status contract_vary(contract_run *run, const sp_design *defaults, size_t index) {
    const sp_param *param = &run->generator->params[index];
    const uint32_t last = spi_grid_last(param);
    const uint32_t stride = param->kind == SP_PARAM_ENUM ? 1 : last;
    sp_design design = *defaults;
    for (uint64_t at = 0; at <= last; at += stride) {
        if (at == spi_grid_index(param, defaults->values[index])) {
            continue;
        }
        design.values[index] = spi_grid_value(param, (uint32_t)at);
        spi_text name = contract_name_case(run, param->path);
        spi_text_add_char(&name, '=');
        spi_param_add_value(&name, param, design.values[index]);
        sp_digest digest;
        SP_TRY(contract_build(run, &design, 0, &digest));
    }
    return SP_OK;
}

static sp_status contract_corner(contract_run *run, const sp_design *defaults, bool highest) {
    sp_design design = *defaults;
    design.seed = highest ? UINT32_MAX : 0;
    for (size_t k = 0; k < run->generator->param_count; k++) {
        const sp_param *param = &run->generator->params[k];
        design.values[k] = spi_grid_value(param, highest ? spi_grid_last(param) : 0);
    }
    contract_name_case(run, highest ? "all values highest" : "all values lowest");
    sp_digest digest;
    SP_TRY(contract_build(run, &design, 0, &digest));
    return contract_round_trip(run, &design, highest ? SP_CODE_FORMAT_2 : SP_CODE_FORMAT_1, digest);
}

static sp_status contract_run_cases(contract_run *run) {
    const sp_generator *generator = run->generator;
    sp_design design;
    sp_digest first;
    SP_TRY(sp_design_start(generator, 1, &design, run->error));
    contract_name_case(run, "the defaults");
    SP_TRY(contract_build(run, &design, 0, &first));
    SP_TRY(contract_repeat(run, &design, first));
    for (size_t k = 0; k < generator->param_count; k++) {
        SP_TRY(contract_vary(run, &design, k));
    }
    SP_TRY(contract_corner(run, &design, false));
    SP_TRY(contract_corner(run, &design, true));
    const uint32_t *scales = generator->scales;
    for (size_t k = 1; scales && scales[k - 1] && scales[k]; k++) {
        spi_text name = contract_name_case(run, "the defaults at scale ");
        spi_text_add_u64(&name, scales[k]);
        sp_digest digest;
        SP_TRY(contract_build(run, &design, scales[k], &digest));
    }
    return contract_repeat(run, &design, first);
}

sp_status sp_contract_check(const sp_generator *generator, const sp_contract_options *options,
                            sp_contract_report *report, sp_error *error) {
    if (!generator) {
        return spi_fail_null(error);
    }
    sp_contract_options ours;
    SP_TRY(SPI_READ_SIZED(&ours, options, error));
    sp_error cause;
    if (sp_generator_validate(generator, &cause) != SP_OK) {
        return sp_fail(error, SP_REFUSED, "the generator breaks the rule \"declaration\": %s",
                       cause.message);
    }
    const size_t size = generator->defaults_size;
    unsigned char *copies = spi_allocate(ours.allocator, 3, size + 1);
    if (!copies) {
        return spi_fail_memory(error);
    }
    contract_run run = {.generator = generator,
                        .allocator = ours.allocator,
                        .params = copies,
                        .given = copies + size,
                        .defaults = copies + 2 * size,
                        .output = sp_hasher_start(),
                        .error = error};
    if (size) {
        memcpy(run.defaults, generator->defaults, size);
    }
    const sp_status status = contract_run_cases(&run);
    spi_release(ours.allocator, copies);
    SP_TRY(status);

    sp_contract_report made = {.builds = run.builds};
    spi_lock_line(generator, sp_hasher_digest(&run.output), made.lock_line);
    if (ours.lock) {
        SP_TRY(spi_lock_compare(ours.lock, made.lock_line, &made.locked, error));
    }
    return report ? SPI_WRITE_SIZED(report, &made, error) : SP_OK;
}
