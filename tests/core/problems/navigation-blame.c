/* Each mistake is planted on one side, so whose it is is known. A proof is checked by running Anna by hand.
 */
#include "core/formats/judge-text.h"
#include "core/judge/checking.h"
#include "core/judge/locating/locate.h"
#include "core/model/contest.h"
#include "core/problems/navigation/grader.h"
#include "core/problems/navigation/navigation.h"
#include "tests/support/support.h"

typedef struct {
    const char *name; /* in C++, the mistake's own */
    int code;
    const char *part;
    const char *line;     /* some of the line that is named; or NULL */
    const char *was, *is; /* in Python, what is replaced */
} Planted;

static const Planted planted[] = {
    {"OUTSIDE", 1, "anna"},
    {"ZERO_FLAG", 2, "anna"},
    {"TWICE", 3, "anna"},
    {"MISSING", 4, "anna"},
    {"SHORT_ANSWER", 5, "bruno"},
    {"BAD_ACTION", 6, "bruno"},
    {"FEW_PHASES", 7, "anna"},
    {"NEAR_TOO_FAR", 7, "anna"},
    {"NO_KEY_ON_THE_COAST", 7, "anna"},
    {"WRONG_IN_FAR_COLUMNS", 7, "anna"},
    {"ONE_OFFSET", 7, "bruno"},
    {"SKIPS_NO_OFFSET", 7, "bruno"},
    {"CRASHES_ON_A_VIEW", 0, "bruno", "std::abort()"},
    {"python/leaves-a-candidate-out", 7, "anna", NULL, "3 + c % 3) % K\n", "3 + c % 2) % K\n"},
    {"python/tells-half-a-row", 7, "anna", NULL, "100 + R[i])", "100 + R[i] // 2 * 2)"},
    {"python/keeps-the-first-island", 7, "anna", NULL, "    for r in",
     "    R, C = globals().setdefault('first', (R, C))\n    for r in"},
    {"python/never-stays", 7, "bruno", NULL, "2 if R > row", "2 if R >= row"},
    {"python/anna-crashes", 0, "anna", "C[i + 1]", "C[i]", "C[i + 1]"},
    {"python/bruno-crashes", 0, "bruno", "actions[(r", "[0] * K", "[0] * (K - 1)"},
    {"python/bruno-never-ends", 0, "bruno", "while K", "    for flag",
     "    while K:\n        row += 1\n    for flag"},
};

/* These read one island and Bruno's cell, and print his view. */
static const char by_hand_in_cpp[] =
    "int flags[100][100]; void SetFlag(int r, int c, int value) { flags[r][c] = value; }\n"
    "int next() { int n = 0; return std::scanf(\"%d\", &n) == 1 ? n : 0; }\n"
    "int main() { next(); int n = next(), k = next(); std::vector<int> R(k), C(k);\n"
    "    for (int i = 0; i < k; i++) R[i] = next(), C[i] = next();\n"
    "    Anna(n, k, R, C); int a = next(), b = next();\n"
    "    for (int i = 0; i < 9; i++) std::printf(\"%d \", flags[a - 1 + i / 3][b - 1 + i % 3]); }\n";
static const char by_hand_in_python[] =
    "flags = {}\ndef SetFlag(r, c, value): flags[r, c] = value\n"
    "_, n, k, *places, a, b = map(int, open(0).read().split())\n"
    "Anna(n, k, places[::2], places[1::2])\n"
    "for i in range(9): print(flags[a - 1 + i // 3, b - 1 + i % 3], end=' ')\n";

/* It is built once, and reads its mistake when it runs. */
static GwProgram *in_cpp;

static GwProgram *build(const GwCheck *check, const char *name)
{
    return gw_check_build(check, &(GwSubmission){(char *[]){(char *)scratch(name), NULL}}, NULL);
}

