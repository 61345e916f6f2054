#include "core/model/narrator.h"

#include "core/problems/grid/solver.h"

static const GwGridResult *own(const GwResult *result)
{
    return (const GwGridResult *)result;
}

static GwPhrase name_of(const GwResult *result, GwPoint cell)
{
    return gw_problem_point_name(gw_result_problem(result), cell);
}

static GwPhrase count_cells(int cells)
{
    return gw_phrase(gw_plural("%s cell", "%s cells", cells), gw_number(cells).text);
}

/* A short answer whole, and a long one's start. */
static GwPhrase quote_answer(const GwResult *result)
{
    g_autofree char *start = g_strchomp(g_strndup(own(result)->evaluation.out->str, sizeof(GwPhrase)));
    g_strdelimit(start, "\n", ' ');
    return gw_excerpt(start, strlen(start));
}

static char *compare_word(const GwResult *result, int index)
{
    const char *given = gw_grid_given_word(own(result), index);
    const char *right = own(result)->evaluation.out->str;
    for (int i = 0; right += strspn(right, GW_SPACES), i < index; i++)
        right += strcspn(right, GW_SPACES);
    return gw_result_compare(result, given != NULL ? gw_excerpt(given, strlen(given)).text : _("nothing"),
                             gw_excerpt(right, strcspn(right, GW_SPACES)).text);
}

static char *headline(const GwResult *result)
{
    const GwGridResult *self = own(result);
    const GwCase *test_case = result->query.test_case;
    if (self->n_wrong > 0 && self->n_words == 1)
        return compare_word(result, 0);
    if (self->n_wrong > 0)
        return g_strdup_printf(_("%s of %s answers are wrong"), gw_number(self->n_wrong).text,
                               gw_number(self->n_words).text);
    if (test_case->problem->answers_each_cell)
        return g_strdup_printf(_("Answer: %d × %d numbers"), test_case->size, test_case->columns);
    return g_strdup_printf(_("Answer: %s"), quote_answer(result).text);
}

static void describe_regions(const GwCall *call, GString *out)
{
    const int largest = gw_call_largest_region(call);
    if (largest == 0)
        gw_append_sentence(out, _("There is no region."));
    else
        gw_append_sentence(out,
                           gw_plural("There is %s region, of %s.", "There are %s regions, the largest of %s.",
                                     call->sizes->len),
                           gw_number(call->sizes->len).text, count_cells(largest).text);
}

static void describe_search(const GwResult *result, const GwCall *call, GString *out)
{
    const GwPhrase end = name_of(result, call->end);
    const GwPhrase distance =
        gw_number(gw_point_exists(call->end) ? gw_call_best(call, call->end) : call->highest - 1);
    if (call->highest == 0)
        gw_append_sentence(out, _("There is no cell to start from."));
    else if (call->missed > 0 && call->aim == GW_AIM_NEAREST)
        gw_append_sentence(out, _("No route gets there."));
    else if (call->missed > 0)
        gw_append_sentence(out, _("It never reaches %s."), count_cells(call->missed).text);
    else if (!gw_point_exists(call->end))
        gw_append_sentence(out, _("The greatest distance is %s."), distance.text);
    else
        gw_append_sentence(out,
                           call->aim != GW_AIM_NEAREST
                               ? _("The last to be reached is %s, at a distance of %s.")
                           : call->has_free_steps ? _("The cheapest route to %s costs %s.")
                                                  : gw_plural("The shortest route to %s takes %s move.",
                                                              "The shortest route to %s takes %s moves.",
                                                              gw_call_best(call, call->end)),
                           end.text, distance.text);
}

static char *summary(const GwResult *result)
{
    const GwGridResult *self = own(result);
    GString *out = g_string_new(NULL);
    if (self->n_wrong > 0 && self->n_words > 1) {
        g_autofree char *both = compare_word(result, self->first_wrong);
        gw_append_sentence(out, "%s: %s.",
                           gw_word_name(result->query.test_case, 0, self->first_wrong, self->n_words).text,
                           both);
    }
    for (int i = 0; i < self->evaluation.n_shown; i++) {
        const GwCall *call = self->evaluation.shown[i];
        if (call != self->main && !call->finds_regions)
            continue;
        if (call->name != NULL && call->finds_regions)
            gw_append_sentence(out, "(%s)", gw_call_title(call, -1).text);
        if (call->finds_regions)
            describe_regions(call, out);
        else
            describe_search(result, call, out);
    }
    return g_string_free(out, FALSE);
}

