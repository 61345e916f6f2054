#include "core/formats/posts/posted-answer.h"

#include "core/formats/reader.h"
#include "core/model/result.h"
#include "core/model/statement.h"

static char *find_in_answer(const char *answer, const GwToken *token)
{
    const gsize length = (gsize)(token->end - token->start);
    GwLexer lexer = {answer, answer, answer + strlen(answer), TRUE};
    for (GwToken word = gw_lexer_next(&lexer); word.kind != GW_TOKEN_END; word = gw_lexer_next(&lexer)) {
        if (word.kind == GW_TOKEN_NUMBER && token->kind == GW_TOKEN_NUMBER)
            return g_strdup_printf("%" G_GINT64_FORMAT, token->value);
        if ((gsize)(word.end - word.start) == length &&
            g_ascii_strncasecmp(word.start, token->start, length) == 0)
            return g_strndup(word.start, length);
    }
    return NULL;
}

char *gw_posted_answer_word(const GwProblem *problem, const GwToken *token)
{
    char *word = NULL;
    for (const GwBlock *block = problem->statement;
         problem->format->prints_words && word == NULL && block->kind != GW_BLOCK_END; block++)
        word = block->kind == GW_BLOCK_SAMPLE ? find_in_answer(block->answer, token) : NULL;
    return word;
}

static int count_words(GwCase *test_case)
{
    g_autoptr(GwScenario) alone = gw_scenario_of_case(test_case);
    g_autoptr(GString) output = g_string_new(NULL);
    const gboolean has_words = alone->problem->format->prints_words &&
                               alone->problem->solver->judge(alone, GW_DEPTH_ANSWER, output, NULL);
    return has_words ? gw_count_words(output->str) : 0;
}

int gw_posted_answer_length(const GwScenario *scenario)
{
    int length = 0;
    for (int i = 0; i < gw_scenario_count(scenario); i++)
        length += count_words(gw_scenario_case(scenario, i));
    return length;
}

typedef struct {
    int case_index, word, n_words;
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
        for (int word = 0, n_words = count_words(gw_scenario_case(scenario, i)); word < n_words; word++) {
            right += strspn(right, GW_SPACES);
            const gsize length = strcspn(right, GW_SPACES);
            if (given != NULL &&
                (*given == NULL || strlen(*given) != length || memcmp(*given, right, length) != 0)) {
                *difference = (Difference){i, word, n_words,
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
    notes->focus = scenario->problem->focus_role >= 0 ? difference.word : 0;
    return !notes->shows_answer;
}

char *gw_posted_answer_difference(const GwScenario *scenario)
{
    Difference difference = {0};
    if (!gw_notes_are_posted(&scenario->notes) || !gw_scenario_check_finished(scenario, NULL) ||
        !find_difference(scenario, &difference))
        return NULL;
    const GwPhrase subject = gw_word_name(gw_scenario_case(scenario, difference.case_index),
                                          difference.case_index, difference.word, difference.n_words);
    return g_strdup_printf(_("%s: the post says %s, right is %s."), subject.text, difference.given.text,
                           difference.right.text);
}
