#include "core/run/program.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/formats/encoding.h"

static const GwLimits compiler_limits = {
    .cpu_ms = 120000, .wall_ms = 300000, .memory_mib = 4096, .output_mib = 16};

void gw_program_clear(GwProgram *program)
{
    g_clear_pointer(&program->folder, gw_temp_folder_free);
    g_clear_pointer(&program->command, g_strfreev);
    g_clear_pointer(&program->log, g_ptr_array_unref);
}

char *gw_find_tool(const char *name, const char *package, GError **error)
{
    g_autofree char *path = g_find_program_in_path(name);
    if (path != NULL)
        return g_canonicalize_filename(path, NULL);
    gw_fail(error, GW_ERROR_TOOL,
            _("“%s” is not installed, so nothing was judged. On Debian or Ubuntu: sudo apt install %s"), name,
            package);
    return NULL;
}

void gw_program_log(GwProgram *program, const char *const *command)
{
    g_autofree char *line = gw_command_line(command);
    g_ptr_array_add(program->log, g_utf8_make_valid(line, -1));
}

gboolean gw_program_compile(GwProgram *program, const char *const *command, GwOutcome *outcome,
                            char **printed, GError **error)
{
    g_auto(GwRun) run = {0};
    gw_program_log(program, command);
    if (!gw_process_run(command, program->folder, NULL, compiler_limits, program->cancel, &run, error))
        return FALSE;
    if (!gw_run_succeeded(&run)) {
        gw_outcome_clear(outcome);
        gw_outcome_fail(outcome, GW_VERDICT_COMPILE_ERROR, _("It does not compile."));
        outcome->errors = g_strconcat(run.output, run.errors, NULL);
    } else if (printed != NULL) {
        *printed = g_strchomp(g_steal_pointer(&run.output));
    }
    return TRUE;
}

gboolean gw_source_load(GwSource *source, const GwProgram *program, const char *path, GError **error)
{
    g_autoptr(GError) failure = NULL;
    source->path = g_canonicalize_filename(path, NULL);
    g_autoptr(GBytes) bytes = gw_file_read(source->path, program->cancel, &failure);
    g_autoptr(GBytes) text = bytes != NULL ? gw_decode_text(bytes, &failure) : NULL;
    if (text == NULL) {
        g_autofree char *name = g_filename_display_name(path);
        g_autofree char *described = gw_error_describe(failure, name);
        return gw_fail(error, gw_cancelled(program->cancel) ? GW_ERROR_CANCELLED : GW_ERROR_INPUT, "%s",
                       described);
    }
    source->text =
        g_strdup_printf("%.*s\n", (int)g_bytes_get_size(text),
                        g_bytes_get_size(text) > 0 ? (const char *)g_bytes_get_data(text, NULL) : "");

    /* Python can declare its own encoding. Anything else that is not UTF-8 is compiled from a copy. */
    if (g_utf8_validate_len(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL) ||
        gw_source_matches(source, "\\A(.*\\n)?#.*coding[:=]"))
        return TRUE;
    g_autofree char *name = g_path_get_basename(path);
    g_free(source->path);
    source->path = gw_temp_folder_write(program->folder, name, source->text, -1, error);
    return source->path != NULL;
}

void gw_source_clear(GwSource *source)
{
    g_clear_pointer(&source->text, g_free);
    g_clear_pointer(&source->path, g_free);
}

gboolean gw_source_matches(const GwSource *source, const char *pattern)
{
    return g_regex_match_simple(pattern, source->text, G_REGEX_MULTILINE, 0);
}
