/* The parts of a statement that follow from the fields. */
#include "core/problems/grid/grid.h"

static void describe_field(const GwGridProblem *self, const GwField *field, GString *out)
{
    const GwProblem *problem = &self->base;
    const GwAxis *axes = gw_problem_geometry(problem)->axes;
    const GwPhrase meaning =
        field->kind == GW_FIELD_COUNT
            ? gw_phrase(_("the number of “%s” cells"), _(problem->board.tiles[field->index].name))
        : field->kind == GW_FIELD_PLACE
            ? gw_phrase(_("its %s and its %s"), _(axes[0].name), _(axes[1].name))
            : gw_phrase("%s", field->kind == GW_FIELD_NUMBER ? _(problem->numbers[field->index].name)
                              : field->kind == GW_FIELD_SIZE ? _("the number of rows, and of columns")
                              : field->kind == GW_FIELD_ROWS ? _("the number of rows")
                                                             : _("the number of columns"));
    if (field->kind == GW_FIELD_PLACE)
        g_string_append_printf(out, "“%s” (%s)", _(field->name), meaning.text);
    else
        g_string_append_printf(out, "`%s` (%s)", field->name, meaning.text);
}

static void describe_grid(const GwProblem *problem, GString *out)
{
    const GwBoard *board = &problem->board;
    g_autoptr(GString) symbols = g_string_new(NULL);
    if (board->tiles[0].look == GW_LOOK_HEIGHT)
        g_string_printf(symbols, _("a whole number from %s to %s"), board->tiles[0].symbol,
                        board->tiles[board->n_tiles - 1].symbol);
    for (int i = 0; board->tiles[0].look != GW_LOOK_HEIGHT && i < board->n_tiles; i++)
        g_string_append_printf(symbols, "%s`%s` (%s)", i > 0 ? ", " : "", board->tiles[i].symbol,
                               _(board->tiles[i].name));
    for (int role = 0; role < problem->n_roles; role++)
        if (problem->roles[role].mark != NULL)
            g_string_append_printf(symbols, ", `%s` (%s)", problem->roles[role].mark,
                                   _(problem->roles[role].name));
    g_string_append_printf(out,
                           board->is_packed
                               ? _("%s lines of %s cells, with no spaces. A cell is: %s.")
                               : _("%s lines of %s cells, with spaces between them. A cell is: %s."),
                           board->rows_name, board->columns_name, symbols->str);
}

const char *gw_grid_describe_input(gconstpointer problem)
{
    const GwGridProblem *self = problem;
    const GwBoard *board = &self->base.board;
    const GwAxis *axes = gw_problem_geometry(&self->base)->axes;
    g_autoptr(GString) out = g_string_new(NULL);
    g_autoptr(GString) line = g_string_new(NULL);
    gboolean has_places = FALSE;
    if (self->cases == GW_CASES_COUNTED)
        g_string_printf(out, _("- A line with `%s`, the number of cases. Then, for each case:"),
                        self->cases_name);
    for (const GwField *field = self->fields; field < self->fields + self->n_fields; field++) {
        has_places |= field->kind == GW_FIELD_PLACE || field->kind == GW_FIELD_CELLS;
        if (field->name != NULL)
            describe_field(self, field, g_string_append(line, line->len > 0 ? ", " : ""));
        if (!field->ends_line)
            continue;
        g_string_append(out, out->len > 0 ? "\n- " : "- ");
        if (field->kind == GW_FIELD_GRID)
            describe_grid(&self->base, out);
        else if (field->kind == GW_FIELD_CELLS)
            g_string_append_printf(
                out, _("A line for each “%s” cell, with its %s and its %s. No cell is given twice."),
                _(board->tiles[field->index].name), _(axes[0].name), _(axes[1].name));
        else
            g_string_append_printf(out, _("A line with %s."), line->str);
        g_string_truncate(line, 0);
    }
    if (self->cases == GW_CASES_UNTIL_ZEROS)
        g_string_append_printf(out, "\n- %s",
                               _("More cases follow in the same way, until a first line that is all zeros."));
    if (has_places)
        g_string_append_printf(g_string_append(out, "\n- "), _("Rows and columns are counted from %d."),
                               board->first);
    return g_intern_string(out->str);
}

static void describe_footing(const char *name, const GwTile *footing, GString *out)
{
    if (footing != NULL)
        g_string_append_printf(g_string_append(out, "\n- "), _("The cell of “%s” is “%s”."), _(name),
                               _(footing->name));
}

const char *gw_grid_describe_limits(gconstpointer problem)
{
    const GwGridProblem *self = problem;
    const GwProblem *base = &self->base;
    g_autoptr(GString) out = g_string_new(NULL);
    if (self->cases == GW_CASES_COUNTED && base->contest.cases.max < GW_MAX_CASES)
        g_string_append_printf(out, "\n- %d ≤ %s ≤ %s", base->contest.cases.min, self->cases_name,
                               gw_number(base->contest.cases.max).text);
    for (const GwField *field = self->fields; field < self->fields + self->n_fields; field++)
        if (field->kind < GW_FIELD_PLACE)
            g_string_append_printf(out, "\n- %s ≤ %s ≤ %s", gw_number(field->range.min).text, field->name,
                                   gw_number(field->range.max).text);
    for (int i = 0; i < base->board.n_corners; i++)
        describe_footing(base->board.corners[i].name, base->board.corners[i].footing, out);
    for (int role = 0; role < base->n_roles; role++) {
        if (base->roles[role].mark != NULL)
            g_string_append_printf(g_string_append(out, "\n- "), _("There is exactly one `%s`."),
                                   base->roles[role].mark);
        else
            describe_footing(base->roles[role].name, base->roles[role].footing, out);
    }
    for (const char *const *promise = self->promises; *promise != NULL; promise++)
        g_string_append_printf(out, "\n- %s", _(*promise));
    g_string_append_printf(g_string_append(out, "\n- "), _("A run has %d s."), base->contest.cpu_ms / 1000);
    return g_intern_string(out->str + 1);
}