static GwProgram *plant_in_cpp(const GwCheck *check, const Planted *mistake)
{
    if (in_cpp == NULL) {
        scratch_file("prelude", "#include <cstdlib>\nstatic const int chosen = "
                                "std::atoi(std::getenv(\"MISTAKE\"));\n#define MISTAKE chosen\n");
        scratch_file("hand", by_hand_in_cpp);
        g_assert_cmpint(sh("cat prelude '%s' >both.cpp && cat both.cpp hand | g++ -I'%s' -o by-hand -xc++ -",
                           source_path("tests/solutions/navigation.cpp"), source_path("data/stubs"))
                            .status,
                        ==, 0);
        in_cpp = build(check, "both.cpp");
    }
    g_setenv(
        "MISTAKE",
        sh("sed -n '/^enum Mistake/,/^}/p' both.cpp | grep -oE '[A-Z_]{4,}' | awk '$0 == \"%s\" { printf NR - 1 }'",
           mistake->name)
            .out,
        TRUE);
    return gw_program_ref(in_cpp);
}

static GwProgram *plant_in_python(const GwCheck *check, const Planted *mistake)
{
    g_autoptr(GString) text = g_string_new(contents_of(source_path("tests/cases/navigation.py")));
    g_assert_cmpuint(g_string_replace(text, mistake->was, mistake->is, 1), ==, 1);
    scratch_file("both.py", text->str);
    scratch_file("by-hand.py", g_string_append(text, by_hand_in_python)->str);
    return build(check, "both.py");
}

