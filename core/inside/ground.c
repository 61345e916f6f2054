#include "core/inside/ground.h"

/* The first so many places tell a search from anything else. */
enum { MOST_WEIGHED = 120, HOPELESS = -40, LARGEST_GRAPH = 1 << 18 };

static guint hash_point(gconstpointer key)
{
    const GwPoint *point = key;
    return (guint)point->x * 65599U + (guint)point->y;
}

static gboolean points_equal(gconstpointer a, gconstpointer b)
{
    return gw_point_equal(*(const GwPoint *)a, *(const GwPoint *)b);
}

GHashTable *gw_point_map_new(GDestroyNotify free_value)
{
    return g_hash_table_new_full(hash_point, points_equal, g_free, free_value);
}

gpointer gw_point_map_get(GHashTable *map, GwPoint point)
{
    return g_hash_table_lookup(map, &point);
}

gboolean gw_point_map_add(GHashTable *map, GwPoint point, gpointer value)
{
    return !g_hash_table_contains(map, &point) &&
           g_hash_table_insert(map, g_memdup2(&point, sizeof point), value);
}

typedef struct {
    int runs, first, last;
} Runs;

static Runs *runs_of(GHashTable *lines, const GwRecording *recording, int step)
{
    const GwStep *ran = gw_recording_step(recording, step);
    const GwPoint key = {ran->line.number, (gint32)g_direct_hash(ran->line.source)};
    if (gw_point_map_get(lines, key) == NULL)
        gw_point_map_add(lines, key, g_memdup2(&(Runs){.first = step}, sizeof(Runs)));
    return gw_point_map_get(lines, key);
}

GwRange gw_find_case_steps(const GwRecording *recording, int case_index, int n_cases)
{
    const int count = gw_recording_count(recording);
    g_autoptr(GHashTable) lines = gw_point_map_new(g_free);
    for (int step = 0; n_cases > 1 && step < count; step++) {
        Runs *runs = runs_of(lines, recording, step);
        runs->runs += !gw_recording_step(recording, step)->resumes;
        runs->last = step;
    }
    /* Of the lines that run once for each case, the first whose runs lie far apart opens the loop's body. */
    const Runs *opener = NULL;
    GHashTableIter all;
    int widest = 0;
    for (int pass = 0; pass < 2; pass++) {
        g_hash_table_iter_init(&all, lines);
        for (Runs *runs = NULL; g_hash_table_iter_next(&all, NULL, (gpointer *)&runs);) {
            const int width = runs->runs == n_cases ? runs->last - runs->first : -1;
            widest = MAX(widest, width);
            if (pass == 1 && 4 * width >= widest && (opener == NULL || runs->first < opener->first))
                opener = runs;
        }
    }
    GwRange steps = {0, count - 1};
    for (int step = 0, round = 0; opener != NULL && step < count; step++) {
        if (gw_recording_step(recording, step)->resumes || runs_of(lines, recording, step) != opener)
            continue;
        if (round == case_index && case_index > 0)
            steps.min = step;
        if (round++ == case_index + 1)
            steps.max = step - 1;
    }
    return steps;
}

static void name_a_grid(GArray *namings, const GwCase *test_case)
{
    const int width = test_case->columns;
    const int strides[] = {0,   width, width + 1, width + 2, 100,  500,  501,
                           502, 505,   512,       1000,      1001, 1024, 10000};
    const int offsets[] = {0, test_case->problem->board.first == 0 ? -1 : 1};
    for (gsize i = 0; i < G_N_ELEMENTS(strides); i++)
        for (int way = 0; way < 4; way++)
            g_array_append_vals(namings, &(GwNaming){i == 0 ? 2 : 1, offsets[way % 2], strides[i], way / 2},
                                1);
}

/* A list of places may leave out the start, or count from 1. */
static void name_a_plane(GArray *namings, const GwCase *test_case)
{
    const GwNaming ways[] = {
        {.n_numbers = 1}, {.n_numbers = 1, .offset = 1}, {.n_numbers = 1, .offset = -1}, {.n_numbers = 2}};
    g_array_append_vals(namings, ways, G_N_ELEMENTS(ways));
}

