#include "core/inside/record.h"

#include "core/base/error.h"
#include "core/formats/judge-text.h"

enum { USUAL_CPU_MS = 4000, SILENT_MS = 1500, SLEEP_MS = 1000, RECORDERS_MIB = 256 };
enum { BORDER = 2, LEAST_EXTENT = 6, MOST_EXTENT = 64, LEAST_LENGTH = 64, LONGEST_CAUSE = 200 };

/* The last that is named, as Java, C++ and node report one. */
#define THREAD_CRASH "^Exception in thread "
#define EXCEPTION                \
    "\\A(?s:.*)(?|" THREAD_CRASH \
    "\".*?\" (.+)|throwing an instance of '(.+)'|^([\\w.$]*(?:Error|Exception)(?::.*| \\[.*)?))$"

typedef struct {
    const GwProgram *program; /* the build that records */
    const GwPartRun *part;
    GwRecordTerms terms;
    GwRecording *recording;
    GError *error;
} Job;

gboolean gw_can_record(const GwProgram *program, GError **error)
{
    const GwLanguage *language = program->language;
    if (program->snapshot->submission.command != NULL || language == NULL)
        return gw_fail(error, GW_ERROR_INPUT, _("A command cannot be recorded. That takes source files."));
    if (program->complaint != NULL)
        return gw_fail(error, GW_ERROR_VERDICT, "%s", program->complaint);
    if (language->record == NULL)
        return gw_fail(error, GW_ERROR_INPUT, _("A program in %s cannot be recorded."), language->name);
    g_autofree char *debugger =
        language->debugger != NULL ? g_find_program_in_path(language->debugger) : NULL;
    return language->debugger == NULL || debugger != NULL ||
           gw_fail(
               error, GW_ERROR_TOOL,
               _("Recording %s takes “%s”, which is not installed. On Debian or Ubuntu: sudo apt install %s"),
               language->name, language->debugger, language->debugger);
}

static GwLimits limits_of(const Job *job)
{
    GwLimits limits = job->program->limits;
    limits.cpu_ms = job->terms.cpu_ms > 0 ? job->terms.cpu_ms : USUAL_CPU_MS;
    limits.wall_ms = job->terms.wall_ms > 0 ? job->terms.wall_ms : limits.cpu_ms + SLEEP_MS;
    limits.runtime_mib += RECORDERS_MIB;
    limits.recording = (GwRecordingLimits){GW_MOST_RECORDED_MIB, GW_MOST_STEPS,
                                           job->terms.cpu_ms > 0 ? job->terms.cpu_ms : SILENT_MS};
    return limits;
}

static GStrv command_of(const Job *job)
{
    const int extent = CLAMP(job->part->extent, LEAST_EXTENT, MOST_EXTENT);
    const int length = MAX(LEAST_LENGTH, 2 * extent * extent);
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    for (char **word = job->program->commands[job->part->part]; *word != NULL; word++) {
        g_autoptr(GString) filled = g_string_new(*word);
        /* Only in an option or alone, since a file's name may have braces of its own. */
        if (**word == '-' || **word == '{') {
            g_string_replace(filled, "{extent}", gw_phrase("%d", extent).text, 1);
            g_string_replace(filled, "{length}", gw_phrase("%d", length).text, 1);
        }
        g_strv_builder_add(words, filled->str);
    }
    if (job->part->arguments != NULL)
        g_strv_builder_addv(words, (const char **)job->part->arguments);
    return g_strv_builder_end(words);
}

static char *quote(const char *text)
{
    g_autofree char *line = gw_one_line(text);
    return g_utf8_substring(line, 0, MIN(g_utf8_strlen(line, -1), LONGEST_CAUSE));
}

static void say_how_it_ends(GwRecording *recording, const GwRun *run, GwLimits limits)
{
    const GwEnding ending = run->report.ending;
    if (recording->why_it_stops != NULL ||
        (gw_run_succeeded(run) && !gw_text_matches(run->errors, THREAD_CRASH)))
        return;
    const gboolean crashed = ending == GW_ENDED_EXITED || ending == GW_ENDED_BY_SIGNAL;
    g_autofree char *exception = crashed ? gw_text_find(run->errors, EXCEPTION, NULL) : NULL;
    g_autofree char *cause = exception != NULL ? quote(exception) : NULL;
    recording->end = crashed ? GW_RECORDING_CRASHED : GW_RECORDING_CUT;
    recording->why_it_stops = cause != NULL           ? g_strdup_printf(_("It crashed with “%s”."), cause)
                              : gw_run_succeeded(run) ? g_strdup(_("One of its threads crashed."))
                                                      : gw_run_describe_ending(run, limits);
}

