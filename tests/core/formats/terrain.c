/* Inputs with a terrain, as judge text, in posts and in .gridwalk files. */
#include "core/formats/judge-text.h"
#include "core/formats/opening.h"
#include "core/formats/posts/posted-answer.h"
#include "core/formats/remarks.h"
#include "core/judge/trials.h"
#include "core/model/edits.h"
#include "core/problems/catalog.h"
#include "tests/support/support.h"

#define FIRE "3 4\n####\n#J..\n##F#\n"
#define TOMATOES "3 2\n1 -1 0\n0 0 -1\n"
#define MAZE "2 3\n110\n011\n"

static const GwProblem *problem(const char *id)
{
    return id != NULL ? gw_catalog_find(&gw_catalog, id, NULL) : NULL;
}

/* The clean text, after the problem's id; or the error. */
static char *outcome(const char *id, const char *text)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_auto(GwContents) contents = {0};
    if (!gw_contents_read(bytes, &gw_catalog, problem(id), &contents, &error))
        return gw_error_describe(error, "in");
    const GwScenario *scenario = contents.scenarios->pdata[0];
    g_autofree char *clean = gw_judge_text_write(scenario);
    g_autofree char *difference = gw_posted_answer_difference(scenario);
    return g_strconcat(scenario->problem->id, " ", clean, difference, NULL);
}

static void assert_outcomes(const char *const (*rows)[3], gsize count, gboolean is_whole)
{
    for (gsize i = 0; i < count; i++) {
        g_autofree char *found = outcome(rows[i][0], rows[i][1]);
        if (is_whole)
            g_assert_cmpstr(found, ==, rows[i][2]);
        else
            assert_contains(found, rows[i][2]);
    }
}

static void untidy_text_reads_as_the_clean_one(void)
{
    static const char *const rows[][3] = {
        {NULL, FIRE, "fire " FIRE},
        {NULL, "\uFEFF예제 입력 1\r\n3 4 # rows, columns\r\n#### \r\n\r\n#J..\r\n##F#", "fire " FIRE},
        {NULL, "```\n3 4\n####\n#J..\n##F#\n```\n", "fire " FIRE},
        {NULL, "> 3 4\n> ####\n> #J..\n> ##F#\n", "fire " FIRE},
        {"fire", "3 4 #### #J.. ##F#", "fire " FIRE},
        {"fire", "3 4\n# # # #\n# J . .\n# # F #\n# a comment\n", "fire " FIRE},
        {"fire", "3, 4\n['####',\n '#J..',\n '##F#']", "fire " FIRE},
        {"fire", "３ ４\n＃＃＃＃\n＃Ｊ．．\n＃＃Ｆ＃\n", "fire " FIRE},
        {NULL, "3\t2\n1\t−1\t0\n0\t0\t−1\n", "tomatoes " TOMATOES},
        {"tomatoes", "3,2,\n1,-1,0\n0,0,-1\n", "tomatoes " TOMATOES},
        {"tomatoes", "3 2\n[[1, -1, 0], [0, 0, -1]]", "tomatoes " TOMATOES},
        {"maze", "2 3\n1 1 0\n0 1 1\n", "maze " MAZE},
        {"paintings", MAZE, "paintings 2 3\n1 1 0\n0 1 1\n"},
        {"islands", "2 1 1 0 0 0", "islands 2 1\n1 0\n0 0\n"},
    };
    assert_outcomes(rows, G_N_ELEMENTS(rows), TRUE);
}

static void a_post_gives_its_input_and_its_answer(void)
{
    static const char *const rows[][3] = {
        {NULL, "Why is this wrong?\n\nInput:\n```\n" FIRE "```\nMy output:\n```\n3\n```\nThanks\n",
         "fire " FIRE "The answer: the post says 3, right is IMPOSSIBLE."},
        {NULL, "반례입니다.\n입력\n" FIRE "정답\nIMPOSSIBLE\n도움이 되길 바랍니다\n", "fire " FIRE},
        {NULL, "<p>Input</p><pre>2\nRG\nBB</pre><p>My output</p><pre>3 3</pre>",
         "colour-blind 2\nRG\nBB\nAnswer 2: the post says 3, right is 2."},
        {NULL, "Input:\n2 2\n2 1\n0 1\nMy output:\n0 1\n-1 2\n",
         "distances 2 2\n2 1\n0 1\nCell (2, 1): the post says -1, right is 0."},
        {"maze", "Input:\n" MAZE "My output:\n3\n", "maze " MAZE "The answer: the post says 3, right is 4."},
    };
    assert_outcomes(rows, G_N_ELEMENTS(rows), TRUE);
}

