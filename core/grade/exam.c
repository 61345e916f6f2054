#include "core/grade/exam.h"

#include "core/judge/checking.h"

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

static gboolean ask_all(const GwCheck *check, const GwTerms *terms, GwReport *report, GError **error)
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

gboolean gw_exam(const GwCheck *check, GwProgram *program, GwReport *report, GError **error)
{
    /* Tries are counted, so that an exam can be repeated. The clock is only a last resort. */
    static const GwEffort counted = {
        .shrinking_ms = 60000, .tries = 200, .slow_tries = 12, .diagnosis_runs = 15};
    const GwTerms terms = gw_check_terms(check, program);
    if (!gw_report_begin(report, check, &terms))
        return TRUE;
    if (!ask_all(check, &terms, report, error))
        return FALSE;
    /* A program that never ends has nothing more to show, and each try would take all its time. */
    const gboolean is_endless = report->outcome.verdict == GW_VERDICT_TIME_LIMIT && report->passed->len == 0;
    return gw_report_conclude(report, check, &terms, is_endless ? (GwEffort){0} : counted, error);
}
