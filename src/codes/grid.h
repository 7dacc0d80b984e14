// A parameter's grid: the values that a code can store, numbered from 0.
#ifndef SEEDPATH_CODES_GRID_H
#define SEEDPATH_CODES_GRID_H

#include "core/text.h"
#include "seedpath/params.h"

// What is wrong with a spec's kind, range or options, or NULL. The rest need a spec that passes.
const char *spi_param_fault(const sp_param *param);

// The distance between two values, whether declared or not.
double spi_grid_step(const sp_param *param);

// The number of the highest value.
uint32_t spi_grid_last(const sp_param *param);

// The number of the value nearest to `value`.
uint32_t spi_grid_index(const sp_param *param, double value);

double spi_grid_value(const sp_param *param, uint32_t index);

// Whether snapping would move a value by no more than rounding does.
bool spi_grid_holds(const sp_param *param, double value);

// Writes a value on the grid as sp_param_parse reads it.
void spi_param_add_value(spi_text *text, const sp_param *param, double value);

#endif
