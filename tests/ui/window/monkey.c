/* Seeded random pointer and key events. Nothing may crash or warn, and undo must lead back to the start. */
#include "tests/support/driver.h"

static const char *const monkey_keys[] = {
    "Left",   "Right",    "Up",         "Down",       "shift+Left", "shift+Down", "ctrl+Right",
    "Return", "Delete",   "Escape",     "n",          "p",          "1",          "2",
    "3",      "4",        "space",      "period",     "comma",      "Home",       "End",
    "ctrl+z", "ctrl+z",   "ctrl+y",     "ctrl+r",     "ctrl+l",     "ctrl+t",     "ctrl+d",
    "alt+Up", "alt+Down", "ctrl+equal", "ctrl+minus", "ctrl+0",     "F11",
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

static void random_events_can_all_be_undone(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(13);
    for (int page = 1; page <= 3; page++) {
        open_window(NULL);
        keys(gw_phrase("alt+%d", page).text);
        const char *before = board_text();
        for (int burst = 0; burst < 120; burst++) {
            g_autoptr(GString) events = g_string_new(NULL);
            for (int i = 0; i < 4; i++)
                add_event(events, random);
            xdo("%s", events->str);
            GwViewState view = gw_document_view_state(document());
            view.layers = g_rand_int(random);
            gw_document_set_view_state(document(), view);
        }
        xdo("mouseup 1");
        int steps = 0;
        for (; gw_history_can_undo(gw_document_history(document())); steps++)
            gtk_widget_activate_action(GTK_WIDGET(window), "doc.undo", NULL);
        g_assert_cmpint(steps, >, 10);
        g_assert_cmpstr(board_text(), ==, before);
    }
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    ADD_TEST(random_events_can_all_be_undone);
    return g_test_run();
}
