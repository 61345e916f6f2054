#include "core/build/machine.h"

#include <sys/resource.h>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/build/building.h"

enum { TRIVIAL_CPU_MS = 10000, QUOTED_LINES = 4, QUOTED_CHARACTERS = 400 };

/* The languages that have worked, each on its terms. A failure is not kept, since it may be mended. */
static GHashTable *proved;
G_LOCK_DEFINE_STATIC(proved);

static gboolean is_proved(const GwProgram *program, gboolean has_worked)
{
    if (program->is_sanitized || program->snapshot->submission.command != NULL || program->language == NULL ||
        program->language->trivial == NULL)
        return TRUE;
    const char *terms = g_intern_string(
        gw_phrase("%s %d %d", program->language->keyword, program->limits.is_confined, program->asked_mib)
            .text);
    G_LOCK(proved);
    proved = proved != NULL ? proved : g_hash_table_new(NULL, NULL);
    if (has_worked)
        g_hash_table_add(proved, (gpointer)terms);
    const gboolean is_known = g_hash_table_contains(proved, terms);
    G_UNLOCK(proved);
    return is_known;
}

void gw_machine_note_success(const GwProgram *program)
{
    is_proved(program, TRUE);
}

static GwProgram *build_trivial(const GwProgram *like, const GwCancel *cancel, GError **error)
{
    const GwLanguage *language = like->language;
    g_autoptr(GPtrArray) contents = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_ptr_array_add(contents, g_bytes_new_static(language->trivial, strlen(language->trivial)));
    const GwSubmission submission = {(char **)(const char *[]){"/trivial", NULL}, .language = language,
                                     .contents = contents, .is_hasty = TRUE};
    g_autoptr(GwSnapshot) snapshot = gw_snapshot_take(&submission, NULL, cancel, error);
    const GwLimits limits = {.cpu_ms = TRIVIAL_CPU_MS,
                             .wall_ms = TRIVIAL_CPU_MS,
                             .memory_mib = like->asked_mib,
                             .output_mib = 1,
                             .is_confined = like->limits.is_confined};
    return snapshot != NULL ? gw_program_build(snapshot, gw_build_whole_program, limits, FALSE, cancel, error)
                            : NULL;
}

static gboolean fail(const GwProgram *trivial, const GwRun *run, GError **error)
{
    g_autoptr(GString) why = g_string_new(NULL);
    gw_append_sentence(why, _("Even a trivial %s program fails on this machine, so nothing was judged."),
                       trivial->language->name);
    struct rlimit space;
    if (getrlimit(RLIMIT_AS, &space) == 0 && space.rlim_max != RLIM_INFINITY)
        gw_append_sentence(why, _("The address space is limited to %s MiB here (ulimit -v)."),
                           gw_number((gint64)(space.rlim_max >> 20)).text);
    if (run->report.ending == GW_ENDED_PAST_MEMORY)
        gw_append_sentence(why, _("It needed more than %d MiB."), trivial->limits.memory_mib);
    else if (run->report.ending == GW_ENDED_BY_SIGNAL)
        gw_append_sentence(why, _("It was ended by signal %d: %s."), run->report.code,
                           g_strsignal(run->report.code));
    else if (run->report.ending != GW_ENDED_EXITED)
        gw_append_sentence(why, _("It had not ended after %g s on the clock. Is it waiting for something?"),
                           TRIVIAL_CPU_MS / 1000.0);

    g_autofree char *said = trivial->complaint != NULL ? g_strdup(trivial->compiler_output)
                                                       : g_strconcat(run->errors, run->output, NULL);
    g_auto(GStrv) lines = g_strsplit(g_strstrip(said), "\n", QUOTED_LINES + 1);
    for (int i = 0; i < QUOTED_LINES && lines[i] != NULL; i++) {
        g_autofree char *line = gw_one_line(lines[i]);
        g_autofree char *start = g_utf8_substring(line, 0, MIN(g_utf8_strlen(line, -1), QUOTED_CHARACTERS));
        g_string_append_printf(why, "\n  %s", start);
    }
    return gw_fail(error, GW_ERROR_TOOL, "%s", why->str);
}

gboolean gw_machine_check(const GwProgram *program, const GwCancel *cancel, GError **error)
{
    if (is_proved(program, FALSE))
        return TRUE;
    g_autoptr(GwProgram) trivial = build_trivial(program, cancel, error);
    g_autoptr(GwTempFolder) folder = trivial != NULL ? gw_temp_folder_new(trivial->folder, error) : NULL;
    g_auto(GwRun) run = {0};
    if (folder == NULL ||
        (trivial->complaint == NULL && !gw_program_run(trivial, (const char *const *)trivial->commands[0],
                                                       folder, NULL, trivial->limits, cancel, &run, error)))
        return FALSE;
    if (trivial->complaint != NULL || !gw_run_succeeded(&run) || !g_str_equal(g_strstrip(run.output), "ok"))
        return fail(trivial, &run, error);
    return is_proved(program, TRUE);
}
