#include "core/problems/grid/trials.h"

#include "core/base/error.h"
#include "core/base/random.h"
#include "core/formats/formats.h"
#include "core/judge/runner.h"
#include "core/model/contest.h"
#include "core/problems/grid/mistakes.h"
#include "core/problems/grid/script.h"
#include "core/problems/grid/solver.h"
#include "core/problems/grid/terrains.h"
#include "core/problems/grid/testing.h"

enum { MENDINGS = 24, SCATTERINGS = 12, SCATTERING_MICROSECONDS = 80000 };

/* A mistake is named by two inputs that it is wrong on. */
enum { SMALL_INPUTS = 40, TINY_INPUTS = 6, TRAPS_EACH = 2, TRAP_TRIES = 200, BLANK_TRY = 10 };

static void draw_numbers(GwCase *test_case, GRand *random)
{
    for (int i = 0; i < test_case->problem->n_numbers; i++) {
        const GwRange range = test_case->problem->numbers[i].range;
        const int choices[] = {range.min,
                               range.min + 1,
                               range.min + 1,
                               range.min + 2,
                               gw_random_between(random, range.min, range.max),
                               range.max};
        const int choice = choices[g_rand_int_range(random, 0, G_N_ELEMENTS(choices))];
        test_case->numbers[i] = MIN(choice, range.max);
    }
}

static gboolean is_legal(GwCase *test_case)
{
    g_autoptr(GPtrArray) breaches = g_ptr_array_new_with_free_func(g_free);
    gw_grid_find_breaches(test_case, breaches);
    return breaches->len == 0;
}

/* The sizes are brought within the contest's. If no such case keeps its promises, the sample's will do. */
static void add_crowded_case(GwScenario *scenario, int rows, int columns, GwPattern pattern, GwCrowd crowd,
                             GRand *random)
{
    const GwProblem *problem = scenario->problem;
    rows = CLAMP(rows, problem->contest.size.min, problem->contest.size.max);
    columns = problem->board.has_two_sizes
                  ? CLAMP(columns, problem->contest.columns.min, problem->contest.columns.max)
                  : rows;
    g_autoptr(GwCase) test_case = NULL;
    for (int tried = 0; tried < MENDINGS; tried++) {
        if (tried == 0 || tried > MENDINGS / 2) {
            g_clear_pointer(&test_case, gw_case_unref);
            test_case = gw_case_new_oblong(problem, rows, columns);
            draw_numbers(test_case, random);
            /* A number may multiply the work, so just one of the largest inputs has it at its highest. */
            for (int i = 0; tried == 0 && crowd != GW_CROWD_ANY && i < problem->n_numbers; i++) {
                const GwRange range = problem->numbers[i].range;
                test_case->numbers[i] =
                    pattern == GW_PATTERN_OPEN ? range.max : MIN(range.min + 2, range.max);
            }
            gw_terrain_draw(test_case, tried == 0 ? pattern : GW_PATTERN_NOISE,
                            tried == 0 ? crowd : GW_CROWD_ANY, random);
        } else {
            gw_terrain_thin(test_case, 4 * tried, random);
        }
        if (is_legal(test_case)) {
            g_ptr_array_add(scenario->cases, g_steal_pointer(&test_case));
            return;
        }
    }
    g_autoptr(GwScenario) sample = gw_scenario_new(problem);
    gw_trials_add_text(sample, gw_statement_sample(problem, 1)->text);
    g_ptr_array_add(scenario->cases, gw_case_ref(gw_scenario_case(sample, 0)));
}

static void add_case(GwScenario *scenario, int rows, int columns, GwPattern pattern, GRand *random)
{
    add_crowded_case(scenario, rows, columns, pattern, GW_CROWD_ANY, random);
}

static GwPattern any_pattern(GRand *random)
{
    const int choice = g_rand_int_range(random, 0, 2 * GW_N_PATTERNS);
    return choice < GW_N_PATTERNS ? (GwPattern)choice : choice % 3 == 0 ? GW_PATTERN_BLOBS : GW_PATTERN_NOISE;
}

