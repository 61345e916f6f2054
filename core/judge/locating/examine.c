#include "core/judge/locating/examine.h"

#include "core/inside/contrast.h"

/* On more places, a recording is cut long before the search is over. */
enum { MOST_PLACES = 900 };

/* Enough for a few thousand steps, and an endless program has said all by then. */
enum { SHORT_RUN_MS = 1200 };

typedef struct {
    const GwCheck *check;
    const GwReport *report;
    const GwReading *reading;
} Examination;

static const GwDeparture no_departure = {.step = -1};

static GwRecordTerms terms_of(const GwCheck *check)
{
    return (GwRecordTerms){.urgency = GW_URGENCY_CHECK, .files = check->files};
}

void gw_add_example(GwRecording *recording, const GwProgram *program, const GwProblem *problem,
                    GwRecordTerms terms, const GwCancel *cancel)
{
    if (recording == NULL || recording->end == GW_RECORDING_CUT || problem->trials->example == NULL)
        return;
    recording->example.input = gw_scenario_new(problem);
    gw_trials_add_text(recording->example.input, problem->trials->example);
    terms.cpu_ms = SHORT_RUN_MS;
    recording->example.recording = gw_record(program, recording->example.input, terms, cancel, NULL);
}

static GwRecording *record_if_right(const Examination *self, const GwScenario *input)
{
    const GwTerms terms = gw_check_terms(self->check, self->report->program);
    g_auto(GwOutcome) outcome = {0};
    return gw_attempt(&terms, input, self->check->cancel, &outcome, NULL) &&
                   outcome.verdict == GW_VERDICT_ACCEPTED
               ? gw_record(terms.program, input, terms_of(self->check), self->check->cancel, NULL)
               : NULL;
}

static GwDeparture contrast_with_fresh_start(const Examination *self, int case_index)
{
    const GwGround *ground = &self->reading->ground;
    g_autoptr(GwScenario) alone =
        gw_scenario_of_case(gw_scenario_case(self->report->outcome.input, case_index));
    g_autoptr(GwRecording) fresh = record_if_right(self, alone);
    const GwDeparture departure =
        fresh != NULL ? gw_contrast_with_fresh_start(ground, fresh, case_index + 1) : no_departure;
    if (fresh == NULL || departure.says != NULL || ground->recording->end == GW_RECORDING_CRASHED)
        return departure;
    return gw_departure(
        ground->recording, ground->steps.min, FALSE,
        g_strdup_printf(_("it gets case %d right alone, and wrong after the one before"), case_index + 1));
}

static gboolean has_the_same_moves(const GwGround *ground, const GwScenario *input)
{
    const GwGraph *graph = &ground->right->graph;
    g_autoptr(GwResult) other = gw_solve_case(input, 0, GW_DEPTH_ANSWER);
    for (int place = 0; place < graph->n_places; place++)
        for (int i = 0; i < graph->n_neighbours; i++)
            if (graph->neighbour(ground->result, place, i).refusal !=
                graph->neighbour(other, place, i).refusal)
                return FALSE;
    return TRUE;
}

/* Whether a search comes to the first place before the second, which it may never come to. */
static gboolean comes_before(const GwGround *ground, GwPoint a, GwPoint b)
{
    return (guint)gw_ground_distance(ground, a) < (guint)gw_ground_distance(ground, b);
}

/* Of the places that come before this one, the nearest. */
static GwPoint find_anchor(const GwGround *ground, GwPoint point)
{
    GwPoint anchor = ground->start;
    for (int place = 0; place < ground->right->graph.n_places; place++) {
        const GwPoint other = ground->right->graph.point(ground->result, place);
        if (comes_before(ground, other, point) &&
            gw_point_distance(other, point) < gw_point_distance(anchor, point))
            anchor = other;
    }
    return anchor;
}

/* On a plane, all that lies beyond a leg can be put plainly within reach, or plainly out of it. */
static GwDeparture contrast_with_other_leg(const Examination *self, GwPoint to, double factor)
{
    const GwGround *ground = &self->reading->ground;
    const GwPoint from = find_anchor(ground, to);
    const double stretch = gw_ground_move(ground, from, to) == GW_MOVE_ALLOWED ? 1 / factor - 1 : factor - 1;
    const GwPoint shift = {(gint32)(stretch * (to.x - from.x)), (gint32)(stretch * (to.y - from.y))};
    g_autoptr(GwScenario) moved = gw_scenario_copy(self->report->outcome.input);
    const GwCase *test_case = gw_scenario_writable_case(moved, 0);
    for (int role = 0; role < moved->problem->n_roles; role++) {
        for (int i = 0; i < gw_case_count(test_case, role); i++) {
            GwPoint *point = &g_array_index(test_case->pieces[role], GwPoint, i);
            if (!comes_before(ground, *point, to))
                *point = (GwPoint){point->x + shift.x, point->y + shift.y};
        }
    }
    g_autoptr(GwRecording) right = has_the_same_moves(ground, moved) ? record_if_right(self, moved) : NULL;
    return right != NULL ? gw_contrast_with_other_leg(ground, right, from, to) : no_departure;
}

static GwDeparture contrast_with_other_legs(const Examination *self)
{
    enum { MOST_LEGS = 4 };
    const GwGround *ground = &self->reading->ground;
    const GwGraph *graph = &ground->right->graph;
    GwDeparture departure = no_departure;
    const double factors[] = {1.6, 16};
    for (int place = 0; place < MIN(graph->n_places, MOST_LEGS + 1); place++)
        for (gsize i = 0; i < G_N_ELEMENTS(factors) && departure.says == NULL; i++)
            if (!gw_point_equal(graph->point(ground->result, place), ground->start))
                departure = contrast_with_other_leg(self, graph->point(ground->result, place), factors[i]);
    return departure;
}

