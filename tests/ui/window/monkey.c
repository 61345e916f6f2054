/*
 * Seeded random pointer and key events. Nothing may crash or warn, undo must lead back to the start, and the
 * window must still answer. With `-m slow`, the busy monkey takes the test's own seed and goes on for ten
 * minutes.
 */
#include <unistd.h>

#include "core/problems/catalog.h"
#include "tests/support/driver.h"
#include "ui/work/work-file.h"

static const char *const monkey_keys[] = {
    "Left",   "Right",  "Up",     "Down",   "shift+Left", "shift+Down", "ctrl+Right", "Return",
    "Delete", "Escape", "n",      "p",      "1",          "2",          "3",          "4",
    "space",  "period", "comma",  "Home",   "End",        "ctrl+z",     "ctrl+z",     "ctrl+y",
    "ctrl+r", "ctrl+l", "ctrl+t", "ctrl+d", "alt+Up",     "alt+Down",   "ctrl+equal", "ctrl+minus",
    "ctrl+0", "F11",    "g",      "w",      "F2",         "shift+F2",   "f",          "bracketleft",
};

static void add_event(GString *events, GRand *random)
{
    const GwPixel at = screen_position(GTK_WIDGET(canvas()), g_rand_double_range(random, 5, 900),
                                       g_rand_double_range(random, 5, 520));
    const int choice = g_rand_int_range(random, 0, 12);
    if (choice < 5)
        g_string_append_printf(events, " keydown --delay 0 %1$s keyup --delay 0 %1$s",
                               monkey_keys[g_rand_int_range(random, 0, G_N_ELEMENTS(monkey_keys))]);
    else if (choice < 10)
        g_string_append_printf(events, " mousemove %.0f %.0f click --delay 0 %d", at.x, at.y,
                               choice < 8 ? 1 : g_rand_int_range(random, 2, 6));
    else
        g_string_append_printf(events, " %s 1 mousemove %.0f %.0f", choice == 10 ? "mousedown" : "mouseup",
                               at.x, at.y);
}

static int repeat_while(gboolean (*is_possible)(const GwHistory *history), const char *action)
{
    int steps = 0;
    for (; is_possible(gw_document_history(document())); steps++)
        gtk_widget_activate_action(GTK_WIDGET(window), action, NULL);
    return steps;
}

static void make_bursts(GwDocument *own, GRand *random, int count)
{
    for (int burst = 0; burst < count; burst++) {
        g_autoptr(GString) events = g_string_new(NULL);
        for (int i = 0; i < 4; i++)
            add_event(events, random);
        xdo("%s", events->str);
        /* The stage has buttons for the other documents. */
        if (document() != own)
            gw_window_show(window, own);
        GwViewState view = gw_document_view_state(document());
        view.layers = g_rand_int(random);
        gw_document_set_view_state(document(), view);
    }
    xdo("mouseup 1");
}

static void random_events_can_all_be_undone(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(13);
    for (const char *const *id = (const char *const[]){"navigation", "knight", "beer", "fire", NULL};
         *id != NULL; id++) {
        open_window(NULL);
        gw_window_show_problem(window, gw_catalog_find(&gw_catalog, *id, NULL));
        settle();
        const char *before = board_text();
        g_autoptr(GwDocument) own = g_object_ref(document());
        /* Which events are edits depends on timing, so the monkey goes on until there have been enough. */
        int steps = 0;
        for (int round = 0; round < 10 && steps <= 10; round++) {
            make_bursts(own, random, round == 0 ? 120 : 30);
            steps = repeat_while(gw_history_can_undo, "front.undo");
            g_assert_cmpstr(board_text(), ==, before);
            repeat_while(gw_history_can_redo, "front.redo");
        }
        g_assert_cmpint(steps, >, 10);
    }
}

static void start_a_check(GRand *random)
{
    open_file(scratch("slow.py"));
    settle();
    gtk_widget_activate_action(GTK_WIDGET(window), g_rand_boolean(random) ? "win.check" : "win.run", NULL);
    GwViewState view = gw_document_view_state(document());
    view.layers ^= (guint)g_rand_boolean(random) << GW_LAYER_SWEEP;
    gw_document_set_view_state(document(), view);
    gw_window_show_side_pane(window, g_rand_boolean(random) ? "" : "solution");
}

static void look_inside(GRand *random)
{
    gw_window_show_problem(window, gw_catalog_find(&gw_catalog, "knight", NULL));
    open_file(scratch("wise.py"));
    settle();
    gtk_widget_activate_action(GTK_WIDGET(window), "win.run", NULL);
    gw_document_look_inside(document(), g_rand_int_range(random, GW_INSIDE_OPENING, 200));
    if (g_rand_boolean(random))
        gw_job_wait_for_all();
}

static void stop_checks(void)
{
    g_autoptr(GPtrArray) pages = gw_window_list_pages(window);
    for (guint i = 0; i < pages->len; i++)
        gw_solution_stop(gw_page_solution(pages->pdata[i]));
}

