#include "core/model/narrator.h"

enum { MOST_EXPLAINED_ROUTES = 20 };

static const GwNarrator *narrator_of(const GwResult *result)
{
    return result->status == GW_RESULT_UNFINISHED ? NULL : gw_result_problem(result)->narrator;
}

/* Whether there is something to say before anything about the answer's content. */
static gboolean has_trouble(const GwResult *result)
{
    const GwAnswer *answer = result->query.answer;
    return gw_query_is_mine(&result->query) && (answer == NULL || answer->trouble != GW_TROUBLE_NONE);
}

char *gw_result_headline(const GwResult *result)
{
    const GwNarrator *narrator = narrator_of(result);
    if (narrator != NULL && has_trouble(result))
        return g_strdup(result->query.answer != NULL ? result->query.answer->headline : _("Running…"));
    return narrator != NULL ? narrator->headline(result)
                            : g_strdup(result->fault != NULL ? _("No answer") : _("Unfinished"));
}

char *gw_result_marked_headline(const GwResult *result)
{
    g_autofree char *headline = gw_result_headline(result);
    const char *mark = result->status == GW_RESULT_SUCCESS   ? "✓ "
                       : result->status == GW_RESULT_FAILURE ? "✗ "
                                                             : "";
    return g_strconcat(gw_query_is_mine(&result->query) ? mark : "", headline, NULL);
}

char *gw_result_summary(const GwResult *result)
{
    const GwNarrator *narrator = narrator_of(result);
    if (narrator != NULL && has_trouble(result))
        return g_strdup(result->query.answer != NULL      ? result->query.answer->detail
                        : result->query.meanwhile != NULL ? result->query.meanwhile
                                                          : "");
    if (result->fault != NULL)
        return g_strdup(result->fault);
    return narrator != NULL ? narrator->summary(result) : gw_case_missing(result->query.test_case);
}

char *gw_result_piece_note(const GwResult *result, GwPiece piece)
{
    const GwNarrator *narrator = narrator_of(result);
    return narrator != NULL ? narrator->piece_note(result, piece) : g_strdup("");
}

char *gw_result_point_note(const GwResult *result, GwPoint point)
{
    const GwNarrator *narrator = narrator_of(result);
    return narrator != NULL ? narrator->point_note(result, point) : NULL;
}

int gw_result_count_legs(const GwResult *result)
{
    const GwNarrator *narrator = narrator_of(result);
    return narrator != NULL ? narrator->count_legs(result) : 0;
}

GwLeg gw_result_leg(const GwResult *result, int leg)
{
    g_return_val_if_fail(leg >= 0 && leg < gw_result_count_legs(result), (GwLeg){0});
    return gw_result_problem(result)->narrator->leg(result, leg);
}

int gw_result_count_steps(const GwResult *result)
{
    const GwNarrator *narrator = narrator_of(result);
    if (narrator == NULL)
        return 0;
    return result->query.story != NULL ? result->query.story->count_steps(result)
                                       : narrator->count_steps(result);
}

const char *gw_result_why_no_steps(const GwResult *result)
{
    const GwQuery *query = &result->query;
    if (narrator_of(result) == NULL || query->story == NULL || gw_result_count_steps(result) > 0)
        return NULL;
    return query->footage != NULL ? query->footage->why_empty : _(query->story->if_empty);
}

char *gw_result_caption(const GwResult *result, int step)
{
    g_return_val_if_fail(step >= GW_STEP_RESULT && step < gw_result_count_steps(result), NULL);
    if (step != GW_STEP_RESULT && result->telling != NULL)
        return result->query.story->caption(result, step);
    if (step != GW_STEP_RESULT)
        return gw_result_problem(result)->narrator->caption(result, step);
    g_autofree char *headline = gw_result_headline(result);
    g_autofree char *summary = gw_result_summary(result);
    return g_strdup_printf("%s%s%s", headline, *summary != '\0' ? " — " : "", summary);
}

char *gw_result_compare(const GwResult *result, const char *given, const char *right)
{
    return g_strdup_printf(gw_query_is_posted(&result->query) ? _("the post says %s, right is %s")
                                                              : _("yours %s, right %s"),
                           given, right);
}

static void explain_pieces(const GwResult *result, GString *out)
{
    const GwProblem *problem = gw_result_problem(result);
    const GwCase *test_case = result->query.test_case;
    for (GwPiece piece = {0, 0}; piece.role < problem->n_roles; piece.role++) {
        for (piece.index = 0; piece.index < gw_case_count(test_case, piece.role); piece.index++) {
            const GwPoint point = gw_case_get(test_case, piece);
            if (!gw_point_exists(point))
                continue;
            g_autofree char *note = gw_result_piece_note(result, piece);
            g_string_append_printf(out, "  %s %s%s%s\n", gw_problem_piece_name(problem, piece).text,
                                   gw_problem_point_name(problem, point).text, *note != '\0' ? ": " : "",
                                   note);
        }
    }
}

static void explain_route(const GwResult *result, GString *out)
{
    const GwProblem *problem = gw_result_problem(result);
    if (gw_result_count_legs(result) == 0)
        return;
    if (result->query.focus < 0)
        g_string_append(out, _("Route:"));
    else
        g_string_append_printf(
            out, _("Route to %s:"),
            gw_problem_piece_name(problem, (GwPiece){problem->focus_role, result->query.focus}).text);
    g_string_append_c(out, '\n');
    for (int i = 0; i < gw_result_count_legs(result); i++) {
        const GwLeg leg = gw_result_leg(result, i);
        g_string_append_printf(out, "  %s → %s%s%s\n", leg.from.text, leg.to.text,
                               *leg.note.text != '\0' ? " · " : "", leg.note.text);
    }
}

static void explain_every_route(const GwResult *result, GString *out)
{
    const int role = gw_result_problem(result)->focus_role;
    const int count = role >= 0 ? gw_case_count(result->query.test_case, role) : 0;
    if (count == 0 || count > MOST_EXPLAINED_ROUTES) {
        explain_route(result, out);
        return;
    }
    GwQuery query = result->query;
    for (query.focus = 0; query.focus < count; query.focus++) {
        g_autoptr(GwResult) focused = gw_solve(&query, NULL);
        if (focused->query.focus == query.focus)
            explain_route(focused, out);
    }
}

void gw_explain(const GwQuery *query, GString *out)
{
    g_autoptr(GwResult) result = gw_solve(query, NULL);
    g_autofree char *verdict = gw_result_caption(result, GW_STEP_RESULT);
    g_string_append_printf(out, "%s\n", verdict);
    explain_pieces(result, out);
    explain_every_route(result, out);
    g_string_append_printf(out, "%s\n", _("Steps:"));
    for (int step = 0; step < gw_result_count_steps(result); step++) {
        g_autofree char *caption = gw_result_caption(result, step);
        g_string_append_printf(out, "  %d. %s\n", step, caption);
    }
}
