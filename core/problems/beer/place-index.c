/*
 * With u = x + y and v = x − y, the diamond of reach is a square: |Δu| ≤ reach and |Δv| ≤ reach.
 *
 * Places are cut into strips of u, each at most one reach wide, and sorted by v inside a strip. A square
 * meets three strips, and in each it is one run of v. Its own strip lies wholly within reach in u, and each
 * neighbour is cut off on one side only. So a tree of the least and greatest u over each run leads straight
 * to the answers, and never down a branch that has none. A plain grid of buckets lacks that last property:
 * two dense rows just out of each other's reach would make it compare every pair.
 */
#include "core/problems/beer/place-index.h"

/* Up to this many places, looking at each one is faster than sorting them. */
enum { MOST_SCANNED = 256 };

typedef struct {
    gint32 key;
    int place;
} Entry;

struct GwPlaceIndex {
    const GwPoint *places;
    int count;
    gint64 reach;

    gint32 *scanned; /* all that a small town needs: every u, and then every v */

    Entry *by_u, *by_v;
    Entry *slots; /* strip after strip, keyed by v */
    int *strip_of;
    int *strip_start;
    int n_strips;
    GwRange *tree; /* of u; node i has children 2i and 2i + 1, and slot s is node `leaves` + s */
    int leaves;
};

static const GwRange empty = {G_MAXINT32, G_MININT32};

static gint32 u_of(GwPoint point)
{
    return point.x + point.y;
}

static gint32 v_of(GwPoint point)
{
    return point.x - point.y;
}

static int compare_entries(const void *a, const void *b)
{
    const Entry *first = a;
    const Entry *second = b;
    if (first->key != second->key)
        return first->key < second->key ? -1 : 1;
    return first->place - second->place;
}

static Entry *sort_places(const GwPoint *places, int count, gint32 (*key_of)(GwPoint))
{
    Entry *entries = g_new(Entry, count);
    for (int i = 0; i < count; i++)
        entries[i] = (Entry){key_of(places[i]), i};
    qsort(entries, count, sizeof *entries, compare_entries);
    return entries;
}

GwPlaceIndex *gw_place_index_new(const GwPoint *places, int count)
{
    GwPlaceIndex *index = g_new0(GwPlaceIndex, 1);
    index->places = places;
    index->count = count;
    if (count <= MOST_SCANNED) {
        index->scanned = g_new(gint32, 2 * (gsize)count);
        return index;
    }
    index->by_u = sort_places(places, count, u_of);
    index->by_v = sort_places(places, count, v_of);
    index->slots = g_new(Entry, count);
    index->strip_of = g_new(int, count);
    index->strip_start = g_new(int, count + 1);
    index->leaves = 1 << g_bit_storage(count - 1);
    index->tree = g_new(GwRange, 2 * (gsize)index->leaves);
    return index;
}

void gw_place_index_free(GwPlaceIndex *index)
{
    g_free(index->scanned);
    g_free(index->by_u);
    g_free(index->by_v);
    g_free(index->slots);
    g_free(index->strip_of);
    g_free(index->strip_start);
    g_free(index->tree);
    g_free(index);
}

/* TRUE if the node changed. */
static gboolean join_children(GwRange *tree, gsize node)
{
    const GwRange before = tree[node];
    const GwRange *children = &tree[2 * node];
    tree[node] = (GwRange){MIN(children[0].min, children[1].min), MAX(children[0].max, children[1].max)};
    return tree[node].min != before.min || tree[node].max != before.max;
}

static void cut_strips(GwPlaceIndex *index)
{
    index->n_strips = 0;
    gint64 strip_end = G_MININT64;
    for (int i = 0; i < index->count; i++) {
        if (index->by_u[i].key > strip_end) {
            strip_end = index->by_u[i].key + index->reach;
            index->strip_start[index->n_strips++] = i;
        }
        index->strip_of[index->by_u[i].place] = index->n_strips - 1;
    }
    index->strip_start[index->n_strips] = index->count;

    g_autofree int *next_slot = g_memdup2(index->strip_start, index->n_strips * sizeof(int));
    for (int i = 0; i < index->count; i++)
        index->slots[next_slot[index->strip_of[index->by_v[i].place]]++] = index->by_v[i];
}

