#include "ui/widgets/stock.h"

#include "ui/widgets/widgets.h"

struct _GwIconButton {
    GtkButton parent;
};

G_DEFINE_FINAL_TYPE(GwIconButton, gw_icon_button, GTK_TYPE_BUTTON)

static void name_after_tooltip(GtkWidget *button)
{
    gw_widget_name(button, gtk_widget_get_tooltip_text(button));
}

static void gw_icon_button_class_init(GwIconButtonClass *class)
{
}

static void gw_icon_button_init(GwIconButton *self)
{
    g_object_set(self, "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);
    g_signal_connect(self, "notify::tooltip-text", G_CALLBACK(name_after_tooltip), NULL);
}

G_DEFINE_TYPE(GwDialog, gw_dialog, GTK_TYPE_WINDOW)

/* Not "destroy-with-parent", which waits for the parent's last reference to go. */
static void follow_parent(GtkWindow *dialog)
{
    if (gtk_window_get_transient_for(dialog) != NULL)
        g_signal_connect_object(gtk_window_get_transient_for(dialog), "unrealize",
                                G_CALLBACK(gtk_window_destroy), dialog, G_CONNECT_SWAPPED);
}

static void gw_dialog_class_init(GwDialogClass *class)
{
    gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(class), GDK_KEY_Escape, 0, "window.close", NULL);
}

static void gw_dialog_init(GwDialog *self)
{
    gtk_window_set_titlebar(GTK_WINDOW(self), gtk_header_bar_new());
    g_signal_connect(self, "notify::transient-for", G_CALLBACK(follow_parent), NULL);
}
