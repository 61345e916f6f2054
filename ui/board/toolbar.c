#include "ui/board/toolbar.h"

#include "ui/board/sketches.h"
#include "ui/draw/scene/painter.h"
#include "ui/widgets/stock.h"
#include "ui/widgets/widgets.h"

enum { SCALE_WIDTH = 130 };

struct _GwToolbar {
    GwPane parent;
    GtkBox *tools;
    GtkWidget *snap, *rivals, *mine, *noted, *sweep, *views, *zoom, *fill;
    GtkWidget *brush,
        *scale; /* the icon of the one brush for many tiles, and what chooses among them; or NULL */
    GtkMenuButton *layers;
};

G_DEFINE_FINAL_TYPE(GwToolbar, gw_toolbar, GW_TYPE_PANE)

static void sketch_eraser(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    gw_path_cross(pen, at, 0.55 * radius);
    gw_stroke(pen, pen->palette->bad, 2.5);
}

/* Returns its icon, after which comes its label. */
static GtkWidget *add_tool(GwToolbar *self, int tool, int key)
{
    const GwProblem *problem = gw_document_problem(gw_pane_document(self));
    const GwPainter *painter = gw_painter_for(problem);
    const GwTile *tile = tool >= GW_TOOL_BRUSH ? &problem->board.tiles[tool - GW_TOOL_BRUSH] : NULL;
    const GwRole *role = tool >= 0 && tile == NULL ? &problem->roles[tool] : NULL;
    const gboolean slides = tile != NULL && problem->board.n_tiles > GW_MOST_BRUSHES;
    const char *name = slides         ? _("Brush")
                       : tile != NULL ? _(tile->name)
                       : role != NULL ? _(role->name)
                                      : _("Erase");
    GtkWidget *icon = tile != NULL
                          ? gw_sketch_icon_new(painter->tile, tile)
                          : gw_sketch_icon_new(role != NULL ? painter->roles[tool] : sketch_eraser, role);
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 5);
    gtk_box_append(GTK_BOX(content), icon);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    g_object_bind_property(self->zoom, "visible", label, "visible", G_BINDING_DEFAULT);
    gtk_box_append(GTK_BOX(content), label);
    GtkWidget *button = gw_radio_new(name, "doc.tool", tool);
    g_object_set(button, "child", content, "has-frame", FALSE, "tooltip-text",
                 gw_phrase("%s (%d)", name, key).text, NULL);
    gtk_box_append(self->tools, button);
    return icon;
}

static void slid(GwToolbar *self)
{
    if (!gw_pane_is_updating(self))
        gtk_widget_activate_action(GTK_WIDGET(self), "doc.tool", "i",
                                   GW_TOOL_BRUSH + (int)gtk_range_get_value(GTK_RANGE(self->scale)));
}

static void add_scale(GwToolbar *self, const GwBoard *board, GtkWidget *brush)
{
    self->brush = brush;
    self->scale = gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, 0, board->n_tiles - 1, 1);
    g_object_set(self->scale, "width-request", SCALE_WIDTH, "round-digits", 0, "focus-on-click", FALSE,
                 "tooltip-text", _("The brush’s tile ([ and ])"), NULL);
    gw_widget_name(self->scale, _("The brush’s tile"));
    g_signal_connect_swapped(self->scale, "value-changed", G_CALLBACK(slid), self);
    gtk_box_append(self->tools, self->scale);
    /* It is there even beside a choice of answers, and wide enough that the scale stays under the pointer. */
    gtk_box_remove(GTK_BOX(gtk_widget_get_parent(brush)), gtk_widget_get_next_sibling(brush));
    gtk_box_append(GTK_BOX(gtk_widget_get_parent(brush)),
                   g_object_new(GTK_TYPE_INSCRIPTION, "min-chars", 4, NULL));
}

static void show_brush(GwToolbar *self, const GwProblem *problem, int tile)
{
    gtk_range_set_value(GTK_RANGE(self->scale), tile);
    gw_sketch_icon_set(self->brush, gw_painter_for(problem)->tile, &problem->board.tiles[tile]);
    gtk_inscription_set_text(GTK_INSCRIPTION(gtk_widget_get_next_sibling(self->brush)),
                             problem->board.tiles[tile].symbol);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(gtk_widget_get_ancestor(self->brush, GTK_TYPE_BUTTON)),
                                     "i", GW_TOOL_BRUSH + tile);
}

