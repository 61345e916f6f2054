/* Work on other threads, with no window. CI runs this under ThreadSanitizer too. */
#include "core/base/error.h"
#include "core/problems/knight/knight.h"
#include "tests/support/plain.h"
#include "tests/support/support.h"
#include "ui/document/document-edits.h"
#include "ui/program/checker.h"
#include "ui/program/follower.h"
#include "ui/program/solution.h"
#include "ui/work/job.h"
#include "ui/work/work-file.h"

typedef struct {
    int worked, done, freed;
} Tally;

static void work_until_cancelled(gpointer data, const GwCancel *cancel, GError **error)
{
    while (!gw_cancelled(cancel))
        g_usleep(1000);
    ((Tally *)data)->worked++;
}

static void count_done(gpointer owner, gpointer data, const GError *error)
{
    ((Tally *)data)->done++;
}

static void count_freed(gpointer data)
{
    ((Tally *)data)->freed++;
}

static void a_cancelled_job_reports_and_one_whose_owner_has_gone_does_not(void)
{
    static const GwJobKind kind = {work_until_cancelled, count_done, count_freed};
    Tally cancelled = {0};
    Tally orphaned = {0};
    GwJob *slot = NULL;
    g_autoptr(GObject) stays = g_object_new(G_TYPE_OBJECT, NULL);
    GObject *goes = g_object_new(G_TYPE_OBJECT, NULL);
    gw_job_start(&slot, &kind, stays, &cancelled);
    gw_job_start(NULL, &kind, goes, &orphaned);
    gw_job_cancel(slot);
    g_object_unref(goes);
    gw_job_wait_for_all();
    g_assert_null(slot);
    g_assert_true(cancelled.worked == 1 && cancelled.done == 1 && cancelled.freed == 1);
    g_assert_true(orphaned.worked == 1 && orphaned.done == 0 && orphaned.freed == 1);
}

static void count_saved(GObject *document, GAsyncResult *result, gpointer saves)
{
    g_assert_true(gw_work_save_finish(result, NULL));
    ++*(int *)saves;
}

static void a_document_is_edited_while_it_is_solved_and_saved(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GwDocument) document = gw_document_new(hard_town(TOWN_CHAIN, 20000, random), "Vast");
    int saves = 0;
    for (int i = 0; i < 20; i++) {
        g_assert_true(gw_document_move(document, (GwPiece){1, i}, (GwPoint){-i, 7}, NULL));
        gw_work_save(document, i == 0 ? scratch("vast.gridwalk") : NULL, GW_FORMAT_NATIVE, 0, count_saved,
                     &saves);
        g_main_context_iteration(NULL, i % 2 == 0);
    }
    gw_job_wait_for_all();
    while (g_main_context_iteration(NULL, FALSE))
        ;
    g_assert_cmpint(saves, ==, 20);
    g_assert_false(gw_work_is_modified(document));
    g_assert_true(gw_document_result(document)->query.test_case == gw_document_case(document));
    g_autoptr(GwScenario) read_back = scenario_of(contents_of(scratch("vast.gridwalk")));
    g_assert_true(gw_scenario_equal(read_back, gw_document_scenario(document)));
}

static void a_solution_builds_again_only_when_its_source_has_changed(void)
{
    g_autoptr(GwSolution) solution = gw_solution_new(&gw_knight);
    g_autoptr(GwFollower) follower = gw_follower_new(solution);
    g_autoptr(GwChecker) checker = gw_checker_new(solution);
    g_autoptr(GwDocument) document = gw_document_new(scenario_of("8 1 / 1 1 / 2 3"), "Test");
    g_autoptr(GPtrArray) programs = g_ptr_array_new_with_free_func((GDestroyNotify)gw_program_unref);
    g_autoptr(GPtrArray) sources = g_ptr_array_new_with_free_func(g_object_unref);
    g_ptr_array_add(sources, gw_source_file_new(NULL, "a.c", "", GW_PLAIN_ENCODING));
    gw_solution_add_sources(solution, sources);
    gw_follower_set_document(follower, document);
    for (int i = 0; i < 3; i++) {
        gw_source_file_set_text(
            sources->pdata[0], i < 2 ? "int main(void) { return 0; }" : "int main(void) {}", GW_SOURCE_TYPED);
        gw_checker_start(checker);
        gw_job_wait_for_all();
        g_assert_true(gw_checker_report(checker)->program == gw_follower_report(follower)->program);
        g_ptr_array_add(programs, gw_program_ref(gw_checker_report(checker)->program));
    }
    g_assert_true(programs->pdata[0] == programs->pdata[1] && programs->pdata[1] != programs->pdata[2]);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_setenv("XDG_CONFIG_HOME", scratch("config"), TRUE);
    ADD_TEST(a_cancelled_job_reports_and_one_whose_owner_has_gone_does_not);
    ADD_TEST(a_document_is_edited_while_it_is_solved_and_saved);
    ADD_TEST(a_solution_builds_again_only_when_its_source_has_changed);
    return g_test_run();
}
