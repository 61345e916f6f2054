/* A problem file is someone else's code: whatever it does, it gets an answer or "FILE:LINE: cause". */
#include "core/model/contest.h"
#include "core/problems/catalog.h"
#include "core/problems/grid/loading.h"
#include "core/problems/grid/shelf.h"
#include "core/problems/grid/solver.h"
#include "core/problems/grid/terrains.h"
#include "tests/support/support.h"

#define BOARD "3 4\nS.#.\n..#.\n...G\n"

/* The answer is on line 7, and `more` on line 8. */
static char *source_with(const char *answer, const char *more)
{
    return g_strdup_printf("return {\n"
                           "  title = 'T', statement = 'S', output = 'O',\n"
                           "  tiles = { tile { '.', 'open' }, tile { '#', 'wall' } },\n"
                           "  pieces = { piece { 'walker', mark = 'S' }, piece { 'goal', mark = 'G' } },\n"
                           "  input = { line { rows('N', 1, 9), columns('M', 2, 9) }, grid 'packed' },\n"
                           "  samples = { sample('1 2\\nSG', '1') },\n"
                           "  answer = function(board) %s end,\n"
                           "  %s\n"
                           "}\n",
                           answer, more);
}

/* The answer on an input, or the fault. */
static char *outcome_of(const char *source, const char *input)
{
    g_autoptr(GError) error = NULL;
    GwGridProblem *problem = gw_grid_problem_load("t", NULL, source, &error);
    if (problem == NULL)
        return g_strdup(error->message);
    g_autoptr(GString) out = g_string_new(NULL);
    GwScenario *scenario = gw_scenario_read_text(input, &gw_catalog, &problem->base, NULL);
    problem->base.solver->judge(scenario, GW_DEPTH_ANSWER, out, &error);
    gw_scenario_free(scenario);
    gw_grid_problem_free(problem);
    return g_strdup(error != NULL ? error->message : g_strchomp(out->str));
}

static void assert_answers(const char *const (*rows)[2], gsize count)
{
    for (gsize i = 0; i < count; i++) {
        g_autofree char *source = source_with(rows[i][0], "");
        g_autofree char *found = outcome_of(source, BOARD);
        if (g_str_has_prefix(rows[i][1], "t.lua") ? !g_str_has_prefix(found, rows[i][1])
                                                  : !g_str_equal(found, rows[i][1]))
            g_test_fail_printf("%s gave “%s”, and not “%s”", rows[i][0], found, rows[i][1]);
    }
}

#define WALK "local walk = board:search { from = board.walker, through = 'open' } "

static void the_interface_gives_what_the_manual_says(void)
{
    static const char *const rows[][2] = {
        {WALK "return walk:distance(board.goal), walk:distance(EDGE), walk:distance 'wall' or 'no'",
         "5\n0\nno"},
        {WALK "return line { walk:count(), walk:count 'wall', walk:farthest(), walk:cover 'open' }",
         "10 0 7 7"},
        {WALK "return walk:cover() or 'never', walk:distance { board.goal, board:at(3, 2) }", "never\n3"},
        {WALK "return walk:matrix { wall = 'x' }", "0 1 x 7\n1 2 x 6\n2 3 4 5"},
        {"return board:regions { of = 'wall' }:matrix { unreached = 0 }", "0 0 1 0\n0 0 1 0\n0 0 0 0"},
        {"return board:regions { of = function(tile) return tile end }:tally(EDGE), board.N, board.M",
         "9\n1\n3\n4"},
        {"return board:search { from = board.walker, step = function(_, _, move) return move.rows == 1 end }:count()",
         "3"},
        {"return board:regions { of = function(tile) return tile end }:sizes()", "2\n10"},
        {"return board:regions { joins = function(a, b) return a == 'wall' and b == 'wall' end }:count()",
         "11"},
        {"return board:search { from = board.walker, moves = { { 0, 1 }, { 1, 0 } }, through = 'open' }:count()",
         "8"},
        {"return board:search { from = board.walker, step = function(tile, state, move, here)"
         " return here == 'open' end }:count()",
         "12"},
        {"return board:search { from = board.walker, moves = { { 0, 1 } }, step = function(tile, state, move, here)"
         " return here == 'open' end }:count()",
         "3"},
        {"return board.rows, board.columns, board:count 'wall', board:tile(board:at(1, 3)), 4 / 2",
         "3\n4\n2\nwall\n2"},
        {"local far = {} for i, wall in ipairs(board:places 'wall') do far[i] = board:search { from = wall } end"
         " for i = 1, 9 do board:search { from = board.goal }:count() end"
         " return far[1]:farthest(), far[2]:farthest()",
         "4\n3"},
        {"return ('a b'):gsub(' ', '-'):upper(), ('%03d'):format(7)", "A-B\n007"},
    };
    assert_answers(rows, G_N_ELEMENTS(rows));
}

