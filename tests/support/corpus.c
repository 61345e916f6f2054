#include "tests/support/corpus.h"

#include "core/judge/checking.h"
#include "core/judge/locating/locate.h"
#include "core/judge/locating/mend.h"
#include "core/problems/catalog.h"

/* The fields of a line in a .mistakes file. */
enum { KIND, LINE, OLD, NEW, ALSO };

const GwProblem *problem_of_program(const char *file)
{
    g_autofree char *id = g_strdup(file);
    const GwProblem *problem = NULL;
    while (problem == NULL && strrchr(id, '-') != NULL) {
        *strrchr(id, '-') = '\0';
        problem = gw_catalog_find(&gw_catalog, id, NULL);
    }
    g_assert_nonnull(problem);
    return problem;
}

static Planted plant(const char *path, const char *name, const char *mistake)
{
    g_auto(GStrv) fields = g_strsplit(mistake, "\t", -1);
    g_assert_cmpuint(g_strv_length(fields), >, NEW);
    const int line = (int)g_ascii_strtoll(fields[LINE], NULL, 10);
    g_auto(GStrv) text = g_strsplit(contents_of(path), "\n", -1);
    GString *changed = g_string_new(text[line - 1]);
    g_assert_cmpuint(g_string_replace(changed, fields[OLD], fields[NEW], 0), ==, 1);
    g_free(text[line - 1]);
    text[line - 1] = g_string_free(changed, FALSE);
    g_autofree char *whole = g_strjoinv("\n", text);
    const char *file = strrchr(path, '/') + 1;
    return (Planted){.name = g_intern_string(name),
                     .kind = g_intern_string(fields[KIND]),
                     .problem = problem_of_program(file),
                     .file = g_intern_string(file),
                     .text = g_intern_string(whole),
                     .line = line,
                     .also = g_intern_string(fields[ALSO] != NULL ? fields[ALSO] : "")};
}

GArray *planted_mistakes(const char *pattern)
{
    const char *corpus = source_path("tests/cases/corpus");
    GArray *all = g_array_new(FALSE, FALSE, sizeof(Planted));
    g_auto(GStrv) programs = g_strsplit(
        sh("cd '%s' && find * -name '*.mistakes' | sed 's/.mistakes$//' | sort", corpus).out, "\n", -1);
    for (char **program = programs; *program != NULL && **program != '\0'; program++) {
        g_autofree char *path = g_build_filename(corpus, *program, NULL);
        g_autofree char *list = g_strconcat(path, ".mistakes", NULL);
        g_auto(GStrv) mistakes = g_strsplit(contents_of(list), "\n", -1);
        for (int i = 0; mistakes[i] != NULL && *mistakes[i] != '\0'; i++) {
            g_autofree char *name = g_strdup_printf("%s:%d", *program, i + 1);
            if (!g_regex_match_simple(pattern, name, 0, 0))
                continue;
            const Planted planted = plant(path, name, mistakes[i]);
            g_array_append_val(all, planted);
        }
    }
    return all;
}

static Named judge_line(const Planted *planted, const GwWhere *where)
{
    if (where->says == NULL)
        return NAMED_NONE;
    g_auto(GStrv) others = g_strsplit(planted->also, ",", -1);
    return where->line.number == planted->line ? NAMED_PLANTED
           : g_strv_contains((const char *const *)others, gw_phrase("%d", where->line.number).text)
               ? NAMED_ALSO
               : NAMED_WRONG;
}

Located locate_planted(const Planted *planted)
{
    GwCheck check = gw_check_defaults(planted->problem);
    /* Every try of an endless program takes its whole time. */
    check.extra_time = !g_str_equal(planted->kind, "endless");
    check.limits.cpu_ms = check.extra_time ? check.limits.cpu_ms : 400;
    check.budget_ms = check.extra_time ? 0 : 2000;
    const GwSubmission submission = {(char *[]){(char *)scratch_file(planted->file, planted->text), NULL}};
    g_autoptr(GwProgram) program = gw_check_build(&check, &submission, NULL);
    g_auto(GwReport) report = {0};
    g_assert_true(program != NULL && gw_check_run(&check, program, &report, NULL));
    g_assert_cmpint(report.outcome.verdict, !=, GW_VERDICT_ACCEPTED);

    const gint64 start = g_get_monotonic_time();
    g_autoptr(GwWhere) where = gw_locate(&check, &report);
    const double milliseconds = (double)(g_get_monotonic_time() - start) / 1000;
    g_autofree char *said = gw_source_line_say(where->line, where->says != NULL ? where->says : "");
    Named named = judge_line(planted, where);
    check = gw_check_defaults(planted->problem);
    if (named == NAMED_WRONG && where->mended_line != NULL &&
        gw_prove_mend(&check, program, where->line, where->mended_line))
        named = NAMED_MENDING;
    return (Located){named, g_intern_string(said), milliseconds};
}
