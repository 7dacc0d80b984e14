// `console` and `run`: the verbs that hand a session to Lua.
#include "lua/lua_front.h"
#include "verbs/verbs.h"

#include <string.h>

static sp_status with_lua(sp_call *call, sp_status (*use)(lua_State *lua, sp_call *call)) {
    cli_front *front = sp_call_user(call);
    sp_session *session = NULL;
    if (front->in_lua) {
        return sp_fail(sp_call_error(call), SP_INVALID, "Lua is running already: use dofile");
    }
    sp_status status = sp_call_open_session(call, &session);
    if (status != SP_OK) {
        return status;
    }
    lua_State *lua = cli_lua_open(front);
    if (!lua) {
        return sp_fail(sp_call_error(call), SP_NO_MEMORY, "out of memory");
    }
    front->in_lua = true;
    status = use(lua, call);
    lua_close(lua);
    front->in_lua = false;
    if (front->saves && sp_session_unsaved(session)) {
        sp_call_log(call, SP_LOG_WARNING, NULL, "the changes since the last 'save' are dropped");
    }
    return status;
}

static sp_status run_script(lua_State *lua, sp_call *call) {
    const char *path = sp_call_argument(call, 0);
    const int loaded = luaL_loadfilex(lua, strcmp(path, "-") == 0 ? NULL : path, "t");
    if (loaded != LUA_OK) {
        return sp_fail(sp_call_error(call), loaded == LUA_ERRFILE ? SP_IO : SP_INVALID, "%s",
                       lua_tostring(lua, -1));
    }
    int count = 0;
    lua_newtable(lua);
    for (const char *word = path; word; word = sp_call_argument(call, (size_t)++count)) {
        lua_pushstring(lua, word);
        lua_rawseti(lua, -2, count);
    }
    lua_setglobal(lua, "arg");
    if (!lua_checkstack(lua, count + 1)) {
        return sp_fail(sp_call_error(call), SP_LIMIT, "too many arguments for a script");
    }
    for (int k = 1; k < count; k++) {
        lua_pushstring(lua, sp_call_argument(call, (size_t)k));
    }
    return cli_lua_call(lua, count - 1, sp_call_error(call));
}

static sp_status run_run(sp_call *call) { return with_lua(call, run_script); }

static sp_status run_console(sp_call *call) { return with_lua(call, cli_lua_console); }

const sp_verb cli_lua_verbs[] = {
    {.name = "console",
     .arguments = "",
     .summary = "Explore in an interactive Lua console",
     .details = "Each verb is a function: sp.near('Sol', {radius = 10}). An address, link, name\n"
                "or share code on its own is shown, and a verb typed as on the command line is\n"
                "run. Tab completes, and history is kept in ~/.local/state/seedpath.",
     .examples = "console\n"
                 "console --seed 'my game'",
     .run = run_console},
    {.name = "run",
     .arguments = "SCRIPT.lua [ARGUMENT...]",
     .min_arguments = 1,
     .max_arguments = SP_MANY,
     .summary = "Run a Lua script, with each verb as a function of 'sp'",
     .details = "'-' reads the script from standard input. The arguments are in 'arg'. A script\n"
                "can do all that Lua can, files and commands included: run only those you trust.",
     .examples = "run examples/find_oceans.lua 40",
     .run = run_run},
    {0},
};
