#include "core/inside/tables.h"

/* A filling loop comes round in so many steps, and a search never does. */
enum { FILLING_ROUND = 2 };

/* An entry as the program indexes it. */
typedef struct {
    int step, n_keys;
    gint64 keys[2];
    GwValue value, before;
} Slot;

static Slot slot_of_member(GwValue member)
{
    static const char yes[] = "true";
    const gboolean has_value = member.kind == GW_VALUE_PAIRING;
    Slot slot = {.value = has_value ? gw_value_item(member, 1) : gw_value_read(yes, yes + strlen(yes)),
                 .before = GW_NO_VALUE};
    slot.n_keys = gw_value_numbers(has_value ? gw_value_item(member, 0) : member, slot.keys, 2);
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
        if (!is_same && slot.value.kind == GW_VALUE_LIST && slot.n_keys == 1)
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
    return is_clearing(write);
}

/* Of Slot: the changes of exactly one entry. */
static GArray *find_writes(const GwGround *ground, int variable)
{
    const GArray *history = gw_recording_variable(ground->recording, variable)->history;
    g_autoptr(GArray) writes = g_array_new(FALSE, FALSE, sizeof(Slot));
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
    GArray *kept = g_array_new(FALSE, FALSE, sizeof(Slot));
    for (guint i = 0; i < writes->len; i++)
        if (!is_filling(writes, i))
            g_array_append_val(kept, g_array_index(writes, Slot, i));
    return kept;
}

static GwPoint point_of(const GwGround *ground, GwNaming naming, const Slot *slot)
{
    return slot->n_keys == naming.n_numbers ? gw_ground_point(ground, naming, slot->keys) : GW_NOWHERE;
}

GArray *gw_table_entries(const GwGround *ground, const GwTable *table, int step)
{
    g_autoptr(GHashTable) marked = gw_point_map_new(NULL);
    const int latest = gw_sighting_before(table->marks, step);
    for (int i = latest; i >= 0; i--)
        gw_point_map_add(marked, gw_sighting(table->marks, i).point, GINT_TO_POINTER(i + 1));
    g_autoptr(GArray) slots = g_array_new(FALSE, FALSE, sizeof(Slot));
    const GwValue value = gw_recording_latest(ground->recording, table->variable, step).value;
    if (gw_value_is_container(value))
        add_slots(slots, (Slot){.value = value, .before = GW_NO_VALUE}, G_MAXUINT);
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(GwEntry));
    for (guint i = 0; i < slots->len; i++) {
        const Slot *slot = &g_array_index(slots, Slot, i);
        const GwPoint point = point_of(ground, table->naming, slot);
        const int mark = GPOINTER_TO_INT(gw_point_map_get(marked, point)) - 1;
        if (gw_point_exists(point) && (mark >= 0 || gw_ground_place(ground, point) >= 0))
            g_array_append_vals(
                entries,
                &(GwEntry){point, slot->value, mark >= 0, gw_sighting(table->marks, mark).step == step}, 1);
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

static GwTable try_naming(const GwGround *ground, int variable, const GArray *writes, GwNaming naming)
{
    GwTable table = {variable, 0, naming, TRUE, g_array_new(FALSE, FALSE, sizeof(GwSighting))};
    gboolean holds_the_input = naming.n_numbers == 1 && naming.stride == 0;

    for (guint i = 0; i < writes->len; i++) {
        const Slot *write = &g_array_index(writes, Slot, i);
        const GwSighting mark = {write->step, point_of(ground, naming, write)};
        holds_the_input &= is_a_coordinate(write->value, mark.point);
        table.holds_flags &= gw_value_equal(write->value, g_array_index(writes, Slot, 0).value);
        g_array_append_val(table.marks, mark);
    }
    const int likeness = holds_the_input ? 0 : gw_ground_likeness(ground, table.marks);
    /* Of two that are as like, the one with the distances has more to show. */
    if (likeness > 0)
        table.likeness = 4 * likeness + 2 * has_what_was_printed(ground, &table) +
                         (table.holds_flags == (ground->right->graph.goal >= 0));
    return table;
}

static void table_free(gpointer data)
{
    GwTable *table = data;
    g_array_unref(table->marks);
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
        GwTable best = {0};
        for (guint i = 0; writes->len > 0 && i < ground->namings->len; i++) {
            const GwTable table =
                try_naming(ground, variable, writes, g_array_index(ground->namings, GwNaming, i));
            GArray *loser = table.likeness > best.likeness ? best.marks : table.marks;
            best = table.likeness > best.likeness ? table : best;
            g_clear_pointer(&loser, g_array_unref);
        }
        if (best.likeness > 0)
            g_ptr_array_add(tables, g_memdup2(&best, sizeof best));
    }
    g_ptr_array_sort(tables, compare_tables);
    return tables;
}

GPtrArray *gw_follow_tables(const GwGround *ground, const GwRecording *other, const GPtrArray *known)
{
    GPtrArray *tables = g_ptr_array_new_with_free_func(table_free);
    for (guint i = 0; i < known->len; i++) {
        const GwTable *model = known->pdata[i];
        const int variable = gw_recording_find_twin(ground->recording, other, model->variable);
        if (variable < 0)
            continue;
        g_autoptr(GArray) writes = find_writes(ground, variable);
        const GwTable table = try_naming(ground, variable, writes, model->naming);
        g_ptr_array_add(tables, g_memdup2(&table, sizeof table));
    }
    return tables;
}
