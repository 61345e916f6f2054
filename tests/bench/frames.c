/* The window's frames beside an empty GTK window's, with a program running too, and its start. A frame is the
 * change, layout, painting and the X server's part. */
#include <gdk/x11/gdkx.h>
#include <math.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/base/install.h"
#include "core/formats/judge-text.h"
#include "core/inside/record.h"
#include "core/problems/catalog.h"
#include "tests/bench/bench.h"
#include "tests/support/driver.h"
#include "ui/document/document-edits.h"

enum { FRAMES = 31, TURNS = 15, STARTS = 31, WIDTH = 1280, HEIGHT = 800 };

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
    static int way = 1;
    way = -way;
    const GwPoint at = gw_case_get(gw_document_case(document()), dragged_piece());
    g_assert_true(gw_document_drag(document(), dragged_piece(), (GwPoint){at.x, at.y + way}, NULL));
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

static void paint(int frame, gpointer blank_frames)
{
    const GwPoint from = {2 + frame, 2 + frame};
    *(int *)blank_frames += gw_document_shown_result(document()) == NULL;
    gw_document_paint(document(), from, (GwPoint){from.x + 9, from.y}, frame % 2);
}

static double main_thread_milliseconds(void)
{
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static void measure_painting(const char *id, int size)
{
    const double empty = time_empty_frames();
    const GwProblem *problem = gw_catalog_find(&gw_catalog, id, NULL);
    g_autoptr(GwCase) test_case = gw_case_new(problem, size);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    problem->scatter(test_case, random);
    g_autoptr(GwDocument) painted = gw_document_new(gw_scenario_of_case(test_case), "Painted");
    open_window(NULL);
    gw_window_show(window, painted);
    xdo("mousemove 1399 899");
    gw_job_wait_for_all();
    int blank_frames = 0;
    const double before = main_thread_milliseconds();
    const double took = time_frames(GTK_WIDGET(window), paint, &blank_frames);
    printf(
        "| %s, painting %d × %d | %.1f ms, %.1f of the main thread's CPU; %d frames had no answer | %.1f ms | %.1f× | 4× %s |\n",
        id, size, size, took, (main_thread_milliseconds() - before) / FRAMES, blank_frames, empty,
        took / empty, verdict_on(took <= 4 * empty));
    close_window();
}

static void measure_all_painting(void)
{
    for (const char *const *id =
             (const char *const[]){"maze", "one-wall", "fire", "distances", "flood", NULL};
         *id != NULL; id++) {
        measure_painting(*id, 200);
        measure_painting(*id, 1000);
    }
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

static gboolean screen_is_black(void)
{
    Display *display = gdk_x11_display_get_xdisplay(gdk_display_get_default());
    XImage *pixel = XGetImage(display, DefaultRootWindow(display), 300, 300, 1, 1, AllPlanes, ZPixmap);
    const gboolean is_black = XGetPixel(pixel, 0, 0) == 0;
    XDestroyImage(pixel);
    return is_black;
}

/* Until its first frame is on the screen. */
static double time_start(const char *const *command)
{
    GPid other = 0;
    while (!screen_is_black())
        g_usleep(1000);
    sh("rm -rf $XDG_STATE_HOME $XDG_DATA_HOME/*");
    const gint64 start = g_get_monotonic_time();
    g_assert_true(g_spawn_async(NULL, (char **)command, NULL,
                                G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL, &other,
                                NULL));
    while (screen_is_black())
        g_usleep(2000);
    const double took = milliseconds_since(start);
    kill(other, SIGKILL);
    waitpid(other, NULL, 0);
    return took;
}

static void race_the_text_editor(void)
{
    g_autofree char *gridwalk = gw_install_program("gridwalk");
    g_autofree char *editor = g_find_program_in_path("gnome-text-editor");
    g_autoptr(GArray) own = samples_new();
    g_autoptr(GArray) other = samples_new();
    for (int round = 0; round < STARTS && editor != NULL; round++) {
        g_array_append_vals(own, &(double){time_start((const char *const[]){gridwalk, NULL})}, 1);
        g_array_append_vals(other, &(double){time_start((const char *const[]){editor, "--standalone", NULL})},
                            1);
    }
    if (editor == NULL)
        puts("The start is timed beside gnome-text-editor, which is not installed.\n");
    else
        printf(
            "The first frame is there after %.0f ms, and GNOME Text Editor's after %.0f ms: %.2f× ahead, 1.5× %s.\n\n",
            median(own), median(other), median(other) / median(own),
            verdict_on(median(other) >= 1.5 * median(own)));
}

static double time_bare_run(void)
{
    g_autofree char *input = gw_judge_text_write(gw_document_scenario(document()));
    const char *const *command =
        (const char *const *)gw_solution_program(gw_page_solution(gw_window_page(window)))->commands[0];
    double times[2];
    race(command, command, scratch_file("input", input), 11, times);
    return times[0];
}

static void note_answer_painted(gboolean *is_painted)
{
    gdk_display_sync(gdk_display_get_default());
    *is_painted = gw_document_query(document())->answer != NULL;
}

static double time_answers(void)
{
    g_autoptr(GArray) samples = samples_new();
    gboolean is_painted = FALSE;
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(window));
    const gulong handler =
        g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(note_answer_painted), &is_painted);
    for (int move = 0; move < FRAMES; move++) {
        const gint64 start = g_get_monotonic_time();
        drag(move, NULL);
        is_painted = FALSE;
        WAIT_UNTIL(g_atomic_int_get(&is_painted));
        g_array_append_vals(samples, &(double){milliseconds_since(start)}, 1);
    }
    g_signal_handler_disconnect(clock, handler);
    return median(samples);
}

