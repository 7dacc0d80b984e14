// Printing text that anyone may have written, so that it stays text in a terminal and in JSON.
#ifndef SEEDPATH_CLI_OUTPUT_TEXT_H
#define SEEDPATH_CLI_OUTPUT_TEXT_H

#include <stdio.h>

// Prints with control characters and bad bytes spelled out, and returns the columns that it takes.
// With a NULL file it only measures.
size_t cli_print_text_bytes(FILE *file, const char *text, size_t length);
size_t cli_print_text(FILE *file, const char *text);

// As cli_print_text, but a line break starts an indented line.
void cli_print_lines(FILE *file, const char *text);

// How many bytes at the start of a text are ASCII that a JSON string takes as it is.
size_t cli_plain_json_length(const char *text);

// Prints a JSON string in ASCII or UTF-8 with no control character; a bad byte becomes `?`.
void cli_print_json_text(FILE *file, const char *text);

#endif
