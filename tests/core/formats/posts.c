/* Inputs as people post them, and the notes of format version 2. */
#include "core/base/error.h"
#include "core/formats/judge-text.h"
#include "core/formats/native.h"
#include "core/formats/opening.h"
#include "core/formats/posts/posted-answer.h"
#include "core/problems/catalog.h"
#include "tests/support/support.h"

#define TOWN "1\n0\n0 0\n600 600\n"
#define BOARD "3 2\n1 1\n2 3\n3 1\n"

static gboolean read_post(const char *text, GwContents *contents, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return gw_contents_read(bytes, &gw_catalog, NULL, contents, error);
}

static void solve_prints_the_right_output_and_notes_a_difference(void)
{
    static const char *const posts[][3] = {
        {"answer-beer", "happy\n", ""},
        {"comment-c", "happy\n", ""},
        {"answer-knight", "1 2\n", ""},
        {"prose", "sad\n", ""},
        {"label-on-first-line", "happy\nsad\n", ""},
        {"table", "1 2\n", "Target 2: the post says 6, right is 2.\n"},
    };
    const char *folder = source_path("tests/cases/posts");
    for (gsize i = 0; i < G_N_ELEMENTS(posts); i++) {
        const Ran ran = sh("gridwalk-cli solve '%s/%s.txt'", folder, posts[i][0]);
        g_assert_cmpstr(ran.out, ==, posts[i][1]);
        g_assert_cmpstr(ran.err, ==, posts[i][2]);
        g_assert_cmpint(ran.status, ==, 0);
    }
    const Ran two = sh("gridwalk-cli solve '%s/two-inputs.txt'", folder);
    g_assert_true(two.status == 2 && *two.out == '\0');
    assert_contains(two.err, "a second input starts on line 7");
    assert_contains(sh("gridwalk-cli solve '%s/no-count.txt'", folder).err,
                    "the count of cases is missing: this is 1 case of Beer Walk");
}

static void the_input_is_found_whatever_surrounds_it(void)
{
    static const char *const posts[][3] = {
        {"Input:\n" BOARD "Output:\n1 4\n", BOARD, "Target 2: the post says 4, right is 2."},
        {"### 예제 입력 1 복사\n\n" BOARD "\n### 예제 출력 1 복사\n\n1 2\n", BOARD},
        {"반례입니다. 3번 틀렸어요.\n\n" TOWN "\n정답: sad\n내 출력: happy\n", TOWN,
         "Case 1: the post says happy, right is sad."},
        {"I tried 12 times.\n\n```text\n" BOARD "```\n\nWhy does it take 300 ms?\n", BOARD},
        {"// 1\n// 0\n// 0 0\n// 600 600\n", TOWN},
        {"/* input\n * 3 2\n * 1 1\n * 2 3\n * 3 1\n */\n", BOARD},
        {"'''\n" TOWN "'''\n", TOWN},
        {"String s = \"3 2\\n1 1\\n2 3\\n3 1\\n\";\n", BOARD},
        {"src = \"1\\n\" +\n  \"0\\n\" +\n  \"0 0\\n\" +\n  \"600 600\";\n", TOWN},
        {"| input | output |\n| --- | --- |\n| 1<br>0<br>0 0<br>600 600 | happy |\n", TOWN,
         "Case 1: the post says happy, right is sad."},
        {"<table><tr><th>입력</th><th>출력</th></tr><tr><td><pre>" BOARD
         "</pre></td><td>1 2</td></tr></table>",
         BOARD},
        {"<p>See 2 of these:</p>\n<pre class=\"w-100\">1\n0\n0&nbsp;0\n600 600</pre>\n", TOWN},
        {TOWN "sad\n", TOWN},
        {"My input:\n\n    1\n    0\n    0 0\n    600 600\n\nWhy?\n", TOWN},
        {"for (i=0;i<n;i++) f();\n/*\n" TOWN "*/\nif (a>b) g();\n", TOWN},
        {"<!DOCTYPE html>\n<html><head><script>\n7 7\n</script></head>\n\n    <body><h2>예제 입력</h2>\n\n    <pre>&#49;\n<b>0</b>\n0 0\n600 600</pre></body></html>",
         TOWN},
        {"<table>\n<tr><th>in<th>out\n<tr><td>3 2<br>1 1<br>2 3<br>3 1<td>1 6\n</table>", BOARD,
         "Target 2: the post says 6, right is 2."},
        {"Look:\n<!--\n" TOWN "-->\n", TOWN},
        {"input\toutput\twrong code\n3 2 1 1 2 3 3 1\t1 2\t1 6\n", BOARD,
         "Target 2: the post says 6, right is 2."},
        {"입력\t정답\t오답 코드 출력\n3 2 1 1 2 3 3 1\t1 2\t1 6\n", BOARD,
         "Target 2: the post says 6, right is 2."},
        {"input\toutput 1\toutput 2\n3 2 1 1 2 3 3 1\t1 6\t1 2\n", BOARD,
         "Target 2: the post says 6, right is 2."},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(posts); i++) {
        g_test_message("%s", posts[i][0]);
        g_auto(GwContents) contents = {0};
        g_autoptr(GError) error = NULL;
        read_post(posts[i][0], &contents, &error);
        g_assert_no_error(error);
        g_assert_cmpuint(contents.scenarios->len, ==, 1);
        g_autofree char *found = gw_judge_text_write(contents.scenarios->pdata[0]);
        g_autofree char *difference = gw_posted_answer_difference(contents.scenarios->pdata[0]);
        g_assert_cmpstr(found, ==, posts[i][1]);
        g_assert_cmpstr(difference, ==, posts[i][2]);
    }
}

