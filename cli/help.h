// The help, the man page and the shell completion, all written from the verb table.
#ifndef SEEDPATH_CLI_HELP_H
#define SEEDPATH_CLI_HELP_H

#include "seedpath/session.h"

void cli_print_overview(const sp_session *session);
void cli_print_verb_help(const sp_verb *verb);

// Lists the verbs such as `save new` whose first word is `family`. False if there are none.
bool cli_print_family_help(const sp_session *session, const char *family);

// manual.c
void cli_print_man_page(const sp_session *session);
void cli_print_bash_completion(const sp_session *session);

extern const char cli_about[];
extern const char cli_about_exit_status[];

#endif
