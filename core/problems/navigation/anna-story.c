#include "core/problems/navigation/anna-story.h"

#include "core/problems/navigation/solver.h"

GwAnnaStep *gw_anna_step(GArray *steps, const char *format, ...)
{
    GwAnnaStep step = {.row = -1, .view = {0, -1}};
    va_list arguments;
    va_start(arguments, format);
    step.caption = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    for (int i = 0; i < GW_MAX_CANDIDATES; i++)
        step.near_cells[i] = GW_NOWHERE;
    if (steps->len > 0) {
        step.phase = g_array_index(steps, GwAnnaStep, steps->len - 1).phase;
        step.written = g_array_index(steps, GwAnnaStep, steps->len - 1).written;
    }
    g_array_append_val(steps, step);
    return &g_array_index(steps, GwAnnaStep, steps->len - 1);
}

void gw_nine_table_write(GwNineTable *table, int cell, const char *text)
{
    g_utf8_strncpy(table->texts[cell], text, g_utf8_strlen(text, sizeof table->texts[cell] - 1));
}

GwNineTable gw_tile_table(const GwStrategy *strategy, const GwIsland *island)
{
    GwNineTable table = {_("The pattern")};
    for (int i = 0; i < GW_VIEW_CELLS; i++) {
        gw_nine_table_write(&table, i, strategy->tile[i].name != NULL ? _(strategy->tile[i].name) : "");
        table.candidates[i] = strategy->tile[i].candidates;
    }
    return table;
}

static GwPhrase phase_name(GwPoint phase)
{
    return gw_phrase("(%d, %d)", phase.y, phase.x);
}

void gw_tell_phases(GArray *steps, const GwStrategy *strategy, const GwIsland *island, GwObjection objection,
                    GwPoint chosen)
{
    GwNineTable table = {_("The nine shifts")};
    for (int shift = 0; shift < GW_VIEW_CELLS; shift++)
        gw_nine_table_write(&table, shift, phase_name((GwPoint){shift % 3, shift / 3}).text);
    for (int shift = 0; shift < GW_VIEW_CELLS; shift++) {
        const GwPoint phase = {shift % 3, shift / 3};
        GwPoint cells[GW_MAX_CANDIDATES];
        g_autofree char *first = NULL;
        for (int i = 0; i < GW_MAX_CANDIDATES; i++) {
            cells[i] = GW_NOWHERE;
            g_autofree char *why = gw_point_exists(island->candidates[i])
                                       ? objection(strategy, island, phase, i, &cells[i])
                                       : NULL;
            table.candidates[shift] |= (guint)(why != NULL) << i;
            first = first != NULL ? first : g_steal_pointer(&why);
        }
        table.struck |= (guint)(first != NULL) << shift;
        table.lit = 1U << shift;
        GwAnnaStep *step =
            first != NULL ? gw_anna_step(steps, _("Shift %s is ruled out. %s"), phase_name(phase).text, first)
                          : gw_anna_step(steps, _("Shift %s would do: no candidate rules it out."),
                                         phase_name(phase).text);
        step->phase = phase;
        step->table = table;
        step->candidates = table.candidates[shift];
        memcpy(step->near_cells, cells, sizeof cells);
    }
    GwAnnaStep *step = gw_anna_step(
        steps, _("The candidates can never rule out all nine. Anna takes the first that is left, %s."),
        phase_name(chosen).text);
    step->phase = chosen;
    step->table = table;
    step->table.lit = 1U << (3 * chosen.y + chosen.x);
}

static void step_clear(gpointer step)
{
    g_free(((GwAnnaStep *)step)->caption);
}

static gpointer prepare(const GwResult *base)
{
    const GwNavigationResult *result = (const GwNavigationResult *)base;
    GArray *steps = g_array_new(FALSE, FALSE, sizeof(GwAnnaStep));
    g_array_set_clear_func(steps, step_clear);
    if (result->strategy != NULL)
        result->strategy->tell(result->strategy, &result->island, &result->plan, result->flags,
                               base->query.focus, steps);
    return steps;
}

static int count_steps(const GwResult *result)
{
    return (int)((const GArray *)result->telling)->len;
}

static char *caption(const GwResult *result, int step)
{
    return g_strdup(g_array_index((const GArray *)result->telling, GwAnnaStep, step).caption);
}

const GwStory gw_navigation_anna = {.keyword = "anna",
                                    .name = N_("Anna’s flags"),
                                    .prepare = prepare,
                                    .free = (GDestroyNotify)g_array_unref,
                                    .count_steps = count_steps,
                                    .caption = caption,
                                    .if_empty = N_("There are no steps.")};
