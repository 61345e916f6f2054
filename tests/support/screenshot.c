/* Takes the walkthroughs' pictures of the window, with a wrong program, for docs/make-figures. */
#include "tests/support/driver.h"
#include "ui/dialogs/copying.h"

static void save(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(GdkTexture) texture = NULL;
    settle();
    WAIT_UNTIL((texture = gw_window_capture(GTK_WINDOW(window))) != NULL);
    g_assert_true(gdk_texture_save_to_png(texture, path));
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    g_assert_cmpint(argc, ==, 4);
    open_window(NULL);
    xdo("mousemove 1399 899");
    keys("alt+3 F11 ctrl+5 t period period period");
    WAIT_UNTIL(!shows_text(window, "F11 leaves"));
    save(argv[1], "stage.png");

    open_window(NULL);
    keys("alt+3");
    open_file(argv[2]);
    WAIT_UNTIL(find_widget(window, "Source") != NULL);
    keys("shift+F5");
    WAIT_UNTIL(shows_text(window, "It behaves like") && shows_text(window, "Show the Step"));
    save(argv[1], "check.png");

    click_on(window, "Sweep");
    xdo("mousemove 1399 899");
    WAIT_UNTIL(shows_text(window, "Click one to go there"));
    save(argv[1], "window.png");

    open_window(NULL);
    keys("alt+2");
    open_file(argv[3]);
    WAIT_UNTIL(find_widget(window, "Source") != NULL);
    keys("shift+F5");
    click_on(window, "Show the Step");
    xdo("mousemove 1399 899");
    WAIT_UNTIL(shows_text(window, "✗ Line") && shows_text(window, "Show a Fix"));
    save(argv[1], "inside.png");
    return 0;
}
