/* Feedback, worksheets and grading again, from the command line. Python's own parsers read what is written.
 */
#include "tests/support/support.h"

#define GRADE "gridwalk-cli grade --no-line --problem beer "
/* Its wrong answer is the time of day, so two results are alike only if they come from the same run. */
#define CLOCK \
    "#include <stdio.h>\n#include <time.h>\nint main(void) { struct timespec t; clock_gettime(CLOCK_REALTIME, &t); printf(\"%ld\\n\", t.tv_nsec); }\n"

static void each_page_is_one_students_own(void)
{
    scratch_file(
        "blocked.c",
        "#include <stdio.h>\n#include <stdlib.h>\nint d[501][501], q[250001][2], A[1000], B[1000], t[501][501];\n"
        "int main(void) { int n, m, e = 1; scanf(\"%d%d%d%d\", &n, &m, q[0], q[0] + 1); d[q[0][0]][q[0][1]] = 1;\n"
        "for (int i = 0; i < m; i++) scanf(\"%d%d\", A + i, B + i), t[A[i]][B[i]] = 1;\n"
        "for (int h = 0; h < e; h++) for (int u = -2; u < 3; u++) for (int v = -2; v < 3; v++) { int x = q[h][0] + u, y = q[h][1] + v;\n"
        "if (abs(u * v) == 2 && x > 0 && y > 0 && x <= n && y <= n && !d[x][y]) { d[x][y] = d[x - u][y - v] + 1; if (!t[x][y]) q[e][0] = x, q[e++][1] = y; } }\n"
        "for (int i = 0; i < m; i++) printf(\"%d \", d[A[i]][B[i]] - 1); }\n");
    const Ran ran = sh(
        "mkdir site; cd site; in=assignsubmission_file; mkdir Ahn_1_$in Bae_2_$in '<b>Cha_3_'$in Doh_4_$in Eom_5_$in; cp ../blocked.c Ahn*;"
        "for who in Bae_2_$in/bae.c '<b>Cha_3_'$in/cha.c; do printf '// </li><script>\\nint main(void) {\\n  return x;\\n}\\n' >\"$who\"; done;"
        "for who in Doh* Eom*; do echo '#include \"own.h\"' >$who/main.c; echo 'int main(void) { return y; }' >$who/own.h; done; cd ..;"
        "gridwalk-cli grade --no-line --problem knight --marks k.marks site >first;"
        "sed -i 's|^id=3$|&\\ncomment=<i>Nearly</i> \\& soon|' k.marks;"
        "gridwalk-cli grade --no-line --problem knight --marks k.marks --json --feedback pages site");
    g_assert_cmpint(ran.status, ==, 0);
    assert_contains(ran.out, "Layers ▸");
    g_assert_true(g_str_has_suffix(ran.err, "\nWrote 5 pages of feedback.\n"));
    assert_python_prints(
        "import base64, html.parser, os, re\n"
        "class Page(html.parser.HTMLParser):\n"
        "    def handle_starttag(self, tag, attributes):\n"
        "        tags.append(tag); given = dict(attributes); self.marked = given.get('class') == 'fault'\n"
        "        links.extend(v for k, v in attributes if k in ('src', 'href'))\n"
        "    def handle_data(self, data):\n"
        "        text.append(data); marked.extend([data.strip()] * getattr(self, 'marked', 0))\n"
        "for name in sorted(os.listdir('pages')):\n"
        "    tags, links, text, marked = [], [], [], []\n"
        "    Page().feed(open('pages/' + name).read()); said = '|'.join(text)\n"
        "    assert not {'script', 'b', 'i', 'link'} & set(tags) and '▸' not in said and os.getcwd() not in said\n"
        "    print(name, {n.lower() for n in re.findall(r'(?i)\\b(?:Ahn|Bae|Cha|Doh|Eom|Gridwalk\\w)', said)}, marked,\n"
        "          [base64.b64decode(link.split('data:image/png;base64,')[1])[1:4] for link in links],\n"
        "          *(w for w in ('Targets never block', 'Right output', '<i>Nearly</i> & soon', '// </li><script>', 'cha.c:3') if w in said))\n",
        "<b>Cha_3_assignsubmission_file_feedback.html {'cha'} ['return x;'] [] <i>Nearly</i> & soon // </li><script> cha.c:3\n"
        "Ahn_1_assignsubmission_file_feedback.html {'ahn'} [] [b'PNG'] Targets never block Right output\n"
        "Bae_2_assignsubmission_file_feedback.html {'bae'} ['return x;'] [] // </li><script>\n"
        "Doh_4_assignsubmission_file_feedback.html {'doh'} ['int main(void) { return y; }'] []\n"
        "Eom_5_assignsubmission_file_feedback.html {'eom'} ['int main(void) { return y; }'] []\n");
    g_assert_cmpint(sh("gridwalk-cli grade --no-line --problem knight --feedback pages site").status, ==, 0);
    const Ran over = sh(
        "for page in pages/Bae_*; do echo mine >$page; done;"
        "gridwalk-cli grade --no-line --problem knight --feedback pages site >/dev/null; echo $?; cat pages/Bae_*");
    g_assert_cmpstr(over.out, ==, "2\nmine\n");
}

