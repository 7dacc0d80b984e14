#include "core/prelude.h"

#include "codes/grid.h"
#include "core/error.h"
#include "seedpath/decimal.h"

#define GRID_DEFAULT_STEPS 1000.0
#define GRID_TOLERANCE_STEPS 1e-9
// Whole numbers below this are exact in a double, with room to add two of them.
#define GRID_EXACT_LIMIT 4e15

const char *sp_param_kind_name(sp_param_kind kind) {
    static const char *const names[] = {"int", "number", "bool", "enum"};
    return kind >= SP_PARAM_INT && kind <= SP_PARAM_ENUM ? names[kind - SP_PARAM_INT] : "";
}

static bool grid_is_ranged(const sp_param *param) {
    return param->kind == SP_PARAM_INT || param->kind == SP_PARAM_NUMBER;
}

double spi_grid_step(const sp_param *param) {
    if (param->kind != SP_PARAM_NUMBER) {
        return 1;
    }
    return param->step > 0 ? param->step : (param->max - param->min) / GRID_DEFAULT_STEPS;
}

static double grid_steps_to(const sp_param *param, double value) {
    return grid_is_ranged(param) ? (value - param->min) / spi_grid_step(param) : value;
}

static const char *grid_range_fault(const sp_param *param) {
    if (!isfinite(param->max - param->min) || !(param->min < param->max)) {
        return "min and max must be finite, with min below max";
    }
    if (param->kind == SP_PARAM_INT) {
        const bool whole = floor(param->min) == param->min && floor(param->max) == param->max;
        return whole && param->min >= INT32_MIN && param->max <= INT32_MAX
                   ? NULL
                   : "min and max of an int must be 32-bit integers";
    }
    if (!(param->step >= 0) || spi_grid_step(param) < DBL_MIN) {
        return "the step must be positive, or 0 for a thousandth of the range";
    }
    const double steps = grid_steps_to(param, param->max);
    return steps >= 0.5 && steps <= UINT32_MAX ? NULL : "the range must hold 1 to 2^32 - 1 steps";
}

const char *spi_param_fault(const sp_param *param) {
    if (!param->path || !param->path[0]) {
        return "it has no path";
    }
    if (grid_is_ranged(param)) {
        return grid_range_fault(param);
    }
    if (param->kind == SP_PARAM_ENUM) {
        return param->options && param->options[0] ? NULL : "an enum needs options";
    }
    return param->kind == SP_PARAM_BOOL ? NULL : "its kind is unknown";
}

uint32_t spi_grid_last(const sp_param *param) {
    if (grid_is_ranged(param)) {
        return (uint32_t)floor(grid_steps_to(param, param->max) + 0.5);
    }
    if (param->kind == SP_PARAM_BOOL) {
        return 1;
    }
    uint32_t last = 0;
    while (param->options[last + 1]) {
        last++;
    }
    return last;
}

uint32_t spi_grid_index(const sp_param *param, double value) {
    const double index = floor(grid_steps_to(param, value) + (0.5 + GRID_TOLERANCE_STEPS));
    const uint32_t last = spi_grid_last(param);
    if (index >= last) {
        return last;
    }
    return index > 0 ? (uint32_t)index : 0;
}

// Whether `value` is the double nearest to some whole number of 1 / `power`, and that number.
static bool grid_as_decimal(double value, double power, double *whole) {
    *whole = floor(value * power + 0.5);
    return *whole / power == value;
}

// Counts in the decimal unit that the spec was written in, where sums are exact, so that a single
// division rounds to the nearest double. A grid that is no short decimal, such as thirds, has no
// such unit and takes plain arithmetic.
static double grid_number(const sp_param *param, uint32_t index) {
    const bool stepped = param->step > 0;
    const double parts = stepped ? 1 : GRID_DEFAULT_STEPS;
    const double reach = (fabs(param->min) + fabs(param->max)) * parts;
    double power = 1;
    for (int digits = 0; digits <= 19 && reach * power < GRID_EXACT_LIMIT; digits++) {
        double low = 0;
        double other = 0;
        if (grid_as_decimal(param->min, power, &low) &&
            grid_as_decimal(stepped ? param->step : param->max, power, &other)) {
            return (low * parts + index * (stepped ? other : other - low)) / (power * parts);
        }
        power *= 10;
    }
    return index == spi_grid_last(param) ? param->max : param->min + index * spi_grid_step(param);
}