/* That is more often the recorder's failure than the program's, so its last words may help. */
static void fail_for_want_of_steps(Job *job, const GwRun *run)
{
    g_autoptr(GString) why = g_string_new(_("No line of the program was recorded."));
    g_autofree char *last = gw_text_find(run->errors, "^(.+)\\s*\\z", NULL);
    g_autofree char *said = last != NULL ? quote(last) : NULL;
    if (job->recording->why_it_stops != NULL)
        gw_append_sentence(why, "%s", job->recording->why_it_stops);
    if (said != NULL)
        g_string_append_printf(why, "\n  %s", said);
    gw_fail(&job->error, GW_ERROR_TOOL, "%s", why->str);
}

static void record(gpointer data, const GwCancel *cancel)
{
    Job *job = data;
    g_autoptr(GwTempFolder) folder = gw_temp_folder_new(job->program->folder, &job->error);
    for (const GwGivenFile *file = job->part->files; job->error == NULL && file != NULL && file->name != NULL;
         file++)
        g_free(gw_temp_folder_write(folder, file->name, file->data, (gssize)file->size, &job->error));
    const GwRunPlace place = {job->program, limits_of(job), folder, cancel, job->terms.files};
    g_auto(GStrv) command = command_of(job);
    g_auto(GwRun) run = {0};
    if (job->error != NULL ||
        !gw_run_on_input(&place, (const char *const *)command,
                         job->part->input != NULL ? job->part->input : "", &run, &job->error))
        return;
    job->recording = gw_recording_read(job->program->snapshot, run.recording);
    say_how_it_ends(job->recording, &run, place.limits);
    job->recording->output = g_steal_pointer(&run.output);
    if (gw_recording_count(job->recording) == 0)
        fail_for_want_of_steps(job, &run);
}

GwRecording *gw_record_part(const GwProgram *program, const GwPartRun *run, GwRecordTerms terms,
                            const GwCancel *cancel, GError **error)
{
    Job job = {gw_can_record(program, error) ? gw_program_await_recorded(program, cancel, error) : NULL, run,
               terms};
    if (job.program == NULL)
        return NULL;
    if (job.program->complaint != NULL) {
        const char *said = job.program->compiler_output != NULL ? job.program->compiler_output : "";
        g_autofree char *fault = gw_text_find(said, "^(.*(?:error|undefined|Exception).*)$", NULL);
        g_autofree char *cause = quote(fault != NULL ? fault : job.program->complaint);
        gw_fail(error, GW_ERROR_TOOL, _("It could not be built for recording: %s"), cause);
        return NULL;
    }
    if (!gw_task_finish(gw_pool_submit(terms.urgency, record, &job), cancel) && job.error == NULL)
        gw_fail_cancelled(&job.error);
    if (job.error == NULL)
        return job.recording;
    g_clear_pointer(&job.recording, gw_recording_unref);
    g_propagate_error(error, job.error);
    return NULL;
}

/* A table is indexed by the rows of a grid, and by the pieces on a plane. */
static int count_indices(const GwCase *test_case)
{
    int pieces = 0;
    for (int role = 0; role < test_case->problem->n_roles; role++)
        pieces += gw_case_count(test_case, role);
    return test_case->size > 0 ? MAX(test_case->size, test_case->columns) : pieces;
}

GwRecording *gw_record(const GwProgram *program, const GwScenario *input, GwRecordTerms terms,
                       const GwCancel *cancel, GError **error)
{
    g_autofree char *text = gw_judge_text_write(input);
    GwPartRun run = {.input = text};
    for (int i = 0; i < gw_scenario_count(input); i++)
        run.extent = MAX(run.extent, count_indices(gw_scenario_case(input, i)) + BORDER);
    return gw_record_part(program, &run, terms, cancel, error);
}