/* The frames with the program and without it take turns, and are compared turn by turn, since the machine's
 * speed drifts by more than they differ. */
static void measure_a_solution(const char *problem, const char *source)
{
    open_window(NULL);
    gw_window_show_problem(window, gw_catalog_find(&gw_catalog, problem, NULL));
    open_file(source_path(source));
    xdo("mousemove 1399 899");
    GwSolution *solution = gw_page_solution(gw_window_page(window));
    g_autoptr(GArray) without = samples_new();
    g_autoptr(GArray) with = samples_new();
    g_autoptr(GArray) ratios = samples_new();
    for (int turn = 0; turn < TURNS; turn++) {
        gw_solution_stop(solution);
        gw_job_wait_for_all();
        g_array_append_vals(without, &(double){time_frames(GTK_WIDGET(window), drag, NULL)}, 1);
        gw_solution_run(solution, NULL, NULL, NULL);
        gw_job_wait_for_all();
        GwProgram *twin = NULL;
        gw_program_await_twin(gw_solution_program(solution), FALSE, NULL, &twin);
        g_array_append_vals(with, &(double){time_frames(GTK_WIDGET(window), drag, NULL)}, 1);
        g_array_append_vals(
            ratios, &(double){g_array_index(with, double, turn) / g_array_index(without, double, turn)}, 1);
    }
    const double alone = median(without);
    const double ratio = median(ratios);
    const double bare = time_bare_run();
    const double answer = time_answers();
    const double aim = 2 * MAX(alone, 1000.0 / 60) + bare;
    printf("| %s | %.1f ms | %.1f ms | %.1f ms %s | %.1f ms | %.1f ms | %.2f× | 1.2× %s |\n",
           strrchr(source, '/') + 1, answer, bare, aim, verdict_on(answer <= aim), median(with), alone, ratio,
           verdict_on(ratio <= 1.2));
}

static void jump(int frame, gpointer first)
{
    gw_document_show_step(document(), GPOINTER_TO_INT(first) + frame * 7);
}

/* The worst of the medians at each tenth of the longest recording that there can be. */
static void measure_playback_inside(void)
{
    enum { PARTS = 10 };
    const double empty = time_empty_frames();
    open_window("60 1 / 30 30 / 1 1");
    open_file(source_path("tests/cases/wise.py"));
    xdo("mousemove 1399 899");
    GwSolution *solution = gw_page_solution(gw_window_page(window));
    WAIT_UNTIL(gw_solution_can_run(solution));
    gw_solution_run(solution, NULL, NULL, NULL);
    WAIT_UNTIL(gw_document_answer(document()) != NULL);
    /* With time enough, which the window would not give it. */
    const GwScenario *input = gw_document_scenario(document());
    g_autoptr(GwRecording) recording =
        gw_record(gw_solution_program(solution), input, (GwRecordTerms){.cpu_ms = 120000, .wall_ms = 600000},
                  NULL, NULL);
    g_autoptr(GwFootage) footage =
        gw_inside_new(gw_document_answer(document()), recording, input, 0, (GwStoreChoice){0});
    gw_document_set_footage(document(), footage);
    gw_document_look_inside(document(), GW_INSIDE_OPENING);
    WAIT_UNTIL(gw_document_inside(document()) != NULL);
    const int steps = gw_document_count_steps(document());
    double worst = 0;
    for (int part = 0; part <= PARTS; part++)
        worst = fmax(worst, time_frames(GTK_WIDGET(window), jump,
                                        GINT_TO_POINTER(part * (steps - 7 * FRAMES) / PARTS)));
    printf(
        "| a step inside a program, anywhere in %s | %.1f ms | %.1f ms | %.1f× | one frame, 16.7 ms: %s |\n",
        gw_number(steps).text, worst, empty, worst / empty, verdict_on(worst <= 1000.0 / 60));
    close_window();
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    if (g_strcmp0(argv[1], "painting") == 0) {
        measure_all_painting();
        return 0;
    }
    race_the_text_editor();
    puts(
        "| a live program | from a move to its answer | a bare run | two frames and that | a drag's frame | without it | ratio | at most |\n| --- | --- | --- | --- | --- | --- | --- | --- |");
    measure_a_solution("knight", "tests/solutions/knight.cpp");
    measure_a_solution("beer", "tests/solutions/beer.cpp");
    measure_a_solution("knight", "tests/solutions/knight.py");
    puts("\n| the window | Gridwalk | an empty window | ratio | at most |\n| --- | --- | --- | --- | --- |");
    for (int i = 0; i < 2 * gw_catalog.count; i++)
        measure(gw_catalog.problems[i % gw_catalog.count], i >= gw_catalog.count);
    measure_playback_inside();
    measure_all_painting();

    open_window(NULL);
    idle_for(4);
    const double before = cpu_milliseconds();
    idle_for(5);
    printf("\nAn idle window used %.1f ms of CPU time in 5 s.\n", cpu_milliseconds() - before);
    return 0;
}
