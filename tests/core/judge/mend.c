/* A slip is planted in a right program, and the mend must give that line back as it was. */
#include "core/judge/locating/mend.h"
#include "tests/support/support.h"

#define KNIGHT_PY "tests/solutions/knight.py"
#define SMALL_BOARD "3 2 / 1 1 / 2 3 / 3 1"
#define EXACT_LEG "1 / 0 / 0 0 / 1000 0"

typedef struct {
    const char *path, *right, *wrong;
    const char *input; /* that it then fails */
    gboolean is_suspected;
    GwFileNames files;
    const char *prefix; /* may be NULL, or a line to put before the source */
} Slip;

typedef struct {
    GwCheck check;
    GwReport report;
    GwSourceLine line;
    char *right_line;
} Planted;

static void planted_clear(Planted *planted)
{
    gw_report_clear(&planted->report);
    g_free(planted->right_line);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Planted, planted_clear)

static Planted plant(Slip slip)
{
    g_autoptr(GString) text = g_string_new(slip.prefix);
    g_string_append(text, contents_of(source_path(slip.path)));
    g_autofree char *pattern = g_strdup_printf("^(.*\\Q%s\\E.*)$", slip.right);
    g_autoptr(GwScenario) input = scenario_of(slip.input);
    Planted self = {gw_check_defaults(input->problem)};
    self.check.files = slip.files;
    self.right_line = gw_text_find(text->str, pattern, &self.line.number);
    g_assert_cmpuint(g_string_replace(text, slip.right, slip.wrong, 1), ==, 1);

    const char *sources[] = {scratch_file(strrchr(slip.path, '/') + 1, text->str), NULL};
    g_autoptr(GwSnapshot) snapshot = gw_snapshot_take(&(GwSubmission){(GStrv)sources}, NULL, NULL, NULL);
    self.report.program =
        gw_program_build(snapshot, input->problem->runner->build, self.check.limits, FALSE, NULL, NULL);
    g_assert_cmpstr(self.report.program->complaint, ==, NULL);
    self.line.source = gw_snapshot_file(snapshot, 0);
    GwTerms terms = gw_check_terms(&self.check, self.report.program);
    terms.limits.cpu_ms = 700;
    g_assert_true(gw_attempt(&terms, input, NULL, &self.report.outcome, NULL));
    g_assert_cmpint(self.report.outcome.verdict, !=, GW_VERDICT_ACCEPTED);
    return self;
}

static GArray *find(const Planted *planted, gboolean is_suspected)
{
    g_autoptr(GArray) suspects = g_array_new(FALSE, FALSE, sizeof(GwSourceLine));
    g_array_append_vals(suspects, &planted->line, is_suspected);
    return gw_find_mends(&planted->check, &planted->report, suspects);
}

static void assert_mended(Slip slip)
{
    g_auto(Planted) planted = plant(slip);
    g_autoptr(GArray) mends = find(&planted, slip.is_suspected);
    g_assert_cmpuint(mends->len, >, 0);
    g_assert_cmpstr(g_array_index(mends, GwMend, 0).text, ==, planted.right_line);
    g_assert_true(gw_source_line_equal(g_array_index(mends, GwMend, 0).line, planted.line));
}

static void python_is_mended_with_no_suspect(void)
{
    assert_mended((Slip){KNIGHT_PY, "(2, -1)", "(2, -2)", "3 1 / 1 2 / 3 1"});
}

static void an_endless_loop_is_mended(void)
{
    assert_mended((Slip){KNIGHT_PY, "n and square not in", "n or square not in", SMALL_BOARD, TRUE});
}

static void a_program_that_opens_files_is_mended(void)
{
    assert_mended(
        (Slip){KNIGHT_PY,
               "1 <= square[0]",
               "1 < square[0]",
               "3 1 / 2 1 / 1 3",
               TRUE,
               {"in/put.txt", "out/put.txt"},
               "import sys; sys.stdin = open('in/put.txt'); sys.stdout = open('out/put.txt', 'w')\n"});
}

