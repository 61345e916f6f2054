#include "core/grade/package.h"

#include <errno.h>
#include <glib/gstdio.h>

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/formats/judge-text.h"
#include "core/judge/check.h"
#include "core/model/result.h"
#include "core/model/statement.h"
#include "core/run/temp-folder.h"
#include "core/source/java.h"
#include "core/source/starters.h"

enum {
    /* For every language alike, so it is the contest's time by this, which leaves Python's model room. */
    TIME_FACTOR = 3,
    MEMORY_LIMIT_MIB = 512,
    FULL_MIB = 64,
    USUAL_OUTPUT_MIB = 8, /* what the format allows a program to print, unless told otherwise */
};

#define READER_INCLUDE "#include \"strict-reader.h\"\n"

static const char *const sources[][2] = {
#include "packages.inc"
};

struct GwPackage {
    const GwProblem *problem;
    const char *folder;
    const GwCancel *cancel;
    GError *error;
    gsize size, longest_answer;
};

const char *gw_package_source(const char *name)
{
    gsize i = 0;
    while (!g_str_equal(sources[i][0], name))
        g_assert_cmpuint(++i, <, G_N_ELEMENTS(sources));
    return sources[i][1];
}

void gw_package_add(GwPackage *package, const char *name, const char *text)
{
    if (package->error != NULL)
        return;
    g_autofree char *path = g_build_filename(package->folder, name, NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    g_autoptr(GBytes) content = g_bytes_new_static(text, strlen(text));
    package->size += g_bytes_get_size(content);
    if (g_mkdir_with_parents(parent, 0777) != 0)
        gw_fail_errno(&package->error, errno, _("cannot be written"));
    else
        gw_file_write(path, content, package->cancel, &package->error);
}

static void add_input(GwPackage *package, GHashTable *seen, const char *stem, const GwScenario *input,
                      gboolean with_answer)
{
    /* This comes first, since it also tells of a fault in what made the input. */
    g_autoptr(GString) answer = g_string_new(NULL);
    if (with_answer && package->error == NULL)
        package->problem->solver->judge(input, GW_DEPTH_ANSWER, answer, &package->error);
    package->longest_answer = MAX(package->longest_answer, answer->len);
    /* A judge would only run the same input twice. */
    char *text = gw_judge_text_write(input);
    if (!g_hash_table_add(seen, text))
        return;
    gw_package_add(package, gw_phrase("%s.in", stem).text, text);
    if (with_answer)
        gw_package_add(package, gw_phrase("%s.ans", stem).text, answer->str);
}

void gw_package_add_inputs(GwPackage *package, const char *samples, const char *others, gboolean with_answers)
{
    const GwProblem *problem = package->problem;
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int number = 1; gw_statement_sample(problem, number) != NULL; number++) {
        g_autoptr(GwScenario) input = gw_scenario_new(problem);
        gw_trials_add_text(input, gw_statement_sample(problem, number)->text);
        add_input(package, seen, gw_phrase("%s/%d", samples, number).text, input, with_answers);
    }
    const GwTrials *trials = problem->trials;
    for (int i = 0, number = 0; i < trials->n_kinds; i++) {
        for (int variant = 0; variant < trials->kinds[i].variants; variant++, number++) {
            if (package->error != NULL || (variant > 0 && package->size > (gsize)FULL_MIB << 20))
                continue;
            const GwKind *kind = NULL;
            g_autoptr(GwScenario) input = gw_trials_nth(problem, number, 1, &kind);
            add_input(package, seen, gw_phrase("%s/%03d-%s", others, number + 1, kind->name).text, input,
                      with_answers);
        }
    }
}

static void add_changed(GwPackage *package, const char *name, const char *text, const char *old,
                        const char *new)
{
    g_autoptr(GString) changed = g_string_new(text);
    const guint replaced = g_string_replace(changed, old, new, 1);
    g_assert(replaced == 1);
    gw_package_add(package, name, changed->str);
}

