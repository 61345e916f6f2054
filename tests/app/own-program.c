/* Starters, sweeps, and figures of a user's program. Sweeps are held against plain arithmetic in awk. */
#include "tests/support/support.h"

#define TOWN "printf '1\\n1\\n0 0\\n900 0\\n5000 5000\\n' >town.txt;"

static void write_mistake(const char *problem, const char *mistake)
{
    sh("(echo '#define MISTAKE %2$s'; cat '%3$s/%1$s.cpp') >%1$s.cpp", problem, mistake,
       source_path("tests/solutions"));
}

static void starters_build_and_are_wrong_and_model_solutions_are_right(void)
{
    static const char *const languages[] = {"c", "c++", "python", "pypy", "java"};
    for (gsize i = 0; i < G_N_ELEMENTS(languages); i++)
        assert_starters_are_wrong(languages[i]);
    for (int i = 0; i < 4; i++) {
        g_autofree char *command =
            g_strdup_printf("gridwalk-cli starter --problem %1$s --language %2$s --solved >solved; " QUICKLY
                            " --problem %1$s solved",
                            i < 2 ? "knight" : "beer", i % 2 == 0 ? "c++" : "python");
        assert_verdict(command, "Accepted\n", "");
    }
    assert_verdict("gridwalk-cli starter --problem navigation --language python >n.py; " QUICKLY
                   " --problem navigation n.py",
                   "Wrong Answer [7]", "");
    assert_no_verdict("gridwalk-cli starter --problem navigation --language java", "--language c++|python");
}

static void straight_line_distance_shows_as_slivers(void)
{
    write_mistake("beer", "STRAIGHT_LINE");
    g_assert_cmpint(sh(TOWN "gridwalk-cli sweep --input town.txt beer.cpp >wrong").status, ==, 1);
    /* Every place on the same lattice that is within a circle and within no diamond, and no other. */
    const Ran ran = sh(
        "step=$(cut -d' ' -f1 wrong | uniq | awk 'NR == 2 { print $1 - last } { last = $1 }'); echo $((7250 / step * (7250 / step) / 500));"
        "awk -v s=$step 'function abs(v) { return v < 0 ? -v : v } BEGIN { for (x = -20 * s; x < 3000; x += s) for (y = -20 * s; y < 3000; y += s)"
        " if ((x * x + y * y <= 1e6 || (x - 900) ^ 2 + y * y <= 1e6) && abs(x) + abs(y) > 1000 && abs(x - 900) + abs(y) > 1000) print x, y, \"happy sad\" }' | diff - wrong");
    g_assert_cmpint(ran.status, ==, 0);
    g_assert_true(g_str_equal(ran.out, "4\n") || g_str_equal(ran.out, "5\n"));
    write_mistake("beer", "NONE");
    g_assert_cmpint(sh("gridwalk-cli sweep --input town.txt beer.cpp").status, ==, 0);
}

static void state_between_cases_is_noticed_and_paints_no_noise(void)
{
    write_mistake("beer", "KEEPS_MARKS");
    const Ran ran = sh(TOWN "gridwalk-cli sweep --input town.txt beer.cpp");
    assert_contains(ran.err, "keeps something from one case to the next");
    g_assert_true(ran.status == 0 && *ran.out == '\0');
}

static void a_board_is_covered_whole_with_legal_inputs_only(void)
{
    scratch_file(
        "strict.c",
        "#include <stdio.h>\nint main(void) { int n, m, x, y, a, b, c, d; scanf(\"%d%d%d%d%d%d%d%d\", &n, &m, &x, &y, &a, &b, &c, &d);"
        "if ((c == x && d == y) || (c == a && d == b) || a != 2) puts(\"0 illegal\"); else if (c == 3) return 1; else puts(\"0 -7\"); }");
    g_assert_cmpstr(
        sh("echo 32 2 1 1 2 3 9 9 | gridwalk-cli sweep --input - --focus 2 strict.c | cut -d' ' -f3 | sort | uniq -c | xargs")
            .out,
        ==, "990 -7 32 crash\n");
    g_assert_cmpstr(sh("echo 3 2 1 1 2 3 3 1 | gridwalk-cli sweep --input - --focus 2 strict.c").out, ==,
                    "1 2 -7 3\n1 3 -7 2\n2 1 -7 3\n3 1 crash 2\n3 2 crash 1\n3 3 crash 4\n");

    assert_no_verdict("echo 501 2 1 1 2 3 9 9 | gridwalk-cli sweep --input - strict.c", "N is 501");
}

