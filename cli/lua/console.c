// The console: each line is a verb as typed in a shell, a pasted thing, or Lua.
#include "host.h"
#include "lua/lua_front.h"

#include <ctype.h>
#include <histedit.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define WORD_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"

static void note_interrupt(int number) {
    (void)number;
    cli_interrupted = 1;
}

static void stop_if_interrupted(lua_State *lua, lua_Debug *frame) {
    (void)frame;
    if (cli_interrupted) {
        lua_sethook(lua, stop_if_interrupted, LUA_MASKCOUNT, 1); // So that no pcall outlasts it.
        luaL_error(lua, "interrupted");
    }
}

static void report(cli_front *front, sp_status status, const char *message) {
    cli_log_write(&front->log, &(sp_log_entry){SP_LOG_ERROR, status, message});
}

static void run_words(cli_front *front, const char *const *words, size_t count) {
    if (cli_run_and_print(front, words, count, NULL) != SP_OK) {
        cli_log_write(&front->log, sp_session_failure(front->session));
    }
}

// Whether the first `length` bytes are a keyword of Lua or a variable that has a value.
static bool means_something_in_lua(lua_State *lua, const char *word, size_t length) {
    const int top = lua_gettop(lua);
    const char *name = lua_pushlstring(lua, word, length);
    const bool is_keyword = luaL_loadstring(lua, lua_pushfstring(lua, "local %s", name)) != LUA_OK;
    lua_pushglobaltable(lua);
    lua_pushstring(lua, name);
    const bool has_value = lua_rawget(lua, -2) != LUA_TNIL;
    lua_settop(lua, top);
    return is_keyword || has_value;
}

// Such as `near Sol --radius 5`, but not `near = 5` or `select('#', 1)`.
static bool is_verb_line(const sp_session *session, const char *line) {
    const size_t length = strspn(line, WORD_CHARACTERS);
    const char after = line[length + strspn(line + length, " \t")];
    const sp_verb *verb = NULL;
    if (line[length] != '\0' &&
        (!isblank((unsigned char)line[length]) || (after && strchr("=(,[", after)))) {
        return false;
    }
    for (size_t k = 0; (verb = sp_session_verb(session, k)) != NULL; k++) {
        if (strcspn(verb->name, " ") == length && strncmp(verb->name, line, length) == 0) {
            return true;
        }
    }
    return false;
}

// Takes any `--json` out of the words.
static bool take_json_flag(const char **words, int *count) {
    const int given = *count;
    *count = 0;
    for (int k = 0; k < given; k++) {
        if (strcmp(words[k], "--json") != 0) {
            words[(*count)++] = words[k];
        }
    }
    return *count < given;
}

static void run_verb_line(cli_front *front, const char *line) {
    Tokenizer *tokenizer = tok_init(NULL);
    const char **words = NULL;
    const sp_verb *verb = NULL;
    int count = 0;
    const bool was_json = front->json;
    const bool split = tokenizer && tok_str(tokenizer, line, &count, &words) == 0;
    front->json = (split && take_json_flag(words, &count)) || was_json;
    if (!split || count == 0) {
        report(front, SP_INVALID, "a quote is not closed");
    } else if (count > 1 && strcmp(words[count - 1], "--help") == 0) {
        run_words(front, (const char *[]){"help", words[0], words[1]}, count > 2 ? 3 : 2);
    } else if (count <= 2 &&
               sp_session_find_verb(front->session, words, (size_t)count, &verb, NULL) != SP_OK) {
        run_words(front, (const char *[]){words[0], "--", words[1]}, (size_t)count + 1); // `save F`
    } else {
        run_words(front, words, (size_t)count);
    }
    front->json = was_json;
    if (tokenizer) {
        tok_end(tokenizer);
    }
}

// What Lua would take for nil or for arithmetic on nil: `Earth`, `Hale-Bopp`, a share code.
static bool is_thing_line(lua_State *lua, const char *line) {
    if (strstr(line, "seedpath:seed=") && !strpbrk(line, "({")) {
        return true;
    }
    if (line[0] == '#') {
        return isdigit((unsigned char)line[1]);
    }
    return isalpha((unsigned char)line[0]) && !strpbrk(line, "=({\"") &&
           !means_something_in_lua(lua, line, strspn(line, WORD_CHARACTERS));
}

