#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "app/cli/cli.h"
#include "app/cli/limits.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/process-setup.h"
#include "core/formats/replacing.h"
#include "core/judge/board-run.h"
#include "core/judge/checking.h"
#include "core/judge/locating/locate.h"
#include "core/judge/locating/mend.h"
#include "core/judge/report.h"
#include "core/model/contest.h"

enum { PROGRESS_MICROSECONDS = 100000 };

typedef struct {
    char *counterexample, *command, *language, *budget, *program, *input;
    gboolean json, shows_change;
    GwCliLimits limits;
} Options;

static void options_clear(Options *options)
{
    char *const texts[] = {options->counterexample, options->command, options->language,
                           options->budget,         options->program, options->input};
    gw_cli_limits_clear(&options->limits);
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

static gboolean read_options(const Options *options, char **sources, GwCheck *check, GError **error)
{
    if ((options->command != NULL) == (sources[0] != NULL))
        return gw_fail(error, GW_ERROR_INPUT, _("Give either source files or --command."));
    return gw_cli_limits_read(&options->limits, check, error) &&
           gw_cli_seconds("budget", options->budget, &check->budget_ms, error);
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
    if (!gw_check_replacing_scenario(path, &gw_catalog, NULL, error))
        return FALSE;
    g_autoptr(GBytes) bytes = gw_file_read(path, NULL, NULL);
    g_autoptr(GwScenario) scenario =
        bytes != NULL ? gw_scenario_read(bytes, &gw_catalog, problem, NULL, NULL) : NULL;
    if (scenario != NULL && gw_contest_allows(scenario))
        g_ptr_array_add(earlier, g_steal_pointer(&scenario));
    return TRUE;
}

static gboolean take_only_input(const Options *options, const GwProblem *problem, GPtrArray *inputs)
{
    g_autofree char *id = g_strdup(problem->id);
    if (options->counterexample != NULL && gw_path_replaces(options->counterexample, options->input)) {
        gw_cli_complain("%s", _("--counterexample would replace the file of --input."));
        return FALSE;
    }
    GwScenario *input = gw_cli_load(&(GwScenarioOptions){&gw_catalog, id, options->limits.encoding},
                                    options->input, GW_CLI_FINISHED_CASES);
    if (input == NULL)
        return FALSE;
    g_ptr_array_set_size(inputs, 0);
    g_ptr_array_add(inputs, input);
    g_autofree char *obstacle = NULL;
    for (int i = 0; i < gw_scenario_count(input) && obstacle == NULL; i++)
        obstacle = gw_find_obstacle(input, gw_scenario_case(input, i));
    if (obstacle != NULL)
        gw_cli_complain("%s", obstacle);
    return obstacle == NULL;
}

static void save_counterexample(const GwScenario *input, const char *path, const GwCancel *cancel)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) content = gw_scenario_write(input, gw_format_for_name(path), NULL);
    /* The verdict took a while to get, so it is printed all the same. */
    if (!gw_file_write(path, content, cancel, &error))
        gw_cli_complain_about_output(path, error);
}

/* Takes the text, which may be NULL. */
static void say_at_once(char *text)
{
    g_autofree char *said = text;
    g_autofree char *line = said != NULL ? g_strconcat(said, "\n", NULL) : NULL;
    if (line != NULL)
        gw_cli_say(stdout, line);
    fflush(stdout);
}

static char *describe_change(const GwCheck *check, const GwReport *report)
{
    const GwWhere *where = report->where;
    if (where->mended_line == NULL || !gw_prove_mend(check, report->program, where->line, where->mended_line))
        return g_strdup(_("No small change was found that makes it pass."));
    g_autofree char *line = gw_one_line(where->mended_line);
    return g_strdup_printf(_("It passes if line %d reads: %s"), where->line.number, g_strstrip(line));
}

/* The verdict does not wait for the line. A reader such as `head -1` may leave in between, which is no
 * failure. */
