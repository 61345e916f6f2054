#include "ui/widgets/widgets.h"

enum { ICON_SIZE = 20 };

GtkWidget *gw_row_new(int spacing)
{
    return gtk_box_new(GTK_ORIENTATION_HORIZONTAL, spacing);
}

GtkWidget *gw_column_new(int spacing)
{
    return gtk_box_new(GTK_ORIENTATION_VERTICAL, spacing);
}

GtkWidget *gw_pack(GtkWidget *box, GtkWidget *child)
{
    gtk_box_append(GTK_BOX(box), child);
    return child;
}

GtkWidget *gw_pack_wide(GtkWidget *box, GtkWidget *child)
{
    if (gtk_orientable_get_orientation(GTK_ORIENTABLE(box)) == GTK_ORIENTATION_HORIZONTAL)
        gtk_widget_set_hexpand(child, TRUE);
    else
        gtk_widget_set_vexpand(child, TRUE);
    return gw_pack(box, child);
}

GtkWidget *gw_styled(GtkWidget *widget, const char *css_class)
{
    gtk_widget_add_css_class(widget, css_class);
    return widget;
}

GtkWidget *gw_named(GtkWidget *widget, const char *name)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    gtk_widget_set_name(widget, name);
    return widget;
}

GtkWidget *gw_on_click(GtkWidget *button, GCallback handler, gpointer data)
{
    g_signal_connect_swapped(button, "clicked", handler, data);
    return button;
}

GtkWidget *gw_label_new(const char *text, const char *css_class)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, "max-width-chars", 24, NULL);
    return css_class != NULL ? gw_styled(label, css_class) : label;
}

GtkWidget *gw_readout_new(int lines)
{
    return g_object_new(GTK_TYPE_INSCRIPTION, "min-lines", lines, "nat-lines", lines, "wrap-mode",
                        PANGO_WRAP_WORD_CHAR, "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);
}

GtkWidget *gw_icon_button_new(const char *icon, const char *name, const char *action)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", name, "action-name", action,
                     "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);
    return gw_named(button, name);
}

GtkWidget *gw_spin_new(const char *name, double min, double max)
{
    GtkWidget *spin = gtk_spin_button_new_with_range(min, max, 1);
    gtk_editable_set_width_chars(GTK_EDITABLE(spin), 4);
    gtk_editable_set_max_width_chars(GTK_EDITABLE(spin), 7);
    return gw_named(spin, name);
}

GtkWidget *gw_choice_new(const char *name, const char *const *choices)
{
    GtkStringList *list = gtk_string_list_new(NULL);
    for (; *choices != NULL; choices++)
        gtk_string_list_append(list, _(*choices));
    return gw_named(gtk_drop_down_new(G_LIST_MODEL(list), NULL), name);
}

GtkWidget *gw_console_new(const char *name, GtkTextBuffer **buffer)
{
    GtkWidget *view = g_object_new(GTK_TYPE_TEXT_VIEW, "editable", FALSE, "monospace", TRUE, "accepts-tab",
                                   FALSE, "wrap-mode", GTK_WRAP_WORD_CHAR, "left-margin", 8, "right-margin",
                                   8, "top-margin", 6, "bottom-margin", 6, NULL);
    *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(view));
    gtk_text_buffer_set_enable_undo(*buffer, FALSE);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", gw_named(view, name), "vexpand", TRUE, NULL);
}

GtkWidget *gw_form_new(void)
{
    return g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, NULL);
}

GtkWidget *gw_form_add(GtkWidget *form, const char *label, GtkWidget *control)
{
    GtkWidget *name =
        g_object_new(GTK_TYPE_LABEL, "label", label, "xalign", 0.0, "mnemonic-widget", control, NULL);
    gtk_grid_attach_next_to(GTK_GRID(form), name, NULL, GTK_POS_BOTTOM, 1, 1);
    gtk_grid_attach_next_to(GTK_GRID(form), control, name, GTK_POS_RIGHT, 1, 1);
    gtk_widget_set_hexpand(control, TRUE);
    gtk_widget_set_hexpand(form, FALSE);
    return control;
}

void gw_notebook_show(GtkWidget *notebook, int page)
{
    if (gtk_widget_get_root(notebook) != NULL)
        gtk_root_set_focus(gtk_widget_get_root(notebook), NULL);
    gtk_notebook_set_current_page(GTK_NOTEBOOK(notebook), page);
}

static void draw_sketch(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    g_auto(GwPen) pen = gw_pen(cr, gw_widget_palette(GTK_WIDGET(area)));
    (*(const GwSketch *)data)(&pen, (GwPixel){width / 2.0, height / 2.0}, ICON_SIZE / 2.0 - 1, NULL);
}

GtkWidget *gw_sketch_icon_new(GwSketch sketch)
{
    GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", ICON_SIZE, "content-height",
                                   ICON_SIZE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_sketch, g_memdup2(&sketch, sizeof sketch),
                                   g_free);
    return area;
}

void gw_dialog_set_up(GtkWindow *dialog, GtkWindow *parent, const char *title)
{
    gtk_window_set_title(dialog, title);
    gtk_window_set_transient_for(dialog, parent);
    gtk_window_set_destroy_with_parent(dialog, TRUE);
    gtk_window_set_titlebar(dialog, gtk_header_bar_new());
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0), gtk_named_action_new("window.close")));
    gtk_widget_add_controller(GTK_WIDGET(dialog), keys);
}

const GwPalette *gw_widget_palette(GtkWidget *widget)
{
    GdkRGBA text;
    gtk_style_context_get_color(gtk_widget_get_style_context(widget), &text);
    return gw_palette(text.red + text.green + text.blue > 1.5F ? GW_THEME_DARK : GW_THEME_LIGHT);
}

GdkTexture *gw_texture_new(cairo_surface_t *image)
{
    const int height = cairo_image_surface_get_height(image);
    const gsize stride = (gsize)cairo_image_surface_get_stride(image);
    cairo_surface_flush(image);
    g_autoptr(GBytes) pixels = g_bytes_new_with_free_func(
        cairo_image_surface_get_data(image), stride * height, (GDestroyNotify)cairo_surface_destroy, image);
    return gdk_memory_texture_new(cairo_image_surface_get_width(image), height, GDK_MEMORY_DEFAULT, pixels,
                                  stride);
}
