#include "app/cli/cli.h"

#include "core/base/process-setup.h"
#include "core/judge/sweeping.h"

/* Row by row, as the problem writes its places. */
static int compare_places(gconstpointer a, gconstpointer b, gpointer problem)
{
    const GwPoint one = ((const GwProbe *)a)->place;
    const GwPoint other = ((const GwProbe *)b)->place;
    const GwPoint first = gw_problem_point(problem, one.x, one.y);
    const GwPoint second = gw_problem_point(problem, other.x, other.y);
    return first.x != second.x ? first.x - second.x : first.y - second.y;
}

static GwExit present(const GwSweep *sweep)
{
    const GwProblem *problem = sweep->test_case->problem;
    if (sweep->remark != NULL)
        gw_cli_complain("%s", sweep->remark);
    if (sweep->asked == 0)
        return GW_EXIT_UNUSABLE;
    g_autoptr(GArray) probes = g_array_copy((GArray *)sweep->probes);
    g_array_sort_with_data(probes, compare_places, (gpointer)problem);
    g_autoptr(GString) out = g_string_new(NULL);
    for (guint i = 0; i < probes->len; i++) {
        const GwProbe *probe = &g_array_index(probes, GwProbe, i);
        if (!gw_probe_failed(probe))
            continue;
        const GwPoint written = gw_problem_point(problem, probe->place.x, probe->place.y);
        g_string_append_printf(out, "%d %d %s %s\n", written.x, written.y, probe->yours, probe->right);
    }
    gw_cli_flush(out);
    return sweep->wrong > 0 || sweep->fails_on_many ? GW_EXIT_VERDICT : GW_EXIT_SUCCESS;
}

static GwExit sweep(const GwScenario *scenario, int case_index, const char *focus,
                    const GwSubmission *submission, GwCheck check)
{
    g_autoptr(GError) error = NULL;
    const GwQuery borrowed = gw_query(scenario, case_index, GW_DEPTH_ANSWER);
    g_auto(GwQuery) query = gw_query_hold(&borrowed);

    check.cancel = gw_signals_hold();
    const GwSweepOrder order = {gw_sweep_whole_region(&query)};
    if (gw_option_read_focus(focus, query.test_case, &query.focus, &error) &&
        gw_ask_program(&check, submission, scenario, case_index, &order, (GwStoreChoice){0}, &query,
                       &error)) {
        if (query.sweep->asked > 0 || query.answer->trouble == GW_TROUBLE_NONE)
            return present(query.sweep);
        gw_fail(&error, GW_ERROR_VERDICT, "%s\n%s", query.answer->headline, query.answer->detail);
    }
    if (!gw_cancelled(check.cancel))
        gw_cli_complain("%s", error->message);
    return gw_exit_for(error);
}

GwExit gw_cli_sweep(GOptionContext *context, char **arguments)
{
    g_auto(GwScenarioOptions) options = {&gw_catalog};
    g_autofree char *input = NULL;
    g_autofree char *focus = NULL;
    g_autofree char *case_text = NULL;
    g_autofree char *language = NULL;
    gboolean no_sandbox = FALSE;
    const GOptionEntry entries[] = {
        {"input", 0, 0, G_OPTION_ARG_FILENAME, &input, N_("The input whose piece is moved"), "FILE"},
        {"case", 0, 0, G_OPTION_ARG_STRING, &case_text, N_("Which of its cases, from 1"), "I"},
        {"focus", 0, 0, G_OPTION_ARG_STRING, &focus,
         N_("The target to move, or the candidate that Bruno looks for"), "NUMBER"},
        {"language", 0, 0, G_OPTION_ARG_STRING, &language,
         N_("The source’s language, if it cannot be guessed"), "L"},
        GW_SANDBOX_OPTIONS(&no_sandbox),
        {NULL},
    };
    gw_scenario_options_add(&options, context);
    g_auto(GStrv) sources = gw_cli_parse(context, entries, arguments, (GwRange){1, G_MAXINT32});
    if (sources == NULL)
        return GW_EXIT_UNUSABLE;
    if (input == NULL)
        return gw_cli_complain("%s", _("Name the input with --input FILE."));
    g_autoptr(GwScenario) scenario = gw_cli_load(&options, input, GW_CLI_FINISHED_CASES);
    if (scenario == NULL)
        return GW_EXIT_UNUSABLE;
    g_autoptr(GError) error = NULL;
    GwSubmission submission = {sources};
    int case_number = 1;
    if (!gw_cli_language(language, &submission.language, &error) ||
        !gw_argument_number("case", case_text, (GwRange){1, gw_scenario_count(scenario)}, &case_number,
                            &error))
        return gw_cli_complain("%s", error->message);
    GwCheck check = gw_check_defaults(scenario->problem);
    check.limits.is_confined = !no_sandbox;
    check.encoding = options.encoding;
    const GwExit status = sweep(scenario, case_number - 1, focus, &submission, check);
    gw_signals_release();
    return status;
}
