// What the command line lends a session: files, threads, standard input and the log.
#ifndef SEEDPATH_CLI_HOST_H
#define SEEDPATH_CLI_HOST_H

#include "front.h"

sp_host cli_host(cli_front *front, const sp_verb *const *verbs);

#endif
