#include "core/judge/board-run.h"

#include "core/inside/record.h"
#include "core/judge/checking.h"
#include "core/judge/locating/examine.h"
#include "core/judge/report.h"
#include "core/judge/sanitize.h"

/* Room for as many steps as are read, with a line's worth for each. */
enum { PRINTED_STEPS_KIB = 12 << 10 };

static gboolean can_be_given(const GwCase *test_case)
{
    return gw_case_is_finished(test_case) && !gw_case_has_gap(test_case);
}

char *gw_find_obstacle(const GwScenario *scenario, const GwCase *test_case)
{
    const GwProblem *problem = scenario->problem;
    for (int i = 0; i < problem->n_settings; i++)
        if (problem->settings[i].fixed_by_contest && scenario->settings[i] != problem->settings[i].standard)
            return g_strdup_printf(_("A program cannot be told the setting “%s”. Put it back to %d."),
                                   _(problem->settings[i].name), problem->settings[i].standard);
    if (gw_case_has_gap(test_case))
        return g_strdup(_("A program’s input has no gaps in its numbers. Place the piece that is missing."));
    return gw_case_missing(test_case);
}

/* `index` is where that case is in it. */
static GwScenario *gather_input(const GwScenario *scenario, int case_index, int *index)
{
    GwScenario *input = gw_scenario_new(scenario->problem);
    for (int i = 0; i < gw_scenario_count(scenario); i++) {
        *index = i == case_index ? gw_scenario_count(input) : *index;
        if (can_be_given(gw_scenario_case(scenario, i)))
            g_ptr_array_add(input->cases, gw_case_ref(gw_scenario_case(scenario, i)));
    }
    return input;
}

/* Nothing tells which lines belong to which case, so this one is run again, alone. */
static void print_steps_alone(const GwCheck *check, const GwTerms *terms, GwAnswer *answer)
{
    g_autoptr(GwScenario) alone = gw_scenario_of_case(answer->test_case);
    g_auto(GwOutcome) outcome = {0};
    gw_attempt(terms, alone, check->cancel, &outcome, NULL);
    answer->errors = g_steal_pointer(&outcome.errors);
}

static GwAnswer *take_answer(const GwCheck *check, const GwTerms *terms, GwOutcome *outcome, int index,
                             GwCase *test_case)
{
    GwAnswer *answer = index < (int)outcome->answers->len
                           ? gw_answer_ref(outcome->answers->pdata[index])
                           : gw_answer_new(sizeof *answer, test_case, terms->program->snapshot->digest);
    const gboolean was_cut_short = outcome->verdict > GW_VERDICT_WRONG_ANSWER;
    if (gw_scenario_count(outcome->input) > 1 && !was_cut_short && outcome->errors != NULL &&
        *outcome->errors != '\0')
        print_steps_alone(check, terms, answer);
    else
        answer->errors = g_strdup(outcome->errors);
    return answer;
}

GwAnswer *gw_run_on_board(const GwCheck *check, GwProgram *program, const GwScenario *scenario,
                          int case_index, GwReport *report, GError **error)
{
    GwCase *test_case = gw_scenario_case(scenario, case_index);
    g_autofree char *obstacle = program->complaint == NULL ? gw_find_obstacle(scenario, test_case) : NULL;
    if (obstacle != NULL)
        return gw_answer_set_trouble(gw_answer_new(sizeof(GwAnswer), test_case, program->snapshot->digest),
                                     GW_TROUBLE_NOT_RUN, _("Not run"), obstacle);
    GwTerms terms = gw_check_terms(check, program);
    if (!gw_report_begin(report, check, &terms))
        return gw_answer_set_trouble(gw_answer_new(sizeof(GwAnswer), test_case, program->snapshot->digest),
                                     GW_TROUBLE_FAILED, gw_report_verdict(report).text,
                                     report->outcome.detail);

    int index = 0;
    g_autoptr(GwScenario) input = gather_input(scenario, case_index, &index);
    terms.urgency = GW_URGENCY_BOARD;
    terms.wants_answers = TRUE;
    terms.limits.errors_kib = PRINTED_STEPS_KIB;
    GwOutcome *outcome = &report->outcome;
    if (!gw_attempt(&terms, input, check->cancel, outcome, error))
        return NULL;

    GwAnswer *answer = take_answer(check, &terms, outcome, index, test_case);
    if (outcome->verdict > GW_VERDICT_WRONG_ANSWER || index >= (int)outcome->answers->len)
        gw_answer_set_trouble(answer, GW_TROUBLE_FAILED, gw_report_verdict(report).text, outcome->detail);
    if (outcome->verdict == GW_VERDICT_ACCEPTED)
        gw_report_count_pass(report, GW_KIND_OF_THE_BOARD);
    gw_report_explain(report, check, &terms);
    /* Only a crash is worth waiting for the sanitizers' build: they know its line. */
    if (outcome->verdict == GW_VERDICT_RUNTIME_ERROR)
        gw_sanitize(check, &terms, TRUE, report);
    return answer;
}