/* When it is first opened, which keeps the start quick. */
static void make_layers_popover(GtkMenuButton *button, gpointer data)
{
    const GwProblem *problem = data;
    if (gtk_menu_button_get_popover(button) != NULL)
        return;
    GtkWidget *list = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    for (int i = 0; i < problem->n_layers; i++)
        gtk_box_append(GTK_BOX(list), g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _(problem->layers[i].name),
                                                   "action-name", gw_phrase("doc.layer-%d", i).text, NULL));
    gtk_menu_button_set_popover(button, g_object_new(GTK_TYPE_POPOVER, "child", list, NULL));
}

void gw_layers_button_set_up(GtkMenuButton *button, const GwProblem *problem)
{
    gtk_menu_button_set_create_popup_func(button, make_layers_popover, (gpointer)problem, NULL);
}

static void set_up(GwPane *pane, GwDocument *document)
{
    GwToolbar *self = GW_TOOLBAR(pane);
    const GwProblem *problem = gw_document_problem(document);
    int tools[GW_MOST_BRUSHES + GW_MAX_ROLES];
    const int count = gw_problem_tools(problem, tools);
    for (int i = 0; i < count; i++) {
        GtkWidget *icon = add_tool(self, tools[i], i + 1);
        if (i == 0 && problem->board.n_tiles > GW_MOST_BRUSHES)
            add_scale(self, &problem->board, icon);
    }
    gtk_widget_set_visible(self->fill, gw_problem_is_painted(problem));
    if (problem->swept_role < 0)
        gtk_widget_set_tooltip_text(self->sweep,
                                    _("Flip every cell in view, and paint where your program is wrong"));
    gtk_widget_set_visible(self->snap, problem->board.snap > 0);
    gtk_widget_set_tooltip_text(self->snap, gw_phrase(_("Snap to %d m"), problem->board.snap).text);
    gw_layers_button_set_up(self->layers, problem);
}

G_STATIC_ASSERT(GW_LAYER_SWEEP == 15 && GW_SHOWS_LIVE == 1 && GW_SHOWS_NOTED == 2); /* as in the template */

static void update(GwPane *pane, GwDocument *document, GwChanges changes)
{
    GwToolbar *self = GW_TOOLBAR(pane);
    const gboolean has_rival = gw_document_query(document)->has_rival;
    const int tool = gw_document_view_state(document).tool;
    if (self->scale != NULL && tool >= GW_TOOL_BRUSH && (changes & GW_CHANGED_VIEW))
        show_brush(self, gw_document_problem(document), tool - GW_TOOL_BRUSH);
    gtk_widget_set_visible(self->rivals, has_rival);
    gtk_widget_set_hexpand(self->views, !has_rival);
    /* The choice of answers takes the room of the zoom buttons and the tools' names. */
    gtk_widget_set_visible(self->zoom, !has_rival);
    gtk_widget_set_visible(self->mine, gw_document_offers(document, GW_SHOWS_LIVE));
    gtk_widget_set_visible(self->noted, gw_document_offers(document, GW_SHOWS_NOTED));
    gtk_widget_set_visible(self->sweep, gw_document_view_state(document).on_show == GW_SHOWS_LIVE);
    if (gtk_widget_get_visible(self->noted))
        gtk_button_set_label(GTK_BUTTON(self->noted),
                             gw_notes_are_posted(&gw_document_scenario(document)->notes)
                                 ? _("The post’s")
                                 : _("Mine, as saved"));
}

static void gw_toolbar_class_init(GwToolbarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(GW_TYPE_ICON_BUTTON);
    GW_PANE_CLASS(class)->set_up = set_up;
    GW_PANE_CLASS(class)->update = update;
    gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE("ui/toolbar.ui"));
    GW_BIND_CHILDREN(widget_class, GwToolbar, tools, snap, layers, rivals, mine, noted, sweep);
    GW_BIND_CHILDREN(widget_class, GwToolbar, views, zoom, fill);
}

static void gw_toolbar_init(GwToolbar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
