#include "core/inside/tables.h"

/* A filling loop comes round in so many steps, and a search never does. */
enum { FILLING_ROUND = 2, MOST_KEYS = 3 };

/* An entry as the program indexes it. */
typedef struct {
    int step, n_keys;
    gint64 keys[MOST_KEYS];
    GwValue value, before;
} Slot;

static Slot slot_of_member(GwValue member)
{
    static const char yes[] = "true";
    const gboolean has_value = member.kind == GW_VALUE_PAIRING;
    Slot slot = {.value = has_value ? gw_value_item(member, 1) : gw_value_read(yes, yes + strlen(yes)),
                 .before = GW_NO_VALUE};
    slot.n_keys = gw_value_numbers(has_value ? gw_value_item(member, 0) : member, slot.keys, MOST_KEYS);
    return slot;
}

/* Adds the entries of `value` that `before` lacks or has otherwise. Members keep their order as others come.
 */
static void add_slots(GArray *slots, Slot above, guint most)
{
    GwValue old = GW_NO_VALUE;
    gboolean has_old = above.before.kind == above.value.kind && gw_value_next(above.before, &old);
    GwValue item = GW_NO_VALUE;
    for (gint64 index = 0; slots->len < most && gw_value_next(above.value, &item); index++) {
        const gboolean is_same = has_old && gw_value_equal(old, item);
        Slot slot = above;
        if (above.value.kind == GW_VALUE_LIST) {
            slot.keys[slot.n_keys++] = index;
            slot.value = item;
            slot.before = has_old ? old : GW_NO_VALUE;
        } else if (!is_same) {
            slot = slot_of_member(item);
        }
        if (!is_same && slot.value.kind == GW_VALUE_LIST && slot.n_keys < MOST_KEYS &&
            above.value.kind != GW_VALUE_SET)
            add_slots(slots, slot, most);
        else if (!is_same && !gw_value_is_container(slot.value))
            g_array_append_val(slots, slot);
        if (has_old && (is_same || above.value.kind == GW_VALUE_LIST ||
                        (item.kind == GW_VALUE_PAIRING &&
                         gw_value_equal(gw_value_item(old, 0), gw_value_item(item, 0)))))
            has_old = gw_value_next(above.before, &old);
    }
}

static gboolean is_clearing(const Slot *write)
{
    gint64 before = 0;
    gint64 after = 1;
    return gw_value_numbers(write->before, &before, 1) == 1 &&
           gw_value_numbers(write->value, &after, 1) == 1 && before == 1 && after == 0;
}

static gboolean is_filling(const GArray *writes, guint index)
{
    const Slot *write = &g_array_index(writes, Slot, index);
    for (guint i = index - (index > 0); i < MIN(index + 2, writes->len); i++) {
        const Slot *other = &g_array_index(writes, Slot, i);
        if (i != index && ABS(other->step - write->step) <= FILLING_ROUND &&
            gw_value_equal(other->value, write->value))
            return TRUE;
    }
    return FALSE;
}

/* Of Slot: the changes of exactly one entry. */
static GArray *find_writes(const GwGround *ground, int variable)
{
    const GArray *history = gw_recording_variable(ground->recording, variable)->history;
    GArray *writes = g_array_new(FALSE, FALSE, sizeof(Slot));
    g_autoptr(GArray) slots = g_array_new(FALSE, FALSE, sizeof(Slot));
    for (guint i = 0; i < history->len; i++) {
        const GwChange *change = &g_array_index(history, GwChange, i);
        if (!gw_range_holds(ground->steps, change->step) || !gw_value_is_container(change->value))
            continue;
        g_array_set_size(slots, 0);
        add_slots(slots, (Slot){.value = change->value, .before = i > 0 ? change[-1].value : GW_NO_VALUE}, 2);
        Slot *write = slots->len == 1 ? &g_array_index(slots, Slot, 0) : NULL;
        /* A list whose length changes is being built, or is a queue. */
        if (write != NULL && (change->value.kind != GW_VALUE_LIST ||
                              (gw_value_exists(write->before) &&
                               gw_value_count(change->value) == gw_value_count(change[-1].value)))) {
            write->step = change->step;
            g_array_append_val(writes, *write);
        }
    }
    return writes;
}

static gpointer line_of(const GwGround *ground, const Slot *write)
{
    return GINT_TO_POINTER(gw_recording_step(ground->recording, write->step)->line.number);
}

/* Whether it comes later in the order of nested loops, with the first index outermost or else the last. */
static gboolean comes_after(const Slot *write, const Slot *before, gboolean is_reversed)
{
    for (int i = 0; i < write->n_keys; i++) {
        const int key = is_reversed ? write->n_keys - 1 - i : i;
        if (write->keys[key] != before->keys[key])
            return write->keys[key] > before->keys[key];
    }
    return FALSE;
}

