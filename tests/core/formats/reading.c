#include "core/base/error.h"
#include "core/formats/judge-text.h"
#include "core/formats/opening.h"
#include "core/problems/catalog.h"
#include "tests/support/support.h"

#define KNIGHT "5 2 / 2 4 / 3 2 / 3 5"
#define BEER "1 / 1 / 0 0 / -1000 0 / 20 1000"

static void assert_reads_as(GBytes *bytes, const char *clean)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GwScenario) scenario = gw_scenario_read(bytes, &gw_catalog, NULL, NULL, &error);
    g_autoptr(GwScenario) expected = scenario_of(clean);
    g_assert_no_error(error);
    g_assert_true(gw_scenario_equal(scenario, expected));
}

static void ordinary_forms_read_as_the_clean_file(void)
{
    static const char *const forms[][2] = {
        {KNIGHT, "5 2 2 4 3 2 3 5"},
        {KNIGHT, "\n\n  5\t2\r\n\r\n2  4 \r\n3 2\r3 5\x1a"},
        {KNIGHT, "5\n2\n2\n4\n3\n2\n3\n5\n\x1a\r\n"},
        {KNIGHT, "\uFEFF5\u00A02\n2\u30004\n3\u200B 2\u20283\u200B5"},
        {KNIGHT, "５ ２\n+2 +4\n３，２\n3 5"},
        {KNIGHT, "5,2\n(2, 4)\n[3, 2]\n3;5"},
        {KNIGHT, "5,2,,\n\"2\",\"4\",,\n3,2,,\n3,5,,\n,,,\n"},
        {KNIGHT, "Sample Input 1\n-----\n5 2\n2 4\n3 2\n3 5"},
        {KNIGHT, "18404번 예제 입력 1\n```text\n5 2\n2 4\n3 2\n3 5\n```\n"},
        {KNIGHT, "```5 2 2 4 3 2 3 5```"},
        {KNIGHT, "> 5 2\n> 2 4\n> 3 2\n> 3 5"},
        {KNIGHT, "gridwalk example 2\n# 1 2 3\n5 2 # size and targets\n2 4#7\n3 2\n3 5"},
        {BEER, "1\n1\n0 0\n\u22121000 0\n20 1000"},
        {BEER, "1,\n1,\n0,0\n-1000,0\n20,1000"},
        {BEER, "1\n1\n0 0\n-10\u200B00 0\n2\u200B0 1000"},
        {BEER, "1 1\n0 0\n-1000 0\n20 1000"},
        {BEER, "1 1 0 0 -1000 0 20 1000"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_test_message("form %zu", i);
        g_autoptr(GBytes) bytes = g_bytes_new_static(forms[i][1], strlen(forms[i][1]));
        assert_reads_as(bytes, forms[i][0]);
    }
}

static GBytes *encoded(const char *text, const char *encoding)
{
    gsize size = 0;
    char *data = g_convert(text, -1, encoding, "UTF-8", NULL, &size, NULL);
    return g_bytes_new_take(data, size);
}

static void every_encoding_reads_as_the_clean_file(void)
{
    static const char *const texts[] = {
        "예제 입력 1\r\n5 2\r\n2\u30004\r\n3 2\r\n3 5\r\n",
        "# 나이트\r\ngridwalk 1\r\nproblem knight\r\ncase\r\nsize 5\r\nknight 2 4\r\ntarget 3 2\r\ntarget 3 5\r\nend"};
    static const char *const encodings[][3] = {{"UTF-8", ""},
                                               {"UTF-8", "\uFEFF"},
                                               {"UTF-16LE", "\uFEFF"},
                                               {"UTF-16BE", "\uFEFF", "CP949"},
                                               {"UTF-16LE", "", "UTF-16LE"},
                                               {"UTF-32LE", "\uFEFF"},
                                               {"CP949", "", "CP949"}};
    g_autoptr(GwScenario) clean = scenario_of(KNIGHT);
    for (gsize i = 0; i < G_N_ELEMENTS(texts) * G_N_ELEMENTS(encodings); i++) {
        g_autofree char *text = g_strconcat(encodings[i / 2][1], texts[i % 2], NULL);
        g_autoptr(GBytes) bytes = encoded(text, encodings[i / 2][0]);
        g_auto(GwContents) contents = {.encoding = encodings[i / 2][2]};
        g_assert_true(gw_contents_read(bytes, &gw_catalog, NULL, &contents, NULL));
        g_assert_true(gw_scenario_equal(contents.scenarios->pdata[0], clean));
    }
}

static void an_unnamed_encoding_reads_alike_or_is_named_as_the_cause(void)
{
    static const char *const titles[][2] = {{"예제 입력 1", "CP949"},
                                            {"입력", "CP949"},
                                            {"# 나이트 3", "CP949"},
                                            {"Entrée n° 1", "CP1252"},
                                            {"入力例 1", "SHIFT-JIS"}};
    for (gsize i = 0; i < G_N_ELEMENTS(titles); i++) {
        g_autoptr(GBytes) bytes =
            encoded(gw_phrase("%s\n5 2\n2 4\n3 2\n3 5\n", titles[i][0]).text, titles[i][1]);
        assert_reads_as(bytes, KNIGHT);
    }
    static const char *const refused[][2] = {{"5 2\n2\u30004\n3 2\n3 5", "CP949"},
                                             {"5\u00A02\n2 4\n3 2\n3 5", "CP1252"},
                                             {"1\n0\n0 0\n–900 0", "CP1252"},
                                             {"5 2\n2 4\n3 2\n3 5", "UTF-16LE"}};
    for (gsize i = 0; i < G_N_ELEMENTS(refused); i++) {
        g_autoptr(GBytes) bytes = encoded(refused[i][0], refused[i][1]);
        g_auto(GwContents) contents = {0};
        g_autoptr(GError) error = NULL;
        g_assert_false(gw_contents_read(bytes, &gw_catalog, NULL, &contents, &error));
        assert_contains(error->message, "--encoding");
    }
}

static void assert_refused(const char *text, const char *expected)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(gw_scenario_read_text(text, &gw_catalog, NULL, &error));
    g_autofree char *message = gw_error_describe(error, "f");
    assert_contains(message, expected);
}