static void a_global_table_of_c_is_mended(void)
{
    assert_mended((Slip){"tests/cases/corpus/c/knight-array-queue.c", "{1, 2, 2, 1,", "{1, 2, -2, 1,",
                         "4 15 / 1 1 / 1 2 1 3 1 4 2 1 2 2 2 3 2 4 3 1 3 2 3 3 3 4 4 1 4 2 4 3 4 4", TRUE});
}

static void cpp_is_mended(void)
{
    assert_mended((Slip){"tests/cases/corpus/cpp/beer-adjacency.cpp", "<= 1000", "< 1000", EXACT_LEG, TRUE});
}

static void java_is_mended(void)
{
    assert_mended((Slip){"tests/solutions/beer.java", "!to.seen &&", "!to.seen ||", EXACT_LEG, TRUE});
}

static void javascript_is_mended(void)
{
    assert_mended(
        (Slip){"tests/cases/corpus/javascript/beer-shift.js", "<= 1000", "< 1000", EXACT_LEG, TRUE});
}

/* A likelier change of that line assigns to `Number`, which must not spoil the tries after them. */
static void one_try_leaves_nothing_for_the_next(void)
{
    assert_mended((Slip){"tests/cases/corpus/javascript/beer-shift.js", "T = tokens[idx++]",
                         "T = tokens[idx--]", EXACT_LEG, TRUE});
}

static void two_slips_have_no_mend(void)
{
    g_auto(Planted) planted =
        plant((Slip){KNIGHT_PY, "[x, y] + 1", "[x, y] + 2", SMALL_BOARD, .prefix = "print(0)\n"});
    g_autoptr(GArray) mends = find(&planted, FALSE);
    g_assert_cmpuint(mends->len, ==, 0);
}

/* Counting from 1 can be undone where it starts, or where it is printed. */
static void every_line_that_mends_is_given(void)
{
    g_auto(Planted) planted = plant((Slip){KNIGHT_PY, "{start: 0}", "{start: 1}", SMALL_BOARD});
    g_autoptr(GArray) mends = find(&planted, FALSE);
    g_assert_cmpuint(mends->len, ==, 2);
    const GwMend *both = &g_array_index(mends, GwMend, 0);
    g_assert_cmpstr(both[0].text, ==, planted.right_line);
    g_assert_cmpstr(both[1].text, ==, "print(*(distance[target] - 1 for target in targets))");
    g_assert_cmpint(both[0].doubt, <, both[1].doubt);

    GwCancel cancel = {TRUE};
    planted.check.cancel = &cancel;
    g_autoptr(GArray) none = find(&planted, FALSE);
    g_assert_cmpuint(none->len, ==, 0);
}

static void a_proof_asks_the_large_inputs_too(void)
{
    g_auto(Planted) planted =
        plant((Slip){"tests/cases/corpus/c/knight-array-queue.c", "tx <= n", "tx < n", SMALL_BOARD});
    g_autoptr(GString) small_only = g_string_new(planted.right_line);
    g_string_replace(small_only, "tx <= n", "tx <= n && tx < 400", 1);
    g_assert_true(gw_prove_mend(&planted.check, planted.report.program, planted.line, planted.right_line));
    g_assert_false(gw_prove_mend(&planted.check, planted.report.program, planted.line, small_only->str));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(python_is_mended_with_no_suspect);
    ADD_TEST(an_endless_loop_is_mended);
    ADD_TEST(a_program_that_opens_files_is_mended);
    ADD_TEST(a_global_table_of_c_is_mended);
    ADD_TEST(cpp_is_mended);
    ADD_TEST(java_is_mended);
    ADD_TEST(javascript_is_mended);
    ADD_TEST(one_try_leaves_nothing_for_the_next);
    ADD_TEST(two_slips_have_no_mend);
    ADD_TEST(every_line_that_mends_is_given);
    ADD_TEST(a_proof_asks_the_large_inputs_too);
    return g_test_run();
}
