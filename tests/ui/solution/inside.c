/* From a wrong program through Check, its line, the story and the fix to Accepted; and stepping inside one.
 */
#include <gtksourceview/gtksource.h>

#include "tests/support/driver.h"

static GtkTextView *editor(void)
{
    WAIT_UNTIL(find_widget(window, "Source") != NULL);
    return GTK_TEXT_VIEW(find_widget(window, "Source"));
}

static const char *source_text(void)
{
    return gw_source_file_text(gw_page_front_source(gw_window_page(window)));
}

/* 0 if the editor has no mark of this kind. */
static int marked_line(const char *category)
{
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(editor());
    GtkTextIter place;
    gtk_text_buffer_get_end_iter(buffer, &place);
    return gtk_source_buffer_backward_iter_to_source_mark(GTK_SOURCE_BUFFER(buffer), &place, category)
               ? gtk_text_iter_get_line(&place) + 1
               : 0;
}

static int step(void)
{
    return gw_document_view_state(document()).step;
}

static void open_program(const char *board, const char *name, const char *text)
{
    open_window(board);
    GwSolution *solution = gw_page_solution(gw_window_page(window));
    GwCheck terms = gw_solution_terms(solution);
    terms.budget_ms = 300;
    gw_solution_set_terms(solution, terms);
    open_file(scratch_file(name, text));
    editor();
}

/* What is pasted is not built, so the check stands. Undoing it brings the offer back. */
static void assert_an_edited_source_is_not_mended(const char *wrong_code)
{
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(window)), "pasted above it\n");
    keys("ctrl+k ctrl+Home ctrl+v");
    WAIT_UNTIL(shows_text(window, "does not run until you press Run"));
    keys("shift+F2");
    g_assert_true(g_str_has_prefix(source_text(), "pasted") && strstr(source_text(), wrong_code) != NULL);
    g_assert_null(find_widget(window, "Make This Change"));
    keys("ctrl+z F5");
    WAIT_UNTIL(!shows_text(window, "does not run until you press Run"));
    gw_job_wait_for_all();
    WAIT_UNTIL(!shows_text(window, "Compiling…"));
}

static void check_look_and_mend(int line, const char *wrong_code)
{
    g_autofree char *original = g_strdup(source_text());
    click_on(window, "Check");
    WAIT_UNTIL(find_widget(window, "Wrong Answer") != NULL);
    WAIT_UNTIL(shows_text(window, gw_phrase("Line %d: it ", line).text) && marked_line("error") == line);

    click_on(window, "Show the Step");
    WAIT_UNTIL(shows_text(window, gw_phrase("✗ Line %d: it ", line).text));
    g_assert_cmpstr(gw_work_name(document()), ==, "Counterexample");
    g_assert_cmpint(marked_line("step"), ==, line);
    const int departure = step();
    keys("Home w");
    g_assert_cmpint(step(), ==, departure);

    WAIT_UNTIL(find_widget(window, "Show a Fix") != NULL);
    g_assert_false(shows_text(window, "\n+ "));
    click_on(window, "Show a Fix");
    WAIT_UNTIL(shows_text(window, gw_phrase("− %s\n+ ", wrong_code).text));
    g_assert_cmpstr(source_text(), ==, original);
    assert_an_edited_source_is_not_mended(wrong_code);
    click_on(window, "Make This Change");
    WAIT_UNTIL(strstr(source_text(), wrong_code) == NULL);
    keys("ctrl+z");
    g_assert_cmpstr(source_text(), ==, original);
    keys("ctrl+shift+z");

    /* The story follows the edit, and the program no longer goes wrong in it. */
    WAIT_UNTIL(gw_document_result(document())->status == GW_RESULT_SUCCESS && marked_line("step") > 0);
    g_assert_null(gw_document_inside(document())->departure.says);
    keys("shift+F5");
    WAIT_UNTIL(find_widget(window, "Accepted") != NULL);
    g_assert_cmpint(marked_line("error"), ==, 0);
}