static void each_of_several_inputs_keeps_its_own_answer(void)
{
    g_auto(GwContents) contents = {0};
    g_assert_true(read_post("Input 1\n" TOWN "Output 1\nhappy\n\nAnd a knight.\n\nInput 2\n" BOARD
                            "Output 2\n1 2\n",
                            &contents, NULL));
    g_assert_cmpuint(contents.scenarios->len, ==, 2);
    const GwScenario *town = contents.scenarios->pdata[0];
    const GwScenario *board = contents.scenarios->pdata[1];
    g_assert_true(town->notes.shows_answer && !board->notes.shows_answer && board->notes.answers != NULL);
    assert_contains(contents.left_out, "2 inputs");
}

static void nothing_is_guessed(void)
{
    static const struct {
        const char *text;
        int line;
        GwRemedy offered;
    } posts[] = {
        {BOARD "1 2\n", 5, GW_REMEDY_ANSWER},
        {"Input:\n" BOARD "\n1 2\n", 7, GW_REMEDY_ANSWER},
        {"0\n0 0\n600 600\n", 1, GW_REMEDY_COUNT},
        {"<html><p>입력&nbsp;&amp;</p>\n<pre\nclass=\"a\">1\n0\n0 0\n600 6.5</pre><p>Thanks", 6},
        {"3 2\n1 1\n2 three\n3 1\n", 3},
        {"3 2\n1 1\noops\n2 3\n3 1\n", 3},
        {"Input:\n3 2\n1 1\n2 3\nOutput:\n1 2\n", 4},
        {"Look:\n\n```\n1\n0\n0 0\n600 6.5\n```\nThanks\n", 7},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(posts); i++) {
        g_test_message("%s", posts[i].text);
        g_auto(GwContents) contents = {0};
        g_autoptr(GError) error = NULL;
        g_assert_false(read_post(posts[i].text, &contents, &error));
        g_test_message("%s", error->message);
        g_assert_cmpint(gw_error_location(error).line, ==, posts[i].line);
        g_assert_cmpint(contents.offered, ==, posts[i].offered);
        contents.allowed = contents.offered;
        g_assert_cmpint(read_post(posts[i].text, &contents, NULL), ==, posts[i].offered != 0);
    }
}

static GwScenario *open_sample(const char *problem)
{
    const char *text = contents_of(source_path(gw_phrase("tests/files/version-2-%s.gridwalk", problem).text));
    GwScenario *scenario = gw_scenario_read_text(text, &gw_catalog, NULL, NULL);
    g_autofree char *again = gw_native_write(scenario);
    g_assert_cmpstr(again, ==, text);
    return scenario;
}

static char *headline_as_noted(const GwScenario *scenario)
{
    const GwQuery query = gw_query_as_noted(scenario, scenario->notes.case_index, GW_DEPTH_EXPLAINED);
    g_autoptr(GwResult) result = gw_solve(&query, NULL);
    return gw_result_caption(result, GW_STEP_RESULT);
}

static void version_2_files_open_whole(void)
{
    g_autoptr(GwScenario) knight = open_sample("knight");
    g_assert_cmpstr(knight->notes.title, ==, "Through a target · 나이트");
    g_assert_cmpstr(knight->notes.text, ==, "It says \"6\".\n\n# C:\\ is no comment, and end is no end");
    g_assert_cmpint(knight->notes.focus, ==, 1);
    g_autofree char *of_knight = headline_as_noted(knight);
    assert_contains(of_knight, "1 6");

    g_autoptr(GwScenario) beer = open_sample("beer");
    g_autofree char *of_beer = headline_as_noted(beer);
    g_assert_cmpint(beer->notes.case_index, ==, 1);
    assert_contains(of_beer, "post says");

    g_autoptr(GwScenario) navigation = open_sample("navigation");
    g_assert_true(navigation->notes.focus == 1 && !navigation->notes.shows_answer);
    g_assert_cmpstr(gw_notes_answer(&navigation->notes, gw_scenario_case(navigation, 0), 0)->headline, ==,
                    "Runtime Error");

    g_autoptr(GwScenario) spaced = gw_scenario_read_text(
        "gridwalk 2 problem beer case notes title\u00A0\"a\\001\x7F\" end", &gw_catalog, NULL, NULL);
    g_assert_cmpstr(spaced->notes.title, ==, "a\001\x7F");

    gw_notes_clear(&beer->notes);
    g_autofree char *bare = gw_native_write(beer);
    g_assert_true(g_str_has_prefix(bare, "gridwalk 2\n"));
}

static void a_post_with_no_input_is_said_to_have_none(void)
{
    const char *const posts[] = {
        contents_of(source_path("tests/cases/posts/no-input-post.md")),
        "My knight\n\n1.\nIt is a search.\n\n```py\nmoves = [\n    (1, 2),\n    (2, 1),\n]\nprint(moves)\n```\n"};
    for (gsize i = 0; i < G_N_ELEMENTS(posts); i++) {
        g_auto(GwContents) contents = {0};
        g_autoptr(GError) error = NULL;
        g_assert_false(read_post(posts[i], &contents, &error));
        g_assert_cmpstr(error->message, ==, "there is no input in this post");
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(solve_prints_the_right_output_and_notes_a_difference);
    ADD_TEST(the_input_is_found_whatever_surrounds_it);
    ADD_TEST(each_of_several_inputs_keeps_its_own_answer);
    ADD_TEST(nothing_is_guessed);
    ADD_TEST(version_2_files_open_whole);
    ADD_TEST(a_post_with_no_input_is_said_to_have_none);
    return g_test_run();
}
