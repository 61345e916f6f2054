#include "core/problems/navigation/building.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/build/compile.h"
#include "core/build/naming.h"
#include "core/source/recognise.h"

/* Made from data/stubs by the build: pairs of a file's name and its text. */
static const char *const stubs[][2] = {
#include "stubs.inc"
};

typedef struct {
    const char *name, *program, *stub;
} Side;

static const Side sides[] = {
    [GW_PART_ANNA] = {"Anna", "anna", "anna-stub.cpp"},
    [GW_PART_BRUNO] = {"Bruno", "bruno", "bruno-stub.cpp"},
};

const char *const gw_navigation_partners[] = {"Anna.cpp", "Bruno.cpp", "Anna.py", "Bruno.py", NULL};

#define IN_PYTHON(function) "^def\\s+" function "\\b"
#define IN_CPP(function) "\\b" function "\\s*\\([^;{}]*\\)[^;{}]*\\{"

const char *const gw_navigation_parts[] = {IN_PYTHON("Anna") "|" IN_CPP("Anna"),
                                           IN_PYTHON("Bruno") "|" IN_CPP("Bruno"), NULL};

const char *gw_navigation_part_keyword(int part)
{
    return sides[part].program;
}

static gboolean is_python(const GwLanguage *language)
{
    return language == gw_language_find("python") || language == gw_language_find("pypy");
}

/* The file that defines this side: one that was handed in, or else its usual name beside a lone one. */
static const GwSource *find_source(const GwProgram *program, const Side *side, GError **error)
{
    const GwSnapshot *snapshot = program->snapshot;
    const gboolean in_python = is_python(program->language);
    const GwPhrase definition = gw_phrase(in_python ? IN_PYTHON("%s") : IN_CPP("%s"), side->name);
    const GwPhrase usual_file = gw_phrase("%s.%s", side->name, in_python ? "py" : "cpp");
    const GwSource *found = NULL;
    for (guint i = 0; i < snapshot->n_sources; i++) {
        g_autofree char *code = gw_text_code(gw_snapshot_file(snapshot, i)->text, program->language);
        if (!gw_text_matches(code, definition.text))
            continue;
        if (found != NULL) {
            gw_fail_two_programs(error, found, gw_snapshot_file(snapshot, i));
            return NULL;
        }
        found = gw_snapshot_file(snapshot, i);
    }
    for (guint i = 0; found == NULL && snapshot->n_sources == 1 && i < snapshot->files->len; i++)
        if (g_str_equal(strrchr(gw_snapshot_file(snapshot, i)->path, '/') + 1, usual_file.text))
            found = gw_snapshot_file(snapshot, i);
    if (found == NULL)
        gw_fail(
            error, GW_ERROR_INPUT,
            _("No file defines what belongs in %s. Hand in Anna’s file and Bruno’s, or one with both functions."),
            usual_file.text);
    return found;
}

/* The linker would only name the stub, which the user has never seen. */
static void explain_own_grader(GwProgram *program, const GwSource *source)
{
    if (!gw_text_matches(program->compiler_output,
                         "multiple definition of .(main'|SetFlag\\()|duplicate symbol"))
        return;
    int line = 1;
    g_autofree char *code = gw_text_code(source->text, program->language);
    g_free(gw_text_find(code, "\\b(main|SetFlag)\\s*\\([^;{}]*\\)\\s*\\{", &line));
    program->advised_line = (GwSourceLine){source, line};
    program->advice = _(
        "The file brings its own main or SetFlag, which the judge supplies. Remove them, or put them under #ifndef ONLINE_JUDGE.");
    g_clear_pointer(&program->compiler_output, g_free);
}

static gboolean build_side(GwProgram *program, int part, const GwCancel *cancel, GError **error)
{
    const Side *side = &sides[part];
    const GwSource *source = find_source(program, side, error);
    if (source == NULL)
        return FALSE;
    const gboolean in_python = is_python(program->language);
    g_autofree char *path = gw_copy_under_own_name(program, source, error);
    if (path == NULL)
        return FALSE;
    g_autofree char *script = g_build_filename(program->folder, "stub.py", NULL);
    const GwRecipe recipe = {side->program, (const char *const[]){path, in_python ? NULL : side->stub, NULL},
                             script};
    g_auto(GStrv) command = NULL;
    if (!gw_compile(program, &recipe, &command, cancel, error))
        return FALSE;
    if (command == NULL) {
        explain_own_grader(program, source);
        return TRUE;
    }
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_strv_builder_addv(words, (const char **)command);
    if (in_python)
        g_strv_builder_add_many(words, side->name, path, NULL);
    g_strv_builder_add_many(words, "in", "out", NULL);
    program->commands[part] = g_strv_builder_end(words);
    return TRUE;
}

gboolean gw_navigation_build(GwProgram *program, const GwCancel *cancel, GError **error)
{
    if (program->snapshot->submission.command != NULL)
        return gw_fail(
            error, GW_ERROR_INPUT,
            _("Anna and Bruno are functions, so this problem takes source files and not a command."));
    /* Whatever is not plainly something else is taken for C++, as the contest takes it. */
    const GwLanguage *cpp = gw_language_find("c++");
    const GwLanguage *found = gw_recognise_language(program->snapshot, NULL);
    const GwLanguage *named = program->snapshot->submission.language != NULL
                                  ? program->snapshot->submission.language
                                  : gw_snapshot_file(program->snapshot, 0)->language;
    if (named != NULL && !is_python(named) && named != cpp && gw_language_find(named->otherwise) != cpp)
        return gw_fail(error, GW_ERROR_INPUT,
                       _("Anna and Bruno can be written in C++ or Python, but this is %s."), named->name);
    if (!gw_program_set_language(program, is_python(found) ? found : cpp))
        return TRUE;

    for (gsize i = 0; i < G_N_ELEMENTS(stubs); i++) {
        g_autofree char *path = gw_temp_folder_write(program->folder, stubs[i][0], stubs[i][1], -1, error);
        if (path == NULL)
            return FALSE;
    }
    for (int part = GW_PART_ANNA; part <= GW_PART_BRUNO && program->complaint == NULL; part++)
        if (!build_side(program, part, cancel, error))
            return FALSE;
    for (int part = GW_PART_ANNA; part <= GW_PART_BRUNO && program->complaint == NULL; part++)
        gw_program_log(program, (const char *const *)program->commands[part]);
    return TRUE;
}
