#include "ui/widgets/popovers.h"

static GtkPopover *open_popover; /* weak */

typedef struct {
    GtkWindow *window;
    const char *refocus;
} Refocusing;

/* A menu that closes on a submenu keeps the focus, out of sight, and every key is lost there. */
static gboolean rescue_focus(gpointer data)
{
    g_autofree Refocusing *refocusing = data;
    g_autoptr(GtkWindow) window = refocusing->window;
    GtkWidget *focus = gtk_window_get_focus(window);
    if (gtk_widget_get_mapped(GTK_WIDGET(window)) && (focus == NULL || !gtk_widget_get_mapped(focus))) {
        gtk_window_set_focus(window, NULL);
        gtk_widget_activate_action(GTK_WIDGET(window), refocusing->refocus, NULL);
    }
    return G_SOURCE_REMOVE;
}

/* A popover lets go of the pointer and the keyboard only if it is closed, and not if its parent takes it
 * away. */
static gboolean widget_unmapped(GSignalInvocationHint *hint, guint count, const GValue *values,
                                gpointer refocus)
{
    GtkWidget *widget = g_value_get_object(&values[0]);
    if (!GTK_IS_POPOVER(widget))
        return TRUE;
    gtk_popover_popdown(GTK_POPOVER(widget));
    if (GTK_IS_WINDOW(gtk_widget_get_root(widget)) &&
        !gtk_widget_in_destruction(GTK_WIDGET(gtk_widget_get_root(widget))) &&
        gtk_widget_get_mapped(GTK_WIDGET(gtk_widget_get_root(widget)))) {
        const Refocusing refocusing = {g_object_ref(GTK_WINDOW(gtk_widget_get_root(widget))), refocus};
        g_idle_add_full(G_PRIORITY_HIGH, rescue_focus, g_memdup2(&refocusing, sizeof refocusing), NULL);
    }
    return TRUE;
}

void gw_popovers_close(void)
{
    if (open_popover != NULL)
        gtk_popover_popdown(open_popover);
}

/* A dialog that a job brings up would get neither the pointer nor the keyboard from an open popover. */
static gboolean widget_mapped(GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
    GtkWidget *widget = g_value_get_object(&values[0]);
    if (GTK_IS_POPOVER(widget) &&
        gtk_widget_get_ancestor(gtk_widget_get_parent(widget), GTK_TYPE_POPOVER) == NULL)
        g_set_weak_pointer(&open_popover, GTK_POPOVER(widget));
    else if (GTK_IS_WINDOW(widget))
        gw_popovers_close();
    return TRUE;
}

void gw_popovers_guard(const char *refocus)
{
    /* Its signals exist only once its class does. */
    g_type_class_unref(g_type_class_ref(GTK_TYPE_WIDGET));
    g_signal_add_emission_hook(g_signal_lookup("unmap", GTK_TYPE_WIDGET), 0, widget_unmapped,
                               (gpointer)refocus, NULL);
    g_signal_add_emission_hook(g_signal_lookup("map", GTK_TYPE_WIDGET), 0, widget_mapped, NULL, NULL);
}
