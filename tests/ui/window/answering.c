/* The ways in which the window could stop answering, or answer in the wrong colours. */

#include "tests/support/driver.h"
#include "tests/support/plain.h"
#include "ui/draw/tools/palette.h"
#include "ui/work/preferences.h"

#define KNIGHT "8 1 / 1 1 / 2 3"

static void a_page_can_go_from_under_an_open_popover(void)
{
    static const char *const openers[] = {"Layers", "Story", "Speed"};
    for (gsize i = 0; i < G_N_ELEMENTS(openers); i++) {
        open_window(KNIGHT);
        click_on(window, openers[i]);
        g_autoptr(GwDocument) arrival =
            gw_document_new(scenario_of(i == 1 ? "1 / 0 / 0 0 / 5 5" : "9 1 / 1 1 / 2 3"), "Arrival");
        gw_window_show(window, arrival);
        assert_window_answers();
    }
}

static void a_dialog_can_go_from_under_an_open_popover(void)
{
    open_window(KNIGHT);
    keys("ctrl+e");
    GtkWindow *dialog = wait_for_dialog("pixels");
    click_on(dialog, "Format");
    WAIT_UNTIL(find_widget(dialog, "SVG") != NULL);
    g_signal_emit_by_name(gtk_widget_get_ancestor(find_widget(dialog, "Copy Picture"), GTK_TYPE_BUTTON),
                          "clicked");
    focus(GTK_WINDOW(window));
    assert_window_answers();
}

static void keys_work_after_a_submenu_is_escaped(void)
{
    open_window(KNIGHT);
    click_on(window, "Main Menu");
    click_on(window, "Style");
    WAIT_UNTIL(find_widget(window, "Dark") != NULL && find_widget(window, "Quit") == NULL);
    keys("Escape");
    keys("alt+3");
    WAIT_UNTIL(g_str_equal(gw_document_problem(document())->id, "beer"));
}

static void another_program_reads_a_vast_copy(void)
{
    open_window(NULL);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GwDocument) vast = gw_document_new(hard_town(TOWN_CHAIN, 100000, random), "Vast");
    gw_window_show(window, vast);
    keys("ctrl+c");
    static const char *const targets[] = {"UTF8_STRING", "text/plain;charset=utf-8", "STRING"};
    for (gsize i = 0; i < G_N_ELEMENTS(targets); i++) {
        sh("rm -f done; (xclip -o -selection clipboard -t '%s' | wc -l >lines; mv lines done) >/dev/null 2>&1 &",
           targets[i]);
        WAIT_UNTIL(g_file_test(scratch("done"), G_FILE_TEST_EXISTS));
        g_assert_cmpstr(contents_of(scratch("done")), ==, "100004\n");
    }
    keys("ctrl+v");
    WAIT_UNTIL(document() != vast);
    g_assert_true(gw_scenario_equal(gw_document_scenario(document()), gw_document_scenario(vast)));
}

static gboolean looks_dark(void)
{
    GdkRGBA text;
    gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(window)), &text);
    return text.red > 0.5F;
}

static void system_follows_the_desktop_while_it_runs(void)
{
    open_window(KNIGHT);
    g_autoptr(GSettings) desktop = g_settings_new("org.gnome.desktop.interface");
    g_settings_set_string(desktop, "color-scheme", "prefer-dark");
    WAIT_UNTIL(looks_dark());
    g_settings_reset(desktop, "color-scheme");
    WAIT_UNTIL(!looks_dark());
}

static GwColour colour_of(GdkRGBA colour)
{
    return (GwColour)(255 * colour.red) << 16 | (GwColour)(255 * colour.green) << 8 |
           (GwColour)(255 * colour.blue);
}

static void verdicts_can_be_read_in_light_and_dark(void)
{
    static const char *const classes[] = {"error", "success"};
    open_window(KNIGHT);
    for (int dark = 0; dark <= 1; dark++) {
        g_settings_set_string(gw_preferences(), "style", dark ? "dark" : "light");
        WAIT_UNTIL(looks_dark() == dark);
        for (gsize i = 0; i < G_N_ELEMENTS(classes); i++) {
            GtkWidget *label =
                g_object_new(GTK_TYPE_LABEL, "css-classes", (const char *[]){classes[i], NULL}, NULL);
            gtk_box_append(GTK_BOX(gw_window_view(window)), label);
            GdkRGBA text;
            GdkRGBA ground;
            gtk_style_context_get_color(gtk_widget_get_style_context(label), &text);
            g_assert_true(gtk_style_context_lookup_color(gtk_widget_get_style_context(label),
                                                         "theme_bg_color", &ground));
            g_assert_cmpfloat(gw_colour_contrast(colour_of(text), colour_of(ground)), >=, 4.5);
        }
    }
    g_settings_reset(gw_preferences(), "style");
}

/* Whether a Gridwalk of its own, in these surroundings and this style, draws its header bar dark. */
static gboolean starts_dark(const char *setting, const char *style)
{
    close_window();
    g_settings_set_string(gw_preferences(), "style", style);
    const Ran ran = sh(
        "%s; gridwalk >/dev/null 2>&1 & id=$(xdotool search --sync --onlyvisible --name Gridwalk); "
        "for i in $(seq 600); do xwd -silent -id $id | tail -c 90000 | head -c 4000 | od -An -v -tu1 -w4 >row; [ $(sort -u row | wc -l) -gt 3 ] && break; sleep 0.1; done; "
        "kill $!; wait; rm -rf $XDG_CONFIG_HOME/gtk-4.0; sort row | uniq -c | sort -n | tail -1 | awk '{ print $2 }'",
        setting);
    g_settings_reset(gw_preferences(), "style");
    return g_ascii_strtoll(ran.out, NULL, 10) < 128;
}

static void light_outranks_a_theme_that_is_dark_by_name(void)
{
    static const char *const settings[] = {
        "mkdir -p $XDG_CONFIG_HOME/gtk-4.0; printf '[Settings]\\ngtk-theme-name=Adwaita-dark\\n' >$XDG_CONFIG_HOME/gtk-4.0/settings.ini",
        "export GTK_THEME=Adwaita:dark",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(settings); i++)
        g_assert_true(starts_dark(settings[i], "system") && !starts_dark(settings[i], "light"));
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    ADD_TEST(a_page_can_go_from_under_an_open_popover);
    ADD_TEST(a_dialog_can_go_from_under_an_open_popover);
    ADD_TEST(keys_work_after_a_submenu_is_escaped);
    ADD_TEST(another_program_reads_a_vast_copy);
    ADD_TEST(system_follows_the_desktop_while_it_runs);
    ADD_TEST(verdicts_can_be_read_in_light_and_dark);
    ADD_TEST(light_outranks_a_theme_that_is_dark_by_name);
    return g_test_run();
}
