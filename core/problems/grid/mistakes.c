#include "core/problems/grid/mistakes.h"

#include "core/model/result.h"

typedef enum {
    FIRST_SOURCE,
    LAST_SOURCE,
    IGNORES_STATES,
    IGNORES_COSTS,
    ALLOWS_TIES,
    IGNORES_RIVAL,
    NEEDS_RIVAL,
    KEEPS_TABLE,
    SWAPS_SIZES,
    LACKS_FIRST_LINE,
    LACKS_LAST_LINE,
    HAS_DIAGONALS,
    LACKS_DIAGONALS,
    LACKS_A_MOVE, /* and so on, for each move */
} Slip;

enum { MOST_LACKED_MOVES = 12 };
G_STATIC_ASSERT(LACKS_A_MOVE + MOST_LACKED_MOVES == GW_GRID_SLIPS);

/* What stands for "no route" is as a rule printed rightly. */
static gboolean is_off_by_one(const GwScenario *scenario, const char *output)
{
    g_autoptr(GString) expected = g_string_new(NULL);
    if (!scenario->problem->solver->judge(scenario, GW_DEPTH_ANSWER, expected, NULL))
        return FALSE;
    char *right_end = expected->str;
    for (char *end = (char *)output; *(right_end += strspn(right_end, " \n")) != '\0';) {
        const char *word = right_end;
        const char *given_word = end += strspn(end, " \t\r\n");
        const gint64 right = g_ascii_strtoll(word, &right_end, 10);
        const gint64 given = g_ascii_strtoll(given_word, &end, 10);
        if (right_end == word || end == given_word)
            return right_end == word && end == given_word;
        if (given != right + 1 && given != right - 1 && (right > 0 || given != right))
            return FALSE;
    }
    return TRUE;
}

const GwMistake gw_grid_mistakes[GW_GRID_MISTAKES] = {
    {N_("a search from just one of the sources"),
     N_("They all spread at once. Put every source in the queue before the first is taken."), FIRST_SOURCE,
     2},
    {N_("a search that marks a cell whatever its state"),
     N_("A cell that was reached in one state may still be worth reaching in another. Give the table of marks an index for the state."),
     IGNORES_STATES, 1},
    {N_("a plain queue, though some moves cost nothing"),
     N_("The first route to a cell need not be the cheapest. Put a free move at the front of a deque, or let a cheaper route replace a mark."),
     IGNORES_COSTS, 1},
    {N_("a walker that may enter a cell at the same time as its rival"),
     N_("It must be there strictly earlier. Compare with <, or move the rival first."), ALLOWS_TIES, 1},
    {N_("a walker whose rival never spreads"),
     N_("Find when the rival comes to each cell, and enter a cell only before then."), IGNORES_RIVAL, 1},
    {N_("a walker that avoids cells that its rival never reaches"),
     N_("Such a cell has no time of its own, and is always safe. Test for that before comparing."),
     NEEDS_RIVAL, 1},
    {N_("a table that is kept from one case to the next"),
     N_("Clear the marks and the board before each case."), KEEPS_TABLE, 1},
    {N_("a board whose rows and columns are swapped"), N_("Look at which size the first line gives first."),
     SWAPS_SIZES, 1},
    {N_("a search that never enters the first row or column"),
     N_("Look at the test for the edge: the first index is on the board."), LACKS_FIRST_LINE, 1},
    {N_("a search that never enters the last row or column"),
     N_("Look at the test for the edge: the last index is on the board."), LACKS_LAST_LINE, 1},
    {N_("a search that also moves diagonally"),
     N_("Cells that touch only at a corner are no neighbours here."), HAS_DIAGONALS, 1},
    {N_("a search that leaves out the diagonals"),
     N_("Cells that touch at a corner are neighbours here, so a cell has eight."), LACKS_DIAGONALS, 1},
    {N_("a move table that lacks one move"), N_("List every move once, and look for a wrong sign."),
     LACKS_A_MOVE, MOST_LACKED_MOVES},
    {N_("an answer that is off by one"),
     N_("Look at whether the start is counted, and whether it is the cells or the moves that are asked for."),
     .fits = is_off_by_one},
};

