/* Terrain under the pointer and the keys. */
#include "core/problems/catalog.h"
#include "tests/support/driver.h"
#include "ui/document/document-edits.h"

#define BLANK "3 5 / 00000 / 00000 / 00000"

static void open_as(const char *id, const char *text)
{
    g_autofree char *input = lines(text);
    const GwProblem *problem = gw_catalog_find(&gw_catalog, id, NULL);
    g_autoptr(GwDocument) opened =
        gw_document_new(gw_scenario_read_text(input, &gw_catalog, problem, NULL), "Test");
    open_window(NULL);
    gw_window_show(window, opened);
    settle();
}

static void enter_number(const char *name, const char *number)
{
    gtk_widget_grab_focus(find_widget(window, name));
    keys("ctrl+a");
    type_text(number);
    keys("Return ctrl+b");
}

static void a_stroke_has_no_gaps_and_is_one_step(void)
{
    open_as("one-wall", BLANK);
    drag_between((GwPoint){2, 1}, (GwPoint){4, 3});
    g_assert_cmpstr(board_text(), ==, "3 5 / 01000 / 01100 / 00110");
    point_at((GwPoint){1, 2});
    xdo("mousedown 3");
    point_at((GwPoint){5, 2});
    xdo("mouseup 3");
    g_assert_cmpstr(board_text(), ==, "3 5 / 01000 / 00000 / 00110");
    keys("ctrl+z ctrl+z");
    g_assert_cmpstr(board_text(), ==, BLANK);

    point_at((GwPoint){1, 1});
    xdo("mousedown 1");
    point_at((GwPoint){5, 1});
    g_assert_cmpstr(board_text(), ==, "3 5 / 01111 / 00000 / 00000");
    keys("Escape");
    xdo("mouseup 1");
    g_assert_cmpstr(board_text(), ==, BLANK);
}

static void a_click_toggles_or_fills_and_the_answer_follows(void)
{
    open_as("one-wall", "3 5 / 01000 / 01000 / 00000");
    click_at((GwPoint){2, 3}, 1);
    click_at((GwPoint){1, 1}, 1);
    g_assert_true(shows_text(window, "The rules keep this cell"));
    click_on(window, "Fill");
    click_at((GwPoint){4, 1}, 1);
    g_assert_cmpstr(board_text(), ==, "3 5 / 01111 / 01111 / 01110");
    WAIT_UNTIL(shows_text(window, "Answer: -1"));
    click_on(window, "Fill");
    click_at((GwPoint){2, 3}, 1);
    click_at((GwPoint){3, 3}, 3);
    g_assert_cmpstr(board_text(), ==, "3 5 / 01111 / 01111 / 00010");
    WAIT_UNTIL(shows_text(window, "Answer: 7"));
}

static void keys_paint_heights_and_change_sizes_and_numbers(void)
{
    open_as("flood", "3 / 1 1 1 / 1 1 1 / 1 1 1");
    keys("Left bracketleft Return Left Return Delete Up bracketleft Return");
    g_assert_cmpstr(board_text(), ==, "3 / 98 1 1 / 1 99 1 / 1 1 1");
    gtk_range_set_value(GTK_RANGE(find_widget(window, "The brush’s tile")), 6);
    keys("f Right Return");
    g_assert_cmpstr(board_text(), ==, "3 / 98 7 7 / 7 99 7 / 7 7 7");

    open_as("monkey", "0 / 3 2 / 0 1 1 / 1 1 0");
    enter_number("K: jumps allowed", "1");
    WAIT_UNTIL(shows_text(window, "Answer: 1"));
    enter_number("Columns W", "2");
    enter_number("Rows H", "3");
    g_assert_cmpstr(board_text(), ==, "1 / 2 3 / 0 1 / 1 0 / 0 0");
    keys("ctrl+z ctrl+z ctrl+z");
    g_assert_cmpstr(board_text(), ==, "0 / 3 2 / 0 1 1 / 1 1 0");
}

static void a_piece_drags_under_the_brush_and_outlasts_clearing(void)
{
    open_as("fire", "2 3 / J.# / ..F");
    drag_between((GwPoint){1, 1}, (GwPoint){2, 2});
    g_assert_cmpstr(board_text(), ==, "2 3 / ..# / .JF");
    keys("ctrl+l");
    g_assert_cmpstr(board_text(), ==, "2 3 / ... / .J.");
    click_on(window, "fire");
    click_at((GwPoint){1, 1}, 1);
    keys("4");
    click_at((GwPoint){3, 1}, 1);
    g_assert_cmpstr(board_text(), ==, "2 3 / F.J / ...");
}

static void a_large_board_is_solved_aside_and_ends_with_its_own_result(void)
{
    open_as("one-wall", BLANK);
    gw_document_resize(document(), 260, 260);
    g_assert_null(gw_document_shown_result(document()));
    gw_job_wait_for_all();
    for (int row = 100; row <= 101; row++)
        gw_document_paint(document(), (GwPoint){1, row}, (GwPoint){260, row}, 1);
    g_assert_null(gw_document_result(document()));
    gw_job_wait_for_all();
    g_assert_true(gw_document_shown_result(document())->query.test_case == gw_document_case(document()));
    g_assert_true(shows_text(window, "Answer: -1"));
    g_assert_true(shows_text(window, "the text is not shown"));
}

static void a_click_on_a_failed_cell_of_the_sweep_flips_it(void)
{
    open_as("paintings", "2 3 / 1 0 0 / 0 0 0");
    open_file(scratch_file("one.py", "import sys\nprint(1)\nprint(sys.stdin.read().count('1'))\n"));
    WAIT_UNTIL(gw_page_front_source(gw_window_page(window)) != NULL);
    keys("F5");
    WAIT_UNTIL(gw_document_answer(document()) != NULL);
    keys("ctrl+b 1");
    click_on(window, "Sweep");
    WAIT_UNTIL(gw_document_query(document())->sweep != NULL &&
               gw_document_query(document())->sweep->is_finished);
    click_at((GwPoint){3, 2}, 1);
    g_assert_cmpstr(board_text(), ==, "2 3 / 1 0 0 / 0 0 1");
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    ADD_TEST(a_stroke_has_no_gaps_and_is_one_step);
    ADD_TEST(a_click_toggles_or_fills_and_the_answer_follows);
    ADD_TEST(keys_paint_heights_and_change_sizes_and_numbers);
    ADD_TEST(a_piece_drags_under_the_brush_and_outlasts_clearing);
    ADD_TEST(a_large_board_is_solved_aside_and_ends_with_its_own_result);
    ADD_TEST(a_click_on_a_failed_cell_of_the_sweep_flips_it);
    return g_test_run();
}