/* For each row, a letter that is new unless the row has the answer of an earlier one. */
static const char *runs_after(const char *prelude, const char *options)
{
    scratch_file(
        "letters.py",
        "import json, sys\nseen = open('seen').read().splitlines()\n"
        "for row in json.load(sys.stdin)['submissions']:\n"
        "    seen += [row['detail']] * (row['detail'] not in seen); print(chr(97 + seen.index(row['detail'])), end='')\n"
        "open('seen', 'w').write('\\n'.join(seen))\n");
    return sh("touch seen; %s " GRADE "--json %s clocks | python3 letters.py", prelude, options).out;
}

static void only_what_has_changed_is_run_again(void)
{
    scratch_file("clock.h", CLOCK);
    sh("mkdir -p clocks/c; cp clock.h clocks/a.c; cp clock.h clocks/b.c; cp clock.h clocks/c; echo '#include \"clock.h\"' >clocks/c/main.c");
    g_assert_cmpstr(runs_after("", ""), ==, "aab");
    g_assert_cmpstr(runs_after("touch clocks/*.c; mv clocks/a.c clocks/a2.c;", ""), ==, "aab");
    g_assert_cmpstr(runs_after("echo >>clocks/c/clock.h;", ""), ==, "aac");
    g_assert_cmpstr(runs_after("rm -r clocks/c; echo >>clocks/b.c;", ""), ==, "ad");
    g_assert_cmpstr(runs_after("rm clocks/b.c;", "--no-cache"), ==, "e");
    g_assert_cmpstr(runs_after("", ""), ==, "e");
    g_assert_cmpstr(runs_after("", "--seed 2"), ==, "f");
    g_assert_cmpstr(runs_after("", "--memory-limit 300"), ==, "g");
    g_assert_cmpstr(runs_after("mkdir bin; ln -s $(command -v gcc) bin; PATH=$PWD/bin:$PATH", ""), ==, "h");
    g_assert_cmpstr(
        runs_after(
            "mkdir -p new/app new/meson-info; cp $(command -v gridwalk-cli) $(command -v gridwalk-warden) new/app; PATH=$PWD/new/app:$PATH",
            ""),
        ==, "i");
    g_assert_cmpstr(runs_after("", "--no-sandbox"), ==, "j");
    g_assert_cmpstr(runs_after("", "--no-sandbox"), ==, "k");
    g_assert_cmpstr(runs_after("truncate -s 40 $XDG_CACHE_HOME/gridwalk/results/*;", ""), ==, "l");
}

