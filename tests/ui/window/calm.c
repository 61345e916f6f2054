/* The room that the board gets, and what a teacher does with it. */
#include <glib/gstdio.h>

#include "tests/support/driver.h"
#include "ui/work/preferences.h"

#define KNIGHT "8 2 / 1 1 / 8 8 / 2 3"

static void start_at(int width, int height, const char *text)
{
    close_window();
    g_settings_reset(gw_preferences(), "page");
    g_settings_set(gw_preferences(), "window-size", "(ii)", width, height);
    open_window(text);
}

static graphene_rect_t bounds_of(gpointer widget)
{
    graphene_rect_t bounds;
    g_assert_true(gtk_widget_compute_bounds(widget, GTK_WIDGET(window), &bounds));
    return bounds;
}

static void a_first_start_is_a_knight_on_a_large_board(void)
{
    g_autoptr(GVariant) pane = g_settings_get_default_value(gw_preferences(), "side-pane");
    g_assert_cmpstr(g_variant_get_string(pane, NULL), ==, "");
    start_at(1280, 800, NULL);
    g_autoptr(GPtrArray) pages = gw_window_list_pages(window);
    g_assert_cmpuint(pages->len, ==, 1);
    g_assert_true(shows_text(window, "Drag the knight") && !shows_text(window, "Limits"));
    g_assert_cmpfloat(bounds_of(canvas()).size.width * bounds_of(canvas()).size.height, >=, 1280 * 400);

    keys("ctrl+p");
    click_on(window, "Navigation");
    WAIT_UNTIL(shows_text(window, "Drag Bruno"));
    settle();
    const GwViewport *viewport = gw_canvas_viewport(canvas());
    const double side = viewport->camera.scale * gw_document_case(document())->size;
    g_assert_cmpfloat(side, >=, 560);
    g_assert_cmpfloat(viewport->area.width, <, side + 60); /* so the rulers stand by it */
    keys("ctrl+n");
    WAIT_UNTIL(shows_text(window, "Place a candidate."));
}

static void a_toast_stays_off_the_board(void)
{
    start_at(1280, 800, KNIGHT);
    for (int i = 0; i < 6; i++)
        gw_window_notify(window, "gone in the frame that it came in", FALSE);
    gw_window_notify(window, "<b>a & b</b>", FALSE);
    const graphene_rect_t toast = bounds_of(wait_for_toast("<b>a & b</b>"));
    const GwRect board = gw_canvas_viewport(canvas())->area;
    g_assert_cmpfloat(toast.origin.y, >=, (double)bounds_of(canvas()).origin.y + board.y + board.height);
}

static GtkTextView *open_code(const char *text)
{
    open_file(scratch_file("mine.py", text));
    WAIT_UNTIL(find_widget(window, "Source") != NULL &&
               gtk_widget_get_width(find_widget(window, "Source")) > 0);
    settle();
    return GTK_TEXT_VIEW(find_widget(window, "Source"));
}

static GdkRectangle place_of_column(GtkTextView *view, int column)
{
    GtkTextIter iter;
    GdkRectangle place;
    settle();
    gtk_text_buffer_get_iter_at_offset(gtk_text_view_get_buffer(view), &iter, column);
    gtk_text_view_get_iter_location(view, &iter, &place);
    return place;
}

static void the_editor_has_72_columns_wraps_and_grows(void)
{
    start_at(1366, 768, KNIGHT);
    g_autofree char *line = g_strnfill(200, '#');
    g_autofree char *code =
        g_strconcat(line, "\nimport sys\nprint('seen', 7, file=sys.stderr)\nprint(6, 1)\n", NULL);
    GtkTextView *view = open_code(code);
    g_assert_cmpint(place_of_column(view, 71).y, ==, place_of_column(view, 0).y);
    g_assert_cmpint(place_of_column(view, 199).y, >, place_of_column(view, 0).y);
    g_assert_cmpfloat(bounds_of(canvas()).size.width, >, 640);

    const int height = place_of_column(view, 0).height;
    keys("ctrl+plus ctrl+plus");
    WAIT_UNTIL(place_of_column(view, 0).height > height);
    g_assert_cmpfloat(gw_canvas_zoom_level(canvas()), ==, 1);
    keys("ctrl+0 ctrl+b ctrl+plus");
    WAIT_UNTIL(place_of_column(view, 0).height == height && gw_canvas_zoom_level(canvas()) > 1);
    keys("F5");
    WAIT_UNTIL(shows_text(window, "Standard error:\nseen 7"));
}

static void the_stage_shows_the_code_and_no_key_changes_it(void)
{
    start_at(1280, 800, KNIGHT);
    GtkTextView *view = open_code("print(6, 1)\n");
    const int height = place_of_column(view, 0).height;
    keys("F11");
    g_assert_null(find_widget(window, "Source"));
    keys("c");
    click_on(window, "Source");
    WAIT_UNTIL(place_of_column(view, 0).height > 1.5 * height);
    keys("period");
    g_assert_cmpint(gw_document_view_state(document()).step, ==, 0);
    g_assert_false(gw_work_is_modified(gw_page_front_source(gw_window_page(window))));
    keys("F11");
    WAIT_UNTIL(find_widget(window, "Run") != NULL);
}

