/*
 * Each pass asks about every so-manyth node, and a probe stands for the nodes about it until a finer pass
 * takes them over. Down to the lattice's step the passes cover everything. Finer ones go only where right
 * meets wrong.
 */
#include "core/judge/sweeping.h"

#include "core/base/error.h"
#include "core/judge/board-run.h"
#include "core/judge/probing.h"
#include "core/judge/report.h"
#include "core/model/contest.h"

enum { COARSEST_STEPS = 8, FINEST_DIVISION = 8, PROGRESS_MICROSECONDS = 70000 };

/* Sharpening stops after so many runs. */
enum { MOST_SHARPENING_RUNS = 1500 };

/* Powers of two, so that the finest pass lands on cells. */
static int next_grid_step(int step)
{
    return 2 * step;
}

/* Round numbers, since that is where people put things. */
static int next_plane_step(int step)
{
    return step + (step < 50 ? 1 : step < 100 ? 5 : 10);
}

static const struct {
    int most_places;
    int (*next_step)(int step);
} lattices[GW_N_BOARD_KINDS] = {
    [GW_BOARD_GRID] = {32 * 32, next_grid_step},
    [GW_BOARD_PLANE] = {2700, next_plane_step},
};

typedef struct {
    GwSweep *sweep;
    const GwSweepOrder *order;
    GwProber prober;
    gint64 shown_at;
} Sweeping;

GwRegion gw_sweep_whole_region(const GwQuery *query)
{
    const GwProblem *problem = query->test_case->problem;

    return problem->solver->region != NULL ? problem->solver->region(query)
                                           : gw_case_open_region(query->test_case);
}

/* The last place at or before the range's start that is a whole number of steps from the anchor. */
static int start_of(GwRange range, int anchor, int step)
{
    return range.min - ((range.min - anchor) % step + step) % step;
}

static int count_steps(GwRange range, int anchor, int step)
{
    return (range.max - start_of(range, anchor, step) + step - 1) / step;
}

static void lay_lattice(Sweeping *self)
{
    GwSweep *sweep = self->sweep;
    const GwProblem *problem = sweep->test_case->problem;
    const GwRegion open = gw_case_open_region(sweep->test_case);
    const GwRegion allowed = {gw_range_overlap(open.x, problem->contest.coordinates),
                              gw_range_overlap(open.y, problem->contest.coordinates)};
    const GwRegion region = {gw_range_overlap(sweep->region.x, allowed.x),
                             gw_range_overlap(sweep->region.y, allowed.y)};
    if (region.x.min > region.x.max || region.y.min > region.y.max)
        return;
    const int anchor = MAX(allowed.x.min, 0);
    while (!gw_prober_knows_all(&self->prober) && (gint64)(count_steps(region.x, anchor, sweep->step) + 1) *
                                                          (count_steps(region.y, anchor, sweep->step) + 1) >
                                                      lattices[problem->board.kind].most_places)
        sweep->step = lattices[problem->board.kind].next_step(sweep->step);
    while (self->order->sharpens && sweep->division < FINEST_DIVISION && 2 * sweep->division <= sweep->step)
        sweep->division *= 2;
    sweep->origin =
        (GwPoint){start_of(region.x, anchor, sweep->step), start_of(region.y, anchor, sweep->step)};
    sweep->columns = count_steps(region.x, anchor, sweep->step) * sweep->division + 1;
    sweep->rows = count_steps(region.y, anchor, sweep->step) * sweep->division + 1;
    sweep->nearest = g_new(int, (gsize)sweep->columns * sweep->rows);
}

static void forget_probes(GwSweep *sweep)
{
    for (int i = 0; i < sweep->columns * sweep->rows; i++)
        sweep->nearest[i] = -1;
    g_array_set_size(sweep->probes, 0);
    sweep->asked = sweep->wrong = 0;
}

static void keep(GwSweep *sweep, const GwProbe *probe, GwPoint node, int span)
{
    for (int y = MAX(node.y - span / 2, 0); y < MIN(node.y - span / 2 + span, sweep->rows); y++)
        for (int x = MAX(node.x - span / 2, 0); x < MIN(node.x - span / 2 + span, sweep->columns); x++)
            sweep->nearest[y * sweep->columns + x] = (int)sweep->probes->len;
    g_array_append_val(sweep->probes, *probe);
    sweep->asked += !probe->is_on_an_edge && probe->kind != GW_PROBE_SKIPPED;
    sweep->wrong += !probe->is_on_an_edge && gw_probe_failed(probe);
}

static gboolean is_on_an_edge(const GwSweep *sweep, GwPoint node, int span)
{
    gboolean seen[2] = {FALSE, FALSE};
    for (int i = 0; i < 9; i++) {
        const GwProbe *probe =
            gw_sweep_at_node(sweep, (GwPoint){node.x + (i % 3 - 1) * span, node.y + (i / 3 - 1) * span});
        if (probe != NULL && probe->kind != GW_PROBE_SKIPPED)
            seen[gw_probe_failed(probe)] = TRUE;
    }
    return seen[FALSE] && seen[TRUE];
}

static GArray *list_nodes(const GwSweep *sweep, int span)
{
    GArray *nodes = g_array_new(FALSE, FALSE, sizeof(GwPoint));
    const gboolean is_first = span == COARSEST_STEPS * sweep->division;
    for (GwPoint node = {0, 0}; node.y < sweep->rows; node.y += span)
        for (node.x = 0; node.x < sweep->columns; node.x += span)
            if ((is_first || node.x % (2 * span) != 0 || node.y % (2 * span) != 0) &&
                (span >= sweep->division || is_on_an_edge(sweep, node, span)))
                g_array_append_val(nodes, node);
    return nodes;
}

