#include "core/problems/navigation/building.h"

#include "core/base/error.h"
#include "core/run/languages.h"

/* Made from data/stubs by the build: pairs of a file's name and its text. */
static const char *const stubs[][2] = {
#include "stubs.inc"
};

typedef struct {
    const char *program, *stub, *usual_file, *definition;
} Side;

static const Side sides[] = {
    {GW_ANNA_PROGRAM, "anna-stub.cpp", "Anna.cpp", "\\bAnna\\s*\\([^;{}]*\\)[^;{}]*\\{"},
    {GW_BRUNO_PROGRAM, "bruno-stub.cpp", "Bruno.cpp", "\\bBruno\\s*\\([^;{}]*\\)[^;{}]*\\{"},
};

/* The file that defines this side: one that was handed in, or else its usual name beside the first. */
static gboolean find_source(const GwProgram *program, const Side *side, GwSource *source, GError **error)
{
    char **paths = program->submission->sources;
    for (char **path = paths; *path != NULL; path++) {
        if (!gw_source_load(source, program, *path, error))
            return FALSE;
        if (gw_source_matches(source, side->definition))
            return TRUE;
        gw_source_clear(source);
    }
    g_autofree char *folder = g_path_get_dirname(paths[0]);
    g_autofree char *beside = g_build_filename(folder, side->usual_file, NULL);
    if (paths[1] == NULL && g_file_test(beside, G_FILE_TEST_EXISTS))
        return gw_source_load(source, program, beside, error);
    return gw_fail(
        error, GW_ERROR_INPUT,
        _("No file defines what belongs in %s. Hand in Anna.cpp and Bruno.cpp, or one C++ file with both functions."),
        side->usual_file);
}

gboolean gw_navigation_build(GwProgram *program, GwOutcome *outcome, GError **error)
{
    if (program->submission->command != NULL)
        return gw_fail(
            error, GW_ERROR_INPUT,
            _("Anna and Bruno are C++ functions, so this problem takes source files and not a command."));
    for (gsize i = 0; i < G_N_ELEMENTS(stubs); i++) {
        g_autofree char *path = gw_temp_folder_write(program->folder, stubs[i][0], stubs[i][1], -1, error);
        if (path == NULL)
            return FALSE;
    }
    for (gsize i = 0; i < G_N_ELEMENTS(sides) && outcome->verdict == GW_VERDICT_ACCEPTED; i++) {
        g_auto(GwSource) source = {0};
        if (!find_source(program, &sides[i], &source, error) ||
            !gw_program_build_native(program, GW_LANGUAGE_CPP,
                                     (const char *const[]){source.path, sides[i].stub, NULL},
                                     sides[i].program, outcome, error))
            return FALSE;
    }
    for (gsize i = 0; i < G_N_ELEMENTS(sides) && outcome->verdict == GW_VERDICT_ACCEPTED; i++) {
        g_autofree char *built = g_build_filename(program->folder, sides[i].program, NULL);
        gw_program_log(program, (const char *const[]){built, "in", "out", "0", NULL});
    }
    return TRUE;
}