GwGround gw_ground(GwRecording *recording, const GwScenario *input, int case_index)
{
    static void (*const namers[GW_N_BOARD_KINDS])(GArray *, const GwCase *) = {
        [GW_BOARD_GRID] = name_a_grid, [GW_BOARD_PLANE] = name_a_plane};
    GwGround self = {.recording = gw_recording_ref(recording),
                     .steps = input->problem->graph != NULL
                                  ? gw_find_case_steps(recording, case_index, gw_scenario_count(input))
                                  : (GwRange){0, gw_recording_count(recording) - 1},
                     .start = GW_NOWHERE,
                     .places = gw_point_map_new(NULL),
                     .namings = g_array_new(FALSE, FALSE, sizeof(GwNaming))};
    if (input->problem->graph == NULL)
        return self;
    self.result = gw_solve_case(input, case_index, GW_DEPTH_ANSWER);
    GwGraph graph = input->problem->graph(self.result);
    if (graph.n_places == 0 || graph.n_places > LARGEST_GRAPH)
        return self;
    graph.is_goal = NULL;
    self.right = gw_queue_search(self.result, graph);
    if (self.right->count > 0)
        self.start = graph.point(self.result, self.right->entries[0].place);
    for (int place = 0; place < graph.n_places; place += graph.n_states)
        gw_point_map_add(self.places, graph.point(self.result, place), GINT_TO_POINTER(place + 1));
    namers[input->problem->board.kind](self.namings, gw_scenario_case(input, case_index));
    return self;
}

void gw_ground_clear(GwGround *ground)
{
    g_clear_pointer(&ground->recording, gw_recording_unref);
    g_clear_pointer(&ground->right, gw_queue_search_free);
    g_clear_pointer(&ground->result, gw_result_free);
    g_clear_pointer(&ground->places, g_hash_table_unref);
    g_clear_pointer(&ground->namings, g_array_unref);
}

GwPoint gw_ground_point(const GwGround *ground, GwNaming naming, const gint64 *numbers)
{
    const GwRange sane = {-GW_MAX_COORDINATE, GW_MAX_COORDINATE};
    if (!gw_range_holds(sane, numbers[0]) || !gw_range_holds(sane, numbers[naming.n_numbers - 1]))
        return GW_NOWHERE;
    const GwGraph *graph = &ground->right->graph;
    const gint32 index = (gint32)numbers[0];
    if (naming.n_numbers == 1 && naming.stride == 0)
        return gw_range_holds((GwRange){0, graph->n_places - 1}, index + naming.offset)
                   ? graph->point(ground->result, index + naming.offset)
                   : GW_NOWHERE;
    const gint32 both[] = {naming.stride > 0 ? index / naming.stride : index,
                           naming.stride > 0 ? index % naming.stride : (gint32)numbers[1]};
    return gw_problem_point(gw_result_problem(ground->result), both[naming.is_swapped] + naming.offset,
                            both[!naming.is_swapped] + naming.offset);
}

int gw_ground_place(const GwGround *ground, GwPoint point)
{
    return GPOINTER_TO_INT(gw_point_map_get(ground->places, point)) - 1;
}

int gw_ground_distance(const GwGround *ground, GwPoint point)
{
    const int place = gw_ground_place(ground, point);
    guint least = G_MAXUINT;
    for (int state = 0; place >= 0 && state < ground->right->graph.n_states; state++) {
        const GwQueueEntry *entry = gw_queue_entry(ground->right, place + state, G_MAXINT);
        least = entry != NULL ? MIN(least, (guint)entry->mark) : least;
    }
    return (int)least;
}

GwPhrase gw_ground_name(const GwGround *ground, GwPoint point)
{
    const int place = gw_ground_place(ground, point);
    return place >= 0 && ground->right->graph.n_states == 1
               ? ground->right->graph.name(ground->result, place)
               : gw_problem_point_name(gw_result_problem(ground->result), point);
}

GwPoint gw_ground_asked(const GwGround *ground, int focus)
{
    return ground->right->graph.asked(ground->result, focus);
}

gboolean gw_ground_is_start(const GwGround *ground, GwPoint point)
{
    const int place = gw_ground_place(ground, point);
    return place >= 0 && ground->right->graph.is_start(ground->result, place);
}