/* From the statement: a step is right if it shortens the walk. */
static guint right_actions(GwPoint cell, GwPoint goal)
{
    static const GwPoint steps[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const int distance = abs(goal.x - cell.x) + abs(goal.y - cell.y);
    guint right = distance == 0 ? 1 << GW_STAY : 0;
    for (int i = 0; i < GW_STAY; i++)
        right |= (abs(goal.x - cell.x - steps[i].x) + abs(goal.y - cell.y - steps[i].y) < distance) << i;
    return right;
}

static void assert_proves(const GwWhere *where, const char *by_hand)
{
    const GwProof *proof = where->blame.proof;
    const GwView *view = g_bytes_get_data(proof->shared, NULL);
    g_autoptr(GString) flags = g_string_new(NULL);
    for (int i = 0; i < GW_VIEW_CELLS; i++)
        g_string_append_printf(flags, "%d ", view->flags[i]);
    g_autoptr(GString) said = g_string_new(where->blame.says);
    g_string_replace(said, " /", "", 0);
    assert_contains(said->str, flags->str);

    guint common = G_MAXUINT;
    g_assert_cmpint(gw_scenario_count(proof->cases), ==, 2);
    for (int side = 0; side < 2; side++) {
        GwCase *island = gw_scenario_case(proof->cases, side);
        g_autoptr(GwScenario) alone = gw_scenario_new(&gw_navigation);
        g_ptr_array_add(alone->cases, gw_case_ref(island));
        g_assert_true(gw_contest_allows(alone));
        g_autofree char *text = gw_judge_text_write(alone);
        g_assert_cmpstr(sh("%s <'%s'", by_hand, scratch_file("island", text)).out, ==, flags->str);
        const GwPoint cell = gw_case_single(island, GW_ROLE_BRUNO);
        common &= right_actions(cell, gw_case_points(island, GW_ROLE_CANDIDATE)[proof->focus]);
        assert_contains(said->str, gw_phrase("At (%d, %d) he needs", cell.y, cell.x).text);
    }
    g_assert_cmpuint(common, ==, 0);
}

static void is_blamed(gconstpointer data)
{
    const Planted *mistake = data;
    const gboolean is_python = mistake->was != NULL;
    GwCheck check = gw_check_defaults(&gw_navigation);
    check.limits.is_confined = is_python; /* a variable does not get into the sandbox */
    check.budget_ms = 150;
    if (g_str_has_suffix(mistake->name, "never-ends")) {
        check.extra_time = FALSE;
        check.limits.cpu_ms = 200;
    }
    g_autoptr(GwProgram) program = (is_python ? plant_in_python : plant_in_cpp)(&check, mistake);
    g_auto(GwReport) report = {0};
    g_assert_true(gw_check_run(&check, program, &report, NULL));
    g_assert_cmpint(report.outcome.code, ==, mistake->code);

    g_autoptr(GwWhere) where = gw_locate(&check, &report);
    g_assert_cmpstr(where->blame.part, ==, mistake->part);
    if (mistake->line != NULL) {
        g_assert_nonnull(where->line.source);
        g_auto(GStrv) lines = g_strsplit(where->line.source->text, "\n", -1);
        assert_contains(lines[where->line.number - 1], mistake->line);
    } else {
        g_assert_null(where->line.source);
    }
    const gboolean has_proof = mistake->code == GW_FAULT_NOT_SHORTEST && g_str_equal(mistake->part, "anna");
    g_assert_cmpint(where->blame.proof != NULL, ==, has_proof);
    g_assert_cmpint(where->step < 0, ==, has_proof);
    if (!has_proof)
        return;
    const gboolean keeps_state = strstr(mistake->name, "keeps") != NULL;
    g_assert_cmpint(strstr(where->blame.says, "from one call to the next") != NULL, ==, keeps_state);
    if (!keeps_state)
        assert_proves(where, is_python ? "python3 by-hand.py" : "./by-hand");
    g_autoptr(GwWhere) again = gw_locate(&check, &report);
    g_assert_cmpstr(again->blame.says, ==, where->blame.says);
}

/* Any places with no action in common hold two with none, so a proof never needs a third. */
static void two_views_are_always_enough(void)
{
    guint right[GW_VIEW_CELLS];
    for (int i = 0; i < GW_VIEW_CELLS; i++) {
        const GwLanding landing = {{5, 1, {{2, 2}}}, {1 + i % 3, 1 + i / 3}};
        right[i] = right_actions(landing.cell, landing.island.candidates[0]);
        g_assert_cmpuint(gw_needed_at(&landing, 0), ==, right[i]);
    }
    for (guint places = 1; places < 1 << GW_VIEW_CELLS; places++) {
        guint common = G_MAXUINT;
        gboolean has_a_pair = FALSE;
        for (int i = 0; i < GW_VIEW_CELLS; i++) {
            common &= places >> i & 1 ? right[i] : G_MAXUINT;
            for (int j = 0; j < i; j++)
                has_a_pair |= (places >> i & places >> j & 1) != 0 && (right[i] & right[j]) == 0;
        }
        g_assert_cmpint(common == 0, ==, has_a_pair);
    }
}

/* His flags are worked out from Anna's formula, for the cells (1, 1) and (2, 3). */
static void trace_records_bruno_on_the_view_from_each_cell(void)
{
    const Ran ran =
        sh("gridwalk-cli trace --problem navigation --input '%s' '%s'",
           scratch_file("two.txt", "2  5 1 3 2 1 1  6 1 1 4 2 3"), source_path("tests/cases/navigation.py"));
    assert_contains(ran.out, "navigation.py:9  K = 1; value = [303, 10303, 20303, 1000303, 1010303,");
    assert_contains(ran.out, "value = [1020105, 1030105, 1040105, 2020105, 2030105,");
    g_assert_null(strstr(ran.out, "navigation.py:6"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(two_views_are_always_enough);
    ADD_TEST(trace_records_bruno_on_the_view_from_each_cell);
    for (gsize i = 0; i < G_N_ELEMENTS(planted); i++)
        g_test_add_data_func(gw_phrase("/%s", planted[i].name).text, &planted[i], is_blamed);
    const int status = g_test_run();
    g_clear_pointer(&in_cpp, gw_program_unref);
    return status;
}
