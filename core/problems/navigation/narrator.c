#include "core/model/narrator.h"
#include "core/problems/navigation/navigation.h"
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
    if (base->status == GW_RESULT_UNKNOWN)
        return g_strdup(_("Bruno was not asked"));
    return g_strdup(gw_grade_verdict(&island_result(base)->grade).text);
}

static int count_moves(const GwResult *base)
{
    return (int)island_result(base)->walk->len - 1;
}

static void describe_cells(const GwNavigationResult *result, GString *out)
{
    const GwGrade *grade = &result->grade;
    const int inland = (result->island.size - 2) * (result->island.size - 2);
    if (result->wrong_cells > 0) {
        gw_append_sentence(out, _("Wrong on %s of %s cells, such as %s."),
                           gw_number(result->wrong_cells).text, gw_number(inland).text,
                           cell_name(grade->cell).text);
        if (grade->fault != GW_FAULT_NOT_SHORTEST)
            gw_append_sentence(out, "%s", gw_fault_meaning(grade->fault));
    } else if (grade->fault != GW_FAULT_NONE) {
        gw_append_sentence(out, "%s", gw_fault_meaning(grade->fault));
        gw_append_sentence(out, _("It happens at %s."), cell_name(grade->cell).text);
    } else if (result->strategy == NULL && result->asked_cells < inland) {
        gw_append_sentence(out, _("Right on the %s of %s cells that there was time to ask about."),
                           gw_number(result->asked_cells).text, gw_number(inland).text);
    } else {
        gw_append_sentence(out,
                           gw_plural("Right on %s cell, for a score of %d.",
                                     "Right on all %s cells, for a score of %d.", inland),
                           gw_number(inland).text, gw_navigation_score(grade->largest_flag));
    }
}

static char *summary(const GwResult *base)
{
    const GwNavigationResult *result = island_result(base);
    if (base->status == GW_RESULT_UNKNOWN)
        return g_strdup(_("Anna failed on another island."));
    GString *out = g_string_new(NULL);
    describe_cells(result, out);
    if (result->walk_end == GW_WALK_ARRIVES)
        gw_append_sentence(out,
                           gw_plural("Bruno reaches candidate %d in %d move.",
                                     "Bruno reaches candidate %d in %d moves.", count_moves(base)),
                           base->query.focus, count_moves(base));
    else if (result->asked_cells > 0)
        gw_append_sentence(out, _("On his way to candidate %d, Bruno %s."), base->query.focus,
                           gw_walk_end_name(result->walk_end));
    return g_string_free(out, FALSE);
}

static GwPhrase action_note(const GwNavigationResult *result, GwPoint cell, int candidate)
{
    const GwActions answer = gw_navigation_actions(result, cell);
    const GwAction action = answer.toward[candidate];
    if (answer.length != result->island.count || action >= GW_N_ACTIONS)
        return gw_phrase("%s", gw_action_name(GW_N_ACTIONS));
    const GwPoint party = result->island.candidates[candidate];
    if (!gw_action_is_right(action, cell, party))
        return gw_phrase(_("yours %s, right %s"), gw_action_name(action),
                         gw_action_name(gw_action_toward((GwPoint){party.x - cell.x, party.y - cell.y})));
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
    return g_strdup_printf(_("Your flag is %d. Action for candidate %d: %s."), flag, base->query.focus,
                           action_note(result, cell, base->query.focus).text);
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

static char *caption_of_yours(const GwNavigationResult *result, int step)
{
    const GwPoint cell = gw_navigation_position(result, step);
    const int party = result->base.query.focus;
    GString *out = g_string_new(NULL);
    gw_append_sentence(out, _("Your Bruno at %s, for candidate %d: %s."), cell_name(cell).text, party,
                       action_note(result, cell, party).text);
    if (step == count_moves(&result->base))
        gw_append_sentence(out, _("So he %s."), gw_walk_end_name(result->walk_end));
    return g_string_free(out, FALSE);
}

static char *caption(const GwResult *base, int step)
{
    const GwNavigationResult *result = island_result(base);
    const GwPoint cell = gw_navigation_position(result, step);
    g_auto(GwExplanation) why = {0};
    if (!gw_navigation_explain(result, cell, &why))
        return caption_of_yours(result, step);

    if (why.action == GW_STAY)
        return g_strdup_printf(_("At %s, %s; %s, so Bruno stays."), cell_name(cell).text, why.bearings,
                               why.reading);
    return g_strdup_printf(_("At %s, %s; %s, so Bruno goes %s."), cell_name(cell).text, why.bearings,
                           why.reading, gw_action_name(why.action));
}

const GwNarrator gw_navigation_narrator = {.headline = headline,
                                           .summary = summary,
                                           .piece_note = piece_note,
                                           .point_note = point_note,
                                           .count_legs = count_moves,
                                           .leg = leg,
                                           .count_steps = count_steps,
                                           .caption = caption};