static void a_problem_file_gets_pictures_and_its_edits_are_noticed(void)
{
    const char *grade =
        "gridwalk-cli grade --no-line --problem ./doors.lua --feedback doors-pages doors 2>&1";
    sh("mkdir doors; cp '%s' .; echo 'main() { puts(\"77\"); }' >doors/a.c",
       source_path("data/examples/doors.lua"));
    assert_contains(sh("%s", grade).out, "Wrong Answer");
    assert_contains(sh("cat doors-pages/*").out, "data:image/png;base64,iVBOR");
    sh("sed -i 's/return walk:distance(board.goal) or -1/return 77/; s/\"6\"/\"77\"/' doors.lua");
    assert_contains(sh("%s", grade).out, "Accepted");
}

static void a_gradebook_gets_the_marks_and_comments_outlast_a_new_download(void)
{
    scratch_file("book.csv",
                 "Student,ID,Section,Quiz (7),\"Beer, again (8)\"\r\n    Points Possible,,,5.00,20.00\r\n"
                 "\"Ahn, A\",11,X,1.00,\r\n\"Bae, B\",12,X,2.00,\r\n\"Cha, C\",13,X,,\r\n");
    const Ran ran = sh(
        "set -e; mkdir canvas; cp '%s' canvas/ahna_11_1_a.cpp; echo 'x' >canvas/baeb_12_2_b.c; touch canvas/chac_13_3_c.pdf;" GRADE
        "--marks b.marks canvas >first;"
        "sed -i 's|^id=12$|&\\nmark=3/4\\ncomment==Good try|' b.marks; rm canvas/baeb*; echo y >canvas/baeb_12_9_new.c;" GRADE
        "--marks b.marks --csv own.csv --worksheet book.csv --column 'Beer, again' --filled up.csv canvas",
        source_path("tests/solutions/beer.cpp"));
    g_assert_cmpint(ran.status, ==, 0);
    assert_contains(ran.out, "The code has changed since you gave this mark.");
    assert_contains(ran.err, "Filled in 2 marks, out of 20. Not judged, so left for you to mark: chac.");
    g_assert_cmpstr(sh("tail -3 up.csv").out, ==,
                    "\"Ahn, A\",11,X,1.00,20\r\n\"Bae, B\",12,X,2.00,15\r\n\"Cha, C\",13,X,,\r\n");
    assert_python_prints(
        "import csv\nprint([(r['mark'], r['comment']) for r in csv.DictReader(open('own.csv'))])",
        "[('100', ''), ('75', \"'=Good try\"), ('', '')]\n");

    static const char *const refusals[][2] = {
        {"--worksheet book.csv", "takes both"},
        {"--worksheet book.csv --filled new.csv", "--column NAME:\n  Quiz (7)\n  Beer, again (8)"},
        {"--worksheet book.csv --column 8 --filled book.csv", "the same file"},
        {"--worksheet book.csv --column 8 --filled own.csv", "something other than this worksheet"},
        {"--worksheet own.csv --filled new.csv", "neither"},
        {"--marks own.csv", "not a file of Gridwalk’s marks"},
        {"--marks b.marks --problem knight", "another problem, “beer”"},
        {"--feedback canvas/pages", "among the submissions"},
        {"--feedback own.csv", "Not a directory"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(refusals); i++) {
        const Ran refused = sh(GRADE "%s canvas", refusals[i][0]);
        g_assert_cmpint(refused.status, ==, 2);
        assert_contains(refused.err, refusals[i][1]);
        g_assert_null(strstr(refused.err, "[1/"));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_setenv("XDG_CACHE_HOME", scratch("cache"), TRUE);
    ADD_TEST(each_page_is_one_students_own);
    ADD_TEST(only_what_has_changed_is_run_again);
    ADD_TEST(a_problem_file_gets_pictures_and_its_edits_are_noticed);
    ADD_TEST(a_gradebook_gets_the_marks_and_comments_outlast_a_new_download);
    return g_test_run();
}
