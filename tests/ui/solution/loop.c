/* A learner's whole path through the real window: a starter, a wrong answer, a drag, the fix, Accepted. */
#include "core/problems/navigation/solver.h"
#include "core/source/starters.h"
#include "tests/support/driver.h"

static GtkTextBuffer *editor_buffer(void)
{
    WAIT_UNTIL(find_widget(window, "Source") != NULL);
    return gtk_text_view_get_buffer(GTK_TEXT_VIEW(find_widget(window, "Source")));
}

static void paste_over_the_source(const char *text)
{
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(window)), text);
    keys("ctrl+k ctrl+a ctrl+v");
    WAIT_UNTIL(shows_text(window, text));
}

static void start_from_a_starter(const char *board, const char *language)
{
    open_window(board);
    GwSolution *solution = gw_page_solution(gw_window_page(window));
    GwCheck terms = gw_solution_terms(solution);
    terms.budget_ms = 100;
    gw_solution_set_terms(solution, terms);
    keys("ctrl+k");
    click_on(window, "New Solution");
    click_on(window, language);
    WAIT_UNTIL(shows_text(window, "Write your") && shows_text(window, "Nothing runs until"));
    g_assert_null(find_widget(window, "Mine"));
    click_on(window, "Run");
}

static void check_fix_and_check_again(const char *language, const char *accepted)
{
    click_on(window, "Check");
    WAIT_UNTIL(g_str_equal(gw_work_name(document()), "Counterexample") &&
               gw_document_result(document())->status == GW_RESULT_FAILURE);
    paste_over_the_source(
        gw_starter(gw_document_problem(document()), gw_language_find(language), TRUE, NULL));
    WAIT_UNTIL(shows_text(window, "does not run until you press Run"));
    keys("F5");
    WAIT_UNTIL(shows_text(window, "Fixed: ") && gw_document_result(document())->status == GW_RESULT_SUCCESS);
    keys("shift+F5");
    WAIT_UNTIL(find_widget(window, accepted) != NULL && shows_text(window, "(earlier 1"));
    g_assert_true(shows_text(window, "✓\u00A0random") && !shows_text(window, "✗"));
    g_assert_false(shows_text(window, "this input only"));
}

static void the_knight_goes_from_a_starter_to_accepted(void)
{
    start_from_a_starter("8 1 / 1 1 / 2 3", "C++");
    WAIT_UNTIL(shows_text(window, "yours 0, right 1"));
    GwProgram *program = gw_solution_program(gw_page_solution(gw_window_page(window)));
    point_at((GwPoint){3, 2});
    xdo("mousedown 1");
    point_at((GwPoint){8, 8});
    WAIT_UNTIL(shows_text(window, "yours 0, right 6"));
    xdo("mouseup 1");
    g_assert_true(gw_solution_program(gw_page_solution(gw_window_page(window))) == program);
    click_on(window, "Gridwalk’s");
    g_assert_true(shows_text(window, "Fewest moves: 6") && !shows_text(window, "Your moves"));
    check_fix_and_check_again("c++", "Accepted");
}

static void the_beer_walk_goes_from_a_starter_to_accepted(void)
{
    start_from_a_starter("1 / 0 / 0 0 / 500 0", "Python 3");
    WAIT_UNTIL(shows_text(window, "Wrong: it is happy"));
    g_assert_cmpint(gw_document_result(document())->status, ==, GW_RESULT_FAILURE);
    drag_between((GwPoint){500, 0}, (GwPoint){1000, 500});
    WAIT_UNTIL(shows_text(window, "Right: it is sad"));
    g_assert_cmpint(gw_document_result(document())->status, ==, GW_RESULT_SUCCESS);
    check_fix_and_check_again("python", "Accepted");
}