/* Up to so many rows and columns more than the fewest. */
static void add_any_case(GwScenario *scenario, int more, GRand *random)
{
    const GwContestLimits *contest = &scenario->problem->contest;
    const int rows = contest->size.min + gw_random_between(random, 0, more);
    const int columns = contest->columns.min + gw_random_between(random, 0, more);
    add_case(scenario, rows, columns, any_pattern(random), random);
}

/* So many, as near as the contest allows. */
static void fill_up(GwScenario *scenario, int cases, int more, GRand *random)
{
    const GwRange allowed = scenario->problem->contest.cases;
    while (gw_scenario_count(scenario) < CLAMP(cases, allowed.min, allowed.max))
        add_any_case(scenario, more, random);
    g_ptr_array_set_size(scenario->cases, MIN(gw_scenario_count(scenario), allowed.max));
}

/* A file that disagrees with its own sample must judge nobody. */
static void make_sample(GwScenario *scenario, int variant, GRand *random)
{
    g_autoptr(GError) error = NULL;
    if (!gw_problem_test_sample(scenario->problem, variant + 1, &error))
        gw_script_condemn(gw_grid_problem(scenario->problem)->script, error);
    gw_trials_add_text(scenario, gw_statement_sample(scenario->problem, variant + 1)->text);
}

static gboolean traps(const GwScenario *scenario, int variant)
{
    g_autoptr(GString) right = g_string_new(NULL);
    g_autoptr(GString) wrong = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    if (!scenario->problem->solver->judge(scenario, GW_DEPTH_ANSWER, right, &error)) {
        gw_script_condemn(gw_grid_problem(scenario->problem)->script, error);
        return TRUE;
    }
    /* With a mistake, a file may have no answer at all. */
    return !gw_grid_imitate(scenario, variant, wrong) || !gw_outputs_match(right->str, wrong->str);
}

/* Chance would hardly draw a board that is blank, or one where a route needs the moves that lead back. */
static void make_trap(GwScenario *scenario, int slip, const GwCall *call, GRand *random)
{
    const GwProblem *problem = scenario->problem;
    for (int tried = 0; tried < TRAP_TRIES; tried++) {
        const gboolean digs =
            call != NULL && problem->board.n_corners > 0 && tried > BLANK_TRY && tried % 3 > 0;
        g_ptr_array_set_size(scenario->cases, 0);
        const int more = MIN(3 + tried / 6, 11);
        if (digs)
            add_case(scenario, 1 + more, 1 + more, GW_PATTERN_OPEN, random);
        fill_up(scenario, 1 + tried % 3, MIN(more, 6), random);
        GwCase *first = scenario->cases->pdata[0];
        for (int i = 0; digs && i < problem->n_numbers; i++)
            first->numbers[i] = MIN(problem->numbers[i].range.min + 3 * more, problem->numbers[i].range.max);
        if (digs)
            gw_terrain_dig(first, call->moves, call->n_moves, random);
        else if (tried == BLANK_TRY)
            gw_terrain_thin(first, 100, random);
        if (is_legal(first) && traps(scenario, slip))
            return;
    }
    g_ptr_array_set_size(scenario->cases, 0);
}

/* Each mistake that the first sample's calls invite gets inputs that it is wrong on, if they can be found.
 * The rest are any. */
static void make_small(GwScenario *scenario, int variant, GRand *random)
{
    g_autoptr(GwScenario) sample = gw_scenario_new(scenario->problem);
    gw_trials_add_text(sample, gw_statement_sample(scenario->problem, 1)->text);
    g_autoptr(GString) out = g_string_new(NULL);
    g_auto(GwEvaluation) evaluation = {gw_scenario_case(sample, 0), out};
    const int trap = variant - TINY_INPUTS;
    g_autoptr(GArray) slips =
        trap >= 0 && gw_evaluate(&evaluation, NULL) ? gw_grid_list_slips(&evaluation) : NULL;
    if (slips != NULL && trap < TRAPS_EACH * (int)slips->len)
        make_trap(scenario, g_array_index(slips, int, trap % (int)slips->len), evaluation.shown[0], random);
    if (gw_scenario_count(scenario) == 0)
        fill_up(scenario, 1 + variant % 3, trap < 0 ? variant / 2 : 6, random);
}

