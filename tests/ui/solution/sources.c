/* A source is work, like a document; and it is code, which must not run unasked. */
#include "tests/support/driver.h"
#include "ui/window/recovery.h"

#define KNIGHT "8 1 / 1 1 / 2 3"

static GwSolution *solution(void)
{
    return gw_page_solution(gw_window_page(window));
}

static guint count_sources(void)
{
    return g_list_model_get_n_items(gw_solution_sources(solution()));
}

static void paste_on_the_board(const char *text)
{
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(window)), text);
    keys("ctrl+b ctrl+v");
}

/* Nothing runs that was not built first. */
static void note_build(GwSolution *built, gboolean *has_run)
{
    const GwProgram *program = gw_solution_program(built);
    *has_run |= program != NULL && strstr(gw_snapshot_file(program->snapshot, 0)->text, "stranger") != NULL;
}

static void opening_or_pasting_never_runs_code(void)
{
    static gboolean has_run;
    const char *tells = "import os\nstranger = os.getpid()\nprint(2)\n";
    open_window(KNIGHT);
    g_signal_connect(solution(), "built", G_CALLBACK(note_build), &has_run);
    open_file(scratch_file("first.py", "print(1)\n"));
    WAIT_UNTIL(shows_text(window, "print(1)"));
    keys("F5");
    WAIT_UNTIL(shows_text(window, "Your moves: 1"));

    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(window)), tells);
    keys("ctrl+v");
    WAIT_UNTIL(shows_text(window, "stranger"));
    keys("Return ctrl+s");
    WAIT_UNTIL(strstr(contents_of(scratch("first.py")), "stranger") != NULL);
    g_assert_cmpint(gw_solution_state(solution()), ==, GW_SOLUTION_HELD);
    paste_on_the_board(tells);
    WAIT_UNTIL(shows_text(window, "solution.py"));
    g_assert_cmpint(gw_solution_state(solution()), ==, GW_SOLUTION_IDLE);
    g_assert_true(find_widget(window, "Mine") == NULL && shows_text(window, "Fewest moves: 1"));
    open_file(scratch_file("second.py", tells));
    answer("Save the changes to “solution.py”", "Discard");
    WAIT_UNTIL(shows_text(window, "second.py"));
    gw_job_wait_for_all();
    g_assert_false(has_run);
    keys("F5");
    WAIT_UNTIL(shows_text(window, "Your moves: 2"));
    g_assert_true(has_run);
}

static void anna_and_bruno_may_come_as_two(void)
{
    open_window(KNIGHT);
    const char *both = source_path("tests/cases/navigation.py");
    paste_on_the_board(sh("sed '/^def Bruno/,$d' '%s'", both).out);
    WAIT_UNTIL(shows_text(window, "def Anna"));
    g_assert_cmpstr(gw_document_problem(document())->id, ==, "navigation");
    paste_on_the_board(sh("sed -n '/^def Bruno/,$p' '%s'", both).out);
    WAIT_UNTIL(count_sources() == 2);
    keys("F5");
    WAIT_UNTIL(shows_text(window, "✓ Accepted : Maximum value = 909"));

    open_window(NULL);
    sh("sed '/^def Bruno/,$d' '%1$s' >Anna.py; sed -n '/^def Bruno/,$p' '%1$s' >Bruno.py", both);
    open_file(scratch("Bruno.py"));
    WAIT_UNTIL(count_sources() == 2);
}

