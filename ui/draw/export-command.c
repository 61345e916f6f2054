#include "ui/draw/export-command.h"

#include "core/base/error.h"
#include "core/formats/native.h"
#include "core/inside/story.h"
#include "core/judge/sweeping.h"

static gboolean check_store(const GwQuery *query, GwStoreKind kind, const char *option, GError **error)
{
    const GwInside *inside = gw_query_inside(query);
    if (inside == NULL || inside->choice.labels[kind] == NULL)
        return TRUE;
    const char *const *labels = gw_reading_choices(inside->reading, kind);
    g_autofree char *all = g_strjoinv("|", (char **)labels);
    return g_strv_contains(labels, inside->choice.labels[kind]) ||
           gw_argument_fail(error, option, inside->choice.labels[kind],
                            *all != '\0' ? all : _("a variable that holds one"));
}

static gboolean run_solution(const GwExportOptions *options, const GwScenario *scenario, int case_index,
                             const GwExport *export, GwQuery *query, const GwCancel *cancel, GError **error)
{
    const gboolean sweeps = gw_query_shows(query, GW_LAYER_SWEEP);
    if (options->solution == NULL)
        return (!sweeps && (query->story == NULL || !query->story->is_yours)) ||
               gw_fail(
                   error, GW_ERROR_INPUT,
                   _("The sweep and the stories “yours” and “inside” need a program: --solution SOURCE."));
    if (query->story != NULL && !query->story->is_yours)
        return gw_fail(error, GW_ERROR_INPUT, _("The story “%s” is Gridwalk’s own, and takes no --solution."),
                       query->story->keyword);
    G_GNUC_UNUSED g_auto(GwLocaleScope) language =
        gw_locale_enter(query->story == &gw_story_inside ? export->locale : GW_LOCALE_USUAL);
    g_clear_pointer(&query->answer, gw_answer_unref);
    GwCheck check = gw_check_defaults(scenario->problem);
    check.limits.is_confined = !options->no_sandbox;
    check.encoding = options->encoding;
    check.cancel = cancel;
    const GwSweepOrder order = {
        export->region.width > 0 ? gw_rect_region(export->region) : gw_sweep_whole_region(query), TRUE};
    const GwStoreChoice stores = {{[GW_STORE_TABLE] = options->texts[GW_OPTION_TABLE],
                                   [GW_STORE_QUEUE] = options->texts[GW_OPTION_QUEUE]}};
    return gw_ask_program(&check, &(GwSubmission){options->solution}, scenario, case_index,
                          sweeps ? &order : NULL, stores, query, error) &&
           check_store(query, GW_STORE_TABLE, "table", error) &&
           check_store(query, GW_STORE_QUEUE, "queue", error);
}

GwResult *gw_export_options_resolve(const GwExportOptions *options, const GwScenario *scenario,
                                    GwExport *export, const GwCancel *cancel, GError **error)
{
    int case_number = scenario->notes.case_index + 1;
    if (!gw_argument_number("case", options->texts[GW_OPTION_CASE], (GwRange){1, gw_scenario_count(scenario)},
                            &case_number, error))
        return NULL;
    const GwQuery borrowed = gw_query_as_noted(scenario, case_number - 1, GW_DEPTH_EXPLAINED);
    g_auto(GwQuery) query = gw_query_hold(&borrowed);
    if (!gw_export_options_read(options, &query, export, error) ||
        !run_solution(options, scenario, case_number - 1, export, &query, cancel, error))
        return NULL;

    g_autoptr(GwResult) result = gw_export_solve(&query, export, NULL);
    const char *step = options->texts[GW_OPTION_STEP];
    const int steps = gw_result_count_steps(result);
    if ((step != NULL || export->every_step) && gw_result_why_no_steps(result) != NULL)
        gw_fail(error, GW_ERROR_INPUT, "%s %s", _("There are no steps."), gw_result_why_no_steps(result));
    else if (step != NULL && steps == 0)
        gw_fail(error, GW_ERROR_INPUT, _("an unfinished case has no steps"));
    else if (steps > 0 && export->first_step + export->n_steps > steps)
        gw_argument_fail(error, "steps", options->texts[GW_OPTION_STEPS],
                         gw_phrase(_("steps within %s"), gw_range_name((GwRange){0, steps - 1}).text).text);
    else if (gw_argument_number("step", step, (GwRange){0, steps - 1}, &export->step, error))
        return g_steal_pointer(&result);
    return NULL;
}

static void append_file(GString *command, const GwScenario *scenario, const char *file)
{
    const GwProblem *problem = scenario->problem;
    g_string_append_printf(command, " --problem %s", problem->id);
    /* The file may have been opened with these options, and not hold the settings itself. */
    for (int i = 0; i < problem->n_settings; i++)
        if (problem->settings[i].option.help != NULL)
            g_string_append_printf(command, " --%s %d", problem->settings[i].keyword, scenario->settings[i]);
    gw_append_shell_word(command, file);
}

char *gw_export_command(const GwScenario *scenario, int case_index, const GwQuery *query,
                        const GwExport *export, const char *out, const char *file,
                        const char *const *solution)
{
    GString *command = g_string_new("gridwalk --export");
    g_auto(GwExportOptions) options = gw_export_options_for(query, export);
    options.texts[GW_OPTION_CASE] = case_index > 0 ? g_strdup_printf("%d", case_index + 1) : NULL;
    gw_append_shell_word(command, out);
    gw_export_options_append(&options, command);
    const gboolean runs = query->on_show == GW_SHOWS_LIVE && solution != NULL;
    for (; runs && *solution != NULL; solution++)
        gw_append_shell_word(g_string_append(command, " --solution"), *solution);

    g_autoptr(GwScenario) bare = gw_scenario_copy(scenario);
    gw_notes_clear(&bare->notes);
    if (!runs)
        gw_query_note_answer(query, case_index, &bare->notes);
    if (file != NULL && bare->notes.answers == NULL) {
        append_file(command, scenario, file);
    } else {
        g_autofree char *text = gw_native_write(bare);
        g_string_append_printf(command, " - <<'EOF'\n%sEOF", text);
    }
    return g_string_free(command, FALSE);
}
