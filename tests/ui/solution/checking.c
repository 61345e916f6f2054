/* A learner's whole path through the real window: a wrong program, the board that shows why, the fix,
 * Accepted. */
#include "tests/support/driver.h"

static void write_source(const char *mistake)
{
    g_assert_cmpint(sh("(echo '#define MISTAKE %s'; cat '%s') >mine.cpp", mistake,
                       source_path("tests/solutions/knight.cpp"))
                        .status,
                    ==, 0);
}

static void a_failure_opens_on_the_board_and_a_fix_is_accepted(void)
{
    open_window("8 1 / 1 1 / 2 3");
    click_at((GwPoint){6, 5}, 1);
    g_autoptr(GwDocument) own = g_object_ref(document());
    write_source("STOPS_AT_TARGETS");
    open_file(scratch("mine.cpp"));
    GtkWindow *dialog = wait_for_dialog("mine.cpp");
    g_assert_true(shows_text(dialog, "no sandbox") && find_widget(dialog, "Stop") == NULL);
    click_on(dialog, "Check");
    WAIT_FOR_BOARD("3 2 / 1 1 / 2 3 / 3 1");
    focus(GTK_WINDOW(window));
    g_assert_true(shows_text(window, "yours 6, right 2") && shows_text(window, "Your output:\n1 6"));
    g_assert_true(gw_document_query(document())->answer != NULL && gw_document_query(document())->focus == 1);
    g_assert_true(document() != own && gw_document_is_modified(own));

    drag_between((GwPoint){3, 2}, (GwPoint){3, 3});
    g_assert_true(shows_text(window, "has changed since this run") &&
                  gw_document_query(document())->answer == NULL);
    click_on(window, "Run on This Input");
    WAIT_UNTIL(shows_text(window, "Your output:") && !shows_text(window, "has changed since this run"));
    focus(GTK_WINDOW(window));

    write_source("NONE");
    click_on(window, "Check Again");
    WAIT_UNTIL(find_widget(dialog, "Accepted") != NULL);
    g_assert_true(shows_text(dialog, "earlier 1"));
}

static void check_a_wrong_program(const char *name, const char *printed)
{
    g_autofree char *source = g_strdup_printf("print('%s')\n", printed);
    open_file(scratch_file(name, source));
    click_on(wait_for_dialog(name), "Check");
    WAIT_UNTIL(shows_text(window, printed));
    focus(GTK_WINDOW(window));
}

static void an_older_tab_runs_its_own_program(void)
{
    open_window("8 1 / 1 1 / 2 3");
    check_a_wrong_program("first.py", "7001");
    g_autoptr(GwDocument) older = g_object_ref(document());
    check_a_wrong_program("second.py", "7002");
    gw_window_show(window, older);
    scratch_file("first.py", "print(7003)\n");
    click_on(window, "Run on This Input");
    WAIT_UNTIL(!shows_text(window, "7001"));
    g_assert_true(shows_text(window, "7003") && !shows_text(window, "second.py"));
}

static void stop_and_quit_end_the_program(void)
{
    for (int quitting = FALSE; quitting <= TRUE; quitting++) {
        open_window("8 1 / 1 1 / 2 3");
        keys("ctrl+k");
        GtkWindow *dialog = wait_for_dialog("no sandbox");
        click_on(dialog, "Language and limits");
        g_autofree char *command =
            g_strdup_printf("sh -c 'echo $$ >>%s; exec sleep 100'", scratch_file("pids", ""));
        WAIT_UNTIL(find_widget(dialog, "Or run a command") != NULL);
        gtk_editable_set_text(GTK_EDITABLE(find_widget(dialog, "Or run a command")), command);
        keys("alt+c");
        WAIT_UNTIL(*contents_of(scratch("pids")) != '\0');
        if (quitting) {
            close_window();
        } else {
            click_on(dialog, "Stop");
            WAIT_UNTIL(shows_text(dialog, "Stopped."));
        }
        g_assert_cmpstr(sh("for pid in $(cat pids); do ls -d /proc/$pid; done").out, ==, "");
    }
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    ADD_TEST(a_failure_opens_on_the_board_and_a_fix_is_accepted);
    ADD_TEST(an_older_tab_runs_its_own_program);
    ADD_TEST(stop_and_quit_end_the_program);
    return g_test_run();
}
