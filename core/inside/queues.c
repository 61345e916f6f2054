#include "core/inside/queues.h"

/* The parts of one member are added within so many steps. */
enum { ONE_DEED = 2, MOST_NUMBERS = 4, MOST_WIDTH = 3 };

/* Later a long queue is cut in the recording, and what it gains is not seen. */
enum { MOST_COMPARED = 60 };

/* An item that came into a list. */
typedef struct {
    int step, index;
} Arrival;

typedef struct {
    GArray *arrivals, *losses;
    gboolean is_plain; /* its items are single numbers */
} Traffic;

typedef struct {
    int step, index, count;
    gint64 numbers[MOST_NUMBERS];
} Member;

/* Returns how many items it has more than before, and sets the first and the last that differ. */
static int compare_lists(GwValue before, GwValue after, GwRange *differing)
{
    GwValue items[] = {GW_NO_VALUE, GW_NO_VALUE};
    gboolean has_old = before.kind == GW_VALUE_LIST;
    int growth = 0;
    *differing = (GwRange){G_MAXINT32, -1};
    for (int index = 0; gw_value_next(after, &items[1]); index++) {
        has_old = has_old && gw_value_next(before, &items[0]);
        growth += !has_old;
        if (!has_old || !gw_value_equal(items[0], items[1]))
            *differing = (GwRange){MIN(differing->min, index), index};
    }
    return has_old && gw_value_next(before, &items[0]) ? -1 : growth;
}

static Traffic find_traffic(const GwGround *ground, int variable)
{
    const GArray *history = gw_recording_variable(ground->recording, variable)->history;
    Traffic traffic = {g_array_new(FALSE, FALSE, sizeof(Arrival)), g_array_new(FALSE, FALSE, sizeof(int))};
    for (guint i = 0; i < history->len; i++) {
        const GwChange *change = &g_array_index(history, GwChange, i);

        const GwValue first = gw_value_item(change->value, 0);
        if (!gw_range_holds(ground->steps, change->step) || change->value.kind != GW_VALUE_LIST ||
            first.kind == GW_VALUE_TRUTH ||
            (first.kind == GW_VALUE_LIST && gw_value_count(first) > MOST_NUMBERS))
            continue;
        GwRange differing;
        const int growth = compare_lists(i > 0 ? change[-1].value : GW_NO_VALUE, change->value, &differing);
        const gboolean is_few = differing.max >= 0 && differing.max - differing.min < MOST_WIDTH;
        if (growth < 0 && traffic.arrivals->len > 0)
            g_array_append_val(traffic.losses, change->step);
        else if (growth == 1 || is_few)
            g_array_append_vals(traffic.arrivals, &(Arrival){change->step, differing.min}, 1);
        traffic.is_plain |= first.kind == GW_VALUE_INTEGER;
    }
    return traffic;
}

static void traffic_clear(gpointer data)
{
    const Traffic *traffic = data;
    g_array_unref(traffic->arrivals);
    g_array_unref(traffic->losses);
}

/* Reads the member that follows these items, one of each variable. FALSE at the end. */
static gboolean next_member(const GwQueue *queue, const GwValue *lists, GwValue *items, Member *member)
{
    member->count = 0;
    for (int i = 0; i < queue->width + (queue->variables[1] >= 0); i++) {
        const int which = i >= queue->width;
        if (!gw_value_next(lists[which], &items[which]))
            return FALSE;
        member->count +=
            gw_value_numbers(items[which], member->numbers + member->count, MOST_NUMBERS - member->count);
    }
    return TRUE;
}

static GArray *read_members(const GwGround *ground, const GwQueue *queue, int step, int most)
{
    GwValue lists[] = {GW_NO_VALUE, GW_NO_VALUE};
    GwValue items[] = {GW_NO_VALUE, GW_NO_VALUE};
    for (int i = 0; i < 2 && queue->variables[i] >= 0; i++)
        lists[i] = gw_recording_latest(ground->recording, queue->variables[i], step).value;
    GArray *members = g_array_new(FALSE, FALSE, sizeof(Member));
    for (Member member = {step}; member.index < most && next_member(queue, lists, items, &member);
         member.index++)
        g_array_append_val(members, member);
    return members;
}

static int compare_arrivals(gconstpointer a, gconstpointer b)
{
    return ((const Arrival *)a)->step - ((const Arrival *)b)->step;
}

/* Of Member: each as it was when it had been added whole. */
static GArray *find_newcomers(const GwGround *ground, const GwQueue *queue, const Traffic *traffic)
{
    g_autoptr(GArray) arrivals = g_array_copy(traffic[queue->variables[0]].arrivals);
    if (queue->variables[1] >= 0) {
        const GArray *more = traffic[queue->variables[1]].arrivals;
        g_array_sort(g_array_append_vals(arrivals, more->data, more->len), compare_arrivals);
    }
    GArray *newcomers = g_array_new(FALSE, FALSE, sizeof(Member));
    for (guint i = 0; i < arrivals->len; i++) {
        const Arrival *arrival = &g_array_index(arrivals, Arrival, i);
        const int index = arrival->index / queue->width;
        if (i + 1 < arrivals->len && arrival[1].index / queue->width == index &&
            arrival[1].step - arrival->step <= ONE_DEED)
            continue;
        g_autoptr(GArray) members = read_members(ground, queue, arrival->step, index + 1);
        if ((int)members->len > index)
            g_array_append_val(newcomers, g_array_index(members, Member, index));
    }
    return newcomers;
}

