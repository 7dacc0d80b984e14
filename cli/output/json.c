// One JSON record a line, written as the values arrive. Jansson escapes the text; numbers are
// written here because it cannot give each its shortest exact form.
#include "output/output.h"
#include "output/text.h"
#include "seedpath/decimal.h"

#include <inttypes.h>
#include <math.h>

static void print_number(double number) {
    char text[SP_NUMBER_TEXT_SIZE];
    sp_number_format(number, text);
    fputs(isfinite(number) ? text : "null", stdout);
}

static void print_bare(const sp_value *value) {
    switch (value->type) {
    case SP_VALUE_BOOL:
        fputs(value->as.boolean ? "true" : "false", stdout);
        break;
    case SP_VALUE_INT:
        printf("%" PRId64, value->as.integer);
        break;
    case SP_VALUE_NUMBER:
        print_number(value->as.number);
        break;
    case SP_VALUE_TEXT:
        cli_print_json_text(stdout, value->as.text);
        break;
    case SP_VALUE_VECTOR:
        for (uint32_t k = 0; k < value->count; k++) {
            putchar(k == 0 ? '[' : ',');
            print_number(value->as.vector[k]);
        }
        fputs(value->count > 0 ? "]" : "[]", stdout);
        break;
    default:
        fputs("null", stdout);
    }
}

void cli_print_json_value(cli_output *output, const char *name, const sp_value *value) {
    if (value->type == SP_VALUE_END) {
        putchar(output->closers[output->depth - 1]);
        output->follows = output->depth > 1;
        if (output->depth == 1) {
            putchar('\n');
        }
        return;
    }
    if (output->follows) {
        putchar(',');
    }
    if (output->depth > 0 && output->closers[output->depth - 1] == '}') {
        cli_print_json_text(stdout, name ? name : "");
        putchar(':');
    }
    output->follows = value->type != SP_VALUE_RECORD && value->type != SP_VALUE_LIST;
    if (output->follows) {
        print_bare(value);
    } else {
        const char *brackets = value->type == SP_VALUE_RECORD ? "{}" : "[]";
        putchar(brackets[0]);
        output->closers[output->depth] = brackets[1];
    }
}