/* The thinnest boards, short and then as long as they come, and boards that are only wide or tall. */
static void make_shapes(GwScenario *scenario, int variant, GRand *random)
{
    static const GwPoint shapes[] = {{1, 7}, {2, 9}, {4, 17}, {1, GW_LARGEST_TERRAIN}};
    static const GwPattern patterns[] = {GW_PATTERN_OPEN, GW_PATTERN_NOISE};
    const GwPoint shape = shapes[variant / 4];
    const gboolean is_tall = variant % 2 == 1;
    add_case(scenario, is_tall ? shape.y : shape.x, is_tall ? shape.x : shape.y, patterns[variant / 2 % 2],
             random);
    fill_up(scenario, 1, 2, random);
}

static void make_mazes(GwScenario *scenario, int variant, GRand *random)
{
    const int side = variant < GW_N_PATTERNS ? 11 : 47;
    const int rows = side + gw_random_between(random, 0, 3);
    add_case(scenario, rows, side + gw_random_between(random, 0, 3), (GwPattern)(variant % GW_N_PATTERNS),
             random);
    fill_up(scenario, 1, 2, random);
}

/* Cases that leave something behind: a full one before sparse ones, one case twice, and a great many. */
static void make_sequences(GwScenario *scenario, int variant, GRand *random)
{
    for (int side = 12; variant < 4 && side > 0; side -= 5)
        add_case(scenario, side, side + variant % 2,
                 side == 12 && variant < 2 ? GW_PATTERN_OPEN : GW_PATTERN_NOISE, random);
    if (variant < 4)
        g_ptr_array_add(scenario->cases, gw_case_ref(gw_scenario_case(scenario, 0)));
    fill_up(scenario, variant < 4 ? 6 : 40, 6, random);
}

static void make_largest(GwScenario *scenario, int variant, GRand *random)
{
    static const GwPattern patterns[] = {GW_PATTERN_OPEN, GW_PATTERN_SNAKE, GW_PATTERN_NOISE,
                                         GW_PATTERN_CHEQUERS, GW_PATTERN_CLOSED};
    add_crowded_case(scenario, GW_LARGEST_TERRAIN, GW_LARGEST_TERRAIN, patterns[variant],
                     patterns[variant] == GW_PATTERN_NOISE ? GW_CROWD_MANY : GW_CROWD_ONE, random);
    fill_up(scenario, 2, 2, random);
}

static void make_random(GwScenario *scenario, int variant, GRand *random)
{
    fill_up(scenario, 1 + variant % 4, 4 + 3 * variant, random);
}

static void make_own(GwScenario *scenario, int kind, int variant, GRand *random)
{
    const GwGridProblem *problem = gw_grid_problem(scenario->problem);
    g_autoptr(GError) error = NULL;
    g_autoptr(GError) unread = NULL;
    g_autofree char *text = gw_make_own_input(problem, kind, variant, random, &error);
    g_autoptr(GwScenario) made =
        text != NULL
            ? gw_scenario_read_text(text, &(GwCatalog){&scenario->problem, 1}, scenario->problem, &unread)
            : NULL;
    g_autoptr(GPtrArray) breaches = made != NULL ? gw_contest_breaches(made, 1) : NULL;
    if (unread != NULL || (breaches != NULL && breaches->len > 0))
        gw_fail(&error, GW_ERROR_PROBLEM, _("%s:%d: this kind makes an input that is not legal: %s"),
                problem->file_name, problem->kind_lines[kind],
                unread != NULL ? unread->message : (const char *)breaches->pdata[0]);
    if (error != NULL)
        gw_script_condemn(problem->script, error);
    gw_trials_add_text(scenario, error == NULL ? text : gw_statement_sample(scenario->problem, 1)->text);
}

/* A kind is told only its variant, so each place among the file's own has a function. */
#define OWN_KIND(index)                                                            \
    static void make_own_##index(GwScenario *scenario, int variant, GRand *random) \
    {                                                                              \
        make_own(scenario, index, variant, random);                                \
    }
