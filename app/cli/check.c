#include <locale.h>
#include <stdio.h>
#include <unistd.h>

#include "app/cli/cli.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/process-setup.h"
#include "core/judge/report.h"
#include "core/model/contest.h"
#include "core/run/languages.h"

enum {
    LONGEST_SECONDS = 3600,
    MOST_MEMORY_MIB = 65536,
    MOST_OUTPUT_MIB = 1024,
    PROGRESS_MICROSECONDS = 100000
};

typedef struct {
    char *problem, *counterexample, *command, *language, *time, *wall, *memory, *output, *budget, *seed;
    char *input_name, *output_name, *program, *input;
    gboolean json, no_extra_time;
} Options;

static void options_clear(Options *options)
{
    char *const texts[] = {
        options->problem,    options->counterexample, options->command, options->language, options->time,
        options->wall,       options->memory,         options->output,  options->budget,   options->seed,
        options->input_name, options->output_name,    options->program, options->input};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

static void show_progress(GwCheckProgress progress, gpointer data)
{
    static gint64 shown_at;
    static GwPhase shown_phase;
    if (progress.phase == shown_phase && g_get_monotonic_time() - shown_at < PROGRESS_MICROSECONDS &&
        shown_at != 0)
        return;
    shown_at = g_get_monotonic_time();
    shown_phase = progress.phase;
    fputs("\r\033[K", stderr);
    gw_cli_say(stderr, gw_progress_describe(progress).text);
}

static gboolean read_seconds(const char *option, const char *text, int *milliseconds, GError **error)
{
    if (text == NULL)
        return TRUE;
    char *end = NULL;
    const double seconds = g_ascii_strtod(text, &end);
    if (*end != '\0' || !(seconds >= 0.001 && seconds <= LONGEST_SECONDS))
        return gw_argument_fail(error, option, text, "0.001..3600");
    *milliseconds = (int)(seconds * 1000 + 0.5);
    return TRUE;
}

static gboolean read_options(const Options *options, char **sources, GwCheck *check, GError **error)
{
    const GwProblem *problem = gw_cli_required_problem(options->problem, error);
    if (problem == NULL)
        return FALSE;
    if ((options->command != NULL) == (sources[0] != NULL))
        return gw_fail(error, GW_ERROR_INPUT, _("Give either source files or --command."));
    *check = gw_check_defaults(problem);

    check->extra_time = !options->no_extra_time;
    check->files = (GwFileNames){options->input_name, options->output_name};
    return read_seconds("time-limit", options->time, &check->limits.cpu_ms, error) &&
           read_seconds("wall-limit", options->wall, &check->limits.wall_ms, error) &&
           read_seconds("budget", options->budget, &check->budget_ms, error) &&
           gw_argument_number("memory-limit", options->memory, (GwRange){1, MOST_MEMORY_MIB},
                              &check->limits.memory_mib, error) &&
           gw_argument_number("output-limit", options->output, (GwRange){1, MOST_OUTPUT_MIB},
                              &check->limits.output_mib, error) &&
           gw_cli_seed(options->seed, &check->seed, error);
}

static gboolean is_blank(GBytes *bytes)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    while (size > 0 && g_ascii_isspace(data[size - 1]))
        size--;
    return size == 0;
}

static gboolean is_part_of_program(const char *path, const GwProblem *problem, const GwSubmission *submission)
{
    /* A source that is a pipe can be read only once. */
    for (char **source = submission->sources; *source != NULL; source++)
        if (!g_file_test(*source, G_FILE_TEST_IS_REGULAR))
            return FALSE;
    g_autoptr(GwSnapshot) snapshot = gw_snapshot_take(submission, problem->runner->partners, NULL, NULL);
    for (guint i = 0; snapshot != NULL && i < snapshot->files->len; i++)
        if (gw_path_replaces(path, gw_snapshot_file(snapshot, i)->path))
            return TRUE;
    g_auto(GStrv) words = NULL;
    if (submission->command != NULL && g_shell_parse_argv(submission->command, NULL, &words, NULL))
        for (char **word = words; *word != NULL; word++)
            if (gw_path_replaces(path, *word))
                return TRUE;
    return FALSE;
}

