#include "ui/window/application.h"

#include <glib-unix.h>
#include <malloc.h>

#include "ui/dialogs/opening.h"
#include "ui/document/job.h"
#include "ui/document/preferences.h"
#include "ui/widgets/widgets.h"
#include "ui/window/actions.h"
#include "ui/window/recovery.h"

enum { KEPT_HEAP_BYTES = 32 << 20 };

static const int ending_signals[] = {SIGINT, SIGTERM, SIGHUP};

typedef struct {
    const GwScenarioOptions *options;
    char **files;
    GwRecovery *recovery;
    guint signal_sources[G_N_ELEMENTS(ending_signals)];
} Run;

void gw_application_prepare(void)
{
    /* The board is drawn by cairo in any case. Without a graphics card, OpenGL only makes each frame ten
     * times slower. */
    if (g_getenv("GSK_RENDERER") == NULL) {
        g_setenv("GSK_RENDERER", "cairo", FALSE);
        g_setenv(gtk_get_minor_version() < 16 ? "GDK_DEBUG" : "GDK_DISABLE",
                 gtk_get_minor_version() < 16 ? "gl-disable" : "gl", FALSE);
    }
#ifdef M_MMAP_THRESHOLD
    /* Each frame needs images of a few megabytes. Got fresh from the kernel, they cost more than the drawing.
     */
    mallopt(M_MMAP_THRESHOLD, KEPT_HEAP_BYTES);
    mallopt(M_TRIM_THRESHOLD, 2 * KEPT_HEAP_BYTES);
#endif
}

static gboolean desktop_prefers_dark(void)
{
    GSettingsSchemaSource *source = g_settings_schema_source_get_default();
    g_autoptr(GSettingsSchema) schema =
        source != NULL ? g_settings_schema_source_lookup(source, "org.gnome.desktop.interface", TRUE) : NULL;
    if (schema == NULL || !g_settings_schema_has_key(schema, "color-scheme"))
        return FALSE;
    g_autoptr(GSettings) desktop = g_settings_new_full(schema, NULL, NULL);
    g_autofree char *scheme = g_settings_get_string(desktop, "color-scheme");
    return g_str_equal(scheme, "prefer-dark");
}

static void apply_style(void)
{
    g_autofree char *style = g_settings_get_string(gw_preferences(), "style");
    GtkSettings *settings = gtk_settings_get_default();
    const gboolean follows = g_str_equal(style, "system");
    const gboolean dark = follows ? desktop_prefers_dark() : g_str_equal(style, "dark");
    gboolean is_dark = FALSE;
    g_object_get(settings, "gtk-application-prefer-dark-theme", &is_dark, NULL);
    if (dark == is_dark)
        return;
    if (follows && !dark)
        gtk_settings_reset_property(settings, "gtk-application-prefer-dark-theme");
    else
        g_object_set(settings, "gtk-application-prefer-dark-theme", dark, NULL);
}

static void start_up(GtkApplication *application)
{
    g_set_application_name("Gridwalk");
    g_autoptr(GtkCssProvider) css = gtk_css_provider_new();
    gtk_css_provider_load_from_resource(css, GW_RESOURCE("ui/style.css"));
    gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(css),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    g_signal_connect(gw_preferences(), "changed::style", G_CALLBACK(apply_style), NULL);
    apply_style();
}

/* Not unique: each start is a process of its own, so one that crashes takes no other's work with it. */
GtkApplication *gw_application_new(void)
{
    GtkApplication *application = gtk_application_new(GW_APP_ID, G_APPLICATION_NON_UNIQUE);
    g_signal_connect(application, "startup", G_CALLBACK(start_up), NULL);
    return application;
}

GwWindow *gw_application_new_window(GtkApplication *application)
{
    GwWindow *window = gw_window_new(application);
    gw_actions_add(window);
    return window;
}

static gboolean interrupted(gpointer recovery)
{
    gw_recovery_interrupt(recovery);
    return G_SOURCE_CONTINUE;
}

static void activate(GtkApplication *application, Run *run)
{
    GwWindow *window = gw_application_new_window(application);
    if (gw_scenario_options_problem(run->options) != NULL)
        gw_window_show_problem(window, gw_scenario_options_problem(run->options));
    gtk_window_present(GTK_WINDOW(window));
    for (char **file = run->files; file != NULL && *file != NULL; file++)
        gw_open_path(GTK_WINDOW(window), *file, run->options, gw_window_show_opened);
    run->recovery = gw_recovery_start(window);
    for (gsize i = 0; i < G_N_ELEMENTS(ending_signals); i++)
        run->signal_sources[i] = g_unix_signal_add(ending_signals[i], interrupted, run->recovery);
}

int gw_application_run(const GwScenarioOptions *options, char **files)
{
    Run run = {options, files};
    g_autoptr(GtkApplication) application = gw_application_new();
    g_signal_connect(application, "activate", G_CALLBACK(activate), &run);
    const int status = g_application_run(G_APPLICATION(application), 0, NULL);
    gw_job_wait_for_all();
    g_clear_pointer(&run.recovery, gw_recovery_end);
    for (gsize i = 0; i < G_N_ELEMENTS(ending_signals); i++)
        g_clear_handle_id(&run.signal_sources[i], g_source_remove);
    gw_preferences_close();
    return status;
}
