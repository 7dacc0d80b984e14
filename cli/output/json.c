// One JSON record a line, written as the values arrive. Jansson escapes the text; numbers are
// written here because it cannot give each its shortest exact form.
#include "output/output.h"
#include "output/text.h"
#include "seedpath/decimal.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

// A record is gathered and written in one call, since each call of stdio takes a lock.
static void flush_line(cli_output *output) {
    fwrite(output->line, 1, output->line_length, stdout);
    output->line_length = 0;
}

static inline void print_bytes(cli_output *output, const char *bytes, size_t length) {
    if (length > sizeof output->line - output->line_length) {
        flush_line(output);
        fwrite(bytes, 1, length, stdout);
    } else {
        memcpy(output->line + output->line_length, bytes, length);
        output->line_length += length;
    }
}

static void print_mark(cli_output *output, char mark) { print_bytes(output, &mark, 1); }

static void print_word(cli_output *output, const char *word) {
    print_bytes(output, word, strlen(word));
}

static void print_text(cli_output *output, const char *text) {
    const size_t length = cli_plain_json_length(text);
    if (text[length] == '\0') {
        print_mark(output, '"');
        print_bytes(output, text, length);
        print_mark(output, '"');
    } else {
        flush_line(output);
        cli_print_json_text(stdout, text);
    }
}

static void print_integer(cli_output *output, int64_t integer) {
    char text[SP_NUMBER_TEXT_SIZE];
    snprintf(text, sizeof text, "%" PRId64, integer);
    print_word(output, text);
}

static void print_number(cli_output *output, double number) {
    char text[SP_NUMBER_TEXT_SIZE];
    sp_number_format(number, text);
    print_word(output, isfinite(number) ? text : "null");
}

static void print_bare(cli_output *output, const sp_value *value) {
    switch (value->type) {
    case SP_VALUE_BOOL:
        print_word(output, value->as.boolean ? "true" : "false");
        break;
    case SP_VALUE_INT:
        print_integer(output, value->as.integer);
        break;
    case SP_VALUE_NUMBER:
        print_number(output, value->as.number);
        break;
    case SP_VALUE_TEXT:
        print_text(output, value->as.text);
        break;
    case SP_VALUE_VECTOR:
        for (uint32_t k = 0; k < value->count; k++) {
            print_mark(output, k == 0 ? '[' : ',');
            print_number(output, value->as.vector[k]);
        }
        print_word(output, value->count > 0 ? "]" : "[]");
        break;
    default:
        print_word(output, "null");
    }
}

void cli_print_json_value(cli_output *output, const char *name, const sp_value *value) {
    if (value->type == SP_VALUE_END) {
        print_mark(output, output->closers[output->depth - 1]);
        output->follows = output->depth > 1;
        if (output->depth == 1) {
            print_mark(output, '\n');
            flush_line(output);
        }
        return;
    }
    if (output->follows) {
        print_mark(output, ',');
    }
    if (output->depth > 0 && output->closers[output->depth - 1] == '}') {
        print_text(output, name ? name : "");
        print_mark(output, ':');
    }
    output->follows = value->type != SP_VALUE_RECORD && value->type != SP_VALUE_LIST;
    if (output->follows) {
        print_bare(output, value);
    } else {
        const char *brackets = value->type == SP_VALUE_RECORD ? "{}" : "[]";
        print_mark(output, brackets[0]);
        output->closers[output->depth] = brackets[1];
    }
}