void gw_place_index_fill(GwPlaceIndex *index, gint64 reach)
{
    index->reach = reach;
    if (index->scanned != NULL) {
        for (int i = 0; i < index->count; i++) {
            index->scanned[i] = u_of(index->places[i]);
            index->scanned[index->count + i] = v_of(index->places[i]);
        }
        return;
    }
    cut_strips(index);
    for (int node = 0; node < 2 * index->leaves; node++)
        index->tree[node] = empty;
    for (int slot = 0; slot < index->count; slot++) {
        const gint32 u = u_of(index->places[index->slots[slot].place]);
        index->tree[index->leaves + slot] = (GwRange){u, u};
    }
    for (int node = index->leaves - 1; node >= 1; node--)
        join_children(index->tree, node);
}

/* Kept inside the ends that mark what is empty. */
static GwRange within_reach(const GwPlaceIndex *index, gint32 centre)
{
    return (GwRange){(gint32)MAX(centre - index->reach, G_MININT32 + 1),
                     (gint32)MIN(centre + index->reach, G_MAXINT32 - 1)};
}

/* The first loop has no branch, so the compiler tests several places at once. */
static int take_by_scanning(GwPlaceIndex *index, GwPoint from, int *taken)
{
    const GwRange u = within_reach(index, u_of(from));
    const GwRange v = within_reach(index, v_of(from));
    const int count = index->count;
    gint32 *us = index->scanned;
    const gint32 *vs = us + count;
    guchar misses[MOST_SCANNED];
    for (int i = 0; i < count; i++)
        misses[i] = (guchar)((us[i] < u.min) | (us[i] > u.max) | (vs[i] < v.min) | (vs[i] > v.max));

    int found = 0;
    for (const guchar *hit = misses; (hit = memchr(hit, FALSE, misses + count - hit)) != NULL; hit++) {
        us[hit - misses] = empty.min;
        taken[found++] = (int)(hit - misses);
    }
    return found;
}

/* Empties the leaves under a node whose u is in range, and returns the end of the list. */
static int *drain(GwPlaceIndex *index, int node, GwRange u, int *taken)
{
    if (index->tree[node].max < u.min || index->tree[node].min > u.max)
        return taken;
    if (node >= index->leaves) {
        index->tree[node] = empty;
        *taken = index->slots[node - index->leaves].place;
        return taken + 1;
    }
    taken = drain(index, 2 * node, u, taken);
    taken = drain(index, 2 * node + 1, u, taken);
    join_children(index->tree, node);
    return taken;
}

static int *drain_and_mend(GwPlaceIndex *index, int node, GwRange u, int *taken)
{
    int *const end = drain(index, node, u, taken);
    for (int above = node / 2; end != taken && above >= 1 && join_children(index->tree, above);)
        above /= 2;
    return end;
}

/* The first slot of a strip whose v is above the bound. */
static int first_above(const GwPlaceIndex *index, int strip, gint64 bound)
{
    int low = index->strip_start[strip];
    int high = index->strip_start[strip + 1];
    while (low < high) {
        const int middle = low + (high - low) / 2;
        if (index->slots[middle].key > bound)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

int gw_place_index_take(GwPlaceIndex *index, int place, int *taken)
{
    const GwPoint from = index->places[place];
    if (index->scanned != NULL)
        return take_by_scanning(index, from, taken);

    const GwRange u = within_reach(index, u_of(from));
    const int own = index->strip_of[place];
    int *end = taken;
    for (int strip = MAX(own - 1, 0); strip <= MIN(own + 1, index->n_strips - 1); strip++) {
        int low = index->leaves + first_above(index, strip, v_of(from) - index->reach - 1);
        int high = index->leaves + first_above(index, strip, v_of(from) + index->reach);
        for (; low < high; low /= 2, high /= 2) {
            if (low % 2 == 1)
                end = drain_and_mend(index, low++, u, end);
            if (high % 2 == 1)
                end = drain_and_mend(index, --high, u, end);
        }
    }
    return (int)(end - taken);
}
