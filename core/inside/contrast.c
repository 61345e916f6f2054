#include "core/inside/contrast.h"

#define A_COMPARISON "(?<![<>=-])[<>](?![<>])"

enum { MEASURING_STEPS = 8, MOST_COMPARED = 5000 };

/* A step of the wrong run, and the same one of the right run. */
typedef struct {
    const GwRecording *wrong, *right;
    int step, twin;
} Pair;

static const GwDeparture no_departure = {.step = -1};

static gboolean is_on_one_line(Pair pair)
{
    return pair.step < gw_recording_count(pair.wrong) && pair.twin < gw_recording_count(pair.right) &&
           gw_source_line_equal(gw_recording_step(pair.wrong, pair.step)->line,
                                gw_recording_step(pair.right, pair.twin)->line);
}

static Pair shifted(Pair pair, int steps)
{
    return (Pair){pair.wrong, pair.right, pair.step + steps, pair.twin + steps};
}

/* Whether the variable holds something else in the right run, once the pair has run. */
static gboolean differs(Pair pair, int variable)
{
    const int twin = gw_recording_find_twin(pair.right, pair.wrong, variable);
    return !gw_value_equal(gw_recording_latest(pair.wrong, variable, pair.step).value,
                           twin >= 0 ? gw_recording_latest(pair.right, twin, pair.twin).value : GW_NO_VALUE);
}

static gboolean differs_throughout(Pair pair, int steps, int variable)
{
    for (int i = 0; i < steps; i++)
        if (!differs(shifted(pair, i), variable))
            return FALSE;
    return TRUE;
}

/* A count of cases or a place in the input rightly goes on from case to case. Marks, queues and flags do not.
 */
static gboolean could_be_left_over(const GwRecording *recording, int variable, int before, int now)
{
    const GwValue value = gw_recording_latest(recording, variable, before).value;
    if (!gw_value_is_container(value) && gw_recording_latest(recording, variable, now).step > before)
        return FALSE;
    const GArray *history = gw_recording_variable(recording, variable)->history;
    gint64 number = 0;
    if (value.kind != GW_VALUE_INTEGER)
        return gw_value_exists(value) && history->len > 1;
    return gw_value_numbers(value, &number, 1) && number == 1 && history->len <= 2;
}

GwDeparture gw_contrast_with_fresh_start(const GwGround *wrong, const GwRecording *alone, int n_cases)
{
    const GwRecording *recording = wrong->recording;
    if (wrong->steps.min == 0)
        return no_departure;
    Pair pair = {recording, alone, wrong->steps.min,
                 gw_recording_next_run(alone, gw_recording_step(recording, wrong->steps.min)->line, -1)};
    int shared = 0;
    while (pair.twin >= 0 && shared < MOST_COMPARED && is_on_one_line(shifted(pair, shared)))
        shared++;
    /* The latest line before they part that reads something different. */
    for (int back = shared - 1; back >= MAX(shared - MEASURING_STEPS, 1); back--) {
        const GwSourceLine line = gw_recording_step(recording, pair.step + back)->line;
        for (int i = 0; i < (int)recording->variables->len; i++) {
            const char *name = gw_recording_variable(recording, i)->name;
            if (!could_be_left_over(recording, i, wrong->steps.min, pair.step + back - 1) ||
                !differs_throughout(pair, back, i) || !gw_source_line_mentions(line, name))
                continue;

            GwDeparture departure = gw_departure(
                recording, pair.step + back, FALSE,
                g_strdup_printf(_("case %d starts with what the one before left in “%s”"), n_cases, name));
            departure.line = gw_recording_origin(recording, i);
            departure.suspects.min = wrong->steps.min;
            departure.right_says = g_strdup(_("A right search starts each case afresh."));
            return departure;
        }
    }
    return no_departure;
}

/* Whether the step decided something differently: a flag, or an entry of a table. */
static gboolean decides_otherwise(Pair pair)
{
    for (int side = 0; side < 2; side++, pair = (Pair){pair.right, pair.wrong, pair.twin, pair.step}) {
        const GwStep *step = gw_recording_step(pair.wrong, pair.step);
        for (int i = 0; i < step->n_changes; i++) {
            const GwChange *change = gw_step_change(pair.wrong, step, i);
            if ((change->value.kind == GW_VALUE_TRUTH || gw_value_is_container(change->value)) &&
                differs(pair, change->variable) && !differs(shifted(pair, -1), change->variable) &&
                gw_source_line_matches(step->line, A_COMPARISON))
                return TRUE;
        }
    }
    return FALSE;
}