/* A terrain is read, copied or recoloured cell by cell. From such a line's first write to its last, all are
 * in order. */
static GHashTable *find_scans(const GwGround *ground, const GArray *writes)
{
    GHashTable *scans = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) firsts = g_hash_table_new(NULL, NULL);
    int ordered_from[2] = {0};
    for (int i = 0; i < (int)writes->len && gw_ground_has_terrain(ground); i++) {
        const Slot *write = &g_array_index(writes, Slot, i);
        for (int way = 0; way < 2 && i > 0; way++)
            ordered_from[way] = comes_after(write, write - 1, way) ? ordered_from[way] : i;
        gpointer first = NULL;
        if (!g_hash_table_lookup_extended(firsts, line_of(ground, write), NULL, &first))
            g_hash_table_insert(firsts, line_of(ground, write), GINT_TO_POINTER(i));
        else if (GPOINTER_TO_INT(first) >= MIN(ordered_from[0], ordered_from[1]))
            g_hash_table_add(scans, line_of(ground, write));
        else
            g_hash_table_remove(scans, line_of(ground, write));
    }
    return scans;
}

/* Its indexes, for a map of points. */
static GwPoint key_of(const Slot *slot)
{
    return (GwPoint){(gint32)slot->keys[0],
                     (gint32)((guint64)slot->keys[1] + ((guint64)slot->keys[2] << 16))};
}

/* Of Slot. On a terrain, a search may mark a cell by rubbing it out. */
static GArray *keep_marks(const GwGround *ground, const GArray *writes, GHashTable *scans)
{
    g_autoptr(GHashTable) marked = gw_point_map_new(NULL);
    GArray *kept = g_array_new(FALSE, FALSE, sizeof(Slot));
    for (guint i = 0; i < writes->len; i++) {
        const Slot *write = &g_array_index(writes, Slot, i);
        if (is_filling(writes, i) || g_hash_table_contains(scans, line_of(ground, write)))
            continue;
        const gboolean is_first = gw_point_map_add(marked, key_of(write), NULL);
        if (!is_clearing(write) || (is_first && gw_ground_has_terrain(ground)))
            g_array_append_vals(kept, write, 1);
    }
    return kept;
}

static GwEntry entry_of(const GwGround *ground, const GwTable *table, const Slot *slot)
{
    const int spare = slot->n_keys - table->naming.n_numbers;
    const gboolean has_state = spare == 1 && ground->right->graph.n_states > 1;
    if (!has_state)
        return (GwEntry){spare == 0 ? gw_ground_point(ground, table->naming, slot->keys) : GW_NOWHERE, -1,
                         slot->value};
    const gint64 state = slot->keys[table->position == 0 ? slot->n_keys - 1 : 0];
    return (GwEntry){gw_ground_point(ground, table->naming, slot->keys + table->position),
                     (int)CLAMP(state, 0, ground->right->graph.n_states), slot->value};
}

GArray *gw_table_entries(const GwGround *ground, const GwTable *table, int step)
{
    /* For each place and state, the latest mark. */
    g_autoptr(GHashTable) marked = gw_point_map_new(NULL);
    for (int i = gw_sighting_before(table->marks, step); i >= 0; i--) {
        Slot *write = &g_array_index(table->writes, Slot, i);
        gw_point_map_add(marked, key_of(write), write);
    }
    g_autoptr(GArray) slots = g_array_new(FALSE, FALSE, sizeof(Slot));
    const GwValue value = gw_recording_latest(ground->recording, table->variable, step).value;
    if (gw_value_is_container(value))
        add_slots(slots, (Slot){.value = value, .before = GW_NO_VALUE}, G_MAXUINT);
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(GwEntry));
    for (guint i = 0; i < slots->len; i++) {
        const Slot *slot = &g_array_index(slots, Slot, i);
        const Slot *mark = gw_point_map_get(marked, key_of(slot));
        GwEntry entry = entry_of(ground, table, slot);
        /* The table may have been made afresh for another search since. */
        entry.is_written = mark != NULL && gw_value_equal(mark->value, slot->value);
        entry.is_fresh = entry.is_written && mark->step == step;
        if (gw_point_exists(entry.point) && entry.state < ground->right->graph.n_states &&
            (entry.is_written || gw_ground_place(ground, entry.point) >= 0))
            g_array_append_val(entries, entry);
    }
    return entries;
}

gboolean gw_table_number(const GwGround *ground, const GwTable *table, int step, GwPoint point,
                         gint64 *number)
{
    g_autoptr(GArray) entries = gw_table_entries(ground, table, step);
    for (guint i = 0; i < entries->len; i++) {
        const GwEntry *entry = &g_array_index(entries, GwEntry, i);
        if (gw_point_equal(entry->point, point) && entry->value.kind == GW_VALUE_INTEGER)
            return gw_value_numbers(entry->value, number, 1);
    }
    return FALSE;
}

