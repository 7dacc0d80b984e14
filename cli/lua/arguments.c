// The arguments of a Lua call as the words of a verb.
//
//     sp.find('Sol', {radius = 20, where = {'sea = water', 'moons > 0'}})
//     sp.set('Moon', {owner = 'Ada'})
#include "lua/lua_front.h"
#include "seedpath/decimal.h"

#include <string.h>

// Where the two lists of words lie on the stack while they are made.
typedef struct word_lists {
    int options, positional;
} word_lists;

static void append_word(lua_State *lua, int list) {
    lua_rawseti(lua, list, (lua_Integer)lua_rawlen(lua, list) + 1);
}

// A record stands for the thing that it is about. Its link comes first, since that has its world.
static void push_record_name(lua_State *lua, int index) {
    static const char *const names[] = {"link", "address", "id", "code", "target"};
    for (size_t k = 0; k < sizeof names / sizeof *names; k++) {
        if (lua_getfield(lua, index, names[k]) == LUA_TSTRING) {
            return;
        }
        lua_pop(lua, 1);
    }
    luaL_error(lua, "that record names no thing");
}

static bool is_list(lua_State *lua, int index) {
    if (!lua_istable(lua, index)) {
        return false;
    }
    size_t pairs = 0;
    for (lua_pushnil(lua); lua_next(lua, index); lua_pop(lua, 1)) {
        pairs++;
    }
    return pairs == lua_rawlen(lua, index);
}

// Pushes the text of one value. A list such as {1, 2, 3} is its items joined by commas.
static void push_word(lua_State *lua, int index, bool nested) {
    char number[SP_NUMBER_TEXT_SIZE];
    size_t length = 0;
    index = lua_absindex(lua, index);
    luaL_checkstack(lua, 8, NULL);
    if (lua_type(lua, index) == LUA_TNUMBER && !lua_isinteger(lua, index)) {
        sp_number_format(lua_tonumber(lua, index), number);
        lua_pushstring(lua, number);
    } else if (cli_lua_is_record(lua, index)) {
        push_record_name(lua, index);
    } else if (!nested && is_list(lua, index)) {
        lua_pushliteral(lua, "");
        for (lua_Integer k = 1; k <= (lua_Integer)lua_rawlen(lua, index); k++) {
            lua_pushstring(lua, k > 1 ? "," : "");
            lua_rawgeti(lua, index, k);
            push_word(lua, -1, true);
            lua_remove(lua, -2);
            lua_concat(lua, 3);
        }
    } else if (lua_isstring(lua, index) || lua_isboolean(lua, index)) {
        const char *text = luaL_tolstring(lua, index, &length);
        if (strlen(text) != length) {
            luaL_error(lua, "text cannot contain a zero byte");
        }
    } else {
        luaL_error(lua, "expected text or a number, not %s", luaL_typename(lua, index));
    }
}

// The key of the pair that lua_next has pushed.
static const char *pair_key(lua_State *lua) {
    if (lua_type(lua, -2) != LUA_TSTRING) {
        luaL_error(lua, "expected a table of names and values");
    }
    return lua_tostring(lua, -2);
}

// The type that keeps the value on top of the stack whole. Bytes, {hex = '00ff'}, are replaced by
// their digits.
static const char *take_property_type(lua_State *lua) {
    const lua_Integer most_exact = (lua_Integer)1 << 53;
    if (lua_istable(lua, -1)) {
        const bool bytes = lua_getfield(lua, -1, "hex") == LUA_TSTRING;
        lua_remove(lua, bytes ? -2 : -1);
        return bytes ? ":hex" : ":text";
    }
    if (lua_isinteger(lua, -1)) {
        const lua_Integer integer = lua_tointeger(lua, -1);
        return integer >= -most_exact && integer <= most_exact ? ":number" : ":text";
    }
    if (lua_isboolean(lua, -1)) {
        return lua_toboolean(lua, -1) ? ":text" : ":none";
    }
    return lua_type(lua, -1) == LUA_TNUMBER ? ":number" : ":text";
}

