/* What is made from a problem file's fields: starters in every language, and packages. */
#include "core/formats/judge-text.h"
#include "core/judge/trials.h"
#include "core/problems/catalog.h"
#include "core/problems/grid/grid.h"
#include "tests/support/support.h"

/* Between them they have every kind of field, of grid and of case. The names are the starter's, in order. */
static const struct {
    const char *problem, *names, *cell_format;
} problems[] = {
    {"tests/cases/awkward.lua", "columns rows end_at n number2_value for_value grid piece3_at", "%c"},
    {"tests/cases/lists.lua",
     "tile2_count l_value size tile2_cells frog_at deep_water_count deep_water_cells", ""},
    {"data/problems/tomatoes.lua", "columns rows grid", "%d"},
    {"data/problems/fire.lua", "rows columns grid", "%c"},
};

/* How to print each kind of variable in place of the answer. It is @, and a list's length is #. */
typedef struct {
    const char *keyword, *file, *build, *run, *placeholder;
    const char *number, *place, *cells, *grid;
    gboolean has_camel_case;
} Language;

static const Language languages[] = {
    {"c", "a.c", "gcc -std=c11 -Wall -Wpedantic -Werror a.c", "./a.out", "printf(\"%d\\n\", 0);",
     "printf(\"%d \", @);", "printf(\"%d %d \", @.row, @.column);",
     "for (int i = 0; i < #; i++) { printf(\"%d %d \", @[i].row, @[i].column); }",
     "for (int i = 0; i < rows * columns; i++) { printf(\"FORMAT \", @[i / columns][i % columns]); }"},
    {"c++", "a.cpp", "g++ -std=c++11 -Wall -Wpedantic -Werror a.cpp", "./a.out", "std::cout << 0 << \"\\n\";",
     "std::cout << @ << ' ';", "std::cout << @.row << ' ' << @.column << ' ';",
     "for (Place p : @) { std::cout << p.row << ' ' << p.column << ' '; }",
     "for (auto &line : @) { for (auto cell : line) std::cout << cell << ' '; }"},
    {"python", "a.py", "true", "python3 -W error a.py", "print(0)", "print(@);", "print(*@);",
     "[print(*p) for p in @];", "[print(*line) for line in @];"},
    {"java", "Main.java", "javac -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -Xlint:all -Werror Main.java",
     "java Main", "out.println(0);", "out.println(@);", "out.println(@[0] + \" \" + @[1]);",
     "for (int[] p : @) out.println(p[0] + \" \" + p[1]);",
     "for (var line : @) for (var cell : line) out.println(cell);", TRUE},
    {"javascript", "a.js", "true", "node a.js", "console.log(0);", "console.log(@);",
     "console.log(@.join(' '));", "console.log(@.flat().join(' '));", "console.log(@.flat().join(' '));",
     TRUE},
    {"go", "a.go", "go build -o a.out a.go", "./a.out", "fmt.Fprintln(out, 0)", "fmt.Fprintln(out, @);",
     "fmt.Fprintln(out, @.row, @.column);", "for _, p := range @ { fmt.Fprintln(out, p.row, p.column) };",
     "for _, line := range @ { for _, cell := range line { fmt.Fprintf(out, \"FORMAT \", cell) } };", TRUE},
    {"rust", "a.rs", "rustc --edition=2021 -D warnings -o a.out a.rs", "./a.out", "println!(\"{}\", 0);",
     "print!(\"{} \", @);", "print!(\"{} {} \", @.0, @.1);", "for p in @ { print!(\"{} {} \", p.0, p.1) }",
     "for cell in @.concat() { print!(\"{} \", cell) }"},
    {"kotlin", "a.kt", "kotlinc -Werror -include-runtime -d a.jar a.kt", "java -jar a.jar", "out.println(0)",
     "out.println(@);", "out.println(@.row); out.println(@.column);",
     "for (p in @) { out.println(p.row); out.println(p.column) };",
     "for (line in @) { out.println(line.joinToString(\" \")) };", TRUE},
};

static char *print_variables(const GwGridProblem *problem, const char *names, const Language *language)
{
    g_autoptr(GRegex) joint = g_regex_new("_(.)", 0, 0, NULL);
    g_autofree char *spelt =
        g_regex_replace(joint, names, -1, 0, language->has_camel_case ? "\\u\\1" : "\\0", 0, NULL);
    g_auto(GStrv) words = g_strsplit(spelt, " ", -1);
    GString *code = g_string_new(NULL);
    const char *count = "";
    for (int i = 0; i < problem->n_fields; i++) {
        const GwFieldKind kind = problem->fields[i].kind;
        count = kind == GW_FIELD_COUNT ? words[i] : count;
        g_string_append(code, kind == GW_FIELD_PLACE   ? language->place
                              : kind == GW_FIELD_CELLS ? language->cells
                              : kind == GW_FIELD_GRID  ? language->grid
                                                       : language->number);
        g_string_replace(code, "@", words[i], 0);
        g_string_replace(code, "#", count, 0);
    }
    return g_string_free(code, FALSE);
}

