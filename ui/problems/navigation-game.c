#include "ui/problems/navigation-game.h"

#include "core/problems/navigation/game.h"
#include "ui/board/sketches.h"
#include "ui/draw/problems/navigation/view.h"
#include "ui/widgets/widgets.h"

struct _GwNavigationGame {
    GwPane parent;
    GwResult *result;
    GwGame game;
    GtkWidget *heading, *view, *feedback, *hint, *hint_text, *moves;
};

G_DEFINE_FINAL_TYPE(GwNavigationGame, gw_navigation_game, GW_TYPE_PANE)

static gboolean reason(const GwNavigationGame *self, GwView *view, GwExplanation *reasoning)
{
    *view = gw_game_view(&self->game);
    return gtk_check_button_get_active(GTK_CHECK_BUTTON(self->hint)) &&
           gw_navigation_explain(self->game.result, self->game.cell, reasoning);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const GwNavigationGame *self = data;
    g_auto(GwPen) pen = gw_pen(cr, gw_widget_palette(GTK_WIDGET(area)));
    GwView view;
    g_auto(GwExplanation) reasoning = {0};
    const gboolean decoded = reason(self, &view, &reasoning);
    gw_draw_view(&pen, gw_rect_about((GwPixel){width / 2.0, height / 2.0}, MIN(width, height) / 2.0 - 2),
                 &view, decoded ? &reasoning : NULL, self->game.party);
}

static void show(GwNavigationGame *self)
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

static void act(GwNavigationGame *self, GwAction action)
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
    gw_widget_set_class(self->feedback, "error", !right);
    show(self);
}

static void land(GwNavigationGame *self)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(g_random_int());
    self->game = gw_game_start((const GwNavigationResult *)self->result, random);
    gtk_label_set_text(GTK_LABEL(self->feedback),
                       _("Walk with the arrow keys. Press Enter when you think that you are there."));
    gtk_widget_remove_css_class(self->feedback, "error");
    gtk_widget_grab_focus(self->view);
    show(self);
}

static gboolean key_pressed(GwNavigationGame *self, guint key)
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
        gtk_widget_activate_action(GTK_WIDGET(self), "view.uncover", NULL);
    return key == GDK_KEY_Escape;
}

static void move(GtkWidget *game, const char *name, GVariant *action)
{
    act(GW_NAVIGATION_GAME(game), (GwAction)g_variant_get_int32(action));
}

static gboolean grab_focus(GtkWidget *game)
{
    return gtk_widget_grab_focus(GW_NAVIGATION_GAME(game)->view);
}

static void set_up(GwPane *pane, GwDocument *document)
{
    GwNavigationGame *self = GW_NAVIGATION_GAME(pane);
    GwQuery own_flags = *gw_document_query(document);
    own_flags.on_show = GW_SHOWS_GRIDWALKS;
    own_flags.has_rival = FALSE;
    own_flags.depth = GW_DEPTH_ANSWER;
    self->result = gw_solve(&own_flags, NULL);
    gtk_label_set_text(GTK_LABEL(self->heading),
                       gw_phrase(_("You are Bruno. Find candidate %d."), self->result->query.focus).text);
    land(self);
}

static void gw_navigation_game_finalize(GObject *object)
{
    GwNavigationGame *self = GW_NAVIGATION_GAME(object);
    gw_result_free(self->result);
    G_OBJECT_CLASS(gw_navigation_game_parent_class)->finalize(object);
}

static void gw_navigation_game_class_init(GwNavigationGameClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    GW_PANE_CLASS(class)->set_up = set_up;
    G_OBJECT_CLASS(class)->finalize = gw_navigation_game_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE("ui/navigation-game.ui"));
    GW_BIND_CHILDREN(widget_class, GwNavigationGame, heading, view, feedback, hint, hint_text, moves);
    gtk_widget_class_bind_template_callback(widget_class, show);
    gtk_widget_class_bind_template_callback(widget_class, land);
    gtk_widget_class_bind_template_callback(widget_class, key_pressed);
    widget_class->grab_focus = grab_focus;
    gtk_widget_class_install_action(widget_class, "game.move", "i", move);
}

static void gw_navigation_game_init(GwNavigationGame *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->view), draw, self, NULL);
    for (GwAction action = 0; action < GW_N_ACTIONS; action++) {
        const GwPoint at = gw_action_apply(action, (GwPoint){1, 1});
        gtk_grid_attach(GTK_GRID(self->moves),
                        g_object_new(GTK_TYPE_BUTTON, "label", gw_action_name(action), "focus-on-click",
                                     FALSE, "action-target", g_variant_new_int32((int)action), "action-name",
                                     "game.move", NULL),
                        at.x, at.y, 1, 1);
    }
}
