/* Saves the window with a wrong program on the board, for docs/make-figures. */
#include "tests/support/driver.h"
#include "ui/dialogs/copying.h"

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    g_assert_cmpint(argc, ==, 3);
    open_window(NULL);
    keys("alt+3");
    open_file(argv[1]);
    WAIT_UNTIL(find_widget(window, "Source") != NULL);
    keys("F5");
    click_on(window, "Sweep");
    drag_between((GwPoint){3000, 1300}, (GwPoint){3050, 1600});
    WAIT_UNTIL(shows_text(window, "Click one to go there"));
    xdo("mousemove 1399 899");
    g_autoptr(GdkTexture) texture = NULL;
    WAIT_UNTIL((texture = gw_window_capture(GTK_WINDOW(window))) != NULL);
    return !gdk_texture_save_to_png(texture, argv[2]);
}