/* What an earlier check left in the file runs first. FALSE if the file holds something that must not be
 * replaced. */
static gboolean recall_failure(const GwProblem *problem, const GwSubmission *submission, const char *path,
                               GPtrArray *earlier, GError **error)
{
    if (gw_path_is_descriptor(path) || !g_file_test(path, G_FILE_TEST_IS_REGULAR | G_FILE_TEST_IS_DIR))
        return TRUE;
    if (is_part_of_program(path, problem, submission))
        return gw_fail(error, GW_ERROR_LOSS,
                       _("it is part of the program, and --counterexample would replace it"));
    g_autoptr(GBytes) bytes = gw_file_read(path, NULL, error);
    if (bytes == NULL)
        return FALSE;
    g_autoptr(GwScenario) scenario = gw_scenario_read(bytes, &gw_catalog, problem, NULL, NULL);
    g_autoptr(GwScenario) other =
        scenario == NULL ? gw_scenario_read(bytes, &gw_catalog, NULL, NULL, NULL) : NULL;
    if (scenario == NULL && other == NULL && !is_blank(bytes))
        return gw_fail(error, GW_ERROR_LOSS,
                       _("it holds something other than an input, and --counterexample would replace that"));
    if (scenario != NULL && gw_contest_allows(scenario))
        g_ptr_array_add(earlier, g_steal_pointer(&scenario));
    return TRUE;
}

static gboolean take_only_input(const Options *options, GPtrArray *inputs)
{
    if (options->counterexample != NULL && gw_path_replaces(options->counterexample, options->input)) {
        gw_cli_complain("%s", _("--counterexample would replace the file of --input."));
        return FALSE;
    }
    GwScenario *input = gw_cli_load(&(GwScenarioOptions){&gw_catalog, options->problem}, options->input,
                                    GW_CLI_FINISHED_CASES);
    g_ptr_array_set_size(inputs, 0);
    if (input != NULL)
        g_ptr_array_add(inputs, input);
    return input != NULL;
}

static GwExit present(const GwReport *report, const Options *options, const GwCancel *cancel)
{
    g_autofree char *text = options->json ? gw_report_json(report) : gw_report_text(report);
    const GwScenario *input = report->outcome.input;
    if (input != NULL && options->counterexample != NULL) {
        g_autoptr(GError) error = NULL;
        g_autoptr(GBytes) content =
            gw_scenario_write(input, gw_format_for_name(options->counterexample), NULL);
        /* The verdict took a while to get, so it is printed all the same. */
        if (!gw_file_write(options->counterexample, content, cancel, &error))
            gw_cli_complain_about_output(options->counterexample, error);
    }
    if (options->json)
        fputs(text, stdout);
    else
        gw_cli_say(stdout, text);
    return report->outcome.verdict == GW_VERDICT_ACCEPTED ? GW_EXIT_SUCCESS : GW_EXIT_VERDICT;
}

static GwExit judge(const GwCheck *check, const GwSubmission *submission, const Options *options)
{
    g_autoptr(GError) error = NULL;
    g_auto(GwReport) report = {0};
    g_autoptr(GwProgram) program = gw_check_build(check, submission, &error);
    const gboolean judged = program != NULL && gw_check_run(check, program, &report, &error);
    if (check->on_progress != NULL)
        fputs("\r\033[K", stderr);
    if (gw_cancelled(check->cancel))
        return GW_EXIT_UNUSABLE;
    return judged ? present(&report, options, check->cancel) : gw_cli_complain("%s", error->message);
}