static void bad_input_is_refused_with_its_place_and_cause(void)
{
    static const char *const refusals[][2] = {
        {"", "f:1:1: found the end of the input, expected the numbers of an input"},
        {"5 3 / 2 4 / 3 2",
         "f:3:4: found the end of the input, expected the row of Target 2 (read as knight)"},
        {KNIGHT " / 1 2", "f:5:1: found 1, expected the end of the input"},
        {BEER " / happy", "f:6:1: found “happy”, expected the end of the input"},
        {"5 2 / 2 4 / 3 x / 3 5", "f:3:3: found “x”, expected the column of Target 1"},
        {"5 2x / 2 4 / 3 2 / 3 5", "f:1:3: found “2x”, expected the number of targets"},
        {"1 / 0 / 0 0 / 1.5 0",
         "f:4:1: found the fraction “1.5”, expected the x of Festival in case 1 (read as beer)"},
        {"1 / 0 / 0 0 / 1,000", "f:4:1: found “1,000”, with a thousands separator"},
        {"1 / 0 / 0 0 / 0 18446744073709551617", "f:4:3: found 18446744073709551617, which is too large"},
        {"1 / 0 / 0 0 / 0 4294967297",
         "f:4:3: found Festival at (0, 4294967297), expected coordinates in -1,000,000,000..1,000,000,000"},
        {"5 1 / 2 4 / 3 6", "f:3:3: found Target 1 at (3, 6), expected coordinates in 1..5"},
        {"1 / 5 1 / 0 2 / 1 1",
         "f:3:1: found Candidate 0 at (0, 2), expected coordinates in 1..3. Candidates cannot stand on the coast"},
        {"입력 / 5 1 / ２ ４ / ３ é", "f:4:3: found “é”"},
        {"Input: 5 1 / 2 4 / 3 2", "line 1 was taken for a title"},
        {"5 1 2 4 three 2", "f:1:9: found “three”"},
        {"\x89PNG\r\n\x1a\n\x01", "this is not a text file"},
        {"100001 1 / 1 1 / 1 1", "f:1:1: found 100001, expected the board size N, in 1..100,000"},
        {"9 100001 / 1 1", "f:1:3: found 100001, expected the number of targets M, in 0..100,000"},
        {"10001 / 0 / 0 0", "f:1:1: found 10001, expected the number of cases, in 1..10,000"},
        {"1 / 1001 1 / 1 1 / 1 1", "f:2:1: found 1001, expected the board size N, in 3..1,000"},
        {"1 / 9 8 / 1 1", "f:2:3: found 8, expected the number of candidates K, in 1..7"},
        {"1 / 100001 / 0 0", "f:2:1: found 100001, expected the number of stores, in 0..100,000"},
        {"gridwalk 4 / whatever",
         "f:1:10: found 4, expected format version 1, 2 or 3. This file is from a newer version"},
        {"gridwalk 1 / problem chess", "f:2:9: found “chess”, expected navigation|knight|beer"},
        {"gridwalk 1 / problem beer / box 1 000 / case / end", "f:3:7: found 000, expected “case”"},
        {"gridwalk 1 / problem beer / box 5 / box 6 / case / end", "f:4:1: found box a second time"},
        {"gridwalk 1 / problem beer / case / home 0 0 / home 1 1 / end", "f:5:1: found Home a second time"},
        {"gridwalk 1 / problem beer / case / home 0 0", "found the end of the input, expected a piece"},
        {"gridwalk 1 / problem navigation / strategy 11", "f:3:10: found 11, expected 14, 13, 12, 10"},
        {"gridwalk 1 / problem knight / case / size 3 / case / size 3 / end",
         "f:5:1: the number of cases in the file comes to 2"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(refusals); i++) {
        g_autofree char *text = lines(refusals[i][0]);
        assert_refused(text, refusals[i][1]);
    }
}

static void limits_on_a_whole_file_are_kept(void)
{
    g_autoptr(GString) islands = g_string_new("101\n");
    for (int i = 0; i < 101; i++)
        g_string_append(islands, "1000 1\n1 1\n1 1\n");
    assert_refused(
        islands->str,
        "f:302:1: the number of cells in the file comes to 101,000,000, past the limit of 100,000,000");
    g_autoptr(GString) towns = g_string_new("2\n60000\n");
    for (int i = 0; i < 60002; i++)
        g_string_append(towns, "0 0\n");
    assert_refused(g_string_append(towns, "40001\n")->str,
                   "the number of stores in the file comes to 100,001");
}

static void the_lines_decide_between_two_legal_readings(void)
{
    /* As beer, these are two towns of 3 and of 1 store. */
    g_autoptr(GwScenario) islands = scenario_of("2 / 3 4 / 1 1 / 1 1 / 1 1 / 1 1 / 1 1 / 3 1 / 1 1 / 1 1");
    g_autoptr(GwScenario) towns = scenario_of("2 / 3 / 4 1 / 1 1 / 1 1 / 1 1 / 1 1 / 1 / 3 1 / 1 1 / 1 1");
    g_assert_cmpstr(islands->problem->id, ==, "navigation");
    g_assert_cmpstr(towns->problem->id, ==, "beer");
    const char *flat = "2 3 4 1 1 1 1 1 1 1 1 1 1 3 1 1 1 1 1";
    assert_refused(flat, "f:1:1: these numbers fit more than one problem: navigation, beer");
    g_autoptr(GwScenario) told = gw_scenario_read_text(flat, &gw_catalog, towns->problem, NULL);
    g_assert_true(gw_scenario_equal(told, towns));
    /* An island with a mistake in it must not pass for a town. */
    assert_refused("2\n3 4\n1 1\n1 0\n1 1\n1 1\n1 1\n3 1\n1 1\n1 1\n", "f:4:3: found Candidate 1 at (1, 0)");
}

static void writing_then_reading_changes_nothing(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    for (int round = 0; round < 12000; round++) {
        const GwFormat format = round % 2 == 0 ? GW_FORMAT_NATIVE : GW_FORMAT_JUDGE_TEXT;
        g_autoptr(GwScenario) scenario = random_scenario(gw_catalog.problems[round % gw_catalog.count],
                                                         random, format == GW_FORMAT_NATIVE);
        g_autoptr(GBytes) bytes = gw_scenario_write(scenario, format, NULL);
        GwFormat found = !format;
        g_autoptr(GwScenario) again = gw_scenario_read(bytes, &gw_catalog, NULL, &found, NULL);
        g_assert_true(again != NULL && found == format && gw_scenario_equal(scenario, again));
    }
}

/* With tabs and carriage returns, no token takes the lexer's short cut. */
static void the_lexer_reads_plain_and_unusual_gaps_alike(void)
{
    static const char *const words[] = {
        "0", "7", "-12", "-", "007", "3x", "999999999999999999", "1000000000000000000", "--1", "1,000", "#"};
    g_autoptr(GRand) random = g_rand_new_with_seed(9);
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < 5000; i++)
        g_string_append_printf(text, "%s%c", words[g_rand_int_range(random, 0, G_N_ELEMENTS(words))],
                               g_rand_boolean(random) ? ' ' : '\n');
    g_autoptr(GBytes) plain = g_bytes_new(text->str, text->len);
    g_autoptr(GBytes) unusual =
        g_bytes_new(g_strdelimit(g_strdelimit(text->str, " ", '\t'), "\n", '\r'), text->len);
    GwLexer fast = gw_lexer(plain);
    GwLexer slow = gw_lexer(unusual);
    for (GwToken a = {GW_TOKEN_WORD}; a.kind != GW_TOKEN_END;) {
        a = gw_lexer_next(&fast);
        const GwToken b = gw_lexer_next(&slow);
        g_assert_true(a.kind == b.kind && a.value == b.value && a.starts_line == b.starts_line &&
                      a.end - fast.text == b.end - slow.text);
    }
}