static void add_limits(GwPackage *package)
{
    const GwProblem *problem = package->problem;
    g_autoptr(GString) yaml = g_string_new("name: ");
    gw_append_json_string(yaml, problem->title, G_MAXLONG);
    if (problem->number > 0)
        g_string_append_printf(yaml, "\nsource: Baekjoon %d, retold", problem->number);
    g_string_append_printf(yaml, "\nlimits:\n  memory: %d\n", MEMORY_LIMIT_MIB);
    const int output_mib = (int)(2 * package->longest_answer >> 20) + 1;
    if (output_mib > USUAL_OUTPUT_MIB)
        g_string_append_printf(yaml, "  output: %d\n", output_mib);
    gw_package_add(package, "problem.yaml", yaml->str);
    const int seconds = TIME_FACTOR * gw_check_defaults(problem).limits.cpu_ms / 1000;
    gw_package_add(package, "domjudge-problem.ini", gw_phrase("timelimit = %d\n", seconds).text);
}

static void add_models(GwPackage *package)
{
    for (guint i = 0; i < gw_languages()->len && package->error == NULL; i++) {
        const GwLanguage *language = gw_languages()->pdata[i];
        const char *model = gw_model_solution(package->problem, language, &package->error);
        if (model == NULL)
            continue;
        g_auto(GwJavaNames) names = gw_java_names(language == gw_language_find("java") ? model : "");
        g_autofree char *name = g_strdup_printf("submissions/accepted/%s.%s",
                                                names.public_class != NULL ? names.public_class : "model",
                                                language->extensions[0]);
        gw_package_add(package, name, model);
    }
}

void gw_package_add_icpc(GwPackage *package, const GwFlaw *flaws)
{
    const GwProblem *problem = package->problem;
    g_autofree char *statement = gw_statement_latex(problem);
    g_autofree char *page = gw_statement_html(problem);
    g_autofree char *validator =
        problem->fill_in != NULL
            ? problem->fill_in(problem, gw_package_source("grid-validator.txt"))
            : g_strdup(gw_package_source(gw_phrase("%s-validator.cpp", problem->id).text));
    gw_package_add(package, "problem_statement/problem.en.tex", statement);
    gw_package_add(package, "problem.html", page);
    add_changed(package, "input_validators/validate.cpp", validator, READER_INCLUDE,
                gw_package_source("strict-reader.h"));
    add_models(package);
    for (; flaws->name != NULL; flaws++)
        add_changed(package, gw_phrase("submissions/%s.py", flaws->name).text,
                    gw_starter(problem, gw_language_find("python"), TRUE, NULL), flaws->right, flaws->wrong);
    gw_package_add_inputs(package, "data/sample", "data/secret", TRUE);
    add_limits(package);
}

gboolean gw_package_write(const GwProblem *problem, const char *folder, const GwCancel *cancel,
                          GError **error)
{
    const gboolean is_new = !g_file_test(folder, G_FILE_TEST_EXISTS);
    g_autoptr(GDir) listing = g_mkdir_with_parents(folder, 0777) == 0 ? g_dir_open(folder, 0, NULL) : NULL;
    if (listing == NULL)
        return gw_fail_errno(error, errno, _("cannot be written"));
    if (g_dir_read_name(listing) != NULL)
        return gw_fail(error, GW_ERROR_LOSS, _("the folder is not empty, so nothing was written"));

    GwPackage package = {problem, folder, cancel};
    problem->pack(&package);
    if (package.error == NULL)
        return TRUE;
    g_dir_rewind(listing);
    for (const char *name = NULL; (name = g_dir_read_name(listing)) != NULL;)
        gw_temp_folder_free(g_build_filename(folder, name, NULL));
    if (is_new)
        g_rmdir(folder);
    g_propagate_error(error, package.error);
    return FALSE;
}
