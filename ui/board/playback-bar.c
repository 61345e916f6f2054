#include "ui/board/playback-bar.h"

#include <math.h>

#include "ui/widgets/widgets.h"

enum { STEP_MILLISECONDS = 1400, USUAL_SPEED = 1 };

static const char *const speed_names[] = {"½×", "1×", "2×", "4×", "16×", NULL};
static const double speeds[] = {0.5, 1, 2, 4, 16};

typedef struct {
    GwPart part;
    GtkWidget *controls, *play, *slider, *counter, *speed, *result, *caption;
    guint timer;
    gboolean presenting;
} Bar;

static void set_playing(Bar *self, gboolean playing);

static gboolean advance(gpointer data)
{
    Bar *self = data;
    GwDocument *document = self->part.document;
    if (gw_document_is_solving(document))
        return G_SOURCE_CONTINUE;
    const int next = gw_document_view_state(document).step + 1;
    gw_document_show_step(document, next);
    if (next + 1 >= gw_document_count_steps(document))
        set_playing(self, FALSE);
    return G_SOURCE_CONTINUE;
}

static void stop_timer(gpointer data)
{
    Bar *self = data;
    g_clear_handle_id(&self->timer, g_source_remove);
}

static void set_playing(Bar *self, gboolean playing)
{
    stop_timer(self);
    if (playing)
        self->timer = g_timeout_add(
            (guint)(STEP_MILLISECONDS / speeds[gtk_drop_down_get_selected(GTK_DROP_DOWN(self->speed))]),
            advance, self);
    gtk_button_set_icon_name(GTK_BUTTON(self->play),
                             playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic");
    gw_named(self->play, playing ? _("Pause") : _("Play"));
}

void gw_playback_bar_command(GtkWidget *bar, GwPlaybackCommand command)
{
    Bar *self = gw_part_of(bar);
    GwDocument *document = self->part.document;
    const int step = gw_document_view_state(document).step;
    const int last = gw_document_count_steps(document) - 1;
    const gboolean starts = command == GW_PLAYBACK_PLAY && self->timer == 0 && last >= 0;
    const int destinations[] = {
        [GW_PLAYBACK_FIRST] = 0,
        [GW_PLAYBACK_BACK] = step == GW_STEP_RESULT ? last : MAX(step - 1, 0),
        [GW_PLAYBACK_PLAY] = starts && (step == GW_STEP_RESULT || step == last) ? 0 : step,
        [GW_PLAYBACK_FORWARD] = step + 1,
        [GW_PLAYBACK_LAST] = last,
        [GW_PLAYBACK_RESULT] = GW_STEP_RESULT,
    };
    gw_document_show_step(document, destinations[command]);
    set_playing(self, starts);
}

static void button_clicked(GtkWidget *button, GtkWidget *bar)
{
    gw_playback_bar_command(bar, GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "command")));
}

static void slid(Bar *self)
{
    if (!self->part.updating)
        gw_document_show_step(self->part.document, (int)lround(gtk_range_get_value(GTK_RANGE(self->slider))));
}

static void speed_changed(Bar *self)
{
    set_playing(self, self->timer != 0);
}

static void hidden(Bar *self)
{
    set_playing(self, FALSE);
}

