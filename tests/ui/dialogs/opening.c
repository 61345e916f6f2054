/* Posts and figures as documents, and what a saved one brings back. */
#include "ui/dialogs/opening.h"
#include "tests/support/driver.h"
#include "ui/draw/encoders.h"
#include "ui/widgets/transfer.h"
#include "ui/window/arrivals.h"
#include "ui/work/work-file.h"

static void paste(const char *text)
{
    gw_clipboard_set_text(GTK_WIDGET(window), text);
    keys("ctrl+b ctrl+v");
}

static void start_opening(const char *path)
{
    gw_open_paths(GTK_WINDOW(window), (const char *const[]){path, NULL}, NULL, gw_window_show_opened);
}

static guint count_documents(void)
{
    return g_list_model_get_n_items(gw_page_documents(gw_window_page(window)));
}

static void a_posts_answer_is_compared_saved_and_drawn_by_the_command(void)
{
    open_window(NULL);
    paste(contents_of(source_path("tests/cases/posts/table.txt")));
    WAIT_UNTIL(shows_text(window, "the post says 6, right is 2"));
    click_on(window, "Notes");
    click_on(window, "Title");
    type_text("Six");
    click_on(window, "Your notes");
    type_text("n p 1");
    WAIT_UNTIL(strstr(gtk_window_get_title(GTK_WINDOW(window)), "Six") != NULL &&
               g_strcmp0(gw_document_scenario(document())->notes.text, "n p 1") == 0);
    gw_work_save(document(), scratch("kept.gridwalk"), GW_FORMAT_NATIVE, 0, NULL, NULL);
    WAIT_UNTIL(!gw_work_is_modified(document()));

    open_window(NULL);
    open_file(scratch("kept.gridwalk"));
    WAIT_UNTIL(shows_text(window, "The post says: 1 6") && find_widget(window, "Your notes") != NULL);
    g_assert_cmpint(gw_document_query(document())->focus, ==, 1);
    for (int is_posts = 1; is_posts >= 0; is_posts--) {
        keys("ctrl+e");
        GtkWindow *dialog = wait_for_dialog("pixels");
        click_on(dialog, "Copy Export Command");
        g_assert_cmpint(sh("%s", clipboard_text()).status, ==, 0);
        g_assert_cmpstr(sh("gridwalk-cli solve kept.png").err, ==,
                        is_posts ? "Target 2: the post says 6, right is 2.\n" : "");
        gtk_window_close(dialog);
        focus(GTK_WINDOW(window));
        click_on(window, "Gridwalk’s");
    }
}

static void a_wrong_answer_outlives_its_unsaved_program(void)
{
    open_window("3 1 / 1 1 / 3 1");
    paste("import sys\nprint(6)\n");
    WAIT_UNTIL(shows_text(window, "solution.py"));
    keys("F5");
    WAIT_UNTIL(shows_text(window, "Your moves: 6"));
    keys("ctrl+e");
    click_on(wait_for_dialog("pixels"), "Copy Export Command");
    g_assert_cmpint(sh("%s", clipboard_text()).status, ==, 0);
    gw_work_save(document(), scratch("six.gridwalk"), GW_FORMAT_NATIVE, 0, NULL, NULL);
    WAIT_UNTIL(gw_work_origin(document())->path != NULL);
    g_assert_null(strstr(contents_of(scratch("six.gridwalk")), "print"));
    gtk_window_close(find_dialog(""));

    static const char *const names[] = {"six.gridwalk", "knight.png"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        open_window(NULL);
        start_opening(scratch(names[i]));
        WAIT_UNTIL(shows_text(window, "yours 6, right 2") && find_widget(window, "Mine, as saved") != NULL);
    }
}

static void several_inputs_are_several_documents_and_the_file_is_left_alone(void)
{
    open_window(NULL);
    start_opening(source_path("tests/cases/posts/two-inputs.txt"));
    WAIT_FOR_BOARD("1 / 0 / 0 0 / 0 1200");
    g_assert_cmpuint(count_documents(), ==, 2);
    g_assert_true(gw_work_origin(document())->path == NULL && !gw_work_is_modified(document()));
    WAIT_UNTIL(shows_text(window, "There were 2 inputs"));
}

static void a_guess_is_only_ever_offered(void)
{
    open_window(NULL);
    paste("2\n0 0\n700 0\n700 900\n700 1500\n");
    answer("the count of cases is missing", "Add the Count");
    WAIT_FOR_BOARD("1 / 2 / 0 0 / 700 0 / 700 900 / 700 1500");
    paste("3 2\n1 1\n2 3\n3 1\n1 4\n");
    answer("left over", "Cancel");
    g_assert_cmpstr(gw_document_problem(document())->id, ==, "beer");
    paste("3 2\n1 1\n2 3\n3 1\n1 4\n");
    answer("left over", "Read Them as the Answer");
    WAIT_UNTIL(shows_text(window, "the post says 4, right is 2"));
}

static void a_figure_opens_with_export_ready_to_make_it_again(void)
{
    g_assert_cmpint(
        sh("echo 8 2 6 3 1 8 2 2 | gridwalk --export first.svg --story queue --step 4 --focus 2 --layers heat --width 610 --scale 1.5"
           " --theme print --locale ko --caption 'a <b>' --region=1,1,7,6 --no-legend - && cp first.svg again.svg")
            .status,
        ==, 0);
    open_window(NULL);
    start_opening(scratch("again.svg"));
    WAIT_FOR_BOARD("8 2 / 6 3 / 1 8 / 2 2");
    g_assert_null(gw_work_origin(document())->path);
    keys("ctrl+e");
    GtkWindow *dialog = wait_for_dialog("915 × ");
    click_on(dialog, "Copy Export Command");
    g_assert_cmpint(sh("set -e; rm again.svg\n%s\ncmp first.svg again.svg", clipboard_text()).status, ==, 0);

    gtk_drop_down_set_selected(GTK_DROP_DOWN(find_widget(dialog, "Format")), GW_FILE_GIF);
    WAIT_UNTIL(find_widget(dialog, "Speed") != NULL);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(find_widget(dialog, "Speed")), 2);
    WAIT_UNTIL(shows_text(dialog, "step 3 of"));
    close_window();
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    ADD_TEST(a_posts_answer_is_compared_saved_and_drawn_by_the_command);
    ADD_TEST(a_wrong_answer_outlives_its_unsaved_program);
    ADD_TEST(several_inputs_are_several_documents_and_the_file_is_left_alone);
    ADD_TEST(a_guess_is_only_ever_offered);
    ADD_TEST(a_figure_opens_with_export_ready_to_make_it_again);
    return g_test_run();
}