static GwPoint point_of(const GwGround *ground, const GwQueue *queue, const Member *member)
{
    return member->count >= queue->position + queue->naming.n_numbers
               ? gw_ground_point(ground, queue->naming, member->numbers + queue->position)
               : GW_NOWHERE;
}

/* An array that never loses anything is a queue only if it fills from its start, and with more than the
 * input. */
static gboolean could_be_an_array_queue(const GwGround *ground, const GwQueue *queue)
{
    const GwCase *test_case = ground->result->query.test_case;
    const int role = test_case->problem->usual_role;
    int listed = 0;
    gboolean has_others = FALSE;
    for (int i = 0, last = 0; i < (int)queue->gains->len; last = g_array_index(queue->indexes, int, i++)) {
        if (!gw_range_holds((GwRange){0, 2}, g_array_index(queue->indexes, int, i) - last))
            return FALSE;
        const GwPoint point = gw_sighting(queue->gains, i).point;
        if (gw_point_equal(point, gw_case_get(test_case, (GwPiece){role, listed})))
            listed++;
        else
            has_others |=
                !gw_point_equal(point, ground->start) && !gw_point_equal(point, gw_ground_asked(ground, 0));
    }
    return queue->naming.n_numbers == 1 || has_others || role < 0 || listed < gw_case_count(test_case, role);
}

/* The table and the queue must have the board the same way round. */
static int count_agreements(const GwQueue *queue, const GwTable *table)
{
    int agreements = 0;
    for (int i = 0; table != NULL && i < MIN((int)queue->gains->len, MOST_COMPARED); i++) {
        const GwSighting gain = gw_sighting(queue->gains, i);
        const GwSighting mark =
            gw_sighting(table->marks, gw_sighting_before(table->marks, gain.step + ONE_DEED));
        /* A place is marked as it is added, or else as it is taken. */
        agreements += gw_point_equal(mark.point, gain.point)
                          ? 2
                          : gw_point_equal(gw_sighting(table->marks, i).point, gain.point);
    }
    return agreements;
}

/* One coordinate, taken for a packed place, stays in one row or column. */
static gboolean is_half_a_place(const GwGround *ground, const GwQueue *queue)
{
    gboolean keeps_x = queue->naming.stride > 0 && gw_ground_has_terrain(ground);
    gboolean keeps_y = keeps_x;
    for (int i = 1; i < (int)queue->gains->len; i++) {
        keeps_x &= gw_sighting(queue->gains, i).point.x == gw_sighting(queue->gains, 0).point.x;
        keeps_y &= gw_sighting(queue->gains, i).point.y == gw_sighting(queue->gains, 0).point.y;
    }
    return keeps_x || keeps_y;
}

static void queue_free(gpointer data)
{
    GwQueue *queue = data;
    g_array_unref(queue->gains);
    g_array_unref(queue->indexes);
    g_array_unref(queue->losses);
    g_free(queue);
}

static GwQueue *try_reading(const GwGround *ground, GwQueue queue, const GArray *newcomers,
                            const GwTable *table)
{
    queue.gains = g_array_new(FALSE, FALSE, sizeof(GwSighting));
    queue.indexes = g_array_new(FALSE, FALSE, sizeof(int));
    g_array_ref(queue.losses);
    for (guint i = 0; i < newcomers->len; i++) {
        const Member *member = &g_array_index(newcomers, Member, i);
        g_array_append_vals(queue.gains, &(GwSighting){member->step, point_of(ground, &queue, member)}, 1);
        g_array_append_val(queue.indexes, member->index);
    }
    const int likeness = is_half_a_place(ground, &queue) ? 0 : gw_ground_likeness(ground, queue.gains);
    const int agreements = likeness > 0 ? count_agreements(&queue, table) : 0;
    /* Where a search may start almost anywhere, so may a list of sizes or of rows seem to. */
    const gboolean is_borne_out =
        !gw_ground_has_terrain(ground) ||
        (table != NULL && 2 * agreements > (int)MIN(MAX(queue.gains->len, table->marks->len), MOST_COMPARED));
    if (likeness > 0 && (queue.losses->len > 0 || (is_borne_out && could_be_an_array_queue(ground, &queue))))
        queue.likeness = likeness + agreements + 2 * (queue.losses->len > 0);
    return g_memdup2(&queue, sizeof queue);
}