static void python_goes_from_its_line_to_accepted(void)
{
    open_program("1 / 0 / 0 0 / 5 5", "walk.py",
                 "for _ in range(int(input())):\n"
                 "    spots = [tuple(map(int, input().split())) for _ in range(int(input()) + 2)]\n"
                 "    seen = [False] * len(spots)\n"
                 "    todo = [0]\n"
                 "    while todo:\n"
                 "        x, y = spots[todo.pop(0)]\n"
                 "        for i, (a, b) in enumerate(spots):\n"
                 "            if not seen[i] and abs(x - a) + abs(y - b) < 1000:\n"
                 "                seen[i] = True\n"
                 "                todo.append(i)\n"
                 "    print('happy' if seen[-1] else 'sad')\n");
    check_look_and_mend(8, "if not seen[i] and abs(x - a) + abs(y - b) < 1000:");
}

static void cpp_goes_from_its_line_to_accepted(void)
{
    open_program("8 1 / 1 1 / 2 3", "knight.cpp",
                 "#include <cstdio>\n"
                 "int n, m, d[502][502], qx[250001], qy[250001], head, tail;\n"
                 "const int dx[] = {1, 1, 2, 2, -1, -1, -2, -2}, dy[] = {2, -2, 1, -1, 2, -2, 1, -1};\n"
                 "int main() {\n"
                 "    scanf(\"%d %d %d %d\", &n, &m, qx, qy);\n"
                 "    d[qx[0]][qy[0]] = tail = 1;\n"
                 "    while (head < tail) {\n"
                 "        int x = qx[head], y = qy[head++];\n"
                 "        for (int i = 0; i < 8; i++) {\n"
                 "            int a = x + dx[i], b = y + dy[i];\n"
                 "            if (a < 1 || b < 1 || a > n || b >= n) continue;\n"
                 "            if (d[a][b]) continue;\n"
                 "            d[a][b] = d[x][y] + 1;\n"
                 "            qx[tail] = a, qy[tail++] = b;\n"
                 "        }\n"
                 "    }\n"
                 "    for (int a, b; m-- && scanf(\"%d %d\", &a, &b);) printf(\"%d \", d[a][b] - 1);\n"
                 "}\n");
    check_look_and_mend(11, "if (a < 1 || b < 1 || a > n || b >= n) continue;");
}

static void click_on_number(int line)
{
    GtkTextIter place;
    int y = 0;
    int height = 0;
    gtk_text_buffer_get_iter_at_line(gtk_text_view_get_buffer(editor()), &place, line - 1);
    gtk_text_view_get_line_yrange(editor(), &place, &y, &height);
    gtk_text_view_buffer_to_window_coords(editor(), GTK_TEXT_WINDOW_WIDGET, 0, y + height / 2, NULL, &y);
    const GwPixel at = screen_position(GTK_WIDGET(editor()), 12, y);
    xdo("mousemove %.0f %.0f click --delay 0 1", at.x, at.y);
}

static gboolean has_variable(const char *name, const char *value)
{
    return shows_text(find_widget(window, "Variables"), gw_phrase("%s\u00A0=\u00A0%s", name, value).text);
}

static void play_inside_wise(void)
{
    open_program("5 1 / 3 3 / 5 5", "wise.py", contents_of(source_path("tests/cases/wise.py")));
    keys("F5 ctrl+b");
    WAIT_UNTIL(shows_text(window, "✓ Your moves: 4"));
    gw_job_wait_for_all();
    g_assert_true(gw_document_query(document())->footage == NULL && find_widget(window, "Variables") == NULL);
    click_on(window, "Step forward");
    WAIT_UNTIL(marked_line("step") == 14);
}