static void append_cell(const GwCase *test_case, GwPoint cell, GString *out)
{
    const int index = gw_case_index(test_case, cell);
    g_string_append_printf(out, "%d %d ", index / test_case->columns, index % test_case->columns);
}

static const char *symbol_at(const GwCase *test_case, GwPoint cell)
{
    const GwProblem *problem = test_case->problem;
    for (GwPiece piece = {0, 0}; piece.role < problem->n_roles; piece.role++)
        if (problem->roles[piece.role].mark != NULL && gw_point_equal(gw_case_get(test_case, piece), cell))
            return problem->roles[piece.role].mark;
    return gw_case_tile(test_case, cell)->symbol;
}

/* What the variable must hold, from the case itself and not from its text. */
static void append_field(const GwCase *test_case, const GwField *field, GString *out)
{
    int count = 0;
    for (int i = 0; i < gw_case_cells(test_case); i++) {
        count += test_case->tiles[i] == field->index;
        if (field->kind == GW_FIELD_GRID)
            g_string_append_printf(out, "%s ", symbol_at(test_case, gw_case_cell(test_case, i)));
        if (field->kind == GW_FIELD_CELLS && test_case->tiles[i] == field->index)
            append_cell(test_case, gw_case_cell(test_case, i), out);
    }
    if (field->kind == GW_FIELD_PLACE)
        append_cell(test_case, gw_case_get(test_case, (GwPiece){field->index, 0}), out);
    else if (field->kind < GW_FIELD_PLACE)
        g_string_append_printf(out, "%d ",
                               field->kind == GW_FIELD_COUNT     ? count
                               : field->kind == GW_FIELD_NUMBER  ? test_case->numbers[field->index]
                               : field->kind == GW_FIELD_COLUMNS ? test_case->columns
                                                                 : test_case->size);
}

static void assert_starter_reads(const Language *language, gsize which)
{
    const char *path = source_path(problems[which].problem);
    const GwProblem *problem = gw_catalog_choose(&gw_catalog, path, NULL);
    const GwGridProblem *grid = gw_grid_problem(problem);
    const GwTrials *trials = problem->trials;
    g_autoptr(GwScenario) input = gw_trials_make(problem, &trials->kinds[trials->n_kinds - 1], 7);
    g_assert_cmpint(gw_scenario_count(input), >=, grid->cases == GW_CASES_ONE ? 1 : 2);
    g_autofree char *text = gw_judge_text_write(input);
    scratch_file("input", text);
    g_autoptr(GString) expected = g_string_new(NULL);
    for (int i = 0; i < gw_scenario_count(input); i++)
        for (int k = 0; k < grid->n_fields; k++)
            append_field(gw_scenario_case(input, i), &grid->fields[k], expected);

    g_autofree char *printing = print_variables(grid, problems[which].names, language);
    g_autoptr(GString) source =
        g_string_new(sh("gridwalk-cli starter --problem '%s' --language %s", path, language->keyword).out);
    g_assert_cmpuint(g_string_replace(source, language->placeholder, printing, 0), ==, 1);
    g_string_replace(source, "FORMAT", problems[which].cell_format, 0);
    scratch_file(language->file, source->str);
    const Ran ran = sh("%s && %s <input | tr -s ' \\n' ' '", language->build, language->run);
    g_test_message("%s", ran.err);
    g_assert_cmpstr(ran.out, ==, expected->str);
}

static void every_languages_starter_reads_every_field(void)
{
    for (const Language *language = languages; language < languages + G_N_ELEMENTS(languages); language++) {
        const gboolean is_slow = g_str_equal(language->keyword, "kotlin") && !g_test_thorough();
        g_test_message("%s", language->keyword);
        for (gsize i = 0; i < (is_slow ? 1 : G_N_ELEMENTS(problems)); i++)
            assert_starter_reads(language, i);
    }
}

static void a_starter_builds_and_is_wrong(void)
{
    assert_verdict("gridwalk-cli starter --problem knight-moves --language pypy >a.py;" QUICKLY
                   " --problem knight-moves a.py",
                   "Wrong Answer", "Your output:\n0\n");
}

