#include "core/judge/locating/locate.h"

#include "core/judge/locating/examine.h"
#include "core/judge/locating/mend.h"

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

typedef struct {
    GArray *suspects, *order; /* of GwSourceLine. The first suspect is the recording's own choice */
} Evidence;

static int doubt_of(const GwMend *mend, const Evidence *evidence)
{
    enum { IF_SUSPECT = 2, IF_FIRST_SUSPECT = 8 };
    const guint index = gw_source_lines_find(evidence->suspects, mend->line);
    return mend->doubt - (index == evidence->suspects->len ? 0 : index == 0 ? IF_FIRST_SUSPECT : IF_SUSPECT);
}

/*
 * A slip can often be made up for by a later line, so of two as likely, the one that runs first is the cause.
 * But of two like lines in a row, the second is the one that was copied and not changed.
 */
static gboolean is_likelier(const GwMend *mend, const GwMend *other, const Evidence *evidence)
{
    if (doubt_of(mend, evidence) != doubt_of(other, evidence))
        return doubt_of(mend, evidence) < doubt_of(other, evidence);
    if (ABS(mend->line.number - other->line.number) == 1 && strlen(mend->text) == strlen(other->text))
        return mend->line.number > other->line.number;
    return gw_source_lines_find(evidence->order, mend->line) <
           gw_source_lines_find(evidence->order, other->line);
}

/* May be NULL. */
static const GwMend *choose_mend(const GArray *mends, const Evidence *evidence)
{
    const GwMend *best = NULL;
    for (guint i = 0; i < mends->len; i++)
        if (best == NULL || is_likelier(&g_array_index(mends, GwMend, i), best, evidence))
            best = &g_array_index(mends, GwMend, i);
    return best;
}

/* A proved line outranks an inferred one, and the recording then says what it did. */
static void find_line(const GwCheck *check, const GwReport *report, GwWhere *where)
{
    g_autoptr(GArray) suspects = g_array_new(FALSE, FALSE, sizeof(GwSourceLine));
    g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(GwSourceLine));
    g_auto(GwDeparture) departure = gw_examine(check, report, suspects, order);
    const GwSourceLine crash = find_crash(report);
    if (crash.source != NULL)
        g_array_append_val(suspects, crash);
    g_autoptr(GArray) mends = gw_find_mends(check, report, suspects);
    const GwMend *mend = choose_mend(mends, &(Evidence){suspects, order});
    where->step = departure.step;
    where->line = mend != NULL ? mend->line : departure.line.source != NULL ? departure.line : crash;
    where->mended_line = mend != NULL ? g_strdup(mend->text) : NULL;
    if (where->line.source == NULL)
        return;
    const gboolean is_elsewhere = !gw_source_line_equal(where->line, departure.line);
    if (gw_source_line_equal(where->line, crash) && is_elsewhere && mend == NULL)
        where->says = g_strdup(_("it crashed here"));
    else if (crash.source != NULL && is_elsewhere && (departure.says == NULL || departure.is_only_a_symptom))
        where->says = g_strdup_printf(
            _("it crashes at line %d, and a small change to this line makes it right"), crash.number);
    else if (departure.says == NULL || (is_elsewhere && departure.is_only_a_symptom))
        where->says = g_strdup(_("a small change to this line makes it right"));
    else
        where->says = g_steal_pointer(&departure.says);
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
        report->program->snapshot->n_sources == 0)
        return where;
    if (report->outcome.input != NULL)
        find_line(check, report, where);
    if (report->outcome.input != NULL && report->problem->runner->blame != NULL)
        gw_task_finish(gw_pool_submit(GW_URGENCY_CHECK, blame_a_part, &(Blaming){report, where}),
                       check->cancel);
    if (where->says == NULL && report->advised_line.source != NULL) {
        where->line = report->advised_line;
        where->says = g_strdup(report->cause);
        where->is_the_advice = TRUE;
    }
    return where;
}
