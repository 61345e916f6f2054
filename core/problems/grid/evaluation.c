/* The functions here are called by data/engine/answering.lua, which has checked their arguments. An error
 * leaves them by a long jump, so whatever they allocate is first handed to the evaluation. */
#include "core/problems/grid/evaluation.h"

#include "core/problems/grid/script.h"

/* The window waits for a promise, and so that has less time. */
enum { ANSWER_SECONDS = 10, PROMISE_SECONDS = 2 };

typedef struct {
    GwEvaluation *evaluation;
    const char *function;
    int number, variant;
    GRand *random;
    GwCells asked;
    GArray *listed;
    int returned;
    char *text;
} Task;

static Task *task_of(lua_State *lua)
{
    return gw_script_data(lua);
}

static GwEvaluation *evaluation_of(lua_State *lua)
{
    /* A file can keep a board, and use it where there is none. */
    if (task_of(lua)->evaluation == NULL)
        luaL_error(lua, "%s", _("there is no board here"));
    return task_of(lua)->evaluation;
}

static GwCall *call_at(lua_State *lua, lua_Integer number)
{
    const GPtrArray *calls = evaluation_of(lua)->calls;
    luaL_argcheck(lua, number >= 0 && number < calls->len, 1, "no such call");
    return calls->pdata[number];
}

/* From the table on top of the stack. */
static void read_cells(lua_State *lua, GwCells *cells)
{
    const int n_tiles = evaluation_of(lua)->test_case->problem->board.n_tiles;
    g_clear_pointer(&cells->places, g_array_unref);
    *cells = (GwCells){.has_tiles = gw_lua_flag(lua, "all"),
                       .has_edge = gw_lua_flag(lua, "edge"),
                       .places = g_array_new(FALSE, FALSE, sizeof(GwPoint))};
    memset(cells->tiles, cells->has_tiles, (gsize)n_tiles);
    for (int i = 0, count = gw_lua_open(lua, "tiles"); i < count; i++)
        cells->has_tiles = cells->tiles[gw_lua_item(lua, i)] = TRUE;
    lua_pop(lua, 1);
    for (int i = 0, count = gw_lua_open(lua, "places"); i < count; i += 2)
        g_array_append_vals(cells->places, &(GwPoint){gw_lua_item(lua, i + 1), gw_lua_item(lua, i)}, 1);
    lua_pop(lua, 1);
}

static char *read_name(lua_State *lua, const char *key)
{
    const char *name = gw_lua_string(lua, key);
    g_autofree char *valid = name != NULL ? g_utf8_make_valid(gw_phrase("%s", name).text, -1) : NULL;
    return valid != NULL && *valid != '\0' ? gw_one_line(valid) : NULL;
}

/* Each run of tiles gains one for the border. Without a table from Lua, every step is allowed. */
static void read_steps(lua_State *lua, GwCall *call)
{
    const int n_tiles = call->map->test_case->problem->board.n_tiles;
    const int given = gw_lua_open(lua, "steps");
    const gboolean by_move = !call->finds_regions && gw_lua_flag(lua, "by_move");
    const int runs = given > 0 ? given / n_tiles : n_tiles;
    call->move_stride = by_move ? n_tiles + 1 : 0;
    call->state_stride = (by_move ? call->n_moves : 1) * (n_tiles + 1);
    call->here_stride =
        call->finds_regions || gw_lua_flag(lua, "by_here") ? call->n_states * call->state_stride : 0;
    gw_script_charge(lua, sizeof *call + sizeof(gint16) * runs * (n_tiles + 1));
    gint16 *step = call->steps = g_new(gint16, (gsize)runs * (n_tiles + 1));
    for (int run = 0; run < runs; run++) {
        for (int tile = 0; tile < n_tiles; tile++, step++) {
            *step = (gint16)(given > 0 ? gw_lua_item(lua, run * n_tiles + tile) : 1);
            call->has_free_steps |= *step % 2 == 0;
        }
        *step++ = GW_REFUSED;
    }
    lua_pop(lua, 1);
}

