#include "core/judge/outcome.h"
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
    const gboolean by_itself = ending == GW_ENDED_EXITED || ending == GW_ENDED_BY_SIGNAL;
    g_autofree char *how = gw_run_describe_ending(run, limits);
    if (ending == GW_ENDED_PAST_CPU || ending == GW_ENDED_PAST_WALL)
        gw_outcome_fail(outcome, GW_VERDICT_TIME_LIMIT, "%s", how);
    else if (ending == GW_ENDED_PAST_FILES || ending == GW_ENDED_PAST_OUTPUT)
        gw_outcome_fail(outcome, GW_VERDICT_OUTPUT_LIMIT, "%s", how);
    else if (ending == GW_ENDED_PAST_MEMORY || (by_itself && ran_out_of_memory(run->errors)))
        gw_outcome_fail(outcome, GW_VERDICT_MEMORY_LIMIT, _("It needed more than %d MiB."),
                        limits.memory_mib);
    else if (ending == GW_ENDED_EXITED &&
             g_regex_match_simple("NameError: name '(raw_input|xrange)'", run->errors, 0, 0))
        gw_outcome_fail(outcome, GW_VERDICT_RUNTIME_ERROR,
                        _("This is Python 2, and Gridwalk runs Python 3."));
    else
        gw_outcome_fail(outcome, GW_VERDICT_RUNTIME_ERROR, "%s", how);
    return FALSE;
}
