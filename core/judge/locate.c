#include "core/judge/locate.h"

#include "core/judge/examine.h"
#include "core/judge/mend.h"

/* Where a traceback or the sanitizers say that it crashed. */
static GwSourceLine find_crash(const GwReport *report)
{
    const GwSnapshot *snapshot = report->program->snapshot;
    if (report->outcome.verdict != GW_VERDICT_RUNTIME_ERROR)
        return GW_NO_LINE;
    GwSourceLine line =
        report->outcome.errors != NULL ? gw_find_named_line(snapshot, report->outcome.errors) : GW_NO_LINE;
    for (guint i = 0; line.source == NULL && i < report->warnings->len; i++)
        line = gw_find_named_line(snapshot, report->warnings->pdata[i]);
    return line;
}

/* A proved line outranks an inferred one. Of several, the recording's own is taken. */
static const GwMend *choose_mend(const GArray *mends, GwSourceLine inferred)
{
    for (guint i = 0; i < mends->len; i++)
        if (gw_source_line_equal(g_array_index(mends, GwMend, i).line, inferred))
            return &g_array_index(mends, GwMend, i);
    return mends->len > 0 ? &g_array_index(mends, GwMend, 0) : NULL;
}

typedef struct {
    const GwReport *report;
    GwWhere *where;
} Blaming;

static void blame_a_part(gpointer data, const GwCancel *cancel)
{
    const Blaming *self = data;
    const GwReport *report = self->report;
    g_autoptr(GwTempFolder) folder = gw_temp_folder_new(report->program->folder, NULL);
    if (folder != NULL)
        report->problem->runner->blame(&(GwRunPlace){report->program, report->limits, folder, cancel},
                                       &report->outcome, self->where);
}

GwWhere *gw_locate(const GwCheck *check, const GwReport *report)
{
    GwWhere *where = g_memdup2(&(GwWhere){.step = -1}, sizeof *where);
    if (check->wants_no_line || report->outcome.verdict == GW_VERDICT_ACCEPTED ||
        report->outcome.input == NULL || report->program->snapshot->n_sources == 0)
        return where;
    g_autoptr(GArray) suspects = g_array_new(FALSE, FALSE, sizeof(GwSourceLine));
    g_auto(GwDeparture) departure = gw_examine(check, report, suspects);
    const GwSourceLine crash = find_crash(report);
    if (crash.source != NULL)
        g_array_append_val(suspects, crash);
    g_autoptr(GArray) mends = gw_find_mends(check, report, suspects);
    const GwMend *mend = choose_mend(mends, departure.line);
    const gboolean is_of_the_crash = mend == NULL && departure.line.source == NULL && crash.source != NULL;
    where->line = mend != NULL ? mend->line : is_of_the_crash ? crash : departure.line;
    where->mended_line = mend != NULL ? g_strdup(mend->text) : NULL;
    where->step = departure.step;
    if (where->line.source != NULL)
        where->says = is_of_the_crash          ? g_strdup(_("it crashed here"))
                      : departure.says != NULL ? g_steal_pointer(&departure.says)
                                               : g_strdup(_("a small change to this line makes it right"));
    if (report->problem->runner->blame != NULL)
        gw_task_finish(gw_pool_submit(GW_URGENCY_CHECK, blame_a_part, &(Blaming){report, where}),
                       check->cancel);
    return where;
}
