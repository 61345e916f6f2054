/* Choosing a problem, and writing one. */
#include "core/problems/catalog.h"
#include "core/problems/grid/shelf.h"
#include "tests/support/driver.h"
#include "ui/drafts/session.h"
#include "ui/window/authoring.h"
#include "ui/window/recovery.h"

#define FOLDER "$XDG_DATA_HOME/gridwalk/problems"
#define STATE "$XDG_STATE_HOME/gridwalk"
#define SAMPLE "4 6 / S.#... / ..#.#. / ....#G / .##..."
#define PAINTED "4 6 / S.#... / ..#.#. / ....#G / .###.."

static const GwProblem *in_front(void)
{
    return gw_document_problem(document());
}

static void paste(const char *text)
{
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(window)), text);
    keys("ctrl+v");
}

static const char *edit_template(const char *name)
{
    g_autofree char *text = gw_problem_template("Mine");
    const char *path = scratch_file(name, text);
    open_file(path);
    WAIT_UNTIL(g_strcmp0(in_front()->path, path) == 0);
    return path;
}

static void an_input_goes_to_the_page_in_front_or_is_asked_about(void)
{
    open_window(NULL);
    keys("alt+3");
    paste("2 3\n010\n000\n");
    answer("Which problem", "One Wall");
    WAIT_FOR_BOARD("2 3 / 010 / 000");
    g_assert_cmpstr(in_front()->id, ==, "one-wall");
    click_on(window, "Choose a problem");
    click_on(window, "Maze");
    paste("2 3\n010\n001\n");
    WAIT_FOR_BOARD("2 3 / 010 / 001");
    g_assert_cmpstr(in_front()->id, ==, "maze");
}

static void a_new_problem_replaces_no_file_and_a_faulty_one_can_be_mended(void)
{
    sh("mkdir -p " FOLDER "; printf 'return {\\n  title = = 1 }' >" FOLDER "/broken.lua");
    open_window(NULL);
    click_on(window, "Choose a problem");
    WAIT_UNTIL(shows_text(window, "broken.lua:2: "));
    click_on(window, "New Problem…");
    wait_for_dialog("Give it an id");
    type_text("broken");
    keys("Return");
    wait_for_dialog("already");
    type_text("week-3");
    keys("Return");
    WAIT_FOR_BOARD(SAMPLE);
    g_assert_cmpstr(in_front()->id, ==, "week-3");
    g_assert_cmpstr(sh("wc -l <" FOLDER "/broken.lua").out, ==, "1\n");

    open_file(sh("printf %%s " FOLDER "/broken.lua").out);
    WAIT_UNTIL(shows_text(window, "Line 2: "));
    sh("cp " FOLDER "/week-3.lua " FOLDER "/broken.lua");
    WAIT_UNTIL(g_str_equal(in_front()->id, "broken"));
    g_assert_false(shows_text(window, "Line 2: "));
}

static void the_board_follows_each_save_and_none_is_lost(void)
{
    open_window(NULL);
    edit_template("follow.lua");
    const GwProblem *first = in_front();
    keys("ctrl+Home");
    type_text("x");
    keys("ctrl+s");
    WAIT_UNTIL(shows_text(window, "Line "));
    g_assert_true(in_front() == first);
    keys("BackSpace ctrl+s");
    WAIT_UNTIL(!shows_text(window, "Line "));

    click_at((GwPoint){4, 4}, 1);
    sh("sed -i 's/return walk:/return 100 + walk:/' follow.lua");
    WAIT_UNTIL(shows_text(window, "Answer: 111"));
    g_assert_cmpstr(board_text(), ==, PAINTED);
    g_assert_true(gw_work_is_modified(document()));

    g_autoptr(GwDocument) misfit = g_object_ref(document());
    sh("sed -i 's/#/X/g; s/\"wall\"/\"rock\"/' follow.lua");
    WAIT_FOR_BOARD("4 6 / S.X... / ..X.X. / ....XG / .XX...");
    keys("alt+Left");
    g_assert_true(document() == misfit);
    g_assert_cmpstr(board_text(), ==, PAINTED);
    sh("sed -i 's/XG/#G/; s/X/#/g' follow.lua");
    WAIT_UNTIL(document() != misfit);
    g_assert_cmpstr(board_text(), ==, PAINTED);
}

static void unsaved_edits_to_a_problem_come_back(void)
{
    open_window(NULL);
    GwRecovery *recovery = gw_recovery_start(window);
    edit_template("drafted.lua");
    keys("ctrl+Home");
    type_text("--kept");
    keys("Return");
    keys("ctrl+q");
    answer("Save the changes to “drafted.lua”", "Cancel");
    gw_recovery_interrupt(recovery);
    close_window();
    gw_recovery_end(recovery);
    g_assert_cmpint(sh("grep -c /drafted.lua " STATE "/session").status, ==, 0);

    open_window(NULL);
    recovery = gw_recovery_start(window);
    answer("Restore unsaved work?", "Restore");
    WAIT_UNTIL(shows_text(window, "--kept\n") && g_str_equal(in_front()->id, "drafted"));
    g_assert_true(gw_work_is_modified(gw_window_problem_file(window)));
    keys("ctrl+w");
    answer("Save the changes to “drafted.lua”", "Discard");
    g_assert_null(gw_window_problem_file(window));
    keys("ctrl+u");
    g_assert_true(shows_text(window, "return {") && !shows_text(window, "--kept"));
    close_window();
    gw_recovery_end(recovery);
}

static void work_waits_for_a_problem_that_is_missing(void)
{
    const char *board = scratch_file("board.txt", "1 2\nSG\n");
    g_autoptr(GVariant) session =
        g_variant_ref_sink(g_variant_new_parsed("[('later', '.gridwalk', %^ay, b'')]", board));
    g_autoptr(GBytes) bytes = g_variant_get_data_as_bytes(session);
    gw_session_write(bytes);
    sh("mkdir -p " STATE
       "/unsaved/old; gridwalk-cli problems --new later >later.lua; printf '1 3\\nS.G\\n' >in.txt; "
       "gridwalk-cli convert --problem later.lua in.txt " STATE "/unsaved/old/1.gridwalk");
    for (int start = 0; start < 2; start++) {
        open_window(NULL);
        GwRecovery *recovery = gw_recovery_start(window);
        gw_recovery_reopen(recovery, TRUE);
        if (start == 0) {
            WAIT_UNTIL(shows_text(window, "kept for the problem “later”"));
        } else {
            answer("Restore unsaved work?", "Restore");
            WAIT_UNTIL(g_list_model_get_n_items(gw_page_documents(gw_window_page(window))) == 2);
            g_assert_cmpstr(board_text(), ==, "1 3 / S.G");
        }
        close_window();
        gw_recovery_end(recovery);
        sh("mkdir -p " FOLDER "; cp later.lua " FOLDER);
    }
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    ADD_TEST(an_input_goes_to_the_page_in_front_or_is_asked_about);
    ADD_TEST(a_new_problem_replaces_no_file_and_a_faulty_one_can_be_mended);
    ADD_TEST(the_board_follows_each_save_and_none_is_lost);
    ADD_TEST(unsaved_edits_to_a_problem_come_back);
    ADD_TEST(work_waits_for_a_problem_that_is_missing);
    return g_test_run();
}