static gboolean make_pass(Sweeping *self, const GArray *nodes, int span, GError **error)
{
    GwSweep *sweep = self->sweep;
    const int helping = gw_prober_helping(&self->prober);
    g_autofree GwProbe *probes = g_new(GwProbe, helping);
    for (int first = 0; first < (int)nodes->len && self->prober.why_singly == NULL; first += helping) {
        const GwPoint *some = &g_array_index(nodes, GwPoint, first);
        const int count = MIN(helping, (int)nodes->len - first);
        for (int i = 0; i < count; i++)
            probes[i] = (GwProbe){gw_sweep_place(sweep, some[i]), .is_on_an_edge = span < sweep->division};
        if (!gw_prober_ask(&self->prober, probes, count, error))
            return FALSE;
        for (int i = 0; i < count; i++)
            keep(sweep, &probes[i], some[i], span);
        if (self->order->on_progress != NULL && self->prober.why_singly == NULL &&
            g_get_monotonic_time() - self->shown_at > PROGRESS_MICROSECONDS) {
            self->order->on_progress(sweep, self->order->data);
            self->shown_at = g_get_monotonic_time();
        }
    }
    return TRUE;
}

static gboolean make_passes(Sweeping *self, GError **error)
{
    GwSweep *sweep = self->sweep;
    int runs_left = MOST_SHARPENING_RUNS;
    forget_probes(sweep);
    for (int span = COARSEST_STEPS * sweep->division; span > 0 && self->prober.why_singly == NULL;
         span /= 2) {
        g_autoptr(GArray) nodes = list_nodes(sweep, span);
        runs_left -= span < sweep->division ? (int)nodes->len / self->prober.cases_a_run : 0;
        if (runs_left >= 0 && !make_pass(self, nodes, span, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean lacks(const GwCase *test_case, GwPiece piece)
{
    return gw_piece_exists(piece) && !gw_point_exists(gw_case_get(test_case, piece));
}

/* NULL if the case is legal in the contest, or would be with the piece elsewhere. */
static char *find_breach(const GwQuery *query, GwPiece piece)
{
    if (lacks(query->test_case, piece))
        return g_strdup(_("There is no piece to move yet."));
    g_autoptr(GwScenario) alone = gw_scenario_of_case(query->test_case);
    g_autoptr(GPtrArray) breaches = gw_contest_breaches(alone, 1);
    return breaches->len > 0 ? g_strdup_printf(_("A sweep asks only what the contest could, and here %s."),
                                               (const char *)breaches->pdata[0])
                             : NULL;
}

GwSweep *gw_sweep_run(const GwCheck *check, GwProgram *program, const GwQuery *query,
                      const GwSweepOrder *order, GError **error)
{
    g_autoptr(GwSweep) sweep = gw_sweep_new(query->test_case, query->focus, order->region);
    Sweeping self = {sweep, order, gw_prober(check, program, sweep, query->answer), g_get_monotonic_time()};
    g_autofree char *breach = find_breach(query, sweep->piece);
    /* Moving the piece may mend a breach, unless the answer is the same wherever it stands. */
    if (query->answer->words == NULL && query->answer->clear_extension == NULL)
        sweep->remark = g_strdup(_("There is no sweep until it gives an answer here."));
    else if (!lacks(query->test_case, sweep->piece) && (breach == NULL || !gw_prober_knows_all(&self.prober)))
        lay_lattice(&self);
    if (!make_passes(&self, error))
        return NULL;
    if (self.prober.why_singly != NULL) {
        sweep->remark = g_strdup(g_steal_pointer(&self.prober.why_singly));
        sweep->fails_on_many = self.prober.fails_on_many;
        self.prober.cases_a_run = 1;
        if (!make_passes(&self, error))
            return NULL;
    }
    if (gw_cancelled(check->cancel)) {
        gw_fail_cancelled(error);
        return NULL;
    }
    if (sweep->asked == 0 && sweep->remark == NULL)
        sweep->remark = breach != NULL ? g_steal_pointer(&breach)
                                       : g_strdup(_("No place in view is one that the contest allows."));
    sweep->is_finished = TRUE;
    return g_steal_pointer(&sweep);
}

gboolean gw_ask_program(const GwCheck *check, const GwSubmission *submission, const GwScenario *scenario,
                        int case_index, const GwSweepOrder *order, GwStoreChoice stores, GwQuery *query,
                        GError **error)
{
    g_auto(GwReport) report = {0};
    g_autoptr(GwProgram) program = gw_check_build(check, submission, error);
    g_clear_pointer(&query->answer, gw_answer_unref);
    query->on_show = GW_SHOWS_LIVE;
    query->focus = gw_query_settled(*query).focus;
    query->answer =
        program != NULL ? gw_run_on_board(check, program, scenario, case_index, &report, error) : NULL;
    if (query->answer == NULL)
        return FALSE;
    if (query->answer->trouble == GW_TROUBLE_NOT_RUN)
        return gw_fail(error, GW_ERROR_INPUT, "%s", query->answer->detail);
    if (program->complaint != NULL) {
        g_autofree char *text = gw_report_text(&report);
        return gw_fail(error, GW_ERROR_VERDICT, "%s", g_strchomp(text));
    }
    if (query->story == &gw_story_inside)
        query->footage = gw_record_on_board(check, program, scenario, case_index, query->answer, stores);
    if (gw_cancelled(check->cancel))
        return gw_fail_cancelled(error);
    query->sweep = order != NULL ? gw_sweep_run(check, program, query, order, error) : NULL;
    return order == NULL || query->sweep != NULL;
}
