#include "core/problems/navigation/building.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/run/building.h"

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

const char *const gw_navigation_partners[] = {"Anna.cpp", "Bruno.cpp", NULL};

/* The file that defines this side: one that was handed in, or else its usual name beside a lone one. */
static char *find_source(const GwProgram *program, const Side *side, GError **error)
{
    const GwSnapshot *snapshot = program->snapshot;
    for (guint i = 0; i < snapshot->n_sources; i++)
        if (gw_source_matches(gw_snapshot_file(snapshot, i), side->definition))
            return gw_program_path_of(program, gw_snapshot_file(snapshot, i));
    for (guint i = 0; snapshot->n_sources == 1 && i < snapshot->files->len; i++)
        if (g_str_equal(strrchr(gw_snapshot_file(snapshot, i)->path, '/') + 1, side->usual_file))
            return gw_program_path_of(program, gw_snapshot_file(snapshot, i));
    gw_fail(
        error, GW_ERROR_INPUT,
        _("No file defines what belongs in %s. Hand in Anna.cpp and Bruno.cpp, or one C++ file with both functions."),
        side->usual_file);
    return NULL;
}

gboolean gw_navigation_build(GwProgram *program, const GwCancel *cancel, GError **error)
{
    if (program->snapshot->submission.command != NULL)
        return gw_fail(
            error, GW_ERROR_INPUT,
            _("Anna and Bruno are C++ functions, so this problem takes source files and not a command."));
    for (gsize i = 0; i < G_N_ELEMENTS(stubs); i++) {
        g_autofree char *path = gw_temp_folder_write(program->folder, stubs[i][0], stubs[i][1], -1, error);
        if (path == NULL)
            return FALSE;
    }
    for (gsize i = 0; i < G_N_ELEMENTS(sides) && program->complaint == NULL; i++) {
        g_autofree char *source = find_source(program, &sides[i], error);
        if (source == NULL ||
            !gw_build_native(program, GW_LANGUAGE_CPP, (const char *const[]){source, sides[i].stub, NULL},
                             sides[i].program, cancel, error))
            return FALSE;
    }
    for (gsize i = 0; i < G_N_ELEMENTS(sides) && program->complaint == NULL; i++) {
        g_autofree char *built = g_build_filename(program->folder, sides[i].program, NULL);
        gw_program_log(program, (const char *const[]){built, "in", "out", "0", NULL});
    }
    return TRUE;
}
