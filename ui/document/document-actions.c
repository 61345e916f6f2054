#include "ui/document/document-actions.h"

#include "core/base/text.h"
#include "core/inside/stories.h"
#include "ui/document/document-edits.h"
#include "ui/work/preferences.h"

struct _GwDocumentActions {
    GSimpleActionGroup parent;
    GwDocument *document;
    gboolean locked;
};

G_DEFINE_FINAL_TYPE(GwDocumentActions, gw_document_actions, G_TYPE_SIMPLE_ACTION_GROUP)

static void remove_selected(GwDocument *document)
{
    gw_document_remove(document, gw_document_view_state(document).selected);
}

static void next_case(GwDocument *document)
{
    gw_document_show_case(document, gw_document_view_state(document).case_index + 1);
}

static void previous_case(GwDocument *document)
{
    gw_document_show_case(document, gw_document_view_state(document).case_index - 1);
}

/* Round the pieces that there are. */
static void turn_focus(GwDocument *document, int way)
{
    const GwQuery *query = gw_document_query(document);
    GwPiece piece = {gw_document_problem(document)->focus_role, query->focus};
    if (piece.index < 0)
        return;
    const int count = gw_case_count(query->test_case, piece.role);
    do
        piece.index = (piece.index + way + count) % count;
    while (!gw_point_exists(gw_case_get(query->test_case, piece)));
    GwViewState view = gw_document_view_state(document);
    view.focus = piece.index;
    view.selected = GW_NO_PIECE;
    gw_document_set_view_state(document, view);
}

static void next_focus(GwDocument *document)
{
    turn_focus(document, 1);
}

static void previous_focus(GwDocument *document)
{
    turn_focus(document, -1);
}

static void next_story(GwDocument *document)
{
    const GwProblem *problem = gw_document_problem(document);
    GwViewState view = gw_document_view_state(document);
    view.story =
        gw_story_at(problem, (gw_story_index(problem, view.story) + 1) % gw_document_count_stories(document));
    gw_document_set_view_state(document, view);
}

static void next_choice(GwDocument *document)
{
    const GwScenario *scenario = gw_document_scenario(document);
    for (int i = 0; i < scenario->problem->n_settings; i++) {
        const int *choices = scenario->problem->settings[i].choices;
        for (const int *choice = choices; choice != NULL && *choice != 0; choice++) {
            if (*choice == scenario->settings[i]) {
                gw_document_set_setting(document, i, choice[1] != 0 ? choice[1] : choices[0]);
                return;
            }
        }
    }
}

static void other_answer(GwDocument *document)
{
    GwViewState view = gw_document_view_state(document);
    do
        view.on_show = (view.on_show + 1) % GW_N_ON_SHOW;
    while (!gw_document_offers(document, view.on_show));
    gw_document_set_view_state(document, view);
}

static void next_stride(GwDocument *document)
{
    GwViewState view = gw_document_view_state(document);
    view.stride = view.stride == GW_STRIDE_PLACE ? GW_STRIDE_LINE : view.stride + 1;
    gw_document_set_view_state(document, view);
}

static void show_departure(GwDocument *document)
{
    const GwInside *inside = gw_document_inside(document);
    gw_document_show_step(document, gw_inside_step(inside, inside->departure.step));
}

static gboolean is_inside(GwDocument *document)
{
    return gw_document_inside(document) != NULL;
}

static gboolean has_a_departure(GwDocument *document)
{
    return is_inside(document) && gw_document_inside(document)->departure.says != NULL;
}

static gboolean is_inside_a_search(GwDocument *document)
{
    return is_inside(document) && gw_document_problem(document)->graph != NULL;
}

static gboolean can_undo(GwDocument *document)
{
    return gw_history_can_undo(gw_document_history(document));
}

static gboolean can_redo(GwDocument *document)
{
    return gw_history_can_redo(gw_document_history(document));
}

static gboolean shows_gridwalks(GwDocument *document)
{
    return !gw_query_is_mine(gw_document_query(document));
}

