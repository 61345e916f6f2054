#include "core/judge/diagnose.h"

#include "core/model/result.h"

enum { FEWEST_RUNS = 8, FEWEST_WRONG_RUNS = 2, MOST_VARIANTS = 40, MOST_IMITATED_CELLS = 100 };

/* One variant of one mistake, which stays a suspect until the program prints something else. */
typedef struct {
    const GwMistake *mistake;
    int variant;
    int matches, wrong_matches;
    gboolean cleared;
    char *prediction; /* for the input in hand; NULL if there is none */
} Suspect;

/* TRUE if the input is worth a run: some suspect would get it wrong, or too little has been seen yet. */
static gboolean predict(Suspect *suspects, int count, const GwScenario *input, const char *right)
{
    gboolean telling = FALSE;
    for (int i = 0; i < count; i++) {
        Suspect *suspect = &suspects[i];
        g_autoptr(GString) out = g_string_new(NULL);
        g_clear_pointer(&suspect->prediction, g_free);
        telling |=
            !suspect->cleared && suspect->mistake->fits != NULL && suspect->wrong_matches < FEWEST_RUNS;
        if (suspect->cleared || suspect->mistake->fits != NULL ||
            !input->problem->trials->imitate(input, suspect->variant, out))
            continue;
        suspect->prediction = g_strdup(out->str);
        telling |= suspect->matches < FEWEST_RUNS || !gw_outputs_match(out->str, right);
    }
    return telling;
}

/* The input of this number, and its run if that has been started ahead of need. */
typedef struct {
    GwScenario *input;
    GwAttempt *attempt;
} Question;

static Question question_at(const GwCheck *check, const GwTerms *terms, int number, gboolean starts)
{
    const GwKind *kind = NULL;
    GwScenario *input = gw_trials_nth(check->problem, number, 0, &kind);
    return (Question){input, starts ? gw_attempt_start(terms, input) : NULL};
}

static void question_clear(Question *question)
{
    if (question->attempt != NULL)
        gw_attempt_call_off(question->attempt);
    g_clear_pointer(&question->input, gw_scenario_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Question, question_clear)

/* Most inputs are run because a suspect is wrong on them, which cannot show that the program is wrong on
 * more. */
static gboolean is_right_on(const Suspect *suspect, const GwScenario *input)
{
    g_autoptr(GString) right = g_string_new(NULL);
    g_autoptr(GString) out = g_string_new(NULL);
    const gint64 cells = gw_case_cells(gw_scenario_case(input, 0));
    return suspect->mistake->fits == NULL && gw_scenario_count(input) == 1 && cells > 0 &&
           cells <= MOST_IMITATED_CELLS && input->problem->trials->imitate(input, suspect->variant, out) &&
           input->problem->solver->judge(input, GW_DEPTH_ANSWER, right, NULL) &&
           gw_outputs_match(out->str, right->str);
}

static const GwMistake *name_wrong_answer(const GwCheck *check, const GwTerms *terms, GwEffort effort,
                                          const GwScenario *failed)
{
    const GwTrials *trials = check->problem->trials;
    Suspect suspects[MOST_VARIANTS] = {0};
    int count = 0;
    for (int i = 0; i < trials->n_mistakes; i++)
        for (int k = 0;
             k < trials->mistakes[i].variants + (trials->mistakes[i].fits != NULL) && count < MOST_VARIANTS;
             k++)
            suspects[count++] = (Suspect){&trials->mistakes[i], trials->mistakes[i].first_variant + k};

    g_auto(Question) next = {0};
    for (int number = 0, runs = 0;
         number < gw_trials_count(trials, GW_SMALL_KINDS) && runs < effort.diagnosis_runs; number++) {
        g_auto(Question) question = next.input != NULL ? next : question_at(check, terms, number, FALSE);
        const GwScenario *input = question.input;
        next = (Question){0};
        g_autoptr(GString) right = g_string_new(NULL);
        g_auto(GwOutcome) outcome = {0};
        check->problem->solver->judge(input, GW_DEPTH_ANSWER, right, NULL);
        if (!predict(suspects, count, input, right->str))
            continue;
        gw_check_progress(check, (GwCheckProgress){GW_PHASE_DIAGNOSING, runs++, 100});
        GwAttempt *attempt =
            question.attempt != NULL ? g_steal_pointer(&question.attempt) : gw_attempt_start(terms, input);
        /* The next is likely to be wanted too. */
        next = question_at(check, terms, number + 1, effort.is_awaited);
        if (!gw_attempt_finish(attempt, check->cancel, &outcome, NULL) ||
            outcome.verdict > GW_VERDICT_WRONG_ANSWER)
            break;
        for (Suspect *suspect = suspects; suspect < suspects + count; suspect++) {
            if (suspect->cleared || (suspect->prediction == NULL && suspect->mistake->fits == NULL))
                continue;
            suspect->cleared = suspect->prediction != NULL
                                   ? !gw_outputs_match(suspect->prediction, outcome.output)
                                   : !suspect->mistake->fits(input, outcome.output);
            suspect->matches++;
            suspect->wrong_matches += outcome.verdict == GW_VERDICT_WRONG_ANSWER;
        }
    }

    const GwMistake *found = NULL;
    for (const Suspect *suspect = suspects; suspect < suspects + count; suspect++) {
        if (found == NULL && !suspect->cleared && suspect->matches >= FEWEST_RUNS &&
            suspect->wrong_matches >= FEWEST_WRONG_RUNS && !is_right_on(suspect, failed))
            found = suspect->mistake;
        g_free(suspect->prediction);
    }
    return found;
}

static gboolean probe_gives(const GwCheck *check, const GwTerms *terms, const GwMistake *mistake,
                            GwVerdict verdict)
{
    g_autoptr(GString) text = g_string_new(NULL);
    mistake->write_probe(text, verdict == GW_VERDICT_TIME_LIMIT);
    g_autoptr(GwScenario) input = gw_scenario_new(check->problem);
    gw_trials_add_text(input, text->str);
    g_auto(GwOutcome) outcome = {0};
    gw_check_progress(check, (GwCheckProgress){GW_PHASE_DIAGNOSING, 0, 100});
    /* A search that grows without bound may run out of memory first. */
    return gw_attempt(terms, input, check->cancel, &outcome, NULL) &&
           (outcome.verdict == verdict ||
            (verdict == GW_VERDICT_TIME_LIMIT && outcome.verdict == GW_VERDICT_MEMORY_LIMIT));
}

const GwMistake *gw_diagnose(const GwCheck *check, const GwTerms *terms, GwEffort effort,
                             const GwOutcome *failure)
{
    const GwVerdict verdict = failure->verdict;
    const GwTrials *trials = check->problem->trials;
    if (verdict == GW_VERDICT_WRONG_ANSWER && trials->n_mistakes > 0)
        return name_wrong_answer(check, terms, effort, failure->input);
    for (int i = 0;
         (verdict == GW_VERDICT_TIME_LIMIT || verdict == GW_VERDICT_MEMORY_LIMIT) && i < trials->n_mistakes;
         i++) {
        const GwMistake *mistake = &trials->mistakes[i];
        if (mistake->write_probe != NULL && probe_gives(check, terms, mistake, GW_VERDICT_ACCEPTED) &&
            probe_gives(check, terms, mistake, GW_VERDICT_TIME_LIMIT))
            return mistake;
    }
    return NULL;
}
