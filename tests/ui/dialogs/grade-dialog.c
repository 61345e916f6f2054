/* Grading in the window, and the sandbox there. */
#include "ui/dialogs/grade-dialog.h"

#include "core/problems/catalog.h"
#include "tests/support/driver.h"
#include "ui/dialogs/grade-table.h"
#include "ui/window/recovery.h"

static GwSolution *solution(void)
{
    return gw_page_solution(gw_window_page(window));
}

static const char *first_name(GtkWindow *dialog)
{
    GtkWidget *view = find_widget(dialog, "Submissions");
    gtk_selection_model_select_item(gtk_column_view_get_model(GTK_COLUMN_VIEW(view)), 0, TRUE);
    return gw_grade_table_selected(GW_GRADE_TABLE(gtk_widget_get_ancestor(view, GW_TYPE_GRADE_TABLE)))->name;
}

static GtkWindow *grade(const char *folder, const char *status)
{
    gtk_widget_activate_action(GTK_WIDGET(window), "win.grade", NULL);
    choose_file(scratch(folder));
    return wait_for_dialog(status);
}

static void rows_come_as_they_are_ready_and_open_as_copies(void)
{
    sh("mkdir class; cd class; echo 'main() { puts(\"happy\"); }' >b.c; touch a.zip; echo 'main() { sleep(999); }' >c.c");
    open_window("1 / 0 / 0 0 / 5 5");
    GwCheck terms = gw_solution_terms(solution());
    terms.limits.wall_ms = 900000;
    gw_solution_set_terms(solution(), terms);
    GtkWindow *dialog = grade("class", "Grading: 2 of 3");
    g_assert_cmpstr(first_name(dialog), ==, "a.zip");
    click_on(dialog, "What went wrong");
    WAIT_UNTIL(g_str_equal(first_name(dialog), "b.c"));

    click_on(dialog, "b.c");
    click_on(dialog, "Open on the Board");
    WAIT_UNTIL(gw_page_front_source(gw_window_page(window)) != NULL);
    GwSourceFile *source = gw_page_front_source(gw_window_page(window));
    assert_contains(gw_source_file_text(source), "puts");
    g_assert_null(gw_work_origin(source)->path);
    g_assert_cmpint(gw_solution_state(solution()), ==, GW_SOLUTION_IDLE);
    g_assert_cmpint(gw_document_query(document())->on_show, ==, GW_SHOWS_NOTED);
    g_assert_cmpint(gw_document_result(document())->status, ==, GW_RESULT_FAILURE);

    gtk_window_present(dialog);
    focus(dialog);
    keys("alt+c");
    WAIT_UNTIL(shows_text(dialog, "Stopped after 2 of 3"));
    gtk_window_close(dialog);
    answer("Save the changes to “class”?", "Discard");
    WAIT_UNTIL(find_dialog("Stopped after") == NULL);
}

static void open_row(GtkWindow *dialog, const char *name)
{
    gtk_window_present(dialog);
    focus(dialog);
    click_on(dialog, name);
    click_on(dialog, "Open on the Board");
    WAIT_UNTIL(g_str_equal(gw_work_name(document()), name));
}

static void a_crash_is_explained_and_never_opens_as_a_pass(void)
{
    sh("mkdir crashes; cd crashes; echo 'print(1 // 0)' >a.py; echo 'def' >b.py");
    open_window("1 / 0 / 0 0 / 5 5");
    GtkWindow *dialog = grade("crashes", "Graded 2 of 2");
    open_row(dialog, "a.py");
    g_assert_true(shows_text(dialog, "ZeroDivisionError") && shows_text(window, "✗ Runtime Error"));
    g_assert_true(shows_text(dialog, "a.py:1: ") && shows_text(window, "Line 1: "));
    /* It has no counterexample, and must not stand beside another student's. */
    open_row(dialog, "b.py");
    g_assert_true(shows_text(dialog, "SyntaxError"));
    gtk_window_destroy(dialog);
}

static void quitting_asks_about_marks_until_they_are_saved(void)
{
    sh("mkdir marked; echo 'def' >marked/a.py");
    open_window(NULL);
    GtkWindow *dialog = grade("marked", "Graded 1 of 1");
    gtk_window_close(GTK_WINDOW(window));
    answer("Save the changes to “marked”?", "Cancel");
    gtk_window_present(dialog);
    focus(dialog);
    gtk_widget_activate_action(GTK_WIDGET(dialog), "marks.export", "s", "csv");
    choose_file(scratch("marks.csv"));
    WAIT_UNTIL(shows_text(dialog, "Exported"));
    gtk_window_close(GTK_WINDOW(window));
    WAIT_UNTIL(window == NULL);
}

static void an_archive_is_graded_once_the_user_agrees(void)
{
    sh("mkdir Kim_007_assignsubmission_file; echo 'print(input())' >Kim_007_assignsubmission_file/a.py; tar cf site.tar Kim_*; touch bad.zip");
    open_window("1 / 0 / 0 0 / 5 5");
    gtk_widget_activate_action(GTK_WIDGET(window), "win.open", NULL);
    choose_file(scratch("site.tar"));
    answer("Grade “site.tar”?", "Grade");
    GtkWindow *dialog = wait_for_dialog("Graded 1 of 1");
    g_assert_true(shows_text(dialog, "007") && shows_text(dialog, "Student"));
    gtk_window_destroy(dialog);
    gtk_widget_activate_action(GTK_WIDGET(window), "win.grade-download", NULL);
    choose_file(scratch("bad.zip"));
    answer("bad.zip: it is damaged", "OK");
}

