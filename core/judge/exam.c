#include "core/judge/exam.h"

/* A run that passes a limit takes all that it is given. So it ends its kind, and so many end the exam. */
enum { MOST_OVERRUNS = 3 };

static gboolean is_an_overrun(GwVerdict verdict)
{
    return verdict == GW_VERDICT_TIME_LIMIT || verdict == GW_VERDICT_MEMORY_LIMIT ||
           verdict == GW_VERDICT_OUTPUT_LIMIT;
}

/* Sets the verdict that this one input had. */
static gboolean ask(const GwCheck *check, GwTerms terms, int number, GwReport *report, GwVerdict *verdict,
                    GError **error)
{
    const GwKind *kind = NULL;
    g_autoptr(GwScenario) input = gw_trials_nth(check->problem, number, check->seed, &kind);
    g_auto(GwOutcome) outcome = {0};
    /* Only a time-out that would spoil a clean record is worth a second run. */
    terms.forgives_a_time_out = report->found_by == NULL && report->passed->len > 0;
    if (!gw_attempt(&terms, input, check->cancel, &outcome, error))
        return FALSE;
    *verdict = outcome.verdict;
    gw_report_note_run(report, kind->name, &outcome);
    if (outcome.verdict != GW_VERDICT_ACCEPTED && report->found_by == NULL) {
        report->found_by = kind->name;
        gw_outcome_move(&report->outcome, &outcome);
    }
    return TRUE;
}

gboolean gw_exam(const GwCheck *check, const GwTerms *terms, GwReport *report, GError **error)
{
    const GwTrials *trials = check->problem->trials;

    for (int kind = 0, first = 0, overruns = 0; kind < trials->n_kinds; kind++) {
        GwVerdict verdict = GW_VERDICT_ACCEPTED;
        const int count = trials->kinds[kind].variants;
        const int allowed = MOST_OVERRUNS - (report->passed->len == 0);
        int asked = 0;
        for (; asked < count && overruns < allowed && !is_an_overrun(verdict); asked++)
            if (!ask(check, *terms, first + asked, report, &verdict, error))
                return FALSE;
        overruns += is_an_overrun(verdict);
        report->not_run += count - asked;
        first += count;
    }
    return TRUE;
}
