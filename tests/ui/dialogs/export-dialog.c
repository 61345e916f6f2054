/* The dialog's own picture, against what its command draws in another process. */
#include "core/problems/catalog.h"
#include "tests/support/driver.h"
#include "ui/dialogs/opening.h"
#include "ui/window/arrivals.h"

static void keep_texture(GObject *clipboard, GAsyncResult *result, gpointer kept)
{
    *(GdkTexture **)kept = gdk_clipboard_read_texture_finish(GDK_CLIPBOARD(clipboard), result, NULL);
}

static GBytes *pixels_of(GdkTexture *texture)
{
    const gsize stride = 4 * (gsize)gdk_texture_get_width(texture);
    guchar *pixels = g_malloc(stride * gdk_texture_get_height(texture));
    gdk_texture_download(texture, pixels, stride);
    return g_bytes_new_take(pixels, stride * gdk_texture_get_height(texture));
}

/* Changes one control, or none, and returns the figure that both ways then give. */
static GBytes *figure_after(const char *control)
{
    keys("ctrl+e");
    GtkWindow *dialog = wait_for_dialog("pixels");
    GtkWidget *widget = control != NULL ? find_widget(dialog, control) : NULL;
    if (GTK_IS_DROP_DOWN(widget))
        gtk_drop_down_set_selected(GTK_DROP_DOWN(widget), 1);
    else if (GTK_IS_SPIN_BUTTON(widget))
        gtk_spin_button_spin(GTK_SPIN_BUTTON(widget), GTK_SPIN_STEP_BACKWARD, 0);
    else if (GTK_IS_ENTRY(widget))
        gtk_editable_set_text(GTK_EDITABLE(widget), "-- it's <mine>");
    else if (control != NULL)
        click_on(dialog, control);
    click_on(dialog, "Copy Export Command");
    g_assert_cmpint(sh("%s", clipboard_text()).status, ==, 0);
    click_on(dialog, "Copy Picture");
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(window));
    WAIT_UNTIL(gdk_content_formats_contain_gtype(gdk_clipboard_get_formats(clipboard), GDK_TYPE_TEXTURE));
    g_autoptr(GdkTexture) own = NULL;
    gdk_clipboard_read_texture_async(clipboard, NULL, keep_texture, &own);
    WAIT_UNTIL(g_atomic_pointer_get(&own) != NULL);
    focus(GTK_WINDOW(window));

    g_autoptr(GdkTexture) drawn = gdk_texture_new_from_filename(scratch("island.png"), NULL);
    g_autoptr(GBytes) expected = pixels_of(own);
    GBytes *found = pixels_of(drawn);
    g_assert_true(g_bytes_equal(found, expected));
    return found;
}

static void assert_changes(GBytes **last, const char *control)
{
    g_autoptr(GBytes) before = *last;
    *last = figure_after(control);
    g_assert_false(g_bytes_equal(before, *last));
}

static void the_command_draws_the_same_figure_after_every_setting(void)
{
    open_window(NULL);
    g_auto(GwScenarioOptions) options = {&gw_catalog,
                                         .settings = g_new0(char *, gw_catalog.count *GW_MAX_SETTINGS)};
    options.settings[0] = g_strdup("13");
    gw_open_paths(
        GTK_WINDOW(window),
        (const char *const[]){scratch_file("island.txt", "2 8 2 2 3 5 5 4 4  9 2 1 1 6 2 5 5"), NULL},
        &options, gw_window_show_opened);
    WAIT_UNTIL(shows_text(window, "Maximum value = 13") && gw_work_origin(document())->path != NULL);
    g_autoptr(GBytes) last = figure_after(NULL);
    keys("alt+Down");
    assert_changes(&last, NULL);
    click_on(window, "Party at candidate 1");
    gw_document_select(document(), GW_NO_PIECE);
    assert_changes(&last, NULL);
    for (int i = 0; i < gw_document_problem(document())->n_layers; i++)
        assert_changes(&last, gw_document_problem(document())->layers[i].name);
    keys("ctrl+equal");
    static const char *const controls[] = {"Width",          "Scale",  "Your own caption",
                                           "Colours",        "Legend", "Caption",
                                           "Magnified view", "Part",   "Show"};
    for (gsize i = 0; i < G_N_ELEMENTS(controls); i++)
        assert_changes(&last, controls[i]);

    /* The file no longer holds what is on the board. */
    scratch_file("island.txt", "2 8 1 2 3 5 5  8 1 2 3 5 5");
    keys("Home Next");
    assert_changes(&last, NULL);
}

static void a_lesson_opens_as_its_board_with_export_ready_to_make_it_again(void)
{
    g_assert_cmpint(
        sh("echo 8 1 1 1 4 4 | gridwalk --export first.html --story queue-rings --caption 'a <b>' - && cp first.html again.html")
            .status,
        ==, 0);
    open_window(NULL);
    gw_open_paths(GTK_WINDOW(window), (const char *const[]){scratch("again.html"), NULL},
                  &(GwScenarioOptions){&gw_catalog}, gw_window_show_opened);
    WAIT_FOR_BOARD("8 1 / 1 1 / 4 4");
    keys("ctrl+e");
    click_on(wait_for_dialog("Web page that plays"), "Copy Export Command");
    g_assert_cmpint(sh("set -e; rm again.html\n%s\ncmp first.html again.html", clipboard_text()).status, ==,
                    0);
    close_window();
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    ADD_TEST(a_lesson_opens_as_its_board_with_export_ready_to_make_it_again);
    ADD_TEST(the_command_draws_the_same_figure_after_every_setting);
    return g_test_run();
}
