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

/* The text, read as one problem after another. */
typedef struct {
    GwLexer lexer;
    GArray *readings; /* of GwReading */
} Recognition;

static GwReading *reading_at(const Recognition *self, guint index)
{
    return &g_array_index(self->readings, GwReading, index);
}

static GwReading *read_as(const Recognition *self, const GwProblem *problem)
{
    const GwReading reading = gw_read_as(problem, self->lexer);
    g_array_append_val(self->readings, reading);
    return reading_at(self, self->readings->len - 1);
}

static GwScenario *take_outcome(GwReading *reading, GError **error)
{
    if (reading->error != NULL)
        gw_fail_at(error, GW_ERROR_INPUT, gw_error_location(reading->error), _("%s (read as %s)"),
                   reading->error->message, reading->problem->id);
    return g_steal_pointer(&reading->scenario);
}

typedef gboolean (*Test)(const GwReading *reading);

/* Of the readings from `first` on. */
static int count(const Recognition *self, Test fits, guint first)
{
    int fitting = 0;
    for (guint i = first; i < self->readings->len; i++)
        fitting += fits(reading_at(self, i));
    return fitting;
}

static GwScenario *fail_ambiguous(const Recognition *self, Test fits, guint first, GError **error)
{
    g_autoptr(GString) ids = g_string_new(NULL);
    for (guint i = first; i < self->readings->len; i++)
        if (fits(reading_at(self, i)))
            g_string_append_printf(ids, "%s%s", ids->len > 0 ? ", " : "", reading_at(self, i)->problem->id);
    GwLexer lexer = self->lexer;
    const GwToken start = gw_lexer_next(&lexer);
    gw_fail_at(error, GW_ERROR_AMBIGUOUS, gw_token_locate(&start, &lexer),
               count(self, fits, first) > 1 ? _("these numbers fit more than one problem: %s")
                                            : _("these numbers fit %s, but their lines are no problem’s"),
               ids->str);
    return NULL;
}

static GwScenario *take_only(const Recognition *self, Test fits, guint first, GError **error)
{
    if (count(self, fits, first) > 1)
        return fail_ambiguous(self, fits, first, error);
    while (!fits(reading_at(self, first)))
        first++;
    return take_outcome(reading_at(self, first), error);
}

static gboolean is_legal(const GwReading *reading)
{
    return reading->scenario != NULL;
}

/* So many formats are alike at the start that a described one must be well ahead to take the blame. */
static gboolean resembles_far_more(const GwReading *described, const GwReading *other)
{
    return (described->good_numbers > other->good_numbers + CONVINCING_LINES &&
            described->lines_in_shape > other->lines_in_shape) ||
           described->lines_in_shape > other->lines_in_shape + CONVINCING_LINES;
}

static guint find_closest(const Recognition *self, guint first)
{
    guint closest = first;
    for (guint i = first; i < self->readings->len; i++)
        if (resembles_more(reading_at(self, i), reading_at(self, closest)))
            closest = i;
    return closest;
}

/* The problems in C come first, and most of their inputs are told without reading any problem's file. */
static GwScenario *recognise(const Recognition *self, const GwCatalog *catalog, GError **error)
{
    const guint in_c = (guint)catalog->count;
    for (guint i = 0; i < in_c; i++)
        if (is_perfect(read_as(self, catalog->problems[i])))
            return take_outcome(reading_at(self, i), error);
    const guint closest = find_closest(self, 0);
    const gboolean fits_in_c =
        !is_flawed_but_plain(reading_at(self, closest)) && count(self, is_legal, 0) > 0;
    for (guint i = 0; fits_in_c && i < in_c; i++)
        if (is_legal(reading_at(self, i)) && reading_at(self, i)->is_one_line)
            return take_only(self, is_legal, 0, error);

    g_autoptr(GPtrArray) all = gw_catalog_list(catalog, NULL);
    for (guint i = in_c; i < all->len; i++)
        read_as(self, all->pdata[i]);
    const gboolean has_described_lines = count(self, is_perfect, in_c) > 0;
    if (fits_in_c && !has_described_lines)
        g_array_set_size(self->readings, in_c);
    if (fits_in_c)
        return take_only(self, is_legal, 0, error);
    if (has_described_lines)
        return take_only(self, is_perfect, in_c, error);
    /* Almost any numbers make some terrain, so without its lines that is only ever offered. */
    if (reading_at(self, closest)->lines_in_shape < CONVINCING_LINES && count(self, is_legal, in_c) > 0)
        return fail_ambiguous(self, is_legal, in_c, error);
    GwReading *described = all->len > in_c ? reading_at(self, find_closest(self, in_c)) : NULL;
    const gboolean blames_described = described != NULL && described->error != NULL &&
                                      resembles_far_more(described, reading_at(self, closest));
    return take_outcome(blames_described ? described : reading_at(self, closest), error);
}

GwScenario *gw_judge_text_read(GwLexer lexer, const GwCatalog *catalog, const GwProblem *problem,
                               GError **error)
{
    g_autoptr(GArray) readings = g_array_new(FALSE, FALSE, sizeof(GwReading));
    g_array_set_clear_func(readings, (GDestroyNotify)gw_reading_clear);
    const Recognition self = {lexer, readings};
    return problem != NULL ? take_outcome(read_as(&self, problem), error) : recognise(&self, catalog, error);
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
