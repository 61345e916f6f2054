#include "ui/board/playback-bar.h"

#include <math.h>

#include "core/inside/stories.h"
#include "core/model/printed-steps.h"
#include "ui/draw/frames.h"
#include "ui/widgets/stock.h"
#include "ui/widgets/widgets.h"

enum { USUAL_SPEED = 1, INSIDE_CAPTION_LINES = 3 };

/* In the order of the template’s list. */
static const double speeds[] = {0.5, 1, 2, 4, 16};

struct _GwPlaybackBar {
    GwPane parent;
    GtkWidget *controls, *play, *slider, *counter, *speed, *caption, *story, *from_zero;
    GtkMenuButton *stride;
    int stories; /* in the list */
    int caption_lines;
    guint timer;
    gboolean presenting;
};

G_DEFINE_FINAL_TYPE(GwPlaybackBar, gw_playback_bar, GW_TYPE_PANE)

static void set_playing(GwPlaybackBar *self, gboolean playing);

static int step_beside(GwDocument *document, int direction)
{
    const GwViewState view = gw_document_view_state(document);
    const GwInside *inside = gw_document_inside(document);
    return inside != NULL ? gw_inside_stride(inside, view.step, view.stride, direction)
                          : MAX(view.step + direction, 0);
}

static gboolean awaits_a_recording(GwDocument *document)
{
    const GwQuery *query = gw_document_query(document);
    return query->story == &gw_story_inside && query->footage == NULL;
}

static gboolean advance(gpointer data)
{
    GwPlaybackBar *self = data;
    GwDocument *document = gw_pane_document(self);
    if (gw_document_is_solving(document) || awaits_a_recording(document))
        return G_SOURCE_CONTINUE;
    const int next = step_beside(document, 1);
    gw_document_show_step(document, next);
    if (next + 1 >= gw_document_count_steps(document))
        set_playing(self, FALSE);
    return G_SOURCE_CONTINUE;
}

static void set_playing(GwPlaybackBar *self, gboolean playing)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    if (playing)
        self->timer = g_timeout_add(
            (guint)(GW_STEP_MS / speeds[gtk_drop_down_get_selected(GTK_DROP_DOWN(self->speed))]), advance,
            self);
    gtk_button_set_icon_name(GTK_BUTTON(self->play),
                             playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic");
    gw_widget_name(self->play, playing ? _("Pause") : _("Play"));
}

/* A presenter's remote has just two keys, so they run on past the ends. */
static gboolean turn_to_next_case(GwDocument *document, GwPlaybackCommand command, int step, int last)
{
    GwViewState view = gw_document_view_state(document);
    const int way = command == GW_PLAYBACK_FORWARD && step == last        ? 1
                    : command == GW_PLAYBACK_BACK && step == MIN(last, 0) ? -1
                                                                          : 0;
    view.case_index += way;
    if (way == 0 || gw_document_is_solving(document) ||
        !gw_range_holds((GwRange){0, gw_scenario_count(gw_document_scenario(document)) - 1}, view.case_index))
        return FALSE;
    view.selected = GW_NO_PIECE;
    view.step = way > 0 ? 0 : G_MAXINT;
    gw_document_set_view_state(document, view);
    return TRUE;
}

void gw_playback_bar_command(GwPlaybackBar *self, GwPlaybackCommand command)
{
    GwDocument *document = gw_pane_document(self);
    if (command != GW_PLAYBACK_RESULT &&
        (gw_document_story_sleeps(document) || awaits_a_recording(document))) {
        const gboolean plays = command == GW_PLAYBACK_PLAY && self->timer == 0;
        if (gw_document_story_sleeps(document))
            gw_document_look_inside(document, command == GW_PLAYBACK_FIRST ? 0
                                              : command == GW_PLAYBACK_LAST || command == GW_PLAYBACK_BACK
                                                  ? G_MAXINT
                                                  : GW_INSIDE_OPENING);
        set_playing(self, plays);
        return;
    }
    const int step = gw_document_view_state(document).step;
    const int last = gw_document_count_steps(document) - 1;
    if (self->presenting && turn_to_next_case(document, command, step, last)) {
        set_playing(self, FALSE);
        return;
    }
    const gboolean starts = command == GW_PLAYBACK_PLAY && self->timer == 0 && last >= 0;
    const int destinations[] = {
        [GW_PLAYBACK_FIRST] = 0,
        [GW_PLAYBACK_BACK] = step == GW_STEP_RESULT ? last : step_beside(document, -1),
        [GW_PLAYBACK_PLAY] = starts && (step == GW_STEP_RESULT || step == last) ? 0 : step,
        [GW_PLAYBACK_FORWARD] = self->presenting && step == last ? GW_STEP_RESULT : step_beside(document, 1),
        [GW_PLAYBACK_LAST] = last,
        [GW_PLAYBACK_RESULT] = GW_STEP_RESULT,
    };
    gw_document_show_step(document, destinations[command]);
    set_playing(self, starts);
}

