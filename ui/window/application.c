#include "ui/window/application.h"

#include <glib-unix.h>
#include <locale.h>
#include <malloc.h>
#include <sys/mman.h>

#include "core/base/process-setup.h"
#include "ui/dialogs/opening.h"
#include "ui/drafts/session.h"
#include "ui/widgets/popovers.h"
#include "ui/window/actions.h"
#include "ui/window/arrivals.h"
#include "ui/window/authoring.h"
#include "ui/window/recovery.h"
#include "ui/window/style.h"
#include "ui/work/job.h"
#include "ui/work/preferences.h"

enum { KEPT_HEAP_BYTES = 32 << 20, HUGE_PAGE_BYTES = 2 << 20, ADVISED_BYTES = 24 << 20 };

typedef struct {
    const GwScenarioOptions *options;
    char **files;
    GwRecovery *recovery;
} Run;

/* Each frame needs images of a few megabytes, and the start fills thousands of pages. Got one by one from the
 * kernel, they cost more than the drawing. */
static void prepare_heap(void)
{
#ifdef M_MMAP_THRESHOLD
    mallopt(M_MMAP_THRESHOLD, KEPT_HEAP_BYTES);
    mallopt(M_TRIM_THRESHOLD, 2 * KEPT_HEAP_BYTES);
    /* Freed at once, it stays the heap's, and so does the advice. */
    g_autofree void *room = aligned_alloc(HUGE_PAGE_BYTES, ADVISED_BYTES);
    madvise(room, ADVISED_BYTES, MADV_HUGEPAGE);
#endif
}

void gw_application_prepare(void)
{
    /* The board is drawn by cairo in any case. Without a graphics card, OpenGL only makes each frame ten
     * times slower. */
    if (g_getenv("GSK_RENDERER") == NULL) {
        g_setenv("GSK_RENDERER", "cairo", FALSE);
        g_setenv(gtk_get_minor_version() < 16 ? "GDK_DEBUG" : "GDK_DISABLE",
                 gtk_get_minor_version() < 16 ? "gl-disable" : "gl", FALSE);
    }
    gw_style_prepare();
    gtk_disable_setlocale();
    setlocale(LC_TIME, ""); /* for the file chooser */
    gw_locale_choose(gw_preferences_peek_language());
    prepare_heap();
}

static void start_up(GtkApplication *application)
{
    g_set_application_name("Gridwalk");
    gw_style_start();
    gw_popovers_guard("win.focus-board");
}

/* Not unique: each start is a process of its own, so one that crashes takes no other's work with it. */
GtkApplication *gw_application_new(void)
{
    GtkApplication *application = gtk_application_new(GW_APP_ID, G_APPLICATION_NON_UNIQUE);
    /* With one, GTK drops the icon theme that a thread has just read, and reads it again on this one. */
    g_application_set_resource_base_path(G_APPLICATION(application), NULL);
    g_signal_connect(application, "startup", G_CALLBACK(start_up), NULL);
    return application;
}

GwWindow *gw_application_new_window(GtkApplication *application)
{
    GwWindow *window = gw_window_new(application);
    gw_actions_add(window);
    gw_authoring_attach(window);
    return window;
}

static gboolean interrupted(gpointer recovery)
{
    gw_recovery_interrupt(recovery);
    return G_SOURCE_CONTINUE;
}

static void activate(GtkApplication *application, Run *run)
{
    gw_session_open_problems();
    GwWindow *window = gw_application_new_window(application);
    if (gw_scenario_options_problem(run->options) != NULL)
        gw_window_show_problem(window, gw_scenario_options_problem(run->options));
    gtk_window_present(GTK_WINDOW(window));
    run->recovery = gw_recovery_start(window);
    gw_recovery_reopen(run->recovery, run->files == NULL);
    if (run->files != NULL)
        gw_open_paths(GTK_WINDOW(window), (const char *const *)run->files, run->options,
                      gw_window_show_opened);
    for (const int *number = gw_ending_signals(); *number != 0; number++)
        g_unix_signal_add(*number, interrupted, run->recovery);
}

int gw_application_run(const GwScenarioOptions *options, char **files)
{
    Run run = {options, files};
    g_autoptr(GtkApplication) application = gw_application_new();
    g_signal_connect(application, "activate", G_CALLBACK(activate), &run);
    const int status = g_application_run(G_APPLICATION(application), 0, NULL);
    gw_job_wait_for_all();
    /* The main loop runs no more, so a late signal cannot cut this short. */
    g_clear_pointer(&run.recovery, gw_recovery_end);
    gw_preferences_close();
    return status;
}