static void a_files_model_is_the_source_beside_it(void)
{
    const char *python = "gridwalk-cli starter --problem own/maze.lua --language python --solved";
    sh("mkdir own; cp '%s' own", source_path("data/problems/maze.lua"));
    g_assert_cmpstr(sh("%s", python).out, ==, contents_of(source_path("data/starters/maze-solved.py")));
    sh("echo '-- Changed.' >>own/maze.lua");
    assert_no_verdict(python, "no model solution. To give it one, put a source such as “maze.py” beside");
    sh("echo 'public class Walk {}' >own/maze.java");
    assert_no_verdict(python, "with --language java.");
    sh("echo 'print(1)' >own/maze.py");
    g_assert_cmpstr(sh("%s", python).out, ==, "print(1)\n");
    g_assert_cmpstr(sh("gridwalk-cli package --problem own/maze.lua own/p; ls own/p/submissions/*").out, ==,
                    "Walk.java\nmodel.py\n");
    assert_no_verdict("gridwalk-cli starter --problem knight-moves --language c++ --solved",
                      "with --language python.");
}

/* One process for all of a model's inputs, which are named on the command line. It prints the wrong ones. */
static const char model_judge[] = "import contextlib, io, sys\n"
                                  "model = compile(open(sys.argv[1]).read(), sys.argv[1], 'exec')\n"
                                  "for name in sys.argv[2:]:\n"
                                  "    sys.stdin = open(name + '.in')\n"
                                  "    with contextlib.redirect_stdout(io.StringIO()) as out:\n"
                                  "        exec(model, {})\n"
                                  "    if out.getvalue() != open(name + '.ans').read():\n"
                                  "        print(name)\n";

static void the_fourteen_models_agree_with_the_engine(void)
{
    scratch_file("judge.py", model_judge);
    g_auto(GStrv) ids =
        g_strsplit(sh("ls '%s' | sed 's/.lua$//'", source_path("data/problems")).out, "\n", -1);
    g_assert_cmpuint(g_strv_length(ids), ==, 14 + 1);
    for (char **id = ids; **id != '\0'; id++) {
        const GwProblem *problem = gw_catalog_find(&gw_catalog, *id, NULL);
        g_autoptr(GString) names = g_string_new(NULL);
        for (const GwKind *kind = problem->trials->kinds;
             kind < problem->trials->kinds + problem->trials->n_kinds; kind++) {
            /* These two are slow to make, or to answer. */
            if (g_str_equal(kind->name, "small") || g_str_equal(kind->name, "largest"))
                continue;
            for (int seed = 0; seed < kind->variants; seed++) {
                const GwPhrase name = gw_phrase("%s-%s-%d", *id, kind->name, seed);
                g_autoptr(GwScenario) input = gw_trials_make(problem, kind, (guint32)seed);
                g_autofree char *text = gw_judge_text_write(input);
                g_autofree char *answer = judge_output(input);
                scratch_file(gw_phrase("%s.in", name.text).text, text);
                scratch_file(gw_phrase("%s.ans", name.text).text, answer);
                gw_append_shell_word(names, name.text);
            }
        }
        const Ran ran = sh(
            "gridwalk-cli starter --problem %s --language python --solved >model.py; python3 judge.py model.py %s",
            *id, names->str);
        g_assert_cmpstr(ran.err, ==, "");
        g_assert_cmpstr(ran.out, ==, "");
    }
}

/* Each near miss is a script for sed, which spoils the first sample. */
static void assert_validates(const char *name, const char *path, const char *const *near_misses)
{
    static const char *const everywhere[] = {"1s/^/0/", "1s/$/ /", "$s/$/ /", "s/$/\\r/", "$G",
                                             "$d",      "$p",      "2s/^/ /", "d",        NULL};
    const Ran built = sh(
        "set -e; gridwalk-cli package --problem '%2$s' %1$s; cd %1$s; g++ -Wall -Wextra -Werror -o validate input_validators/*;"
        "for i in data/*/*.in; do ./validate <$i || echo $?; done | sort | uniq -c | awk '$1 > 50 { $1 = \"all\" } 1'",
        name, source_path(path));
    g_assert_cmpstr(built.err, ==, "");
    g_assert_cmpstr(built.out, ==, "all 42\n");
    const char *const *const lists[] = {everywhere, near_misses};
    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++)
        for (const char *const *miss = lists[i]; *miss != NULL; miss++)
            if (sh("cd %s; sed '%s' data/sample/1.in | ./validate", name, *miss).status != 43)
                g_test_fail_printf("%s: %s is let through", name, *miss);
}

