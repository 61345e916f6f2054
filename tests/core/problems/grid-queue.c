/* The queue's stories of problem files, held against a deque as a student writes it, and against the engine.
 */
#include "core/model/narrator.h"
#include "core/model/queue-story.h"
#include "core/problems/catalog.h"
#include "core/problems/grid/solver.h"
#include "tests/support/support.h"

/* The whole queue is compared at each step. */
enum { MOST_ENTRIES = 100 };

static GwResult *told(const GwScenario *scenario, GwGrain grain)
{
    GwQuery query = gw_query(scenario, 0, GW_DEPTH_EXPLAINED);
    query.story = &scenario->problem->stories[grain];
    return gw_solve(&query, NULL);
}

typedef struct {
    const GwResult *result;
    const GwCall *call;
    GQueue deque; /* of places */
    int *marks;
    int step;
    int *deeds; /* how often each has been seen */
} Student;

static GwNode node_of(const Student *self, int place)
{
    return (GwNode){gw_case_cell(self->result->query.test_case, place / self->call->n_states),
                    place % self->call->n_states};
}

static void expect(Student *self, GwQueueDeed deed)
{
    const GwQueueSearch *search = self->result->telling;
    const GwQueueStep step = gw_queue_step(self->result, self->step);
    g_free(gw_result_caption(self->result, self->step++));
    g_assert_cmpint(step.deed, ==, deed);
    g_assert_cmpint(step.added - step.taken, ==, self->deque.length);
    int index = 0;
    for (const GList *link = self->deque.head; link != NULL; link = link->next) {
        const int place = search->entries[gw_queue_waiting(search, step, index++)].place;
        g_assert_cmpint(place, ==, GPOINTER_TO_INT(link->data));
        g_assert_cmpint(gw_queue_entry(search, place, step.added)->mark, ==, self->marks[place]);
    }
    self->deeds[deed]++;
}

static GwQueueDeed try_move(Student *self, int from, int move)
{
    const GwCall *call = self->call;
    const GwCallStep step = gw_call_step(call, node_of(self, from), move);
    if (step.cost == GW_REFUSED)
        return GW_QUEUE_REFUSES;
    const int mark = self->marks[from] + (call->finds_regions ? 0 : step.cost);
    const int to =
        gw_case_index(self->result->query.test_case, step.to.cell) * call->n_states + step.to.state;
    if (call->rival != NULL && gw_range_holds((GwRange){0, mark}, gw_call_best(call->rival, step.to.cell)))
        return GW_QUEUE_YIELDS;
    if (self->marks[to] <= mark)
        return GW_QUEUE_HAS_SEEN;
    self->marks[to] = mark;
    (step.cost == 0 ? g_queue_push_head : g_queue_push_tail)(&self->deque, GINT_TO_POINTER(to));
    return step.cost == 0 ? GW_QUEUE_ADDS_IN_FRONT : GW_QUEUE_ADDS;
}

/* Returns whether it took a goal. */
static gboolean empty_the_deque(Student *self)
{
    const GwCall *call = self->call;
    expect(self, GW_QUEUE_STARTS);
    while (self->deque.length > 0) {
        const int from = GPOINTER_TO_INT(g_queue_pop_head(&self->deque));
        const GwNode node = node_of(self, from);
        const gboolean is_goal = call->aim == GW_AIM_NEAREST &&
                                 gw_cells_hold(&call->goal, self->result->query.test_case, node.cell);
        g_assert_cmpint(self->marks[from], ==, gw_call_value(call, node) + call->finds_regions);
        expect(self, is_goal ? GW_QUEUE_FINDS : GW_QUEUE_TAKES);
        if (is_goal)
            return TRUE;
        for (int move = 0; move < call->n_moves; move++)
            expect(self, try_move(self, from, move));
    }
    return FALSE;
}