gboolean gw_ground_could_start(const GwGround *ground, GwPoint point)
{
    const GwGraph *graph = &ground->right->graph;
    return graph->could_go != NULL ? graph->could_go(ground->result, GW_NOWHERE, point)
                                   : gw_point_equal(point, ground->start);
}

/* Its point is GW_NOWHERE if that is no move. */
static GwNeighbour find_move(const GwGround *ground, GwPoint from, GwPoint to)
{
    const GwGraph *graph = &ground->right->graph;
    const int place = gw_ground_place(ground, from);
    for (int i = 0; place >= 0 && i < graph->n_neighbours; i++) {
        const GwNeighbour next = graph->neighbour(ground->result, place, i);
        if (gw_point_equal(next.point, to))
            return next;
    }
    return (GwNeighbour){GW_NOWHERE};
}

GwMove gw_ground_move(const GwGround *ground, GwPoint from, GwPoint to)
{
    const GwGraph *graph = &ground->right->graph;
    const GwNeighbour next = find_move(ground, from, to);
    if (!gw_point_exists(next.point))
        return GW_MOVE_NONE;
    return next.refusal == NULL || (graph->is_one_of_many && graph->could_go(ground->result, from, to))
               ? GW_MOVE_ALLOWED
               : GW_MOVE_REFUSED;
}

const char *gw_ground_refusal(const GwGround *ground, GwPoint from, GwPoint to)
{
    return _(find_move(ground, from, to).refusal);
}

static gboolean is_near_a_start(const GwGround *ground, GwPoint point)
{
    const GwGraph *graph = &ground->right->graph;
    const int place = gw_ground_place(ground, point);
    for (int i = 0; place >= 0 && i < graph->n_neighbours; i++)
        if (gw_ground_could_start(ground, graph->neighbour(ground->result, place, i).point))
            return TRUE;
    return FALSE;
}

int gw_ground_likeness(const GwGround *ground, const GArray *sightings)
{
    static const int worth[] = {[GW_MOVE_NONE] = -3, [GW_MOVE_REFUSED] = -1, [GW_MOVE_ALLOWED] = 2};
    const GwGraph *graph = &ground->right->graph;
    GwPoint reached[MOST_WEIGHED + 1] = {ground->start};
    int count = 1;
    int likeness = 0;
    gboolean is_the_main_one = TRUE;
    for (int i = 0; i < MIN((int)sightings->len, MOST_WEIGHED) && likeness > HOPELESS; i++) {
        const GwPoint point = gw_sighting(sightings, i).point;
        gboolean is_new = TRUE;
        GwMove best = GW_MOVE_NONE;
        for (int k = 0; k < count; k++)
            is_new &= !gw_point_equal(reached[k], point);
        for (int k = 0; k < count && is_new && best != GW_MOVE_ALLOWED; k++) {
            const GwMove move = gw_ground_move(ground, reached[k], point);
            best = MAX(best, move);
        }
        /* The marks of the starts are often not seen, since they come with the input. */
        const gboolean starts_anew = is_new && best != GW_MOVE_ALLOWED && graph->could_go != NULL &&
                                     (gw_ground_could_start(ground, point) ||
                                      (!graph->finds_regions && is_near_a_start(ground, point)));
        if (i == 0 && is_new && best == GW_MOVE_NONE && !starts_anew)
            return 0;
        if (i == 0 && starts_anew && !graph->finds_regions)
            is_the_main_one = gw_range_holds((GwRange){0, 1}, gw_ground_distance(ground, point));
        /* A program may queue any cell and test it later, and in some languages an index of -1 wraps round.
         */
        if (i > 0 && gw_ground_has_terrain(ground) && gw_ground_place(ground, point) < 0 &&
            gw_point_exists(point))
            continue;
        likeness += starts_anew ? i == 0 : is_new ? worth[best] : i == 0 ? 3 : 0;
        if (is_new)
            reached[count++] = point;
    }
    return is_the_main_one ? likeness : (likeness + 3) / 4;
}

int gw_sighting_before(const GArray *sightings, int step)
{
    int low = 0;
    for (int high = (int)sightings->len; low < high;) {
        const int middle = (low + high) / 2;
        if (gw_sighting(sightings, middle).step <= step)
            low = middle + 1;
        else
            high = middle;
    }
    return low - 1;
}
