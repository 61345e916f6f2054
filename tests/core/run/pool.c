/* The pool, and programs that are shared between its threads. CI runs this under ThreadSanitizer too. */
#include "core/run/pool.h"

#include "core/judge/board-run.h"
#include "core/judge/checking.h"
#include "core/problems/knight/knight.h"
#include "tests/support/support.h"

typedef struct {
    gint running, most_at_once, ended;
    GwCancel release;
} Crowd;

typedef struct {
    Crowd *crowd;
    int turn; /* from 1; 0 if it never ran */
} Ticket;

static void hold_a_thread(gpointer data, const GwCancel *cancel)
{
    Crowd *crowd = data;
    const int running = g_atomic_int_add(&crowd->running, 1) + 1;
    if (running > gw_pool_size())
        g_atomic_int_set(&crowd->most_at_once, running);
    while (!gw_cancelled(&crowd->release) && !gw_cancelled(cancel))
        g_usleep(1000);
    g_atomic_int_add(&crowd->running, -1);
}

static void take_turn(gpointer data, const GwCancel *cancel)
{
    Ticket *ticket = data;
    ticket->turn = g_atomic_int_add(&ticket->crowd->ended, 1) + 1;
}

static GPtrArray *fill_the_pool(Crowd *crowd, int tasks)
{
    GPtrArray *holders = g_ptr_array_new();
    for (int i = 0; i < tasks; i++)
        g_ptr_array_add(holders, gw_pool_submit(GW_URGENCY_CHECK, hold_a_thread, crowd));
    for (int waited = 0; g_atomic_int_get(&crowd->running) < gw_pool_size(); waited++) {
        g_assert_cmpint(waited, <, 60000);
        g_usleep(1000);
    }
    return holders;
}

static void no_more_run_at_once_than_there_are_cores(void)
{
    Crowd crowd = {0};
    g_autoptr(GPtrArray) holders = fill_the_pool(&crowd, 5 * gw_pool_size());
    g_usleep(50000);
    gw_cancel_raise(&crowd.release);
    for (guint i = 0; i < holders->len; i++)
        g_assert_true(gw_task_finish(holders->pdata[i], NULL));
    g_assert_cmpint(crowd.most_at_once, ==, 0);
}

static void the_board_goes_first_and_a_cancelled_task_never_starts(void)
{
    Crowd crowd = {0};
    g_autoptr(GPtrArray) holders = fill_the_pool(&crowd, gw_pool_size());
    static const GwUrgency urgencies[] = {GW_URGENCY_CHECK, GW_URGENCY_CHECK, GW_URGENCY_BOARD,
                                          GW_URGENCY_CHECK, GW_URGENCY_BOARD};
    static const int turns[] = {3, 0, 1, 4, 2};
    Ticket tickets[G_N_ELEMENTS(turns)];
    GwTask *tasks[G_N_ELEMENTS(turns)];
    for (gsize i = 0; i < G_N_ELEMENTS(turns); i++) {
        tickets[i] = (Ticket){&crowd};
        tasks[i] = gw_pool_submit(urgencies[i], take_turn, &tickets[i]);
    }
    g_assert_false(gw_task_finish(tasks[1], &(GwCancel){TRUE}));

    /* With one thread free, they run one after another. */
    g_assert_false(gw_task_finish(holders->pdata[0], &(GwCancel){TRUE}));
    for (gsize i = 0; i < G_N_ELEMENTS(turns); i++) {
        g_assert_true(i == 1 || gw_task_finish(tasks[i], NULL));
        g_assert_cmpint(tickets[i].turn, ==, turns[i]);
    }
    gw_cancel_raise(&crowd.release);
    for (guint i = 1; i < holders->len; i++)
        g_assert_true(gw_task_finish(holders->pdata[i], NULL));
}

static gpointer check_program(gpointer program)
{
    GwCheck check = gw_check_defaults(&gw_knight);
    check.budget_ms = 200;
    g_auto(GwReport) report = {0};
    g_assert_true(gw_check_run(&check, program, &report, NULL));
    g_assert_cmpint(report.outcome.verdict, ==, GW_VERDICT_WRONG_ANSWER);
    g_auto(GwReport) of_board = {0};
    g_autoptr(GwAnswer) answer =
        gw_run_on_board(&check, report.program, report.outcome.input, 0, &of_board, NULL);
    g_assert_cmpstr(answer->snapshot, ==, report.program->snapshot->digest);
    g_assert_cmpstr(answer->words[0], ==, "77");
    gw_program_unref(program);
    return NULL;
}

static void one_program_serves_several_checks_after_its_source_is_gone(void)
{
    const char *sources[] = {scratch_file("a.c", "#include <stdio.h>\nint main(void) { puts(\"77\"); }"),
                             NULL};
    const GwCheck check = gw_check_defaults(&gw_knight);
    GwProgram *program = gw_check_build(&check, &(GwSubmission){(char **)sources}, NULL);
    g_autofree char *folder = g_strdup(program->folder);
    sh("rm a.c");
    GThread *threads[3];
    for (gsize i = 0; i < G_N_ELEMENTS(threads); i++)
        threads[i] = g_thread_new("check", check_program, gw_program_ref(program));
    gw_program_unref(program);
    for (gsize i = 0; i < G_N_ELEMENTS(threads); i++)
        g_thread_join(threads[i]);
    g_assert_false(g_file_test(folder, G_FILE_TEST_EXISTS));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(no_more_run_at_once_than_there_are_cores);
    ADD_TEST(the_board_goes_first_and_a_cancelled_task_never_starts);
    ADD_TEST(one_program_serves_several_checks_after_its_source_is_gone);
    return g_test_run();
}