static void a_flaw_is_named_by_line_and_column(void)
{
    static const char *const rows[][3] = {
        {"fire", "3 4\n####\n#J.\n##F#\n", "in:3:1: found a row of 3 cells, expected 4"},
        {"fire", "3 4\n####\n#J...\n##F#\n", "in:3:1: found a row of 5 cells"},
        {"fire", "3 4\n####\n#J..\n##F##\n", "in:4:1: found a row of 5 cells"},
        {"fire", FIRE "####\n", "in:5:1: found “#”, expected no more rows"},
        {"fire", "3 4\n####\n#J..\n", "expected a cell of row 3 of 3"},
        {NULL, "3 4\n####\n#J..\n##f#\n", "in:4:3: found “f”, expected a cell of row 3 of 3, one of . # F J"},
        {"fire", "3 4\n####\n#J.J\n##F#\n", "in:3:4: found J a second time"},
        {"tomatoes", "2 3\n1 -1 0\n0 0 -1\n",
         "in:2:1: found a row of 3 cells, expected 2. Are the sizes swapped?"},
        {"tomatoes", "4 2\n1 0\n0 0\n0 0\n0 0\n", "in:2:1: found a row of 2 cells, expected 4"},
        {"tomatoes", "2 4\n1 0 0 0\n0 0 0 0\n", "in:2:1: found a row of 4 cells, expected 2"},
        {"flood", "2\n1 101\n3 4\n", "in:2:3: found 101, expected a cell of row 1 of 2, one of 1..100"},
        {"maze", "2001 3\n", "in:1:1: found 2001, expected the number of rows N, in 1..2,000"},
        {"monkey", "31\n1 1\n0\n", "in:1:1: found 31, expected K, in 0..30"},
        {"cabbages", "1\n3 2 2\n0 0\n0 2\n", "in:4:3: found 2, expected the row of cabbage, in 0..1"},
        {"cabbages", "1\n3 2 2\n2 1\n2 1\n", "in:4:1: found (2, 1) a second time"},
        {"fire", "1 2\n.F\n", "in:2:1: found no J in these rows"},
        {NULL, "4\nRRGG\nRGGB\nBB\nBBGR\n", "in:4:1: found a row of 2 cells, expected 4"},
        {NULL, "4 4\n.JF.\n....\n...\nFF..\n", "in:4:1: found a row of 3 cells, expected 4"},
        {"islands", "1 1\n1\n", "the line of zeros"},
        {NULL, "gridwalk 3\nproblem ../maze\ncase\nend\n", "needs its file in the folder of problems"},
    };
    assert_outcomes(rows, G_N_ELEMENTS(rows), FALSE);
}

static void look_alikes_are_never_guessed_between(void)
{
    static const char *const rows[][3] = {
        {NULL, "2 2\n01\n00\n", "fit more than one problem: maze, one-wall, fewest-walls"},
        {NULL, "2 2\n1 0\n0 1\n", "fit more than one problem: tomatoes, paintings"},
        {NULL, "3 3 1 1 2 3 3 9 1 2", "fit flood, but their lines are no problem’s"},
        {NULL, "1\n5 3 6\n0 2\n1 2\n2 2\n3 2\n4 2\n4 0\n", "fit more than one problem: beer, cabbages"},
        {NULL, "1 5 3 6 0 2 1 2 2 2 3 2 4 2 4 0\n", "beer 1\n5\n"},
        {NULL, "2 1\n1 1\n2 2\n", "knight 2 1\n"},
        {NULL, "1\n8\n0 0\n7 0\n", "knight-moves 1\n8\n"},
    };
    assert_outcomes(rows, G_N_ELEMENTS(rows), FALSE);
}