/* Keeps whichever is likelier: the best so far, which may be NULL, or a reading of this layout. */
static void try_layout(const GwGround *ground, GwQueue layout, const Traffic *traffic, const GwTable *table,
                       GwQueue **best)
{
    g_autoptr(GArray) newcomers = find_newcomers(ground, &layout, traffic);
    layout.losses = traffic[layout.variables[0]].losses;
    for (layout.position = 0; layout.position < 2; layout.position++) {
        for (guint i = 0; i < ground->namings->len; i++) {
            layout.naming = g_array_index(ground->namings, GwNaming, i);
            GwQueue *queue = try_reading(ground, layout, newcomers, table);
            const gboolean wins = queue->likeness > (*best != NULL ? (*best)->likeness : 0);
            GwQueue *loser = wins ? *best : queue;
            *best = wins ? queue : *best;
            g_clear_pointer(&loser, queue_free);
        }
    }
}

static gboolean run_side_by_side(const Traffic *a, const Traffic *b)
{
    for (guint i = 0; a->is_plain && b->is_plain && i < MIN(a->arrivals->len, MOST_WIDTH); i++)
        for (guint k = 0; k < MIN(b->arrivals->len, MOST_WIDTH); k++)
            if (ABS(g_array_index(a->arrivals, Arrival, i).step -
                    g_array_index(b->arrivals, Arrival, k).step) <= ONE_DEED)
                return TRUE;
    return FALSE;
}

static int compare_queues(gconstpointer a, gconstpointer b)
{
    return (*(GwQueue *const *)b)->likeness - (*(GwQueue *const *)a)->likeness;
}

/* Of Traffic, for each variable. */
static GArray *find_all_traffic(const GwGround *ground)
{
    GArray *all = g_array_new(FALSE, FALSE, sizeof(Traffic));
    g_array_set_clear_func(all, traffic_clear);
    for (int i = 0; ground->right != NULL && i < (int)ground->recording->variables->len; i++) {
        const Traffic traffic = find_traffic(ground, i);
        g_array_append_val(all, traffic);
    }
    return all;
}

/* It may have another name in another function. */
static gboolean is_the_table(const GwGround *ground, int variable, const GwTable *table)
{
    return table != NULL &&
           gw_value_equal(gw_recording_latest(ground->recording, variable, ground->steps.max).value,
                          gw_recording_latest(ground->recording, table->variable, ground->steps.max).value);
}

GPtrArray *gw_find_queues(const GwGround *ground, const GwTable *table)
{
    GPtrArray *queues = g_ptr_array_new_with_free_func(queue_free);
    g_autoptr(GArray) all = find_all_traffic(ground);
    const Traffic *traffic = (const Traffic *)all->data;
    for (int i = 0; i < (int)all->len; i++) {
        if (traffic[i].arrivals->len == 0 || is_the_table(ground, i, table))
            continue;
        GwQueue *best = NULL;
        for (int width = 1; width <= (traffic[i].is_plain ? MOST_WIDTH : 1); width++)
            try_layout(ground, (GwQueue){{i, -1}, width}, traffic, table, &best);
        for (int other = i + 1; other < (int)all->len; other++)
            if (run_side_by_side(&traffic[i], &traffic[other]))
                try_layout(ground, (GwQueue){{i, other}, 1}, traffic, table, &best);
        if (best != NULL)
            g_ptr_array_add(queues, best);
    }
    g_ptr_array_sort(queues, compare_queues);
    return queues;
}

GPtrArray *gw_follow_queues(const GwGround *ground, const GwRecording *other, const GPtrArray *known)
{
    GPtrArray *queues = g_ptr_array_new_with_free_func(queue_free);
    g_autoptr(GArray) all = find_all_traffic(ground);
    for (guint i = 0; i < known->len && ground->right != NULL; i++) {
        GwQueue layout = *(const GwQueue *)known->pdata[i];
        for (int k = 0; k < 2; k++)
            layout.variables[k] = gw_recording_find_twin(ground->recording, other, layout.variables[k]);
        if (layout.variables[0] < 0)
            continue;
        g_autoptr(GArray) newcomers = find_newcomers(ground, &layout, (const Traffic *)all->data);
        layout.losses = g_array_index(all, Traffic, layout.variables[0]).losses;
        g_ptr_array_add(queues, try_reading(ground, layout, newcomers, NULL));
    }
    return queues;
}

GArray *gw_queue_members(const GwGround *ground, const GwQueue *queue, int step, GwPoint here)
{
    const int latest = gw_sighting_before(queue->gains, step);
    const gboolean keeps_all = queue->losses->len == 0;
    const int tail = latest < 0 ? 0 : keeps_all ? g_array_index(queue->indexes, int, latest) + 1 : G_MAXINT;
    g_autoptr(GArray) members = read_members(ground, queue, step, tail);
    GArray *points = g_array_new(FALSE, FALSE, sizeof(GwPoint));
    gboolean is_past_the_head = !keeps_all;
    for (guint i = 0; i < members->len; i++) {
        const GwPoint point = point_of(ground, queue, &g_array_index(members, Member, i));
        if (!is_past_the_head && gw_point_equal(point, here)) {
            is_past_the_head = TRUE;
            g_array_set_size(points, 0);
        } else if (gw_point_exists(point)) {
            g_array_append_val(points, point);
        }
    }
    return points;
}
