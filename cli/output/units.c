// Numbers as people like to read them. Only tables and sheets come here, never JSON.
#include "output/output.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

typedef struct display_unit {
    const char *suffix; // Of the field's name.
    double from;        // The least magnitude that it suits.
    double size;
    const char *symbol;
} display_unit;

// For each suffix, the largest unit comes first. A longer suffix comes before one that ends it.
static const display_unit display_units[] = {
    {"_m_s", 1e3, 1e3, "km/s"},
    {"_m_s", 0, 1, "m/s"},
    {"_m", 3e9, 149597870700.0, "AU"},
    {"_m", 1e3, 1e3, "km"},
    {"_m", 0, 1, "m"},
    {"_kg", 5e22, 5.9722e24, "Earths"},
    {"_kg", 0, 1, "kg"},
    {"_s", 6e7, 31557600, "years"},
    {"_s", 2e5, 86400, "days"},
    {"_s", 3600, 3600, "hours"},
    {"_s", 0, 1, "s"},
    {"_pa", 100, 1e5, "bar"},
    {"_pa", 0, 1, "Pa"},
};

static const display_unit *unit_for(const char *name, double magnitude) {
    const size_t length = strlen(name);
    for (size_t k = 0; k < sizeof display_units / sizeof *display_units; k++) {
        const display_unit *unit = &display_units[k];
        const size_t suffix = strlen(unit->suffix);
        if (length > suffix && strcmp(name + length - suffix, unit->suffix) == 0 &&
            magnitude >= unit->from) {
            return unit;
        }
    }
    return NULL;
}

size_t cli_name_without_unit(const char *name) {
    const display_unit *unit = unit_for(name, 0);
    return strlen(name) - (unit ? strlen(unit->suffix) : 0);
}

// Keeps every digit before the point up to a billion, where %g would turn to an exponent.
static int format_number(double number, int digits, char text[64]) {
    const bool whole = fabs(number) >= pow(10, digits - 1) && fabs(number) < 1e9;
    return whole ? snprintf(text, 64, "%.0f", number) : snprintf(text, 64, "%.*g", digits, number);
}

bool cli_format_quantity(const char *name, double number, int digits, char text[64]) {
    const display_unit *unit = unit_for(name, fabs(number));
    const int length = format_number(unit ? number / unit->size : number, digits, text);
    if (unit) {
        snprintf(text + length, (size_t)(64 - length), " %s", unit->symbol);
    }
    return unit && unit->size != 1;
}
