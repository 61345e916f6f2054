#include "core/problems/grid/script.h"

#include <lualib.h>
#include <time.h>

#include "core/base/error.h"

#define CHUNK "file"

/* One instruction can take a while on a huge string, so the clock is read often. */
enum { MOST_MIB = 256, INSTRUCTIONS_A_CHECK = 24, LOADING_SECONDS = 1, LONGEST_CAUSE = 400 };

static const char *const engine_files[][2] = {
#include "engine.inc"
};

static const char *const looks[GW_N_LOOKS + 1] = {
    "floor", "wall",  "rock", "hole",  "water", "land",   "fire",   "ripe", "unripe", "house",
    "plant", "paint", "red",  "green", "blue",  "height", "walker", "goal", "knight"};

struct GwScript {
    const char *file_name, *source;
    const luaL_Reg *functions;
    GMutex lock;
    GSList *idle; /* of State */
    GError *fault;
};

typedef struct {
    GwScript *script;
    lua_State *lua;
    const GwScriptTask *task;
    gsize bytes, charged;
    gint64 wall_deadline, cpu_deadline;
    int line; /* of the file, that ran last */
} State;

static State *state_of(lua_State *lua)
{
    gpointer state = NULL;
    lua_getallocf(lua, &state);
    return state;
}

static gboolean has_room(const State *self, gsize more)
{
    return more <= (gsize)MOST_MIB << 20 && self->bytes + self->charged + more <= (gsize)MOST_MIB << 20;
}

static void *allocate(void *data, void *block, size_t old_size, size_t size)
{
    State *self = data;
    old_size = block != NULL ? old_size : 0;
    if (size > old_size && !has_room(self, size - old_size))
        return NULL;
    void *moved = g_try_realloc(block, size);
    if (moved != NULL || size == 0)
        self->bytes += size - old_size;
    return moved;
}

static gint64 cpu_time(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000;
}

static GwPhrase describe_memory_limit(void)
{
    return gw_phrase(_("it needs more than the limit of %d MiB"), MOST_MIB);
}

void gw_script_charge(lua_State *lua, gsize bytes)
{
    if (!has_room(state_of(lua), bytes))
        luaL_error(lua, "%s", describe_memory_limit().text);
    state_of(lua)->charged += bytes;
}

/* A busy machine must not fail a sound file, so it is CPU time that counts. The other clock is only cheaper.
 */
void gw_script_check(lua_State *lua)
{
    State *self = state_of(lua);
    if (gw_cancelled(self->task->cancel))
        luaL_error(lua, "cancelled");
    if (g_get_monotonic_time() < self->wall_deadline)
        return;
    const gint64 left = self->cpu_deadline - cpu_time();
    self->wall_deadline = g_get_monotonic_time() + left;
    if (left <= 0)
        luaL_error(lua, _("it runs for longer than the limit of %d s"), self->task->seconds);
}

/* The line is noted as it runs, since a "return" of a call leaves no frame behind to ask. */
static void on_event(lua_State *lua, lua_Debug *event)
{
    if (event->event == LUA_HOOKCOUNT)
        gw_script_check(lua);
    else if (lua_getinfo(lua, "S", event) && g_str_equal(event->source, "=" CHUNK))
        state_of(lua)->line = event->currentline;
}

gpointer gw_script_data(lua_State *lua)
{
    return state_of(lua)->task->data;
}

/* Where a word of the description starts, though its table may go on for many lines. */
static int give_line(lua_State *lua)
{
    lua_Debug caller;
    const gboolean is_the_files = lua_getstack(lua, 2, &caller) && lua_getinfo(lua, "Sl", &caller) &&
                                  g_str_equal(caller.source, "=" CHUNK);
    lua_pushinteger(lua, is_the_files ? caller.currentline : state_of(lua)->line);
    return 1;
}

