/*
 * There are billions of views, so the same one seldom comes twice by chance. After the failing island, the
 * search looks in three ways:
 *
 * - It climbs toward the view that Bruno got wrong. Of the places where he would need another action, it
 * keeps one for each set of flags that they share with that view, and tries islands near those that share
 * most.
 * - It tries the problem's own inputs.
 * - It wanders among the islands that he errs on, since he must err on one side of every conflict.
 */
#include "core/problems/navigation/blame/conflict.h"

#include "core/judge/trials.h"
#include "core/problems/navigation/blame/nearby.h"
#include "core/problems/navigation/grader.h"
#include "core/problems/navigation/navigation.h"
#include "core/problems/navigation/running.h"

/* What may be spent. Only a slow program comes to the end of the time. */
enum { MOST_CELLS = 2400000, SLOW_LANGUAGE_CELLS = 300000, MOST_CPU_MS = 3000, BRUNOS_MS_A_ROUND = 500 };

enum { SEED = 1, ISLANDS_A_ROUND = 300, LIKENESSES = 1 << GW_VIEW_CELLS, DRAWS = 100 };

/* Wandering goes on from one of the latest errors, by enough changes to come somewhere new. */
enum { LATEST_ERRORS = 100, WANDERING_CHANGES = 3 };

typedef struct {
    const GwRunPlace *place;
    GRand *random;
    gint64 cells, cells_left;
    int cpu_ms;

    GArray *islands; /* of GwIsland, in the order of the questions' cells */
    GwQuestions questions;
    GArray *possible; /* of GwActionSets, for each question: what is right wherever it came up */

    GwLanding failing;
    int candidate;
    GwLanding leads[LIKENESSES]; /* the latest of each likeness; of size 0 if there is none yet */
    GArray *errors;              /* of GwLanding */
    GwConflictSearch result;
} Search;

/* Goes through the inland cells of the islands so far, from some island's first. */
typedef struct {
    guint island, cell;
    GwLanding at;
    int question;
} Cursor;

static Cursor cursor_at_the_end(const Search *self)
{
    return (Cursor){self->islands->len, self->questions.of_cell->len};
}

static gboolean advance(const Search *self, Cursor *cursor)
{
    GwLanding *at = &cursor->at;
    if (cursor->cell == self->questions.of_cell->len)
        return FALSE;
    if (++at->cell.x >= at->island.size - 1)
        at->cell = (GwPoint){1, at->cell.y + 1};
    if (at->cell.y >= at->island.size - 1)
        *at = (GwLanding){g_array_index(self->islands, GwIsland, cursor->island++), {1, 1}};
    cursor->question = g_array_index(self->questions.of_cell, int, cursor->cell++);
    return TRUE;
}

static const GwQuestion *question_at(const Search *self, int index)
{
    return &g_array_index(self->questions.questions, GwQuestion, index);
}

/* A bit for each flag that is as in the view that Bruno got wrong. */
static guint likeness(const Search *self, const GwView *view)
{
    guint same = 0;
    for (int i = 0; i < GW_VIEW_CELLS; i++)
        same |= (guint)(view->flags[i] == self->result.misread.flags[i]) << i;
    return same;
}

/* Any conflict is proof, but one on the view that Bruno got wrong also explains the verdict. */
static gboolean explains_the_verdict(const Search *self)
{
    return self->result.is_found && likeness(self, &self->result.conflict.view) == LIKENESSES - 1;
}

/* No action is left for this candidate, so some earlier place needs none of those that this one does. */
static void keep_conflict(Search *self, const Cursor *later, int candidate)
{
    const guint needed = gw_needed_at(&later->at, candidate);
    Cursor earlier = {0};
    while (advance(self, &earlier))
        if (earlier.question == later->question && (gw_needed_at(&earlier.at, candidate) & needed) == 0)
            break;
    self->result.conflict =
        (GwConflict){question_at(self, later->question)->view, candidate, {earlier.at, later->at}};
    self->result.is_found = TRUE;
}

