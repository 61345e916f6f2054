#include "core/model/narrator.h"
#include "core/problems/navigation/solver.h"

static const GwNavigationResult *island_result(const GwResult *result)
{
    return (const GwNavigationResult *)result;
}

static GwPhrase cell_name(GwPoint cell)
{
    return gw_problem_point_name(&gw_navigation, cell);
}

static char *headline(const GwResult *base)
{
    return g_strdup(gw_grade_verdict(&island_result(base)->grade).text);
}

static int count_moves(const GwResult *base)
{
    return (int)island_result(base)->walk->len - 1;
}

static char *summary(const GwResult *base)
{
    const GwNavigationResult *result = island_result(base);
    const GwGrade *grade = &result->grade;
    GString *out = g_string_new(NULL);
    if (grade->fault != GW_FAULT_NONE) {
        gw_append_sentence(out, "%s", gw_fault_meaning(grade->fault));
        gw_append_sentence(out, _("It happens at %s."), cell_name(grade->cell).text);
        return g_string_free(out, FALSE);
    }
    const int inland = (result->island.size - 2) * (result->island.size - 2);
    gw_append_sentence(out,
                       gw_plural("Right on %s cell, for a score of %d.",
                                 "Right on all %s cells, for a score of %d.", inland),
                       gw_number(inland).text, gw_navigation_score(grade->largest_flag));
    gw_append_sentence(out,
                       gw_plural("Bruno reaches candidate %d in %d move.",
                                 "Bruno reaches candidate %d in %d moves.", count_moves(base)),
                       base->query.focus, count_moves(base));
    return g_string_free(out, FALSE);
}

static GwPhrase action_note(const GwNavigationResult *result, GwPoint cell, int candidate)
{
    const GwActions answer = gw_navigation_actions(result, cell);
    const GwAction action = answer.toward[candidate];
    if (answer.length != result->island.count || action >= GW_N_ACTIONS)
        return gw_phrase("%s", gw_action_name(GW_N_ACTIONS));
    if (!gw_action_is_right(action, cell, result->island.candidates[candidate]))
        return gw_phrase(_("%s (%d), wrong"), gw_action_name(action), (int)action);
    return gw_phrase("%s (%d)", gw_action_name(action), (int)action);
}

static char *piece_note(const GwResult *base, GwPiece piece)
{
    const GwNavigationResult *result = island_result(base);
    return g_strdup(piece.role == GW_ROLE_CANDIDATE ? action_note(result, result->bruno, piece.index).text
                                                    : "");
}

static char *point_note(const GwResult *base, GwPoint cell)
{
    const GwNavigationResult *result = island_result(base);
    const int size = result->island.size;
    if (!gw_range_holds_point((GwRange){0, size - 1}, cell))
        return NULL;
    const gint32 flag = result->flags[cell.y * size + cell.x];
    if (result->strategy != NULL)
        return result->strategy->explain_flag(result->strategy, &result->island, &result->plan, result->flags,
                                              cell);
    if (!gw_range_holds_point((GwRange){1, size - 2}, cell))
        return g_strdup_printf(_("Your flag is %d."), flag);
    return g_strdup_printf(_("Your flag is %d, and your action for candidate %d is %s."), flag,
                           base->query.focus, action_note(result, cell, base->query.focus).text);
}

static GwLeg leg(const GwResult *base, int index)
{
    const GwNavigationResult *result = island_result(base);
    const GwPoint from = gw_navigation_position(result, index);
    return (GwLeg){cell_name(from), cell_name(gw_navigation_position(result, index + 1)),
                   action_note(result, from, base->query.focus)};
}

static int count_steps(const GwResult *base)
{
    return count_moves(base) + 1;
}

static char *caption(const GwResult *base, int step)
{
    const GwNavigationResult *result = island_result(base);
    const GwPoint cell = gw_navigation_position(result, step);
    const int party = base->query.focus;
    g_auto(GwExplanation) why = {0};
    if (!gw_navigation_explain(result, cell, &why))
        return g_strdup_printf(_("At %s your Bruno’s action for candidate %d is %s."), cell_name(cell).text,
                               party, action_note(result, cell, party).text);

    if (why.action == GW_STAY)
        return g_strdup_printf(_("At %s, %s; %s, so Bruno stays."), cell_name(cell).text, why.bearings,
                               why.reading);
    return g_strdup_printf(_("At %s, %s; %s, so Bruno goes %s."), cell_name(cell).text, why.bearings,
                           why.reading, gw_action_name(why.action));
}

const GwNarrator gw_navigation_narrator = {headline,    summary, piece_note,  point_note,
                                           count_moves, leg,     count_steps, caption};