static int count_parameters(lua_State *lua)
{
    lua_Debug function;
    lua_getinfo(lua, ">u", &function);
    lua_pushinteger(lua, function.isvararg ? G_MAXINT : function.nparams);
    return 1;
}

static int translate(lua_State *lua)
{
    lua_pushstring(lua, _(lua_tostring(lua, 1)));
    return 1;
}

static void set_list(lua_State *lua, const char *key, const char *const *words)
{
    lua_newtable(lua);
    for (int i = 0; words[i] != NULL; i++) {
        lua_pushstring(lua, words[i]);
        lua_rawseti(lua, -2, i + 1);
    }
    lua_setfield(lua, -2, key);
}

/* What the file as a whole lacks is blamed on its "return". */
static int find_return(const char *source)
{
    const char *found = strstr(source, "\nreturn");
    int line = 1;
    for (const char *at = source; found != NULL && at <= found; at++)
        line += *at == '\n';
    return line;
}

static void load(lua_State *lua, gpointer data)
{
    static const luaL_Reg libraries[] = {{LUA_GNAME, luaopen_base},
                                         {LUA_STRLIBNAME, luaopen_string},
                                         {LUA_TABLIBNAME, luaopen_table},
                                         {LUA_MATHLIBNAME, luaopen_math}};
    static const luaL_Reg own[] = {{"line", give_line},

                                   {"count_parameters", count_parameters},
                                   {"translate", translate},
                                   {NULL}};
    const GwScript *script = data;
    for (gsize i = 0; i < G_N_ELEMENTS(libraries); i++)
        luaL_requiref(lua, libraries[i].name, libraries[i].func, TRUE);
    lua_newtable(lua);
    luaL_setfuncs(lua, own, 0);
    luaL_setfuncs(lua, script->functions, 0);
    set_list(lua, "looks", looks);
    set_list(lua, "kinds",
             (const char *const[]){"samples", "small", "shapes", "mazes", "sequences", "largest", "random",
                                   "board", "earlier", NULL});
    for (gsize i = 0; i < G_N_ELEMENTS(engine_files); i++) {
        if (luaL_loadbufferx(lua, engine_files[i][1], strlen(engine_files[i][1]), "=engine", "t") != LUA_OK)
            lua_error(lua);
        lua_pushvalue(lua, -2);
        lua_call(lua, 1, 0);
    }
    state_of(lua)->line = find_return(script->source);
    lua_getfield(lua, -1, "describe");
    lua_pushstring(lua, script->source);
    lua_pushinteger(lua, state_of(lua)->line);
    lua_call(lua, 2, 0);
    lua_setfield(lua, LUA_REGISTRYINDEX, "engine");
}

static int work(lua_State *lua)
{
    const GwScriptTask *task = state_of(lua)->task;
    lua_getfield(lua, LUA_REGISTRYINDEX, "engine");
    task->work(lua, task->data);
    return 0;
}

