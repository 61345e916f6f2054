#include "core/judge/runner.h"

#include "core/formats/judge-text.h"
#include "core/model/result.h"
#include "core/run/languages.h"

#define SPACES " \t\r\n\v\f"
#define WANTS N_("One source file in C, C++, Python or Java that reads standard input.")

typedef struct {
    const char *start;
    gsize length; /* 0 at the end */
} Word;

static Word next_word(Word previous)
{
    const char *start = previous.start + previous.length;
    start += strspn(start, SPACES);
    return (Word){start, strcspn(start, SPACES)};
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

static void compare(GwOutcome *outcome, gboolean by_case)
{
    const GwProblem *problem = outcome->input->problem;
    Word given;
    Word right;
    const int index = find_difference(outcome->output, outcome->expected, &given, &right);
    if (index < 0)
        return;
    const GwPhrase yours =
        given.length > 0 ? gw_excerpt(given.start, given.length) : gw_phrase("%s", _("nothing"));
    if (right.length == 0) {
        gw_outcome_fail(outcome, GW_VERDICT_WRONG_ANSWER,
                        _("The answers are right, but “%s” is printed after them."), yours.text);
        return;
    }
    const GwPhrase subject = by_case ? gw_phrase(_("Case %d"), index + 1)
                                     : gw_problem_piece_name(problem, (GwPiece){problem->focus_role, index});
    gw_outcome_fail(outcome, GW_VERDICT_WRONG_ANSWER, _("%s: yours %s, right %s."), subject.text, yours.text,
                    gw_excerpt(right.start, right.length).text);
    outcome->case_index = by_case ? index : 0;
    outcome->focus = by_case ? -1 : index;
    outcome->claim = by_case ? g_bytes_new(given.start, given.length)
                             : g_bytes_new(outcome->output, strlen(outcome->output));
}

static gboolean run_and_compare(const GwProgram *program, const GwTempFolder *folder, const GwCancel *cancel,
                                GwOutcome *outcome, gboolean by_case, GError **error)
{
    g_autofree char *input = gw_judge_text_write(outcome->input);
    g_autofree char *input_path = gw_temp_folder_write(folder, ".input", input, -1, error);
    g_auto(GwRun) run = {0};
    if (input_path == NULL || !gw_process_run((const char *const *)program->command, folder, input_path,
                                              program->limits, cancel, &run, error))
        return FALSE;
    GString *expected = g_string_new(NULL);
    outcome->input->problem->solver->judge(outcome->input, GW_DEPTH_ANSWER, expected);
    outcome->expected = g_string_free(expected, FALSE);
    if (gw_outcome_take_run(outcome, &run, program->limits))
        compare(outcome, by_case);
    return TRUE;
}

static gboolean run_by_case(const GwProgram *program, const GwTempFolder *folder, const GwCancel *cancel,
                            GwOutcome *outcome, GError **error)
{
    return run_and_compare(program, folder, cancel, outcome, TRUE, error);
}

static gboolean run_by_piece(const GwProgram *program, const GwTempFolder *folder, const GwCancel *cancel,
                             GwOutcome *outcome, GError **error)
{
    return run_and_compare(program, folder, cancel, outcome, FALSE, error);
}

const GwRunner gw_runner_by_case = {WANTS, gw_program_build, run_by_case};
const GwRunner gw_runner_by_piece = {WANTS, gw_program_build, run_by_piece};
