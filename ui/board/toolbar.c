#include "ui/board/toolbar.h"

#include "ui/document/preferences.h"
#include "ui/draw/painter.h"
#include "ui/widgets/widgets.h"

typedef struct {
    GwPart part;
    GtkWidget *tools[GW_MAX_ROLES + 1]; /* the eraser is last */
    GtkWidget *snap;
} Toolbar;

static int tool_of_button(const Toolbar *self, int button)
{
    return button == gw_document_problem(self->part.document)->n_roles ? GW_TOOL_ERASE : button;
}

static void toggled(Toolbar *self)
{
    if (self->part.updating)
        return;
    GwViewState view = gw_document_view_state(self->part.document);
    for (int i = 0; i <= gw_document_problem(self->part.document)->n_roles; i++)
        if (gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->tools[i])))
            view.tool = tool_of_button(self, i);
    view.snap = self->snap != NULL && gtk_check_button_get_active(GTK_CHECK_BUTTON(self->snap));
    gw_document_set_view_state(self->part.document, view);
}

static void update(gpointer data, GwChanges changes)
{
    Toolbar *self = data;
    const GwViewState view = gw_document_view_state(self->part.document);
    for (int i = 0; i <= gw_document_problem(self->part.document)->n_roles; i++)
        if (tool_of_button(self, i) == view.tool)
            gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->tools[i]), TRUE);
    if (self->snap != NULL)
        gtk_check_button_set_active(GTK_CHECK_BUTTON(self->snap), view.snap);
}

static void sketch_eraser(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    gw_path_cross(pen, at, 0.55 * radius);
    gw_stroke(pen, pen->palette->bad, 2.5);
}

static void add_tool(Toolbar *self, GtkWidget *group, int index, const char *name, GwSketch sketch)
{
    GtkWidget *content = gw_row_new(5);
    gw_pack(content, gw_sketch_icon_new(sketch));
    gw_pack(content, g_object_new(GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
    self->tools[index] = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", content, "group",
                                      index > 0 ? self->tools[0] : NULL, "focus-on-click", FALSE,
                                      "tooltip-text", gw_phrase("%s (%d)", name, index + 1).text, NULL);
    g_signal_connect_swapped(gw_pack(group, gw_named(self->tools[index], name)), "toggled",
                             G_CALLBACK(toggled), self);
}

static void layer_toggled(GtkCheckButton *check, GwDocument *document)
{
    GwViewState view = gw_document_view_state(document);
    const guint bit = GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(check), "bit"));
    view.layers = gtk_check_button_get_active(check) ? view.layers | bit : view.layers & ~bit;
    gw_document_set_view_state(document, view);
    gw_preferences_set_layers(gw_document_problem(document), view.layers);
}

static void make_layers_popover(GtkMenuButton *button, gpointer document)
{
    const GwProblem *problem = gw_document_problem(document);
    GtkWidget *list = gw_column_new(4);
    for (int i = 0; i < problem->n_layers; i++) {
        GtkWidget *check = gw_pack(list, gtk_check_button_new_with_label(_(problem->layers[i].name)));
        gtk_check_button_set_active(GTK_CHECK_BUTTON(check),
                                    (gw_document_view_state(document).layers >> i & 1U) != 0);
        g_object_set_data(G_OBJECT(check), "bit", GUINT_TO_POINTER(1U << i));
        g_signal_connect(check, "toggled", G_CALLBACK(layer_toggled), document);
    }
    gtk_menu_button_set_popover(button, g_object_new(GTK_TYPE_POPOVER, "child", list, NULL));
}

static void make_about_popover(GtkMenuButton *button, gpointer document)
{
    const GwProblem *problem = gw_document_problem(document);
    GtkWidget *content = gw_styled(gw_column_new(8), "padded");
    gw_pack(content, gw_label_new(_(problem->title), "headline"));
    g_object_set(gw_pack(content, gw_label_new(_(problem->about), NULL)), "width-chars", 56,
                 "max-width-chars", 56, NULL);
    gtk_menu_button_set_popover(button, g_object_new(GTK_TYPE_POPOVER, "child", content, NULL));
}

static void add_menu_button(Toolbar *self, const char *property, gconstpointer value, const char *name,
                            GtkMenuButtonCreatePopupFunc make_popover)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_MENU_BUTTON, property, value, "has-frame", FALSE, "tooltip-text", name, NULL);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), make_popover, self->part.document, NULL);
    gw_pack(self->part.widget, gw_named(button, name));
}

GtkWidget *gw_toolbar_new(GwDocument *document)
{
    const GwProblem *problem = gw_document_problem(document);
    Toolbar *self = gw_part_new(Toolbar, gw_styled(gw_row_new(6), "bar"), document);
    GtkWidget *tools = gw_pack(self->part.widget, gw_styled(gw_styled(gw_row_new(0), "linked"), "tools"));
    for (int i = 0; i < problem->n_roles; i++)
        add_tool(self, tools, i, _(problem->roles[i].name), gw_painter_for(problem)->roles[i]);
    add_tool(self, tools, problem->n_roles, _("Erase"), sketch_eraser);
    if (problem->board.snap > 0) {
        self->snap = gw_pack(self->part.widget, gtk_check_button_new_with_label(_("Snap")));
        gtk_widget_set_tooltip_text(self->snap, gw_phrase(_("Snap to %d m"), problem->board.snap).text);
        g_signal_connect_swapped(self->snap, "toggled", G_CALLBACK(toggled), self);
    }
    gw_pack_wide(self->part.widget, gw_row_new(0));
    add_menu_button(self, "label", _("Layers"), _("Layers"), make_layers_popover);
    add_menu_button(self, "child", gw_styled(gtk_label_new("?"), "headline"), _("About this problem"),
                    make_about_popover);
    return gw_part_start(&self->part, update);
}
