#include "core/judge/mend.h"

#include "core/judge/mending/rebuilding.h"
#include "core/source/tweaks.h"

enum { MOST_BUILDS = 40 };

static void mend_clear(gpointer data)
{
    g_free(((GwMend *)data)->text);
}

static void add_inputs(GPtrArray *inputs, const GwCheck *check, int kinds)
{
    const GwKind *kind = NULL;
    for (int i = 0; i < gw_trials_count(check->problem->trials, kinds); i++)
        g_ptr_array_add(inputs, gw_trials_nth(check->problem, i, check->seed, &kind));
}

static gboolean is_suspect(const GArray *suspects, GwSourceLine line)
{
    for (guint i = 0; i < suspects->len; i++)
        if (gw_source_line_equal(g_array_index(suspects, GwSourceLine, i), line))
            return TRUE;
    return FALSE;
}

GArray *gw_find_mends(const GwCheck *check, const GwReport *report, const GArray *suspects)
{
    GArray *mends = g_array_new(FALSE, FALSE, sizeof(GwMend));
    g_array_set_clear_func(mends, mend_clear);
    const GwSource *source = gw_source_to_mend(check, report->program);
    if (source == NULL || report->outcome.input == NULL || report->outcome.verdict == GW_VERDICT_ACCEPTED)
        return mends;
    g_auto(GwTweaks) changes = gw_tweaks_find(source->text, report->program->language);
    g_autoptr(GPtrArray) inputs = g_ptr_array_new_with_free_func((GDestroyNotify)gw_scenario_free);
    g_ptr_array_add(inputs, gw_scenario_copy(report->outcome.input));
    add_inputs(inputs, check, GW_SMALL_KINDS);
    int builds = 0;
    for (int wanted = TRUE; wanted >= FALSE; wanted--) {
        for (guint i = 0; i < changes.all->len && builds < MOST_BUILDS && mends->len == 0; i++) {
            const GwTweak *change = &g_array_index(changes.all, GwTweak, i);
            const GwSourceLine line = {source, change->line};
            if (is_suspect(suspects, line) != wanted || gw_cancelled(check->cancel))
                continue;
            builds++;
            if (gw_passes_when_rebuilt(check, report->program, line, change->text, inputs))
                g_array_append_vals(mends, &(GwMend){line, g_strdup(change->text), change->doubt}, 1);
        }
    }
    return mends;
}

gboolean gw_prove_mend(const GwCheck *check, const GwProgram *program, GwSourceLine line, const char *text)
{
    g_autoptr(GPtrArray) inputs = g_ptr_array_new_with_free_func((GDestroyNotify)gw_scenario_free);
    if (line.source == NULL || line.source != gw_source_to_mend(check, program))
        return FALSE;
    add_inputs(inputs, check, check->problem->trials->n_kinds);
    return gw_passes_when_rebuilt(check, program, line, text, inputs);
}