static void navigation_goes_from_a_starter_to_accepted(void)
{
    start_from_a_starter("1 / 7 7 / 1 1 / 1 2 / 2 1 / 2 2 / 2 3 / 3 2 / 3 3 / 4 4", "C++");
    WAIT_UNTIL(shows_text(window, "Wrong on 25 of 25 cells") && shows_text(window, "walks onto the coast"));
    const GwAnswer *answer = gw_document_query(document())->answer;
    drag_between((GwPoint){4, 4}, (GwPoint){1, 5});
    keys("F9");
    g_assert_true(find_widget(window, "Size N") != NULL && find_widget(window, "Strategy 13") == NULL);
    keys("F9");
    g_assert_true(gw_document_query(document())->answer == answer &&
                  gw_document_result(document())->status == GW_RESULT_FAILURE);
    g_assert_cmpuint(((const GwNavigationResult *)gw_document_result(document()))->walk->len, ==, 5);
    check_fix_and_check_again("c++", "Accepted : Maximum value = 8");
    click_on(window, "Open the case that needs the most");
    WAIT_UNTIL(shows_text(window, "✓ Accepted : Maximum value = 8"));
}

static void open_source(const char *board, const char *name, const char *text)
{
    open_window(board);
    open_file(scratch_file(name, text));
    editor_buffer();
}

static void an_error_marks_its_line_and_typing_mends_it(void)
{
    open_source("8 1 / 1 1 / 2 3", "a.py", "\n\nprint(1 // 0)\n");
    keys("F5");
    WAIT_UNTIL(shows_text(window, "✗ Runtime Error"));
    click_on(window, "Line 3: ZeroDivisionError: integer division or modulo by zero");
    keys("End BackSpace BackSpace 1 parenright");
    WAIT_UNTIL(shows_text(window, "✓ Your moves: 1") && !shows_text(window, "Line 3"));
    /* However often, undo stays in the editor. */
    click_at((GwPoint){5, 5}, 1);
    keys("ctrl+k ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z ctrl+l");
    g_assert_true(shows_text(window, "print(1 // 0)") && g_str_equal(board_text(), "8 2 / 1 1 / 2 3 / 5 5"));
    /* The first letter comes before any frame has shown the field. */
    keys("ctrl+f slash");
    WAIT_UNTIL(gtk_text_buffer_get_has_selection(editor_buffer()));
    keys("Escape x");
    WAIT_UNTIL(shows_text(window, "print(1 x/ 0)") && find_widget(window, "Next match") == NULL);
}

static void a_counterexample_leaves_the_keyboard_in_the_editor(void)
{
    open_source("8 1 / 1 1 / 2 3", "a.py", "print(0)\n");
    keys("ctrl+k shift+F5");
    WAIT_UNTIL(g_str_equal(gw_work_name(document()), "Counterexample"));
    g_assert_true(gw_page_is_editing(gw_window_page(window)));
    keys("shift+F5");
    WAIT_UNTIL(shows_text(window, "✗\u00A0earlier"));
    type_text("# still typing");
    WAIT_UNTIL(shows_text(window, "# still typing"));
}

static void an_option_that_the_advice_names_is_one_click(void)
{
    open_source("1 / 0 / 0 0 / 500 0", "reads.py", contents_of(source_path("tests/cases/file-input.py")));
    keys("F5");
    click_on(window, "Supply input.txt");
    WAIT_UNTIL(shows_text(window, "✓ Yours: happy"));
}

static void a_click_on_the_sweep_gives_the_failing_input(void)
{
    open_source("5 1 / 1 1 / 2 3", "odd.py",
                "a, b = map(int, open(0).read().split()[-2:])\nprint(1 if (a, b) != (4, 4) else 9)\n");
    keys("F5");
    click_on(window, "Sweep");
    WAIT_UNTIL(shows_text(window, "Wrong at 22 of 24 places"));
    const GwSweep *sweep = gw_document_query(document())->sweep;
    click_at((GwPoint){4, 4}, 1);
    WAIT_FOR_BOARD("5 1 / 1 1 / 4 4");
    WAIT_UNTIL(shows_text(window, "yours 9, right 2"));
    g_assert_true(gw_document_query(document())->sweep == sweep);
    drag_between((GwPoint){1, 1}, (GwPoint){3, 3});
    WAIT_UNTIL(shows_text(window, "Wrong at 16 of 24 places"));
}