// Appends `prefix`, KEY=VALUE for each pair. Those of properties also say the value's type.
static void append_pairs(lua_State *lua, int table, const char *prefix, bool typed, int list) {
    table = lua_absindex(lua, table);
    for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 1)) {
        const char *key = pair_key(lua);
        if (strcspn(key, "=") != lua_rawlen(lua, -2)) {
            luaL_error(lua, "a key cannot contain '=' or a zero byte: %s", key);
        }
        lua_pushfstring(lua, "%s%s%s=", prefix, key, typed ? take_property_type(lua) : "");
        push_word(lua, -2, false);
        lua_concat(lua, 2);
        append_word(lua, list);
    }
}

static const sp_option *option_named(const sp_verb *verb, const char *name) {
    const sp_option *const lists[] = {verb->options, sp_common_options()};
    for (size_t k = 0; k < 2; k++) {
        for (const sp_option *option = lists[k]; option && option->name; option++) {
            if (strcmp(option->name, name) == 0) {
                return option;
            }
        }
    }
    return NULL;
}

static void append_valued(lua_State *lua, const char *name, int value, int list) {
    lua_pushfstring(lua, "--%s=", name);
    push_word(lua, value, false);
    lua_concat(lua, 2);
    append_word(lua, list);
}

// An option that the verb lacks is passed on, so that the verb's own error names it.
static void append_option(lua_State *lua, const sp_verb *verb, const char *name, int value,
                          int list) {
    const sp_option *option = option_named(verb, name);
    if (strcmp(name, "seed") == 0 && lua_type(lua, value) != LUA_TSTRING) {
        luaL_error(lua, "a seed is text, so that it loses no digit: write seed = '7'");
    }
    if (lua_isboolean(lua, value)) {
        if (lua_toboolean(lua, value)) {
            lua_pushfstring(lua, option && option->value ? "--%s=" : "--%s", name);
            append_word(lua, list);
        }
    } else if (!lua_istable(lua, value) || !option || !(option->flags & SP_OPTION_REPEATS)) {
        append_valued(lua, name, value, list);
    } else if (lua_rawlen(lua, value) == 0) {
        append_pairs(lua, value, lua_pushfstring(lua, "--%s=", name), false, list);
    } else {
        for (lua_Integer k = 1; lua_rawgeti(lua, value, k) != LUA_TNIL; k++) {
            append_valued(lua, name, lua_gettop(lua), list);
            lua_pop(lua, 1);
        }
    }
}

static void append_options(lua_State *lua, const sp_verb *verb, int table, int list) {
    for (lua_pushnil(lua); lua_next(lua, table);) {
        const int value = lua_gettop(lua);
        append_option(lua, verb, luaL_gsub(lua, pair_key(lua), "_", "-"), value, list);
        lua_settop(lua, value - 1);
    }
}

// For a verb that takes KEY=VALUE arguments, the first table is those and the second its options.
static void append_arguments(lua_State *lua, const sp_verb *verb, int count, word_lists lists) {
    const char *usage = verb->arguments ? verb->arguments : "";
    bool wants_pairs = strstr(usage, "=VALUE");
    for (int k = 1; k <= count; k++) {
        if (!lua_istable(lua, k) || cli_lua_is_record(lua, k)) {
            push_word(lua, k, false);
            append_word(lua, lists.positional);
        } else if (wants_pairs) {
            append_pairs(lua, k, "", strstr(usage, "KEY=VALUE"), lists.positional);
            wants_pairs = false;
        } else {
            append_options(lua, verb, k, lists.options);
        }
    }
}

const char **cli_lua_words(lua_State *lua, const sp_verb *verb, size_t *count) {
    const int given = lua_gettop(lua);
    const word_lists lists = {given + 1, given + 2};
    lua_newtable(lua);
    lua_newtable(lua);
    lua_pushstring(lua, verb->name);
    append_word(lua, lists.options);
    lua_pushliteral(lua, "--");
    append_word(lua, lists.positional);
    append_arguments(lua, verb, given, lists);

    const size_t total = lua_rawlen(lua, lists.options) + lua_rawlen(lua, lists.positional);
    const char **words = lua_newuserdatauv(lua, total * sizeof *words, 0);
    *count = 0;
    for (int list = lists.options; list <= lists.positional; list++) {
        for (lua_Integer k = 1; k <= (lua_Integer)lua_rawlen(lua, list); k++) {
            lua_rawgeti(lua, list, k);
            words[(*count)++] = lua_tostring(lua, -1);
            lua_pop(lua, 1);
        }
    }
    return words;
}