/* An answer alone may take the quick search, and what is shown never does. The rules here are all that two
 * tiles allow. */
static void the_quick_search_agrees_with_the_general_one(void)
{
    enum { RULES = 3 * 3 * 3 * 3 };
    g_autofree char *source = source_with(
        "local lines = {} for number = 0, 80 do"
        " local function step(tile, state) local to = number // 3 ^ (2 * state + (tile == 'wall' and 1 or 0)) % 3 return to < 2 and to end"
        " local function one(tile) return step(tile, 0) and true end"
        " local function walk() return board:search { from = { board.walker, board:at(1, 1) }, states = 2, step = step } end"
        " local function race() return board:search { from = board.walker, step = one,"
        "  before = board:search { from = { board.goal, board:at(board.rows, 1) }, step = one } } end"
        " lines[number + 1] = { walk():matrix(), walk():distance(board.goal) or -1, race():matrix(), race():distance(board:at(1, 2)) or -1 }"
        " end return lines",
        "");
    GwGridProblem *problem = gw_grid_problem_load("t", NULL, source, NULL);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 25; i++) {
        g_autoptr(GwCase) board = gw_case_new_oblong(&problem->base, 1 + i % 7, 3 + i % 5);
        gw_terrain_draw(board, GW_PATTERN_NOISE, GW_CROWD_ANY, random);
        g_autoptr(GwScenario) scenario = gw_scenario_of_case(board);
        g_autofree char *quick = judge_output(scenario);
        g_autoptr(GwResult) shown = gw_solve_case(scenario, 0, GW_DEPTH_EXPLAINED);
        g_assert_cmpuint(strlen(quick), >, RULES);
        g_assert_cmpstr(quick, ==, ((const GwGridResult *)shown)->evaluation.out->str);
    }
    gw_grid_problem_free(problem);
}

static void a_fault_in_an_answer_has_its_line(void)
{
    static const char *const rows[][2] = {
        {"return 1 +", "t.lua:7: unexpected symbol"},
        {"return ({}).nothing + 1", "t.lua:7: attempt to perform arithmetic"},
        {"error('mine')", "t.lua:7: mine"},
        {WALK "return walk:distance(board.gaol)", "t.lua:7: the board has no “gaol”"},
        {WALK "return walk:distance(board:places('wall')[3])", "t.lua:7: these cells are nil"},
        {"\n\n return board:search { from = 'lava' }", "t.lua:9: no tile"},
        {"local s = 'x'\n\n while true do s = s .. s end", "t.lua:9: it needs more than"},
        {"error({})", "t.lua:7: error"},
        {"return nil", "t.lua:7: an answer must be a number or a word"},
        {"return {}", "t.lua:7: the answer is empty"},
        {"local t = {} t[1] = t return t", "t.lua:7: "},
        {WALK "return walk", "t.lua:7: an answer must be"},
        {WALK "return walk.distance(board.goal)", "t.lua:7: call this with a colon"},
        {"return board:search { from = 'lava' }",
         "t.lua:7: no tile has the name “lava”. The names are: open, wall"},
        {"return board:search { form = 'open' }", "t.lua:7: “search” has no “form”"},
        {"return board:search { from = board:at(4, 1) }", "t.lua:7: row must be a whole number in 1..3"},
        {"return board:search { from = 'open', moves = { { 0, 5 } } }",
         "t.lua:7: moves must be a whole number in -4..4"},
        {"return board:search { from = 'open', step = function() return 1 end }",
         "t.lua:7: with these “states”, a state must be"},
        {"return board:search { from = 'open', step = function() return 0, 2 end }",
         "t.lua:7: the cost that step returns"},
        {"return board:search { from = 'open', before = board:regions {} }", "t.lua:7: “before” must be"},
        {"local function f() return 1 + f() end return f()", "t.lua:7: "},
    };
    assert_answers(rows, G_N_ELEMENTS(rows));
}