static void validators_take_every_input_and_no_near_miss(void)
{
    assert_validates("awkward", "tests/cases/awkward.lua",
                     (const char *const[]){"1s/1 2$/2 2/", "1s/1 2$/1 3/", "2s/00 /01 /", "2s/ 2 / 0 /",
                                           "s/S/./", "4s/\\./S/", "3s/\\\\/./", "4s/\\./x/", "4s/\\./../",
                                           "3s/ //", "5s/3/4/", "5s/1/0/", "$s/ 0$//", "$s/0$/1/", "1,5d",
                                           NULL});
    assert_validates("lists", "tests/cases/lists.lua",
                     (const char *const[]){"1s/1/2/", "1s/1/0/;2,$d", "2s/3/13/", "2s/^1/0/", "3s/2/3/",
                                           "4s/1 0/0 0/", "4s/2$/0/;5,$d", "6s/.*/0 0/", "6s/.*/0 2/", NULL});
    assert_validates("maze", "data/problems/maze.lua",
                     (const char *const[]){"2s/^1/0/", "$s/1$/0/", "3s/0/2/", "3s/0//", "3s/0/00/",
                                           "3s/0/0 /", "1s/5 7/7 5/", NULL});
    assert_validates(
        "islands", "data/problems/islands.lua",
        (const char *const[]){"2s/0/00/", "2s/0/-0/", "2s/1/2/", "2s/ /  /", "2s/ /\\t/", "2s/ /\\n/", NULL});
}

static void a_teachers_text_stays_text(void)
{
    g_assert_cmpstr(
        sh("gridwalk-cli package --problem '%s' text; cd text; cat problem.yaml *.ini",
           source_path("tests/cases/awkward.lua"))
            .out,
        ==,
        "name: \"얼음: \\\"#1\\\" coding: none */ 50% & <b>_x_</b> \\\\user\\\\\"\nlimits:\n  memory: 512\ntimelimit = 21\n");
    const char *page = contents_of(scratch("text/problem.html"));
    assert_contains(
        page, "<h1>얼음: &quot;#1&quot; coding: none */ 50% &amp; &lt;b&gt;_x_&lt;/b&gt; \\user\\</h1>");
    assert_contains(
        page,
        "<p># 5% of a_b_c &amp; *all* &lt;script&gt;x&lt;/script&gt; cost $3 \\input{x} ~^ &amp;amp; [a](b) in 한글.</p>\n"
        "<ul>\n<li>[one] is <code>#_\\</code></li>\n<li>two `</li>\n</ul>\n<p>1. Indented</p>");
    const char *latex = contents_of(scratch("text/problem_statement/problem.en.tex"));
    assert_contains(
        latex, "\\problemname{얼음: \"\\#1\" coding: none */ 50\\% \\& \\textless{}b\\textgreater{}\\_x\\_");
    assert_contains(latex,
                    "cost \\$3 \\textbackslash{}input\\{x\\} \\textasciitilde{}\\textasciicircum{} \\&amp;");
    assert_contains(
        latex,
        "\\begin{itemize}\n\\item {[}one] is \\texttt{\\#\\_\\textbackslash{}}\n\\item two \\textasciigrave{}\n\\end{itemize}\n");
}

static void a_fault_in_the_file_leaves_no_package(void)
{
    static const char *const faults[] = {
        "answer = function(board) return board.rows == 12 and board.none.at or 2 end,",
        "& kinds = { kind { \"own\", function() error \"no\" end } },"};
    for (gsize i = 0; i < G_N_ELEMENTS(faults); i++) {
        const Ran ran =
            sh("sed 's/answer = .*/%s/' '%s' >faulty.lua; gridwalk-cli package --problem faulty.lua faulty",
               faults[i], source_path("tests/cases/lists.lua"));
        g_assert_cmpint(ran.status, ==, 2);
        g_assert_true(g_str_has_prefix(ran.err, "faulty.lua:26: "));
        g_assert_false(g_file_test(scratch("faulty"), G_FILE_TEST_EXISTS));
    }
}

static void a_word_of_the_answer_is_no_prompt(void)
{
    const char *check = "printf '1 1\\nJ\\n' | gridwalk-cli check --no-line --problem fire --input - a.py";
    scratch_file("a.py", "print('IMPOSSIBLE')\nprint(1)\n");
    g_assert_null(strstr(assert_verdict(check, "Wrong Answer", "").out, "no prompts"));
    scratch_file("a.py", "print('Minutes:')\nprint(1)\n");
    assert_verdict(check, "Wrong Answer", "no prompts");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(every_languages_starter_reads_every_field);
    ADD_TEST(a_starter_builds_and_is_wrong);
    ADD_TEST(a_files_model_is_the_source_beside_it);
    ADD_TEST(the_fourteen_models_agree_with_the_engine);
    ADD_TEST(validators_take_every_input_and_no_near_miss);
    ADD_TEST(a_teachers_text_stays_text);
    ADD_TEST(a_fault_in_the_file_leaves_no_package);
    ADD_TEST(a_word_of_the_answer_is_no_prompt);
    return g_test_run();
}
