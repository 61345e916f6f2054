#include "core/build/building.h"

#include "core/base/error.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/build/compile.h"
#include "core/build/naming.h"
#include "core/source/recognise.h"

/* The program runs in a temporary folder, so words that name files here are made absolute. */
static gboolean take_command(GwProgram *program, GError **error)
{
    g_autoptr(GError) failure = NULL;
    if (!g_shell_parse_argv(program->snapshot->submission.command, NULL, &program->commands[0], &failure))
        return gw_fail(error, GW_ERROR_INPUT, _("The command cannot be read: %s"), failure->message);
    for (char **word = program->commands[0]; *word != NULL; word++) {
        const gboolean is_on_path = word == program->commands[0] && strchr(*word, G_DIR_SEPARATOR) == NULL;
        g_autofree char *path = is_on_path ? g_find_program_in_path(*word) : NULL;
        if (path == NULL && **word != '\0' && g_file_test(*word, G_FILE_TEST_EXISTS)) {
            g_autofree char *relative = *word;
            *word = gw_path_absolute(relative);
        }
    }
    g_autofree char *name = g_path_get_basename(program->commands[0][0]);
    const GwLanguage *language = program->snapshot->submission.language;
    for (guint i = 0; language == NULL && i < gw_languages()->len; i++) {
        const GwLanguage *other = gw_languages()->pdata[i];
        language = other->interpreter != NULL && g_str_has_prefix(name, other->interpreter) ? other : NULL;
    }
    if (language != NULL)
        gw_program_set_language(program, language);
    return TRUE;
}

static gboolean runs_a_class(const GwLanguage *language)
{
    return g_strv_contains((const char *const *)language->run, "{class}");
}

/* Some C++ in a .c file includes only C's headers, and gives itself away only by not compiling. */
static gboolean try_as_relative(GwProgram *program, const GwRecipe *recipe, const GwCancel *cancel,
                                GError **error)
{
    const GwLanguage *own = program->language;
    const GwLanguage *relative = gw_language_find(own->otherwise);
    if (relative == NULL || relative->standards == NULL || relative->run == NULL ||
        program->snapshot->submission.language != NULL)
        return TRUE;
    g_autofree char *as_own = g_strdup(program->compiler_output);
    const int logged = (int)program->log->len;
    program->language = relative;
    if (gw_compile(program, recipe, &program->commands[0], cancel, NULL) && program->complaint == NULL)
        return TRUE;
    program->language = own;
    g_ptr_array_set_size(program->log, logged);
    g_free(program->compiler_output);
    program->compiler_output = g_steal_pointer(&as_own);
    return !gw_cancelled(cancel) || gw_fail_cancelled(error);
}

static gboolean build_sources(GwProgram *program, const GwCancel *cancel, GError **error)
{
    const GwLanguage *language = gw_recognise_language(program->snapshot, error);
    g_autoptr(GPtrArray) sources =
        language != NULL ? gw_recognise_program(program->snapshot, language, error) : NULL;
    if (sources == NULL || !gw_program_set_language(program, language))
        return sources != NULL;

    g_auto(GStrv) paths = g_new0(char *, sources->len + 1);
    g_autofree char *main_class = NULL;
    for (guint i = 0; i < sources->len; i++) {
        paths[i] = runs_a_class(language) ? gw_copy_as_class(program, sources->pdata[i], &main_class, error)
                                          : gw_copy_under_own_name(program, sources->pdata[i], error);
        if (paths[i] == NULL)
            return FALSE;
    }
    const GwRecipe recipe = {"solution", (const char *const *)paths, .main_class = main_class};
    if (!gw_compile(program, &recipe, &program->commands[0], cancel, error))
        return FALSE;
    if (program->complaint != NULL)
        return try_as_relative(program, &recipe, cancel, error);
    if (runs_a_class(language) && main_class == NULL)
        gw_program_complain(program, _("No class has a “static void main”."));
    return TRUE;
}

gboolean gw_build_whole_program(GwProgram *program, const GwCancel *cancel, GError **error)
{
    if (!(program->snapshot->submission.command != NULL ? take_command(program, error)
                                                        : build_sources(program, cancel, error)))
        return FALSE;
    if (program->complaint == NULL && program->commands[0] != NULL)
        gw_program_log(program, (const char *const *)program->commands[0]);
    return TRUE;
}
