// Lua 5.4 over a session: the table `sp`, whose functions are the verbs.
#ifndef SEEDPATH_CLI_LUA_LUA_FRONT_H
#define SEEDPATH_CLI_LUA_LUA_FRONT_H

#include "front.h"

#include <lauxlib.h>
#include <lua.h>

// bindings.c

// A state with the standard libraries and `sp`, or NULL if memory ran out.
lua_State *cli_lua_open(cli_front *front);

// Calls the function under `count` arguments, and leaves its results. An error names the script's
// line, and has the status of the verb that failed, or SP_REFUSED for one of Lua's own.
sp_status cli_lua_call(lua_State *lua, int count, sp_error *error);

// arguments.c

// The words that run the verb with the arguments on the stack. They are kept above those, and
// live as long as the stack does. Raises a Lua error for a value that has no words.
const char **cli_lua_words(lua_State *lua, const sp_verb *verb, size_t *count);

// records.c

// A sink that appends each record, as a table, to the list on top of the stack.
sp_sink cli_lua_sink(lua_State *lua);

// Whether the value is a table that a verb returned as a record.
bool cli_lua_is_record(lua_State *lua, int index);

// Has the list on top of the stack remember the columns of its table.
void cli_lua_mark_list(lua_State *lua, const char *columns);

// Prints any value: tables as the command line prints records, and others as `print` does.
void cli_lua_print(lua_State *lua, int index, cli_front *front);

// console.c

sp_status cli_lua_console(lua_State *lua, sp_call *call);

// prompt.c

void cli_prompt_open(lua_State *lua, const sp_session *session);

// The next line, for free(), or NULL at the end. At a terminal it is edited and kept in the
// history.
char *cli_prompt_read(const char *prompt);

#endif
