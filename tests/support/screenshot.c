/* Saves the window as it first opens, for docs/make-figures. */
#include "tests/support/driver.h"
#include "ui/dialogs/copying.h"

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    g_assert_cmpint(argc, ==, 2);
    open_window(NULL);
    xdo("mousemove 1399 899");
    g_autoptr(GdkTexture) texture = NULL;
    WAIT_UNTIL((texture = gw_window_capture(GTK_WINDOW(window))) != NULL);
    return !gdk_texture_save_to_png(texture, argv[1]);
}