static gboolean is_part_of_length(GwValue value, GwPoint from, GwPoint to)
{
    const gint64 parts[] = {to.x, to.y, (gint64)to.x - from.x, (gint64)to.y - from.y,
                            gw_point_distance(from, to)};
    const double number = g_ascii_strtod(value.start, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        if (ABS(number) == (double)ABS(parts[i]))
            return TRUE;
    return FALSE;
}

/* Before the test, the first line that works out a number from the leg which is no part of its length; or -1.
 */
static int find_wrong_measure(Pair test, GwPoint from, GwPoint to)
{
    for (int back = MIN(MEASURING_STEPS, test.step); back > 0; back--) {
        const GwStep *step = gw_recording_step(test.wrong, test.step - back);
        for (int i = 0; i < step->n_changes; i++) {
            const GwChange *change = gw_step_change(test.wrong, step, i);
            const gboolean is_number =
                change->value.kind == GW_VALUE_INTEGER || g_ascii_isdigit(*change->value.start);
            if (is_number && differs(shifted(test, -back), change->variable) &&
                !is_part_of_length(change->value, from, to) && gw_source_line_matches(step->line, "[-+*/]"))
                return test.step - back;
        }
    }
    return -1;
}

/* A test cannot be blamed unless the lines up to it had both ends of the leg as the input has them. */
static gboolean knows_the_leg(const GwRecording *recording, int test, GwPoint from, GwPoint to)
{
    enum { MOST_NUMBERS = 256 };
    const gint64 wanted[] = {from.x, from.y, to.x, to.y};
    guint found = 0;
    for (int i = 0; i < (int)recording->variables->len; i++) {
        gboolean is_used = FALSE;
        for (int step = MAX(test - MEASURING_STEPS / 2, 0); step <= test && !is_used; step++)
            is_used = gw_source_line_mentions(gw_recording_step(recording, step)->line,
                                              gw_recording_variable(recording, i)->name);
        gint64 numbers[MOST_NUMBERS];
        const int count =
            is_used ? gw_value_numbers(gw_recording_latest(recording, i, test).value, numbers, MOST_NUMBERS)
                    : 0;
        for (int k = 0; k < count * (int)G_N_ELEMENTS(wanted); k++)
            found |= (guint)(numbers[k % count] == wanted[k / count]) << k / count;
    }
    return found == (1U << G_N_ELEMENTS(wanted)) - 1;
}

GwDeparture gw_contrast_with_other_leg(const GwGround *wrong, const GwRecording *moved, GwPoint from,
                                       GwPoint to)
{
    Pair pair = {wrong->recording, moved};
    if (!is_on_one_line(pair))
        return no_departure;
    while (is_on_one_line(shifted(pair, 1)) && pair.step < MOST_COMPARED && !decides_otherwise(pair))
        pair = shifted(pair, 1);
    /* The comparison may be in a function that the test has just called. */
    while (pair.step > 0 && gw_recording_step(pair.wrong, pair.step)->resumes &&
           !gw_source_line_matches(gw_recording_step(pair.wrong, pair.step)->line, A_COMPARISON))
        pair = shifted(pair, -1);
    const GwStep *test = gw_recording_step(pair.wrong, pair.step);
    if (!gw_source_line_matches(test->line, A_COMPARISON))
        return no_departure;
    const int measure = find_wrong_measure(pair, from, to);
    const gboolean is_allowed = gw_ground_move(wrong, from, to) == GW_MOVE_ALLOWED;
    const GwPhrase names[] = {gw_ground_name(wrong, from), gw_ground_name(wrong, to)};
    GwDeparture departure =
        gw_departure(pair.wrong, measure >= 0 ? measure : pair.step,
                     knows_the_leg(pair.wrong, pair.step, from, to) && (measure >= 0 || !test->resumes),
                     is_allowed ? g_strdup_printf(_("it turned down the way from %s to %s, which is allowed"),
                                                  names[0].text, names[1].text)
                                : g_strdup_printf(_("it went from %s to %s, which is %s"), names[0].text,
                                                  names[1].text, gw_ground_refusal(wrong, from, to)));
    departure.suspects.max = pair.step;
    *(is_allowed ? &departure.right_from : &departure.wrong_from) = from;
    *(is_allowed ? &departure.right_to : &departure.wrong_to) = to;
    return departure;
}
