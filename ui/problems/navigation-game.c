#include "ui/problems/navigation-game.h"

#include "core/problems/navigation/game.h"
#include "ui/draw/problems/navigation-view.h"
#include "ui/widgets/widgets.h"
#include "ui/window/document-view.h"

typedef struct {
    GwResult *result;
    GwGame game;
    GtkWidget *widget, *view, *feedback, *hint, *hint_text, *moves;
} Play;

static gboolean reason(const Play *self, GwView *view, GwExplanation *reasoning)
{
    *view = gw_game_view(&self->game);
    return gtk_check_button_get_active(GTK_CHECK_BUTTON(self->hint)) &&
           gw_navigation_explain(self->game.result, self->game.cell, reasoning);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Play *self = data;
    g_auto(GwPen) pen = gw_pen(cr, gw_widget_palette(GTK_WIDGET(area)));
    GwView view;
    g_auto(GwExplanation) reasoning = {0};
    const gboolean decoded = reason(self, &view, &reasoning);
    gw_draw_view(&pen, gw_rect_about((GwPixel){width / 2.0, height / 2.0}, MIN(width, height) / 2.0 - 2),
                 &view, decoded ? &reasoning : NULL, self->game.party);
}

static void show(Play *self)
{
    GwView view;
    g_auto(GwExplanation) reasoning = {0};
    g_autoptr(GString) text = g_string_new(NULL);
    if (reason(self, &view, &reasoning)) {
        g_string_printf(text, _("Here %s; %s."), reasoning.bearings, reasoning.reading);
    } else {
        g_string_assign(text, _("The flags:"));
        for (int i = 0; i < GW_VIEW_CELLS; i++)
            g_string_append_printf(text, "%s %d", i > 0 && i % 3 == 0 ? " /" : "", view.flags[i]);
    }
    gtk_label_set_text(GTK_LABEL(self->hint_text), text->str);
    gtk_widget_set_sensitive(self->moves, !self->game.arrived);
    gtk_widget_queue_draw(self->view);
}

static void act(Play *self, GwAction action)
{
    if (self->game.arrived)
        return;
    const gboolean right = gw_game_act(&self->game, action);
    g_autoptr(GString) text = g_string_new(NULL);
    if (self->game.arrived)
        g_string_assign(text, _("You are at the party!"));
    else if (right)
        g_string_printf(text, _("Right: %s is on a shortest walk."), gw_action_name(action));
    else
        g_string_printf(text, _("Wrong: “%s” is not on a shortest walk. Try again from here."),
                        gw_action_name(action));
    g_string_append_c(text, '\n');
    g_string_append_printf(text, _("Right moves: %d. Wrong: %d."), self->game.right_moves,
                           self->game.wrong_moves);
    gtk_label_set_text(GTK_LABEL(self->feedback), text->str);
    (right ? gtk_widget_remove_css_class : gtk_widget_add_css_class)(self->feedback, "error");
    show(self);
}

static void land(Play *self)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(g_random_int());
    self->game = gw_game_start((const GwNavigationResult *)self->result, random);
    gtk_label_set_text(GTK_LABEL(self->feedback),
                       _("Walk with the arrow keys. Press Enter when you think that you are there."));
    gtk_widget_remove_css_class(self->feedback, "error");
    gtk_widget_grab_focus(self->view);
    show(self);
}

static void leave(Play *self)
{
    gw_document_view_uncover(GW_DOCUMENT_VIEW(gtk_widget_get_ancestor(self->widget, GW_TYPE_DOCUMENT_VIEW)));
}

static gboolean key_pressed(Play *self, guint key)
{
    static const guint keys[GW_N_ACTIONS] = {GDK_KEY_Right, GDK_KEY_Left, GDK_KEY_Down, GDK_KEY_Up,
                                             GDK_KEY_Return};
    for (GwAction action = 0; action < GW_N_ACTIONS; action++) {
        if (key == keys[action]) {
            act(self, action);
            return TRUE;
        }
    }
    if (key == GDK_KEY_Escape)
        leave(self);
    return key == GDK_KEY_Escape;
}

static void move_clicked(GtkWidget *button, Play *self)
{
    act(self, GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(button), "action")));
}

static GtkWidget *make_moves(Play *self)
{
    GtkWidget *grid =
        g_object_new(GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 4, "column-homogeneous", TRUE, NULL);
    for (GwAction action = 0; action < GW_N_ACTIONS; action++) {
        const GwPoint at = gw_action_apply(action, (GwPoint){1, 1});
        GtkWidget *button =
            g_object_new(GTK_TYPE_BUTTON, "label", gw_action_name(action), "focus-on-click", FALSE, NULL);
        g_object_set_data(G_OBJECT(button), "action", GUINT_TO_POINTER(action));
        g_signal_connect(button, "clicked", G_CALLBACK(move_clicked), self);
        gtk_grid_attach(GTK_GRID(grid), button, at.x, at.y, 1, 1);
    }
    return grid;
}

static void play_free(gpointer data)
{
    Play *self = data;
    gw_result_free(self->result);
    g_free(self);
}

GtkWidget *gw_navigation_game_new(const GwQuery *query)
{
    GwQuery own_flags = *query;
    own_flags.answer = NULL;
    own_flags.depth = GW_DEPTH_ANSWER;
    Play *self = g_new0(Play, 1);
    self->result = gw_solve(&own_flags, NULL);
    self->widget = gw_styled(gw_row_new(24), "game");
    g_object_set_data_full(G_OBJECT(self->widget), "play", self, play_free);

    self->view =
        gw_pack_wide(self->widget,
                     gw_named(g_object_new(GTK_TYPE_DRAWING_AREA, "focusable", TRUE, NULL), _("Bruno sees")));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->view), draw, self, NULL);
    GtkWidget *side = gw_pack(self->widget, gw_column_new(12));
    g_object_set(side, "width-request", 320, "hexpand", FALSE, NULL);
    gw_pack(side,
            gw_label_new(gw_phrase(_("You are Bruno. Find candidate %d."), self->result->query.focus).text,
                         "headline"));
    self->feedback = gw_pack(side, gw_styled(gw_label_new("", "feedback"), "strong"));
    self->moves = gw_pack(side, make_moves(self));
    self->hint = gw_pack(side, g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("Help me read the flags"),
                                            "focus-on-click", FALSE, NULL));
    g_signal_connect_swapped(self->hint, "toggled", G_CALLBACK(show), self);
    self->hint_text = gw_pack_wide(side, gw_label_new("", "faint"));
    gtk_label_set_yalign(GTK_LABEL(self->hint_text), 0);
    GtkWidget *buttons = gw_pack(side, gw_row_new(6));
    gw_pack_wide(buttons, gw_on_click(gtk_button_new_with_label(_("Land Again")), G_CALLBACK(land), self));
    gw_pack_wide(buttons,
                 gw_on_click(gtk_button_new_with_label(_("Back to the Island")), G_CALLBACK(leave), self));

    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(key_pressed), self);
    gtk_widget_add_controller(self->widget, keys);
    land(self);
    return self->widget;
}