static GwCall *add_call(lua_State *lua, gboolean finds_regions)
{
    GwEvaluation *self = evaluation_of(lua);
    GwCall *call = g_new(GwCall, 1);
    *call = (GwCall){&self->map, finds_regions, .end = GW_NOWHERE};
    g_ptr_array_add(self->calls, call);
    call->name = read_name(lua, "name");
    call->state_name = read_name(lua, "state");
    call->has_value = gw_lua_flag(lua, "value");
    call->value = gw_lua_int(lua, "value");
    call->floods = gw_lua_flag(lua, "floods");
    call->n_states = gw_lua_int(lua, "states");
    const gint64 nodes = gw_case_cells(self->test_case) * call->n_states;
    if (nodes > GW_MOST_NODES)
        luaL_error(lua, _("the cells × states of this search come to %s, past the limit of %s"),
                   gw_number(nodes).text, gw_number(GW_MOST_NODES).text);
    call->n_moves = gw_lua_open(lua, "moves") / 2;
    for (int i = 0; i < call->n_moves; i++)
        call->moves[i] = (GwPoint){gw_lua_item(lua, 2 * i + 1), gw_lua_item(lua, 2 * i)};
    lua_pop(lua, 1);
    read_steps(lua, call);
    return call;
}

static int give_last_call(lua_State *lua)
{
    lua_pushinteger(lua, evaluation_of(lua)->calls->len - 1);
    return 1;
}

static int add_search(lua_State *lua)
{
    GwCall *call = add_call(lua, FALSE);
    call->rival = gw_lua_flag(lua, "before") ? call_at(lua, gw_lua_int(lua, "before")) : NULL;
    if (call->rival != NULL &&
        (call->rival->finds_regions || call->rival->n_states > 1 || call->rival->rival != NULL))
        luaL_error(lua, "%s", _("“before” must be a search with one state, and with no “before” of its own"));
    gw_lua_open(lua, "sources");
    read_cells(lua, &call->sources);
    gw_script_charge(lua, sizeof(GwPoint) * call->sources.places->len);
    return give_last_call(lua);
}

static int add_regions(lua_State *lua)
{
    GwCall *call = add_call(lua, TRUE);
    int groups[GW_MAX_TILES];
    const int n_tiles = gw_lua_open(lua, "groups");
    for (int tile = 0; tile < n_tiles; tile++)
        call->sources.tiles[tile] = (groups[tile] = gw_lua_item(lua, tile)) != 0;
    call->sources.has_tiles = TRUE;
    for (int here = 0; here < n_tiles; here++)
        for (int tile = 0; tile < n_tiles; tile++)
            if (groups[tile] != groups[here])
                call->steps[here * call->here_stride + tile] = GW_REFUSED;
    return give_last_call(lua);
}

static void run_if_needed(const GwEvaluation *self, GwCall *call, GwPoint until)
{
    if (call->values != NULL && !call->is_partial)
        return;
    if (self->run_call != NULL)
        self->run_call(call, self->data);
    else
        /* A file that asks a second time may ask many more. */
        gw_call_run(call, self->is_shown || call->values != NULL ? GW_NOWHERE : until, self->is_shown,
                    self->cancel);
}

/* A file may make a call for every level of a flood, so only the latest few keep their memory. */
static void hold(GwEvaluation *self, GwCall *call)
{
    int place = 0;
    while (place < GW_MOST_SHOWN_CALLS - 1 && self->held[place] != call)
        place++;
    if (self->held[place] != NULL && self->held[place] != call)
        gw_call_forget(self->held[place]);
    for (; place > 0; place--)
        self->held[place] = self->held[place - 1];
    self->held[0] = call;
}

/* The call that is the first argument, with what it found. */
static GwCall *found_call(lua_State *lua, GwPoint until)
{
    GwEvaluation *self = evaluation_of(lua);
    GwCall *call = call_at(lua, lua_tointeger(lua, 1));
    if (call->rival != NULL && (self->is_shown || self->run_call != NULL || !gw_call_is_plain(call))) {
        hold(self, call->rival);
        run_if_needed(self, call->rival, GW_NOWHERE);
    }
    hold(self, call);
    run_if_needed(self, call, until);
    gw_script_check(lua);
    return call;
}

static const GArray *list_cells(lua_State *lua, const GwCells *cells)
{
    Task *task = task_of(lua);
    g_clear_pointer(&task->listed, g_array_unref);
    return task->listed = gw_cells_list(cells, &evaluation_of(lua)->map);
}

