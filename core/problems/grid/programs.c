#include "core/problems/grid/programs.h"

#include "core/grade/package.h"
#include "core/source/template.h"

static char *replace(const char *text, const char *pattern, const char *replacement)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    return g_regex_replace(regex, text, -1, 0, replacement, 0, NULL);
}

/* For a line comment, which it must not end. Java reads \u even there, and Python "coding:". */
static char *make_inert(const char *line)
{
    g_autofree char *plain = replace(line, "’", "'");
    return replace(plain, "\\\\(?=u)|coding(?=[:=])", "\\0 ");
}

static char *camel_case(const char *name)
{
    return replace(name, "_(.)", "\\u\\1");
}

/* No keyword and no name in a template has one of these endings, so only the fields can clash. */
static char *name_variable(const GwProblem *problem, const GwField *field, GHashTable *taken)
{
    static const char *const words[][2] = {
        [GW_FIELD_ROWS] = {"rows"},           [GW_FIELD_COLUMNS] = {"columns"},
        [GW_FIELD_SIZE] = {"size"},           [GW_FIELD_NUMBER] = {"number", "value"},
        [GW_FIELD_COUNT] = {"tile", "count"}, [GW_FIELD_PLACE] = {"piece", "at"},
        [GW_FIELD_GRID] = {"grid"},           [GW_FIELD_CELLS] = {"tile", "cells"}};
    const char *plain = words[field->kind][0];
    const char *ending = words[field->kind][1];
    if (ending == NULL)
        return g_strdup(plain);
    const gboolean is_of_tile = field->kind == GW_FIELD_COUNT || field->kind == GW_FIELD_CELLS;
    g_autofree char *own =
        g_ascii_strdown(is_of_tile ? problem->board.tiles[field->index].name : field->name, -1);
    /* Loops have i, and l looks like 1. */
    const gboolean is_letter = field->kind == GW_FIELD_NUMBER && own[1] == '\0' && strchr("il", *own) == NULL;
    g_autofree char *name =
        is_letter ? g_strdup(own) : g_strdup_printf("%s_%s", g_strdelimit(own, " -", '_'), ending);
    if (g_regex_match_simple("^(?=.{1,30}$)[a-z]+(_[a-z]+)*$", name, 0, 0) &&
        g_hash_table_add(taken, g_strdup(name)))
        return g_steal_pointer(&name);
    return g_strdup_printf("%s%d_%s", plain, field->index + !is_of_tile, ending);
}

static void set_name(GwValues *values, const char *key, const char *camel_key, const char *name)
{
    g_autofree char *camel = camel_case(name);
    gw_values_set(values, key, "%s", name);
    gw_values_set(values, camel_key, "%s", camel);
}

static GPtrArray *describe_fields(const GwGridProblem *self, GwValues *whole)
{
    const GwProblem *problem = &self->base;
    GPtrArray *items = g_ptr_array_new_with_free_func((GDestroyNotify)g_hash_table_unref);
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const char *counts[GW_MAX_TILES] = {0};
    int sizes = 0;
    int words = 0;
    for (const GwField *field = self->fields; field < self->fields + self->n_fields; field++) {
        GwValues *item = gw_values_new();
        g_ptr_array_add(items, item);
        g_autofree char *name = name_variable(problem, field, taken);
        set_name(item, "name", "camelName", name);
        gw_values_add(whole, "arguments", ", ", "%s", name);
        gw_values_flag(item, "single", field->kind < GW_FIELD_PLACE);
        gw_values_flag(item, "place", field->kind == GW_FIELD_PLACE);
        gw_values_flag(item, "grid", field->kind == GW_FIELD_GRID);
        gw_values_flag(item, "cells", field->kind == GW_FIELD_CELLS);
        gw_values_flag(item, "stops", field == self->fields && self->cases == GW_CASES_UNTIL_ZEROS);
        gw_values_flag(item, "last-size",
                       field->kind <= GW_FIELD_SIZE && ++sizes > problem->board.has_two_sizes);
        gw_values_flag(whole, "places", field->kind == GW_FIELD_PLACE || field->kind == GW_FIELD_CELLS);
        gw_values_set(item, "letter", "%s", field->name != NULL ? field->name : "");
        gw_values_set(item, "least", "%d", field->range.min);
        gw_values_set(item, "most", "%d", field->range.max);
        gw_values_set(item, "after", "'%s'", field->ends_line ? "\\n" : " ");
        words += field->kind == GW_FIELD_PLACE ? 2 : 1;
        if (field->ends_line && !g_hash_table_contains(whole, "first-words"))
            gw_values_set(whole, "first-words", "%d", words);
        if (field->kind == GW_FIELD_COUNT)
            counts[field->index] = g_hash_table_lookup(item, "name");
        if (field->kind == GW_FIELD_CELLS) {
            set_name(item, "count", "camelCount", counts[field->index]);
            gw_values_set(item, "tile", "%d", field->index);
        }
        if (field->kind == GW_FIELD_PLACE && problem->roles[field->index].footing != NULL)
            gw_values_set(item, "tile", "%td", problem->roles[field->index].footing - problem->board.tiles);
    }
    g_autofree char *arguments = camel_case(g_hash_table_lookup(whole, "arguments"));
    gw_values_set(whole, "camelArguments", "%s", arguments);
    return items;
}