static void lines_on_standard_error_play_as_steps(void)
{
    open_source("8 1 / 1 1 / 2 3", "steps.py",
                "import sys\nprint('(0, 0) start\\nhello\\n1 2 d=1', file=sys.stderr)\nprint(1)\n");
    keys("F5");
    click_on(window, "Story");
    click_on(window, "Your steps");
    WAIT_UNTIL(gw_document_count_steps(document()) == 2);
    keys("ctrl+b Home");
    WAIT_UNTIL(shows_text(window, "(0, 0) start — That is off the board"));
    click_on(window, "From 0");
    keys("ctrl+b End");
    WAIT_UNTIL(shows_text(window, "(2, 3) d=1"));
    drag_between((GwPoint){1, 1}, (GwPoint){5, 5});
    WAIT_UNTIL(gw_document_query(document())->answer != NULL && shows_text(window, "(2, 3) d=1"));
}

static const char *list_living(void)
{
    return sh("for pid in $(cat pids); do ls -d /proc/$pid; done").out;
}

static void an_endless_run_is_ended_by_the_next_board_by_stop_and_by_quitting(void)
{
    g_autofree char *source = g_strdup_printf(
        "import os, time\nprint(os.getpid(), file=open('%s', 'a'), flush=True)\nif '2 3' in open(0).read(): time.sleep(999)\nprint(4)\n",
        scratch_file("pids", ""));
    open_source("8 1 / 1 1 / 2 3", "endless.py", source);
    GwCheck terms = gw_solution_terms(gw_page_solution(gw_window_page(window)));
    terms.limits.wall_ms = 999000;
    terms.limits.is_confined = FALSE; /* so that it can write its number down */
    gw_solution_set_terms(gw_page_solution(gw_window_page(window)), terms);
    keys("F5");
    WAIT_UNTIL(*list_living() != '\0' && shows_text(window, "Running…"));
    drag_between((GwPoint){3, 2}, (GwPoint){2, 2});
    WAIT_UNTIL(shows_text(window, "✓ Your moves: 4") && *list_living() == '\0');
    keys("ctrl+z");
    WAIT_UNTIL(*list_living() != '\0');
    close_window();
    g_assert_cmpstr(list_living(), ==, "");

    open_window("8 1 / 1 1 / 2 3");
    keys("ctrl+k");
    click_on(window, "Language and limits");
    g_autofree char *command = g_strdup_printf("sh -c 'echo $$ >>%s; exec sleep 100'", scratch("pids"));
    WAIT_UNTIL(find_widget(window, "Or run a command") != NULL);
    gtk_editable_set_text(GTK_EDITABLE(find_widget(window, "Or run a command")), command);
    click_on(window, "Confine it in a sandbox");
    keys("Escape");
    click_on(window, "Check");
    WAIT_UNTIL(*list_living() != '\0');
    click_on(window, "Stop");
    WAIT_UNTIL(shows_text(window, "Stopped.") && *list_living() == '\0');
}

static void a_slow_starter_is_heard_while_the_pointer_moves(void)
{
    open_source("8 1 / 1 1 / 2 3", "slow.py", "import time\ntime.sleep(0.5)\nprint(77)\n");
    keys("F5");
    WAIT_UNTIL(shows_text(window, "Your moves: 77"));
    point_at((GwPoint){3, 2});
    xdo("mousedown 1");
    for (int moves = 0; !shows_text(window, "Earlier, with Target 1 at"); moves++) {
        g_assert_cmpint(moves, <, 500);
        point_at((GwPoint){4 + moves % 5, 4 + moves / 5 % 5});
        settle();
    }
    g_assert_true(shows_text(window, "✗ Your moves: 77"));
    point_at((GwPoint){2, 2});
    xdo("mouseup 1");
    WAIT_UNTIL(shows_text(window, "yours 77, right 4") && !shows_text(window, "Earlier"));
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    ADD_TEST(the_knight_goes_from_a_starter_to_accepted);
    ADD_TEST(the_beer_walk_goes_from_a_starter_to_accepted);
    ADD_TEST(navigation_goes_from_a_starter_to_accepted);
    ADD_TEST(an_error_marks_its_line_and_typing_mends_it);
    ADD_TEST(a_counterexample_leaves_the_keyboard_in_the_editor);
    ADD_TEST(an_option_that_the_advice_names_is_one_click);
    ADD_TEST(a_click_on_the_sweep_gives_the_failing_input);
    ADD_TEST(lines_on_standard_error_play_as_steps);
    ADD_TEST(an_endless_run_is_ended_by_the_next_board_by_stop_and_by_quitting);
    ADD_TEST(a_slow_starter_is_heard_while_the_pointer_moves);
    return g_test_run();
}
