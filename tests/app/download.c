/* A class as a course site hands it over. tests/cases/downloads.py makes the archives. */
#include "core/grade/download/code.h"
#include "core/grade/roster.h"
#include "core/judge/runner.h"
#include "core/problems/catalog.h"
#include "tests/support/support.h"

static void make(const char *what)
{
    const Ran ran =
        sh("mkdir -p tmp secret; python3 '%s' %s $PWD/secret", source_path("tests/cases/downloads.py"), what);
    g_assert_cmpstr(ran.err, ==, "");
}

/* A line for each row, from an expression of Python's in `r`. No temporary file may be left, or named. */
static const char *graded(const char *download, const char *expression)
{
    const Ran ran = sh(
        "TMPDIR=$PWD/tmp gridwalk-cli grade --no-line --problem beer --csv g.csv --json %s >g.json 2>log; ls tmp; grep gridwalk-check g.json;"
        "python3 -c \"import json\nfor r in json.load(open('g.json'))['submissions']: print(%s, sep='|')\" | LC_ALL=C sort",
        download, expression);
    g_assert_cmpstr(ran.err, ==, "");
    return ran.out;
}

static GwRoster *roster_of(const char *name)
{
    g_autoptr(GError) error = NULL;
    GwRoster *roster = gw_roster_read(scratch(name), NULL, NULL, NULL, &error);
    g_assert_no_error(error);
    return roster;
}

static const GwRosterEntry *entry_of(const GwRoster *roster, const char *id)
{
    for (guint i = 0; i < roster->entries->len; i++)
        if (g_str_equal(((const GwRosterEntry *)roster->entries->pdata[i])->id, id))
            return roster->entries->pdata[i];
    g_error("nobody is %s", id);
}

#define TYPIST "jung|1005|Accepted\n"

static const char everyone[] =
    "choi|1004|Accepted\ncho|1007|Accepted\nhan|1011|Not Judged\njang|1009|Accepted\n" TYPIST
    "kang|1006|Accepted\nleeb|1002|Accepted\nlim|1010|Accepted\nlim|1010|Wrong Answer\noh|1012|Not Judged\n"
    "park|1003|Accepted\nseo|1013|Accepted\nshin|1014|Not Judged\nyoon|1008|Accepted\n김민수|0012345|Accepted\n";

#define AS_CANVAS_SPELLS "''.join(filter(str.isalpha, r['student'].lower()))"

static void every_correct_student_is_accepted_under_their_own_name(void)
{
    make("sites");
    const char *row = AS_CANVAS_SPELLS ", r['id'], r['verdict']";
    g_assert_cmpstr(graded("canvas.zip", row), ==, everyone);
    g_assert_cmpstr(graded("moodle-flat.zip", row), ==, everyone);
    g_assert_cmpstr(graded("moodle.zip", row), ==, everyone);
    assert_contains(contents_of(scratch("g.csv")), ",\"김민수\",\"'0012345\"");
    assert_contains(contents_of(scratch("g.json")), "\"student\": \"Lee <b>\"");
    assert_contains(contents_of(scratch("g.json")), "\"name\": \"Park_1003_assignsubmission_file_\"");

    /* These have no text box, and a repository's id is the login. */
    g_autoptr(GString) with_files = g_string_new(everyone);
    g_string_replace(with_files, TYPIST, "", 1);
    g_assert_cmpstr(graded("plain.zip", row), ==, with_files->str);
    g_autoptr(GRegex) id = g_regex_new("\\d+", 0, 0, NULL);
    g_autofree char *by_login = g_regex_replace_literal(id, with_files->str, -1, 0, "True", 0, NULL);
    sh("python3 -m zipfile -e classroom.zip .; touch -d 2024-01-01 beer-submissions/beer-Jang/z.c");
    g_assert_cmpstr(graded("beer-submissions", AS_CANVAS_SPELLS ", r['id'] == r['student'], r['verdict']"),
                    ==, by_login);
}

static void a_row_says_which_version_it_is_and_where_its_feedback_goes(void)
{
    make("sites");
    g_autoptr(GwRoster) moodle = roster_of("moodle-4.zip");
    g_assert_cmpuint(moodle->entries->len, ==, 15);
    g_assert_cmpstr(entry_of(moodle, "0012345")->feedback, ==,
                    "김민수_0012345_assignsubmission_file_feedback.html");
    g_assert_null(entry_of(moodle, "0012345")->remark);
    g_assert_cmpstr(entry_of(moodle, "1003")->remark, ==, "Judged “walk (2).c”, the latest of 3 versions.");
    g_assert_cmpstr(entry_of(moodle, "1009")->remark, ==, "Judged “a.c”, the latest of 2 versions.");
    assert_contains(entry_of(moodle, "1010")->remark,
                    "“first.c”, one of 2 versions of which the latest cannot be told");
    assert_contains(entry_of(moodle, "1011")->refusal, "“walk.zip” was left out: it is encrypted");
    assert_contains(entry_of(moodle, "1012")->refusal, "damaged");
    g_autoptr(GwRoster) canvas = roster_of("canvas.zip");
    g_assert_cmpstr(entry_of(canvas, "1007")->feedback, ==, "cho_LATE_1007_106_feedback.html");
    g_assert_cmpstr(entry_of(canvas, "1007")->remark, ==, "Handed in late.");
    g_assert_cmpstr(entry_of(canvas, "1003")->name, ==, "park_1003_100_walk-2.c");
}

static void assert_students(const char *download, const char *const *parts, const char *expected)
{
    g_autoptr(GwRoster) roster = gw_roster_read(scratch(download), parts, NULL, NULL, NULL);
    g_autoptr(GString) all = g_string_new(NULL);
    for (guint i = 0; i < roster->entries->len; i++) {
        const GwRosterEntry *entry = roster->entries->pdata[i];
        g_string_append_printf(all, "%s:%s ", entry->student, entry->id);
    }
    g_assert_cmpstr(all->str, ==, expected);
}