static void describe_grid(const GwProblem *problem, GwValues *whole)
{
    const GwBoard *board = &problem->board;
    g_autoptr(GArray) symbols = g_array_new(FALSE, FALSE, sizeof(GwTile));
    g_array_append_vals(symbols, board->tiles, (guint)board->n_tiles);
    const GwRole *marked[GW_MAX_ROLES] = {0};
    gboolean is_numeric = !board->is_packed;
    for (const GwRole *role = problem->roles; role < problem->roles + problem->n_roles; role++) {
        if (role->mark == NULL)
            continue;
        marked[symbols->len - (guint)board->n_tiles] = role;
        g_array_append_vals(symbols, &(GwTile){role->name, role->mark}, 1);
    }
    for (guint i = 0; i < symbols->len; i++)
        is_numeric &= g_ascii_string_to_signed(g_array_index(symbols, GwTile, i).symbol, 10, G_MININT,
                                               G_MAXINT, NULL, NULL);
    gw_values_flag(whole, is_numeric ? "numeric" : board->is_packed ? "packed" : "spaced", TRUE);

    gw_values_set(whole, "marks", "%s", "");
    if (board->tiles[0].look == GW_LOOK_HEIGHT)
        gw_values_set(whole, "legend", "a height is from %s to %s", board->tiles[0].symbol,
                      board->tiles[board->n_tiles - 1].symbol);
    for (int i = 0; i < (int)symbols->len; i++) {
        const GwTile *tile = &g_array_index(symbols, GwTile, i);
        const GwRole *role = i >= board->n_tiles ? marked[i - board->n_tiles] : NULL;
        g_autofree char *name = make_inert(tile->name);
        g_autofree char *symbol = g_strescape(tile->symbol, NULL);
        if (role != NULL || board->tiles[0].look != GW_LOOK_HEIGHT)
            gw_values_add(whole, "legend", ", ", is_numeric ? "%s is %s" : "'%s' is %s", symbol, name);
        gw_values_add(whole, "symbols", ", ", "{\"%s\", %td}", symbol,
                      role != NULL ? role->footing - board->tiles : i);
        if (role != NULL)
            gw_values_add(whole, "marks", ", ", "\"%s\"", symbol);
    }
}

char *gw_grid_fill_in(const GwProblem *problem, const char *template)
{
    const GwGridProblem *self = gw_grid_problem(problem);
    const GwBoard *board = &problem->board;
    const gboolean has_several = self->cases != GW_CASES_ONE;
    g_autoptr(GHashTable) whole = gw_values_new();
    g_autofree char *title = make_inert(problem->title);
    gw_values_set(whole, "title", "%s", title);
    gw_values_flag(whole, "promises", self->promises[0] != NULL);

    gw_values_flag(whole, "several", has_several);
    gw_values_flag(whole, self->cases == GW_CASES_COUNTED ? "counted" : "until-zeros", has_several);
    gw_values_set(whole, "indent", "%s", has_several ? "    " : "");
    gw_values_set(whole, "tab", "%s", has_several ? "\t" : "");
    gw_values_set(whole, "fewest-cases", "%d", problem->contest.cases.min);
    gw_values_set(whole, "most-cases", "%d", problem->contest.cases.max);

    gw_values_set(whole, "rows", "%s", board->has_two_sizes ? "rows" : "size");
    gw_values_set(whole, "columns", "%s", board->has_two_sizes ? "columns" : "size");
    gw_values_set(whole, "most-rows", "%d", problem->contest.size.max);
    gw_values_set(whole, "most-columns", "%d", problem->contest.columns.max);
    gw_values_set(whole, "first", "%s", board->names_column_first ? "column" : "row");
    gw_values_set(whole, "second", "%s", board->names_column_first ? "row" : "column");
    gw_values_set(whole, "origin", "%d", board->first);
    gw_values_set(whole, "shift", "%s", board->first > 0 ? " - 1" : "");
    gw_values_set(whole, "to-last", "%s", board->first > 0 ? "" : " - 1");
    for (const GwCorner *corner = board->corners; corner < board->corners + board->n_corners; corner++)
        if (corner->footing != NULL)
            gw_values_add(whole, "corners", " && ", "tiles.%s().%s() == %td",
                          corner->is_bottom ? "back" : "front", corner->is_right ? "back" : "front",
                          corner->footing - board->tiles);
    for (int i = 0; i < self->n_fields; i++)
        if (self->fields[i].kind == GW_FIELD_GRID)
            describe_grid(problem, whole);
    g_autoptr(GPtrArray) fields = describe_fields(self, whole);
    return gw_template_fill(template, whole, fields);
}

void gw_grid_pack(GwPackage *package)
{
    gw_package_add_icpc(package, (const GwFlaw[]){{NULL}});
}
