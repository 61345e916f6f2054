/* The problems that come as files, against plain solutions that read judge text by themselves. */
#include "tests/support/fourteen.h"

#include "core/formats/judge-text.h"
#include "core/judge/trials.h"
#include "core/model/contest.h"
#include "core/model/statement.h"
#include "core/problems/catalog.h"
#include "core/problems/grid/evaluation.h"
#include "tests/support/support.h"

enum { OWN_INPUTS = 2000, GRIDWALKS_INPUTS = 1000, QUICK_VARIANTS = 4, MOST_LINES = 49 };

/* How to write an input. In `lines`, T counts the cases, R and C are the sizes, K is the monkey's, P is a
 * place, G the rows, L a list of cells with its length, and Z ends the cases. */
typedef struct {
    const char *lines;
    int least;
    const char *cells; /* a symbol that is repeated is likelier; NULL for heights */
    const char *gap, *corner, *once;
} Recipe;

static const Recipe recipes[N_PLAIN_SOLUTIONS] = {
    {"R C\nG", 2, "1 1 1 0", "", "1"},
    {"C R\nG", 2, "0 0 0 0 -1 -1 1", " "},
    {"TR\nP\nP\n", 4, "0"},
    {"R C\nG", 2, "1 1 0", " ", NULL, "2"},
    {"TC R L", 1, "0 1"},
    {"R\nG", 5, "0 1", ""},
    {"R C\nG", 1, "0 1", " "},
    {"ZC R\nG", 1, "0 0 1", " "},
    {"R\nG", 1, "R G B", ""},
    {"R\nG", 2, "1 2 3 4 5 9 10 11 50 99 100", " "},
    {"R C\nG", 1, "0 0 1", "", "0"},
    {"C R\nG", 1, "0 1", "", "0"},
    {"K\nC R\nG", 1, "0 1", " ", "0"},
    {"R C\nG", 1, ". . . . . . . . . # # # # F", "", NULL, "J"},
};

static void write_cells(const Recipe *recipe, int rows, int columns, gboolean as_list, GString *out,
                        GRand *random)
{
    g_auto(GStrv) symbols = g_strsplit(recipe->cells, " ", -1);
    g_autoptr(GString) list = g_string_new(NULL);
    const int count = (int)g_strv_length(symbols), cells = rows * columns;
    const int favourite = g_rand_int_range(random, 0, count), bias = g_rand_int_range(random, -100, 101);
    const int once = recipe->once != NULL ? g_rand_int_range(random, 0, cells) : -1;
    int listed = 0;
    for (int i = 0; i < cells; i++) {
        const char *symbol =
            symbols[g_rand_int_range(random, 0, 100) < bias ? favourite : g_rand_int_range(random, 0, count)];
        symbol = i == once                                      ? recipe->once
                 : recipe->corner && (i == 0 || i == cells - 1) ? recipe->corner
                                                                : symbol;
        if (!as_list) {
            g_string_append(g_string_append(out, symbol), (i + 1) % columns > 0 ? recipe->gap : "\n");
        } else if (*symbol == '1') {
            g_autofree char *line = g_strdup_printf("%d %d\n", i % columns, i / columns);
            g_string_insert(list, g_rand_boolean(random) ? 0 : -1, line);
            listed++;
        }
    }
    if (as_list)
        g_string_append_printf(out, "%d\n%s", listed, list->str);
}

/* Now and then it breaks a promise, or has a size that is one too small. */
static char *write_input(const Recipe *recipe, GRand *random)
{
    GString *out = g_string_new(NULL);
    const int cases = strpbrk(recipe->lines, "TZ") != NULL ? g_rand_int_range(random, 1, 4) : 1;
    const int least = MAX(recipe->least - (g_rand_int_range(random, 0, 20) == 0), 1);
    if (*recipe->lines == 'T')
        g_string_append_printf(out, "%d\n", cases);
    for (int i = 0; i < cases; i++) {
        const int rows = g_rand_int_range(random, least, 14);
        const int columns = strchr(recipe->lines, 'C') != NULL ? g_rand_int_range(random, least, 14) : rows;
        for (const char *part = recipe->lines; *part != '\0'; part++) {
            if (*part == 'G' || *part == 'L')
                write_cells(recipe, rows, columns, *part == 'L', out, random);
            else if (*part == 'P')
                g_string_append_printf(out, "%d %d", g_rand_int_range(random, 0, rows),
                                       g_rand_int_range(random, 0, rows));
            else if (strchr("RCK", *part) != NULL)
                g_string_append_printf(out, "%d",
                                       *part == 'R'   ? rows
                                       : *part == 'C' ? columns
                                                      : g_rand_int_range(random, 0, 6));
            else if (g_ascii_isspace(*part))
                g_string_append_c(out, *part);
        }
    }
    return g_string_free(g_string_append(out, *recipe->lines == 'Z' ? "0 0\n" : ""), FALSE);
}

