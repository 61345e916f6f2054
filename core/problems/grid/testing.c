#include "core/problems/grid/testing.h"

#include "core/base/error.h"
#include "core/formats/formats.h"
#include "core/formats/judge-text.h"
#include "core/judge/runner.h"
#include "core/model/contest.h"
#include "core/model/result.h"
#include "core/problems/grid/evaluation.h"

enum { LONGEST_SHOWN_INPUT = 600 };

static char *answer_of(const GwScenario *input, GError **error)
{
    g_autoptr(GString) answer = g_string_new(NULL);
    input->problem->solver->judge(input, GW_DEPTH_ANSWER, answer, error);
    return *error == NULL ? g_strdup(answer->str) : NULL;
}

gboolean gw_problem_test_sample(const GwProblem *problem, int number, GError **error)
{
    const GwGridProblem *described = gw_grid_problem(problem);
    const GwBlock *sample = gw_statement_sample(problem, number);
    g_autofree char *place = described != NULL ? g_strdup_printf("%s:%d", described->file_name,
                                                                 described->sample_lines[number - 1])
                                               : g_strdup(problem->id);
    g_autoptr(GwScenario) input = gw_scenario_new(problem);
    gw_trials_add_text(input, sample->text);
    g_autoptr(GPtrArray) breaches = gw_contest_breaches(input, 1);
    g_autofree char *answer = answer_of(input, error);
    if (answer == NULL || described == NULL)
        return answer != NULL;
    if (breaches->len > 0)
        return gw_fail(error, GW_ERROR_PROBLEM, _("%s: this sample is not legal: %s"), place,
                       (const char *)breaches->pdata[0]);
    return gw_outputs_match(answer, sample->answer) ||
           gw_fail(error, GW_ERROR_PROBLEM, _("%s: this sample says\n%s\nbut the file’s answer is\n%s"),
                   place, sample->answer, g_strchomp(answer));
}

/* `caught` gains a bit for each of the file's own mistakes that the input catches. */
static gboolean test_input(const GwScenario *input, guint *caught, GError **error)
{
    const GwGridProblem *described = gw_grid_problem(input->problem);
    g_autofree char *answer = answer_of(input, error);
    g_autofree char *again = answer != NULL ? answer_of(input, error) : NULL;
    if (again == NULL)
        return FALSE;
    if (!g_str_equal(answer, again))
        return gw_fail(error, GW_ERROR_PROBLEM,
                       _("%s: the same input got two answers. Does it keep something in a variable?"),
                       described != NULL ? described->file_name : input->problem->id);
    for (int i = 0; described != NULL && i < described->n_own_mistakes; i++) {
        for (int k = 0; k < gw_scenario_count(input) && (*caught >> i & 1U) == 0; k++) {
            g_autoptr(GString) right = g_string_new(NULL);
            g_autoptr(GString) wrong = g_string_new(NULL);
            g_auto(GwEvaluation) proper = {gw_scenario_case(input, k), right};
            g_auto(GwEvaluation) mistaken = {gw_scenario_case(input, k), wrong, .own_mistake = i + 1};
            if (!gw_evaluate(&proper, error) || !gw_evaluate(&mistaken, error))
                return FALSE;
            *caught |= (guint)!gw_outputs_match(right->str, wrong->str) << i;
        }
    }
    return TRUE;
}

static gboolean test_inputs(const GwProblem *problem, GString *out, GError **error)
{
    const GwGridProblem *described = gw_grid_problem(problem);
    guint caught = 0;
    for (int number = 0, tried = 1; number < gw_trials_count(problem->trials, problem->trials->n_kinds);
         number++, tried++) {
        const GwKind *kind = NULL;
        g_autoptr(GwScenario) input = gw_trials_nth(problem, number, 1, &kind);
        if (!test_input(input, &caught, error)) {
            g_autofree char *text = gw_judge_text_write(input);
            if (strlen(text) <= LONGEST_SHOWN_INPUT)
                g_string_append_printf(out, "%s\n%s", _("It had come to this input:"), text);
            return FALSE;
        }
        if (tried == kind->variants) {
            g_string_append_printf(
                out, gw_plural("%s: %d input is answered\n", "%s: %d inputs are answered\n", tried),
                kind->name, tried);
            tried = 0;
        }
    }
    for (int i = 0; described != NULL && i < described->n_own_mistakes; i++)
        if ((caught >> i & 1U) == 0)
            return gw_fail(error, GW_ERROR_PROBLEM,
                           _("%s: no input catches the mistake “%s”. Add a sample or a kind that does."),
                           described->file_name, problem->trials->mistakes[i].name);
    return TRUE;
}

gboolean gw_problem_test(const GwProblem *problem, GString *out)
{
    g_autoptr(GError) error = NULL;
    int number = 1;
    while (gw_statement_sample(problem, number) != NULL && gw_problem_test_sample(problem, number, &error))
        number++;
    const gboolean passes = error == NULL && test_inputs(problem, out, &error);
    g_string_append_printf(out, "%s\n", passes ? _("It passes.") : error->message);
    return passes;
}
