#include "core/formats/posts/posted-answer.h"

#include "core/formats/reader.h"
#include "core/model/result.h"

/* A word for each piece in focus, or else one for the case. */
static int count_words(const GwCase *test_case)
{
    const GwProblem *problem = test_case->problem;
    return problem->format->is_answer == NULL ? 0
           : problem->focus_role >= 0         ? gw_case_count(test_case, problem->focus_role)
                                              : 1;
}

int gw_posted_answer_length(const GwScenario *scenario)
{
    int length = 0;
    for (int i = 0; i < gw_scenario_count(scenario); i++)
        length += count_words(gw_scenario_case(scenario, i));
    return length;
}

typedef struct {
    int case_index, word;
    GwPhrase given, right;
} Difference;

static gboolean find_difference(const GwScenario *scenario, Difference *difference)
{
    g_autoptr(GString) output = g_string_new(NULL);
    scenario->problem->solver->judge(scenario, GW_DEPTH_ANSWER, output, NULL);
    const char *right = output->str;
    for (int i = 0; i < gw_scenario_count(scenario); i++) {
        const GwAnswer *answer = gw_notes_answer(&scenario->notes, gw_scenario_case(scenario, i), i);
        char **given = answer != NULL ? answer->words : NULL;
        for (int word = 0; word < count_words(gw_scenario_case(scenario, i)); word++) {
            right += strspn(right, " \n");
            const gsize length = strcspn(right, " \n");
            if (given != NULL &&
                (*given == NULL || strlen(*given) != length || memcmp(*given, right, length) != 0)) {
                *difference = (Difference){i, word,
                                           *given != NULL ? gw_excerpt(*given, strlen(*given))
                                                          : gw_phrase("%s", _("nothing")),
                                           gw_excerpt(right, length)};
                return TRUE;
            }
            given = given != NULL ? given + 1 : NULL;
            right += length;
        }
    }
    return FALSE;
}

gboolean gw_posted_answer_keep(GwScenario *scenario, char *const *words, int count)
{
    GPtrArray *answers = gw_answers_new();
    for (int i = 0, taken = 0; i < gw_scenario_count(scenario); i++) {
        GwAnswer *answer = gw_answer_new(sizeof *answer, gw_scenario_case(scenario, i), NULL);
        answer->is_posted = TRUE;
        const int wanted = count_words(answer->test_case);
        answer->words = g_new0(char *, wanted + 1);
        for (int word = 0; word < wanted && taken < count; word++)
            answer->words[word] = g_strdup(words[taken++]);
        g_ptr_array_add(answers, answer);
    }
    GwNotes *notes = &scenario->notes;
    gw_notes_set_answers(notes, answers);

    Difference difference = {0};
    notes->shows_answer = find_difference(scenario, &difference);
    notes->case_index = difference.case_index;
    notes->focus = difference.word;
    return !notes->shows_answer;
}

char *gw_posted_answer_difference(const GwScenario *scenario)
{
    const GwProblem *problem = scenario->problem;
    Difference difference = {0};
    if (!gw_notes_are_posted(&scenario->notes) || !gw_scenario_check_finished(scenario, NULL) ||
        !find_difference(scenario, &difference))
        return NULL;
    const GwPhrase subject =
        problem->focus_role >= 0
            ? gw_problem_piece_name(problem, (GwPiece){problem->focus_role, difference.word})
            : gw_phrase(_("Case %d"), difference.case_index + 1);
    return g_strdup_printf(_("%s: the post says %s, right is %s."), subject.text, difference.given.text,
                           difference.right.text);
}