static GwExit present(const GwCheck *check, GwReport *report, const Options *options)
{
    const gboolean is_accepted = report->outcome.verdict == GW_VERDICT_ACCEPTED;
    if (report->outcome.input != NULL && options->counterexample != NULL)
        save_counterexample(report->outcome.input, options->counterexample, check->cancel);
    g_autofree char *summary = gw_report_summary(report);
    signal(SIGPIPE, SIG_IGN);
    if (!options->json)
        say_at_once(g_strjoin("\n", gw_report_verdict(report).text, summary, NULL));
    gw_report_take_where(report, gw_locate(check, report));
    if (options->json) {
        g_autofree char *json = gw_report_json(report);
        fputs(json, stdout);
    } else {
        say_at_once(gw_where_text(report->where));
        say_at_once(options->shows_change && !is_accepted ? describe_change(check, report) : NULL);
        g_autofree char *evidence = gw_report_evidence(report, TRUE);
        fputs("\n", stdout);
        gw_cli_say(stdout, evidence);
    }
    const int failure = fflush(stdout) != 0 || ferror(stdout) ? errno : 0;
    clearerr(stdout);
    if (failure != 0 && failure != EPIPE)
        return gw_cli_complain("<stdout>: %s: %s", _("cannot be written"), g_strerror(failure));
    return is_accepted ? GW_EXIT_SUCCESS : GW_EXIT_VERDICT;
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
    return judged ? present(check, &report, options) : gw_cli_complain("%s", error->message);
}

GwExit gw_cli_check(GOptionContext *context, char **arguments)
{
    g_auto(Options) options = {0};
    const GwProblem *problem = NULL;
    const GOptionEntry entries[] = {
        {"command", 0, 0, G_OPTION_ARG_FILENAME, &options.command,
         N_("Run this instead of building a source. No shell reads it"), "CMD"},
        {"language", 0, 0, G_OPTION_ARG_STRING, &options.language,
         N_("The source’s language, if it cannot be guessed"),
         "c|c++|python|pypy|java|javascript|kotlin|go|rust"},
        {"program", 0, 0, G_OPTION_ARG_STRING, &options.program,
         N_("Which of a Markdown post’s programs to judge, from 1"), "NUMBER"},
        {"input", 0, 0, G_OPTION_ARG_FILENAME, &options.input, N_("Judge this input alone"), "FILE"},
        {"counterexample", 0, 0, G_OPTION_ARG_FILENAME, &options.counterexample,
         N_("Write the failing input here. If the file exists, its input runs first"), "OUT"},
        {"json", 0, 0, G_OPTION_ARG_NONE, &options.json, N_("Print the report as JSON"), NULL},
        {"show-change", 0, 0, G_OPTION_ARG_NONE, &options.shows_change,
         N_("Also print a small change that makes it pass, if there is one"), NULL},
        GW_CLI_NO_LINE_OPTION(&options.limits),
        {"budget", 0, 0, G_OPTION_ARG_STRING, &options.budget,
         N_("Time for trying, and again for shrinking (5; 15 in a language with extra time)"), "SECONDS"},
        {NULL},
    };
    gw_cli_limits_add(&options.limits, context);
    g_auto(GStrv) sources =
        gw_cli_parse_for_problem(context, entries, arguments, (GwRange){0, G_MAXINT32}, &problem);
    if (sources == NULL)
        return GW_EXIT_UNUSABLE;
    g_autoptr(GError) error = NULL;
    GwCheck check = gw_check_defaults(problem);
    GwSubmission submission = {sources, options.command};
    if (!read_options(&options, sources, &check, &error) ||
        !gw_cli_language(options.language, &submission.language, &error) ||
        !gw_argument_number("program", options.program, (GwRange){1, G_MAXINT32}, &submission.program,
                            &error))
        return gw_cli_complain("%s", error->message);
    g_autoptr(GPtrArray) earlier = g_ptr_array_new_with_free_func((GDestroyNotify)gw_scenario_free);
    if (options.counterexample != NULL &&
        !recall_failure(check.problem, &submission, options.counterexample, earlier, &error))
        return gw_cli_complain_about_output(options.counterexample, error);
    if (options.input != NULL && !take_only_input(&options, problem, earlier))
        return GW_EXIT_UNUSABLE;
    check.only_earlier = options.input != NULL;
    if (options.json)
        gw_cli_speak_plainly();
    check.earlier = earlier;
    check.cancel = gw_signals_hold();
    check.on_progress = isatty(STDERR_FILENO) ? show_progress : NULL;
    const GwExit status = judge(&check, &submission, &options);
    gw_signals_release();
    return status;
}
