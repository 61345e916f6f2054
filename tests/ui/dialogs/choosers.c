/* Everything that goes through GTK's file chooser or its drag and drop. */
#include "tests/support/driver.h"

static void each_page_is_saved_reopened_and_exported(void)
{
    static const char *const inputs[] = {"1 / 8 1 / 2 3 / 5 5", "8 1 / 1 1 / 8 8",
                                         "1 / 1 / 0 0 / 900 0 / 900 1200"};
    for (gsize i = 0; i < G_N_ELEMENTS(inputs); i++) {
        const char *path = scratch(gw_phrase(i == 1 ? "%zu.txt" : "%zu.gridwalk", i).text);
        open_window(inputs[i]);
        keys("ctrl+s");
        choose_file(path);
        WAIT_UNTIL(gw_work_origin(document())->path != NULL);
        g_assert_true(g_str_has_prefix(contents_of(path), i == 1 ? "8 1\n" : "gridwalk 2\n"));

        open_window(NULL);
        keys("ctrl+o");
        choose_file(path);
        WAIT_FOR_BOARD(inputs[i]);
        keys("n Home Next ctrl+e");
        GtkWindow *dialog = wait_for_dialog("pixels");
        click_on(dialog, "Legend");
        click_on(dialog, "Copy Export Command");
        const char *command = clipboard_text();
        assert_contains(command, "--step 1 --width 1000 --theme light --no-legend");
        click_on(dialog, "Export…");
        choose_file(scratch(gw_phrase("window-%zu.png", i).text));
        WAIT_UNTIL(shows_text(window, "Exported “window-"));
        keys("ctrl+e");
        dialog = wait_for_dialog("pixels");
        g_assert_false(gtk_check_button_get_active(GTK_CHECK_BUTTON(find_widget(dialog, "Legend"))));
        /* A piece is selected in the window, and the command knows nothing of that. */
        g_assert_cmpint(sh("%s && cmp %zu.png window-%zu.png", command, i, i).status, ==, 0);
    }
}

static void the_window_and_the_picture_can_be_taken_away(void)
{
    open_window("8 1 / 1 1 / 8 8");
    keys("ctrl+shift+c");
    g_assert_true(gdk_content_formats_contain_gtype(
        gdk_clipboard_get_formats(gtk_widget_get_clipboard(GTK_WIDGET(window))), GDK_TYPE_TEXTURE));
    keys("F10");
    click_on(window, "Screenshot of the Window…");
    choose_file(scratch("window.png"));
    WAIT_UNTIL(shows_text(window, "Saved the screenshot."));
    g_autoptr(GdkTexture) texture = gdk_texture_new_from_filename(scratch("window.png"), NULL);
    g_assert_cmpint(gdk_texture_get_width(texture), >=, gtk_widget_get_width(GTK_WIDGET(window)));
}

static void a_long_export_can_be_cancelled(void)
{
    open_window("3000 1 / 1 1 / 3000 3000");
    keys("ctrl+e");
    GtkWindow *dialog = wait_for_dialog("pixels");
    gtk_drop_down_set_selected(GTK_DROP_DOWN(find_widget(dialog, "Show")), 2);
    click_on(dialog, "Export…");
    choose_file(scratch("many.png"));
    WAIT_UNTIL(g_file_test(scratch("many-0001.png"), G_FILE_TEST_EXISTS));
    click_on(window, "Cancel");
    WAIT_UNTIL(shows_text(window, " figures."));
    g_assert_false(g_file_test(scratch("many-3999.png"), G_FILE_TEST_EXISTS));
}

static void every_step_asks_about_every_file_that_it_would_replace(void)
{
    open_window("8 1 / 1 1 / 2 3");
    sh("echo old | tee series-01.png >series-02.png");
    keys("ctrl+e");
    GtkWindow *dialog = wait_for_dialog("pixels");
    gtk_drop_down_set_selected(GTK_DROP_DOWN(find_widget(dialog, "Show")), 2);
    click_on(dialog, "Export…");
    choose_file(scratch("series.png"));
    answer("“series-01.png” and 1 more file already exist", "Cancel");
    g_assert_cmpstr(sh("cat series-*").out, ==, "old\nold\n");
}

static void drop_a_file(GdkDragAction action)
{
    open_window(NULL);
    g_autoptr(GFile) file = g_file_new_for_path(scratch_file("dropped", "7 1\n1 1\n2 3\n"));
    g_autoptr(GdkContentProvider) content = gdk_content_provider_new_typed(G_TYPE_FILE, file);
    GtkWidget *source =
        g_object_new(GTK_TYPE_WINDOW, "child", gtk_label_new("File"), "decorated", FALSE, NULL);
    GtkEventController *drag =
        g_object_new(GTK_TYPE_DRAG_SOURCE, "content", content, "actions", action, NULL);

    gtk_widget_add_controller(source, drag);
    gtk_window_present(GTK_WINDOW(source));
    focus(GTK_WINDOW(source));
    xdo("mousemove 20 10 mousedown 1");
    /* GTK starts a drag only after a moment, so the pointer wanders until the window has noticed. */
    for (int x = 30; (gtk_widget_get_state_flags(GTK_WIDGET(window)) & GTK_STATE_FLAG_DROP_ACTIVE) == 0;
         x += 4) {
        g_assert_cmpint(x, <, 1200);
        xdo("mousemove %d %d", x, x < 100 ? 20 : 400);
    }
    xdo("mouseup 1");
    WAIT_FOR_BOARD("7 1 / 1 1 / 2 3");
    gtk_window_destroy(GTK_WINDOW(source));
}

static void a_dropped_file_opens_whatever_the_action(void)
{
    drop_a_file(GDK_ACTION_COPY);
    drop_a_file(GDK_ACTION_MOVE);
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    ADD_TEST(each_page_is_saved_reopened_and_exported);
    ADD_TEST(the_window_and_the_picture_can_be_taken_away);
    ADD_TEST(a_long_export_can_be_cancelled);
    ADD_TEST(every_step_asks_about_every_file_that_it_would_replace);
    ADD_TEST(a_dropped_file_opens_whatever_the_action);
    return g_test_run();
}