static const GwProblem *problem_of(const PlainSolution *plain)
{
    return gw_catalog_find(&gw_catalog, plain->id, NULL);
}

/* What the window shows is found with routes, and so never in the quick way of a bare answer. */
static void assert_same_when_shown(const GwScenario *scenario, const char *answer)
{
    g_autoptr(GString) shown = g_string_new(NULL);
    for (int i = 0; i < gw_scenario_count(scenario); i++) {
        g_auto(GwEvaluation) evaluation = {gw_scenario_case(scenario, i), shown, .is_shown = TRUE};
        g_assert_true(gw_evaluate(&evaluation, NULL));
    }
    g_assert_cmpstr(shown->str, ==, answer);
}

/* Whether the input is legal, on which the two must agree too. */
static gboolean assert_agreement(const PlainSolution *plain, const char *input)
{
    bool legal;
    g_autofree char *expected = run_program(plain->program, "", input, &legal);
    g_autoptr(GwScenario) scenario = gw_scenario_read_text(input, &gw_catalog, problem_of(plain), NULL);
    if (legal != (scenario != NULL && gw_contest_allows(scenario)))
        g_error("%s: by the rules, this is %s:\n%.2000s", plain->id, legal ? "legal" : "not legal", input);
    g_autofree char *answer = legal ? judge_output(scenario) : NULL;
    if (legal && !g_str_equal(answer, expected))
        g_error("%s: %.200s in place of %.200s for\n%.2000s", plain->id, answer, expected, input);
    if (legal)
        assert_same_when_shown(scenario, answer);
    return legal;
}

static void answers_agree_on_inputs_made_here(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < N_PLAIN_SOLUTIONS; i++) {
        for (int legal = 0; legal < OWN_INPUTS;) {
            g_autofree char *input = write_input(&recipes[i], random);
            legal += assert_agreement(&plain_solutions[i], input);
        }
    }
}

/* Every fixed input, and then the smaller of the random ones. */
static void gridwalks_inputs_are_legal_and_answers_agree(void)
{
    for (const PlainSolution *plain = plain_solutions; plain < plain_solutions + N_PLAIN_SOLUTIONS; plain++) {
        const GwProblem *problem = problem_of(plain);
        const int fixed = gw_trials_count(problem->trials, problem->trials->n_kinds);
        for (int number = 0; number < GRIDWALKS_INPUTS; number++) {
            const GwKind *kind = NULL;
            g_autoptr(GwScenario) scenario = gw_trials_nth(
                problem, number < fixed ? number : fixed + number % QUICK_VARIANTS, number, &kind);
            g_autofree char *input = gw_judge_text_write(scenario);
            g_assert_true(assert_agreement(plain, input));
        }
    }
}

static void samples_are_legal_and_right(void)
{
    for (const PlainSolution *plain = plain_solutions; plain < plain_solutions + N_PLAIN_SOLUTIONS; plain++) {
        const GwBlock *sample = NULL;
        g_assert_nonnull(gw_statement_sample(problem_of(plain), 1));
        for (int number = 1; (sample = gw_statement_sample(problem_of(plain), number)) != NULL; number++) {
            bool legal;
            g_autofree char *input =
                g_strconcat(sample->text, g_str_has_suffix(sample->text, "\n") ? "" : "\n", NULL);
            g_autofree char *answer = run_program(plain->program, "", input, &legal);
            g_autofree char *stated = g_strdup(sample->answer);
            g_assert_true(legal);
            g_assert_cmpstr(g_strchomp(answer), ==, g_strchomp(stated));
        }
    }
}

static void each_file_is_short_apart_from_its_statement(void)
{
    g_autoptr(GRegex) statement = g_regex_new("  statement = _\\[\\[.*?\\]\\],\n", G_REGEX_DOTALL, 0, NULL);
    for (const PlainSolution *plain = plain_solutions; plain < plain_solutions + N_PLAIN_SOLUTIONS; plain++) {
        const char *file = contents_of(source_path(gw_phrase("data/problems/%s.lua", plain->id).text));
        g_autofree char *rest = g_regex_replace_literal(statement, file, -1, 0, "", 0, NULL);
        g_auto(GStrv) pieces = g_strsplit(rest, "\n", -1);
        g_assert_cmpuint(g_strv_length(pieces) - 1, <=, MOST_LINES);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(answers_agree_on_inputs_made_here);
    ADD_TEST(gridwalks_inputs_are_legal_and_answers_agree);
    ADD_TEST(samples_are_legal_and_right);
    ADD_TEST(each_file_is_short_apart_from_its_statement);
    return g_test_run();
}