/* Returns the footage. A right answer has no departure, however the search went. */
static GwFootage *add_departure(const GwCheck *check, GwProgram *program, GwFootage *footage)
{
    GwInside *inside = (GwInside *)footage;
    const int role = check->problem->focus_role;
    const int wrong = gw_answer_find_wrong_word(footage->answer);
    const gboolean has_failed = footage->answer->trouble != GW_TROUBLE_NONE;
    if (footage->why_empty != NULL || (wrong < 0 && !has_failed))
        return footage;
    const GwReport report = {
        .problem = check->problem,
        .program = program,
        .outcome = {.verdict = has_failed ? GW_VERDICT_RUNTIME_ERROR : GW_VERDICT_WRONG_ANSWER,
                    .input = inside->input,
                    .focus = check->problem->answers_each_cell ||
                                     (role >= 0 && wrong < gw_case_count(footage->test_case, role))
                                 ? wrong
                                 : -1},
    };
    inside->departure = gw_examine_reading(check, &report, inside->reading, inside->case_index);
    return footage;
}

GwFootage *gw_read_again(const GwCheck *check, GwProgram *program, const GwInside *inside,
                         GwStoreChoice choice)
{
    return add_departure(
        check, program,
        gw_inside_new(inside->footage.answer, inside->recording, inside->input, inside->case_index, choice));
}

static GwFootage *record(const GwCheck *check, GwProgram *program, const GwScenario *input, int index,
                         GwAnswer *answer, GwStoreChoice choice)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GwRecording) recording =
        gw_can_record(program, &error)
            ? gw_record_case(program, input, index, (GwRecordTerms){GW_URGENCY_CHECK, check->files},
                             check->cancel, &error)
            : NULL;
    gw_add_example(recording, program, check->problem, (GwRecordTerms){GW_URGENCY_CHECK, check->files},
                   check->cancel);
    return recording != NULL
               ? add_departure(check, program, gw_inside_new(answer, recording, input, index, choice))
               : gw_inside_new_empty(answer, gw_scenario_case(input, index), error->message);
}

GwFootage *gw_record_on_board(const GwCheck *check, GwProgram *program, const GwScenario *scenario,
                              int case_index, GwAnswer *answer, GwStoreChoice choice)
{
    GwCase *test_case = gw_scenario_case(scenario, case_index);
    if (program == NULL || answer->trouble == GW_TROUBLE_NOT_RUN || program->complaint != NULL)
        return gw_inside_new_empty(answer, test_case,
                                   program != NULL && program->complaint != NULL
                                       ? _("It does not compile, so there is nothing to record.")
                                       : answer->detail);
    int index = 0;
    g_autoptr(GwScenario) input = gather_input(scenario, case_index, &index);
    g_autoptr(GwFootage) footage = record(check, program, input, index, answer, choice);
    if (footage->why_empty == NULL || index == 0 || answer->trouble != GW_TROUBLE_NONE)
        return g_steal_pointer(&footage);
    /* The cases before it have used the recording up. */
    g_autoptr(GwScenario) alone = gw_scenario_of_case(test_case);
    return record(check, program, alone, 0, answer, choice);
}
