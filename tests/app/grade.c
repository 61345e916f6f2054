/* A class as it really arrives. What is written is read back by Python's own parsers. */
#include "tests/support/support.h"

#define WALK                                                                                                                            \
    "#include <stdio.h>\n#include <stdlib.h>\nint x[102], y[102], seen[102], n;\n"                                                      \
    "void go(int a) { seen[a] = 1; for (int b = 0; b < n; b++) if (!seen[b] && abs(x[a] - x[b]) + abs(y[a] - y[b]) <= 1000) go(b); }\n" \
    "int main(void) { int t; for (scanf(\"%d\", &t); t--;) { scanf(\"%d\", &n); n += 2;\n"                                              \
    "for (int i = 0; i < n; i++) seen[i] = !scanf(\"%d %d\", x + i, y + i); go(0); puts(seen[n - 1] ? \"happy\" : \"sad\"); } }\n"

static void every_submission_gets_a_row_and_none_is_changed(void)
{
    scratch_file("walk.c", WALK);
    scratch_file("tags.c",
                 "#include <stdio.h>\nint main(void) { puts(\"<script>alert(1)</script>\\033[2J\"); }");
    const Ran ran = sh(
        "set -e; mkdir -p tmp class/__MACOSX 'class/김민수_7_assignsubmission_file/src/lib' class/empty; cd class;"
        "cp ../walk.c $(echo 김*)/src/lib/walk.h; echo '#include \"lib/walk.h\"' >김민수_7_assignsubmission_file/src/main.c; for f in README.md .DS_Store a.out; do echo x >$(echo 김*)/$f; done;"
        "sed 's/<= 1000/< 1000/' ../walk.c >$(printf '이서연.c' | iconv -t CP949); sed 's/<= 1000/<  1000/' ../walk.c >'=1+1, \"x\" (2).c'; cp ../tags.c '<b>.c';"
        "echo 'int main(void) { for (;;); }' >loop.c; echo 'int main(' >$(printf '\\341\\204\\222\\341\\205\\241\\341\\206\\253.c'); echo '#include \"loop.c\"' >copier.c;"
        "touch .DS_Store late.zip roster.xlsx; ln -s ../walk.c link.c; cd ..; before=$(tar c class | cksum);"
        "TMPDIR=$PWD/tmp gridwalk-cli grade --no-line --problem beer --time-limit 0.2 --csv g.csv --html g.html --json class >g.json; [ \"$before\" = \"$(tar c class | cksum)\" ]; ls tmp");
    g_assert_cmpint(ran.status, ==, 0);
    g_assert_cmpstr(ran.out, ==, "");
    assert_contains(ran.err, "[11/11] ");

    assert_python_prints(
        "import json\nr = json.load(open('g.json'))\nrows = {s['name']: s for s in r['submissions']}\n"
        "for name in sorted(rows): print(name, rows[name]['verdict'], sep='|')\n"
        "wrong = rows['이서연.c']\nprint(r['groups'][0]['title'], len(r['groups'][0]['names']))\n"
        "print(0 < wrong['passed'] < sum(r['inputs'].values()), wrong['random'] is not None, wrong['not_run'], len(wrong['counterexample'].split()))\n"
        "twin = rows['=1+1, \"x\" (2).c']\nprint(all(twin[k] == wrong[k] for k in [*r['inputs'], 'counterexample']))\n"
        "print(sum(r['inputs'].values()) - rows['loop.c']['not_run'], rows['late.zip']['detail'], 'sandbox refused' in rows['copier.c']['advice'])",
        "<b>.c|Wrong Answer\n=1+1, \"x\" (2).c|Wrong Answer\ncopier.c|Compile Error\nempty|Not Judged\nlate.zip|Not Judged\nlink.c|Not Judged\n"
        "loop.c|Time Limit Exceeded\nroster.xlsx|Not Judged\n김민수_7_assignsubmission_file|Accepted\n이서연.c|Wrong Answer\n한.c|Compile Error\n"
        "Like “<” in place of “≤” 2\nTrue True 0 6\nTrue\n2 “late.zip” was left out: it is damaged, or is not a zip, tar or 7z archive. True\n");
    assert_python_prints(
        "import csv\nprint(open('g.csv', 'rb').read(3))\nrows = list(csv.DictReader(open('g.csv', encoding='utf-8-sig', newline='')))\n"
        "print(len(rows), [c for row in rows for c in row.values() if c[:1] in tuple('=+-@')])\n"
        "print([(row['name'], row['passed']) for row in rows if row['verdict'] == 'Accepted'], [row['name'] for row in rows if '1+1' in row['name']])",
        "b'\\xef\\xbb\\xbf'\n11 []\n[('김민수_7_assignsubmission_file', '45')] ['\\'=1+1, \"x\" (2).c']\n");
    assert_python_prints(
        "import html.parser\ntags, text = set(), []\nclass Page(html.parser.HTMLParser):\n"
        "    def handle_starttag(self, tag, attributes): tags.update([tag], [k for k, v in attributes if k == 'src' or k == 'href' and v[0] != '#'])\n"
        "    def handle_data(self, data): text.append(data)\n"
        "Page().feed(open('g.html').read())\nprint(tags & {'script', 'b', 'link', 'src', 'href'}, '<b>.c' in text, '<script>alert(1)</script>' in ''.join(text))",
        "set() True True\n");
}

