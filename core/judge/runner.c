#include "core/judge/runner.h"

#include "core/base/error.h"
#include "core/build/building.h"
#include "core/formats/judge-text.h"
#include "core/model/result.h"

#define THREAD_CRASH "^Exception in thread |^thread '.*'.* panicked at"
#define WANTS \
    N_("A program that reads standard input, in C, C++, Python, Java, JavaScript, Kotlin, Go or Rust.")

typedef struct {
    const char *start;
    gsize length; /* 0 at the end */
} Word;

static Word next_word(Word previous)
{
    const char *start = previous.start + previous.length;
    start += strspn(start, GW_SPACES);
    return (Word){start, strcspn(start, GW_SPACES)};
}

/* The index of the first word that differs, or -1. */
static int find_difference(const char *output, const char *expected, Word *given, Word *right)
{
    *given = (Word){output, 0};
    *right = (Word){expected, 0};
    for (int index = 0;; index++) {
        *given = next_word(*given);
        *right = next_word(*right);
        if (given->length != right->length || memcmp(given->start, right->start, right->length) != 0)
            return index;
        if (right->length == 0)
            return -1;
    }
}

gboolean gw_outputs_match(const char *a, const char *b)
{
    Word unused[2];
    return find_difference(a, b, &unused[0], &unused[1]) < 0;
}

/* For outputs with the same words. */
static gboolean break_lines_alike(const char *a, const char *b)
{
    for (Word one = next_word((Word){a, 0}), other = next_word((Word){b, 0}); one.length > 0;) {
        const Word next[] = {next_word(one), next_word(other)};
        if (next[0].length > 0 &&
            (memchr(one.start, '\n', (gsize)(next[0].start - one.start)) == NULL) !=
                (memchr(other.start, '\n', (gsize)(next[1].start - other.start)) == NULL))
            return FALSE;
        one = next[0];
        other = next[1];
    }
    return TRUE;
}

/* So many words, or as many as are left, after this one. */
static GStrv take_words(Word *word, int most)
{
    GStrv words = g_new0(char *, most + 1);
    for (int i = 0; i < most && (*word = next_word(*word)).length > 0; i++)
        words[i] = g_strndup(word->start, word->length);
    return words;
}

/* Returns how many words each case's answer has. */
static int *expect(GwOutcome *outcome, GError **error)
{
    g_autofree int *counts = g_new0(int, gw_scenario_count(outcome->input));
    g_autoptr(GString) expected = g_string_new(NULL);
    for (int i = 0; i < gw_scenario_count(outcome->input); i++) {
        g_autoptr(GwScenario) alone = gw_scenario_of_case(gw_scenario_case(outcome->input, i));
        const gsize start = expected->len;
        memcpy(alone->settings, outcome->input->settings, sizeof alone->settings);
        if (!alone->problem->solver->judge(alone, GW_DEPTH_ANSWER, expected, error))
            return NULL;
        counts[i] = gw_count_words(expected->str + start);
    }
    outcome->expected = g_string_free(g_steal_pointer(&expected), FALSE);
    return g_steal_pointer(&counts);
}

static void keep_answers(const GwProgram *program, GwOutcome *outcome, const int *counts)
{
    Word given = {outcome->output, 0};
    Word right = {outcome->expected, 0};
    for (int i = 0; i < gw_scenario_count(outcome->input); i++) {
        GwAnswer *answer =
            gw_answer_new(sizeof *answer, gw_scenario_case(outcome->input, i), program->snapshot->digest);
        answer->words = take_words(&given, counts[i]);
        answer->right_words = take_words(&right, counts[i]);
        g_ptr_array_add(outcome->answers, answer);
    }
}

/* A probe is right only if a judge would accept all that was printed for its case. */
static void fill_in_probe(const GwAnswer *answer, int focus, GwProbe *probe)
{
    const guint index = (guint)(focus >= 0 ? focus : MAX(gw_answer_find_wrong_word(answer), 0));
    const guint count = g_strv_length(answer->words);
    const char *yours = index < count ? answer->words[index] : "nothing";
    g_strlcpy(probe->right, answer->right_words[index], sizeof probe->right);
    if (g_str_equal(yours, probe->right))
        yours = answer->trouble == GW_TROUBLE_FAILED         ? "extra"
                : count < g_strv_length(answer->right_words) ? "too-few"
                : !g_strv_equal((const char *const *)answer->words, (const char *const *)answer->right_words)
                    ? "other"
                    : yours;
    const GwPhrase safe = gw_excerpt(yours, strlen(yours));
    g_utf8_strncpy(probe->yours, safe.text, g_utf8_strlen(safe.text, sizeof probe->yours - 1));
    probe->kind = g_str_equal(yours, probe->right) ? GW_PROBE_RIGHT : GW_PROBE_WRONG;
}

