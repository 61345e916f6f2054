#include "core/inside/recording.h"

#include "core/base/text.h"

enum { MOST_FIELDS = 5, LONGEST_NAME = 200 };

typedef struct {
    const char *start, *end;
} Field;

typedef struct {
    GwRecording *recording;
    GHashTable *variables; /* from "function\tname" to one more than its index */
    gboolean is_after_a_gap;
} Reader;

static int split(const char *start, const char *end, Field *fields)
{
    int count = 0;
    for (const char *tab = NULL; count < MOST_FIELDS - 1 && (tab = memchr(start, '\t', end - start)) != NULL;
         start = tab + 1)
        fields[count++] = (Field){start, tab};
    fields[count] = (Field){start, end};
    return count + 1;
}

static int number_in(Field field)
{
    gint64 number = -1;
    const GwValue value = gw_value_read(field.start, field.end);
    if (value.kind == GW_VALUE_INTEGER)
        gw_value_numbers(value, &number, 1);
    return (int)CLAMP(number, -1, G_MAXINT);
}

static const char *name_in(const Reader *self, Field field)
{
    g_autofree char *bytes = g_strndup(field.start, (gsize)MIN(field.end - field.start, LONGEST_NAME));
    g_autofree char *valid = g_utf8_make_valid(bytes, -1);
    g_autofree char *name = gw_one_line(valid);
    return g_string_chunk_insert_const(self->recording->names, name);
}

static gboolean add_step(Reader *self, const Field *fields)
{
    GwRecording *recording = self->recording;
    const int file = number_in(fields[1]);
    if (file < 0 || file >= (int)recording->snapshot->files->len || number_in(fields[2]) < 1)
        return FALSE;
    const GwStep step = {.line = {gw_snapshot_file(recording->snapshot, (guint)file), number_in(fields[2])},
                         .depth = number_in(fields[3]),
                         .function = name_in(self, fields[4]),
                         .first_change = (int)recording->changes->len,
                         .resumes = *fields[0].start == '<',
                         .follows_a_gap = self->is_after_a_gap};
    g_array_append_val(recording->steps, step);
    self->is_after_a_gap = FALSE;
    return TRUE;
}

static int find_variable(Reader *self, Field function, Field name)
{
    GArray *variables = self->recording->variables;
    g_autofree char *key = g_strndup(function.start, (gsize)(name.end - function.start));
    const int known = GPOINTER_TO_INT(g_hash_table_lookup(self->variables, key));
    if (known > 0)
        return known - 1;
    const GwVariable variable = {name_in(self, function), name_in(self, name),
                                 g_array_new(FALSE, FALSE, sizeof(GwChange))};
    g_array_append_val(variables, variable);
    g_hash_table_insert(self->variables, g_steal_pointer(&key), GINT_TO_POINTER(variables->len));
    return (int)variables->len - 1;
}

static gboolean add_change(Reader *self, const Field *fields)
{
    GwRecording *recording = self->recording;
    const GwValue value = gw_value_read(fields[3].start, fields[3].end);
    if (recording->steps->len == 0 || !gw_value_exists(value) ||
        !g_utf8_validate_len(value.start, (gsize)(value.end - value.start), NULL))
        return FALSE;
    const GwChange change = {gw_recording_count(recording) - 1, find_variable(self, fields[1], fields[2]),
                             value};
    GArray *history = gw_recording_variable(recording, change.variable)->history;
    GwStep *step = &g_array_index(recording->steps, GwStep, change.step);
    /* After steps that were left out, one step may change a variable twice. */
    if (history->len > 0 && g_array_index(history, GwChange, history->len - 1).step == change.step) {
        g_array_index(history, GwChange, history->len - 1) = change;
        for (guint i = (guint)step->first_change; i < recording->changes->len; i++)
            if (g_array_index(recording->changes, GwChange, i).variable == change.variable)
                g_array_index(recording->changes, GwChange, i) = change;
        return TRUE;
    }
    g_array_append_val(history, change);
    g_array_append_val(recording->changes, change);
    step->n_changes++;
    return TRUE;
}

/* Returns why the recording stops at this line, or NULL. */
static char *read_line(Reader *self, const char *start, const char *end)
{
    Field fields[MOST_FIELDS];
    const int count = split(start, end, fields);
    const gboolean is_step = (*start == '@' || *start == '<') && count == MOST_FIELDS;
    if (is_step && gw_recording_count(self->recording) == GW_MOST_STEPS)
        return g_strdup_printf(_("The recording was cut at %s steps."), gw_number(GW_MOST_STEPS).text);
    self->is_after_a_gap |= *start == '~';
    if (*start == '~' || (is_step && add_step(self, fields)) ||
        (*start == '=' && count == MOST_FIELDS - 1 && add_change(self, fields)))
        return NULL;
    return g_strdup(_("The rest of the recording cannot be read."));
}

