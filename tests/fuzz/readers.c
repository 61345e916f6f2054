/* A libFuzzer target for everything that can be opened. docs/architecture.md says how to run it. */
#include "core/base/error.h"
#include "core/formats/embedded.h"
#include "core/formats/opening.h"
#include "core/formats/posts/posted-answer.h"
#include "core/grade/download/code.h"
#include "core/grade/download/names.h"
#include "core/grade/tables.h"
#include "core/model/narrator.h"
#include "core/problems/catalog.h"
#include "core/problems/grid/loading.h"

int LLVMFuzzerTestOneInput(const guint8 *data, gsize size);

static void check_round_trip(const GwScenario *scenario, GwFormat format)
{
    g_autoptr(GBytes) written = gw_scenario_write(scenario, format, NULL);
    if (written == NULL && gw_notes_are_undecoded(&scenario->notes))
        return;
    g_autoptr(GwScenario) again = gw_scenario_read(written, &gw_catalog, scenario->problem, NULL, NULL);
    g_assert_true(again != NULL && gw_scenario_equal(scenario, again));
}

/* The same bytes as the name of a student's file, their notebook and their text box. */
static void read_as_handed_in(const guint8 *data, gsize size)
{
    g_autofree char *bytes = g_strndup(size > 0 ? (const char *)data : "", size);
    g_autofree char *text = gw_name_decode(bytes);
    g_autofree char *name = g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), 255));
    for (GwSite site = GW_SITE_NONE; site < GW_SITE_CLASSROOM; site++) {
        g_auto(GwSiteName) says = {0};
        g_assert_true(gw_site_name_read(name, site, &says) || site != GW_SITE_NONE);
    }
    const GwLanguage *language = NULL;
    g_autofree char *cells = gw_notebook_code(text, &language);
    g_assert_true(cells == NULL || (language != NULL && g_utf8_validate(cells, -1, NULL)));
    g_autofree char *typed = gw_typed_code(text, &language);
    g_assert_true(typed == NULL || (language != NULL && g_utf8_validate(typed, -1, NULL)));
}

static void solve_briefly(const GwScenario *scenario)
{
    const GwQuery query = gw_query(scenario, 0, GW_DEPTH_EXPLAINED);
    g_autoptr(GwResult) result =
        gw_solve(&query, &(GwCancel){.deadline = g_get_monotonic_time() + G_USEC_PER_SEC / 20});
    if (result != NULL)
        g_free(gw_result_caption(result, gw_result_count_steps(result) - 1));
}

static void read_as_problem_file(const guint8 *data, gsize size)
{
    g_autofree char *source = g_utf8_make_valid(size > 0 ? (const char *)data : "", (gssize)size);
    g_autoptr(GError) error = NULL;
    GwGridProblem *problem =
        strstr(source, "return") != NULL ? gw_grid_problem_load("fuzzed", NULL, source, &error) : NULL;
    g_assert_true(error == NULL || (g_str_has_prefix(error->message, "fuzzed.lua:") &&
                                    g_utf8_validate(error->message, -1, NULL)));
    if (problem == NULL)
        return;
    g_free(gw_statement_markdown(&problem->base));
    GwScenario *sample = gw_trials_make(&problem->base, problem->trials.kinds, 0);
    solve_briefly(sample);
    gw_scenario_free(sample);
    gw_grid_problem_free(problem);
}

/* Most inputs with a terrain fit several problems, and so are read only as one that is named. */
static void read_as_each_problem(GBytes *bytes)
{
    g_autoptr(GPtrArray) problems = gw_catalog_list(&gw_catalog, NULL);
    for (guint i = (guint)gw_catalog.count; i < problems->len; i++) {
        g_autoptr(GwScenario) scenario = gw_scenario_read(bytes, &gw_catalog, problems->pdata[i], NULL, NULL);
        if (scenario == NULL || gw_scenario_usage(scenario).cells > 100000)
            continue;
        check_round_trip(scenario, GW_FORMAT_NATIVE);
        solve_briefly(scenario);
    }
}

int LLVMFuzzerTestOneInput(const guint8 *data, gsize size)
{
    read_as_problem_file(data, size);
    read_as_handed_in(data, size);
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    read_as_each_problem(bytes);
    g_autoptr(GwGrades) grades = gw_grades_read(bytes, &gw_catalog, NULL);
    if (grades != NULL)
        g_free(gw_grades_json(grades));
    g_autoptr(GError) error = NULL;
    g_auto(GwContents) contents = {size % 4};
    if (!gw_contents_read(bytes, &gw_catalog, NULL, &contents, &error)) {
        g_assert_true(
            (gw_error_location(error).line > 0 || gw_is_picture(bytes) || contents.other_lines > 0) &&
            g_utf8_validate(error->message, -1, NULL));
        return 0;
    }
    g_assert_no_error(error);
    for (guint i = 0; i < contents.scenarios->len; i++) {
        check_round_trip(contents.scenarios->pdata[i], contents.format);
        check_round_trip(contents.scenarios->pdata[i], GW_FORMAT_NATIVE);
        g_free(gw_posted_answer_difference(contents.scenarios->pdata[i]));
    }
    return 0;
}
