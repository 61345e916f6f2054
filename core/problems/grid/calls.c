#include "core/problems/grid/calls.h"

#include <sys/mman.h>

enum { PLAIN_MOVES = 4, PLAIN_STATES = 2 };

/* A search strides across its rows, and on small pages would spend most of its time in finding them. */
static gpointer new_table(gsize bytes, int filling)
{
    enum { HUGE_PAGE = 2 << 20 };
    const gsize pages = (bytes + HUGE_PAGE * 3 / 4) / HUGE_PAGE; /* a small remainder is not worth one */
    if (pages == 0)
        return memset(g_malloc(bytes), filling, bytes);
    gpointer table = g_aligned_alloc(pages + 1, HUGE_PAGE, HUGE_PAGE);
    madvise(table, pages * HUGE_PAGE, MADV_HUGEPAGE);
    return memset(table, filling, bytes);
}

GwMap gw_map(const GwCase *test_case)
{
    /* One row's border on the right is the next one's on the left. */
    GwMap map = {test_case, test_case->columns + GW_LONGEST_MOVE};
    map.area = (test_case->size + 2 * GW_LONGEST_MOVE + 1) * map.stride;
    map.tiles = new_table((gsize)map.area, test_case->problem->board.n_tiles);
    for (int start = 0; start < gw_case_cells(test_case); start += test_case->columns)
        memcpy(map.tiles + gw_map_index(&map, gw_case_cell(test_case, start)), test_case->tiles + start,
               (gsize)test_case->columns);
    return map;
}

gboolean gw_cells_hold(const GwCells *cells, const GwCase *test_case, GwPoint cell)
{
    const GwRegion all = gw_case_region(test_case);
    gboolean holds = cells->tiles[test_case->tiles[gw_case_index(test_case, cell)]] ||
                     (cells->has_edge && (cell.x == all.x.min || cell.x == all.x.max || cell.y == all.y.min ||
                                          cell.y == all.y.max));
    for (guint i = 0; cells->places != NULL && i < cells->places->len && !holds; i++)
        holds = gw_point_equal(g_array_index(cells->places, GwPoint, i), cell);
    return holds;
}

static int compare_ints(gconstpointer a, gconstpointer b)
{
    return *(const int *)a - *(const int *)b;
}

void gw_sort_ints(GArray *list)
{
    g_array_sort(list, compare_ints);
}

static void sort_and_thin(GArray *list)
{
    gw_sort_ints(list);
    int *indices = (int *)list->data;
    guint kept = 0;
    for (guint i = 0; i < list->len; i++)
        if (kept == 0 || indices[kept - 1] != indices[i])
            indices[kept++] = indices[i];
    g_array_set_size(list, kept);
}

GArray *gw_cells_list(const GwCells *cells, const GwMap *map)
{
    GArray *list = g_array_new(FALSE, FALSE, sizeof(int));
    if (cells->has_tiles) {
        int *indices = (int *)g_array_set_size(list, (guint)map->area)->data;
        guint count = 0;
        const guint8 *const tiles = map->tiles;
#pragma GCC unroll 4
        for (int index = 0, area = map->area; index < area; index++)
            if (cells->tiles[tiles[index]])
                indices[count++] = index;
        g_array_set_size(list, count);
    }
    const guint in_order = list->len;
    const GwRegion all = gw_case_region(map->test_case);
    for (GwPoint cell = {0, all.y.min}; cells->has_edge && cell.y <= all.y.max; cell.y++) {
        const int stride = cell.y == all.y.min || cell.y == all.y.max ? 1 : MAX(all.x.max - all.x.min, 1);
        for (cell.x = all.x.min; cell.x <= all.x.max; cell.x += stride)
            g_array_append_vals(list, &(int){gw_map_index(map, cell)}, 1);
    }
    for (guint i = 0; cells->places != NULL && i < cells->places->len; i++)
        g_array_append_vals(list, &(int){gw_map_index(map, g_array_index(cells->places, GwPoint, i))}, 1);
    if (list->len > in_order)
        sort_and_thin(list);
    return list;
}

void gw_call_forget(GwCall *call)
{
    g_clear_pointer(&call->values, g_free);
    g_clear_pointer(&call->parents, g_free);
    g_clear_pointer(&call->sizes, g_array_unref);
}

