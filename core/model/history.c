#include "core/model/history.h"

typedef struct {
    GArray *edits; /* of GwEdit, to be applied last to first */
    guint64 state; /* the state that they lead to */
} Step;

struct GwHistory {
    GwScenario *scenario;
    GArray *open;       /* of GwEdit: the inverses of the open step */
    GArray *undo;       /* of Step */
    GArray *redo;       /* of Step */
    guint64 state;      /* without the open step */
    guint64 last_state; /* the newest name given out */
    guint64 rewordings;
};

static void clear_edit(gpointer data)
{
    GwEdit *edit = data;
    g_clear_pointer(&edit->test_case, gw_case_unref);
}

static void clear_step(gpointer data)
{
    Step *step = data;
    g_clear_pointer(&step->edits, g_array_unref);
}

static GArray *new_array(guint element_size, GDestroyNotify clear)
{
    GArray *array = g_array_new(FALSE, FALSE, element_size);
    g_array_set_clear_func(array, clear);
    return array;
}

GwHistory *gw_history_new(GwScenario *scenario)
{
    GwHistory *history = g_new0(GwHistory, 1);
    history->scenario = scenario;
    history->open = new_array(sizeof(GwEdit), clear_edit);
    history->undo = new_array(sizeof(Step), clear_step);
    history->redo = new_array(sizeof(Step), clear_step);
    return history;
}

void gw_history_free(GwHistory *history)
{
    gw_scenario_free(history->scenario);
    g_array_unref(history->open);
    g_array_unref(history->undo);
    g_array_unref(history->redo);
    g_free(history);
}

const GwScenario *gw_history_scenario(const GwHistory *history)
{
    return history->scenario;
}

void gw_history_set_words(GwHistory *history, const char *title, const char *text)
{
    GwNotes *notes = &history->scenario->notes;
    g_free(notes->title);
    g_free(notes->text);
    notes->title = *title != '\0' ? g_strdup(title) : NULL;
    notes->text = *text != '\0' ? g_strdup(text) : NULL;
    history->rewordings++;
}

static void swap_ints(int *a, int *b)
{
    const int kept = *a;
    *a = *b;
    *b = kept;
}

static void apply_to_piece(GwCase *test_case, GwEdit *edit)
{
    GArray *points = test_case->pieces[edit->piece.role];
    const GwPoint before = gw_case_get(test_case, edit->piece);
    if (edit->kind == GW_EDIT_PUT_PIECE) {
        gw_case_put(test_case, edit->piece, edit->point);
    } else if (edit->kind == GW_EDIT_INSERT_PIECE) {
        g_array_insert_val(points, edit->piece.index, edit->point);
        edit->kind = GW_EDIT_REMOVE_PIECE;
    } else {
        g_array_remove_index(points, edit->piece.index);
        edit->kind = GW_EDIT_INSERT_PIECE;
    }
    edit->point = before;
}

static void apply_and_invert(GwScenario *scenario, GwEdit *edit)
{
    switch (edit->kind) {
    case GW_EDIT_PUT_PIECE:
    case GW_EDIT_INSERT_PIECE:
    case GW_EDIT_REMOVE_PIECE:
        apply_to_piece(gw_scenario_writable_case(scenario, edit->case_index), edit);
        break;
    case GW_EDIT_SET_TILE: {
        GwCase *test_case = gw_scenario_writable_case(scenario, edit->case_index);
        guint8 *tile = &test_case->tiles[gw_case_index(test_case, edit->point)];
        const int before = *tile;
        *tile = (guint8)edit->value;
        edit->value = before;
        break;
    }
    case GW_EDIT_SET_SIZE: {
        GwCase *test_case = gw_scenario_writable_case(scenario, edit->case_index);
        test_case->columns = edit->value;
        swap_ints(&test_case->size, &edit->value);
        break;
    }
    case GW_EDIT_SET_SETTING:
        swap_ints(&scenario->settings[edit->setting], &edit->value);
        break;
    case GW_EDIT_INSERT_CASE:
        g_ptr_array_insert(scenario->cases, edit->case_index, g_steal_pointer(&edit->test_case));
        edit->kind = GW_EDIT_REMOVE_CASE;
        break;
    case GW_EDIT_REMOVE_CASE:
        edit->test_case = g_ptr_array_steal_index(scenario->cases, edit->case_index);
        edit->kind = GW_EDIT_INSERT_CASE;
        break;
    case GW_EDIT_REPLACE_CASE: {
        GwCase *before = gw_scenario_case(scenario, edit->case_index);
        scenario->cases->pdata[edit->case_index] = edit->test_case;
        edit->test_case = before;
        break;
    }
    }
}