static GwDeparture at_the_crash(const GwRecording *recording)
{
    GwDeparture departure =
        gw_departure(recording, gw_recording_count(recording) - 1, TRUE, g_strdup(_("it crashed here")));
    departure.is_only_a_symptom = TRUE;
    return departure;
}

static GwDeparture depart(const Examination *self, int case_index)
{
    const GwOutcome *outcome = &self->report->outcome;
    const GwRecording *recording = self->reading->ground.recording;
    if (recording->end == GW_RECORDING_CUT && outcome->verdict != GW_VERDICT_WRONG_ANSWER)
        return gw_departure_of_endless(self->reading);
    GwDeparture departure = no_departure;
    if (case_index > 0)
        departure = contrast_with_fresh_start(self, case_index);
    else if (gw_scenario_count(outcome->input) == 1 && outcome->verdict == GW_VERDICT_WRONG_ANSWER &&
             outcome->input->problem->board.kind == GW_BOARD_PLANE)
        departure = contrast_with_other_legs(self);
    if (departure.says == NULL)
        departure = gw_departure_find(self->reading, outcome->focus);
    if (departure.says == NULL && recording->end == GW_RECORDING_CRASHED)
        return at_the_crash(recording);
    return departure;
}

static gboolean is_small(const GwScenario *input)
{
    gint64 places = 0;
    for (int i = 0; i < gw_scenario_count(input) && input->problem->graph != NULL; i++) {
        g_autoptr(GwResult) result = gw_solve_case(input, i, GW_DEPTH_ANSWER);
        const GwGraph graph = input->problem->graph(result);
        places += graph.n_places > 0 ? graph.n_places / graph.n_states : MOST_PLACES + 1;
    }
    return places > 0 && places <= MOST_PLACES;
}

GwDeparture gw_examine_reading(const GwCheck *check, const GwReport *report, const GwReading *reading,
                               int case_index)
{
    return is_small(report->outcome.input) ? depart(&(Examination){check, report, reading}, case_index)
                                           : no_departure;
}

static void add_line(GArray *lines, GwSourceLine line)
{
    if (line.source != NULL && gw_source_lines_find(lines, line) == lines->len)
        g_array_append_val(lines, line);
}

/* A part of a program is no search, so its recording tells only where it broke down. */
static GwDeparture examine_part(const GwCheck *check, const GwReport *report)
{
    /* On a larger input it may well be cut in a loop that ends. */
    enum { MOST_CELLS = 64 };
    const GwOutcome *outcome = &report->outcome;
    const gboolean has_crashed = outcome->verdict == GW_VERDICT_RUNTIME_ERROR;
    if (outcome->verdict == GW_VERDICT_WRONG_ANSWER ||
        (!has_crashed && gw_scenario_usage(outcome->input).cells > MOST_CELLS))
        return no_departure;
    g_autoptr(GwRecording) recording = gw_record_case(report->program, outcome->input, outcome->case_index,
                                                      (GwRecordTerms){GW_URGENCY_CHECK}, check->cancel, NULL);
    if (recording == NULL || recording->end != (has_crashed ? GW_RECORDING_CRASHED : GW_RECORDING_CUT))
        return no_departure;
    if (has_crashed)
        return at_the_crash(recording);
    g_autoptr(GwReading) reading =
        gw_reading_new(recording, outcome->input, outcome->case_index, (GwStoreChoice){0});
    return gw_departure_of_endless(reading);
}

GwDeparture gw_examine(const GwCheck *check, const GwReport *report, GArray *suspects, GArray *order)
{
    const GwOutcome *outcome = &report->outcome;
    if (report->problem->runner->record != NULL)
        return examine_part(check, report);
    Examination self = {check, report};
    GwRecordTerms terms = terms_of(check);
    terms.cpu_ms = outcome->verdict == GW_VERDICT_WRONG_ANSWER || outcome->verdict == GW_VERDICT_RUNTIME_ERROR
                       ? 0
                       : SHORT_RUN_MS;
    g_autoptr(GwRecording) recording =
        is_small(outcome->input) ? gw_record(report->program, outcome->input, terms, check->cancel, NULL)
                                 : NULL;
    if (recording == NULL)
        return no_departure;
    gw_add_example(recording, report->program, check->problem, terms, check->cancel);
    /* A shrunk input ends with the case that matters, and a crash does not say which that is. */
    const int last = gw_scenario_count(outcome->input) - 1;
    const int case_index =
        outcome->verdict == GW_VERDICT_WRONG_ANSWER ? MIN(outcome->case_index, last) : last;
    g_autoptr(GwReading) reading = gw_reading_new(recording, outcome->input, case_index, (GwStoreChoice){0});
    self.reading = reading;
    const GwDeparture departure = depart(&self, case_index);
    for (int step = 0; step < gw_recording_count(recording); step++)
        add_line(order, gw_recording_step(recording, step)->line);
    if (departure.says == NULL || departure.is_only_a_symptom)
        return departure;
    add_line(suspects, departure.line);
    add_line(suspects, gw_recording_step(recording, departure.step)->line);
    for (int step = departure.suspects.max; step >= departure.suspects.min; step--)
        add_line(suspects, gw_recording_step(recording, step)->line);
    return departure;
}
