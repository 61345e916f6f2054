/* Editing on the board, with the real pointer and keyboard. Points are (x, y): on a grid, (column, row). */
#include <math.h>

#include "tests/support/driver.h"

#define KNIGHT "8 1 / 1 1 / 2 3"

/* Each state is the one that the next gesture leaves. Then all are undone, and redone. */
static void place_drag_remove_and_undo(const char *const *states, GwPoint placed, GwPoint dragged,
                                       GwPoint removed)
{
    open_window(states[0]);
    click_at(placed, 1);
    WAIT_FOR_BOARD(states[1]);
    drag_between(placed, dragged);
    WAIT_FOR_BOARD(states[2]);
    click_at(removed, 3);
    WAIT_FOR_BOARD(states[3]);
    for (int i = 2; i >= 0; i--) {
        keys("ctrl+z");
        WAIT_FOR_BOARD(states[i]);
    }
    g_assert_false(gw_work_is_modified(document()));
    keys("ctrl+shift+z ctrl+y");
    WAIT_FOR_BOARD(states[2]);
    g_assert_true(gw_work_is_modified(document()));
}

static void the_island_is_edited_by_pointer(void)
{
    place_drag_remove_and_undo((const char *const[]){"1 / 8 1 / 2 3 / 5 5", "1 / 8 2 / 2 3 / 1 4 / 5 5",
                                                     "1 / 8 2 / 2 3 / 6 2 / 5 5", "1 / 8 1 / 6 2 / 5 5"},
                               (GwPoint){4, 1}, (GwPoint){2, 6}, (GwPoint){3, 2});
    g_assert_true(shows_text(window, "Bruno reaches candidate 1 in 4 moves"));
    click_on(window, "Party at candidate 0");
    WAIT_UNTIL(shows_text(window, "Bruno reaches candidate 0 in 5 moves"));
    click_on(window, "Strategy 13");
    WAIT_UNTIL(shows_text(window, "Maximum value = 13") && shows_text(window, "Score: 85"));
}

static void the_chessboard_is_edited_by_pointer(void)
{
    place_drag_remove_and_undo(
        (const char *const[]){KNIGHT, "8 2 / 1 1 / 2 3 / 5 6", "8 2 / 1 1 / 2 3 / 8 8", "8 1 / 1 1 / 8 8"},
        (GwPoint){6, 5}, (GwPoint){8, 8}, (GwPoint){3, 2});
    g_assert_nonnull(find_widget(window, "Fewest moves: 1 6"));
}

static void the_town_is_edited_by_pointer(void)
{
    place_drag_remove_and_undo(
        (const char *const[]){"1 / 1 / 0 0 / 0 600 / 1800 0", "1 / 2 / 0 0 / 0 600 / 500 300 / 1800 0",
                              "1 / 2 / 0 0 / 0 600 / 900 50 / 1800 0", "1 / 1 / 0 0 / 900 50 / 1800 0"},
        (GwPoint){510, 290}, (GwPoint){905, 45}, (GwPoint){0, 600});
    g_assert_true(shows_text(window, "happy"));
}

static void the_result_follows_a_drag_and_escape_cancels_it(void)
{
    open_window(KNIGHT);
    point_at((GwPoint){3, 2});
    xdo("mousedown 1");
    point_at((GwPoint){8, 8});
    WAIT_UNTIL(shows_text(window, "takes 6 moves"));
    keys("Escape");
    xdo("mouseup 1");
    g_assert_cmpstr(board_text(), ==, KNIGHT);
    g_assert_false(gw_history_can_undo(gw_document_history(document())));
}

static void a_move_that_breaks_a_rule_is_refused_with_the_reason(void)
{
    open_window("1 / 8 1 / 2 3 / 5 5");
    drag_between((GwPoint){3, 2}, (GwPoint){0, 2});
    g_assert_true(shows_text(window, "Candidates cannot stand on the coast"));
    g_assert_cmpstr(board_text(), ==, "1 / 8 1 / 2 3 / 5 5");
}

static void tools_place_and_erase_and_an_unfinished_case_says_so(void)
{
    open_window(KNIGHT);
    click_on(window, "Erase");
    click_at((GwPoint){1, 1}, 1);
    WAIT_UNTIL(shows_text(window, "Place the knight."));
    keys("1");
    click_at((GwPoint){4, 4}, 1);
    click_at((GwPoint){5, 4}, 1);
    WAIT_FOR_BOARD("8 1 / 4 5 / 2 3");
}