static void start_an_export(GRand *random)
{
    gtk_widget_activate_action(GTK_WIDGET(window), "win.export", NULL);
    GtkWindow *dialog = wait_for_dialog("Copy Export");
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(find_widget(dialog, "Width")),
                              g_rand_int_range(random, 500, 4000));
    keys("alt+p");
    /* The button takes a moment to go down, and a drop-down can be opened in that moment. */
    xdo("mousemove 760 %d click --delay 0 1", g_rand_int_range(random, 60, 300));
}

static void start_a_save(GRand *random)
{
    gw_work_save(document(), scratch(gw_phrase("%u.gridwalk", gw_work_number(document())).text),
                 GW_FORMAT_NATIVE, GW_MAY_OVERWRITE, NULL, NULL);
}

static void open_a_file(GRand *random)
{
    static const char *const names[] = {"beer-town.txt", "knight-corner.txt", "navigation-sample-1.txt"};
    open_file(source_path(
        gw_phrase("data/examples/%s", names[g_rand_int_range(random, 0, G_N_ELEMENTS(names))]).text));
}

static void show_a_problem_file(GRand *random)
{
    g_autoptr(GPtrArray) all = gw_catalog_list(&gw_catalog, NULL);
    gw_window_show_problem(window, all->pdata[g_rand_int_range(random, gw_catalog.count, (int)all->len)]);
}

static void rewrite_a_problem(GRand *random)
{
    sh("gridwalk-cli problems --new own | sed 's/#/%c/g; s/own/&%d/' >own.lua",
       g_rand_boolean(random) ? '#' : 'X', g_rand_int_range(random, 0, 9));
    open_file(scratch("own.lua"));
}

static void open_a_popover(GRand *random)
{
    static const char *const names[] = {"Layers", "Story", "Speed", "Open", "Main Menu"};
    const char *name = names[g_rand_int_range(random, 0, G_N_ELEMENTS(names))];
    if (!gw_window_is_presenting(window))
        click_on(window, name);
}

static void close_the_document(GRand *random)
{
    gtk_widget_activate_action(GTK_WIDGET(window), "win.close-document", NULL);
}

/* Backs out of every dialog. */
static void return_to_the_window(void)
{
    GListModel *toplevels = gtk_window_get_toplevels();
    for (guint i = g_list_model_get_n_items(toplevels); i-- > 0;) {
        g_autoptr(GtkWindow) other = g_list_model_get_item(toplevels, i);
        if (other != NULL && other != GTK_WINDOW(window))
            gtk_window_close(other);
    }
    settle();
    focus(GTK_WINDOW(window));
    /* The monkey may have dragged it off the screen. */
    xdo("getwindowfocus windowmove 0 0 windowsize 1280 800");
}

static void the_window_answers_whatever_happens_while_it_works(void)
{
    static void (*const deeds[])(GRand *) = {
        start_a_check,  start_an_export,    start_a_save, open_a_file,         open_a_popover,
        open_a_popover, close_the_document, look_inside,  show_a_problem_file, rewrite_a_problem};
    g_autoptr(GRand) random = g_rand_new_with_seed(g_test_slow() ? (guint32)g_test_rand_int() : 7);
    const gint64 end = g_get_monotonic_time() + (g_test_slow() ? 10 * G_TIME_SPAN_MINUTE : 0);
    scratch_file("slow.py", "import time\ntime.sleep(0.05)\nprint(1)\n");
    scratch_file("wise.py", contents_of(source_path("tests/cases/wise.py")));
    g_assert_cmpint(chdir(scratch(".")), ==, 0);
    open_window(NULL);
    for (int round = 0; round < 12 || g_get_monotonic_time() < end; round++) {
        for (int burst = 0; burst < 6; burst++) {
            return_to_the_window();
            deeds[g_rand_int_range(random, 0, G_N_ELEMENTS(deeds))](random);
            g_autoptr(GString) events = g_string_new(NULL);
            for (int i = g_rand_int_range(random, 0, 4); i > 0; i--)
                add_event(events, random);
            xdo("mouseup 1 %s", events->str);
        }

        xdo("mouseup 1");
        settle();
        stop_checks();
        gw_job_wait_for_all();
        return_to_the_window();
        keys("Escape Escape Escape");
        gw_window_set_presenting(window, FALSE);
        assert_window_answers();
    }
}

/* GTK 4.8 miscounts presses when a popover or a dialog takes the pointer in the middle of one, and mends that
 * itself. */
static GLogWriterOutput write_log(GLogLevelFlags level, const GLogField *fields, gsize count, gpointer data)
{
    for (gsize i = 0; i < count; i++)
        if (g_str_equal(fields[i].key, "MESSAGE") &&
            g_str_has_prefix(fields[i].value, "Broken accounting of active state"))
            return G_LOG_WRITER_HANDLED;
    return g_log_writer_default(level, fields, count, data);
}

int main(int argc, char **argv)
{
    g_log_set_writer_func(write_log, NULL, NULL);
    driver_init(&argc, &argv);
    ADD_TEST(random_events_can_all_be_undone);
    ADD_TEST(the_window_answers_whatever_happens_while_it_works);
    return g_test_run();
}