/* Lua puts "chunk:line: " before a message. Only the file's own lines mean anything to its author. */
static void take_error(const State *self, int status, GError **error)
{
    const char *said = lua_type(self->lua, -1) == LUA_TSTRING ? lua_tostring(self->lua, -1) : "error";
    g_autofree char *cause = g_utf8_make_valid(said, (gssize)strnlen(said, LONGEST_CAUSE));
    g_autoptr(GRegex) place = g_regex_new("^(?:" CHUNK ":(\\d{1,9})|engine:\\d+): ", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int skipped = 0;
    g_autofree char *number =
        g_regex_match(place, cause, 0, &match) && g_match_info_fetch_pos(match, 0, NULL, &skipped)
            ? g_match_info_fetch(match, 1)
            : NULL;
    g_autofree char *plain =
        gw_one_line(status == LUA_ERRMEM ? describe_memory_limit().text : cause + skipped);
    gw_fail(error, GW_ERROR_PROBLEM, "%s:%s: %s", self->script->file_name,
            number != NULL && *number != '\0' ? number : gw_phrase("%d", self->line).text, plain);
}

static gboolean run(State *self, const GwScriptTask *task, GError **error)
{
    self->task = task;
    self->charged = 0;
    self->wall_deadline = g_get_monotonic_time() + (gint64)task->seconds * G_USEC_PER_SEC;
    self->cpu_deadline = cpu_time() + (gint64)task->seconds * G_USEC_PER_SEC;
    lua_settop(self->lua, 0);

    lua_pushcfunction(self->lua, work);
    const int status = lua_pcall(self->lua, 0, 0, 0);
    if (gw_cancelled(task->cancel))
        return gw_fail_cancelled(error);
    if (status != LUA_OK)
        take_error(self, status, error);
    return status == LUA_OK;
}

static void state_free(gpointer data)
{
    State *self = data;
    lua_close(self->lua);
    g_free(self);
}

static State *state_new(GwScript *script, GError **error)
{
    State *self = g_new(State, 1);
    *self = (State){script, .line = 1};
    self->lua = lua_newstate(allocate, self);
    lua_sethook(self->lua, on_event, LUA_MASKCOUNT | LUA_MASKLINE, INSTRUCTIONS_A_CHECK);
    if (!run(self, &(GwScriptTask){LOADING_SECONDS, NULL, script, load}, error))
        g_clear_pointer(&self, state_free);
    return self;
}

GwScript *gw_script_new(const char *file_name, const char *source, const luaL_Reg *functions)
{
    GwScript *script = g_new(GwScript, 1);
    *script = (GwScript){file_name, source, functions};
    g_mutex_init(&script->lock);
    return script;
}

void gw_script_free(GwScript *script)
{
    g_slist_free_full(script->idle, state_free);
    g_clear_error(&script->fault);
    g_mutex_clear(&script->lock);
    g_free(script);
}

void gw_script_condemn(GwScript *script, const GError *fault)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locked = g_mutex_locker_new(&script->lock);
    if (script->fault == NULL)
        script->fault = g_error_copy(fault);
}

gboolean gw_script_run(GwScript *script, const GwScriptTask *task, GError **error)
{
    g_mutex_lock(&script->lock);
    const GError *fault = script->fault;
    State *state = fault == NULL && script->idle != NULL ? script->idle->data : NULL;
    script->idle = g_slist_remove(script->idle, state);
    g_mutex_unlock(&script->lock);
    if (fault != NULL)
        return gw_fail(error, GW_ERROR_PROBLEM, "%s", fault->message);

    state = state != NULL ? state : state_new(script, error);
    if (state == NULL || !run(state, task, error)) {
        g_clear_pointer(&state, state_free);
        return FALSE;
    }
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locked = g_mutex_locker_new(&script->lock);
    script->idle = g_slist_prepend(script->idle, state);
    return TRUE;
}

int gw_lua_int(lua_State *lua, const char *key)
{
    lua_getfield(lua, -1, key);
    const lua_Integer value = lua_tointeger(lua, -1);
    lua_pop(lua, 1);
    return (int)CLAMP(value, -G_MAXINT, G_MAXINT);
}

gboolean gw_lua_flag(lua_State *lua, const char *key)
{
    lua_getfield(lua, -1, key);
    const gboolean value = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return value;
}

const char *gw_lua_string(lua_State *lua, const char *key)
{
    const char *value = lua_getfield(lua, -1, key) == LUA_TSTRING ? lua_tostring(lua, -1) : NULL;
    lua_pop(lua, 1);
    return value;
}

int gw_lua_open(lua_State *lua, const char *key)
{
    lua_getfield(lua, -1, key);
    return (int)lua_rawlen(lua, -1);
}

int gw_lua_item(lua_State *lua, int index)
{
    lua_rawgeti(lua, -1, index + 1);
    const int value = (int)lua_tointeger(lua, -1);
    lua_pop(lua, 1);
    return value;
}
