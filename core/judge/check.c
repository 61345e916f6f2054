#include "core/judge/check.h"

#include "core/base/error.h"
#include "core/judge/diagnose.h"
#include "core/judge/habits.h"
#include "core/judge/hunt.h"
#include "core/judge/reduce.h"
#include "core/judge/sanitize.h"
#include "core/model/contest.h"

enum { USUAL_BUDGET_MS = 5000, SLOW_LANGUAGE_BUDGET_MS = 15000 };

GwCheck gw_check_defaults(const GwProblem *problem)
{
    return (GwCheck){.problem = problem,
                     .limits = {.cpu_ms = 1000, .memory_mib = 512, .output_mib = 16},
                     .extra_time = TRUE,
                     .seed = 1};
}

void gw_check_progress(const GwCheck *check, GwCheckProgress progress)
{
    if (check->on_progress != NULL)
        check->on_progress(progress, check->data);
}

void gw_report_clear(GwReport *report)
{
    gw_outcome_clear(&report->outcome);
    g_clear_pointer(&report->program, gw_program_unref);
    g_clear_pointer(&report->passed, g_array_unref);
    g_clear_pointer(&report->advice, g_free);
    g_clear_pointer(&report->warnings, g_ptr_array_unref);
}

static GwUrgency urgency_of(const GwCheck *check)
{
    return check->only_earlier ? GW_URGENCY_BOARD : GW_URGENCY_CHECK;
}

static gboolean judge(const GwCheck *check, GwProgram *program, GwReport *report, GError **error)
{
    GwTerms terms = {program, program->limits, urgency_of(check), check->files};
    GwLimits *limits = &terms.limits;
    const gboolean is_slow_language = gw_language_allowance(program->language, 0) > 0;
    const int budget_ms = check->budget_ms > 0 ? check->budget_ms
                          : is_slow_language   ? SLOW_LANGUAGE_BUDGET_MS
                                               : USUAL_BUDGET_MS;
    if (check->extra_time)
        limits->cpu_ms = gw_language_allowance(program->language, limits->cpu_ms);
    if (limits->wall_ms == 0)
        limits->wall_ms = 3 * limits->cpu_ms + 1000;
    report->limits = *limits;

    if (!gw_hunt(check, &terms, budget_ms, report, error))
        return FALSE;
    if (check->only_earlier && report->outcome.verdict != GW_VERDICT_ACCEPTED &&
        !gw_contest_allows(report->outcome.input))
        g_ptr_array_add(
            report->warnings,
            g_strdup(_("This input is beyond the contest’s limits, so a judge would not ask it.")));
    if (report->outcome.is_misshapen)
        g_ptr_array_add(report->warnings, g_strdup(_(check->problem->runner->lines)));
    const gboolean failed = report->outcome.verdict != GW_VERDICT_ACCEPTED;
    if (failed)
        gw_blame_habits(check, &terms, report);
    if (failed && report->outcome.input != NULL && !check->only_earlier) {
        gw_reduce(check, &terms, budget_ms, &report->outcome);
        report->mistake = gw_diagnose(check, &terms, report->outcome.verdict);
    }
    gw_sanitize(check, &terms, report);
    return !gw_cancelled(check->cancel) || gw_fail_cancelled(error);
}

GwProgram *gw_check_build(const GwCheck *check, const GwSubmission *submission, GError **error)
{
    const GwRunner *runner = check->problem->runner;
    const char *const names[] = {check->files.input, check->files.output};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        if (names[i] != NULL && (runner->lines == NULL || !gw_file_name_can_be_supplied(names[i]))) {
            gw_fail(
                error, GW_ERROR_INPUT,
                _("The file “%s” cannot be supplied: that takes a program that reads its own input, and a name within its folder."),
                gw_excerpt(names[i], strlen(names[i])).text);
            return NULL;
        }
    }
    gw_check_progress(check, (GwCheckProgress){GW_PHASE_BUILDING});
    g_autoptr(GwSnapshot) snapshot = gw_snapshot_take(submission, runner->partners, check->cancel, error);
    if (snapshot == NULL)
        return NULL;
    if (check->built != NULL && check->built->complaint == NULL &&
        g_str_equal(check->built->snapshot->digest, snapshot->digest))
        return gw_program_ref(check->built);
    return gw_program_build(snapshot, runner->build, check->limits, urgency_of(check), check->cancel, error);
}

gboolean gw_check_run(const GwCheck *check, GwProgram *program, GwReport *report, GError **error)
{
    *report = (GwReport){
        .problem = check->problem,
        .program = gw_program_ref(program),
        .limits = program->limits,
        .passed = g_array_new(FALSE, FALSE, sizeof(GwTally)),
        .warnings = g_ptr_array_new_with_free_func(g_free),
    };
    if (program->remark != NULL)
        g_ptr_array_add(report->warnings, g_strdup(program->remark));
    if (program->complaint == NULL)
        return judge(check, program, report, error);
    gw_outcome_fail(&report->outcome, GW_VERDICT_COMPILE_ERROR, "%s", program->complaint);
    report->outcome.errors = g_strdup(program->compiler_output);
    report->advice = g_strdup(program->advice);
    gw_blame_habits(check, NULL, report);
    return TRUE;
}