static void a_file_can_reach_nothing(void)
{
    static const char *const names[] = {
        "io", "os",    "debug",        "load",         "loadfile", "dofile",    "require",        "package",
        "_G", "pcall", "setmetatable", "getmetatable", "rawget",   "coroutine", "collectgarbage", "print"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        assert_answers(
            &(const char *const[2]){gw_phrase("return type(%s)", names[i]).text,
                                    gw_phrase("t.lua:7: a problem file has no “%s”", names[i]).text},
            1);
    assert_answers(&(const char *const[2]){"return type(string.dump), type(('').dump), type(table.move)",
                                           "nil\nnil\nnil"},
                   1);
    g_autofree char *binary = outcome_of("\033Lua", "");
    assert_contains(binary, "t.lua:1: attempt to load a binary chunk");
}

static void greed_meets_a_named_limit(void)
{
    static const char *const rows[][2] = {
        {"local s = 'x' while true do s = s .. s end", "t.lua:7: it needs more than the limit of 256 MiB"},
        {"return (''):rep(1 << 50)", "t.lua:7: this call of “rep” could outlast the limit of 10 s"},
        {"return ('a'):rep(300):find('.-.-.-.-.-.-.-b')", "t.lua:7: this call of “find” could outlast"},
        {"return string.gsub(('a'):rep(1e5), 'a*b', '')", "t.lua:7: this call of “gsub” could outlast"},
        {"return board:search { from = 'open', states = 5000 }",
         "t.lua:7: states must be a whole number in 1..4096"},
    };
    assert_answers(rows, G_N_ELEMENTS(rows));

    g_autoptr(GString) large = g_string_new("2000 2000\nSG");
    for (int cell = 2; cell < 2000 * 2000; cell++)
        g_string_append(large, cell % 2000 == 0 ? "\n." : ".");
    g_autofree char *source = source_with("return board:search { from = 'open', states = 17 }:count()", "");
    g_autofree char *found = outcome_of(source, large->str);
    g_assert_cmpstr(
        found, ==,
        "t.lua:7: the cells × states of this search come to 68,000,000, past the limit of 64,000,000");

    g_autofree char *endless = outcome_of("\nwhile true do end", "");
    g_assert_cmpstr(endless, ==, "t.lua:2: it runs for longer than the limit of 1 s");
}

static void an_endless_answer_can_be_called_off(void)
{
    g_autofree char *source = source_with("while true do end", "");
    GwGridProblem *problem = gw_grid_problem_load("t", NULL, source, NULL);
    GwScenario *scenario = gw_scenario_read_text(BOARD, &gw_catalog, &problem->base, NULL);
    const GwQuery query = gw_query(scenario, 0, GW_DEPTH_EXPLAINED);
    g_assert_null(gw_solve(&query, &(GwCancel){.deadline = g_get_monotonic_time() + 20000}));
    gw_scenario_free(scenario);
    gw_grid_problem_free(problem);
}

static void a_fault_in_a_description_has_its_line(void)
{
    static const char *const rows[][3] = {
        {"title = 'T',", "", "t.lua:1: title must be some text"},
        {"title =", "titel =", "t.lua:1: “return” has no “titel”"},
        {"'#', 'wall'", "'.', 'wall'", "t.lua:3: “.” is used twice"},
        {"'#', 'wall'", "',', 'wall'", "t.lua:3: the symbols must"},
        {"'#', 'wall'", "'#', 'wall', look = 'lava'", "t.lua:3: a look must be one of: floor, wall"},
        {"tile { '#', 'wall' }", "tile('#', 'wall')", "t.lua:3: write this with braces"},
        {"mark = 'G'", "corner = 'middle'", "t.lua:4: a corner must be"},
        {", mark = 'G'", "", "t.lua:4: the input must give the piece “goal”"},
        {"rows('N', 1, 9)", "rows('N', 1, 2001)", "t.lua:5: N must be a whole number in 1..2000"},
        {"columns('M'", "columns('N'", "t.lua:5: “N” is used twice"},
        {"rows('N', 1, 9), ", "", "t.lua:5: the sizes must come before this"},
        {"line { rows('N', 1, 9),", "line { N = rows('N', 1, 9),", "t.lua:5: line must be a plain list"},
        {"SG'", "SX'", "t.lua:6: line 2 of this sample: found “X”"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *plain = source_with("return 1", "");
        g_autoptr(GString) source = g_string_new(plain);
        g_assert_cmpuint(g_string_replace(source, rows[i][0], rows[i][1], 1), ==, 1);
        g_autofree char *found = outcome_of(source->str, BOARD);
        assert_contains(found, rows[i][2]);
    }
}

static Ran test_file(const char *answer, const char *more)
{
    g_autofree char *source = source_with(answer, more);
    scratch_file("t.lua", source);
    return sh("gridwalk-cli problems --test t.lua 2>&1");
}

static void testing_a_file_finds_what_is_wrong_with_it(void)
{
    static const char *const rows[][3] = {
        {"return 2", "", "t.lua:6: this sample says\n1\nbut the file’s answer is\n2"},
        {WALK "return walk:distance(board.goal)", "", "t.lua:7: an answer must be"},
        {"return 1", "promises = { promise { 'P', function(board) return board.rows > 1 end } }",
         "t.lua:6: this sample is not legal"},
        {"return 1", "kinds = { kind { 'odd', function() return '1 2\\nSS' end } }",
         "t.lua:8: this kind makes an input that is not legal"},
        {"return 1", "mistakes = { mistake { 'M', 'A', function() return 1 end } }",
         "no input catches the mistake “M”"},
        {"return 1 +", "", "t.lua:7: unexpected symbol"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        const Ran ran = test_file(rows[i][0], rows[i][1]);
        assert_contains(ran.out, rows[i][2]);
        g_assert_cmpint(ran.status, ==, 1);
    }
    const Ran sound = test_file(
        "return 1",
        "kinds = { kind { 'row', function(random, variant) return '1 ' .. variant + 1 .. '\\nS' .. ('#'):rep(variant - 1) .. 'G' end } }");
    assert_contains(sound.out, "row: 5 inputs are answered");
    g_assert_cmpint(sound.status, ==, 0);
}

static void a_faulty_file_is_never_a_verdict_against_a_program(void)
{
    g_autofree char *source = source_with("return board.rows == 1 and 1 or nil", "");
    scratch_file("t.lua", source);
    assert_no_verdict(QUICKLY " --problem t.lua --command 'echo 1'", "t.lua:7: an answer must be");
    const Ran ran = sh("printf '" BOARD "' | gridwalk-cli solve --problem t.lua");
    g_assert_cmpint(ran.status, ==, 2);
    g_assert_cmpstr(ran.out, ==, "");

    g_autofree char *at_odds = source_with("return 2", "");
    scratch_file("t.lua", at_odds);
    assert_no_verdict(QUICKLY " --problem t.lua --command 'echo 2'", "t.lua:6: this sample says");
}

static void files_in_the_users_folder_join_the_rest(void)
{
    const char *home = "export XDG_DATA_HOME=$PWD/home; P=home/gridwalk/problems";
    const Ran listed = sh(
        "%s; mkdir -p $P; gridwalk-cli problems --new ice | sed 's/$/\\r/' >$P/Ice.lua; echo 'return {' >$P/bad.lua;"
        "cp $P/Ice.lua $P/maze.lua; head -c 1100000 /dev/zero | tr '\\0' ' ' >$P/huge.lua; gridwalk-cli problems | tail -n 2",
        home);
    g_assert_cmpstr(listed.out, ==, "fire\tFire\nice\tice\n");
    assert_contains(listed.err, "bad.lua:2: unexpected symbol");
    assert_contains(listed.err, "maze.lua: Gridwalk has a problem “maze” of its own");
    assert_contains(listed.err, "huge.lua: it is larger than the limit of 1 MiB");
    const Ran solved =
        sh("%s; printf '" BOARD "' | gridwalk-cli convert - ice.gridwalk && gridwalk-cli solve ice.gridwalk",
           home);
    g_assert_cmpstr(solved.out, ==, "5\n");
    g_assert_cmpstr(solved.err, ==, "");
    assert_contains(sh("cp home/gridwalk/problems/Ice.lua ice.lua; gridwalk-cli solve ice.gridwalk").err,
                    "found “ice”");
    g_assert_cmpstr(sh("gridwalk-cli solve --problem ice.lua ice.gridwalk").out, ==, "5\n");
    g_assert_cmpstr(sh("echo 2 2 11 01 | gridwalk-cli solve --problem 2178").out, ==, "3\n");
}

static void the_manual_shows_the_example_as_it_is(void)
{
    assert_contains(contents_of(source_path("docs/problem-files.md")),
                    contents_of(source_path("data/examples/doors.lua")));
}

/* It was written from the manual, for a problem that the engine was not made for. */
static void a_fifteenth_problem_agrees_with_its_plain_solution(void)
{
    const Ran ran = sh(
        "E='%s'; gridwalk-cli problems --test $E/laser.lua | tail -n 1; for seed in $(seq 12); do"
        " gridwalk-cli generate --problem $E/laser.lua --seed $seed >in; gridwalk-cli solve --problem $E/laser.lua in >>ours;"
        " python3 $E/laser.py <in >>plain; done; cmp ours plain && sort -u ours | wc -l",
        source_path("data/examples"));
    g_assert_true(g_str_has_prefix(ran.out, "It passes.\n"));
    g_assert_cmpint(g_ascii_strtoll(ran.out + strlen("It passes.\n"), NULL, 10), >=, 3);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(the_interface_gives_what_the_manual_says);
    ADD_TEST(the_quick_search_agrees_with_the_general_one);
    ADD_TEST(a_fault_in_an_answer_has_its_line);
    ADD_TEST(a_file_can_reach_nothing);
    ADD_TEST(greed_meets_a_named_limit);
    ADD_TEST(an_endless_answer_can_be_called_off);
    ADD_TEST(a_fault_in_a_description_has_its_line);
    ADD_TEST(testing_a_file_finds_what_is_wrong_with_it);
    ADD_TEST(a_faulty_file_is_never_a_verdict_against_a_program);
    ADD_TEST(files_in_the_users_folder_join_the_rest);
    ADD_TEST(the_manual_shows_the_example_as_it_is);
    ADD_TEST(a_fifteenth_problem_agrees_with_its_plain_solution);
    return g_test_run();
}
