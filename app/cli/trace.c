#include "app/cli/cli.h"
#include "app/cli/limits.h"
#include "core/base/process-setup.h"
#include "core/judge/runner.h"

enum { LONGEST_VALUE = 100 };

static void append_text(GString *out, const GwRecording *recording, const GwStep *step, const char *file)
{
    g_autofree char *name = gw_one_line(file);
    g_string_append_printf(out, "%s%s:%d", step->follows_a_gap ? "...\n" : "", name, step->line.number);
    for (int i = 0; i < step->n_changes; i++) {
        g_autofree char *change =
            gw_change_text(recording, gw_step_change(recording, step, i), LONGEST_VALUE);
        g_string_append_printf(out, "%s%s", i == 0 ? "  " : "; ", change);
    }
    g_string_append_c(out, '\n');
}

static void append_json(GString *out, const GwRecording *recording, const GwStep *step, const char *file)
{
    gw_append_json_string(g_string_append(out, "{\"file\": "), file, G_MAXLONG);
    g_string_append_printf(out, ", \"line\": %d, \"function\": ", step->line.number);
    gw_append_json_string(out, step->function, G_MAXLONG);
    g_string_append_printf(out, ", \"depth\": %d, \"changed\": {", step->depth);
    for (int i = 0; i < step->n_changes; i++) {
        const GwChange *change = gw_step_change(recording, step, i);
        gw_append_json_string(g_string_append(out, i > 0 ? ", " : ""),
                              gw_recording_variable(recording, change->variable)->name, G_MAXLONG);
        gw_value_append_json(change->value, g_string_append(out, ": "));
    }
    g_string_append(out, "}}\n");
}

static GwExit present(const GwRecording *recording, gboolean as_json)
{
    g_autoptr(GString) out = g_string_new(NULL);
    for (int i = 0; i < gw_recording_count(recording); i++) {
        const GwStep *step = gw_recording_step(recording, i);
        g_autofree char *file = g_filename_display_basename(step->line.source->path);
        (as_json ? append_json : append_text)(out, recording, step, file);
    }
    if (as_json)
        fputs(out->str, stdout);
    else
        gw_cli_flush(out);
    fflush(stdout);
    if (recording->why_it_stops != NULL)
        gw_cli_complain("%s", recording->why_it_stops);
    return GW_EXIT_SUCCESS;
}

static GwExit trace(GwCheck check, GwRecordTerms terms, const GwSubmission *submission,
                    const GwScenario *input, gboolean as_json)
{
    g_autoptr(GError) error = NULL;
    check.cancel = gw_signals_hold();
    g_autoptr(GwProgram) program = gw_check_build(&check, submission, &error);
    g_autoptr(GwRecording) recording =
        program != NULL ? gw_record_case(program, input, GW_EVERY_CASE, terms, check.cancel, &error) : NULL;
    if (recording != NULL)
        return present(recording, as_json);
    if (!gw_cancelled(check.cancel))
        gw_cli_complain("%s", error->message);
    if (program != NULL && program->complaint != NULL && program->compiler_output != NULL)
        gw_cli_say(stderr, program->compiler_output);
    return gw_exit_for(error);
}

GwExit gw_cli_trace(GOptionContext *context, char **arguments)
{
    g_auto(GwCliLimits) limits = {0};
    g_autofree char *input_path = NULL;
    g_autofree char *problem = NULL;
    g_autofree char *language = NULL;
    gboolean as_json = FALSE;
    const GOptionEntry entries[] = {
        {"input", 0, 0, G_OPTION_ARG_FILENAME, &input_path, N_("The input to run it on"), "FILE"},
        {"problem", 0, 0, G_OPTION_ARG_STRING, &problem, N_("The problem"), "P"},
        {"language", 0, 0, G_OPTION_ARG_STRING, &language,
         N_("The source’s language, if it cannot be guessed"), "L"},
        {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_("Print each step as JSON, on a line of its own"),
         NULL},
        {NULL},
    };
    gw_cli_limits_add(&limits, context);
    g_auto(GStrv) sources = gw_cli_parse(context, entries, arguments, (GwRange){1, G_MAXINT32});
    if (sources == NULL)
        return GW_EXIT_UNUSABLE;
    if (input_path == NULL)
        return gw_cli_complain("%s", _("Name the input with --input FILE."));
    g_autoptr(GwScenario) input = gw_cli_load(&(GwScenarioOptions){&gw_catalog, problem, limits.encoding},
                                              input_path, GW_CLI_FINISHED_CASES);
    if (input == NULL)
        return GW_EXIT_UNUSABLE;
    g_autoptr(GError) error = NULL;
    GwSubmission submission = {sources};
    GwCheck check = gw_check_defaults(input->problem);
    if (!gw_cli_limits_read(&limits, &check, &error) ||
        !gw_cli_language(language, &submission.language, &error))
        return gw_cli_complain("%s", error->message);
    const GwRecordTerms terms = {GW_URGENCY_BOARD, check.files, limits.time != NULL ? check.limits.cpu_ms : 0,
                                 check.limits.wall_ms};
    const GwExit status = trace(check, terms, &submission, input, as_json);
    gw_signals_release();
    return status;
}
