/* From a failed check of Anna and Bruno to what shows whose fault it is, in one click. */
#include "core/inside/story.h"
#include "core/problems/navigation/solver.h"
#include "tests/support/driver.h"

static void check_with(const char *was, const char *is)
{
    g_autoptr(GString) text = g_string_new(contents_of(source_path("tests/cases/navigation.py")));
    g_assert_cmpuint(g_string_replace(text, was, is, 1), ==, 1);
    open_window("1 / 7 7 / 1 1 / 1 2 / 2 1 / 2 2 / 2 3 / 3 2 / 3 3 / 4 4");
    open_file(scratch_file("both.py", text->str));
    WAIT_UNTIL(find_widget(window, "Source") != NULL);
    click_on(window, "Check");
}

static GwView view_on_the_board(void)
{
    WAIT_UNTIL(gw_document_query(document())->answer != NULL && gw_document_result(document()) != NULL);
    const GwNavigationResult *result = (const GwNavigationResult *)gw_document_result(document());
    return gw_view_at(result->flags, result->island.size, result->bruno);
}

static void annas_two_views_open_as_islands(void)
{
    check_with("3 + c % 3) % K\n", "3 + c % 2) % K\n");
    WAIT_UNTIL(shows_text(window, "The fault is Anna’s"));
    g_assert_null(find_widget(window, "Show the Step"));
    click_on(window, "Show the Two Views");
    answer("he needs", "Open the Islands");
    WAIT_UNTIL(g_str_equal(gw_work_name(document()), "Proof"));
    const GwView first = view_on_the_board();
    keys("alt+Down");
    g_assert_cmpint(gw_document_view_state(document()).case_index, ==, 1);
    const GwView second = view_on_the_board();
    g_assert_cmpint(first.flags[0], >, 0);
    g_assert_cmpmem(&first, sizeof first, &second, sizeof second);
}

static gboolean is_given(const char *flags)
{
    const GwInside *inside = gw_document_inside(document());
    return inside != NULL && g_strstr_len(g_bytes_get_data(inside->recording->text, NULL),
                                          (gssize)g_bytes_get_size(inside->recording->text), flags) != NULL;
}

/* His flags are worked out from Anna's formula, in the first sample. */
static void brunos_recording_opens_on_his_view_and_follows_the_board(void)
{
    check_with("2 if R > row", "2 if R >= row");
    WAIT_UNTIL(shows_text(window, "The fault is Bruno’s: he misreads the flags 102 10103 20202 /"));
    g_assert_null(find_widget(window, "Show the Two Views"));
    click_on(window, "Show the Step");
    WAIT_UNTIL(is_given("[102,10103,20202,"));
    g_assert_cmpint(
        gw_inside_line(gw_document_inside(document()), gw_document_view_state(document()).step).number, ==,
        9);
    drag_between((GwPoint){1, 1}, (GwPoint){3, 2}); /* candidate 0 */
    WAIT_UNTIL(is_given("[204,10103,20202,"));
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    ADD_TEST(annas_two_views_open_as_islands);
    ADD_TEST(brunos_recording_opens_on_his_view_and_follows_the_board);
    return g_test_run();
}