static void brunos_sweep_lists_the_cells_where_he_errs(void)
{
    const Ran ran = sh(
        "sed 's/else 2 if R > row/else 3 if R > row/' '%s' >north.py; echo 1 5 7 1 1 1 2 2 1 2 2 2 3 3 2 3 3 1 1 | gridwalk-cli sweep --input - --focus 5 north.py",
        source_path("tests/cases/navigation.py"));
    g_assert_cmpstr(ran.out, ==, "1 2 3 2\n2 2 3 2\n");
    g_assert_cmpint(ran.status, ==, 1);
}

static void a_figure_shows_the_answer_the_sweep_and_the_steps(void)
{
    scratch_file(
        "says.py",
        "import sys\nprint('1 first\\n(900, 50) second', file=sys.stderr)\nfor _ in range(int(input())): print('happy')");
    const char *draw = TOWN "gridwalk --export f.pdf --solution says.py town.txt";
    assert_contains(sh("%s && pdftotext f.pdf -", draw).out, "yours happy, right sad");
    assert_contains(sh("%s --layers sweep --region 0,0,90,2000 && pdftotext f.pdf -", draw).out,
                    "it says happy here");
    assert_contains(sh("%s --story yours --step 0 && pdftotext f.pdf -", draw).out, "(900, 0) first");
    assert_contains(sh("%s --story yours --step 0 --count-from 0 && pdftotext f.pdf -", draw).out,
                    "(5000, 5000) first");
    assert_no_verdict("gridwalk --export f.pdf --layers sweep town.txt", "--solution");
    const Ran broken = sh("echo 'print(' >says.py; %s", draw);
    g_assert_true(broken.status == 1 && g_str_has_prefix(broken.err, "Compile Error"));
}

static void only_the_first_100000_steps_are_read(void)
{
    scratch_file("flood.py",
                 "import sys\nsys.stderr.write(''.join(f'1 1 number {i}\\n' for i in range(150000)))");
    const char *draw = "echo 5 1 1 1 2 3 | gridwalk --export f.pdf --solution flood.py --story yours -";
    assert_contains(sh("%s --step 99999 && pdftotext f.pdf -", draw).out, "number 99999");
    g_assert_cmpint(sh("%s --step 100000", draw).status, ==, 2);
}

static void a_sweep_passes_only_what_a_judge_would(void)
{
    static const char *const programs[][4] = {
        {"beer", "$a static struct Last { ~Last() { __builtin_puts(\"done\"); } } last;", "1 0 0 0 900 0",
         " extra "},
        {"knight", "$a static struct Last { ~Last() { __builtin_puts(\" done\"); } } last;",
         "4 2 1 1 2 3 3 2", " extra "},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(programs); i++) {
        scratch_file("change", programs[i][1]);
        const Ran ran = sh(
            "gridwalk-cli starter --problem %1$s --language c++ --solved | sed -f change >a.cpp; echo %2$s | gridwalk-cli sweep --problem %1$s --input - a.cpp",
            programs[i][0], programs[i][2]);
        assert_contains(ran.out, programs[i][3]);
        g_assert_cmpint(ran.status, ==, 1);
    }
    const Ran first_target = sh(
        "(echo 'import builtins; print = lambda *words: builtins.print(str(words[0]).split()[0])'; gridwalk-cli starter --problem knight --language python --solved) >a.py;"
        "echo 4 2 1 1 2 3 3 2 | gridwalk-cli sweep --input - a.py");
    g_assert_true(first_target.status == 1 && strstr(first_target.out, " too-few ") != NULL);
    scratch_file(
        "first.c",
        "#include <stdio.h>\n#include <stdlib.h>\nint main(void) { int x, y; scanf(\"%*d %*d %*d %*d %d %d\", &x, &y); puts(abs(x) + abs(y) > 1000 ? \"sad\" : \"happy\"); }");
    const Ran first_case = sh("echo 1 0 0 0 900 0 | gridwalk-cli sweep --input - first.c");
    g_assert_true(first_case.status == 1 && strstr(first_case.err, "too few answers") != NULL);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(starters_build_and_are_wrong_and_model_solutions_are_right);
    ADD_TEST(straight_line_distance_shows_as_slivers);
    ADD_TEST(state_between_cases_is_noticed_and_paints_no_noise);
    ADD_TEST(a_board_is_covered_whole_with_legal_inputs_only);
    ADD_TEST(brunos_sweep_lists_the_cells_where_he_errs);
    ADD_TEST(a_figure_shows_the_answer_the_sweep_and_the_steps);
    ADD_TEST(only_the_first_100000_steps_are_read);
    ADD_TEST(a_sweep_passes_only_what_a_judge_would);
    return g_test_run();
}
