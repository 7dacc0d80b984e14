// Checking a generator's declaration, and moving values between a design and its struct.
#include "core/prelude.h"

#include "codes/generator.h"
#include "codes/grid.h"
#include "core/error.h"

bool spi_is_generator_word(const char *word, size_t length, size_t capacity) {
    if (length == 0 || length >= capacity) {
        return false;
    }
    for (size_t at = 0; at < length;) {
        uint32_t point = (unsigned char)word[at];
        const size_t bytes = point < 0x80 ? 1 : spi_utf8_next(word + at, length - at, &point);
        if (bytes == 0 || point <= ' ' || (point >= 0x7f && point <= 0xa0)) {
            return false;
        }
        at += bytes;
    }
    return true;
}

static const char *generator_member_fault(const sp_generator *generator, const sp_param *param) {
    size_t size = sizeof(int32_t);
    if (param->kind == SP_PARAM_NUMBER) {
        size = sizeof(double);
    } else if (param->kind == SP_PARAM_BOOL) {
        size = sizeof(bool);
    }
    if (param->member_size != size) {
        return "its member has the wrong type: an int or enum needs int32_t, a number double and "
               "a bool bool";
    }
    const bool inside = generator->defaults && param->offset < generator->defaults_size &&
                        size <= generator->defaults_size - param->offset;
    return inside ? NULL : "its member lies outside the defaults";
}

static sp_status generator_fail_param(const sp_generator *generator, size_t index,
                                      const char *fault, sp_error *error) {
    const char *path = generator->params[index].path;
    return sp_fail(error, SP_INVALID, "parameter %u (%s) of %s: %s", (unsigned)index,
                   path ? path : "", generator->id, fault);
}

sp_status spi_generator_usable(const sp_generator *generator, sp_error *error) {
    if (!generator || !generator->id || !generator->version ||
        (generator->param_count && !generator->params) ||
        (generator->defaults_size && !generator->defaults) ||
        (generator->role_count && !generator->roles)) {
        sp_fail(error, SP_INVALID, "a generator needs an id, a version and the arrays it counts");
        return SP_INVALID;
    }
    if (!spi_is_generator_word(generator->id, strlen(generator->id), SP_GENERATOR_ID_SIZE) ||
        !spi_is_generator_word(generator->version, strlen(generator->version),
                               SP_GENERATOR_VERSION_SIZE)) {
        return sp_fail(error, SP_INVALID,
                       "a generator's id has 1 to %d bytes and its version 1 to %d, in UTF-8 "
                       "without spaces or control characters",
                       SP_GENERATOR_ID_SIZE - 1, SP_GENERATOR_VERSION_SIZE - 1);
    }
    if (generator->param_count > SP_MAX_PARAMS) {
        return sp_fail(error, SP_INVALID, "%s has more than %d parameters", generator->id,
                       SP_MAX_PARAMS);
    }
    for (size_t k = 0; k < generator->param_count; k++) {
        const char *fault = spi_param_fault(&generator->params[k]);
        fault = fault ? fault : generator_member_fault(generator, &generator->params[k]);
        if (fault) {
            return generator_fail_param(generator, k, fault, error);
        }
    }
    return SP_OK;
}

static double generator_read_member(const sp_param *param, const void *params) {
    union {
        double number;
        int32_t integer;
        bool boolean;
    } member = {0};
    memcpy(&member, (const char *)params + param->offset, param->member_size);
    if (param->kind == SP_PARAM_NUMBER) {
        return member.number;
    }
    return param->kind == SP_PARAM_BOOL ? member.boolean : member.integer;
}

double spi_generator_default(const sp_generator *generator, size_t index) {
    return generator_read_member(&generator->params[index], generator->defaults);
}

void spi_design_unpack(const sp_design *design, void *params) {
    const sp_generator *generator = design->generator;
    if (generator->defaults_size) {
        memmove(params, generator->defaults, generator->defaults_size);
    }
    for (size_t k = 0; k < generator->param_count; k++) {
        const sp_param *param = &generator->params[k];
        char *member = (char *)params + param->offset;
        const double number = sp_param_clamp(param, design->values[k]);
        if (param->kind == SP_PARAM_NUMBER) {
            memcpy(member, &number, sizeof number);
        } else if (param->kind == SP_PARAM_BOOL) {
            const bool boolean = number != 0;
            memcpy(member, &boolean, sizeof boolean);
        } else {
            const int32_t integer = (int32_t)number;
            memcpy(member, &integer, sizeof integer);
        }
    }
}

// Options are joined by commas in the layout hash, so one that holds a comma could hide a change.
static const char *generator_options_fault(const char *const *options) {
    for (size_t k = 0; options[k]; k++) {
        if (!options[k][0] || strchr(options[k], ',') ||
            !spi_utf8_valid(options[k], strlen(options[k]))) {
            return "an option is empty, holds a comma or is not UTF-8";
        }
        for (size_t before = 0; before < k; before++) {
            if (strcmp(options[before], options[k]) == 0) {
                return "two options have one name";
            }
        }
    }
    return NULL;
}