static void losses_are_foretold_exactly_when_there_are_some(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(8);
    for (int round = 0; round < 3000; round++) {
        g_autoptr(GwScenario) scenario =
            random_scenario(gw_catalog.problems[round % gw_catalog.count], random, TRUE);
        g_autofree char *losses = gw_judge_text_losses(scenario);
        g_autofree char *text = gw_judge_text_write(scenario);
        g_autoptr(GwScenario) again =
            text != NULL ? gw_scenario_read_text(text, &gw_catalog, NULL, NULL) : NULL;
        g_assert_cmpint(losses == NULL, ==, again != NULL && gw_scenario_equal(scenario, again));
    }
}

/* These files are never edited: every later Gridwalk must open them whole. */
static void files_of_version_1_keep_opening(void)
{
    static const struct {
        const char *file, *judge_text;
        int cases, settings[GW_MAX_SETTINGS];
        GwPiece piece;
        GwPoint place;
    } files[] = {
        {"tests/files/version-1-navigation.gridwalk", "1\n8 2\n2 3\n6 1\n4 5\n", 2, {12}, {0, 4}, {1, 6}},
        {"tests/files/version-1-knight.gridwalk", "600 2\n1 2\n600 3\n4 5\n", 1, {0}, {1, 0}, {3, 600}},
        {"tests/files/version-1-beer.gridwalk",
         "1\n2\n0 -5\n700 1\n-1000000000 2\n900 300\n",
         3,
         {23, 40},
         {1, 1},
         {-1000000000, 2}},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autoptr(GwScenario) scenario =
            gw_scenario_read_text(contents_of(source_path(files[i].file)), &gw_catalog, NULL, NULL);
        g_autofree char *text = gw_judge_text_write(scenario);
        g_assert_cmpstr(text, ==, files[i].judge_text);
        g_assert_cmpint(gw_scenario_count(scenario), ==, files[i].cases);
        g_assert_cmpmem(scenario->settings, sizeof scenario->settings, files[i].settings,
                        sizeof files[i].settings);
        g_assert_true(
            gw_point_equal(gw_case_get(gw_scenario_case(scenario, 0), files[i].piece), files[i].place));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(ordinary_forms_read_as_the_clean_file);
    ADD_TEST(every_encoding_reads_as_the_clean_file);
    ADD_TEST(an_unnamed_encoding_reads_alike_or_is_named_as_the_cause);
    ADD_TEST(bad_input_is_refused_with_its_place_and_cause);
    ADD_TEST(limits_on_a_whole_file_are_kept);
    ADD_TEST(the_lines_decide_between_two_legal_readings);
    ADD_TEST(writing_then_reading_changes_nothing);
    ADD_TEST(the_lexer_reads_plain_and_unusual_gaps_alike);
    ADD_TEST(losses_are_foretold_exactly_when_there_are_some);
    ADD_TEST(files_of_version_1_keep_opening);
    return g_test_run();
}
