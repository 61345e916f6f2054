#include "core/judge/sanitize.h"

#include "core/judge/habits.h"

/* The sanitizers' own needs, which are no fault of the program. */
enum { SLOWDOWN = 5, SHADOW_MIB = 2048 };

#define FINDING "(?|runtime error: (.+)|(Assertion .+ failed)|ERROR: AddressSanitizer: ([\\w-]+))"
#define ARE_MISSING "(cannot|not) (find|open|found|supported)|un(supported|recognized)|No such file"
#define CANNOT_START \
    "Shadow memory range|failed to allocate .* bytes at address|error while loading shared libraries|ASan runtime does not come first"

static void warn_of_absence(GwReport *report)
{
    gw_report_warn(
        report, GW_NO_LINE,
        _("The sanitizers were not run, because they are missing here or cannot start. So undefined behaviour was not looked for."));
}

/* TRUE if there is no need to look further. */
static gboolean take_finding(GwReport *report, const GwOutcome *outcome)
{
    const char *errors = outcome->errors != NULL ? outcome->errors : "";
    if (gw_text_matches(errors, CANNOT_START)) {
        warn_of_absence(report);
        return TRUE;
    }
    g_autofree char *finding =
        outcome->verdict != GW_VERDICT_ACCEPTED ? gw_text_find(errors, FINDING, NULL) : NULL;
    const GwSourceLine place =
        finding != NULL ? gw_find_named_line(report->program->snapshot, errors) : GW_NO_LINE;
    if (g_strcmp0(finding, "stack-overflow") == 0) {
        /* Its frames are larger, so this says something only about a program that crashed anyway. */
        if (report->outcome.verdict == GW_VERDICT_RUNTIME_ERROR ||
            report->outcome.verdict == GW_VERDICT_MEMORY_LIMIT)
            gw_blame_stack(report, place);
        return FALSE;
    }
    if (place.source == NULL)
        return FALSE;
    g_autofree char *sentence =
        g_strdup_printf(report->outcome.verdict == GW_VERDICT_ACCEPTED
                            ? _("the sanitizers found a fault (%s). It did no harm here, but may on a judge.")
                            : _("the sanitizers found a fault (%s), which may be the cause."),
                        finding);
    gw_report_warn(report, place, sentence);
    return TRUE;
}

static void try_fixed_kinds(const GwCheck *check, const GwTerms *terms, GwReport *report)
{
    const int count = gw_trials_count(check->problem->trials, check->problem->trials->n_kinds);
    GQueue pending = G_QUEUE_INIT;
    gboolean is_over = FALSE;
    for (int sent = 0, done = 0; (sent < count && !is_over) || done < sent; done++) {
        for (; sent < count && !is_over && sent - done < 2 * gw_pool_size(); sent++) {
            const GwKind *kind = NULL;
            g_autoptr(GwScenario) input = gw_trials_nth(check->problem, sent, check->seed, &kind);
            g_queue_push_tail(&pending, gw_attempt_start(terms, input));
        }
        gw_check_progress(check, (GwCheckProgress){GW_PHASE_SANITIZING, done, 100});
        g_auto(GwOutcome) outcome = {0};
        const gboolean judged = gw_attempt_finish(
            g_queue_pop_head(&pending), is_over ? &(GwCancel){TRUE} : check->cancel, &outcome, NULL);
        is_over = is_over || !judged || take_finding(report, &outcome);
    }
}

void gw_sanitize(const GwCheck *check, const GwTerms *terms, gboolean is_awaited, GwReport *report)
{
    const GwVerdict verdict = report->outcome.verdict;
    if (terms->program->language == NULL || terms->program->language->sanitize == NULL ||
        terms->program->twin == NULL || terms->program->snapshot->n_sources == 0 || report->advice != NULL ||
        verdict == GW_VERDICT_TIME_LIMIT || verdict == GW_VERDICT_OUTPUT_LIMIT)
        return;

    /* Someone who is editing and checking should have a wrong answer's verdict at once. */
    gw_check_progress(check, (GwCheckProgress){GW_PHASE_SANITIZING, 0, 100});
    const gboolean is_in_a_hurry =
        verdict == GW_VERDICT_WRONG_ANSWER && terms->program->used_header_cache && is_awaited;
    GwTerms sanitized = *terms;
    if (!gw_program_await_twin(terms->program, is_in_a_hurry, check->cancel, &sanitized.program)) {
        gw_report_warn(report, GW_NO_LINE,
                       _("The sanitizers were not run, so as not to hold up the verdict."));
        return;
    }
    if (sanitized.program == NULL || sanitized.program->commands[0] == NULL) {
        if (sanitized.program != NULL && sanitized.program->complaint != NULL &&
            !gw_text_matches(sanitized.program->compiler_output, ARE_MISSING))
            gw_report_warn(
                report, GW_NO_LINE,
                _("The sanitizers were not run, because this program does not build with them. A very large array can be the cause."));
        else
            warn_of_absence(report);
        return;
    }
    sanitized.limits.cpu_ms *= SLOWDOWN;
    sanitized.limits.wall_ms *= SLOWDOWN;
    sanitized.limits.runtime_mib += SHADOW_MIB;
    g_auto(GwOutcome) outcome = {0};
    if (verdict == GW_VERDICT_ACCEPTED && !check->only_earlier)
        try_fixed_kinds(check, &sanitized, report);
    else if (gw_attempt(&sanitized, report->outcome.input, check->cancel, &outcome, NULL))
        take_finding(report, &outcome);
}
