// The command line as a whole: its own options, its output and its exit status.
#ifndef SEEDPATH_CLI_FRONT_H
#define SEEDPATH_CLI_FRONT_H

#include "log.h"
#include "seedpath/session.h"

// The `user` of the session's host.
typedef struct cli_front {
    bool json;
    cli_log log;
    sp_session *session;
    struct cli_open_save *saves;
    char line[SP_PASTED_MAX + 2]; // The last one read from standard input.
    bool in_lua;
} cli_front;

// The options that only the command line has. Ends with a NULL name.
extern const sp_option cli_front_options[];

// Runs a whole command line, and returns its exit status.
// `more_verbs` is a group, or NULL. Each of its verbs replaces a usual one of the same name.
int cli_main(int count, char **words, const sp_verb *more_verbs);

// Runs a verb in the front's session and prints its records. It does not log a failure.
sp_status cli_run_and_print(cli_front *front, const char *const *words, size_t count,
                            sp_error *error);

int cli_exit_status(sp_status status);

#endif