void gw_call_free(GwCall *call)
{
    gw_call_forget(call);
    g_clear_pointer(&call->sources.places, g_array_unref);
    g_clear_pointer(&call->goal.places, g_array_unref);
    g_free(call->name);
    g_free(call->state_name);
    g_free(call->steps);
    g_free(call);
}

GwCallStep gw_call_step(const GwCall *call, GwNode from, int move)
{
    const GwMap *map = call->map;
    const GwPoint to = {from.cell.x + call->moves[move].x, from.cell.y + call->moves[move].y};
    const int step = call->steps[map->tiles[gw_map_index(map, from.cell)] * call->here_stride +
                                 from.state * call->state_stride + move * call->move_stride +
                                 map->tiles[gw_map_index(map, to)]];
    return step == GW_REFUSED ? (GwCallStep){{to, from.state}, GW_REFUSED}
                              : (GwCallStep){{to, step / 2}, step % 2};
}

typedef struct {
    gint32 cell, state;
} Entry;

/* The nodes at one distance. */
typedef struct {
    Entry *entries;
    int count, room;
} Ring;

static inline void add(Ring *ring, Entry entry)
{
    if (G_UNLIKELY(ring->count == ring->room))
        ring->entries = g_renew(Entry, ring->entries, ring->room = 2 * ring->room + 256);
    ring->entries[ring->count++] = entry;
}

static void find_offsets(const GwCall *call, int *offsets)
{
    for (int move = 0; move < call->n_moves; move++)
        offsets[move] = call->moves[move].y * call->map->stride + call->moves[move].x;
}

/* A step that costs nothing joins the ring that is being taken, which is all that a deque would do. */
static void spread(const GwCall *call, const int *offsets, Ring *now, Ring *next, gint32 value)
{
    const GwCall rules = *call; /* a copy, which no store can change */
    const guint8 *const tiles = call->map->tiles;
    const gint32 *const rival = call->rival != NULL ? call->rival->values : NULL;
    for (int i = 0; i < now->count; i++) {
        const Entry from = now->entries[i];
        const int from_node = from.cell * rules.n_states + from.state;
        if (rules.has_free_steps && rules.values[from_node] != value)
            continue;
        const gint16 *steps = rules.steps + (gsize)tiles[from.cell] * rules.here_stride +
                              (gsize)from.state * rules.state_stride;
        for (int move = 0; move < rules.n_moves; move++, steps += rules.move_stride) {
            const int cell = from.cell + offsets[move];
            const int step = steps[tiles[cell]];
            if (step == GW_REFUSED)
                continue;
            const int node = cell * rules.n_states + (step >> 1);
            const gint32 reached = value + (step & 1);
            /* Less 1, "not reached" is the largest of numbers. */
            if ((guint)rules.values[node] - 1U < (guint)reached ||
                (rival != NULL && (guint)rival[cell] - 1U < (guint)reached))
                continue;
            rules.values[node] = reached;
            if (rules.parents != NULL)
                rules.parents[node] = from_node;
            add(step & 1 ? next : now, (Entry){cell, step >> 1});
        }
    }
}

static void search(GwCall *call, const GArray *sources, GwPoint until, const GwCancel *cancel)
{
    int offsets[GW_MOST_MOVES] = {0};
    find_offsets(call, offsets);
    Ring rings[2] = {0};
    for (guint i = 0; i < sources->len; i++) {
        const int cell = g_array_index(sources, int, i);
        const int node = cell * call->n_states;
        call->values[node] = 1;
        if (call->parents != NULL)
            call->parents[node] = node;
        add(&rings[1], (Entry){cell, 0});
    }
    for (gint32 value = 1; rings[value % 2].count > 0; value++) {
        Ring *now = &rings[value % 2];
        call->is_partial =
            gw_cancelled(cancel) || (gw_point_exists(until) && gw_call_best(call, until) == value - 1);
        if (call->is_partial)
            break;
        /* A free step may have brought all of a ring nearer. */
        for (int i = 0; i < now->count && call->highest < value; i++)
            if (call->values[now->entries[i].cell * call->n_states + now->entries[i].state] == value)
                call->highest = value;
        spread(call, offsets, now, &rings[(value + 1) % 2], value);
        now->count = 0;
    }
    g_free(rings[0].entries);
    g_free(rings[1].entries);
}