static void marks_and_comments_are_work(void)
{
    sh("mkdir work; cd work; echo 'x' >ahn_1_7_a.c; touch bae_2_8_b.pdf");
    scratch_file("book.csv", "Student,ID,A (1),B (2)\nPoints,,10,20\nAhn,1,,\nBae,2,,\n");
    open_window(NULL);
    GwRecovery *recovery = gw_recovery_start(window);
    GtkWindow *dialog = grade("work", "Graded 2 of 2");
    focus(dialog);
    click_on(dialog, "ahn");
    keys("alt+m 1 slash 2 alt+t less b greater o k");
    sh("echo '#error mended' >work/ahn_1_7_a.c");
    keys("alt+j");
    WAIT_UNTIL(shows_text(dialog, "#error mended") && shows_text(dialog, "has changed since you gave"));
    gw_recovery_interrupt(recovery);
    close_window();
    gw_recovery_end(recovery);

    open_window(NULL);
    recovery = gw_recovery_start(window);
    answer("Restore unsaved work?", "Restore");
    dialog = wait_for_dialog("<b>ok");
    sh("touch work/cha_3_9_c.pdf");
    focus(dialog);
    keys("alt+g");
    WAIT_UNTIL(shows_text(dialog, "Graded 3 of 3"));
    gtk_window_close(dialog);
    answer("Save the changes to “work”?", "Save");
    choose_file(scratch("week.marks"));
    WAIT_UNTIL(find_dialog("Graded") == NULL);

    open_file(scratch("week.marks"));
    dialog = wait_for_dialog("<b>ok");
    gtk_widget_activate_action(GTK_WIDGET(dialog), "marks.export", "s", "worksheet");
    choose_file(scratch("book.csv"));
    gtk_drop_down_set_selected(GTK_DROP_DOWN(find_widget(wait_for_dialog("Which assignment"), "Assignment")),
                               1);
    answer("Which assignment", "Fill It In");
    choose_file(scratch("filled.csv"));
    answer("Not in the worksheet: cha.", "OK");
    assert_contains(contents_of(scratch("filled.csv")), "Ahn,1,,10\nBae,2,,\n");
    sh("mkdir pages");
    gtk_widget_activate_action(GTK_WIDGET(dialog), "marks.export", "s", "feedback");
    choose_file(scratch("pages"));
    answer("Wrote 3 pages", "OK");
    assert_contains(sh("cat pages/ahn*").out, "&lt;b&gt;ok");
    gtk_window_close(GTK_WINDOW(window));
    WAIT_UNTIL(window == NULL);
    close_window();
    gw_recovery_end(recovery);
}

static void grading_again_takes_the_problems_file_as_it_is_now(void)
{
    sh("mkdir doors; cp '%s' .; echo 'main() { puts(\"77\"); }' >doors/a.c; gridwalk-cli grade --no-line --problem ./doors.lua --marks doors.marks doors;"
       "echo comment=Kept >>doors.marks",
       source_path("data/examples/doors.lua"));
    open_window(NULL);
    g_assert_nonnull(gw_catalog_choose(&gw_catalog, scratch("doors.lua"), NULL));
    open_file(scratch("doors.marks"));
    GtkWindow *dialog = wait_for_dialog("Wrong Answer");
    focus(dialog);
    click_on(dialog, "Verdict");
    sh("sed -i 's/return walk:distance(board.goal) or -1/return 77/; s/]], \".*\")/]], \"77\")/' doors.lua");
    keys("alt+g");
    WAIT_UNTIL(shows_text(dialog, "Accepted") && shows_text(dialog, "Kept"));
}

static void a_program_is_confined_or_else_the_user_is_asked(void)
{
    g_autofree char *source = g_strdup_printf("open('%s', 'w')", scratch("ran"));
    for (int can_confine = TRUE; can_confine >= FALSE; can_confine--) {
        open_window("1 / 0 / 0 0 / 5 5");
        open_file(scratch_file("writer.py", source));
        WAIT_UNTIL(gw_solution_can_run(solution()));
        if (!can_confine)
            hide_landlock();
        keys("F5");
        if (can_confine)
            WAIT_UNTIL(shows_text(window, "The sandbox refused it something"));
        else
            answer("This kernel cannot confine", "Cancel");
        g_assert_false(g_file_test(scratch("ran"), G_FILE_TEST_EXISTS));
    }
    keys("F5");
    answer("This kernel cannot confine", "Run Anyway");
    WAIT_UNTIL(g_file_test(scratch("ran"), G_FILE_TEST_EXISTS) && shows_text(window, "There is no sandbox"));
    close_window();
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    ADD_TEST(rows_come_as_they_are_ready_and_open_as_copies);
    ADD_TEST(a_crash_is_explained_and_never_opens_as_a_pass);
    ADD_TEST(quitting_asks_about_marks_until_they_are_saved);
    ADD_TEST(an_archive_is_graded_once_the_user_agrees);
    ADD_TEST(marks_and_comments_are_work);
    ADD_TEST(grading_again_takes_the_problems_file_as_it_is_now);
    ADD_TEST(a_program_is_confined_or_else_the_user_is_asked);
    return g_test_run();
}
