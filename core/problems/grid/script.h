/*
 * Running a problem file, which is someone else's code: it can reach nothing, and its time and memory are
 * capped. Each thread in a script has a Lua state to itself. A fault is "FILE:LINE: cause".
 */
#pragma once

#include <lauxlib.h>

#include "core/base/cancel.h"
#include "core/problems/grid/grid.h"

/* `functions` join the table that data/engine's files share. All three are borrowed. */
GwScript *gw_script_new(const char *file_name, const char *source, const luaL_Reg *functions);
void gw_script_free(GwScript *script);

typedef struct {
    int seconds;
    const GwCancel *cancel;
    gpointer data; /* for gw_script_data() */
    /* It runs under lua_pcall(), with data/engine's table on top of the stack. So it may own nothing. */
    void (*work)(lua_State *lua, gpointer data);
} GwScriptTask;

gboolean gw_script_run(GwScript *script, const GwScriptTask *task, GError **error);

/* From now on every run fails with this. It is for a fault that whoever met it has no way to report. */
void gw_script_condemn(GwScript *script, const GError *fault);

/* For functions that Lua calls. */
gpointer gw_script_data(lua_State *lua);
/* Counts memory that is held for Lua until the task ends. */
void gw_script_charge(lua_State *lua, gsize bytes);
/* Raises an error if the task is out of time or cancelled. */
void gw_script_check(lua_State *lua);

/* Fields of the table on top of the stack. A string is valid until the table goes; NULL if there is none. */
int gw_lua_int(lua_State *lua, const char *key);
gboolean gw_lua_flag(lua_State *lua, const char *key);
const char *gw_lua_string(lua_State *lua, const char *key);
/* Pushes a field, and returns its length. */
int gw_lua_open(lua_State *lua, const char *key);
/* An item of the list on top of the stack, from 0. */
int gw_lua_item(lua_State *lua, int index);
