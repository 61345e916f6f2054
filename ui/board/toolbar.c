#include "ui/board/toolbar.h"

#include "ui/board/sketches.h"
#include "ui/draw/scene/painter.h"
#include "ui/widgets/stock.h"
#include "ui/widgets/widgets.h"

struct _GwToolbar {
    GwPane parent;
    GtkBox *tools;
    GtkWidget *snap, *rivals, *mine, *noted, *sweep, *views, *zoom;
    GtkMenuButton *layers;
};

G_DEFINE_FINAL_TYPE(GwToolbar, gw_toolbar, GW_TYPE_PANE)

static void sketch_eraser(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    gw_path_cross(pen, at, 0.55 * radius);
    gw_stroke(pen, pen->palette->bad, 2.5);
}

static void add_tool(GwToolbar *self, int tool, int key, const char *name, GwSketch sketch)
{
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 5);
    gtk_box_append(GTK_BOX(content), gw_sketch_icon_new(sketch));
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    g_object_bind_property(self->zoom, "visible", label, "visible", G_BINDING_DEFAULT);
    gtk_box_append(GTK_BOX(content), label);
    GtkWidget *button = gw_radio_new(name, "doc.tool", tool);
    g_object_set(button, "child", content, "has-frame", FALSE, "tooltip-text",
                 gw_phrase("%s (%d)", name, key).text, NULL);
    gtk_box_append(self->tools, button);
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
    for (int i = 0; i < problem->n_roles; i++)
        add_tool(self, i, i + 1, _(problem->roles[i].name), gw_painter_for(problem)->roles[i]);
    add_tool(self, GW_TOOL_ERASE, problem->n_roles + 1, _("Erase"), sketch_eraser);
    gtk_widget_set_visible(self->snap, problem->board.snap > 0);
    gtk_widget_set_tooltip_text(self->snap, gw_phrase(_("Snap to %d m"), problem->board.snap).text);
    gw_layers_button_set_up(self->layers, problem);
}

G_STATIC_ASSERT(GW_LAYER_SWEEP == 15 && GW_SHOWS_LIVE == 1 && GW_SHOWS_NOTED == 2); /* as in the template */

static void update(GwPane *pane, GwDocument *document, GwChanges changes)
{
    GwToolbar *self = GW_TOOLBAR(pane);
    const gboolean has_rival = gw_document_query(document)->has_rival;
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
    GW_BIND_CHILDREN(widget_class, GwToolbar, views, zoom);
}

static void gw_toolbar_init(GwToolbar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