/* Adds a sentence on the first character of the word that its author cannot see, if it has one. */
static void name_the_invisible(GwOutcome *outcome, Word word)
{
    for (const char *at = word.start; at < word.start + word.length; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        const char *name = g_str_has_prefix(at, GW_SHOWN_NUL) ? _("a NUL character, which ends a C string")
                           : g_str_has_prefix(at, "\033[")    ? _("a terminal’s colour code")
                           : character == 0xFFFD              ? _("bytes that are not text")
                           : character == 0xFEFF              ? _("a byte order mark")
                           : g_unichar_isspace(character)     ? _("a space that is not a plain one")
                           : !g_unichar_isprint(character) || g_unichar_iszerowidth(character)
                               ? _("an invisible character")
                               : NULL;
        if (name == NULL)
            continue;
        g_autoptr(GString) detail = g_string_new(outcome->detail);
        const GwPhrase code = gw_phrase(" (U+%04X)", g_str_has_prefix(at, GW_SHOWN_NUL) ? 0 : character);
        gw_append_sentence(detail, _("It prints %s%s, and a judge counts that as part of the answer."), name,
                           character != 0xFFFD ? code.text : "");
        gw_outcome_fail(outcome, outcome->verdict, "%s", detail->str);
        return;
    }
}

static void compare(GwOutcome *outcome, const int *counts)
{
    Word given;
    Word right;
    const int index = find_difference(outcome->output, outcome->expected, &given, &right);
    outcome->is_misshapen = index < 0 && !break_lines_alike(outcome->output, outcome->expected);
    if (index < 0)
        return;
    outcome->is_miscounted = gw_count_words(outcome->output) != gw_count_words(outcome->expected);
    const GwPhrase yours =
        given.length > 0 ? gw_excerpt(given.start, given.length) : gw_phrase("%s", _("nothing"));
    if (right.length == 0) {
        gw_outcome_fail(outcome, GW_VERDICT_WRONG_ANSWER,
                        _("The answers are right, but “%s” is printed after them."), yours.text);
        name_the_invisible(outcome, given);
        for (guint i = 0; outcome->answers != NULL && i < outcome->answers->len; i++)
            gw_answer_set_trouble(outcome->answers->pdata[i], GW_TROUBLE_FAILED,
                                  gw_verdict_name(outcome->verdict), outcome->detail);
        return;
    }
    int word = index;
    const int last = gw_scenario_count(outcome->input) - 1;
    for (outcome->case_index = 0; outcome->case_index < last && word >= counts[outcome->case_index];
         outcome->case_index++)
        word -= counts[outcome->case_index];
    const GwCase *test_case = gw_scenario_case(outcome->input, outcome->case_index);
    const GwPhrase subject = gw_word_name(test_case, outcome->case_index, word, counts[outcome->case_index]);
    gw_outcome_fail(outcome, GW_VERDICT_WRONG_ANSWER, _("%s: yours %s, right %s."), subject.text, yours.text,
                    gw_excerpt(right.start, right.length).text);
    name_the_invisible(outcome, given);
    outcome->focus = test_case->problem->focus_role >= 0 || test_case->problem->answers_each_cell ? word : -1;
}

static gboolean run_and_compare(const GwRunPlace *place, GwOutcome *outcome, GError **error)
{
    g_autofree int *counts = expect(outcome, error);
    g_autofree char *input = gw_judge_text_write(outcome->input);
    g_auto(GwRun) run = {0};
    if (counts == NULL ||
        !gw_run_on_input(place, (const char *const *)place->program->commands[0], input, &run, error))
        return FALSE;

    const gboolean ended_well = gw_outcome_take_run(outcome, &run, place->limits);
    if (outcome->answers != NULL)
        keep_answers(place->program, outcome, counts);
    if (ended_well)
        compare(outcome, counts);
    /* The process outlives the thread, and exits as if all were well. */
    if (outcome->verdict == GW_VERDICT_WRONG_ANSWER && gw_text_matches(outcome->errors, THREAD_CRASH))
        gw_outcome_fail(outcome, GW_VERDICT_RUNTIME_ERROR, _("One of its threads crashed."));
    return TRUE;
}

const GwRunner gw_runner_by_case = {
    .wants = WANTS,
    .build = gw_build_whole_program,
    .run = run_and_compare,
    .fill_in_probe = fill_in_probe,
    .lines =
        N_("The words are right, but the statement wants one line for each case. A judge may refuse them.")};
const GwRunner gw_runner_by_piece = {
    .wants = WANTS,
    .build = gw_build_whole_program,
    .run = run_and_compare,
    .fill_in_probe = fill_in_probe,
    .lines =
        N_("The numbers are right, but the statement wants them all on one line. A judge may refuse them.")};

const GwRunner gw_runner_by_line = {
    .wants = WANTS,
    .build = gw_build_whole_program,
    .run = run_and_compare,
    .fill_in_probe = fill_in_probe,
    .lines =
        N_("The words are right, but not on the lines that the statement wants. A judge may refuse them.")};

GwRecording *gw_record_case(const GwProgram *program, const GwScenario *input, int case_index,
                            GwRecordTerms terms, const GwCancel *cancel, GError **error)
{
    const GwRunner *runner = input->problem->runner;
    return runner->record != NULL ? runner->record(program, input, case_index, terms, cancel, error)
                                  : gw_record(program, input, terms, cancel, error);
}