static void names_are_not_mistaken(void)
{
    make("sites");
    assert_students("legacy.zip", NULL, "이서연: 홍창호: ");
    sh("mkdir dated sheet blind numbered; touch dated/kim_2024_1_a.c dated/lee_2024_1_a.c numbered/kim_9205.c numbered/lee_9205.c;"
       "touch blind/LATE_anon_x7Gq2_5_a.c blind/anon_b9_text.html blind/anon_c3_link.html; for i in 1 2 3 4 5; do touch sheet/hw_1_${i}_a.c; done");
    assert_students("dated", NULL, "kim_2024_1_a: lee_2024_1_a: ");
    assert_students("numbered", NULL, "kim: lee: ");
    assert_students("sheet", NULL, "hw_1_1_a: hw_1_2_a: hw_1_3_a: hw_1_4_a: hw_1_5_a: ");
    assert_students("blind", NULL, "anon:x7Gq2 anon:b9 anon:c3 ");

    /* The parts of one program are no versions, though each can be tried alone; nor is the higher number
     * later if its date says otherwise. */
    sh("mkdir -p parts/kim redone/kim; for f in Anna Bruno; do printf 'def %%s(): pass\\nprint(input())\\n' $f >parts/kim/$f.py; done;"
       "cd redone/kim; echo 'print(input())' >a.py; echo 'print(2, input())' >'a (1).py'; touch -d 2024-01-01 'a (1).py'");
    assert_students("parts", gw_catalog.problems[0]->runner->parts, "kim: ");
    assert_students("parts", NULL, "kim: kim: ");
    g_autoptr(GwRoster) redone = roster_of("redone");
    assert_contains(entry_of(redone, "")->remark, "Judged “a.py”");
}

static void typed_code_is_what_its_author_saw(void)
{
    static const char *const pages[] = {
        "<p>if 1 &lt; 2:<br>&nbsp; &nbsp; print(input())</p>",
        "<div>if 1 &lt; 2:<br />\r\n    print(input())</div>\n",
        "<p>Mine:</p><pre class=\"language-python\"><code><b>if</b> 1 &lt; 2:\n    print(input())</code></pre><p>f(x);</p>",
        "<pre>if 1 &lt; 2:</pre>\n<pre>    print(input())</pre><script>f();</script>",
    };
    const GwLanguage *language = NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(pages); i++) {
        g_autofree char *code = gw_typed_code(pages[i], &language);
        g_assert_nonnull(code);
        g_assert_cmpstr(g_strstrip(code), ==, "if 1 < 2:\n    print(input())");
        g_assert_cmpstr(language->keyword, ==, "python");
    }
    g_assert_null(gw_typed_code("<p>I could not print it. See my file.</p>", &language));
    g_autofree char *cell = gw_notebook_code(
        "{\"cells\":[{\"cell_type\":\"code\",\"source\":[\"!ls\\n\",\"a = '\\ud83c\\udf7a\\uac00\\\\\\\"'\"]}]}",
        &language);
    g_assert_cmpstr(cell, ==, "\na = '🍺가\\\"'\n");
    g_assert_null(gw_notebook_code("{\"cells\":[{\"cell_type\":\"code\",\"source\":\"a\"},{\"source\":\"\\",
                                   &language));
}

static void an_archive_is_held_to_its_folder_and_its_limits(void)
{
    static const char *const refusals[][2] = {
        {"huge.zip", "1 GiB"},  {"crowd.zip", "50,000"},     {"liar.zip", "damaged"},
        {"cut.zip", "damaged"}, {"locked.zip", "encrypted"},
    };
    make("guards");
    for (gsize i = 0; i < G_N_ELEMENTS(refusals); i++)
        assert_no_verdict(gw_phrase("gridwalk-cli grade --problem beer %s", refusals[i][0]).text,
                          refusals[i][1]);

    sh("cp '%s' secret/walk.c", source_path("tests/cases/joined-key.c"));
    g_assert_cmpstr(
        graded("links.tgz", "r['name'], r['verdict'], 'link' in r['remark']"), ==,
        "escaped.c|Accepted|False\nhard.c|Not Judged|True\nhome|Accepted|False\npipe.c|Not Judged|False\nsoft.c|Not Judged|True\nsoft|Not Judged|True\n");
    g_assert_cmpstr(sh("find . -name 'escaped*' -o -name x.txt; ls secret").out, ==, "walk.c\n");

    g_assert_cmpstr(
        graded("inner.zip", "r['name'], r['verdict'], r['remark'].split('limit')[-1]"), ==,
        "a.zip|Not Judged| for a class is 1 GiB.\nb.zip|Not Judged| is 2 levels of archives.\nc.zip|Accepted|\nd|Accepted|\ne.c|Not Judged| for an input\n");
    /* Its progress goes to a reader that has left. */
    g_assert_cmpstr(
        sh("TMPDIR=$PWD/tmp env --default-signal=PIPE gridwalk-cli grade --problem beer twins.zip 2>&1 | true; ls tmp")
            .out,
        ==, "");
    g_autoptr(GwRoster) twins = roster_of("twins.zip");
    g_assert_cmpuint(twins->entries->len, ==, 3);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(every_correct_student_is_accepted_under_their_own_name);
    ADD_TEST(a_row_says_which_version_it_is_and_where_its_feedback_goes);
    ADD_TEST(names_are_not_mistaken);
    ADD_TEST(typed_code_is_what_its_author_saw);
    ADD_TEST(an_archive_is_held_to_its_folder_and_its_limits);
    return g_test_run();
}