static const char *const action_names[] = {
    [GW_PLAYBACK_FIRST] = "playback.first", [GW_PLAYBACK_BACK] = "playback.back",
    [GW_PLAYBACK_PLAY] = "playback.play",   [GW_PLAYBACK_FORWARD] = "playback.forward",
    [GW_PLAYBACK_LAST] = "playback.last",   [GW_PLAYBACK_RESULT] = "playback.result",
};

static void go(GtkWidget *bar, const char *action, GVariant *parameter)
{
    for (GwPlaybackCommand command = 0; command < G_N_ELEMENTS(action_names); command++)
        if (g_str_equal(action_names[command], action))
            gw_playback_bar_command(GW_PLAYBACK_BAR(bar), command);
}

static void slid(GwPlaybackBar *self)
{
    if (!gw_pane_is_updating(self))
        gw_document_show_step(gw_pane_document(self),
                              (int)lround(gtk_range_get_value(GTK_RANGE(self->slider))));
}

static void speed_changed(GwPlaybackBar *self)
{
    set_playing(self, self->timer != 0);
}

static void hidden(GwPlaybackBar *self)
{
    set_playing(self, FALSE);
}

static void story_chosen(GwPlaybackBar *self)
{
    if (gw_pane_is_updating(self))
        return;
    GwDocument *document = gw_pane_document(self);
    GwViewState view = gw_document_view_state(document);
    view.story = gw_story_at(gw_document_problem(document),
                             (int)gtk_drop_down_get_selected(GTK_DROP_DOWN(self->story)));
    view.counts_from = gtk_check_button_get_active(GTK_CHECK_BUTTON(self->from_zero)) ? 0 : 1;
    gw_document_set_view_state(document, view);
}

static void fill_stride_menu(GtkMenuButton *button, gpointer bar)
{
    static const char *const sections[GW_N_STORES] = {
        [GW_STORE_TABLE] = "tables", [GW_STORE_QUEUE] = "queues"};
    const GwInside *inside = gw_document_inside(gw_pane_document(bar));
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(GW_RESOURCE("ui/menus.ui"));
    for (GwStoreKind kind = 0; inside != NULL && kind < GW_N_STORES; kind++) {
        for (const char *const *label = gw_reading_choices(inside->reading, kind); *label != NULL; label++) {
            /* In a menu, one underscore would be taken for a key. */
            g_autoptr(GString) shown = g_string_new(*label);
            g_string_replace(shown, "_", "__", 0);
            g_autoptr(GMenuItem) item = g_menu_item_new(shown->str, NULL);
            g_menu_item_set_action_and_target(item, gw_phrase("doc.store-%d", kind).text, "s", *label);
            g_menu_append_item(G_MENU(gtk_builder_get_object(builder, sections[kind])), item);
        }
    }
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(gtk_builder_get_object(builder, "inside")));
}

static void show_story(GwPlaybackBar *self, GwDocument *document)
{
    const GwProblem *problem = gw_document_problem(document);
    const GwViewState view = gw_document_view_state(document);
    GtkStringList *names = GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(self->story)));
    const int stories = gw_document_count_stories(document);
    for (; self->stories < stories; self->stories++)
        gtk_string_list_append(names, gw_story_name(problem, gw_story_at(problem, self->stories)));
    for (; self->stories > stories; self->stories--)
        gtk_string_list_remove(names, (guint)self->stories - 1);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->story), (guint)gw_story_index(problem, view.story));
    gtk_check_button_set_active(GTK_CHECK_BUTTON(self->from_zero), view.counts_from == 0);
    gtk_widget_set_visible(self->from_zero, view.story == &gw_story_yours);

    static const char *const strides[] = {[GW_STRIDE_LINE] = N_("By line"),
                                          [GW_STRIDE_NEIGHBOUR] = N_("By neighbour"),
                                          [GW_STRIDE_PLACE] = N_("By place")};
    const gboolean is_inside = gw_document_query(document)->story == &gw_story_inside;
    gtk_widget_set_visible(GTK_WIDGET(self->stride), is_inside && problem->graph != NULL);
    if (g_strcmp0(gtk_menu_button_get_label(self->stride), _(strides[view.stride])) != 0)
        gtk_menu_button_set_label(self->stride, _(strides[view.stride]));

    const int lines = is_inside && !self->presenting ? INSIDE_CAPTION_LINES : MAX(self->caption_lines, 1);
    g_object_set(self->caption, "min-lines", lines, "nat-lines", lines, NULL);
}

