/* data/engine/describing.lua has checked all that is read here, but for the samples. */
#include "core/problems/grid/loading.h"

#include "core/base/arguments.h"
#include "core/formats/formats.h"
#include "core/formats/judge-text.h"
#include "core/judge/runner.h"
#include "core/problems/grid/evaluation.h"
#include "core/problems/grid/graph.h"
#include "core/problems/grid/programs.h"
#include "core/problems/grid/script.h"
#include "core/problems/grid/trials.h"

enum { MOST_CELLS = 256000000, USUAL_SIZE = 10 };

static const GwLayer layers[GW_N_GRID_LAYERS] = {
    [GW_GRID_LAYER_COLOURS] = {"heat", N_("Colours of distances and regions"), TRUE},
    [GW_GRID_LAYER_NUMBERS] = {"distances", N_("Numbers of distances and regions"), TRUE},
    [GW_GRID_LAYER_ROUTE] = {"routes", N_("Route"), TRUE},
    [GW_GRID_LAYER_SHEETS] = {"sheets", N_("A sheet for each state and search"), TRUE},
};

static gpointer keep(GwGridProblem *self, gpointer memory)
{
    g_ptr_array_add(self->kept, memory);
    return memory;
}

/* NULL if there is none. */
static const char *read_text(GwGridProblem *self, lua_State *lua, const char *key)
{
    const char *text = gw_lua_string(lua, key);
    return text != NULL ? keep(self, g_strstrip(g_utf8_make_valid(text, -1))) : NULL;
}

static const char *read_name(GwGridProblem *self, lua_State *lua, const char *key)
{
    const char *text = read_text(self, lua, key);
    return text != NULL ? keep(self, gw_one_line(text)) : NULL;
}

static GwRange read_range(lua_State *lua)
{
    return (GwRange){gw_lua_int(lua, "min"), gw_lua_int(lua, "max")};
}

static int read_choice(lua_State *lua, const char *const *choices)
{
    lua_getfield(lua, -1, "kind");
    const int choice = luaL_checkoption(lua, -1, NULL, choices);
    lua_pop(lua, 1);
    return choice;
}

typedef void (*ItemReader)(GwGridProblem *self, lua_State *lua, gpointer item);