static void the_table_is_safe_for_a_terminal_and_navigation_has_a_score(void)
{
    const Ran ran = sh(
        "mkdir -p nav/one; cp '%s' nav/one/both.cpp; touch \"$(printf 'nav/a\\033[2J\\nb')\"; gridwalk-cli grade --problem navigation nav",
        source_path("tests/solutions/navigation.cpp"));
    g_assert_null(strchr(ran.out, '\033'));
    g_assert_true(g_regex_match_simple(
        "^Name .* Largest flag +Score .*\n.*Not Judged.*\none +Accepted +41/41 .* 12 +100$", ran.out,
        G_REGEX_MULTILINE, 0));
    assert_contains(ran.out, "1 × Accepted : Maximum value = 12\n    one\n");
}

static void what_cannot_work_is_refused_before_anything_runs(void)
{
    static const char *const runs[][2] = {
        {"absent", "absent: cannot be read"},           {"nobody", "no submission"},
        {"crowd", "more than 2,000 submissions"},       {"--csv few/a.py few", "never changed"},
        {"--html few/b/new.html few", "never changed"}, {"--csv absent/g.csv few", "cannot be written"},
        {"--csv g --html g few", "the same file"},
    };
    sh("mkdir -p nobody crowd few/b; echo 1 >few/a.py; cd crowd; seq 2001 | xargs touch");
    for (gsize i = 0; i < G_N_ELEMENTS(runs); i++)
        assert_no_verdict(gw_phrase("gridwalk-cli grade --problem beer %s", runs[i][0]).text, runs[i][1]);
    g_assert_cmpstr(
        sh("cd few; rm a.py; for i in 1 2; do gridwalk-cli grade --problem beer --csv marks.csv . >/dev/null 2>&1; done; wc -l <marks.csv")
            .out,
        ==, "2\n");
}

static void small_queues_and_careless_keys_are_caught(void)
{
    const char *count_verdicts =
        "--json wrong | grep -o 'verdict\": \"[^\"]*' | cut -d'\"' -f3 | sort | uniq -c | xargs";
    scratch_file(
        "walk.c",
        "#include <stdio.h>\n#include <stdlib.h>\nlong long X[102], Y[102], keys[102]; int n, used, ok; char text[30];\n"
        "#define JOIN(a, b) (sprintf(text, \"%lld%lld\", llabs(a), llabs(b)), 4 * atoll(text) + 2 * (a < 0) + (b < 0))\n"
        "void go(int a) { long long x = X[a], y = Y[a]; keys[used] = KEY; for (int i = 0; i < used; i++) if (keys[i] == keys[used]) return; used++;\n"
        "ok |= llabs(x - X[n - 1]) + llabs(y - Y[n - 1]) <= 1000; for (int b = 0; b < n - 1; b++) if (llabs(x - X[b]) + llabs(y - Y[b]) <= 1000) go(b); }\n"
        "int main(void) { int t; for (scanf(\"%d\", &t); t--;) { scanf(\"%d\", &n); n += 2; for (int i = 0; i < n; i++) scanf(\"%lld %lld\", X + i, Y + i);\n"
        "used = ok = 0; go(0); puts(ok ? \"happy\" : \"sad\"); } }\n");
    g_assert_cmpstr(
        sh("mkdir wrong; cp '%1$s'/joined-key.c '%1$s'/marks-when-taken.c wrong; n=0;"
           "for key in 'JOIN(y, x)' 'x * 1000 + y' 'y * 10000 + x' 'x * 32768 + y' 'x + y' 'x ^ y' x y 'x * 100000 + y'; do n=$((n + 1)); (echo \"#define KEY $key\"; cat walk.c) >wrong/$n.c; done;"
           "gridwalk-cli grade --no-line --problem beer %2$s",
           source_path("tests/cases"), count_verdicts)
            .out,
        ==, "1 Accepted 10 Wrong Answer\n");

    scratch_file(
        "knight.c",
        "#include <stdio.h>\n#include <stdlib.h>\nint d[501][501], q[250001][2], A[1000], B[1000]; char text[30];\n"
        "long key(long x, long y) { return KEY; }\n"
        "int main(void) { int n, m, e = 1; scanf(\"%d%d%d%d\", &n, &m, q[0], q[0] + 1); d[q[0][0]][q[0][1]] = 1;\n"
        "for (int h = 0; h < e; h++) for (int u = -2; u < 3; u++) for (int v = -2; v < 3; v++) { int x = q[h][0] + u, y = q[h][1] + v;\n"
        "if (abs(u * v) == 2 && x > 0 && y > 0 && x <= n && y <= n && !d[x][y]) d[q[e][0] = x][q[e][1] = y] = d[x - u][y - v] + 1, e++; }\n"
        "static long keys[1000]; for (int i = 0, k; i < m; i++) { scanf(\"%d%d\", A + i, B + i); keys[i] = key(A[i], B[i]); for (k = 0; keys[k] != keys[i];) k++; printf(\"%d \", d[A[k]][B[k]] - 1); } }\n");
    g_assert_cmpstr(
        sh("rm wrong/*; n=0; for key in '(sprintf(text, \"%%ld%%ld\", x, y), atol(text))' 'x * 100 + y' 'y * 400 + x' 'x * 499 + y' 'x ^ y' 'x * 1000 + y'; do n=$((n + 1)); (echo \"#define KEY $key\"; cat knight.c) >wrong/$n.c; done;"
           "gridwalk-cli grade --no-line --problem knight %s",
           count_verdicts)
            .out,
        ==, "1 Accepted 5 Wrong Answer\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(every_submission_gets_a_row_and_none_is_changed);
    ADD_TEST(the_table_is_safe_for_a_terminal_and_navigation_has_a_score);
    ADD_TEST(what_cannot_work_is_refused_before_anything_runs);
    ADD_TEST(small_queues_and_careless_keys_are_caught);
    return g_test_run();
}