static gboolean has_room_for_a_case(GwDocument *document)
{
    return gw_scenario_count(gw_document_scenario(document)) < gw_document_problem(document)->max_cases;
}

static gboolean has_a_case_to_spare(GwDocument *document)
{
    return gw_scenario_count(gw_document_scenario(document)) > 1;
}

static const struct {
    const char *name;
    void (*run)(GwDocument *document);
    gboolean (*is_possible)(GwDocument *document); /* NULL for always */
} commands[] = {
    {"undo", gw_document_undo, can_undo},
    {"redo", gw_document_redo, can_redo},
    {"remove-piece", remove_selected},
    {"random-case", gw_document_randomize_case},
    {"clear-case", gw_document_clear_case},
    {"add-case", gw_document_add_case, has_room_for_a_case},
    {"duplicate-case", gw_document_duplicate_case, has_room_for_a_case},
    {"remove-case", gw_document_remove_case, has_a_case_to_spare},
    {"next-case", next_case},
    {"previous-case", previous_case},
    {"next-focus", next_focus},
    {"previous-focus", previous_focus},
    {"next-story", next_story},
    {"next-choice", next_choice, shows_gridwalks},
    {"other-answer", other_answer},
    {"next-stride", next_stride, is_inside_a_search},
    {"departure", show_departure, has_a_departure},
    {"stop-solving", gw_document_stop_solving},
    {"solve", gw_document_solve_again},
};

/* The N of "layer-N". */
static int number_of(GAction *action)
{
    return (int)g_ascii_strtoll(strrchr(g_action_get_name(action), '-') + 1, NULL, 10);
}

static void set_tool(GAction *action, GVariant *tool, GwDocument *document)
{
    GwViewState view = gw_document_view_state(document);
    view.tool = g_variant_get_int32(tool);
    gw_document_set_view_state(document, view);
}

static void set_snap(GAction *action, GVariant *snap, GwDocument *document)
{
    GwViewState view = gw_document_view_state(document);
    view.snap = g_variant_get_boolean(snap);
    gw_document_set_view_state(document, view);
}

static void set_fills(GAction *action, GVariant *fills, GwDocument *document)
{
    GwViewState view = gw_document_view_state(document);
    view.fills = g_variant_get_boolean(fills);
    gw_document_set_view_state(document, view);
}

static void set_hidden(GAction *action, GVariant *is_hidden, GwDocument *document)
{
    GwViewState view = gw_document_view_state(document);
    view.is_hidden = g_variant_get_boolean(is_hidden);
    gw_document_set_view_state(document, view);
}

static void set_on_show(GAction *action, GVariant *on_show, GwDocument *document)
{
    GwViewState view = gw_document_view_state(document);
    view.on_show = (GwOnShow)g_variant_get_int32(on_show);
    gw_document_set_view_state(document, view);
}

static void set_stride(GAction *action, GVariant *stride, GwDocument *document)
{
    GwViewState view = gw_document_view_state(document);
    view.stride = (GwStride)g_variant_get_int32(stride);
    gw_document_set_view_state(document, view);
}

static void set_store(GAction *action, GVariant *label, GwDocument *document)
{
    GwViewState view = gw_document_view_state(document);
    view.stores.labels[number_of(action)] = g_intern_string(g_variant_get_string(label, NULL));
    gw_document_set_view_state(document, view);
}

static void set_focus(GAction *action, GVariant *index, GwDocument *document)
{
    gw_document_select(document,
                       (GwPiece){gw_document_problem(document)->focus_role, g_variant_get_int32(index)});
}

static void set_layer(GAction *action, GVariant *shown, GwDocument *document)
{
    GwViewState view = gw_document_view_state(document);
    const guint bit = 1U << number_of(action);
    view.layers = g_variant_get_boolean(shown) ? view.layers | bit : view.layers & ~bit;
    gw_document_set_view_state(document, view);
    gw_preferences_set_layers(gw_document_problem(document), view.layers);
}

static void set_setting(GAction *action, GVariant *value, GwDocument *document)
{
    gw_document_set_setting(document, number_of(action), g_variant_get_int32(value));
}