static void a_hidden_answer_stays_hidden_until_a_key_shows_it(void)
{
    start_at(1280, 800, "2 / 0 / 0 0 / 500 0 / 0 / 0 0 / 5000 0");
    WAIT_UNTIL(find_widget(window, "happy") != NULL && find_widget(window, "sad") != NULL);
    keys("h");
    drag_between((GwPoint){500, 0}, (GwPoint){1000, 500});
    g_assert_true(gw_document_result(document()) == NULL && shows_text(window, "The answer is hidden"));
    g_assert_true(find_widget(window, "happy") == NULL && find_widget(window, "sad") == NULL);
    keys("h");
    WAIT_UNTIL(find_widget(window, "sad") != NULL);
    keys("h period");
    g_assert_nonnull(gw_document_result(document()));
}

static void the_window_is_whole_at_900_by_600_with_everything_open(void)
{
    start_at(900, 600, "1 / 0 / 0 0 / 500 0");
    open_code("print('sad')\n");
    keys("F5");
    WAIT_UNTIL(shows_text(window, "Wrong: it is happy"));
    for (int turn = 0; turn < 3; turn++) {
        GtkRequisition least;
        gtk_widget_get_preferred_size(GTK_WIDGET(window), &least, NULL);
        g_assert_cmpint(least.width, <=, 900);
        g_assert_cmpint(least.height, <=, 600);
        keys(turn == 0 ? "ctrl+b t t period" : "F11 c");
    }
}

static void the_piece_list_cuts_no_coordinates(void)
{
    static const char *const cases[][2] = {{"1 / 1 / 0 0 / -32768 -32000 / 5 5", "(-32768, -32000)"},
                                           {"100000 1 / 1 1 / 99999 88888", "(99999, 88888)"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        start_at(1280, 800, cases[i][0]);
        WAIT_UNTIL(find_widget(window, cases[i][1]) != NULL);
        settle();
        GtkWidget *cell = find_widget(window, cases[i][1]);
        g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(cell, cases[i][1]);
        int width = 0;
        pango_layout_get_pixel_size(layout, &width, NULL);
        g_assert_cmpint(gtk_widget_get_width(cell), >=, width);
    }
}

static void help_hands_the_manual_to_the_browser(void)
{
    g_autofree char *script = g_strdup_printf(
        "#!/bin/sh\ncp \"${1#file://}\" '%1$s.new' && mv '%1$s.new' '%1$s'\n", scratch("shown.html"));
    g_chmod(scratch_file("browser", script), 0700);
    g_autoptr(GAppInfo) browser = g_app_info_create_from_commandline(scratch("browser"), "Browser", 0, NULL);
    g_assert_true(g_app_info_set_as_default_for_type(browser, "text/html", NULL));
    start_at(1280, 800, NULL);
    keys("F1");
    WAIT_UNTIL(g_file_test(scratch("shown.html"), G_FILE_TEST_EXISTS));
    assert_contains(contents_of(scratch("shown.html")), "<img src=\"data:image/png");
    const Ran ran = sh(
        "grep -oP 'href=\"#\\K[^\"]*' shown.html | sort -u | while read -r id; do grep -qF \"id=\\\"$id\\\"\" shown.html && echo found || echo \"$id\"; done | sort -u");
    g_assert_cmpstr(ran.out, ==, "found\n");
}

static void a_tab_is_chosen_and_closed_and_the_keys_stay_on_the_board(void)
{
    start_at(1280, 800, KNIGHT);
    click_at((GwPoint){4, 4}, 1);
    GwDocument *edited = document();
    keys("ctrl+n");
    click_on(gtk_window_get_child(GTK_WINDOW(window)), "• Test");
    WAIT_UNTIL(document() == edited);
    settle();
    g_assert_true(gtk_widget_is_focus(GTK_WIDGET(canvas())));
    xdo("click 2");
    answer("Test", "Cancel");
    g_assert_true(document() == edited);
    keys("ctrl+w");
    answer("Test", "Discard");
    WAIT_UNTIL(document() != edited);
    settle();
    g_assert_true(gtk_widget_is_focus(GTK_WIDGET(canvas())));
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    ADD_TEST(a_first_start_is_a_knight_on_a_large_board);
    ADD_TEST(a_toast_stays_off_the_board);
    ADD_TEST(the_editor_has_72_columns_wraps_and_grows);
    ADD_TEST(the_stage_shows_the_code_and_no_key_changes_it);
    ADD_TEST(a_hidden_answer_stays_hidden_until_a_key_shows_it);
    ADD_TEST(the_window_is_whole_at_900_by_600_with_everything_open);
    ADD_TEST(the_piece_list_cuts_no_coordinates);
    ADD_TEST(help_hands_the_manual_to_the_browser);
    ADD_TEST(a_tab_is_chosen_and_closed_and_the_keys_stay_on_the_board);
    return g_test_run();
}
