#include "core/run/program.h"

#include "core/base/error.h"
#include "core/base/text.h"

static const GwLimits compiler_limits = {
    .cpu_ms = 120000, .wall_ms = 300000, .memory_mib = 4096, .output_mib = 16};

typedef struct {
    GwProgram *program;
    GwBuilder builder;
    GError *error;
} Building;

static char *snapshot_root(const GwProgram *program)
{
    return g_build_filename(program->folder, ".source", NULL);
}

char *gw_program_path_of(const GwProgram *program, const GwSource *source)
{
    g_autofree char *root = snapshot_root(program);
    return g_build_filename(root, source->path, NULL);
}

/* Takes the text. */
static char *name_originals(const GwProgram *program, char *text)
{
    g_autofree char *root = snapshot_root(program);
    if (strstr(text, root) == NULL)
        return text;
    GString *mended = g_string_new(text);
    g_string_replace(mended, root, "", 0);
    g_free(text);
    return g_string_free(mended, FALSE);
}

static void build(gpointer data, const GwCancel *cancel)
{
    Building *building = data;
    g_autofree char *root = snapshot_root(building->program);
    if (gw_snapshot_unpack(building->program->snapshot, root, &building->error))
        building->builder(building->program, cancel, &building->error);
}

GwProgram *gw_program_build(GwSnapshot *snapshot, GwBuilder builder, GwLimits limits, GwUrgency urgency,
                            const GwCancel *cancel, GError **error)
{
    g_autoptr(GwProgram) program = g_atomic_rc_box_new(GwProgram);
    *program = (GwProgram){gw_snapshot_ref(snapshot), gw_temp_folder_new(NULL, error), limits,
                           snapshot->submission.language, .log = g_ptr_array_new_with_free_func(g_free)};
    if (program->folder == NULL)
        return NULL;
    Building building = {program, builder};
    if (!gw_task_finish(gw_pool_submit(urgency, build, &building), cancel) && building.error == NULL)
        gw_fail_cancelled(&building.error);
    if (building.error == NULL)
        return g_steal_pointer(&program);
    g_propagate_error(error, building.error);
    return NULL;
}

GwProgram *gw_program_ref(GwProgram *program)
{
    return g_atomic_rc_box_acquire(program);
}

static void program_clear(gpointer data)
{
    GwProgram *program = data;
    gw_snapshot_unref(program->snapshot);
    g_clear_pointer(&program->folder, gw_temp_folder_free);
    g_strfreev(program->command);
    g_ptr_array_unref(program->log);
    g_free(program->complaint);
    g_free(program->compiler_output);
}

void gw_program_unref(GwProgram *program)
{
    g_atomic_rc_box_release_full(program, program_clear);
}

gboolean gw_program_run(const GwProgram *program, const char *const *command, const char *folder,
                        const char *input_path, GwLimits limits, const GwCancel *cancel, GwRun *run,
                        GError **error)
{
    if (!gw_process_run(command, folder, input_path, limits, cancel, run, error))
        return FALSE;
    run->errors = name_originals(program, run->errors);
    return TRUE;
}

void gw_program_log(GwProgram *program, const char *const *command)
{
    g_autoptr(GString) line = g_string_new(NULL);
    for (; *command != NULL; command++) {
        g_autofree char *word = name_originals(program, g_strdup(*command));
        gw_append_shell_word(line, word);
    }
    g_ptr_array_add(program->log, g_utf8_make_valid(line->str, -1));
}

void gw_program_complain(GwProgram *program, const char *sentence)
{
    g_free(program->complaint);
    program->complaint = g_strdup(sentence);
}

gboolean gw_program_compile(GwProgram *program, const char *const *command, char **printed,
                            const GwCancel *cancel, GError **error)
{
    g_auto(GwRun) run = {0};
    gw_program_log(program, command);
    if (!gw_program_run(program, command, program->folder, NULL, compiler_limits, cancel, &run, error))
        return FALSE;
    g_clear_pointer(&program->compiler_output, g_free);
    gw_program_complain(program, gw_run_succeeded(&run) ? NULL : _("It does not compile."));
    if (program->complaint != NULL)
        program->compiler_output = g_strconcat(run.output, run.errors, NULL);
    else if (printed != NULL)
        *printed = g_strchomp(g_steal_pointer(&run.output));
    return TRUE;
}