static void steps_go_by_line_neighbour_place_square_and_number(void)
{
    play_inside_wise();
    g_assert_true(has_variable("▸x", "3") && has_variable("\u00A0n", "5") && !has_variable("dist", ""));
    keys("period");
    g_assert_cmpint(marked_line("step"), ==, 15);
    keys("g period period");
    g_assert_true(marked_line("step") == 16 && has_variable("nx", "1") && has_variable("▸ny", "4"));
    click_on(window, "Inside menu");
    click_on(window, "By place");
    WAIT_UNTIL(gw_document_view_state(document()).stride == GW_STRIDE_PLACE);
    keys("ctrl+b period period comma");
    g_assert_true(marked_line("step") == 14 && has_variable("▸x", "1") && has_variable("▸y", "2"));

    click_at((GwPoint){1, 4}, 1);
    WAIT_UNTIL(shows_text(window, "Line 21: dist[4][1] = 1"));
    g_assert_cmpstr(board_text(), ==, "5 1 / 3 3 / 5 5");
    settle();
    click_on_number(16);
    WAIT_UNTIL(marked_line("step") == 16);
    g_assert_true(has_variable("nx", "4") && has_variable("▸ny", "5"));
    click_on_number(9);
    WAIT_UNTIL(shows_text(window, "No step runs line 9."));

    g_assert_false(shows_text(find_widget(window, "Variables"), "(2, 1)]"));
    click_on(window, "Whole values");
    WAIT_UNTIL(shows_text(find_widget(window, "Variables"), "(2, 1)]"));
    keys("ctrl+b Home");
    g_assert_cmpint(marked_line("step"), ==, 1);
    keys("Escape Escape"); /* the first is for the toast */
    g_assert_cmpint(step(), ==, GW_STEP_RESULT);
    g_assert_cmpint(marked_line("step"), ==, 0);
    g_assert_null(find_widget(window, "Variables"));
}

static void the_story_follows_the_board_and_the_code(void)
{
    play_inside_wise();
    drag_between((GwPoint){3, 3}, (GwPoint){1, 2});
    WAIT_UNTIL(has_variable("▸x", "2") && has_variable("▸y", "1"));
    keys("ctrl+k ctrl+Home parenleft");
    WAIT_UNTIL(shows_text(window, "It does not compile, so there is nothing to record."));
    g_assert_cmpint(marked_line("step"), ==, 0);
    keys("BackSpace Return");
    WAIT_UNTIL(marked_line("step") == 15);
    keys("ctrl+End");
    type_text("z = '<b>&'; 1 // 0");
    keys("F5 ctrl+b");
    WAIT_UNTIL(shows_text(window, "✗ Runtime Error") && marked_line("step") == 15);
    g_assert_true(shows_text(window, "It crashed with “ZeroDivisionError"));
    keys("End");
    g_assert_true(marked_line("step") == 28 && has_variable("z", "\"<b>&\""));
}

static void the_user_may_choose_another_table(void)
{
    g_autoptr(GString) text = g_string_new(contents_of(source_path("tests/cases/wise.py")));
    g_string_replace(text, "dist[sx][sy] = 0\n", "dist[sx][sy] = 0\nwas_seen = {(sx, sy)}\n", 1);
    g_string_replace(text, "        if (nx, ny) in", "        was_seen.add((nx, ny))\n        if (nx, ny) in",
                     1);
    open_program("5 1 / 3 3 / 5 5", "two.py", text->str);
    keys("F5 ctrl+b");
    WAIT_UNTIL(shows_text(window, "✓ Your moves: 4"));
    keys("period");
    WAIT_UNTIL(gw_document_inside(document()) != NULL);
    const gboolean lists_dist = has_variable("dist", "");
    g_assert_cmpint(has_variable("was_seen", ""), !=, lists_dist);
    click_on(window, "Inside menu");
    click_on(window, lists_dist ? "dist" : "was_seen");
    WAIT_UNTIL(has_variable("dist", "") != lists_dist && has_variable("was_seen", "") == lists_dist);
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    ADD_TEST(steps_go_by_line_neighbour_place_square_and_number);
    ADD_TEST(the_story_follows_the_board_and_the_code);
    ADD_TEST(the_user_may_choose_another_table);
    ADD_TEST(python_goes_from_its_line_to_accepted);
    ADD_TEST(cpp_goes_from_its_line_to_accepted);
    return g_test_run();
}