/* Applies the edits last to first, and leaves them as the list that takes that back. */
static void play(GwScenario *scenario, GArray *edits)
{
    GwEdit *list = (GwEdit *)edits->data;
    const int count = (int)edits->len;
    for (int i = count - 1; i >= 0; i--)
        apply_and_invert(scenario, &list[i]);
    for (int i = 0; i < count / 2; i++) {
        const GwEdit kept = list[i];
        list[i] = list[count - 1 - i];
        list[count - 1 - i] = kept;
    }
}

void gw_history_apply(GwHistory *history, GwEdit edit)
{
    const GwPoint destination = edit.point;
    apply_and_invert(history->scenario, &edit);
    history->last_state++;

    /* A drag puts one piece many times. Only where it began is worth keeping, and not if it ends there. */
    GArray *open = history->open;
    const GwEdit *last = open->len > 0 ? &g_array_index(open, GwEdit, open->len - 1) : NULL;
    if (last == NULL || edit.kind != GW_EDIT_PUT_PIECE || last->kind != GW_EDIT_PUT_PIECE ||
        last->case_index != edit.case_index || !gw_piece_equal(last->piece, edit.piece))
        g_array_append_val(open, edit);
    else if (gw_point_equal(last->point, destination))
        g_array_set_size(open, open->len - 1);
}

void gw_history_commit(GwHistory *history)
{
    if (history->open->len == 0)
        return;
    const Step step = {history->open, history->state};
    g_array_append_val(history->undo, step);
    g_array_set_size(history->redo, 0);
    history->open = new_array(sizeof(GwEdit), clear_edit);
    history->state = history->last_state;
}

void gw_history_roll_back(GwHistory *history)
{
    play(history->scenario, history->open);
    g_array_set_size(history->open, 0);
}

gboolean gw_history_can_undo(const GwHistory *history)
{
    return history->undo->len > 0 || history->open->len > 0;
}

gboolean gw_history_can_redo(const GwHistory *history)
{
    return history->redo->len > 0 && history->open->len == 0;
}

static int travel(GwHistory *history, GArray *from, GArray *to)
{
    gw_history_commit(history);
    if (from->len == 0)
        return -1;
    Step *step = &g_array_index(from, Step, from->len - 1);
    const Step back = {g_steal_pointer(&step->edits), history->state};
    history->state = step->state;
    g_array_set_size(from, from->len - 1);
    play(history->scenario, back.edits);
    g_array_append_val(to, back);

    const GwEdit *edit = &g_array_index(back.edits, GwEdit, 0);
    return edit->kind == GW_EDIT_SET_SETTING
               ? -1
               : MIN(edit->case_index, gw_scenario_count(history->scenario) - 1);
}

int gw_history_undo(GwHistory *history)
{
    return travel(history, history->undo, history->redo);
}

int gw_history_redo(GwHistory *history)
{
    return travel(history, history->redo, history->undo);
}

guint64 gw_history_state(const GwHistory *history)
{
    enum { STEP_BITS = 40 };
    return history->rewordings << STEP_BITS | (history->open->len > 0 ? history->last_state : history->state);
}