GwExit gw_cli_check(GOptionContext *context, char **arguments)
{
    g_auto(Options) options = {0};
    const GOptionEntry entries[] = {
        GW_CLI_PROBLEM_OPTION(&options.problem),
        {"command", 0, 0, G_OPTION_ARG_FILENAME, &options.command,
         N_("Run this instead of building a source. No shell reads it"), "CMD"},
        {"language", 0, 0, G_OPTION_ARG_STRING, &options.language,
         N_("The source’s language, if it cannot be guessed"),
         "c|c++|python|pypy|java|javascript|kotlin|go|rust"},
        {"program", 0, 0, G_OPTION_ARG_STRING, &options.program,
         N_("Which of a Markdown post’s programs to judge, from 1"), "NUMBER"},
        {"input", 0, 0, G_OPTION_ARG_FILENAME, &options.input, N_("Judge this input alone"), "FILE"},
        {"input-name", 0, 0, G_OPTION_ARG_FILENAME, &options.input_name,
         N_("Also put the input in a file of this name"), "NAME"},
        {"output-name", 0, 0, G_OPTION_ARG_FILENAME, &options.output_name,
         N_("Read the output from a file of this name"), "NAME"},
        {"counterexample", 0, 0, G_OPTION_ARG_FILENAME, &options.counterexample,
         N_("Write the failing input here. If the file exists, its input runs first"), "OUT"},
        {"json", 0, 0, G_OPTION_ARG_NONE, &options.json, N_("Print the report as JSON"), NULL},
        {"time-limit", 0, 0, G_OPTION_ARG_STRING, &options.time, N_("CPU time for a run (1)"), "SECONDS"},
        {"no-extra-time", 0, 0, G_OPTION_ARG_NONE, &options.no_extra_time,
         N_("Give no language more time than that"), NULL},
        {"wall-limit", 0, 0, G_OPTION_ARG_STRING, &options.wall,
         N_("Time on the clock for a run (3 × CPU time + 1)"), "SECONDS"},
        {"memory-limit", 0, 0, G_OPTION_ARG_STRING, &options.memory, N_("Memory for a run (512)"), "MIB"},
        {"output-limit", 0, 0, G_OPTION_ARG_STRING, &options.output, N_("Output for a run (16)"), "MIB"},
        {"budget", 0, 0, G_OPTION_ARG_STRING, &options.budget,
         N_("Time for trying, and again for shrinking (5; 15 in a language with extra time)"), "SECONDS"},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &options.seed, N_("The seed (1)"), "S"},
        {NULL},
    };
    g_auto(GStrv) sources = gw_cli_parse(context, entries, arguments, (GwRange){0, G_MAXINT32});
    if (sources == NULL)
        return GW_EXIT_UNUSABLE;
    g_autoptr(GError) error = NULL;
    GwCheck check = {0};
    GwSubmission submission = {sources, options.command};
    if (!read_options(&options, sources, &check, &error) || check.problem == NULL ||
        !gw_cli_language(options.language, &submission.language, &error) ||
        !gw_argument_number("program", options.program, (GwRange){1, G_MAXINT32}, &submission.program,
                            &error))
        return gw_cli_complain("%s", error->message);
    g_autoptr(GPtrArray) earlier = g_ptr_array_new_with_free_func((GDestroyNotify)gw_scenario_free);
    if (options.counterexample != NULL &&
        !recall_failure(check.problem, &submission, options.counterexample, earlier, &error))
        return gw_cli_complain_about_output(options.counterexample, error);
    if (options.input != NULL && !take_only_input(&options, earlier))
        return GW_EXIT_UNUSABLE;
    check.only_earlier = options.input != NULL;
    if (options.json) {
        g_setenv("LANGUAGE", "C", TRUE);
        setlocale(LC_NUMERIC, "C");
    }
    check.earlier = earlier;
    check.cancel = gw_signals_hold();
    check.on_progress = isatty(STDERR_FILENO) ? show_progress : NULL;
    const GwExit status = judge(&check, &submission, &options);
    gw_signals_release();
    return status;
}