typedef struct {
    int slip;
    guint8 stale[GW_LARGEST_TERRAIN / 10][GW_LARGEST_TERRAIN / 10]; /* the marks of the cases so far */
} Imitation;

static guint8 *stale_mark(Imitation *self, GwPoint cell)
{
    return &self->stale[cell.y % G_N_ELEMENTS(self->stale)][cell.x % G_N_ELEMENTS(self->stale)];
}

static gboolean is_marked(Imitation *self, const GwCall *call, GwNode node)
{
    return (self->slip == IGNORES_STATES ? gw_call_best(call, node.cell) : gw_call_value(call, node)) >= 0 ||
           *stale_mark(self, node.cell);
}

static gboolean may_enter(const Imitation *self, const GwCall *call, GwPoint cell, int distance)
{
    const GwRegion all = gw_case_region(call->map->test_case);
    const int rival = call->rival != NULL ? gw_call_best(call->rival, cell) : G_MAXINT;
    if ((self->slip == LACKS_FIRST_LINE && (cell.x == all.x.min || cell.y == all.y.min)) ||
        (self->slip == LACKS_LAST_LINE && (cell.x == all.x.max || cell.y == all.y.max)))
        return FALSE;
    return self->slip == IGNORES_RIVAL ||
           (rival < 0 ? self->slip != NEEDS_RIVAL : distance - (self->slip == ALLOWS_TIES) < rival);
}

/* As a learner writes it: one queue, and a node is marked once. Returns how many it marked. */
static int spread(Imitation *self, GwCall *call, GArray *queue)
{
    for (guint taken = 0; taken < queue->len; taken++) {
        const GwNode from = g_array_index(queue, GwNode, taken);
        for (int move = 0; move < call->n_moves; move++) {
            const GwCallStep step = gw_call_step(call, from, move);
            const int value = gw_call_value(call, from) + (call->finds_regions ? 0 : step.cost);
            if (step.cost == GW_REFUSED || !may_enter(self, call, step.to.cell, value))
                continue;
            const gboolean is_cheaper = self->slip != IGNORES_COSTS && call->has_free_steps &&
                                        !call->finds_regions && value < gw_call_value(call, step.to);
            if (is_cheaper || !is_marked(self, call, step.to)) {
                *gw_call_slot(call, step.to) = value + 1;
                g_array_append_val(queue, step.to);
            }
        }
    }
    const int marked = (int)queue->len;
    g_array_set_size(queue, 0);
    return marked;
}

static gboolean is_diagonal(GwPoint move)
{
    return ABS(move.x * move.y) == 1;
}

/* A table that goes by the move has no entry for a new one, and keeps its order. */
static gboolean has_room_for_diagonals(const GwCall *call)
{
    return call->n_moves == 4 && call->move_stride == 0;
}

static void change_moves(const Imitation *self, GwCall *call)
{
    static const GwPoint diagonals[] = {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    for (int move = 0; move < call->n_moves; move++)
        if (self->slip == LACKS_A_MOVE + move ||
            (self->slip == LACKS_DIAGONALS && is_diagonal(call->moves[move])))
            call->moves[move] = (GwPoint){0, 0};
    if (self->slip == HAS_DIAGONALS && has_room_for_diagonals(call)) {
        memcpy(call->moves + call->n_moves, diagonals, sizeof diagonals);
        call->n_moves += G_N_ELEMENTS(diagonals);
    }
}

static void run_with_slip(GwCall *call, gpointer data)
{
    Imitation *self = data;
    g_autoptr(GArray) sources = gw_cells_list(&call->sources, call->map);
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(GwNode));
    gw_call_forget(call);
    call->values = g_new0(gint32, (gsize)call->map->area * call->n_states);
    call->sizes = g_array_new(FALSE, FALSE, sizeof(int));
    change_moves(self, call);
    for (guint i = 0; i < sources->len; i++) {
        const GwNode source = {gw_map_cell(call->map, g_array_index(sources, int, i))};
        if (call->finds_regions ? is_marked(self, call, source)
                                : (self->slip == FIRST_SOURCE && i > 0) ||
                                      (self->slip == LAST_SOURCE && i + 1 < sources->len))
            continue;
        *gw_call_slot(call, source) = (gint32)call->sizes->len + 1;
        g_array_append_val(queue, source);
        if (call->finds_regions)
            g_array_append_vals(call->sizes, &(int){spread(self, call, queue)}, 1);
    }
    spread(self, call, queue);
}