static void the_view_zooms_about_the_pointer_pans_and_fits(void)
{
    open_window(KNIGHT);
    const GwViewport *viewport = gw_canvas_viewport(canvas());
    const GwCamera fitted = viewport->camera;
    const GwPixel before = gw_viewport_project(viewport, (GwPoint){6, 3});
    click_at((GwPoint){6, 3}, 4);
    keys("ctrl+equal");
    WAIT_UNTIL(viewport->camera.scale > 1.5 * fitted.scale);
    const GwPixel after = gw_viewport_project(viewport, (GwPoint){6, 3});
    g_assert_cmpfloat(hypot(after.x - before.x, after.y - before.y), <, 2);
    const double x = viewport->camera.x;
    drag_between((GwPoint){6, 4}, (GwPoint){5, 4});
    g_assert_cmpfloat_with_epsilon(viewport->camera.x, x + 1, 0.05);
    keys("ctrl+0");
    g_assert_cmpmem(&viewport->camera, sizeof fitted, &fitted, sizeof fitted);
    g_assert_cmpstr(board_text(), ==, KNIGHT);
}

static void enter_number(const char *name, const char *number)
{
    click_on(window, name);
    keys("ctrl+a");
    type_text(number);
    keys("Return");
}

static void shrinking_says_what_is_lost_and_can_be_undone(void)
{
    open_window("8 2 / 1 1 / 8 8 / 2 3");
    enter_number("Size N", "5");
    WAIT_FOR_BOARD("5 1 / 1 1 / 2 3");
    g_assert_true(shows_text(window, "Target 1 no longer fits N = 5"));
    wait_for_toast("Undo");
    click_on(gtk_window_get_child(GTK_WINDOW(window)), "Undo");
    WAIT_FOR_BOARD("8 2 / 1 1 / 8 8 / 2 3");
    enter_number("Size N", "4");
    keys("ctrl+z");
    WAIT_FOR_BOARD("8 2 / 1 1 / 8 8 / 2 3");
}

static void the_panel_places_and_removes_pieces(void)
{
    open_window(KNIGHT);
    enter_number("row", "7");
    enter_number("column", "5");
    click_on(window, "Place");
    WAIT_FOR_BOARD("8 2 / 1 1 / 2 3 / 7 5");
    click_on(window, "Target 1");
    keys("Delete");
    WAIT_FOR_BOARD("8 1 / 1 1 / 7 5");
    click_on(window, "Target 1");
    click_on(window, "Remove");
    WAIT_FOR_BOARD("8 0 / 1 1");
}

static void one_metre_flips_the_verdict(void)
{
    open_window("1 / 1 / 0 0 / 1000 0 / 1600 300");
    click_at((GwPoint){1000, 0}, 1);
    keys("Right");
    WAIT_UNTIL(shows_text(window, "One leg is 1,001 m. A box of 21 would do."));
    enter_number("Bottles in a box", "21");
    WAIT_UNTIL(shows_text(window, "happy") &&
               shows_text(window, "Outside the contest: Bottles in a box is 21"));
    enter_number("y", "-37");
    WAIT_FOR_BOARD("1 / 1 / 0 0 / 1001 -37 / 1600 300");
}

static void the_keyboard_alone_makes_a_case(void)
{
    open_window(NULL);
    keys("alt+2 ctrl+n");
    keys("1 Up shift+Up shift+Left Return 2 Down Right Right Return Down Return");
    WAIT_FOR_BOARD("8 2 / 1 1 / 2 3 / 3 3");
    keys("Return Right Return Up Left Delete n Down");
    WAIT_FOR_BOARD("8 1 / 2 1 / 3 4");
}

static void cases_are_added_duplicated_and_removed(void)
{
    open_window("2 / 0 / 0 0 / 5 5 / 0 / 0 0 / 5000 0");
    click_on(window, "sad");
    click_on(window, "Duplicate Case");
    WAIT_FOR_BOARD("3 / 0 / 0 0 / 5 5 / 0 / 0 0 / 5000 0 / 0 / 0 0 / 5000 0");
    click_on(window, "Add Case");
    WAIT_UNTIL(shows_text(window, "Place home. Place the festival."));
    click_on(window, "Random Case");
    g_assert_true(gw_case_is_finished(gw_document_case(document())));
    click_on(window, "Clear Case");
    keys("alt+Up alt+Up alt+Up");
    click_on(window, "Remove Case");
    WAIT_FOR_BOARD("2 / 0 / 0 0 / 5000 0 / 0 / 0 0 / 5000 0");
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    ADD_TEST(the_island_is_edited_by_pointer);
    ADD_TEST(the_chessboard_is_edited_by_pointer);
    ADD_TEST(the_town_is_edited_by_pointer);
    ADD_TEST(the_result_follows_a_drag_and_escape_cancels_it);
    ADD_TEST(a_move_that_breaks_a_rule_is_refused_with_the_reason);
    ADD_TEST(tools_place_and_erase_and_an_unfinished_case_says_so);
    ADD_TEST(the_view_zooms_about_the_pointer_pans_and_fits);
    ADD_TEST(shrinking_says_what_is_lost_and_can_be_undone);
    ADD_TEST(the_panel_places_and_removes_pieces);
    ADD_TEST(one_metre_flips_the_verdict);
    ADD_TEST(the_keyboard_alone_makes_a_case);
    ADD_TEST(cases_are_added_duplicated_and_removed);
    return g_test_run();
}
