/* The ways in and out of the window, and the ways that work could be lost. */
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "core/base/install.h"
#include "core/problems/catalog.h"
#include "tests/support/driver.h"
#include "ui/window/recovery.h"
#include "ui/work/preferences.h"

#define KNIGHT "8 1 / 1 1 / 2 3"
#define EDITED "8 2 / 1 1 / 2 3 / 5 6"

static const char *open_and_edit(const char *name)
{
    const char *path = scratch_file(name, "8 1\n1 1\n2 3\n");
    open_window(NULL);
    open_file(path);
    WAIT_FOR_BOARD(KNIGHT);
    click_at((GwPoint){6, 5}, 1);
    WAIT_FOR_BOARD(EDITED);
    return path;
}

static void paste(const char *text)
{
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(window)), text);
    keys("ctrl+v");
}

static void a_bad_file_names_its_line_and_the_scenario_stays(void)
{
    open_window(KNIGHT);
    open_file(scratch_file("<b>&amp.txt", "5 1\n1 1\n2 <i>"));
    g_assert_true(
        shows_text(wait_for_dialog("Could not open “<b>&amp.txt”"), "Line 3, column 3: found “<i>”"));
    answer("Could not open", "OK");
    g_assert_cmpstr(board_text(), ==, KNIGHT);
}

static void an_input_is_pasted_and_copied_and_leaves_edits_alone(void)
{
    open_and_edit("pasted-over");
    g_autoptr(GwDocument) edited = g_object_ref(document());
    paste("예제 입력 1\n5 1\n(2, 4)\n(3, 2)");
    WAIT_FOR_BOARD("5 1 / 2 4 / 3 2");
    keys("ctrl+c");
    g_assert_cmpstr(clipboard_text(), ==, "5 1\n2 4\n3 2\n");
    keys("ctrl+w");
    answer("Save the changes", "Discard");
    g_assert_true(document() == edited);
}

static void an_ambiguous_input_is_asked_about(void)
{
    open_window(NULL);
    paste("2 3 4 1 1 1 1 1 1 1 1 1 1 3 1 1 1 1 1");
    answer("Which problem", "Beer Walk");
    WAIT_FOR_BOARD("2 / 3 / 4 1 / 1 1 / 1 1 / 1 1 / 1 1 / 1 / 3 1 / 1 1 / 1 1");
}

static void the_open_menu_has_examples_and_recent_files(void)
{
    open_and_edit("my_recent.txt");
    open_window(NULL);
    click_on(window, "Open");
    click_on(window, "my_recent.txt");
    WAIT_FOR_BOARD(KNIGHT);
    for (int i = 0; i < 3 * 4; i++) {
        gtk_widget_activate_action(GTK_WIDGET(window), "win.open-example", "(si)",
                                   gw_catalog.problems[i / 4]->id, i % 4);
        g_assert_cmpint(gw_result_count_steps(gw_document_result(document())), >, 0);
    }
}

static void a_file_that_changed_on_disk_is_not_overwritten_unasked(void)
{
    const char *path = open_and_edit("changed");
    scratch_file("changed", "9 1\n1 1\n2 3\n");
    keys("ctrl+s");
    answer("has changed on disk", "Cancel");
    g_assert_cmpstr(contents_of(path), ==, "9 1\n1 1\n2 3\n");
    keys("ctrl+s");
    answer("has changed on disk", "Overwrite");
    WAIT_UNTIL(!gw_work_is_modified(document()));
    g_assert_cmpstr(contents_of(path), ==, "8 2\n1 1\n2 3\n5 6\n");
}

static void a_failed_save_says_why_and_keeps_both_versions(void)
{
    const char *path = open_and_edit("no-room");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){5, usual.rlim_max});
    gtk_widget_activate_action(GTK_WIDGET(window), "win.save", NULL);
    gw_job_wait_for_all();
    setrlimit(RLIMIT_FSIZE, &usual);
    g_assert_true(shows_text(wait_for_dialog("Could not save"), "File too large"));
    answer("Could not save", "OK");
    g_assert_cmpstr(contents_of(path), ==, "8 1\n1 1\n2 3\n");
    g_assert_true(gw_work_is_modified(document()));
}

static void saving_as_judge_text_warns_of_what_it_drops(void)
{
    open_window(NULL);
    open_file(scratch_file("lossy", "1\n0\n0 0\n5 5\n"));
    WAIT_FOR_BOARD("1 / 0 / 0 0 / 5 5");
    keys("ctrl+d ctrl+t ctrl+s");
    answer("1 unfinished case is left out", "Cancel");
    g_assert_cmpstr(contents_of(scratch("lossy")), ==, "1\n0\n0 0\n5 5\n");
    keys("ctrl+s");
    answer("1 unfinished case is left out", "Save Anyway");
    WAIT_UNTIL(g_str_has_prefix(contents_of(scratch("lossy")), "2\n"));
}

