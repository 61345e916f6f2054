/* The window's frames and its start, beside an empty GTK window's. A frame is the change, layout, painting
 * and the X server's part. */
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

#include "core/problems/catalog.h"
#include "tests/bench/bench.h"
#include "tests/support/driver.h"
#include "ui/document/document-edits.h"
#include "ui/window/application.h"

enum { FRAMES = 31, WIDTH = 1280, HEIGHT = 800 };

typedef struct {
    void (*change)(int frame, gpointer data);
    gpointer data;
    gint64 start;
    GArray *samples;
} Timing;

static gboolean begin_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    Timing *timing = data;
    timing->start = g_get_monotonic_time();
    timing->change((int)timing->samples->len, timing->data);
    return G_SOURCE_CONTINUE;
}

static void end_frame(Timing *timing)
{
    gdk_display_sync(gdk_display_get_default());
    const double took = milliseconds_since(timing->start);
    if (timing->start != 0)
        g_array_append_val(timing->samples, took);
}

static double time_frames(GtkWidget *widget, void (*change)(int frame, gpointer data), gpointer data)
{
    g_autoptr(GArray) samples = samples_new();
    Timing timing = {change, data, 0, samples};
    const guint tick = gtk_widget_add_tick_callback(widget, begin_frame, &timing, NULL);
    const gulong handler = g_signal_connect_swapped(gtk_widget_get_frame_clock(widget), "after-paint",
                                                    G_CALLBACK(end_frame), &timing);
    WAIT_UNTIL(samples->len >= FRAMES);
    g_signal_handler_disconnect(gtk_widget_get_frame_clock(widget), handler);
    gtk_widget_remove_tick_callback(widget, tick);
    return median(samples);
}

/* GTK skips a frame in which nothing changed, so the empty window changes its background. */
static void recolour(int frame, gpointer widget)
{
    (frame % 2 == 0 ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(widget, "view");
}

static GtkWindow *show_empty_window(void)
{
    GtkWindow *empty = g_object_new(GTK_TYPE_WINDOW, "default-width", WIDTH, "default-height", HEIGHT, NULL);
    gtk_window_present(empty);
    return empty;
}

static double time_empty_frames(void)
{
    GtkWindow *empty = show_empty_window();
    const double took = time_frames(GTK_WIDGET(empty), recolour, empty);
    gtk_window_destroy(empty);
    return took;
}

/* The first single piece moves, since every answer depends on it. */
static GwPiece dragged_piece(void)
{
    GwPiece piece = {0, 0};
    while (gw_document_problem(document())->roles[piece.role].kind != GW_ROLE_SINGLE)
        piece.role++;
    return piece;
}

static void drag(int frame, gpointer data)
{
    const GwPoint at = gw_case_get(gw_document_case(document()), dragged_piece());
    g_assert_true(gw_document_drag(document(), dragged_piece(),
                                   (GwPoint){at.x, at.y + (frame % 2 == 0 ? 1 : -1)}, NULL));
}

static void pan_and_zoom(int frame, gpointer data)
{
    gw_canvas_pan(canvas(), frame % 2 == 0 ? 7 : -7, 0);
    gw_canvas_zoom(canvas(), frame % 4 < 2 ? 1.01 : 1 / 1.01);
}

/* The worst of the medians at each zoom, from the whole case down to the closest view. */
static void measure(const GwProblem *problem, gboolean at_limits)
{
    const double empty = time_empty_frames();
    open_window(NULL);
    GwScenario *scenario = largest_scenario(problem, at_limits);
    g_autoptr(GwScenario) blank = gw_scenario_new_blank(problem);
    memcpy(scenario->settings, blank->settings, sizeof scenario->settings);
    g_autoptr(GwDocument) largest = gw_document_new(scenario, "Largest");
    gw_window_show(window, largest);
    xdo("mousemove 1399 899");
    gw_job_wait_for_all();
    gw_document_select(largest, dragged_piece());
    const GwViewport *viewport = gw_canvas_viewport(canvas());
    double worst = 0;
    double worst_scale = 0;
    for (double before = 0; viewport->camera.scale > 1.1 * before;
         gw_canvas_zoom(canvas(), at_limits ? 2 : 1.4)) {
        before = viewport->camera.scale;
        const double took = time_frames(GTK_WIDGET(window), at_limits ? pan_and_zoom : drag, NULL);
        g_test_message("%g pixels a unit: %.1f ms", before, took);
        worst_scale = took > worst ? before : worst_scale;
        worst = MAX(worst, took);
    }
    const int aim = at_limits ? 8 : 4;
    printf("| %s, %s | %.1f ms at %.3g px a unit | %.1f ms | %.1f× | %d× %s |\n", problem->id,
           at_limits ? "panning and zooming at the limits" : "a drag on the largest contest case", worst,
           worst_scale, empty, worst / empty, aim, verdict_on(worst <= aim * empty));
    close_window();
}

static double cpu_milliseconds(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000 +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1000;
}

static void idle_for(guint seconds)
{
    g_autoptr(GMainLoop) loop = g_main_loop_new(NULL, FALSE);
    g_timeout_add_once(1000 * seconds, (GSourceOnceFunc)g_main_loop_quit, loop);
    g_main_loop_run(loop);
}

static gboolean exit_at_once(GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
    gdk_display_sync(gdk_display_get_default());
    _exit(0);
}

/* The benchmark runs itself like this, to time a start. */
static int start(gboolean empty)
{
    gw_application_prepare();
    gtk_init();
    g_type_class_ref(GDK_TYPE_FRAME_CLOCK);
    g_signal_add_emission_hook(g_signal_lookup("after-paint", GDK_TYPE_FRAME_CLOCK), 0, exit_at_once, NULL,
                               NULL);
    if (!empty)
        return gw_application_run(&(GwScenarioOptions){&gw_catalog}, NULL);
    show_empty_window();
    for (;;)
        g_main_context_iteration(NULL, TRUE);
}

int main(int argc, char **argv)
{
    if (argc > 1 && g_str_has_prefix(argv[1], "start-"))
        return start(g_str_equal(argv[1], "start-empty"));
    driver_init(&argc, &argv);
    puts("| the window | Gridwalk | an empty window | ratio | at most |\n| --- | --- | --- | --- | --- |");
    double times[2];
    race((const char *const[]){"/proc/self/exe", "start-gridwalk", NULL},
         (const char *const[]){"/proc/self/exe", "start-empty", NULL}, "/dev/null", 15, times);
    printf("| start to first frame | %.0f ms | %.0f ms | %.2f× | 1.5× %s |\n", times[0], times[1],
           times[0] / times[1], verdict_on(times[0] <= 1.5 * times[1]));
    for (int i = 0; i < 2 * GW_N_PROBLEMS; i++)
        measure(gw_catalog.problems[i % GW_N_PROBLEMS], i >= GW_N_PROBLEMS);

    open_window(NULL);
    idle_for(4);
    const double before = cpu_milliseconds();
    idle_for(5);
    printf("\nAn idle window used %.1f ms of CPU time in 5 s.\n", cpu_milliseconds() - before);
    return 0;
}
