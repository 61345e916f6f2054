#include "core/judge/exam.h"

/* A run that passes a limit takes all that it is given. So it ends its kind, and so many end the exam. */
enum { MOST_OVERRUNS = 3 };

static gboolean is_an_overrun(GwVerdict verdict)
{
    return verdict == GW_VERDICT_TIME_LIMIT || verdict == GW_VERDICT_MEMORY_LIMIT ||
           verdict == GW_VERDICT_OUTPUT_LIMIT;
}

gboolean gw_exam(const GwCheck *check, const GwTerms *terms, GwReport *report, GError **error)
{
    const GwTrials *trials = check->problem->trials;
    const GwKind *ended = NULL;
    int overruns = 0;
    for (int number = 0; number < gw_trials_count(trials, trials->n_kinds); number++) {
        const GwKind *kind = NULL;
        g_autoptr(GwScenario) input = gw_trials_nth(check->problem, number, check->seed, &kind);
        if (kind == ended || overruns >= MOST_OVERRUNS - (report->passed->len == 0)) {
            report->not_run++;
            continue;
        }
        /* Only a time-out that would be the verdict is worth a second run. */
        GwTerms own = *terms;
        own.forgives_a_time_out = report->found_by == NULL && report->passed->len > 0;
        g_auto(GwOutcome) outcome = {0};
        if (!gw_attempt(&own, input, check->cancel, &outcome, error))
            return FALSE;
        gw_report_note_run(report, kind->name, &outcome);
        if (is_an_overrun(outcome.verdict)) {
            overruns++;
            ended = kind;
        }
        if (outcome.verdict != GW_VERDICT_ACCEPTED && report->found_by == NULL) {
            report->found_by = kind->name;
            gw_outcome_move(&report->outcome, &outcome);
        }
    }
    return TRUE;
}
