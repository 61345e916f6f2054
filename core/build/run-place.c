#include "core/build/run-place.h"

#include "core/base/error.h"
#include "core/base/files.h"

gboolean gw_file_name_can_be_supplied(const char *name)
{
    return !g_regex_match_simple("^/|^[A-Za-z]:|\\\\|(^|/)\\.\\.(/|$)|(^|/)\\.?$", name, G_REGEX_RAW, 0);
}

static gboolean supply_files(const GwRunPlace *place, const char *input, GError **error)
{
    /* The input is last, in case both have one name. */
    const char *const files[][2] = {{place->files.output, ""}, {place->files.input, input}};
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        if (files[i][0] == NULL)
            continue;
        g_autofree char *inner = g_path_get_dirname(files[i][0]);
        g_autofree char *folder = g_build_filename(place->folder, inner, NULL);
        g_mkdir_with_parents(folder, 0700);
        g_autofree char *path = gw_temp_folder_write(place->folder, files[i][0], files[i][1], -1, error);
        if (path == NULL)
            return FALSE;
    }
    return TRUE;
}

static void read_output_file(const GwRunPlace *place, GwRun *run)
{
    g_autofree char *path = g_build_filename(place->folder, place->files.output, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? gw_file_read(path, place->cancel, &error) : NULL;
    const gsize size = bytes != NULL ? g_bytes_get_size(bytes) : 0;
    if (g_error_matches(error, GW_ERROR, GW_ERROR_INPUT) || size > (gsize)place->limits.output_mib << 20)
        run->report.ending = GW_ENDED_PAST_OUTPUT;
    g_free(run->output);
    run->output = gw_output_as_text(size > 0 ? g_bytes_get_data(bytes, NULL) : "", size);
}

gboolean gw_run_on_input(const GwRunPlace *place, const char *const *command, const char *input, GwRun *run,
                         GError **error)
{
    g_autofree char *input_path = gw_temp_folder_write(place->folder, ".input", input, -1, error);
    if (input_path == NULL || !supply_files(place, input, error) ||
        !gw_program_run(place->program, command, place->folder, input_path, place->limits, place->cancel, run,
                        error))
        return FALSE;
    if (place->files.output != NULL)
        read_output_file(place, run);
    return TRUE;
}