static void follow(const GwResult *result, int *deeds)
{
    const GwCall *call = ((const GwGridResult *)result)->main;
    const int places = (int)gw_case_cells(result->query.test_case) * call->n_states;
    g_autofree int *marks = g_new(int, places);
    Student self = {result, call, G_QUEUE_INIT, marks, 0, deeds};
    for (int place = 0; place < places; place++)
        marks[place] = G_MAXINT;
    for (int place = 0, regions = 0; place < places; place += call->n_states) {
        if (marks[place] != G_MAXINT ||
            !gw_cells_hold(&call->sources, result->query.test_case, node_of(&self, place).cell))
            continue;
        marks[place] = call->finds_regions ? ++regions : 0;
        g_queue_push_tail(&self.deque, GINT_TO_POINTER(place));
        if (call->finds_regions)
            empty_the_deque(&self);
    }
    if ((self.deque.length == 0 || !empty_the_deque(&self)) && self.step > 0)
        expect(&self, GW_QUEUE_ENDS);
    g_assert_cmpint(gw_result_count_steps(result), ==, self.step);
    g_queue_clear(&self.deque);
}

/* Each coarse step leaves the queue as some fine one does, and only as the next is about to be taken. */
static void assert_skips_through(const GwResult *coarse, const GwResult *fine)
{
    int twin = 0;
    for (int number = 0; number < gw_result_count_steps(coarse); number++, twin++) {
        const GwQueueStep step = gw_queue_step(coarse, number);
        g_free(gw_result_caption(coarse, number));
        while (twin < gw_result_count_steps(fine) && (gw_queue_step(fine, twin).taken != step.taken ||
                                                      gw_queue_step(fine, twin).added != step.added))
            twin++;
        g_assert_cmpint(twin, <, gw_result_count_steps(fine));
    }
}

static void try_problem(const GwProblem *problem, int *deeds)
{
    const GwKind *random = &problem->trials->kinds[problem->trials->n_kinds - 1];
    for (int round = 0; round < 12; round++) {
        /* The first variant of each kind is its smallest. */
        g_autoptr(GwScenario) input = gw_trials_make(problem, round == 0 ? problem->trials->kinds : random,
                                                     (guint32)(round * random->variants));
        g_autoptr(GwResult) fine = told(input, GW_GRAIN_NEIGHBOUR);
        if (((const GwQueueSearch *)fine->telling)->count > MOST_ENTRIES)
            continue;
        g_autoptr(GwResult) by_turn = told(input, GW_GRAIN_TURN);
        g_autoptr(GwResult) by_ring = told(input, GW_GRAIN_RING);
        follow(fine, deeds);
        assert_skips_through(by_turn, fine);
        assert_skips_through(by_ring, by_turn);
    }
}

static void each_problems_queue_is_a_plain_search(void)
{
    int deeds[GW_N_QUEUE_DEEDS] = {0};
    g_autoptr(GPtrArray) problems = gw_catalog_list(&gw_catalog, NULL);
    for (guint i = 0; i < problems->len; i++)
        if (gw_grid_problem(problems->pdata[i]) != NULL)
            try_problem(problems->pdata[i], deeds);
    for (int deed = 0; deed < GW_N_QUEUE_DEEDS; deed++)
        g_assert_cmpint(deeds[deed], >, 0);
}

/* Where the cost depends on the cell that is left, the first way to a cell need not be the cheapest. */
static void a_cheaper_way_queues_a_cell_again(void)
{
    g_autoptr(GString) text =
        g_string_new(gw_grid_problem(gw_catalog_find(&gw_catalog, "fewest-walls", NULL))->source);
    g_assert_cmpuint(g_string_replace(text, "function(tile) return true, tile ==",
                                      "function(tile, state, move, here) return true, here ==", 0),
                     ==, 1);
    const GwProblem *problem = gw_catalog_choose(&gw_catalog, scratch_file("leaving.lua", text->str), NULL);
    try_problem(problem, (int[GW_N_QUEUE_DEEDS]){0});
    g_autoptr(GwScenario) input = gw_scenario_new(problem);
    gw_trials_add_text(input, "4 4\n0001\n0100\n0010\n1000\n");
    g_autoptr(GwResult) result = told(input, GW_GRAIN_NEIGHBOUR);
    follow(result, (int[GW_N_QUEUE_DEEDS]){0});
    const GwQueueSearch *search = result->telling;
    int again = 0;
    for (int i = 0; i < search->count; i++)
        again += search->entries[i].earlier >= 0;
    g_assert_cmpint(again, >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(each_problems_queue_is_a_plain_search);
    ADD_TEST(a_cheaper_way_queues_a_cell_again);
    return g_test_run();
}
