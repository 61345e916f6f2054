#include "core/model/printed-steps.h"

enum { LONGEST_CAPTION = 300, MOST_DIGITS = 9 };

#define BLANKS " \t\r"

/* A number that is a word of its own, so not the start of "3.5" or "2nd". */
static gboolean read_number(const char **text, gint32 *number)
{
    const char *digits = *text + (**text == '-');
    const gsize count = strspn(digits, "0123456789");
    const char *end = digits + count;
    if (count == 0 || count > MOST_DIGITS || g_ascii_isalpha(*end) ||
        (*end == '.' && g_ascii_isdigit(end[1])))
        return FALSE;
    *number = (gint32)g_ascii_strtoll(*text, NULL, 10);
    *text = end;
    return TRUE;
}

/* How a line starts. */
typedef struct {
    gint32 numbers[2];
    const char *after[2]; /* NULL for a number that is not there */
    gboolean is_bracketed;
} Start;

static Start read_start(const char *line)
{
    Start start = {0};
    line += strspn(line, BLANKS);
    start.is_bracketed = *line == '(' || *line == '[';
    line += strspn(line, "([" BLANKS);
    for (int i = 0; i < 2 && read_number(&line, &start.numbers[i]); i++) {
        start.after[i] = line + strspn(line, ")],:" BLANKS);
        line += strspn(line, ",][" BLANKS);
    }
    return start;
}

static gboolean locate_cell(const GwQuery *query, const Start *start, GwPrintedStep *step)
{
    const GwProblem *problem = query->test_case->problem;
    const int shift = problem->board.first - query->counts_from;
    step->place = gw_problem_point(problem, start->numbers[0] + shift, start->numbers[1] + shift);
    step->caption = start->after[1];
    return start->after[1] != NULL;
}

/* Pieces are numbered in the order of the input, and the first listed one has the number that counting starts
 * from. */
static GwPoint place_of_number(const GwQuery *query, int number)
{
    const GwCase *test_case = query->test_case;
    int index = number - query->counts_from;
    for (int role = 0; role < test_case->problem->usual_role; role++)
        index += gw_case_count(test_case, role);
    for (int role = 0; role < test_case->problem->n_roles && index >= 0; role++) {
        if (index < gw_case_count(test_case, role))
            return gw_case_points(test_case, role)[index];
        index -= gw_case_count(test_case, role);
    }
    return GW_NOWHERE;
}

static gboolean has_piece_at(const GwCase *test_case, GwPoint place)
{
    for (int role = 0; role < test_case->problem->n_roles; role++)
        if (gw_case_find(test_case, role, place) >= 0)
            return TRUE;
    return FALSE;
}

/* "3 2" is a store's number and its depth, unless a piece stands at (3, 2). */
static gboolean locate_point(const GwQuery *query, const Start *start, GwPrintedStep *step)
{
    const GwPoint written = gw_problem_point(query->test_case->problem, start->numbers[0], start->numbers[1]);
    const GwPoint numbered = place_of_number(query, start->numbers[0]);
    const gboolean is_written =
        start->after[1] != NULL &&
        (start->is_bracketed || !gw_point_exists(numbered) || has_piece_at(query->test_case, written));
    step->place = is_written ? written : numbered;
    step->caption = start->after[is_written];
    return gw_point_exists(step->place);
}

static gpointer prepare(const GwResult *result)
{
    static gboolean (*const locators[GW_N_BOARD_KINDS])(const GwQuery *, const Start *, GwPrintedStep *) = {
        [GW_BOARD_GRID] = locate_cell, [GW_BOARD_PLANE] = locate_point};
    const GwQuery *query = &result->query;
    GArray *steps = g_array_new(FALSE, FALSE, sizeof(GwPrintedStep));
    const char *line = query->answer != NULL && query->answer->errors != NULL ? query->answer->errors : "";
    while (*line != '\0' && steps->len < GW_MOST_PRINTED_STEPS) {
        const char *end = line + strcspn(line, "\n");
        const Start start = read_start(line);
        GwPrintedStep step;
        if (start.after[0] != NULL && locators[query->test_case->problem->board.kind](query, &start, &step)) {
            step.length = (int)MIN(end - step.caption, LONGEST_CAPTION);
            g_array_append_val(steps, step);
        }
        line = end + (*end == '\n');
    }
    return steps;
}

static int count_steps(const GwResult *result)
{
    return (int)((const GArray *)result->telling)->len;
}

static char *caption(const GwResult *result, int number)
{
    const GwCase *test_case = result->query.test_case;
    const GwPrintedStep *step = &g_array_index((const GArray *)result->telling, GwPrintedStep, number);
    g_autofree char *rest = g_strstrip(g_utf8_make_valid(step->caption, step->length));
    for (char *letter = rest; *letter != '\0'; letter++)
        *letter = g_ascii_iscntrl(*letter) ? ' ' : *letter;
    GString *out = g_string_new(gw_problem_point_name(test_case->problem, step->place).text);
    if (*rest != '\0')
        gw_append_sentence(out, "%s", rest);
    if (!gw_region_holds(gw_case_region(test_case), step->place))
        gw_append_sentence(out, "— %s", _("That is off the board. Does your program count the other way?"));
    if (number == GW_MOST_PRINTED_STEPS - 1)
        gw_append_sentence(out, _("— Only the first %s steps are read."),
                           gw_number(GW_MOST_PRINTED_STEPS).text);
    return g_string_free(out, FALSE);
}

const GwStory gw_story_yours = {
    .keyword = "yours",
    .name = N_("Your steps"),
    .is_yours = TRUE,
    .prepare = prepare,
    .free = (GDestroyNotify)g_array_unref,
    .count_steps = count_steps,
    .caption = caption,
    .if_empty =
        N_("Each line on standard error that starts with a place, such as “3 4 d=2”, becomes a step here.")};