/* The array has one zeroed item more. */
static gpointer read_list(GwGridProblem *self, lua_State *lua, const char *key, gsize size, ItemReader read,
                          int *count)
{
    *count = gw_lua_open(lua, key);
    char *items = keep(self, g_malloc0_n((gsize)*count + 1, size));
    for (int i = 0; i < *count; i++) {
        lua_rawgeti(lua, -1, i + 1);
        read(self, lua, items + i * size);
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
    return items;
}

static void read_tile(GwGridProblem *self, lua_State *lua, gpointer item)
{
    *(GwTile *)item =
        (GwTile){read_name(self, lua, "name"), read_text(self, lua, "symbol"), gw_lua_int(lua, "look")};
}

static const GwTile *read_footing(const GwGridProblem *self, lua_State *lua)
{
    return gw_lua_int(lua, "footing") >= 0 ? &self->base.board.tiles[gw_lua_int(lua, "footing")] : NULL;
}

static void read_corner(GwGridProblem *self, lua_State *lua, gpointer item)
{
    *(GwCorner *)item =
        (GwCorner){read_name(self, lua, "name"), gw_lua_flag(lua, "is_right"), gw_lua_flag(lua, "is_bottom"),
                   read_footing(self, lua), gw_lua_int(lua, "look")};
}

static void read_role(GwGridProblem *self, lua_State *lua, gpointer item)
{
    const char *name = read_name(self, lua, "name");
    *(GwRole *)item = (GwRole){name,
                               name,
                               GW_ROLE_SINGLE,
                               1,
                               .missing = N_("A piece is not on the board yet."),
                               .off_limits = N_("A piece cannot stand off the board"),
                               .footing = read_footing(self, lua),
                               .mark = read_text(self, lua, "mark"),
                               .look = gw_lua_int(lua, "look")};
}

static void read_number(GwGridProblem *self, lua_State *lua, gpointer item)
{
    *(GwNumber *)item =
        (GwNumber){read_name(self, lua, "keyword"), read_name(self, lua, "name"), read_range(lua)};
}

static void read_field(GwGridProblem *self, lua_State *lua, gpointer item)
{
    static const char *const kinds[] = {"rows",  "columns", "size",  "number", "count",
                                        "place", "grid",    "cells", NULL};
    GwProblem *base = &self->base;
    GwField *field = item;
    *field = (GwField){read_choice(lua, kinds), read_name(self, lua, "name"), gw_lua_int(lua, "index"),
                       read_range(lua), gw_lua_flag(lua, "ends_line")};
    base->board.has_two_sizes |= field->kind == GW_FIELD_ROWS;
    if (field->kind == GW_FIELD_ROWS || field->kind == GW_FIELD_SIZE) {
        base->board.rows_name = field->name;
        base->contest.size = field->range;
    }
    if (field->kind == GW_FIELD_COLUMNS || field->kind == GW_FIELD_SIZE) {
        base->board.columns_name = field->name;
        base->contest.columns = field->range;
    }
}

static void read_promise(GwGridProblem *self, lua_State *lua, gpointer item)
{
    *(const char **)item = read_name(self, lua, "name");
}

static void read_kind(GwGridProblem *self, lua_State *lua, gpointer item)
{
    *(GwKind *)item = (GwKind){read_name(self, lua, "name"), gw_lua_int(lua, "variants")};
}

static void read_mistake(GwGridProblem *self, lua_State *lua, gpointer item)
{
    *(GwMistake *)item = (GwMistake){read_name(self, lua, "name"), read_name(self, lua, "advice")};
}

static void read_hint(GwGridProblem *self, lua_State *lua, gpointer item)
{
    *(GwBlock *)item = (GwBlock){GW_BLOCK_HINT, read_text(self, lua, "text")};
}

static void read_sample(GwGridProblem *self, lua_State *lua, gpointer item)
{
    *(GwBlock *)item =
        (GwBlock){GW_BLOCK_SAMPLE, read_text(self, lua, "input"), read_text(self, lua, "answer")};
}

static void read_line(GwGridProblem *self, lua_State *lua, gpointer item)
{
    *(int *)item = gw_lua_int(lua, "at");
}

static const char *describe_origin(gconstpointer problem)
{
    return g_intern_string(gw_phrase(_("Baekjoon %d, retold."), ((const GwProblem *)problem)->number).text);
}

static void read_statement(GwGridProblem *self, lua_State *lua)
{
    int n_samples = 0;
    int n_hints = 0;
    self->sample_lines = read_list(self, lua, "samples", sizeof(int), read_line, &n_samples);
    const GwBlock *samples = read_list(self, lua, "samples", sizeof(GwBlock), read_sample, &n_samples);
    const GwBlock *hints = read_list(self, lua, "hints", sizeof(GwBlock), read_hint, &n_hints);
    const GwBlock start[] = {
        {GW_BLOCK_TEXT, read_text(self, lua, "statement")},
        {GW_BLOCK_HEADING, N_("Input")},
        {GW_BLOCK_TEXT, .compose = gw_grid_describe_input, .data = self},
        {GW_BLOCK_HEADING, N_("Output")},
        {GW_BLOCK_TEXT, read_text(self, lua, "output")},
        {GW_BLOCK_HEADING, N_("Limits")},
        {GW_BLOCK_TEXT, .compose = gw_grid_describe_limits, .data = self},
        {GW_BLOCK_HEADING, N_("Samples")},
    };
    const GwBlock origin[] = {{GW_BLOCK_HEADING, N_("Origin")},
                              {GW_BLOCK_TEXT, .compose = describe_origin, .data = self}};
    const GwBlock idea = {GW_BLOCK_IDEA, read_text(self, lua, "idea")};
    GArray *blocks = g_array_new(TRUE, TRUE, sizeof(GwBlock));
    g_array_append_vals(blocks, start, G_N_ELEMENTS(start));
    g_array_append_vals(blocks, samples, (guint)n_samples);
    g_array_append_vals(blocks, origin, self->base.number > 0 ? G_N_ELEMENTS(origin) : 0);
    g_array_append_vals(blocks, hints, (guint)n_hints);
    g_array_append_vals(blocks, &idea, idea.text != NULL);
    self->base.statement = keep(self, g_array_free(blocks, FALSE));
}

static void read_description(lua_State *lua, gpointer data)
{
    GwGridProblem *self = data;
    GwProblem *base = &self->base;
    GwBoard *board = &base->board;
    lua_getfield(lua, -1, "problem");
    base->title = read_name(self, lua, "title");
    base->number = gw_lua_int(lua, "number");
    base->contest.cpu_ms = 1000 * gw_lua_int(lua, "seconds");
    board->first = gw_lua_int(lua, "first");
    board->is_packed = gw_lua_flag(lua, "is_packed");
    board->names_column_first = gw_lua_flag(lua, "column_first");
    board->tiles = read_list(self, lua, "tiles", sizeof(GwTile), read_tile, &board->n_tiles);
    board->corners = read_list(self, lua, "corners", sizeof(GwCorner), read_corner, &board->n_corners);
    base->roles = read_list(self, lua, "roles", sizeof(GwRole), read_role, &base->n_roles);
    base->numbers = read_list(self, lua, "numbers", sizeof(GwNumber), read_number, &base->n_numbers);
    self->fields = read_list(self, lua, "fields", sizeof(GwField), read_field, &self->n_fields);
    self->promises = read_list(self, lua, "promises", sizeof(char *), read_promise, &(int){0});
    read_statement(self, lua);

    board->default_size = CLAMP(USUAL_SIZE, base->contest.size.min, base->contest.size.max);
    base->usual_role = board->n_tiles > 1 ? -1 : base->n_roles - 1;
    base->swept_role = gw_lua_flag(lua, "flips") ? -1 : base->n_roles - 1;
    base->invitation = board->n_tiles > 1 ? N_("Drag to paint the board, and watch the answer follow.")
                                          : N_("Drag a piece, and watch the answer follow.");
    self->kind_lines = read_list(self, lua, "kinds", sizeof(int), read_line, &self->n_own_kinds);
    const GwKind *kinds = read_list(self, lua, "kinds", sizeof(GwKind), read_kind, &self->n_own_kinds);
    const GwMistake *mistakes =
        read_list(self, lua, "mistakes", sizeof(GwMistake), read_mistake, &self->n_own_mistakes);

    lua_getfield(lua, -1, "cases");
    self->cases = read_choice(lua, (const char *const[]){"one", "counted", "until_zeros", NULL});
    self->cases_name = read_name(self, lua, "name");
    base->contest.cases = read_range(lua);
    base->max_cases = self->cases == GW_CASES_ONE ? 1 : GW_MAX_CASES;
    gw_grid_set_up_trials(self, kinds, mistakes);
}

static gboolean has_word_for_each_cell(const GwCase *test_case, const char *answer)
{
    g_auto(GStrv) lines = g_strsplit(answer, "\n", -1);
    g_auto(GStrv) words = g_strsplit(g_strstrip(lines[0]), " ", -1);
    return (int)g_strv_length(lines) == test_case->size && (int)g_strv_length(words) == test_case->columns &&
           test_case->size > 1 && test_case->columns > 1;
}

/* They are written out again, so that a file can indent them. Their answers show what shape an answer has. */
static gboolean take_samples(GwGridProblem *self, GError **error)
{
    const GwProblem *problem = &self->base;
    g_autoptr(GRegex) margin = g_regex_new("^[ \t]+|[ \t\r]+$", G_REGEX_MULTILINE, 0, NULL);
    for (int i = 0; gw_statement_sample(problem, i + 1) != NULL; i++) {
        GwBlock *sample = (GwBlock *)gw_statement_sample(problem, i + 1);
        g_autoptr(GError) fault = NULL;
        g_autoptr(GwScenario) input =
            gw_scenario_read_text(sample->text, &(GwCatalog){&problem, 1}, problem, &fault);
        if (input == NULL || !gw_scenario_check_finished(input, &fault))
            return gw_fail(error, GW_ERROR_PROBLEM, _("%s:%d: line %d of this sample: %s"), self->file_name,
                           self->sample_lines[i], MAX(gw_error_location(fault).line, 1), fault->message);
        sample->text = keep(self, g_strchomp(gw_judge_text_write(input)));
        sample->answer = keep(self, g_regex_replace_literal(margin, sample->answer, -1, 0, "", 0, NULL));
        self->base.answers_each_cell |= gw_scenario_count(input) == 1 &&
                                        has_word_for_each_cell(gw_scenario_case(input, 0), sample->answer);
        self->trials.example = i == 0 ? sample->text : self->trials.example;
    }
    return TRUE;
}

GwGridProblem *gw_grid_problem_load(const char *id, const char *path, const char *source, GError **error)
{
    GwGridProblem *self = g_new0(GwGridProblem, 1);
    self->kept = g_ptr_array_new_with_free_func(g_free);
    self->source = keep(self, g_strdup(source));
    self->file_name =
        keep(self, path != NULL ? gw_argument_display_name(path) : g_strconcat(id, ".lua", NULL));
    self->script = gw_grid_script_new(self->file_name, self->source);
    self->base = (GwProblem){
        .id = keep(self, g_strdup(id)),
        .path = keep(self, path != NULL ? g_canonicalize_filename(path, NULL) : NULL),
        .digest = keep(self, g_compute_checksum_for_string(G_CHECKSUM_SHA256, source, -1)),
        .board = {.kind = GW_BOARD_GRID, .size = {1, GW_LARGEST_TERRAIN}, .cell_limit = MOST_CELLS},
        .focus_role = -1,
        .layers = layers,
        .n_layers = GW_N_GRID_LAYERS,
        .usual_story = N_("Spreading"),
        .stories = gw_grid_queue,
        .n_stories = GW_N_GRAINS,
        .contest = {.coordinates = {0, GW_MAX_COORDINATE}, .find_breaches = gw_grid_find_breaches},
        .scatter = gw_grid_scatter,
        .pack = gw_grid_pack,
        .fill_in = gw_grid_fill_in,
        .graph = gw_grid_graph,
        .format = &gw_grid_format,
        .solver = &gw_grid_solver,
        .narrator = &gw_grid_narrator,
        .trials = &self->trials,
        .runner = &gw_runner_by_line,
    };
    if (!gw_script_run(self->script, &(GwScriptTask){1, NULL, self, read_description}, error) ||
        !take_samples(self, error))
        g_clear_pointer(&self, gw_grid_problem_free);
    return self;
}

void gw_grid_problem_free(GwGridProblem *problem)
{
    gw_script_free(problem->script);
    g_ptr_array_unref(problem->kept);
    g_free(problem);
}