/* A program that reads number by number takes the same cells, and breaks its rows elsewhere. */
static gboolean can_swap_sizes(const GwProblem *problem)
{
    return problem->board.has_two_sizes && !problem->board.is_packed && problem->n_roles == 0;
}

static GwCase *swap_sizes(const GwCase *test_case)
{
    if (!can_swap_sizes(test_case->problem))
        return NULL;
    GwCase *swapped = gw_case_copy(test_case);
    swapped->size = test_case->columns;
    swapped->columns = test_case->size;
    return swapped;
}

static gboolean invites(const GwCall *call, int slip)
{
    const GwProblem *problem = call->map->test_case->problem;
    const GwCells *sources = &call->sources;
    switch (slip) {
    case FIRST_SOURCE:
    case LAST_SOURCE:
        return !call->finds_regions && (sources->has_tiles || sources->has_edge || sources->places->len > 1);
    case IGNORES_STATES:
        return call->n_states > 1;
    case IGNORES_COSTS:
        return !call->finds_regions && call->has_free_steps;
    case ALLOWS_TIES:
    case IGNORES_RIVAL:
    case NEEDS_RIVAL:
        return call->rival != NULL;
    case KEEPS_TABLE:
        return problem->contest.cases.max > 1;
    case SWAPS_SIZES:
        return can_swap_sizes(problem);
    case HAS_DIAGONALS:
        return has_room_for_diagonals(call);
    case LACKS_DIAGONALS:
        return is_diagonal(call->moves[0]) || is_diagonal(call->moves[call->n_moves - 1]);
    default:
        return slip - LACKS_A_MOVE < call->n_moves;
    }
}

GArray *gw_grid_list_slips(const GwEvaluation *evaluation)
{
    const int own = gw_grid_problem(evaluation->test_case->problem)->n_own_mistakes;
    GArray *slips = g_array_new(FALSE, FALSE, sizeof(int));
    for (int slip = 0; slip < GW_GRID_SLIPS + own; slip++) {
        gboolean is_invited = slip >= GW_GRID_SLIPS;
        for (guint i = 0; i < evaluation->calls->len && !is_invited; i++)
            is_invited = invites(evaluation->calls->pdata[i], slip);
        if (is_invited)
            g_array_append_val(slips, slip);
    }
    return slips;
}

gboolean gw_grid_imitate(const GwScenario *scenario, int variant, GString *out)
{
    g_autofree Imitation *self = g_new0(Imitation, 1);
    self->slip = variant;
    const int own = MAX(variant - GW_GRID_SLIPS + 1, 0);
    for (int i = 0; i < gw_scenario_count(scenario); i++) {
        GwCase *given = gw_scenario_case(scenario, i);
        g_autoptr(GwCase) test_case = variant == SWAPS_SIZES ? swap_sizes(given) : gw_case_ref(given);
        g_auto(GwEvaluation) evaluation = {test_case, out, .own_mistake = own,
                                           .run_call = own > 0 ? NULL : run_with_slip, self};
        if (test_case == NULL || !gw_evaluate(&evaluation, NULL))
            return FALSE;
        const GwCall *last = variant == KEEPS_TABLE ? evaluation.held[0] : NULL;
        for (int cell = 0; last != NULL && cell < gw_case_cells(test_case); cell++)
            *stale_mark(self, gw_case_cell(test_case, cell)) |=
                gw_call_best(last, gw_case_cell(test_case, cell)) >= 0;
    }
    return TRUE;
}