/* A start on the diagonal looks the same either way round, but what was printed for a place does not. */
static gboolean has_what_was_printed(const GwGround *ground, const GwTable *table)
{
    const char *output = ground->recording->output;
    gint64 number = 0;
    return output != NULL && g_ascii_isdigit(output[*output == '-']) &&
           gw_table_number(ground, table, ground->steps.max, gw_ground_asked(ground, 0), &number) &&
           gw_range_holds((GwRange){0, 1}, number - CLAMP(g_ascii_strtoll(output, NULL, 10), -1, G_MAXINT));
}

static gboolean is_a_coordinate(GwValue value, GwPoint point)
{
    gint64 number = 0;
    return value.kind != GW_VALUE_TRUTH && gw_value_numbers(value, &number, 1) == 1 &&
           (number == point.x || number == point.y);
}

/* The layout has its variable, naming, position, scans and writes. */
static GwTable *try_layout(const GwGround *ground, GwTable table)
{
    gboolean holds_the_input = table.naming.n_numbers == 1 && table.naming.stride == 0;
    table.holds_flags = TRUE;
    table.marks = g_array_new(FALSE, FALSE, sizeof(GwSighting));
    g_array_ref(table.writes);
    g_hash_table_ref(table.scans);
    for (guint i = 0; i < table.writes->len; i++) {
        const Slot *write = &g_array_index(table.writes, Slot, i);
        const GwSighting mark = {write->step, entry_of(ground, &table, write).point};
        holds_the_input &= is_a_coordinate(write->value, mark.point);
        table.holds_flags &= gw_value_equal(write->value, g_array_index(table.writes, Slot, 0).value);
        g_array_append_val(table.marks, mark);
    }
    const int likeness = holds_the_input ? 0 : gw_ground_likeness(ground, table.marks);
    /* Of two that are as like, the one with the distances has more to show. */
    if (likeness > 0)
        table.likeness = 4 * likeness + 2 * has_what_was_printed(ground, &table) +
                         (table.holds_flags == ground->right->graph.only_reaches);
    return g_memdup2(&table, sizeof table);
}

static void table_free(gpointer data)
{
    GwTable *table = data;
    g_array_unref(table->marks);
    g_array_unref(table->writes);
    g_hash_table_unref(table->scans);
    g_free(table);
}

static int compare_tables(gconstpointer a, gconstpointer b)
{
    return (*(GwTable *const *)b)->likeness - (*(GwTable *const *)a)->likeness;
}

GPtrArray *gw_find_tables(const GwGround *ground)
{
    GPtrArray *tables = g_ptr_array_new_with_free_func(table_free);
    for (int variable = 0; ground->right != NULL && variable < (int)ground->recording->variables->len;
         variable++) {
        g_autoptr(GArray) writes = find_writes(ground, variable);
        g_autoptr(GHashTable) scans = find_scans(ground, writes);
        g_autoptr(GArray) kept = keep_marks(ground, writes, scans);
        const guint positions = ground->right->graph.n_states > 1 ? 2 : 1;
        GwTable *best = NULL;
        for (guint i = 0; kept->len > 0 && i < positions * ground->namings->len; i++) {
            GwTable *table = try_layout(
                ground, (GwTable){variable, .naming = g_array_index(ground->namings, GwNaming, i / positions),
                                  .position = (int)(i % positions), .scans = scans, .writes = kept});
            const gboolean wins = table->likeness > (best != NULL ? best->likeness : 0);
            GwTable *loser = wins ? best : table;
            best = wins ? table : best;
            g_clear_pointer(&loser, table_free);
        }
        if (best != NULL)
            g_ptr_array_add(tables, best);
    }
    g_ptr_array_sort(tables, compare_tables);
    return tables;
}

GPtrArray *gw_follow_tables(const GwGround *ground, const GwRecording *other, const GPtrArray *known)
{
    GPtrArray *tables = g_ptr_array_new_with_free_func(table_free);
    for (guint i = 0; ground->right != NULL && i < known->len; i++) {
        const GwTable *model = known->pdata[i];
        const int variable = gw_recording_find_twin(ground->recording, other, model->variable);
        if (variable < 0)
            continue;
        g_autoptr(GArray) writes = find_writes(ground, variable);
        g_autoptr(GArray) kept = keep_marks(ground, writes, model->scans);
        g_ptr_array_add(tables, try_layout(ground, (GwTable){variable, .naming = model->naming,
                                                             .position = model->position,
                                                             .scans = model->scans, .writes = kept}));
    }
    return tables;
}