static int survey(lua_State *lua)
{
    const GwAim aim =
        luaL_checkoption(lua, 3, NULL, (const char *const[]){"count", "nearest", "all", "farthest", NULL});
    GwCells *cells = aim == GW_AIM_NONE ? &task_of(lua)->asked : &call_at(lua, lua_tointeger(lua, 1))->goal;
    lua_settop(lua, 2);
    read_cells(lua, cells);
    /* A tile's cells can be most of the board, and are quicker to look for than to list. */
    const GArray *listed =
        cells->has_tiles && !cells->has_edge && cells->places->len == 0 ? NULL : list_cells(lua, cells);
    const GwMap *map = &evaluation_of(lua)->map;
    GwCall *call = found_call(lua, aim != GW_AIM_NONE && listed != NULL && listed->len == 1
                                       ? gw_map_cell(map, g_array_index(listed, int, 0))
                                       : GW_NOWHERE);
    int asked = 0;
    int reached = 0;
    int best = -1;
    int end = 0;
    for (int i = 0, count = listed != NULL ? (int)listed->len : map->area; i < count; i++) {
        const int index = listed != NULL ? g_array_index(listed, int, i) : i;
        const int is_asked = listed != NULL || cells->tiles[map->tiles[i]];
        const int distance =
            (call->n_states == 1 ? call->values[index] - 1 : gw_call_best_at(call, index)) | (is_asked - 1);
        asked += is_asked;
        reached += distance >= 0;
        if (G_UNLIKELY(aim == GW_AIM_NEAREST ? (guint)distance < (guint)best : distance > best)) {
            best = distance;
            end = index;
        }
    }
    if (aim != GW_AIM_NONE) {
        call->aim = aim;
        call->missed = aim == GW_AIM_ALL                       ? asked - reached
                       : aim == GW_AIM_NEAREST && reached == 0 ? MAX(asked, 1)
                                                               : 0;
        call->end = best >= 0 && call->missed == 0 ? gw_map_cell(map, end) : GW_NOWHERE;
    }
    if (aim != GW_AIM_NONE && (call->missed > 0 || (aim == GW_AIM_FARTHEST && best < 0)))
        lua_pushnil(lua);
    else
        lua_pushinteger(lua, aim == GW_AIM_NONE ? reached : MAX(best, 0));
    return 1;
}

static int count_regions(lua_State *lua)
{
    const GwCall *call = found_call(lua, GW_NOWHERE);
    lua_pushinteger(lua, call->sizes->len);
    lua_pushinteger(lua, gw_call_largest_region(call));
    return 2;
}

/* For each region, how many of these cells it has. A third argument sorts them. */
static int tally(lua_State *lua)
{
    const gboolean sorts = lua_toboolean(lua, 3);
    const GwCall *call = found_call(lua, GW_NOWHERE);
    Task *task = task_of(lua);
    lua_settop(lua, 2);
    read_cells(lua, &task->asked);
    const GArray *cells = list_cells(lua, &task->asked);
    GArray *counts = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(int)), call->sizes->len);
    for (guint i = 0; i < cells->len; i++)
        if (gw_call_best_at(call, g_array_index(cells, int, i)) >= 0)
            g_array_index(counts, int, gw_call_best_at(call, g_array_index(cells, int, i)))++;
    g_array_unref(task->listed);
    task->listed = counts;
    if (sorts)
        gw_sort_ints(counts);
    lua_createtable(lua, (int)counts->len, 0);
    for (guint i = 0; i < counts->len; i++) {
        lua_pushinteger(lua, g_array_index(counts, int, i));
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}

static int count_cells(lua_State *lua)
{
    read_cells(lua, &task_of(lua)->asked);
    lua_pushinteger(lua, list_cells(lua, &task_of(lua)->asked)->len);
    return 1;
}