static void compare_views(Search *self, const GwIsland *island, const gint32 *flags)
{
    Cursor cursor = cursor_at_the_end(self);
    g_array_append_vals(self->islands, island, 1);
    gw_questions_add_island(&self->questions, island, flags);
    while (self->possible->len < self->questions.questions->len)
        g_array_append_vals(self->possible, &(GwActionSets){G_MAXUINT64}, 1);

    const guint needed = gw_needed_at(&self->failing, self->candidate);
    while (advance(self, &cursor) && !explains_the_verdict(self)) {
        const GwActionSets right = gw_right_actions(island, cursor.at.cell);
        const GwActionSets left = g_array_index(self->possible, GwActionSets, cursor.question) &= right;
        const guint same = likeness(self, &question_at(self, cursor.question)->view);
        if ((gw_action_set(right, self->candidate) & needed) == 0)
            self->leads[same] = cursor.at;
        for (int i = 0; i < island->count && (!self->result.is_found || same == LIKENESSES - 1); i++) {
            const int candidate = (self->candidate + i) % island->count;
            if (gw_action_set(left, candidate) == 0) {
                keep_conflict(self, &cursor, candidate);
                break;
            }
        }
    }
}

/* Pays for the first islands, up to about a share of the cells, and drops the rest. */
static void trim(Search *self, GwScenario *input, gint64 share)
{
    int count = 0;
    for (; count < gw_scenario_count(input) && share > 0; count++) {
        const gint64 size = gw_scenario_case(input, count)->size;
        share -= size * size;
        self->cells_left -= size * size;
        if (self->cells_left < 0)
            break;
    }
    g_ptr_array_set_size(input->cases, count);
}

static void try_input(Search *self, const GwScenario *input)
{
    if (gw_scenario_count(input) == 0)
        return;
    g_autoptr(GPtrArray) flags = gw_ask_anna(self->place, input, &self->cpu_ms);
    for (guint i = 0; i < flags->len; i++) {
        const GwIsland island = gw_island(gw_scenario_case(input, (int)i));
        compare_views(self, &island, flags->pdata[i]);
    }
}

/* She gets the whole input, since she may keep something from one island to the next. */
static gboolean try_failing_island(Search *self, const GwOutcome *failure)
{
    g_autoptr(GPtrArray) flags = gw_ask_anna(self->place, failure->input, &self->cpu_ms);
    if ((int)flags->len <= failure->case_index)
        return FALSE;
    self->result.misread =
        gw_view_at(flags->pdata[failure->case_index], self->failing.island.size, self->failing.cell);
    compare_views(self, &self->failing.island, flags->pdata[failure->case_index]);
    return TRUE;
}

static void try_round(Search *self, GwIsland (*make)(const Search *self))
{
    g_autoptr(GwScenario) input = gw_scenario_new(&gw_navigation);
    for (int i = 0; i < ISLANDS_A_ROUND; i++) {
        const GwIsland island = make(self);
        gw_scenario_add_island(input, &island);
    }
    trim(self, input, self->cells / 16);
    try_input(self, input);
}

/* The best of some leads, since the very best is often a dead end; or now and then the failing island. */
static GwIsland near_a_lead(const Search *self)
{
    guint best = 0;
    for (int draws = g_rand_int_range(self->random, 0, 4) > 0 ? DRAWS : 0; draws > 0; draws--) {
        const guint same = (guint)g_rand_int_range(self->random, 0, LIKENESSES);
        if (self->leads[same].island.size > 0 && __builtin_popcount(same) > __builtin_popcount(best))
            best = same;
    }
    return gw_island_nearby(best != 0 ? self->leads[best] : self->failing, self->candidate, 1, self->random);
}

static GwIsland near_an_error(const Search *self)
{
    const int count = (int)self->errors->len;
    const GwLanding error = g_array_index(
        self->errors, GwLanding, g_rand_int_range(self->random, MAX(count - LATEST_ERRORS, 0), count));
    return gw_island_nearby(error, g_rand_int_range(self->random, 0, error.island.count), WANDERING_CHANGES,
                            self->random);
}