GwRecording *gw_recording_read(GwSnapshot *snapshot, GBytes *text)
{
    GwRecording *self = g_atomic_rc_box_new(GwRecording);
    *self = (GwRecording){.snapshot = gw_snapshot_ref(snapshot),
                          .steps = g_array_new(FALSE, FALSE, sizeof(GwStep)),
                          .changes = g_array_new(FALSE, FALSE, sizeof(GwChange)),
                          .variables = g_array_new(FALSE, FALSE, sizeof(GwVariable)),
                          .text = g_bytes_ref(text),
                          .names = g_string_chunk_new(1024)};
    g_autoptr(GHashTable) variables = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Reader reader = {self, variables};
    gsize left = 0;
    const char *start = g_bytes_get_data(text, &left);
    for (const char *end = NULL; self->why_it_stops == NULL && left > 0 && (end = memchr(start, '\n', left));
         start = end + 1) {
        self->why_it_stops = read_line(&reader, start, end);
        left -= (gsize)(end + 1 - start);
    }
    self->end = self->why_it_stops != NULL ? GW_RECORDING_CUT : GW_RECORDING_WHOLE;
    return self;
}

GwRecording *gw_recording_ref(GwRecording *recording)
{
    return g_atomic_rc_box_acquire(recording);
}

static void clear(gpointer data)
{
    GwRecording *self = data;
    for (guint i = 0; i < self->variables->len; i++)
        g_array_unref(gw_recording_variable(self, (int)i)->history);
    g_array_unref(self->variables);
    g_array_unref(self->changes);
    g_array_unref(self->steps);
    g_free(self->why_it_stops);
    g_free(self->output);
    g_clear_pointer(&self->example.recording, gw_recording_unref);
    g_clear_pointer(&self->example.input, gw_scenario_free);
    g_bytes_unref(self->text);
    g_string_chunk_free(self->names);
    gw_snapshot_unref(self->snapshot);
}

void gw_recording_unref(GwRecording *recording)
{
    g_atomic_rc_box_release_full(recording, clear);
}

int gw_recording_find_twin(const GwRecording *recording, const GwRecording *other, int variable)
{
    for (int i = 0; variable >= 0 && i < (int)recording->variables->len; i++) {
        const GwVariable *both[] = {gw_recording_variable(recording, i),
                                    gw_recording_variable(other, variable)};
        if (g_str_equal(both[0]->name, both[1]->name) && g_str_equal(both[0]->function, both[1]->function))
            return i;
    }
    return -1;
}

GwChange gw_recording_latest(const GwRecording *recording, int variable, int step)
{
    const GArray *history = gw_recording_variable(recording, variable)->history;
    guint low = 0;
    for (guint high = history->len; low < high;) {
        const guint middle = (low + high) / 2;
        if (g_array_index(history, GwChange, middle).step <= step)
            low = middle + 1;
        else
            high = middle;
    }
    return low > 0 ? g_array_index(history, GwChange, low - 1) : (GwChange){-1, variable, GW_NO_VALUE};
}

GwSourceLine gw_recording_origin(const GwRecording *recording, int variable)
{
    const GwVariable *made = gw_recording_variable(recording, variable);
    const GwSourceLine first =
        gw_recording_step(recording, g_array_index(made->history, GwChange, 0).step)->line;
    if (gw_source_line_mentions(first, made->name))
        return first;
    /* Some are there before their own line has run, as a class's are. */
    GwSourceLine line = {first.source, 1};
    for (const char *end = strchr(line.source->text, '\n'); end != NULL;
         end = strchr(end + 1, '\n'), line.number++)
        if (gw_source_line_mentions(line, made->name))
            return line;
    return GW_NO_LINE;
}

int gw_recording_next_run(const GwRecording *recording, GwSourceLine line, int after)
{
    const int count = gw_recording_count(recording);
    for (int i = 1; i <= count; i++) {
        const GwStep *step = gw_recording_step(recording, (after + i) % count);
        if (gw_source_line_equal(step->line, line) && !step->resumes)
            return (after + i) % count;
    }
    return -1;
}

/* The index of the only item in which two lists of one length differ; or -1. */
static int find_only_difference(GwValue before, GwValue after)
{
    int found = -1;
    GwValue items[] = {GW_NO_VALUE, GW_NO_VALUE};
    for (int i = 0; before.kind == GW_VALUE_LIST && after.kind == GW_VALUE_LIST; i++) {
        const int left = gw_value_next(before, &items[0]) + gw_value_next(after, &items[1]);
        if (left < 2)
            return left == 0 ? found : -1;
        if (gw_value_equal(items[0], items[1]))
            continue;
        if (found >= 0)
            break;
        found = i;
    }
    return -1;
}

char *gw_change_text(const GwRecording *recording, const GwChange *change, int most)
{
    GString *text = g_string_new(gw_recording_variable(recording, change->variable)->name);
    GwValue before = gw_recording_latest(recording, change->variable, change->step - 1).value;
    GwValue after = change->value;
    for (int index = 0; (index = find_only_difference(before, after)) >= 0;) {
        g_string_append_printf(text, "[%d]", index);
        before = gw_value_item(before, index);
        after = gw_value_item(after, index);
    }
    g_autofree char *value = gw_value_text(after, most);
    g_string_append_printf(text, " = %s", value);
    return g_string_free(text, FALSE);
}