static int list_places(lua_State *lua)
{
    read_cells(lua, &task_of(lua)->asked);
    const GArray *listed = list_cells(lua, &task_of(lua)->asked);
    lua_createtable(lua, (int)listed->len, 0);
    for (guint i = 0; i < listed->len; i++) {
        const GwPoint cell = gw_map_cell(&evaluation_of(lua)->map, g_array_index(listed, int, i));
        lua_createtable(lua, 0, 2);
        lua_pushinteger(lua, cell.y);
        lua_setfield(lua, -2, "row");
        lua_pushinteger(lua, cell.x);
        lua_setfield(lua, -2, "column");
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}

static int give_tile(lua_State *lua)
{
    const GwCase *test_case = evaluation_of(lua)->test_case;
    const GwPoint cell = {(gint32)lua_tointeger(lua, 2), (gint32)lua_tointeger(lua, 1)};
    lua_pushinteger(lua, test_case->tiles[gw_case_index(test_case, cell)]);
    return 1;
}

static void add_shown(GwEvaluation *self, GwCall *call)
{
    int kept = 0;
    for (int i = 0; i < self->n_shown; i++)
        if (self->shown[i] != call)
            self->shown[kept++] = self->shown[i];
    if (kept == GW_MOST_SHOWN_CALLS)
        memmove((gpointer)self->shown, (gpointer)(self->shown + 1), --kept * sizeof(GwCall *));
    self->shown[kept] = call;
    self->n_shown = kept + 1;
}

static int show(lua_State *lua)
{
    add_shown(evaluation_of(lua), call_at(lua, lua_tointeger(lua, 1)));
    return 0;
}

static int print(lua_State *lua)
{
    gw_script_charge(lua, lua_rawlen(lua, 1) + 1);
    g_autofree char *valid = g_utf8_make_valid(lua_tostring(lua, 1), -1);
    g_string_append_c(g_string_append(task_of(lua)->evaluation->out, valid), '\n');
    return 0;
}

/* Writes eight bytes, and returns how many are the digits of a number below 100 million. The halves, the
 * quarters and then the digits are each parted side by side in one word. */
static int write_digits(char *at, guint number)
{
    const guint64 halves = number / 10000 | (guint64)(number % 10000) << 32;
    const guint64 hundreds = (halves * 10486 >> 20) & 0x7f0000007f;
    const guint64 quarters = hundreds | (halves - 100 * hundreds) << 16;
    const guint64 tens = (quarters * 103 >> 10) & 0xf000f000f000f;
    const guint64 digits = tens | (quarters - 10 * tens) << 8;
    const int zeros = __builtin_ctzll(digits | 1ULL << 56) / 8;
    memcpy(at, &(guint64){GUINT64_TO_LE((digits | 0x3030303030303030) >> 8 * zeros)}, 8);
    return 8 - zeros;
}

static int print_matrix(lua_State *lua)
{
    const GwCall *call = found_call(lua, GW_NOWHERE);
    const GwCase *test_case = call->map->test_case;
    GString *out = evaluation_of(lua)->out;
    GwPhrase unreached[GW_MAX_TILES];
    gsize widest = sizeof(guint64);
    for (int tile = 0; tile < test_case->problem->board.n_tiles; tile++) {
        lua_rawgeti(lua, 2, tile + 1);
        unreached[tile] = gw_excerpt(lua_tostring(lua, -1), lua_rawlen(lua, -1));
        widest = MAX(widest, strlen(unreached[tile].text));
        lua_pop(lua, 1);
    }
    for (int start = 0; start < gw_case_cells(test_case); start += test_case->columns) {
        const gsize before = out->len;
        const int first = gw_map_index(call->map, gw_case_cell(test_case, start));
        char *at = g_string_set_size(out, before + (widest + 1) * test_case->columns)->str + before;
        for (int x = 0; x < test_case->columns; x++) {
            const int value = gw_call_best_at(call, first + x);
            if (value >= 0)
                at += write_digits(at, value + call->finds_regions);
            else
                for (const char *letter = unreached[test_case->tiles[start + x]].text; *letter != '\0';)
                    *at++ = *letter++;
            *at++ = ' ';
        }
        at[-1] = '\n';
        g_string_truncate(out, (gsize)(at - out->str));
        gw_script_charge(lua, out->len - before);
    }
    return 0;
}

static int give_random(lua_State *lua)
{
    if (task_of(lua)->random == NULL)
        luaL_error(lua, "%s", _("only a kind of input may use random"));
    lua_pushinteger(lua, g_rand_int_range(task_of(lua)->random, (gint32)lua_tointeger(lua, 1),
                                          (gint32)lua_tointeger(lua, 2) + 1));
    return 1;
}

GwScript *gw_grid_script_new(const char *file_name, const char *source)
{
    static const luaL_Reg functions[] = {{"search", add_search},
                                         {"regions", add_regions},
                                         {"survey", survey},
                                         {"count_regions", count_regions},
                                         {"tally", tally},
                                         {"count", count_cells},
                                         {"places", list_places},
                                         {"tile", give_tile},
                                         {"show", show},
                                         {"print", print},
                                         {"print_matrix", print_matrix},
                                         {"random", give_random},
                                         {NULL}};
    return gw_script_new(file_name, source, functions);
}

static void push_point(lua_State *lua, GwPoint point)
{
    lua_pushinteger(lua, point.y);
    lua_pushinteger(lua, point.x);
}

static void push_board(lua_State *lua, const GwCase *test_case)
{
    const GwProblem *problem = test_case->problem;
    luaL_checkstack(lua, 2 * (1 + problem->n_roles + problem->board.n_corners) + problem->n_numbers, NULL);
    push_point(lua, (GwPoint){test_case->columns, test_case->size});
    for (int i = 0; i < problem->n_numbers; i++)
        lua_pushinteger(lua, test_case->numbers[i]);
    for (int role = 0; role < problem->n_roles; role++)
        push_point(lua, gw_case_single(test_case, role));
    for (int i = 0; i < problem->board.n_corners; i++)
        push_point(lua, gw_case_corner(test_case, &problem->board.corners[i]));
}

static void call_engine(lua_State *lua, gpointer data)
{
    Task *task = data;
    lua_getfield(lua, -1, task->function);
    const int function = lua_gettop(lua);
    lua_pushinteger(lua, task->number);
    if (task->evaluation != NULL)
        push_board(lua, task->evaluation->test_case);
    else
        lua_pushinteger(lua, task->variant);
    lua_call(lua, lua_gettop(lua) - function, 1);
    if (lua_type(lua, -1) == LUA_TSTRING)
        task->text = g_strdup(lua_tostring(lua, -1));
    else
        task->returned = (int)lua_tointeger(lua, -1);
}

static gboolean run(const GwProblem *problem, Task *task, int seconds, GError **error)
{
    GwEvaluation *evaluation = task->evaluation;
    if (evaluation != NULL) {
        evaluation->map = gw_map(evaluation->test_case);
        evaluation->calls = g_ptr_array_new_with_free_func((GDestroyNotify)gw_call_free);
    }
    const GwScriptTask work = {seconds, evaluation != NULL ? evaluation->cancel : NULL, task, call_engine};
    const gboolean ran = gw_script_run(gw_grid_problem(problem)->script, &work, error);
    g_clear_pointer(&task->asked.places, g_array_unref);
    g_clear_pointer(&task->listed, g_array_unref);
    return ran;
}

gboolean gw_evaluate(GwEvaluation *self, GError **error)
{
    if (!run(self->test_case->problem, &(Task){self, "answer", self->own_mistake}, ANSWER_SECONDS, error))
        return FALSE;
    for (guint i = 0, count = self->n_shown == 0 ? self->calls->len : 0; i < count; i++)
        add_shown(self, self->calls->pdata[i]);
    for (int i = 0; self->is_shown && i < self->n_shown; i++) {
        if (self->shown[i]->rival != NULL)
            run_if_needed(self, self->shown[i]->rival, GW_NOWHERE);
        run_if_needed(self, self->shown[i], GW_NOWHERE);
    }
    return TRUE;
}

void gw_evaluation_clear(GwEvaluation *self)
{
    g_clear_pointer(&self->calls, g_ptr_array_unref);
    g_clear_pointer(&self->map.tiles, g_free);
}

const char *gw_find_broken_promise(const GwCase *test_case, GError **error)
{
    const char *const *promises = gw_grid_problem(test_case->problem)->promises;
    g_auto(GwEvaluation) evaluation = {test_case};
    Task task = {&evaluation, "find_breach"};
    return promises[0] != NULL && run(test_case->problem, &task, PROMISE_SECONDS, error) && task.returned > 0
               ? promises[task.returned - 1]
               : NULL;
}

char *gw_make_own_input(const GwGridProblem *problem, int kind, int variant, GRand *random, GError **error)
{
    Task task = {NULL, "make", kind + 1, variant + 1, random};
    run(&problem->base, &task, ANSWER_SECONDS, error);
    return task.text;
}