double spi_grid_value(const sp_param *param, uint32_t index) {
    if (param->kind == SP_PARAM_NUMBER) {
        return grid_number(param, index);
    }
    return param->kind == SP_PARAM_INT ? param->min + index : index;
}

bool spi_grid_holds(const sp_param *param, double value) {
    const double snapped = spi_grid_value(param, spi_grid_index(param, value));
    const double steps = grid_steps_to(param, value);
    // Far from zero, the doubles themselves are coarser than the tolerance.
    const double rounding = 4 * DBL_EPSILON * fabs(value) / spi_grid_step(param);
    return fabs(snapped - value) / spi_grid_step(param) <= GRID_TOLERANCE_STEPS + rounding &&
           fabs(steps - floor(steps + 0.5)) <= 1e-5 + rounding;
}

double sp_param_clamp(const sp_param *param, double value) {
    if (!param || spi_param_fault(param)) {
        return 0;
    }
    return spi_grid_value(param, spi_grid_index(param, value));
}

void spi_param_add_value(spi_text *text, const sp_param *param, double value) {
    char number[SP_NUMBER_TEXT_SIZE];
    if (param->kind == SP_PARAM_ENUM) {
        spi_text_add(text, param->options[spi_grid_index(param, value)]);
    } else if (param->kind == SP_PARAM_BOOL) {
        spi_text_add(text, value != 0 ? "true" : "false");
    } else {
        sp_number_format(value, number);
        spi_text_add(text, number);
    }
}

static sp_status param_parse_bool(const sp_param *param, const char *text, double *value,
                                  sp_error *error) {
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on", "0", "1"};
    for (size_t k = 0; k < SPI_COUNT(words); k++) {
        if (strcmp(text, words[k]) == 0) {
            *value = (double)(k % 2);
            return SP_OK;
        }
    }
    return sp_fail(error, SP_INVALID, "%s is true or false, not \"%.40s\"", param->path, text);
}

static sp_status param_parse_option(const sp_param *param, const char *text, double *value,
                                    sp_error *error) {
    for (size_t k = 0; param->options[k]; k++) {
        if (strcmp(text, param->options[k]) == 0) {
            *value = (double)k;
            return SP_OK;
        }
    }
    char buffer[sizeof error->message];
    spi_text valid = spi_text_in(buffer, sizeof buffer);
    for (size_t k = 0; param->options[k]; k++) {
        spi_text_add(&valid, k ? ", " : "");
        spi_text_add(&valid, param->options[k]);
    }
    return sp_fail(error, SP_INVALID, "%s has no option \"%.40s\"; it has %s", param->path, text,
                   buffer);
}

sp_status sp_param_parse(const sp_param *param, const char *text, double *value, sp_error *error) {
    if (!param || !text || !value) {
        return spi_fail_null(error);
    }
    const char *fault = spi_param_fault(param);
    if (fault) {
        return sp_fail(error, SP_INVALID, "the parameter's spec is broken: %s", fault);
    }
    if (param->kind == SP_PARAM_BOOL) {
        return param_parse_bool(param, text, value, error);
    }
    if (param->kind == SP_PARAM_ENUM) {
        return param_parse_option(param, text, value, error);
    }
    if (sp_number_parse(text, value, NULL) == SP_OK) {
        return SP_OK;
    }
    char min[SP_NUMBER_TEXT_SIZE];
    char max[SP_NUMBER_TEXT_SIZE];
    sp_number_format(param->min, min);
    sp_number_format(param->max, max);
    return sp_fail(error, SP_INVALID, "%s is a number from %s to %s, not \"%.40s\"", param->path,
                   min, max, text);
}