gboolean gw_call_is_plain(const GwCall *call)
{
    static const GwPoint sides[PLAIN_MOVES] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    gboolean plain = call->n_moves == PLAIN_MOVES && memcmp(call->moves, sides, sizeof sides) == 0 &&
                     call->n_states <= PLAIN_STATES && call->here_stride == 0 && call->move_stride == 0 &&
                     !call->has_free_steps;
    for (int tile = 0; plain && call->n_states > 1 && tile < call->state_stride; tile++)
        plain =
            call->steps[tile] == GW_REFUSED || call->steps[tile] != call->steps[call->state_stride + tile];
    return plain && (call->rival == NULL ||
                     (call->n_states == 1 && gw_call_is_plain(call->rival) &&
                      memcmp(call->steps, call->rival->steps, sizeof(gint16) * call->state_stride) == 0));
}

/* Each node has a gate, for a step into its cell from its state: 1 more than the state that it leads to, or
 * 0. A gate shuts once it is used. */
typedef struct {
    guint8 *gates;
    guint *queue; /* of nodes */
    gsize tail;
    gssize stride;
    int n_states;
} Gates;

static inline guint8 *make_gates(const GwCall *call, int n_states)
{
    guint8 by_tile[GW_MAX_TILES + 1][PLAIN_STATES];
    for (int state = 0; state < n_states; state++)
        for (int tile = 0; tile < call->state_stride; tile++)
            by_tile[tile][state] = (guint8)((call->steps[state * call->state_stride + tile] + 1) / 2);
    const GwMap map = *call->map;
    guint8 *gates = new_table((gsize)map.area * n_states, 0);
#pragma GCC unroll 4
    for (gssize cell = 0; cell < map.area; cell++)
        memcpy(gates + cell * n_states, by_tile[map.tiles[cell]], (gsize)n_states);
    return gates;
}

static inline void queue_sources(Gates *self, const GArray *sources)
{
    for (guint i = 0; i < sources->len; i++) {
        const guint node = self->queue[self->tail++] = g_array_index(sources, guint, i) * self->n_states;
        for (guint8 *gate = self->gates + node; gate < self->gates + node + self->n_states; gate++)
            *gate = *gate == 1 ? 0 : *gate;
    }
}

/* No branch could be foreseen in a maze. So every neighbour is written to the queue, which grows only if the
 * gate was open. */
static inline void pass_gates(Gates *self, gsize node)
{
    const gssize offsets[PLAIN_MOVES] = {-self->stride, self->stride, -1, 1};
    const int n_states = self->n_states;
    guint8 open[PLAIN_MOVES];
    for (int move = 0; move < PLAIN_MOVES; move++)
        open[move] = self->gates[node + offsets[move] * n_states];
    for (int move = 0; move < PLAIN_MOVES; move++)
        self->gates[node + offsets[move] * n_states] = 0;
    for (int move = 0; move < PLAIN_MOVES; move++) {
        self->queue[self->tail] =
            (guint)(node / n_states + offsets[move]) * n_states + (n_states > 1 ? open[move] / 2 : 0);
        self->tail += n_states > 1 ? open[move] != 0 : open[move];
    }
}

/* What search() finds, several times sooner. The rival goes first in each ring, through the same gates. It
 * loses nothing by those that it finds shut: whatever lies beyond them, the search will also come to sooner.
 */
G_ALWAYS_INLINE static inline void search_plainly(GwCall *call, const GArray *sources, GwPoint until,
                                                  const GwCancel *cancel, int n_states)
{
    enum { BATCH = 2048 };
    g_autofree guint8 *gates = make_gates(call, n_states);
    g_autofree guint *queue = g_new(guint, (gsize)call->map->area * n_states + sources->len);
    Gates self = {gates, queue, 0, call->map->stride, n_states};
    if (call->rival != NULL) {
        g_autoptr(GArray) rivals = gw_cells_list(&call->rival->sources, call->map);
        queue_sources(&self, rivals);
    }
    gsize rivals_end = self.tail;
    queue_sources(&self, sources);
    gint32 *const values = call->values;
    const int goal =
        gw_point_exists(until) ? gw_map_index(call->map, until) : -1; /* which alone gets a value */
    for (gsize head = 0; rivals_end < self.tail && !call->is_partial;) {
        const gint32 value = ++call->highest;
        const gsize ring_end = self.tail;
        for (; head < rivals_end; head++)
            pass_gates(&self, queue[head]);
        for (rivals_end = self.tail; head < ring_end; head++) {
            if (goal < 0 || queue[head] / n_states == (guint)goal) {
                __builtin_prefetch(&values[queue[head]], 1);
                values[queue[head]] = value;
            }
            pass_gates(&self, queue[head]);
        }
        if (head < BATCH)
            continue;
        /* The queue moves back, to stay in the cache. */
        memmove(queue, queue + head, sizeof *queue * (self.tail -= head));
        rivals_end -= head;
        head = 0;
        call->is_partial = gw_cancelled(cancel) || (goal >= 0 && gw_call_best_at(call, goal) >= 0);
    }
    call->is_partial |= goal >= 0;
}

