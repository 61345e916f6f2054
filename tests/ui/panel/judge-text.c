/* The Judge Text pane, on a small case and on a vast one. */
#include "tests/support/driver.h"
#include "tests/support/plain.h"

#define KNIGHT "8 1 / 1 1 / 2 3"

static void the_judge_text_and_the_board_follow_each_other(void)
{
    open_window(KNIGHT);
    click_on(window, "Judge Text");
    click_at((GwPoint){6, 5}, 1);
    WAIT_UNTIL(shows_text(window, "8 2\n1 1\n2 3\n5 6\n"));
    click_on(window, "8 2\n1 1\n2 3\n5 6\n");
    keys("ctrl+a");
    keys("9 space 1 Return 4 space 4 Return 7 space x");
    WAIT_UNTIL(shows_text(window, "Line 3, column 3: found “x”"));
    g_assert_cmpstr(board_text(), ==, "8 2 / 1 1 / 2 3 / 5 6");
    keys("BackSpace 9");
    WAIT_FOR_BOARD("9 1 / 4 4 / 7 9");
    /* Ctrl+Z is the text's own while that has the focus, and takes back what was typed. */
    keys("ctrl+z");
    WAIT_UNTIL(shows_text(window, "Line 3, column 2: found the end of the input"));
    keys("ctrl+y");
    keys("ctrl+b ctrl+z");
    WAIT_UNTIL(shows_text(window, "8 2\n1 1\n2 3\n5 6\n"));
}

static gboolean has_fresh_result(GwDocument *vast)
{
    const GwResult *result = gw_document_result(vast);
    g_assert_true(result == NULL || result->query.test_case == gw_document_case(vast));
    return result != NULL;
}

static void a_vast_town_is_solved_in_the_background_and_never_stale(void)
{
    open_window(NULL);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GwDocument) vast = gw_document_new(hard_town(TOWN_CHAIN, 100000, random), "Vast");
    g_assert_null(gw_document_result(vast));
    gw_window_show(window, vast);
    WAIT_UNTIL(shows_text(window, "with 100,000 stops"));
    keys("n n");
    sh("xdotool key --delay 1 Up Up Up");
    WAIT_UNTIL(has_fresh_result(vast) && gw_case_points(gw_document_case(vast), 1)[0].y == 3);
    WAIT_UNTIL(shows_text(window, "up to 1,003 m"));
    click_on(window, "Judge Text");
    WAIT_UNTIL(shows_text(window, "read-only"));
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    ADD_TEST(the_judge_text_and_the_board_follow_each_other);
    ADD_TEST(a_vast_town_is_solved_in_the_background_and_never_stale);
    return g_test_run();
}