static void assert_round_trip(const GwScenario *scenario, GwFormat format)
{
    g_autoptr(GBytes) written = gw_scenario_write(scenario, format, NULL);
    g_autoptr(GwScenario) read = gw_scenario_read(
        written, &gw_catalog, format == GW_FORMAT_NATIVE ? NULL : scenario->problem, NULL, NULL);
    g_assert_true(read != NULL && gw_scenario_equal(scenario, read));
    g_assert_false(gw_text_has_remarks(written, scenario->problem));
}

static void both_formats_keep_every_terrain(void)
{
    g_autoptr(GPtrArray) problems = gw_catalog_list(&gw_catalog, NULL);
    g_assert_cmpuint(problems->len, ==, 17);
    for (guint i = (guint)gw_catalog.count; i < problems->len; i++) {
        const GwProblem *each = problems->pdata[i];
        for (guint32 seed = 0; seed < 12; seed++) {
            g_autoptr(GwScenario) scenario =
                gw_trials_make(each, &each->trials->kinds[each->trials->n_kinds - 1], seed);
            assert_round_trip(scenario, GW_FORMAT_JUDGE_TEXT);
            assert_round_trip(scenario, GW_FORMAT_NATIVE);
        }
        g_autoptr(GwScenario) blank = gw_scenario_new_blank(each);
        assert_round_trip(blank, GW_FORMAT_NATIVE);
    }
}

static void files_of_version_3_open(void)
{
    static const char *const files[][2] = {
        {"fire", "6\n"}, {"monkey", "6\n"}, {"knight-moves", "6\n5\n0\n"}, {"cabbages", "4\n1\n"}};
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        const char *text =
            contents_of(source_path(gw_phrase("tests/files/version-3-%s.gridwalk", files[i][0]).text));
        g_autoptr(GwScenario) scenario = gw_scenario_read_text(text, &gw_catalog, NULL, NULL);
        g_autofree char *answer = judge_output(scenario);
        g_assert_cmpstr(answer, ==, files[i][1]);
    }
}

static void assert_board(const GwHistory *history, const char *expected)
{
    g_autofree char *text = gw_judge_text_write(gw_history_scenario(history));
    g_assert_cmpstr(text, ==, expected);
}

static void painting_keeps_the_rules_and_can_be_undone(void)
{
    g_autoptr(GwHistory) history =
        gw_history_new(gw_scenario_read_text("2 3\n000\n010\n", &gw_catalog, problem("one-wall"), NULL));
    for (int x = 0; x <= 4; x++)
        gw_edit_paint(history, 0, (GwPoint){x, 1}, 1);
    gw_history_commit(history);
    assert_board(history, "2 3\n011\n010\n");
    gw_edit_fill(history, 0, (GwPoint){1, 2}, 1);
    gw_history_commit(history);
    assert_board(history, "2 3\n011\n110\n");
    g_autofree char *dropped = NULL;
    g_assert_true(gw_edit_resize(history, 0, 3, 2, &dropped, NULL));
    assert_board(history, "3 2\n01\n11\n00\n");
    gw_history_commit(history);
    g_assert_true(gw_edit_resize(history, 0, 2, 2, &dropped, NULL));
    assert_board(history, "2 2\n01\n10\n");
    while (gw_history_can_undo(history))
        gw_history_undo(history);
    assert_board(history, "2 3\n000\n010\n");

    g_autoptr(GwHistory) burning = gw_history_new(gw_scenario_read_text(FIRE, &gw_catalog, NULL, NULL));
    gw_edit_paint(burning, 0, (GwPoint){2, 2}, 1);
    g_assert_false(gw_edit_move(burning, 0, (GwPiece){0, 0}, (GwPoint){1, 1}, NULL));
    g_assert_true(gw_edit_move(burning, 0, (GwPiece){0, 0}, (GwPoint){4, 2}, NULL));
    assert_board(burning, "3 4\n####\n#..J\n##F#\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(untidy_text_reads_as_the_clean_one);
    ADD_TEST(a_post_gives_its_input_and_its_answer);
    ADD_TEST(a_flaw_is_named_by_line_and_column);
    ADD_TEST(look_alikes_are_never_guessed_between);
    ADD_TEST(both_formats_keep_every_terrain);
    ADD_TEST(files_of_version_3_open);
    ADD_TEST(painting_keeps_the_rules_and_can_be_undone);
    return g_test_run();
}
