// Messages and the progress bar, on standard error.
#ifndef SEEDPATH_CLI_LOG_H
#define SEEDPATH_CLI_LOG_H

#include "seedpath/session.h"

typedef enum cli_log_style { CLI_LOG_PLAIN, CLI_LOG_TEXT, CLI_LOG_JSON } cli_log_style;

typedef struct cli_log {
    cli_log_style style;
    bool bar_shown;
    double bar_due_s; // When the bar is next drawn; 0 before a verb's first report.
} cli_log;

void cli_log_write(cli_log *log, const sp_log_entry *entry);

// Logs a step of the work, but only under --log.
void cli_log_note(cli_log *log, const char *address, const char *message);

// Draws a bar if standard error is a terminal and the work has taken a moment.
void cli_log_progress(cli_log *log, uint64_t done, uint64_t total);

// Takes the bar off the terminal, before anything else is printed.
void cli_log_clear_bar(cli_log *log);

#endif
