#include "tests/support/support.h"

#include <errno.h>
#include <seccomp.h>
#include <sys/wait.h>

#include "core/base/random.h"
#include "core/problems/catalog.h"

char *lines(const char *text)
{
    GString *out = g_string_new(text);
    g_string_replace(out, " / ", "\n", 0);
    return g_string_free(g_string_append_c(out, '\n'), FALSE);
}

GwScenario *scenario_of(const char *text)
{
    g_autofree char *input = lines(text);
    g_autoptr(GError) error = NULL;
    GwScenario *scenario = gw_scenario_read_text(input, &gw_catalog, NULL, &error);
    g_assert_no_error(error);
    return scenario;
}

GwResult *explained_as(const char *problem, const char *text)
{
    g_autofree char *input = lines(text);
    g_autoptr(GError) error = NULL;
    g_autoptr(GwScenario) scenario =
        gw_scenario_read_text(input, &gw_catalog, gw_catalog_find(&gw_catalog, problem, NULL), &error);
    g_assert_no_error(error);
    return gw_solve_case(scenario, 0, GW_DEPTH_EXPLAINED);
}

GwResult *explained(const char *text)
{
    g_autoptr(GwScenario) scenario = scenario_of(text);
    return gw_solve_case(scenario, 0, GW_DEPTH_EXPLAINED);
}

char *judge_output(const GwScenario *scenario)
{
    GString *out = g_string_new(NULL);
    scenario->problem->solver->judge(scenario, GW_DEPTH_ANSWER, out, NULL);
    return g_string_free(out, FALSE);
}

static void fill_randomly(GwCase *test_case, GRand *random, gboolean messy)
{
    const GwProblem *problem = test_case->problem;
    const GwRange range = problem->board.kind == GW_BOARD_GRID || g_rand_boolean(random)
                              ? gw_board_open_span(&problem->board, test_case->size)
                              : (GwRange){0, 9};
    for (int role = 0; role < problem->n_roles; role++) {
        const GwRole *rules = &problem->roles[role];
        const int count = gw_random_between(random, rules->missing != NULL, MIN(rules->limit, 9));
        for (int i = 0; i < count; i++) {
            const gboolean gap = messy && rules->kind != GW_ROLE_LIST && gw_random_between(random, 0, 3) == 0;
            gw_case_put(test_case, (GwPiece){role, i}, gap ? GW_NOWHERE : gw_random_point(random, range));
        }
    }
}

GwScenario *random_scenario(const GwProblem *problem, GRand *random, gboolean messy)
{
    GwScenario *scenario = gw_scenario_new(problem);
    for (int i = 0; messy && i < problem->n_settings; i++) {
        const GwSetting *setting = &problem->settings[i];
        scenario->settings[i] = setting->choices != NULL
                                    ? setting->choices[gw_random_between(random, 0, 3)]
                                    : gw_random_between(random, setting->range.min, setting->range.max);
    }
    for (int left = gw_random_between(random, 1, MIN(problem->max_cases, 3)); left > 0; left--)
        fill_randomly(
            gw_scenario_add_case(scenario, problem->board.kind == GW_BOARD_GRID
                                               ? gw_random_between(random, problem->board.size.min, 14)
                                               : 0),
            random, messy);
    return scenario;
}

static const char *keep(char *text)
{
    const char *kept = g_intern_string(text);
    g_free(text);
    return kept;
}

static char *scratch_folder;

static void remove_scratch(void)
{
    const char *command[] = {"rm", "-rf", scratch_folder, NULL};
    g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL, NULL);
}

const char *scratch(const char *name)
{
    if (scratch_folder == NULL) {
        scratch_folder = g_dir_make_tmp("gridwalk-test-XXXXXX", NULL);
        atexit(remove_scratch);
    }
    return keep(g_build_filename(scratch_folder, name, NULL));
}

const char *scratch_file(const char *name, const char *content)
{
    g_assert_true(g_file_set_contents(scratch(name), content, -1, NULL));
    return scratch(name);
}

const char *source_path(const char *name)
{
    return keep(g_test_build_filename(G_TEST_DIST, name, NULL));
}

const char *contents_of(const char *path)
{
    char *content = NULL;
    return g_file_get_contents(path, &content, NULL, NULL) ? keep(content) : NULL;
}

Ran sh(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *script = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    g_autofree char *path = g_strconcat(g_test_get_dir(G_TEST_BUILT), "/app:", g_getenv("PATH"), NULL);
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "PATH", path, TRUE);
    const char *command[] = {"/bin/sh", "-c", script, NULL};
    char *out = NULL;
    char *err = NULL;
    int status = 0;
    g_assert_true(
        g_spawn_sync(scratch(""), (char **)command, environment, 0, NULL, NULL, &out, &err, &status, NULL));
    return (Ran){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), keep(out), keep(err)};
}

void assert_python_prints(const char *script, const char *expected)
{
    const Ran ran = sh("python3 '%s'", scratch_file("read.py", script));
    g_assert_cmpstr(ran.err, ==, "");
    g_assert_cmpstr(ran.out, ==, expected);
}

Ran assert_verdict(const char *command, const char *verdict, const char *says)
{
    const Ran ran = sh("S='%s'; C='%s'; export TMPDIR=\"$PWD/tmp\"; mkdir -p tmp; %s",
                       source_path("tests/solutions"), source_path("tests/cases"), command);
    if (!g_str_has_prefix(ran.out, verdict) || ran.status != !g_str_has_prefix(verdict, "Accepted"))
        g_error("%s: %d %s%s", command, ran.status, ran.out, ran.err);
    assert_contains(ran.out, says);
    g_assert_cmpstr(sh("ls -A tmp").out, ==, "");
    return ran;
}

void assert_no_verdict(const char *command, const char *says)
{
    const Ran ran =
        sh("S='%s'; C='%s'; %s", source_path("tests/solutions"), source_path("tests/cases"), command);
    assert_contains(ran.err, says);
    g_assert_cmpstr(ran.out, ==, "");
    g_assert_cmpint(ran.status, ==, 2);
}

void assert_starters_are_wrong(const char *language)
{
    static const char *const runs[][2] = {{"knight", "Your output:\n0 0 0"},
                                          {"beer", "Your output:\nsad\nsad\n\n"}};
    for (gsize i = 0; i < G_N_ELEMENTS(runs); i++) {
        g_autofree char *command = g_strdup_printf(
            "gridwalk-cli starter --problem %1$s --language %2$s >starter; gridwalk-cli generate --problem %1$s --kind samples --seed 0 |"
            "gridwalk-cli check --no-line --problem %1$s --language %2$s --input - starter",
            runs[i][0], language);
        assert_verdict(command, "Wrong Answer", runs[i][1]);
    }
}

void hide_landlock(void)
{
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
    g_assert_true(seccomp_attr_set(filter, SCMP_FLTATR_CTL_TSYNC, 1) == 0 &&
                  seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(landlock_create_ruleset), 0) ==
                      0 &&
                  seccomp_load(filter) == 0);
    seccomp_release(filter);
}