static void update(GwPane *pane, GwDocument *document, GwChanges changes)
{
    GwPlaybackBar *self = GW_PLAYBACK_BAR(pane);
    if (!(changes & (GW_CHANGED_STEP | GW_CHANGED_RESULT | GW_CHANGED_VIEW)))
        return;
    const GwResult *result = gw_document_result(document);
    if (result != gw_document_shown_result(document))
        return;
    const int steps = gw_document_count_steps(document);
    const int step = result != NULL ? gw_document_view_state(document).step : GW_STEP_RESULT;
    if (self->timer != 0 && result != NULL && step == GW_STEP_RESULT && !awaits_a_recording(document))
        set_playing(self, FALSE);
    const gboolean is_inside = gw_document_query(document)->story == &gw_story_inside;
    gtk_widget_set_sensitive(self->controls,
                             steps > 0 || gw_document_story_sleeps(document) || awaits_a_recording(document));
    show_story(self, document);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "playback.result", step != GW_STEP_RESULT || is_inside);

    gtk_range_set_range(GTK_RANGE(self->slider), 0, MAX(steps - 1, 1));
    gtk_range_set_value(GTK_RANGE(self->slider), MAX(step, 0));
    gtk_inscription_set_min_chars(GTK_INSCRIPTION(self->counter),
                                  (guint)strlen(gw_phrase("%d / %d", steps, steps).text) + 1);
    gtk_inscription_set_text(GTK_INSCRIPTION(self->counter),
                             step == GW_STEP_RESULT ? "" : gw_phrase("%d / %d", step, steps - 1).text);
    g_autofree char *caption = result != NULL && (step != GW_STEP_RESULT || self->presenting)
                                   ? gw_result_caption(result, step)
                                   : NULL;
    const char *why_empty = result != NULL && (is_inside || result->status != GW_RESULT_UNKNOWN)
                                ? gw_result_why_no_steps(result)
                                : NULL;
    gtk_inscription_set_text(GTK_INSCRIPTION(self->caption), why_empty != NULL ? why_empty
                                                             : caption != NULL ? caption
                                                                               : "");
    /* While an answer is awaited it stays as it is, or the board would jump in a drag. */
    if (is_inside || (result != NULL && result->status != GW_RESULT_UNKNOWN))
        gtk_widget_set_visible(self->caption, is_inside || caption != NULL || why_empty != NULL);
    else if (self->presenting || (changes & GW_CHANGED_CASE) || gw_document_view_state(document).is_hidden)
        gtk_widget_set_visible(self->caption, self->presenting);
}

void gw_playback_bar_set_presenting(GwPlaybackBar *self, gboolean presenting)
{
    self->presenting = presenting;
    gw_pane_refresh(self);
}

void gw_playback_bar_set_caption_lines(GwPlaybackBar *self, int lines)
{
    self->caption_lines = lines;
}

static void gw_playback_bar_dispose(GObject *object)
{
    GwPlaybackBar *self = GW_PLAYBACK_BAR(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    G_OBJECT_CLASS(gw_playback_bar_parent_class)->dispose(object);
}

static void gw_playback_bar_class_init(GwPlaybackBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(GW_TYPE_ICON_BUTTON);
    GW_PANE_CLASS(class)->update = update;
    G_OBJECT_CLASS(class)->dispose = gw_playback_bar_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE("ui/playback-bar.ui"));
    GW_BIND_CHILDREN(widget_class, GwPlaybackBar, controls, play, slider, counter, speed, caption, story,
                     from_zero);
    gtk_widget_class_bind_template_child(widget_class, GwPlaybackBar, stride);
    gtk_widget_class_bind_template_callback(widget_class, story_chosen);
    gtk_widget_class_bind_template_callback(widget_class, slid);
    gtk_widget_class_bind_template_callback(widget_class, hidden);
    for (gsize i = 0; i < G_N_ELEMENTS(action_names); i++)
        gtk_widget_class_install_action(widget_class, action_names[i], NULL, go);
}

static void gw_playback_bar_init(GwPlaybackBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gw_inscription_tell_if_cut(self->caption);
    gtk_menu_button_set_create_popup_func(self->stride, fill_stride_menu, self, NULL);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->speed), USUAL_SPEED);
    g_signal_connect_swapped(self->speed, "notify::selected", G_CALLBACK(speed_changed), self);
}
