/* Grading in the window, and the sandbox there. */
#include "ui/dialogs/grade-dialog.h"

#include "core/problems/catalog.h"
#include "tests/support/driver.h"
#include "ui/dialogs/grade-table.h"

static GwSolution *solution(void)
{
    return gw_page_solution(gw_window_page(window));
}

static const char *first_name(GtkWindow *dialog)
{
    GListModel *rows =
        G_LIST_MODEL(gtk_column_view_get_model(GTK_COLUMN_VIEW(find_widget(dialog, "Submissions"))));
    g_autoptr(GObject) item = g_list_model_get_item(rows, 0);
    return ((const GwGradeRow *)g_object_get_data(item, "row"))->name;
}

static void rows_come_as_they_are_ready_and_open_as_copies(void)
{
    sh("mkdir class; cd class; echo 'main() { puts(\"happy\"); }' >b.c; touch a.zip; echo 'main() { sleep(999); }' >c.c");
    open_window("1 / 0 / 0 0 / 5 5");
    GwCheck terms = gw_solution_terms(solution());
    terms.limits.wall_ms = 900000;
    gw_solution_set_terms(solution(), terms);
    gtk_widget_activate_action(GTK_WIDGET(window), "win.grade", NULL);
    choose_file(scratch("class"));
    GtkWindow *dialog = wait_for_dialog("Grading: 2 of 3");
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
    g_assert_cmpint(gw_document_query(document())->whose, ==, GW_WHOSE_SAVED);
    g_assert_cmpint(gw_document_result(document())->status, ==, GW_RESULT_FAILURE);

    gtk_window_present(dialog);
    focus(dialog);
    keys("alt+c");
    WAIT_UNTIL(shows_text(dialog, "Stopped after 2 of 3"));
    gtk_window_close(dialog);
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
    ADD_TEST(a_program_is_confined_or_else_the_user_is_asked);
    return g_test_run();
}
