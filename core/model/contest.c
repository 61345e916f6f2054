#include "core/model/contest.h"

static void check_range(GPtrArray *sentences, const char *what, gint64 value, GwRange allowed)
{
    if (!gw_range_holds(allowed, value))
        g_ptr_array_add(sentences, g_strdup_printf(_("%s is %s, but the contest allows %s"), what,
                                                   gw_number(value).text, gw_range_name(allowed).text));
}

static void check_coordinates(const GwCase *test_case, GPtrArray *sentences)
{
    const GwProblem *problem = test_case->problem;
    for (GwPiece piece = {0, 0}; piece.role < problem->n_roles; piece.role++) {
        for (piece.index = 0; piece.index < gw_case_count(test_case, piece.role); piece.index++) {
            const GwPoint point = gw_case_get(test_case, piece);
            if (gw_point_exists(point) && !gw_range_holds_point(problem->contest.coordinates, point))
                g_ptr_array_add(sentences,
                                g_strdup_printf(_("%s is at %s, but the contest allows coordinates in %s"),
                                                gw_problem_piece_name(problem, piece).text,
                                                gw_problem_point_name(problem, point).text,
                                                gw_range_name(problem->contest.coordinates).text));
        }
    }
}

static void check_case(const GwCase *test_case, int most, GPtrArray *sentences)
{
    const GwProblem *problem = test_case->problem;
    char *missing = gw_case_missing(test_case);
    if (missing != NULL) {
        g_ptr_array_add(sentences, missing);
        return;
    }
    check_range(sentences, gw_board_rows_name(&problem->board), test_case->size, problem->contest.size);
    if (problem->board.has_two_sizes)
        check_range(sentences, problem->board.columns_name, test_case->columns, problem->contest.columns);
    for (int i = 0; i < problem->n_roles; i++)
        if (problem->roles[i].kind != GW_ROLE_SINGLE)
            check_range(sentences, _(problem->roles[i].counted), gw_case_count_present(test_case, i),
                        problem->roles[i].contest);

    /* What follows looks at every piece, which a huge case need not wait for. */
    if ((int)sentences->len >= most)
        return;
    check_coordinates(test_case, sentences);
    if (problem->contest.find_breaches != NULL)
        problem->contest.find_breaches(test_case, sentences);
}

GPtrArray *gw_contest_breaches(const GwScenario *scenario, int most)
{
    const GwProblem *problem = scenario->problem;
    GPtrArray *sentences = g_ptr_array_new_with_free_func(g_free);
    check_range(sentences, _("the number of cases"), gw_scenario_count(scenario), problem->contest.cases);
    for (int i = 0; i < problem->n_settings; i++) {
        const GwSetting *setting = &problem->settings[i];
        if (setting->fixed_by_contest)
            check_range(sentences, _(setting->name), scenario->settings[i],
                        (GwRange){setting->standard, setting->standard});
    }
    for (int i = 0; i < gw_scenario_count(scenario) && (int)sentences->len < most; i++) {
        const guint first = sentences->len;
        check_case(gw_scenario_case(scenario, i), most, sentences);
        for (guint k = first; k < sentences->len && problem->max_cases > 1; k++) {
            g_autofree char *bare = sentences->pdata[k];
            sentences->pdata[k] = g_strdup_printf(_("case %d: %s"), i + 1, bare);
        }
    }
    if ((int)sentences->len > most)
        g_ptr_array_set_size(sentences, most);
    return sentences;
}

gboolean gw_contest_allows(const GwScenario *scenario)
{
    g_autoptr(GPtrArray) breaches = gw_contest_breaches(scenario, 1);
    return breaches->len == 0;
}

static guint hash_point(gconstpointer key)
{
    const GwPoint *point = key;
    return (guint)point->x * 1000003U + (guint)point->y;
}

static gboolean points_equal(gconstpointer a, gconstpointer b)
{
    return gw_point_equal(*(const GwPoint *)a, *(const GwPoint *)b);
}

void gw_contest_find_shared_places(const GwCase *test_case, GwRange roles, GPtrArray *sentences)
{
    const GwProblem *problem = test_case->problem;
    g_autoptr(GHashTable) taken = g_hash_table_new(hash_point, points_equal);
    for (GwPiece piece = {roles.min, 0}; piece.role <= roles.max; piece.role++) {
        for (piece.index = 0; piece.index < gw_case_count(test_case, piece.role); piece.index++) {
            GwPoint *point = &g_array_index(test_case->pieces[piece.role], GwPoint, piece.index);
            if (gw_point_exists(*point) && !g_hash_table_add(taken, point))
                g_ptr_array_add(
                    sentences,
                    g_strdup_printf(_("%s shares %s with another piece, but the contest keeps them apart"),
                                    gw_problem_piece_name(problem, piece).text,
                                    gw_problem_point_name(problem, *point).text));
        }
    }
}