static bool is_unfinished(lua_State *lua) {
    size_t length = 0;
    const char *message = lua_tolstring(lua, -1, &length);
    return length >= 5 && strcmp(message + length - 5, "<eof>") == 0;
}

// Compiles an expression, or a statement over as many lines as it takes. Leaves the function or
// the error on top.
static bool compile_lua(lua_State *lua, const char *line) {
    const char *source = lua_pushfstring(lua, "return %s", line);
    if (luaL_loadbufferx(lua, source, strlen(source), "=console", "t") == LUA_OK) {
        return true;
    }
    source = lua_pushstring(lua, line);
    while (luaL_loadbufferx(lua, source, strlen(source), "=console", "t") != LUA_OK) {
        char *more = is_unfinished(lua) ? cli_prompt_read("..> ") : NULL;
        if (!more) {
            return false;
        }
        source = lua_pushfstring(lua, "%s\n%s", source, more);
        free(more);
        lua_insert(lua, 1);
        lua_settop(lua, 1);
    }
    return true;
}

static sp_status discard_value(void *user, const char *name, const sp_value *value) {
    (void)user;
    (void)name;
    (void)value;
    return SP_OK;
}

static int print_results(lua_State *lua) {
    for (int k = 2; k <= lua_gettop(lua); k++) {
        cli_lua_print(lua, k, lua_touserdata(lua, 1));
    }
    return 0;
}

static void run_lua_line(lua_State *lua, cli_front *front, const char *line) {
    sp_error error;
    if (!compile_lua(lua, line)) {
        if (cli_interrupted) { // Ctrl-C abandons an unfinished statement.
            putchar('\n');
            return;
        }
        // Not Lua. It may be a thing after all, such as `61 Cygni` or `@g:milky-way`.
        const char *const show[] = {"show", "--", line};
        sp_sink nowhere = {discard_value, NULL, SP_OK};
        if (line[0] == '@' || sp_session_run(front->session, show, 3, &nowhere, NULL) == SP_OK) {
            run_words(front, show, 3);
        } else {
            report(front, SP_INVALID, lua_tostring(lua, -1));
        }
        return;
    }
    lua_pushcfunction(lua, print_results);
    lua_pushlightuserdata(lua, front);
    lua_rotate(lua, -3, 2);
    const int first_argument = lua_gettop(lua) - 1;
    sp_status status = cli_lua_call(lua, 0, &error);
    status = status ? status : cli_lua_call(lua, lua_gettop(lua) - first_argument + 1, &error);
    if (status != SP_OK) {
        report(front, status, error.message);
    }
}

// Ctrl-C stops the line's work, and not the console.
static void run_line(lua_State *lua, cli_front *front, const char *line) {
    cli_interrupted = 0;
    lua_sethook(lua, stop_if_interrupted, LUA_MASKCOUNT, 10000);
    if (is_verb_line(front->session, line)) {
        run_verb_line(front, line);
    } else if (is_thing_line(lua, line)) {
        run_words(front, (const char *[]){"show", "--", line}, 3);
    } else {
        run_lua_line(lua, front, line);
    }
    lua_settop(lua, 0);
    cli_interrupted = 0;
}

sp_status cli_lua_console(lua_State *lua, sp_call *call) {
    cli_front *front = sp_call_user(call);
    const bool terminal = isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
    if (terminal) {
        printf("Seedpath %s. Paste an address or a name, or type a verb or Lua. 'help' lists the\n"
               "verbs; Ctrl-D leaves.\n",
               sp_version());
        sigaction(SIGINT, &(struct sigaction){.sa_handler = note_interrupt}, NULL);
    }
    cli_prompt_open(lua, front->session);
    for (bool warned = false, done = false; !done;) {
        char *line = cli_prompt_read("sp> ");
        const char *text = line ? line + strspn(line, " \t") : "";
        const bool leaving =
            (!line && !cli_interrupted) || strcmp(text, "exit") == 0 || strcmp(text, "quit") == 0;
        fputs(!line && terminal ? "\n" : "", stdout);
        if (!leaving) {
            run_line(lua, front, text);
        } else if (terminal && !warned && sp_session_unsaved(front->session)) {
            sp_call_log(
                call, SP_LOG_WARNING, NULL,
                "there are unsaved changes: 'save FILE' keeps them, leaving again drops them");
        } else {
            done = true;
        }
        warned = leaving;
        free(line);
    }
    return SP_OK;
}
