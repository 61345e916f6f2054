#include "core/formats/judge-text.h"

#include "core/formats/reader.h"

/* One line in shape proves little: two problems start with a single number. */
enum { CONVINCING_LINES = 2 };

static gboolean is_perfect(const GwReading *reading)
{
    return reading->scenario != NULL && reading->in_shape;
}

/*
 * A file that has one problem's lines from top to bottom is that problem's file with a mistake in it, even if
 * its numbers happen to make a legal input of another. To read it as the other would be a silent misread.
 */
static gboolean is_flawed_but_plain(const GwReading *reading)
{
    return reading->error != NULL && reading->in_shape && reading->lines_in_shape > CONVINCING_LINES &&
           (reading->sound || reading->reached_end);
}

static gboolean resembles_more(const GwReading *a, const GwReading *b)
{
    if (a->lines_in_shape != b->lines_in_shape)
        return a->lines_in_shape > b->lines_in_shape;
    const int a_fit = a->complete + (a->complete && (a->reached_end || a->sound));
    const int b_fit = b->complete + (b->complete && (b->reached_end || b->sound));
    return a_fit != b_fit ? a_fit > b_fit : a->good_numbers > b->good_numbers;
}

static GwScenario *take_outcome(GwReading *reading, const GwProblem *problem, GError **error)
{
    if (reading->error != NULL)
        gw_fail_at(error, GW_ERROR_INPUT, gw_error_location(reading->error), _("%s (read as %s)"),
                   reading->error->message, problem->id);
    return g_steal_pointer(&reading->scenario);
}

static void fail_ambiguous(const GwCatalog *catalog, const GwReading *readings, GwLexer lexer, GError **error)
{
    g_autoptr(GString) ids = g_string_new(NULL);
    for (int i = 0; i < catalog->count; i++)
        if (readings[i].scenario != NULL)
            g_string_append_printf(ids, "%s%s", ids->len > 0 ? ", " : "", catalog->problems[i]->id);
    const GwToken first = gw_lexer_next(&lexer);
    gw_fail_at(error, GW_ERROR_AMBIGUOUS, gw_token_locate(&first, &lexer),
               _("these numbers fit more than one problem: %s"), ids->str);
}

/* The reading to go by, good or not; -1 if several are equally good. */
static int choose(const GwCatalog *catalog, const GwReading *readings)
{
    int closest = 0;
    int legal = 0;
    int n_legal = 0;
    for (int i = 0; i < catalog->count; i++) {
        if (resembles_more(&readings[i], &readings[closest]))
            closest = i;
        if (readings[i].scenario != NULL) {
            legal = i;
            n_legal++;
        }
    }
    if (n_legal == 0 || is_flawed_but_plain(&readings[closest]))
        return closest;
    return n_legal == 1 ? legal : -1;
}

static GwScenario *recognise(GwLexer lexer, const GwCatalog *catalog, GError **error)
{
    g_autofree GwReading *readings = g_new0(GwReading, catalog->count);
    int chosen = -1;
    for (int i = 0; i < catalog->count && chosen < 0; i++) {
        readings[i] = gw_read_as(catalog->problems[i], lexer);
        if (is_perfect(&readings[i]))
            chosen = i;
    }
    if (chosen < 0)
        chosen = choose(catalog, readings);

    GwScenario *scenario = NULL;
    if (chosen < 0)
        fail_ambiguous(catalog, readings, lexer, error);
    else
        scenario = take_outcome(&readings[chosen], catalog->problems[chosen], error);
    for (int i = 0; i < catalog->count; i++)
        gw_reading_clear(&readings[i]);
    return scenario;
}

GwScenario *gw_judge_text_read(GwLexer lexer, const GwCatalog *catalog, const GwProblem *problem,
                               GError **error)
{
    if (problem == NULL)
        return recognise(lexer, catalog, error);
    GwReading reading = gw_read_as(problem, lexer);
    GwScenario *scenario = take_outcome(&reading, problem, error);
    gw_reading_clear(&reading);
    return scenario;
}

char *gw_judge_text_write(const GwScenario *scenario)
{
    g_autoptr(GwScenario) finished = gw_scenario_new(scenario->problem);
    for (int i = 0; i < gw_scenario_count(scenario); i++)
        if (gw_case_is_finished(gw_scenario_case(scenario, i)))
            g_ptr_array_add(finished->cases, gw_case_ref(gw_scenario_case(scenario, i)));
    if (gw_scenario_count(finished) == 0)
        return NULL;
    GString *out = g_string_new(NULL);
    scenario->problem->format->write(finished, out);
    return g_string_free(out, FALSE);
}

char *gw_judge_text_losses(const GwScenario *scenario)
{
    const GwProblem *problem = scenario->problem;
    GString *losses = g_string_new(NULL);
    for (int i = 0; i < problem->n_settings; i++)
        if (scenario->settings[i] != problem->settings[i].standard)
            gw_append_sentence(losses, _("The setting “%s” goes from %d back to %d."),
                               _(problem->settings[i].name), scenario->settings[i],
                               problem->settings[i].standard);

    if (scenario->notes.title != NULL || scenario->notes.text != NULL)
        gw_append_sentence(losses, _("The title and the notes are left out."));
    if (scenario->notes.answers != NULL)
        gw_append_sentence(losses, _("The answer that came with it is left out."));

    int unfinished = 0;
    gboolean renumbered = FALSE;
    for (int i = 0; i < gw_scenario_count(scenario); i++) {
        const GwCase *test_case = gw_scenario_case(scenario, i);
        if (gw_case_is_finished(test_case))
            renumbered |= gw_case_has_gap(test_case);
        else
            unfinished++;
    }
    if (unfinished > 0)
        gw_append_sentence(
            losses,
            gw_plural("%d unfinished case is left out.", "%d unfinished cases are left out.", unfinished),
            unfinished);
    if (renumbered)
        gw_append_sentence(losses, _("Pieces are renumbered to close a gap in their numbers."));
    return g_string_free(losses, losses->len == 0);
}
