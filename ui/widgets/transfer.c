#include "ui/widgets/transfer.h"

/* As bytes: on X11, gdk_clipboard_set_text() deadlocks when another program reads 320 KB or more. */
void gw_clipboard_set_text(GtkWidget *widget, const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    GdkContentProvider *forms[] = {gdk_content_provider_new_for_bytes("text/plain;charset=utf-8", bytes),
                                   gdk_content_provider_new_for_bytes("text/plain", bytes)};
    g_autoptr(GdkContentProvider) content = gdk_content_provider_new_union(forms, G_N_ELEMENTS(forms));
    gdk_clipboard_set_content(gtk_widget_get_clipboard(widget), content);
}

/* A move that is reported as done may have the other program delete its own. So it is read, and reported as
 * refused. */
static gboolean drop(GtkDropTarget *target, const GValue *value, double x, double y, gpointer dropped)
{
    const gboolean is_copy =
        (gdk_drop_get_actions(gtk_drop_target_get_current_drop(target)) & GDK_ACTION_COPY) != 0;
    return ((GwDropped)dropped)(GTK_WINDOW(gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(target))),
                                value) &&
           is_copy;
}

/* Files can be had as text too, and of two targets for a drop, the second takes the highlight away. */
static gboolean is_for_target(GtkDropTarget *target, GdkDrop *offered)
{
    g_autoptr(GdkContentFormats) formats =
        gdk_content_formats_union_deserialize_gtypes(gdk_content_formats_ref(gdk_drop_get_formats(offered)));
    const GType wanted =
        gdk_content_formats_contain_gtype(formats, GDK_TYPE_FILE_LIST) ? GDK_TYPE_FILE_LIST : G_TYPE_STRING;
    return gdk_content_formats_contain_gtype(formats, wanted) &&
           gdk_content_formats_contain_gtype(gtk_drop_target_get_formats(target), wanted);
}

/* Some compositors offer only a move, whatever the other program allows. */
static void add_target(GtkWindow *window, GType type, GtkPropagationPhase phase, GwDropped dropped)
{
    GtkDropTarget *target = gtk_drop_target_new(type, GDK_ACTION_COPY | GDK_ACTION_MOVE | GDK_ACTION_LINK);
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(target), phase);
    g_signal_connect(target, "accept", G_CALLBACK(is_for_target), NULL);
    g_signal_connect(target, "drop", G_CALLBACK(drop), dropped);
    gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(target));
}

/* Files are taken before an editor could take their names for text. */
void gw_accept_drops(GtkWindow *window, GwDropped dropped)
{
    add_target(window, GDK_TYPE_FILE_LIST, GTK_PHASE_CAPTURE, dropped);
    add_target(window, G_TYPE_STRING, GTK_PHASE_BUBBLE, dropped);
}