static void update(gpointer data, GwChanges changes)
{
    Bar *self = data;
    if (!(changes & (GW_CHANGED_STEP | GW_CHANGED_RESULT)))
        return;
    const GwResult *result = gw_document_result(self->part.document);
    const int steps = gw_document_count_steps(self->part.document);
    const int step = result != NULL ? gw_document_view_state(self->part.document).step : GW_STEP_RESULT;
    if (self->timer != 0 && result != NULL && step == GW_STEP_RESULT)
        set_playing(self, FALSE);
    gtk_widget_set_sensitive(self->controls, steps > 0);
    gtk_widget_set_sensitive(self->result, step != GW_STEP_RESULT);

    gtk_range_set_range(GTK_RANGE(self->slider), 0, MAX(steps - 1, 1));
    gtk_range_set_value(GTK_RANGE(self->slider), MAX(step, 0));
    gtk_inscription_set_text(GTK_INSCRIPTION(self->counter),
                             step == GW_STEP_RESULT ? "" : gw_phrase("%d / %d", step, steps - 1).text);
    g_autofree char *caption = result != NULL && (step != GW_STEP_RESULT || self->presenting)
                                   ? gw_result_caption(result, step)
                                   : NULL;
    gtk_inscription_set_text(GTK_INSCRIPTION(self->caption), caption != NULL ? caption
                                                             : steps > 0
                                                                 ? _("Press Play to see why, step by step.")
                                                                 : "");
    (caption != NULL ? gtk_widget_remove_css_class : gtk_widget_add_css_class)(self->caption, "faint");
}

void gw_playback_bar_set_presenting(GtkWidget *bar, gboolean presenting)
{
    Bar *self = gw_part_of(bar);
    self->presenting = presenting;
    self->part.updating = TRUE;
    update(self, GW_CHANGED_ALL);
    self->part.updating = FALSE;
}

static GtkWidget *add_button(Bar *self, GtkWidget *button, GwPlaybackCommand command)
{
    g_object_set_data(G_OBJECT(button), "command", GINT_TO_POINTER(command));
    g_signal_connect(button, "clicked", G_CALLBACK(button_clicked), self->part.widget);
    return gw_pack(self->controls, button);
}

GtkWidget *gw_playback_bar_new(GwDocument *document, int caption_lines)
{
    Bar *self = gw_part_new(Bar, gw_styled(gw_column_new(0), "bar"), document);
    self->part.clear = stop_timer;
    self->controls = gw_pack(self->part.widget, gw_row_new(2));
    add_button(self, gw_icon_button_new("media-skip-backward-symbolic", _("First step"), NULL),
               GW_PLAYBACK_FIRST);
    add_button(self, gw_icon_button_new("go-previous-symbolic", _("Step back"), NULL), GW_PLAYBACK_BACK);
    self->play = add_button(self, gw_icon_button_new("media-playback-start-symbolic", _("Play"), NULL),
                            GW_PLAYBACK_PLAY);
    add_button(self, gw_icon_button_new("go-next-symbolic", _("Step forward"), NULL), GW_PLAYBACK_FORWARD);
    add_button(self, gw_icon_button_new("media-skip-forward-symbolic", _("Last step"), NULL),
               GW_PLAYBACK_LAST);

    self->slider = gw_pack_wide(
        self->controls, gw_named(gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, 0, 1, 1), _("Step")));
    gtk_range_set_round_digits(GTK_RANGE(self->slider), 0);
    g_signal_connect_swapped(self->slider, "value-changed", G_CALLBACK(slid), self);
    self->counter = gw_pack(self->controls, gw_styled(gw_readout_new(1), "counter"));
    gtk_inscription_set_min_chars(GTK_INSCRIPTION(self->counter), 10);
    self->speed = gw_pack(self->controls, gw_named(gtk_drop_down_new_from_strings(speed_names), _("Speed")));
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->speed), USUAL_SPEED);
    g_signal_connect_swapped(self->speed, "notify::selected", G_CALLBACK(speed_changed), self);
    self->result = add_button(self,
                              g_object_new(GTK_TYPE_BUTTON, "label", _("Result"), "focus-on-click", FALSE,
                                           "tooltip-text", _("Leave the steps and show the result"), NULL),
                              GW_PLAYBACK_RESULT);

    self->caption = gw_pack(self->part.widget, gw_styled(gw_readout_new(caption_lines), "caption-text"));
    gtk_inscription_set_yalign(GTK_INSCRIPTION(self->caption), 0.3F);
    g_signal_connect_swapped(self->part.widget, "unmap", G_CALLBACK(hidden), self);
    return gw_part_start(&self->part, update);
}