/* Makes the action the first time that its state is shown. */
static void show_state(GwDocumentActions *self, const char *name, GVariant *state,
                       void (*change)(GAction *action, GVariant *value, GwDocument *document))
{
    GSimpleAction *action = G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name));
    if (action != NULL) {
        g_simple_action_set_state(action, state);
        return;
    }
    const gboolean toggles = g_variant_is_of_type(state, G_VARIANT_TYPE_BOOLEAN);
    g_autoptr(GSimpleAction) made =
        g_simple_action_new_stateful(name, toggles ? NULL : g_variant_get_type(state), state);
    g_signal_connect_object(made, "change-state", G_CALLBACK(change), self->document, 0);
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(made));
}

static void update(gpointer listener, GwChanges changes)
{
    GwDocumentActions *self = listener;
    if (!(changes & (GW_CHANGED_VIEW | GW_CHANGED_RESULT)))
        return;
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        g_simple_action_set_enabled(
            G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), commands[i].name)),
            !self->locked && (commands[i].is_possible == NULL || commands[i].is_possible(self->document)));

    const GwProblem *problem = gw_document_problem(self->document);
    const GwViewState view = gw_document_view_state(self->document);
    const GwQuery *query = gw_document_query(self->document);
    show_state(self, "tool", g_variant_new_int32(view.tool), set_tool);
    show_state(self, "hidden", g_variant_new_boolean(view.is_hidden), set_hidden);
    show_state(self, "snap", g_variant_new_boolean(view.snap), set_snap);
    show_state(self, "fills", g_variant_new_boolean(view.fills), set_fills);
    show_state(self, "on-show", g_variant_new_int32((int)view.on_show), set_on_show);
    show_state(self, gw_phrase("layer-%d", GW_LAYER_SWEEP).text,
               g_variant_new_boolean(gw_query_shows(query, GW_LAYER_SWEEP)), set_layer);
    show_state(self, "focus", g_variant_new_int32(query->focus), set_focus);
    show_state(self, "stride", g_variant_new_int32((int)view.stride), set_stride);
    const GwInside *inside = gw_query_inside(query);
    for (GwStoreKind kind = 0; kind < GW_N_STORES; kind++) {
        const char *label = inside != NULL ? gw_reading_choices(inside->reading, kind)[0] : NULL;
        show_state(self, gw_phrase("store-%d", kind).text, g_variant_new_string(label != NULL ? label : ""),
                   set_store);
    }
    for (int i = 0; i < problem->n_layers; i++)
        show_state(self, gw_phrase("layer-%d", i).text, g_variant_new_boolean(gw_query_shows(query, i)),
                   set_layer);
    for (int i = 0; i < problem->n_settings; i++)
        show_state(self, gw_phrase("setting-%d", i).text, g_variant_new_int32(query->settings[i]),
                   set_setting);
}

GwDocumentActions *gw_document_actions_new(GwDocument *document)
{
    GwDocumentActions *self = g_object_new(GW_TYPE_DOCUMENT_ACTIONS, NULL);
    self->document = g_object_ref(document);
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autoptr(GSimpleAction) action = g_simple_action_new(commands[i].name, NULL);
        g_signal_connect_object(action, "activate", G_CALLBACK(commands[i].run), document, G_CONNECT_SWAPPED);
        g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
    }
    gw_document_watch(document, update, self);
    return self;
}

void gw_document_actions_set_locked(GwDocumentActions *self, gboolean locked)
{
    self->locked = locked;
    update(self, GW_CHANGED_ALL);
}

static void gw_document_actions_finalize(GObject *object)
{
    GwDocumentActions *self = GW_DOCUMENT_ACTIONS(object);
    g_object_unref(self->document);
    G_OBJECT_CLASS(gw_document_actions_parent_class)->finalize(object);
}

static void gw_document_actions_class_init(GwDocumentActionsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gw_document_actions_finalize;
}

static void gw_document_actions_init(GwDocumentActions *self)
{
}
