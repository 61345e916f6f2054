#include "core/judge/outcome.h"
#include <signal.h>

void gw_outcome_clear(GwOutcome *outcome)
{
    g_free(outcome->detail);
    g_free(outcome->output);
    g_free(outcome->errors);
    g_free(outcome->expected);
    g_clear_pointer(&outcome->input, gw_scenario_free);
    g_clear_pointer(&outcome->answers, g_ptr_array_unref);
    *outcome = (GwOutcome){0};
}

void gw_outcome_move(GwOutcome *to, GwOutcome *from)
{
    gw_outcome_clear(to);
    *to = *from;
    *from = (GwOutcome){0};
}

const char *gw_verdict_name(GwVerdict verdict)
{
    static const char *const names[] = {"Accepted",
                                        "Wrong Answer",
                                        "Time Limit Exceeded",
                                        "Memory Limit Exceeded",
                                        "Output Limit Exceeded",
                                        "Runtime Error",
                                        "Compile Error"};
    return names[verdict];
}

void gw_outcome_fail(GwOutcome *outcome, GwVerdict verdict, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *detail = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_free(outcome->detail);
    outcome->detail = detail;
    outcome->verdict = verdict;
}

/* A program that asks for too much at once is refused before it uses any, and dies saying so. */
static gboolean ran_out_of_memory(const char *errors)
{
    return strstr(errors, "std::bad_alloc") != NULL || strstr(errors, "MemoryError") != NULL ||
           strstr(errors, "heap out of memory") != NULL;
}

static void explain_crash(GwOutcome *outcome, const GwRun *run)
{
    const int code = run->report.code;
    if (run->report.ending == GW_ENDED_BY_SIGNAL)
        gw_outcome_fail(outcome, GW_VERDICT_RUNTIME_ERROR, _("It was ended by signal %d: %s."), code,
                        g_strsignal(code));
    else if (g_regex_match_simple("NameError: name '(raw_input|xrange)'", run->errors, 0, 0))
        gw_outcome_fail(outcome, GW_VERDICT_RUNTIME_ERROR,
                        _("This is Python 2, and Gridwalk runs Python 3."));
    else
        gw_outcome_fail(outcome, GW_VERDICT_RUNTIME_ERROR, _("It exited with status %d."), code);
}

gboolean gw_outcome_take_run(GwOutcome *outcome, const GwRun *run, GwLimits limits)
{
    const GwEnding ending = run->report.ending;
    g_autofree char *output = outcome->output;
    g_autofree char *errors = outcome->errors;
    outcome->output = g_strconcat(output != NULL ? output : "", run->output, NULL);
    outcome->errors = g_strconcat(errors != NULL ? errors : "", run->errors, NULL);
    outcome->cpu_ms = MAX(outcome->cpu_ms, run->report.cpu_ms);
    outcome->memory_mib = MAX(outcome->memory_mib, run->report.memory_mib);

    if (gw_run_succeeded(run))
        return TRUE;
    if (ending == GW_ENDED_PAST_CPU)
        gw_outcome_fail(outcome, GW_VERDICT_TIME_LIMIT, _("It used more than %g s of CPU time."),
                        limits.cpu_ms / 1000.0);
    else if (ending == GW_ENDED_PAST_WALL)
        gw_outcome_fail(outcome, GW_VERDICT_TIME_LIMIT,
                        run->report.asleep_ms > run->report.cpu_ms
                            ? _("It had not ended after %g s on the clock. Is it waiting for something?")
                            : _("It was still running after %g s on the clock."),
                        limits.wall_ms / 1000.0);
    else if (ending == GW_ENDED_PAST_FILES ||
             (limits.is_confined && ending == GW_ENDED_PAST_OUTPUT && run->report.code == SIGXFSZ))
        gw_outcome_fail(outcome, GW_VERDICT_OUTPUT_LIMIT,
                        _("It wrote more to files than the sandbox allows."));
    else if (ending == GW_ENDED_PAST_TASKS)
        gw_outcome_fail(outcome, GW_VERDICT_RUNTIME_ERROR,
                        _("It started more processes and threads than the sandbox allows."));
    else if (ending == GW_ENDED_PAST_OUTPUT)
        gw_outcome_fail(outcome, GW_VERDICT_OUTPUT_LIMIT, _("It wrote more than %d MiB."), limits.output_mib);
    else if (ending == GW_ENDED_PAST_MEMORY || ran_out_of_memory(run->errors))
        gw_outcome_fail(outcome, GW_VERDICT_MEMORY_LIMIT, _("It needed more than %d MiB."),
                        limits.memory_mib);
    else
        explain_crash(outcome, run);
    return FALSE;
}
