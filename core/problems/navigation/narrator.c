#include "core/problems/navigation/narrator.h"

#include "core/model/narrator.h"
#include "core/problems/navigation/solver.h"

static const char *const view_cells[GW_VIEW_CELLS] = {
    N_("to his north-west"), N_("to his north"), N_("to his north-east"),
    N_("to his west"),       N_("under him"),    N_("to his east"),
    N_("to his south-west"), N_("to his south"), N_("to his south-east"),
};

static const GwNavigationResult *island_result(const GwResult *result)
{
    return (const GwNavigationResult *)result;
}

static GwPhrase cell_name(GwPoint cell)
{
    return gw_problem_point_name(&gw_navigation, cell);
}

static GwPhrase offset_name(GwPoint offset)
{
    const GwPhrase down = gw_phrase(offset.y > 0 ? _("%d south") : _("%d north"), ABS(offset.y));
    const GwPhrase across = gw_phrase(offset.x > 0 ? _("%d east") : _("%d west"), ABS(offset.x));
    if (offset.x == 0 && offset.y == 0)
        return gw_phrase("%s", _("right here"));
    if (offset.x == 0 || offset.y == 0)
        return offset.x == 0 ? down : across;
    return gw_phrase(_("%s and %s"), down.text, across.text);
}

GwPhrase gw_slot_name(int slot)
{
    if (slot < GW_MAX_CANDIDATES)
        return gw_problem_piece_name(&gw_navigation, (GwPiece){GW_ROLE_CANDIDATE, slot});
    return gw_phrase("%s", slot == GW_SLOT_MARKER ? _("marker") : _("key"));
}

char *gw_describe_marker(const GwStrategy *strategy, const GwReasoning *reasoning)
{
    const char *where = _(view_cells[reasoning->marker]);
    if (reasoning->marker_lookalikes == 0)
        return g_strdup_printf(_("the only %d, %s, is the marker"), strategy->largest_flag, where);
    return g_strdup_printf(
        _("%d flags show %d, and the one %s is the marker, because the rest are in the slots of candidates 0 to 3 from there"),
        reasoning->marker_lookalikes + 1, strategy->largest_flag, where);
}

char *gw_describe_clue(const GwStrategy *strategy, const GwView *view, const GwReasoning *reasoning,
                       int candidate)
{
    const GwClue *clue = &reasoning->clues[candidate];
    const char *where = _(view_cells[clue->cell]);
    const gint32 flag = view->flags[clue->cell];
    if (!clue->is_near)
        return g_strdup_printf(_("candidate %d’s slot, %s, shows %d, which says far %s"), candidate, where,
                               flag, gw_action_name(clue->action));
    if (strategy->needs_key(candidate))
        return g_strdup_printf(_("candidate %d’s slot, %s, shows %d, which with key %d puts the party %s"),
                               candidate, where, flag, reasoning->key, offset_name(clue->candidate).text);
    return g_strdup_printf(_("candidate %d’s slot, %s, shows %d, which puts the party %s"), candidate, where,
                           flag, offset_name(clue->candidate).text);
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

static char *describe_flag(const GwNavigationResult *result, GwPoint cell, gint32 flag)
{
    const int slot = gw_slot_of(cell, result->plan.phase);
    if (slot == GW_SLOT_MARKER)
        return g_strdup_printf(_("Flag %d is the marker: from it Bruno knows every slot."), flag);
    if (slot == GW_SLOT_KEY && result->strategy->choose_key == NULL)
        return g_strdup_printf(_("Flag %d fills the key’s slot, which this strategy does not need."), flag);
    if (slot == GW_SLOT_KEY)
        return g_strdup_printf(
            _("Flag %d is the key: it completes the near flags, and is the same all over the island."), flag);
    const GwPoint candidate = result->island.candidates[slot];
    if (!gw_point_exists(candidate))
        return g_strdup_printf(_("Flag %d fills the slot of candidate %d, which does not exist."), flag,
                               slot);
    if (flag < GW_FIRST_NEAR_FLAG)
        return g_strdup_printf(_("Flag %d says that candidate %d is at least two cells %s."), flag, slot,
                               gw_action_name(flag - 1));
    return g_strdup_printf(_("Flag %d is candidate %d’s near flag: it is %s."), flag, slot,
                           offset_name((GwPoint){candidate.x - cell.x, candidate.y - cell.y}).text);
}

static char *point_note(const GwResult *base, GwPoint cell)
{
    const GwNavigationResult *result = island_result(base);
    const int size = result->island.size;
    if (!gw_range_holds_point((GwRange){0, size - 1}, cell))
        return NULL;
    const gint32 flag = result->flags[cell.y * size + cell.x];
    if (result->strategy != NULL)
        return describe_flag(result, cell, flag);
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
    const GwView view = gw_view_at(result->flags, result->island.size, cell);
    GwReasoning reasoning;
    if (result->strategy == NULL ||
        !gw_bruno_reason(result->strategy, result->island.count, &view, &reasoning))
        return g_strdup_printf(_("At %s your Bruno’s action for candidate %d is %s."), cell_name(cell).text,
                               party, action_note(result, cell, party).text);

    g_autofree char *marker = gw_describe_marker(result->strategy, &reasoning);
    g_autofree char *clue = gw_describe_clue(result->strategy, &view, &reasoning, party);
    const GwAction action = reasoning.clues[party].action;
    if (action == GW_STAY)
        return g_strdup_printf(_("At %s, %s; %s, so Bruno stays."), cell_name(cell).text, marker, clue);
    return g_strdup_printf(_("At %s, %s; %s, so Bruno goes %s."), cell_name(cell).text, marker, clue,
                           gw_action_name(action));
}

const GwNarrator gw_navigation_narrator = {headline,    summary, piece_note,  point_note,
                                           count_moves, leg,     count_steps, caption};
