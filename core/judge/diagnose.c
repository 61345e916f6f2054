#include "core/judge/diagnose.h"

#include "core/model/result.h"

enum { MOST_RUNS = 30, FEWEST_RUNS = 8, FEWEST_WRONG_RUNS = 2, MOST_VARIANTS = 32 };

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
        if (suspect->cleared || !input->problem->trials->imitate(input, suspect->variant, out))
            continue;
        suspect->prediction = g_strdup(out->str);
        telling |= suspect->matches < FEWEST_RUNS || !gw_outputs_match(out->str, right);
    }
    return telling;
}

const GwMistake *gw_diagnose(const GwCheck *check, const GwTerms *terms)
{
    const GwTrials *trials = check->problem->trials;
    Suspect suspects[MOST_VARIANTS] = {0};
    int count = 0;
    for (int i = 0; i < trials->n_mistakes; i++)
        for (int k = 0; k < trials->mistakes[i].variants && count < MOST_VARIANTS; k++)
            suspects[count++] = (Suspect){&trials->mistakes[i], trials->mistakes[i].first_variant + k};

    for (int number = 0, runs = 0; number < gw_trials_count(trials, GW_SMALL_KINDS) && runs < MOST_RUNS;
         number++) {
        const GwKind *kind = NULL;
        g_autoptr(GwScenario) input = gw_trials_nth(check->problem, number, 0, &kind);
        g_autoptr(GString) right = g_string_new(NULL);
        g_auto(GwOutcome) outcome = {0};
        check->problem->solver->judge(input, GW_DEPTH_ANSWER, right);
        if (!predict(suspects, count, input, right->str))
            continue;
        gw_check_progress(check, (GwCheckProgress){GW_PHASE_DIAGNOSING, runs++, 100});
        if (!gw_attempt(terms, input, check->cancel, &outcome, NULL) ||
            outcome.verdict > GW_VERDICT_WRONG_ANSWER)
            break;
        for (Suspect *suspect = suspects; suspect < suspects + count; suspect++) {
            if (suspect->prediction == NULL)
                continue;
            suspect->cleared = !gw_outputs_match(suspect->prediction, outcome.output);
            suspect->matches++;
            suspect->wrong_matches += outcome.verdict == GW_VERDICT_WRONG_ANSWER;
        }
    }

    const GwMistake *found = NULL;
    for (const Suspect *suspect = suspects; suspect < suspects + count; suspect++) {
        if (found == NULL && !suspect->cleared && suspect->matches >= FEWEST_RUNS &&
            suspect->wrong_matches >= FEWEST_WRONG_RUNS)
            found = suspect->mistake;
        g_free(suspect->prediction);
    }
    return found;
}
