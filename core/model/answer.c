#include "core/model/answer.h"

gpointer gw_answer_new(gsize size, GwCase *test_case, const char *snapshot)
{
    GwAnswer *answer = g_atomic_rc_box_alloc0(size);
    answer->test_case = gw_case_ref(test_case);
    answer->free_piece = GW_NO_PIECE;
    answer->snapshot = g_strdup(snapshot);
    return answer;
}

GwAnswer *gw_answer_ref(GwAnswer *answer)
{
    return g_atomic_rc_box_acquire(answer);
}

static void clear(gpointer data)
{
    GwAnswer *answer = data;
    if (answer->clear_extension != NULL)
        answer->clear_extension(answer);
    gw_case_unref(answer->test_case);
    g_free(answer->snapshot);
    g_strfreev(answer->words);
    g_strfreev(answer->right_words);
    g_free(answer->errors);
    g_free(answer->headline);
    g_free(answer->detail);
}

void gw_answer_unref(GwAnswer *answer)
{
    g_atomic_rc_box_release_full(answer, clear);
}

GwAnswer *gw_answer_set_trouble(GwAnswer *answer, GwTrouble trouble, const char *headline, const char *detail)
{
    g_free(answer->headline);
    g_free(answer->detail);
    answer->trouble = trouble;
    answer->headline = g_strdup(headline);
    answer->detail = g_strdup(detail);
    return answer;
}

gboolean gw_answer_is_about(const GwAnswer *answer, const GwCase *test_case)
{
    return answer != NULL && gw_case_equal_but(answer->test_case, test_case, answer->free_piece);
}

int gw_count_words(const char *output)
{
    int count = 0;
    for (const char *at = output; *(at += strspn(at, GW_SPACES)) != '\0'; at += strcspn(at, GW_SPACES))
        count++;
    return count;
}

int gw_answer_find_wrong_word(const GwAnswer *answer)
{
    for (int i = 0; answer->words != NULL && answer->right_words != NULL; i++) {
        if (g_strcmp0(answer->words[i], answer->right_words[i]) != 0)
            return i;
        if (answer->words[i] == NULL)
            break;
    }
    return -1;
}

GwPhrase gw_word_name(const GwCase *test_case, int case_index, int word, int n_words)
{
    const GwProblem *problem = test_case->problem;
    if (problem->focus_role >= 0)
        return gw_problem_piece_name(problem, (GwPiece){problem->focus_role, word});
    const GwPhrase of_case = gw_phrase(_("Case %d"), case_index + 1);
    const GwPhrase within =
        problem->answers_each_cell
            ? gw_phrase(_("Cell %s"), gw_problem_point_name(problem, gw_case_cell(test_case, word)).text)
        : n_words > 1 ? gw_phrase(_("Answer %d"), word + 1)
                      : gw_phrase("%s", _("The answer"));
    return problem->max_cases == 1 ? within
           : n_words > 1           ? gw_phrase("%s · %s", of_case.text, within.text)
                                   : of_case;
}