/* Bruno is asked only about views that are new, which keeps the wandering from going round. */
static void wander(Search *self)
{
    Cursor cursor = cursor_at_the_end(self);
    const int first = (int)self->questions.questions->len;
    try_round(self, near_an_error);
    g_autoptr(GArray) answers =
        gw_ask_bruno(self->place, question_at(self, first), (int)self->questions.questions->len - first,
                     BRUNOS_MS_A_ROUND, &self->cpu_ms);
    for (guint noted = 0; advance(self, &cursor);) {
        if (cursor.island == noted || cursor.question < first || cursor.question >= first + (int)answers->len)
            continue;
        GwGrade grade = {0};
        gw_grade_actions(&grade, &cursor.at.island, cursor.at.cell,
                         &g_array_index(answers, GwActions, cursor.question - first));
        if (grade.fault != GW_FAULT_NONE) {
            g_array_append_val(self->errors, cursor.at);
            noted = cursor.island;
        }
    }
}

static gboolean may_spend(const Search *self, int percent)
{
    return self->cells_left > self->cells * (100 - percent) / 100 && self->cpu_ms < MOST_CPU_MS &&
           !gw_cancelled(self->place->cancel);
}

/* The start of each, and several to a process, since starting one costs more than they do. */
static void try_own_inputs(Search *self)
{
    const int count = gw_trials_count(&gw_navigation_trials, gw_navigation_trials.n_kinds);
    g_autoptr(GwScenario) several = gw_scenario_new(&gw_navigation);
    for (int number = 0; number < count && !self->result.is_found && may_spend(self, 60); number++) {
        const GwKind *kind = NULL;
        g_autoptr(GwScenario) input = gw_trials_nth(&gw_navigation, number, SEED, &kind);
        trim(self, input, self->cells / 128);
        if (gw_scenario_count(several) + gw_scenario_count(input) > ISLANDS_A_ROUND) {
            try_input(self, several);
            g_ptr_array_set_size(several->cases, 0);
        }
        for (int i = 0; i < gw_scenario_count(input); i++)
            g_ptr_array_add(several->cases, gw_case_ref(gw_scenario_case(input, i)));
    }
    try_input(self, several);
}

static void search(Search *self)
{
    while (!explains_the_verdict(self) && may_spend(self, 20))
        try_round(self, near_a_lead);
    try_own_inputs(self);
    g_array_append_val(self->errors, self->failing);
    while (!self->result.is_found && may_spend(self, 100))
        wander(self);
}

GwConflictSearch gw_find_conflict(const GwRunPlace *place, const GwOutcome *failure)
{
    const GwCase *failing = gw_scenario_case(failure->input, failure->case_index);
    const gint64 cells =
        gw_language_allowance(place->program->language, 0) > 0 ? SLOW_LANGUAGE_CELLS : MOST_CELLS;
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    g_autoptr(GArray) islands = g_array_new(FALSE, FALSE, sizeof(GwIsland));
    g_autoptr(GArray) possible = g_array_new(FALSE, FALSE, sizeof(GwActionSets));
    g_autoptr(GArray) errors = g_array_new(FALSE, FALSE, sizeof(GwLanding));
    Search self = {place,
                   random,
                   cells,
                   cells,
                   .islands = islands,
                   .questions = gw_questions(cells + (gint64)failing->size * failing->size),
                   .possible = possible,
                   .failing = {gw_island(failing), gw_case_single(failing, GW_ROLE_BRUNO)},
                   .candidate = failure->focus,
                   .errors = errors};
    if (try_failing_island(&self, failure))
        search(&self);
    self.result.islands = (int)islands->len;
    self.result.views = (int)self.questions.of_cell->len;
    gw_questions_clear(&self.questions);
    return self.result;
}