static void a_save_keeps_the_comments_above_and_asks_about_the_rest(void)
{
    static const char *const files[][2] = {
        {"예제 1\n# by me\n8 1\n1 1\n2 3\n", "예제 1\n# by me\n8 2\n1 1\n2 3\n5 6\n"},
        {"# by me\n8 1\n1 1 # here\n2 3\n", "# by me\n8 2\n1 1\n2 3\n5 6\n"},
        {"# by me\ngridwalk 1\nproblem knight # here\ncase size 8 knight 1 1 target 2 3 end",
         "# by me\ngridwalk 2\nproblem knight\n\ncase\nsize 8\nknight 1 1\ntarget 2 3\ntarget 5 6\n\nnotes\nfocus 2\n\nend\n"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        const char *path = scratch_file("remarks", files[i][0]);
        open_window(NULL);
        open_file(path);
        WAIT_FOR_BOARD(KNIGHT);
        click_at((GwPoint){6, 5}, 1);
        keys("ctrl+s");
        if (i > 0) {
            answer("The first is on line 3.", "Cancel");
            g_assert_cmpstr(contents_of(path), ==, files[i][0]);
            keys("ctrl+s");
            answer("The first is on line 3.", "Save Anyway");
        }
        WAIT_UNTIL(!gw_work_is_modified(document()));
        g_assert_cmpstr(contents_of(path), ==, files[i][1]);
    }
}

static void dot_dot_opens_the_file_that_the_shell_would(void)
{
    sh("mkdir -p real/deep decoy && ln -s ../real/deep decoy/link && echo 7 1 1 1 2 3 >real/in && echo 6 1 1 1 2 3 >decoy/in");
    open_window(NULL);
    open_file(scratch("decoy/link/../in"));
    WAIT_FOR_BOARD("7 1 / 1 1 / 2 3");
}

static void a_file_with_no_path_is_not_passed_over_in_silence(void)
{
    open_window(NULL);
    g_autoptr(GFile) file = g_file_new_for_uri("nowhere:///town.txt");
    g_auto(GValue) files = G_VALUE_INIT;
    g_value_take_boxed(g_value_init(&files, GDK_TYPE_FILE_LIST), gdk_file_list_new_from_array(&file, 1));
    gdk_clipboard_set_value(gtk_widget_get_clipboard(GTK_WIDGET(window)), &files);
    keys("ctrl+v");
    answer("“nowhere:///town.txt” has no path on this computer", "OK");
}

static void quitting_asks_about_every_page_and_remembers_the_last(void)
{
    const char *path = open_and_edit("quitting");
    keys("alt+3 ctrl+r alt+1 ctrl+q");
    answer("Save the changes to “quitting”", "Discard");
    answer("Save the changes to “A town", "Cancel");
    keys("ctrl+q");
    answer("Save the changes to “quitting”", "Save");
    answer("Save the changes to “A town", "Discard");
    WAIT_UNTIL(window == NULL);
    g_assert_cmpstr(contents_of(path), ==, "8 2\n1 1\n2 3\n5 6\n");
    open_window(NULL);
    g_assert_cmpstr(gw_document_problem(document())->id, ==, "beer");
}

static void work_survives_a_kill_and_a_running_copy_keeps_its_own(void)
{
    close_window();
    g_autofree char *program = gw_install_program("gridwalk");
    const char *command[] = {program, scratch_file("victim.txt", "8 1\n1 1\n2 3\n"), NULL};
    GPid victim = 0;
    g_assert_true(
        g_spawn_async(NULL, (char **)command, NULL, G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL, &victim, NULL));
    xdo("search --sync --onlyvisible --name victim.txt windowfocus --sync");
    keys("n Down alt+3 ctrl+l");
    WAIT_UNTIL(
        g_str_equal(sh("cat $XDG_STATE_HOME/gridwalk/unsaved/*/*.gridwalk | grep -c ^problem").out, "2\n"));

    open_window(NULL);
    GwRecovery *recovery = gw_recovery_start(window);
    settle();
    g_assert_null(find_dialog("Restore"));
    close_window();
    gw_recovery_end(recovery);

    kill(victim, SIGKILL);
    waitpid(victim, NULL, 0);
    open_window(NULL);
    recovery = gw_recovery_start(window);
    answer("Knight: victim.txt", "Restore");
    keys("alt+3");
    g_assert_true(gw_work_is_modified(document()) && !gw_case_is_finished(gw_document_case(document())));
    keys("alt+2 ctrl+s");
    WAIT_UNTIL(g_str_equal(contents_of(scratch("victim.txt")), "8 1\n2 1\n2 3\n"));
    close_window();
    gw_recovery_end(recovery);
    g_assert_cmpstr(sh("ls $XDG_STATE_HOME/gridwalk/unsaved").out, ==, "");
}

static void the_icon_is_there_without_being_installed(void)
{
    GtkIconTheme *theme = gtk_icon_theme_get_for_display(gdk_display_get_default());
    g_autoptr(GtkIconPaintable) icon =
        gtk_icon_theme_lookup_icon(theme, GW_APP_ID, NULL, 48, 1, GTK_TEXT_DIR_LTR, 0);
    g_assert_cmpstr(gtk_icon_paintable_get_icon_name(icon), ==, GW_APP_ID);
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    ADD_TEST(a_bad_file_names_its_line_and_the_scenario_stays);
    ADD_TEST(an_input_is_pasted_and_copied_and_leaves_edits_alone);
    ADD_TEST(an_ambiguous_input_is_asked_about);
    ADD_TEST(the_open_menu_has_examples_and_recent_files);
    ADD_TEST(a_file_that_changed_on_disk_is_not_overwritten_unasked);
    ADD_TEST(a_failed_save_says_why_and_keeps_both_versions);
    ADD_TEST(saving_as_judge_text_warns_of_what_it_drops);
    ADD_TEST(a_save_keeps_the_comments_above_and_asks_about_the_rest);
    ADD_TEST(dot_dot_opens_the_file_that_the_shell_would);
    ADD_TEST(a_file_with_no_path_is_not_passed_over_in_silence);
    ADD_TEST(quitting_asks_about_every_page_and_remembers_the_last);
    ADD_TEST(work_survives_a_kill_and_a_running_copy_keeps_its_own);
    ADD_TEST(the_icon_is_there_without_being_installed);
    return g_test_run();
}