static void note_call(const GwCall *call, GwPoint cell, gboolean is_named, GString *out)
{
    const int value = gw_call_best(call, cell);
    if (value < 0 && call->finds_regions)
        return;
    g_string_append_printf(out, "%s%s%s", out->len > 0 ? " · " : "",
                           is_named ? gw_call_title(call, -1).text : "", is_named ? ": " : "");
    if (value < 0)
        g_string_append(out, _("not reached"));
    else if (call->finds_regions)
        g_string_append_printf(out, _("region %s, of %s"), gw_number(value + 1).text,
                               count_cells(g_array_index(call->sizes, int, value)).text);
    else
        g_string_append_printf(out, _("distance %s"), gw_number(value).text);
}

static char *point_note(const GwResult *result, GwPoint cell)
{
    const GwGridResult *self = own(result);
    const GwCase *test_case = result->query.test_case;
    if (!gw_region_holds(gw_case_region(test_case), cell))
        return NULL;
    GString *out =
        g_string_new(test_case->problem->board.n_tiles > 1 ? _(gw_case_tile(test_case, cell)->name) : "");
    for (int i = 0; i < self->evaluation.n_shown; i++)
        note_call(self->evaluation.shown[i], cell, self->evaluation.n_shown > 1, out);
    if (test_case->problem->answers_each_cell && self->is_wrong != NULL &&
        self->is_wrong[gw_case_index(test_case, cell)]) {
        g_autofree char *both = compare_word(result, gw_case_index(test_case, cell));
        g_string_append_printf(out, " · %s", both);
    }
    return g_string_free(out, FALSE);
}

static char *piece_note(const GwResult *result, GwPiece piece)
{
    GString *out = g_string_new(NULL);
    if (own(result)->main != NULL)
        note_call(own(result)->main, gw_case_get(result->query.test_case, piece), FALSE, out);
    return g_string_free(out, FALSE);
}

static int count_legs(const GwResult *result)
{
    return MAX((int)own(result)->route->len - 1, 0);
}

static GwLeg leg(const GwResult *result, int number)
{
    const GwGridResult *self = own(result);
    const GwNode *from = &g_array_index(self->route, GwNode, number);
    const GwNode to = from[1];
    const GwPhrase note =
        to.state != from->state ? gw_call_title(self->main, to.state)
        : self->main->has_free_steps && gw_call_value(self->main, to) > gw_call_value(self->main, *from)
            ? gw_phrase(_("cost %d"), gw_call_value(self->main, to))
            : (GwPhrase){""};
    return (GwLeg){name_of(result, from->cell), name_of(result, to.cell), note};
}

static int count_steps(const GwResult *result)
{
    return own(result)->main != NULL ? own(result)->rings + 1 + count_legs(result) : 0;
}

static char *caption(const GwResult *result, int step)
{
    const GwGridResult *self = own(result);
    const int move = gw_grid_move_at(self, step);
    if (move > 0) {
        const GwLeg taken = leg(result, move - 1);
        return g_strdup_printf(_("Move %d of %d goes from %s to %s%s%s."), move, count_legs(result),
                               taken.from.text, taken.to.text, *taken.note.text != '\0' ? " · " : "",
                               taken.note.text);
    }
    const GwPhrase cells = count_cells(self->ring_sizes[step]);
    if (self->main->highest == 0)
        return g_strdup(_("There is no cell to start from."));
    if (self->main->finds_regions)
        return g_strdup_printf(
            _("The scan comes to a cell that is in no region yet. It starts region %s, which spreads over %s."),
            gw_number(step + 1).text, cells.text);
    if (step == 0)
        return g_strdup_printf(_("The search starts with %s at a distance of 0."), cells.text);
    return g_strdup_printf(_("At a distance of %s, it comes to %s for the first time."), gw_number(step).text,
                           cells.text);
}

const GwNarrator gw_grid_narrator = {headline,   summary, piece_note,  point_note,
                                     count_legs, leg,     count_steps, caption};