static const char *generator_spec_fault(const sp_generator *generator, size_t index) {
    const sp_param *param = &generator->params[index];
    if (strchr(param->path, '=') || !spi_utf8_valid(param->path, strlen(param->path))) {
        return "its path holds = or is not UTF-8";
    }
    for (size_t before = 0; before < index; before++) {
        if (strcmp(generator->params[before].path, param->path) == 0) {
            return "its path is used twice";
        }
        if (generator->params[before].offset == param->offset) {
            return "its member is used twice";
        }
    }
    if (param->kind == SP_PARAM_NUMBER && !spi_grid_holds(param, param->max)) {
        return "max is off the grid: it must be a whole number of steps from min";
    }
    if (!spi_grid_holds(param, spi_generator_default(generator, index))) {
        return "its default is off the grid or outside the range";
    }
    return param->kind == SP_PARAM_ENUM ? generator_options_fault(param->options) : NULL;
}

sp_status sp_generator_validate(const sp_generator *generator, sp_error *error) {
    SP_TRY(spi_generator_usable(generator, error));
    for (size_t k = 0; k < generator->param_count; k++) {
        const char *fault = generator_spec_fault(generator, k);
        if (fault) {
            return generator_fail_param(generator, k, fault, error);
        }
    }
    return SP_OK;
}

static sp_status generator_fail_path(const sp_generator *generator, const char *path,
                                     sp_error *error) {
    char buffer[sizeof error->message];
    spi_text text = spi_text_in(buffer, sizeof buffer);
    for (size_t k = 0; k < generator->param_count; k++) {
        if (spi_edit_distance(path, generator->params[k].path) <= 2) {
            spi_text_add(&text, " (did you mean ");
            spi_text_add(&text, generator->params[k].path);
            spi_text_add(&text, "?)");
            break;
        }
    }
    spi_text_add(&text, generator->param_count ? "; it has " : "; it has none");
    for (size_t k = 0; k < generator->param_count; k++) {
        spi_text_add(&text, k ? ", " : "");
        spi_text_add(&text, generator->params[k].path);
    }
    sp_fail(error, SP_INVALID, "%s has no parameter \"%.40s\"%s", generator->id, path, buffer);
    return SP_INVALID;
}

sp_status sp_generator_param(const sp_generator *generator, const char *path, size_t *index,
                             sp_error *error) {
    if (!generator || !path || !index) {
        return spi_fail_null(error);
    }
    const size_t count = generator->params ? generator->param_count : 0;
    for (size_t k = 0; k < count && k < SP_MAX_PARAMS; k++) {
        if (generator->params[k].path && strcmp(generator->params[k].path, path) == 0) {
            *index = k;
            return SP_OK;
        }
    }
    SP_TRY(spi_generator_usable(generator, error));
    return generator_fail_path(generator, path, error);
}

sp_status sp_design_start(const sp_generator *generator, uint32_t seed, sp_design *design,
                          sp_error *error) {
    if (!design) {
        return spi_fail_null(error);
    }
    SP_TRY(spi_generator_usable(generator, error));
    memset(design, 0, sizeof *design);
    design->generator = generator;
    design->seed = seed;
    for (size_t k = 0; k < generator->param_count; k++) {
        design->values[k] = spi_generator_default(generator, k);
    }
    return SP_OK;
}

static sp_status generator_check_params(const sp_generator *generator, size_t params_size,
                                        sp_error *error) {
    SP_TRY(spi_generator_usable(generator, error));
    if (params_size != generator->defaults_size) {
        return sp_fail(error, SP_INVALID, "the parameter struct of %s %s has %u bytes, not %u",
                       generator->id, generator->version, (unsigned)generator->defaults_size,
                       (unsigned)params_size);
    }
    return SP_OK;
}

sp_status sp_design_from_params(const sp_generator *generator, uint32_t seed, const void *params,
                                size_t params_size, sp_design *design, sp_error *error) {
    if (!generator || !params || !design) {
        return spi_fail_null(error);
    }
    SP_TRY(generator_check_params(generator, params_size, error));
    SP_TRY(sp_design_start(generator, seed, design, error));
    for (size_t k = 0; k < generator->param_count; k++) {
        const sp_param *param = &generator->params[k];
        design->values[k] = sp_param_clamp(param, generator_read_member(param, params));
    }
    return SP_OK;
}

sp_status sp_design_to_params(const sp_design *design, void *params, size_t params_size,
                              sp_error *error) {
    if (!design || !params) {
        return spi_fail_null(error);
    }
    SP_TRY(generator_check_params(design->generator, params_size, error));
    spi_design_unpack(design, params);
    return SP_OK;
}

sp_status sp_design_set(sp_design *design, const char *path, double value, sp_error *error) {
    if (!design) {
        return spi_fail_null(error);
    }
    size_t index = 0;
    SP_TRY(sp_generator_param(design->generator, path, &index, error));
    if (!isfinite(value)) {
        return sp_fail(error, SP_INVALID, "%s must be finite", path);
    }
    design->values[index] = sp_param_clamp(&design->generator->params[index], value);
    return SP_OK;
}

sp_status sp_design_set_text(sp_design *design, const char *path, const char *text,
                             sp_error *error) {
    if (!design) {
        return spi_fail_null(error);
    }
    size_t index = 0;
    double value = 0;
    SP_TRY(sp_generator_param(design->generator, path, &index, error));
    SP_TRY(sp_param_parse(&design->generator->params[index], text, &value, error));
    return sp_design_set(design, path, value, error);
}
