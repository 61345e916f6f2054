#include "core/judge/asking.h"

#include "core/base/error.h"
#include "core/judge/board-run.h"
#include "core/judge/report.h"

gboolean gw_ask_program(const GwCheck *check, const GwSubmission *submission, const GwScenario *scenario,
                        int case_index, const GwSweepOrder *order, GwQuery *query, GError **error)
{
    g_auto(GwReport) report = {0};
    g_autoptr(GwProgram) program = gw_check_build(check, submission, error);
    g_clear_pointer(&query->answer, gw_answer_unref);
    query->whose = GW_WHOSE_MINE;
    query->focus = gw_query_settled(*query).focus;
    query->answer =
        program != NULL ? gw_run_on_board(check, program, scenario, case_index, &report, error) : NULL;
    if (query->answer == NULL)
        return FALSE;
    if (query->answer->trouble == GW_TROUBLE_NOT_RUN)
        return gw_fail(error, GW_ERROR_INPUT, "%s", query->answer->detail);
    if (program->complaint != NULL) {
        g_autofree char *text = gw_report_text(&report);
        return gw_fail(error, GW_ERROR_VERDICT, "%s", g_strchomp(text));
    }
    query->sweep = order != NULL ? gw_sweep_run(check, program, query, order, error) : NULL;
    return order == NULL || query->sweep != NULL;
}
