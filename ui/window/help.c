#include "ui/window/help.h"

#include "core/base/install.h"
#include "ui/widgets/ask.h"
#include "ui/widgets/widgets.h"

static char *manual_path(void)
{
    g_autofree char *path = gw_install_data("gridwalk/manual.html");
    return g_canonicalize_filename(path, NULL);
}

static void manual_shown(GObject *window, GAsyncResult *result, gpointer data)
{
    if (gtk_show_uri_full_finish(GTK_WINDOW(window), result, NULL))
        return;
    g_autofree char *path = manual_path();
    g_autofree char *name = g_filename_display_name(path);
    g_autofree char *detail =
        g_strdup_printf(_("No web browser took it. The manual is the file “%s”."), name);
    gw_tell(GTK_WINDOW(window), _("Could not open the manual"), detail);
}

void gw_window_show_manual(GwWindow *window)
{
    g_autofree char *path = manual_path();
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
    gtk_show_uri_full(GTK_WINDOW(window), uri, GDK_CURRENT_TIME, NULL, manual_shown, NULL);
}

void gw_window_show_shortcuts(GwWindow *window)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(GW_RESOURCE("ui/shortcuts.ui"));
    GtkWindow *shortcuts = GTK_WINDOW(gtk_builder_get_object(builder, "shortcuts"));
    gtk_window_set_transient_for(shortcuts, GTK_WINDOW(window));
    gtk_window_present(shortcuts);
}

void gw_window_show_about(GwWindow *window)
{
    adw_show_about_window(GTK_WINDOW(window), "application-name", "Gridwalk", "version", GW_VERSION,
                          "application-icon", GW_APP_ID, "comments",
                          _("A workbench for contest problems about finding one’s way on a grid."), NULL);
}
