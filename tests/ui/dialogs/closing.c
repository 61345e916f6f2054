/* Saving and closing while something else is still going on. */
#include <sys/wait.h>

#include "core/base/install.h"
#include "tests/support/driver.h"

#define SAVED "8 2\n1 1\n2 3\n5 6\n"

static const char *open_and_edit(const char *name)
{
    const char *path = scratch_file(name, "8 1\n1 1\n2 3\n");
    open_file(path);
    WAIT_FOR_BOARD("8 1 / 1 1 / 2 3");
    click_at((GwPoint){6, 5}, 1);
    return path;
}

static void start_a_long_export(int size)
{
    open_window(gw_phrase("%1$d 1 / 1 1 / %1$d %1$d", size).text);
    keys("ctrl+e");
    GtkWindow *dialog = wait_for_dialog("pixels");
    gtk_drop_down_set_selected(GTK_DROP_DOWN(find_widget(dialog, "Show")), 2);
    click_on(dialog, "Export…");
    sh("rm -f many-*; mkfifo many-05.png");
    choose_file(scratch("many.png"));
    if (size < 1000)
        answer("already exists", "Overwrite");
    WAIT_UNTIL(g_file_test(scratch(size > 1000 ? "many-0001.png" : "many-01.png"), G_FILE_TEST_EXISTS));
}

static void a_save_does_not_wait_behind_an_export(void)
{
    start_a_long_export(3000);
    const char *path = open_and_edit("during-export");
    keys("ctrl+w");
    answer("Save the changes", "Save");
    WAIT_UNTIL(g_str_equal(contents_of(path), SAVED) && g_str_equal(gw_work_name(document()), "Untitled"));
    g_assert_false(g_file_test(scratch("many-3999.png"), G_FILE_TEST_EXISTS));
}

static void quitting_during_an_export_asks_and_can_wait_for_it(void)
{
    start_a_long_export(3000);
    keys("ctrl+q");
    answer("An export is still running", "Cancel");
    keys("ctrl+q");
    answer("An export is still running", "Quit Now");
    WAIT_UNTIL(window == NULL);

    /* A pipe among the files holds the export up until it is read. */
    close_window();
    start_a_long_export(20);
    keys("ctrl+q");
    answer("An export is still running", "Finish, Then Quit");
    g_assert_nonnull(window);
    sh("cat many-05.png >/dev/null &");
    WAIT_UNTIL(window == NULL);
    g_assert_cmpstr(sh("ls many-* | wc -l; ls -A | grep -c '^[.]gridwalk'").out, ==, "29\n0\n");
}

/* A save first reads the file, to see whether it has changed. A pipe in its place holds the save up. */
static void start_a_slow_save(const char *name)
{
    open_window(NULL);
    const char *path = open_and_edit(name);
    g_assert_cmpint(sh("mv %s before && mkfifo %s", name, name).status, ==, 0);
    keys("ctrl+w");
    answer("Save the changes", "Save");
    WAIT_UNTIL(shows_text(window, "Saving…") &&
               *sh("find /proc/%d/fd -lname '%s'", getpid(), path).out != '\0');
}

static void let_the_save_end(const char *name)
{
    g_assert_cmpint(sh("mv %1$s pipe && cp before %1$s && cat before >pipe", name).status, ==, 0);
    WAIT_UNTIL(g_str_equal(contents_of(scratch(name)), SAVED));
}

static void an_edit_during_the_last_save_is_asked_about(void)
{
    start_a_slow_save("edited-again");
    click_at((GwPoint){8, 8}, 1);
    let_the_save_end("edited-again");
    answer("Save the changes to “edited-again”", "Cancel");
    g_assert_cmpstr(board_text(), ==, "8 3 / 1 1 / 2 3 / 5 6 / 8 8");
    g_assert_true(gw_work_is_modified(document()));
}

static void closing_twice_during_a_save_closes_once(void)
{
    start_a_slow_save("closed-twice");
    keys("ctrl+w");
    g_assert_null(find_dialog("Save the changes"));
    keys("ctrl+q");
    let_the_save_end("closed-twice");
    WAIT_UNTIL(window == NULL);
}

static void a_shower_of_signals_ends_it_once_and_keeps_the_work(void)
{
    close_window();
    g_autofree char *program = gw_install_program("gridwalk");
    g_assert_cmpint(sh("(echo 1; echo 100000; seq 100002 | sed 's/$/ 0/') >vast.txt").status, ==, 0);
    const char *command[] = {program, scratch("vast.txt"), NULL};
    GPid victim = 0;
    g_assert_true(
        g_spawn_async(NULL, (char **)command, NULL, G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL, &victim, NULL));
    xdo("search --sync --onlyvisible --name vast.txt windowfocus --sync");
    keys("ctrl+t");
    /* The folder is made just as the first draft is being written. */
    g_assert_cmpint(
        sh("timeout 60 sh -c 'until set -- $XDG_STATE_HOME/gridwalk/unsaved/*; [ -d \"$1\" ]; do :; done'; "
           "kill -TERM %1$d; kill -INT %1$d; kill -HUP %1$d",
           victim)
            .status,
        ==, 0);
    int status = -1;
    WAIT_UNTIL(waitpid(victim, &status, WNOHANG) == victim);
    g_assert_cmpint(status, ==, 0);
    g_assert_cmpstr(sh("cat $XDG_STATE_HOME/gridwalk/unsaved/*/* | grep -c ^case").out, ==, "2\n");
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    ADD_TEST(a_save_does_not_wait_behind_an_export);
    ADD_TEST(quitting_during_an_export_asks_and_can_wait_for_it);
    ADD_TEST(an_edit_during_the_last_save_is_asked_about);
    ADD_TEST(closing_twice_during_a_save_closes_once);
    ADD_TEST(a_shower_of_signals_ends_it_once_and_keeps_the_work);
    return g_test_run();
}