OWN_KIND(0)
OWN_KIND(1)
OWN_KIND(2)
OWN_KIND(3)

void gw_grid_set_up_trials(GwGridProblem *problem, const GwKind *own_kinds, const GwMistake *own_mistakes)
{
    void (*const makers[GW_MOST_OWN_KINDS])(GwScenario *, int, GRand *) = {make_own_0, make_own_1, make_own_2,
                                                                           make_own_3};
    int samples = 0;
    while (gw_statement_sample(&problem->base, samples + 1) != NULL)
        samples++;
    const GwKind first[] = {{"samples", samples, make_sample},
                            {"small", SMALL_INPUTS + TRAPS_EACH * problem->n_own_mistakes, make_small},
                            {"shapes", problem->base.board.has_two_sizes ? 16 : 4, make_shapes},
                            {"mazes", 2 * GW_N_PATTERNS, make_mazes},
                            {"sequences", 6, make_sequences}};
    const GwKind last[] = {{"largest", 5, make_largest}, {"random", 10, make_random}};
    GArray *kinds = g_array_new(FALSE, FALSE, sizeof(GwKind));
    g_array_append_vals(kinds, first, G_N_ELEMENTS(first) - (problem->cases == GW_CASES_ONE));
    for (int i = 0; i < problem->n_own_kinds; i++)
        g_array_append_vals(kinds, &(GwKind){own_kinds[i].name, own_kinds[i].variants, makers[i]}, 1);
    g_array_append_vals(kinds, last, G_N_ELEMENTS(last));

    GwMistake *mistakes = g_new(GwMistake, problem->n_own_mistakes + GW_GRID_MISTAKES);
    for (int i = 0; i < problem->n_own_mistakes; i++)
        mistakes[i] = (GwMistake){own_mistakes[i].name, own_mistakes[i].advice, GW_GRID_SLIPS + i, 1};
    memcpy(mistakes + problem->n_own_mistakes, gw_grid_mistakes, sizeof gw_grid_mistakes);
    problem->trials = (GwTrials){
        (const GwKind *)kinds->data,
        (int)kinds->len,
        mistakes,
        problem->n_own_mistakes + GW_GRID_MISTAKES,
        gw_grid_imitate,
        N_("Mark a cell when it is queued, and not when it is taken, so that each is queued once. Take from the queue’s front without moving the rest.")};
    g_ptr_array_add(problem->kept, g_array_free(kinds, FALSE));
    g_ptr_array_add(problem->kept, mistakes);
}

/* A long route, or several regions. */
static int weigh_interest(const GwGridResult *result)
{
    const GwCall *call = result->main;
    if (call == NULL || result->base.status != GW_RESULT_SUCCESS)
        return 0;
    return call->finds_regions          ? MIN(call->highest, 6)
           : gw_point_exists(call->end) ? 1 + gw_call_best(call, call->end)
                                        : call->highest;
}

void gw_grid_scatter(GwCase *test_case, GRand *random)
{
    const GwCancel patience = {.deadline = g_get_monotonic_time() + SCATTERING_MICROSECONDS};
    const GwPattern pattern = (GwPattern)g_rand_int_range(random, 0, GW_PATTERN_MAZE + 1);
    for (int tried = 0, best = -1; tried == 0 || (tried < SCATTERINGS && !gw_cancelled(&patience)); tried++) {
        g_autoptr(GwCase) drawn = gw_case_new_like(test_case);
        gw_terrain_draw(drawn,
                        test_case->problem->board.n_corners + test_case->problem->n_roles > 0
                            ? pattern
                            : GW_PATTERN_BLOBS,
                        GW_CROWD_ANY, random);
        g_autoptr(GwResult) result = gw_solve(&(GwQuery){drawn}, &patience);
        const int interest = result != NULL ? weigh_interest((const GwGridResult *)result) : 0;
        if (interest <= best)
            continue;
        best = interest;
        memcpy(test_case->tiles, drawn->tiles, (gsize)gw_case_cells(drawn));
        for (GwPiece piece = {0, 0}; piece.role < test_case->problem->n_roles; piece.role++)
            gw_case_put(test_case, piece, gw_case_get(drawn, piece));
    }
}