static void another_editors_save_is_run_and_a_conflict_is_asked_about(void)
{
    open_window(KNIGHT);
    open_file(scratch_file("shared.py", "print(5)\n"));
    WAIT_UNTIL(shows_text(window, "print(5)"));
    keys("F5");
    WAIT_UNTIL(shows_text(window, "Your moves: 5"));
    scratch_file("shared.py", "print(6)\n");
    WAIT_UNTIL(shows_text(window, "Your moves: 6") && shows_text(window, "print(6)"));
    sh("echo 'print(7)' >shared.py");
    WAIT_UNTIL(shows_text(window, "Your moves: 7"));

    keys("ctrl+End numbersign");
    scratch_file("shared.py", "print(8)\n");
    click_on(window, "Keep Mine");
    g_assert_true(shows_text(window, "print(7)\n#") && shows_text(window, "• shared.py"));
    scratch_file("shared.py", "print(9)\n");
    click_on(window, "Load the File");
    WAIT_UNTIL(shows_text(window, "Your moves: 9") && !shows_text(window, "• shared.py"));
    sh("rm shared.py");
    WAIT_UNTIL(shows_text(window, "• shared.py"));
}

static void a_source_keeps_its_encoding_and_line_ends(void)
{
    static const char *const forms[] = {
        "sed 's/$/\\r/' | iconv -t CP949", "iconv -t UTF-16", "sed '1s/^/\\xef\\xbb\\xbf/'",
        "sed '1s/^/\\xef\\xbb\\xbf/' | iconv -t UTF-16BE", "(yes // | head -5000; cat) | iconv -t CP949"};
    for (gsize i = 0; i < G_N_ELEMENTS(forms); i++) {
        open_window(KNIGHT);
        sh("printf '// 맥주\\nint x;\\n\\n' | %1$s >a.c; printf '// 맥주\\nint x;\\n\\n\\n' | %1$s >wanted",
           forms[i]);
        open_file(scratch("a.c"));
        WAIT_UNTIL(shows_text(window, "// 맥주"));
        keys("ctrl+End Return ctrl+s");
        WAIT_UNTIL(sh("cmp a.c wanted").status == 0);
    }
    open_window(KNIGHT);
    sh("printf '// 맥주\\n' | iconv -t CP949 >a.c");
    open_file(scratch("a.c"));
    WAIT_UNTIL(shows_text(window, "// 맥주"));
    gtk_text_buffer_insert_at_cursor(gtk_text_view_get_buffer(GTK_TEXT_VIEW(find_widget(window, "Source"))),
                                     "🍺", -1);
    keys("ctrl+s");
    answer("CP949 lacks", "Save Anyway");
    WAIT_UNTIL(g_str_equal(contents_of(scratch("a.c")), "🍺// 맥주\n"));

    sh("yes 'int x;' | head -c 1048577 >vast.c");
    open_file(scratch("vast.c"));
    wait_for_dialog("at most 1 MiB");
}

static GwRecovery *start(void)
{
    open_window(NULL);
    GwRecovery *recovery = gw_recovery_start(window);
    gw_recovery_reopen(recovery, TRUE);
    return recovery;
}

static void a_restart_brings_back_documents_solutions_and_unsaved_source(void)
{
    GwRecovery *recovery = start();
    open_file(scratch_file("one.txt", "9 1\n1 1\n2 3\n"));
    open_file(scratch_file("two.txt", "7 1\n1 1\n2 3\n"));
    open_file(scratch("one.txt"));
    open_file(scratch_file("kept.py", "print(1)\n"));
    WAIT_UNTIL(shows_text(window, "print(1)"));
    keys("F5 numbersign ctrl+q");
    answer("Save the changes to “kept.py”", "Cancel");
    keys("alt+3");
    gtk_widget_activate_action(GTK_WIDGET(window), "win.new-solution", "s", "c");
    WAIT_UNTIL(count_sources() == 1);
    gw_recovery_interrupt(recovery);
    close_window();
    gw_recovery_end(recovery);

    recovery = start();
    gw_job_wait_for_all();
    answer("Knight: kept.py", "Restore");
    WAIT_UNTIL(shows_text(window, "#print(1)") && shows_text(window, "• kept.py"));
    g_assert_true(count_sources() == 1 && gw_solution_state(solution()) == GW_SOLUTION_IDLE);
    g_assert_true(shows_text(window, "two.txt") && g_str_equal(gw_work_name(document()), "one.txt"));
    keys("alt+3");
    WAIT_UNTIL(shows_text(window, "can_walk") && find_widget(window, "beer.c") != NULL);
    close_window();
    gw_recovery_end(recovery);
}

