#include "ui/widgets/widgets.h"

void gw_widget_name(GtkWidget *widget, const char *name)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void gw_widget_set_class(GtkWidget *widget, const char *css_class, gboolean has_it)
{
    (has_it ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(widget, css_class);
}

void gw_label_show(GtkWidget *label, const char *text)
{
    gtk_widget_set_visible(label, text != NULL && *text != '\0');
    if (text != NULL && !g_str_equal(text, gtk_label_get_text(GTK_LABEL(label))))
        gtk_label_set_text(GTK_LABEL(label), text);
}

static gboolean tell_if_cut(GtkWidget *inscription, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
    const char *text = gtk_inscription_get_text(GTK_INSCRIPTION(inscription));
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(inscription, text);
    pango_layout_set_width(layout, gtk_widget_get_width(inscription) * PANGO_SCALE);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    gtk_tooltip_set_text(tooltip, text);
    return pango_layout_get_line_count(layout) >
           (int)gtk_inscription_get_min_lines(GTK_INSCRIPTION(inscription));
}

void gw_inscription_tell_if_cut(GtkWidget *inscription)
{
    gtk_widget_set_has_tooltip(inscription, TRUE);
    g_signal_connect(inscription, "query-tooltip", G_CALLBACK(tell_if_cut), NULL);
}

gboolean gw_widget_holds_focus(gpointer widget)
{
    GtkWidget *focus =
        gtk_widget_get_root(widget) != NULL ? gtk_root_get_focus(gtk_widget_get_root(widget)) : NULL;
    return focus != NULL && (focus == widget || gtk_widget_is_ancestor(focus, widget));
}

typedef struct {
    GtkWidget *widget;
    GwWidgetWork work;
    gconstpointer data;
} Deferred;

static void do_deferred(gpointer data)
{
    g_autofree Deferred *deferred = data;
    g_autoptr(GtkWidget) widget = deferred->widget;
    if (gtk_widget_get_realized(widget))
        deferred->work(widget, deferred->data);
}

/* A frame is one turn of the main loop, so an idle that is added during it runs after it. */
static gboolean first_frame_begun(GtkWidget *widget, GdkFrameClock *clock, gpointer deferred)
{
    g_object_ref(widget);
    g_idle_add_once(do_deferred, g_memdup2(deferred, sizeof(Deferred)));
    return G_SOURCE_REMOVE;
}

void gw_widget_after_first_frame(GtkWidget *widget, GwWidgetWork work, gconstpointer data)
{
    const Deferred deferred = {widget, work, data};
    gtk_widget_add_tick_callback(widget, first_frame_begun, g_memdup2(&deferred, sizeof deferred), g_free);
}

GwStillness gw_stillness(void)
{
    GwStillness stillness = {FALSE};
    g_object_get(gtk_settings_get_default(), "gtk-enable-animations", &stillness.did_animate, NULL);
    if (stillness.did_animate)
        g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
    return stillness;
}

void gw_stillness_end(GwStillness *stillness)
{
    if (stillness->did_animate)
        gtk_settings_reset_property(gtk_settings_get_default(), "gtk-enable-animations");
}

void gw_widget_notify(gpointer widget, const char *sentence)
{
    gtk_widget_activate_action(widget, "win.notify", "s", sentence);
}

GtkWidget *gw_radio_new(const char *name, const char *action, int target)
{
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "focus-on-click", FALSE, "action-target",
                                     g_variant_new_int32(target), "action-name", action, NULL);
    gw_widget_name(button, name);
    return button;
}

GtkWidget *gw_number_radio_new(const char *name, const char *action, int number)
{
    GtkWidget *button = gw_radio_new(name, action, number);
    gtk_button_set_child(GTK_BUTTON(button), gtk_label_new(gw_number(number).text));
    gtk_widget_set_hexpand(button, TRUE);
    gtk_widget_add_css_class(button, "small");
    return button;
}

void gw_spin_show(GtkSpinButton *spin, int value)
{
    if (gtk_spin_button_get_value_as_int(spin) != value)
        gtk_spin_button_set_value(spin, value);
}

static gboolean pass_on(GtkWidget *spin, GVariant *action, gpointer data)
{
    const GwPhrase entered = gw_phrase("%d", gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(spin)));
    return g_str_equal(gtk_editable_get_text(GTK_EDITABLE(spin)), entered.text) &&
           gtk_widget_activate_action(spin, g_variant_get_string(action, NULL), NULL);
}

static GtkShortcut *passing_on(const char *keys, const char *action)
{
    return gtk_shortcut_new_with_arguments(gtk_shortcut_trigger_parse_string(keys),
                                           gtk_callback_action_new(pass_on, NULL, NULL), "s", action);
}

void gw_spin_share_undo(GtkSpinButton *spin, const char *undo, const char *redo)
{
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys), passing_on(GW_UNDO_KEYS, undo));
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys), passing_on(GW_REDO_KEYS, redo));
    gtk_widget_add_controller(GTK_WIDGET(spin), keys);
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