static void find_regions(GwCall *call, const GArray *sources)
{
    int offsets[GW_MOST_MOVES] = {0};
    find_offsets(call, offsets);
    const guint8 *const tiles = call->map->tiles;
    g_autofree int *queue = g_new(int, sources->len);
    for (guint i = 0; i < sources->len; i++) {
        queue[0] = g_array_index(sources, int, i);
        if (call->values[queue[0]] != 0)
            continue;
        const gint32 region = call->values[queue[0]] = ++call->highest;
        int added = 1;
        for (int taken = 0; taken < added; taken++) {
            const gint16 *steps = call->steps + (gsize)tiles[queue[taken]] * call->here_stride;
            for (int move = 0; move < call->n_moves; move++) {
                const int cell = queue[taken] + offsets[move];
                if (call->values[cell] == 0 && steps[tiles[cell]] != GW_REFUSED) {
                    call->values[cell] = region;
                    queue[added++] = cell;
                }
            }
        }
        g_array_append_val(call->sizes, added);
    }
}

void gw_call_run(GwCall *call, GwPoint until, gboolean keeps_routes, const GwCancel *cancel)
{
    const gsize nodes = (gsize)call->map->area * call->n_states;
    g_autoptr(GArray) sources = gw_cells_list(&call->sources, call->map);
    gw_call_forget(call);
    const gboolean is_plain = !keeps_routes && !call->finds_regions && gw_call_is_plain(call);
    call->values =
        is_plain && gw_point_exists(until) ? g_new0(gint32, nodes) : new_table(nodes * sizeof(gint32), 0);
    call->parents = keeps_routes && !call->finds_regions ? g_new(gint32, nodes) : NULL;
    call->sizes = g_array_new(FALSE, FALSE, sizeof(int));
    call->highest = 0;
    call->is_partial = FALSE;
    if (call->finds_regions)
        find_regions(call, sources);
    else if (!is_plain)
        search(call, sources, until, cancel);
    else if (call->n_states == 1) /* each gets a copy of the code, with its number built in */
        search_plainly(call, sources, until, cancel, 1);
    else
        search_plainly(call, sources, until, cancel, PLAIN_STATES);
}

int gw_call_largest_region(const GwCall *call)
{
    int largest = 0;
    for (guint i = 0; i < call->sizes->len; i++)
        largest = MAX(largest, g_array_index(call->sizes, int, i));
    return largest;
}

GArray *gw_call_route(const GwCall *call, GwPoint cell)
{
    GwNode end = {cell, 0};
    while (gw_call_value(call, end) != gw_call_best(call, cell))
        end.state++;
    const int last = (int)(gw_call_slot(call, end) - call->values);
    guint length = 1;
    for (int node = last; call->parents[node] != node; node = call->parents[node])
        length++;
    GArray *route = g_array_set_size(g_array_new(FALSE, FALSE, sizeof(GwNode)), length);
    for (int node = last; length > 0; node = call->parents[node])
        g_array_index(route, GwNode, --length) =
            (GwNode){gw_map_cell(call->map, node / call->n_states), node % call->n_states};
    return route;
}

GwPhrase gw_call_title(const GwCall *call, int state)
{
    const char *name = call->name != NULL    ? _(call->name)
                       : call->finds_regions ? _("regions")
                                             : _("distances");
    const GwPhrase whole = call->has_value ? gw_phrase("%s: %d", name, call->value) : gw_phrase("%s", name);
    if (state < 0 || call->n_states == 1)
        return whole;
    const GwPhrase part =
        gw_phrase("%s: %d", call->state_name != NULL ? _(call->state_name) : _("state"), state);
    return call->name != NULL ? gw_phrase("%s, %s", whole.text, part.text) : part;
}