static void a_pasted_post_gives_its_board_its_answer_and_its_code_alone(void)
{
    open_window(KNIGHT);
    paste_on_the_board(contents_of(source_path("tests/cases/posts/unfenced-post.txt")));
    WAIT_UNTIL(count_sources() == 1);
    keys("F9");
    WAIT_UNTIL(shows_text(window, "the post says 0"));
    const char *code = gw_source_file_text(gw_page_front_source(gw_window_page(window)));
    g_assert_true(g_str_has_prefix(code, "from collections") && g_str_has_suffix(code, "in foes))\n"));

    /* Saving the program must not replace the post. */
    open_window(KNIGHT);
    open_file(source_path("tests/cases/posts/unfenced-post.txt"));
    WAIT_UNTIL(count_sources() == 1 && shows_text(window, "solution.py"));
}

static void java_pasted_over_cpp_is_java(void)
{
    for (int has_file = FALSE; has_file <= TRUE; has_file++) {
        open_window(KNIGHT);
        if (has_file)
            open_file(scratch_file("old.cpp", "#include <cstdio>\nint main() {}\n"));
        else
            gtk_widget_activate_action(GTK_WIDGET(window), "win.new-solution", "s", "c++");
        WAIT_UNTIL(shows_text(window, "#include"));
        /* A language that was chosen for the old program must give way too. */
        if (has_file)
            gw_solution_set_choices(solution(), &(GwSubmission){.language = gw_language_find("c++")});
        gdk_clipboard_set_text(
            gtk_widget_get_clipboard(GTK_WIDGET(window)),
            "class A {\n public static void main(String[] a) {\n  System.out.println(7);\n }\n}\n");
        keys("ctrl+k ctrl+a ctrl+v");
        WAIT_UNTIL(shows_text(window, "println(7)") &&
                   shows_text(window, has_file ? "old.cpp" : "knight.java"));
        keys("F5");
        WAIT_UNTIL(shows_text(window, "Your moves: 7"));
    }
}

static void a_very_long_line_is_named_and_still_runs(void)
{
    open_window(KNIGHT);
    const char *text = sh("printf 'table = [%%s]\\nprint(len(table))\\n' $(seq -s, 9000) | tee table.py").out;
    open_file(scratch("table.py"));
    WAIT_UNTIL(shows_text(window, "Line 1 has 43,902 characters"));
    /* Laying out the whole line is what takes the time. */
    g_assert_true(shows_text(window, "table = [1,2,3,") && !shows_text(window, "8999,9000]"));
    keys("ctrl+k x F5");
    WAIT_UNTIL(shows_text(window, "Your moves: 9000"));
    g_assert_cmpstr(gw_source_file_text(gw_page_front_source(gw_window_page(window))), ==, text);
    scratch_file("table.py", "print(5)\n");
    WAIT_UNTIL(shows_text(window, "Your moves: 5") && !shows_text(window, "Line 1 has"));
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(window)), text);
    keys("ctrl+k ctrl+z ctrl+v");
    WAIT_UNTIL(shows_text(window, "at most 5,000 characters"));
    g_assert_cmpstr(gw_source_file_text(gw_page_front_source(gw_window_page(window))), ==, "print(5)\n");
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    ADD_TEST(opening_or_pasting_never_runs_code);
    ADD_TEST(anna_and_bruno_may_come_as_two);
    ADD_TEST(another_editors_save_is_run_and_a_conflict_is_asked_about);
    ADD_TEST(a_source_keeps_its_encoding_and_line_ends);
    ADD_TEST(a_restart_brings_back_documents_solutions_and_unsaved_source);
    ADD_TEST(a_pasted_post_gives_its_board_its_answer_and_its_code_alone);
    ADD_TEST(java_pasted_over_cpp_is_java);
    ADD_TEST(a_very_long_line_is_named_and_still_runs);
    return g_test_run();
}
