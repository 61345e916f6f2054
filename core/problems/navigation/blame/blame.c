#include "core/problems/navigation/blame/blame.h"

#include "core/problems/navigation/blame/conflict.h"
#include "core/problems/navigation/building.h"
#include "core/problems/navigation/grader.h"
#include "core/problems/navigation/navigation.h"
#include "core/problems/navigation/running.h"

GwPhrase gw_name_need(const GwLanding *landing, int candidate)
{
    const guint right = gw_needed_at(landing, candidate);
    const GwAction first = g_bit_nth_lsf(right, -1), last = g_bit_nth_msf(right, -1);
    return first == last ? gw_phrase(_("“%s”"), gw_action_name(first))
                         : gw_phrase(_("“%s” or “%s”"), gw_action_name(first), gw_action_name(last));
}

static char *name_flags(const GwView *view)
{
    GString *out = g_string_new(NULL);
    for (int i = 0; i < GW_VIEW_CELLS; i++)
        g_string_append_printf(out, "%s%d", i == 0 ? "" : i % 3 == 0 ? " / " : " ", view->flags[i]);
    return g_string_free(out, FALSE);
}

static void describe_landing(const GwConflict *conflict, int side, GString *out)
{
    const GwLanding *landing = &conflict->landings[side];
    g_autoptr(GString) candidates = g_string_new(NULL);
    for (int i = 0; i < landing->island.count; i++)
        gw_append_sentence(candidates, "%s",
                           gw_problem_point_name(&gw_navigation, landing->island.candidates[i]).text);
    g_string_append_printf(
        g_string_append_c(out, '\n'), _("At %s he needs %s, on an island with N = %d and the candidates %s."),
        gw_problem_point_name(&gw_navigation, landing->cell).text,
        gw_name_need(landing, conflict->candidate).text, landing->island.size, candidates->str);
}

static gboolean is_shown_afresh(const GwRunPlace *place, const GwLanding *landing, const GwView *view)
{
    g_autoptr(GwScenario) alone = gw_scenario_new(&gw_navigation);
    gw_scenario_add_island(alone, &landing->island);
    g_autoptr(GPtrArray) flags = gw_ask_anna(place, alone, &(int){0});
    const GwView afresh =
        flags->len > 0 ? gw_view_at(flags->pdata[0], landing->island.size, landing->cell) : *view;
    return memcmp(&afresh, view, sizeof afresh) == 0;
}

static char *describe_conflict(const GwRunPlace *place, const GwConflict *conflict)
{
    g_autofree char *flags = name_flags(&conflict->view);
    GString *out = g_string_new(NULL);
    g_string_printf(
        out,
        _("The fault is Anna’s. She shows Bruno the flags %s in two places, and for candidate %d no action is right in both."),
        flags, conflict->candidate);
    if (!is_shown_afresh(place, &conflict->landings[0], &conflict->view) ||
        !is_shown_afresh(place, &conflict->landings[1], &conflict->view))
        gw_append_sentence(
            out, "%s",
            _("Given one of those islands alone, she writes other flags. Does she keep something from one call to the next?"));
    describe_landing(conflict, 0, out);
    describe_landing(conflict, 1, out);
    return g_string_free(out, FALSE);
}

static char *describe_misreading(const GwConflictSearch *search)
{
    g_autofree char *flags = name_flags(&search->misread);
    return g_strdup_printf(
        _("The fault is Bruno’s: he misreads the flags %s. Among %s views on %s islands, Anna never showed the same flags where he needs different actions."),
        flags, gw_number(search->views).text, gw_number(search->islands).text);
}

static GwProof *proof_of(const GwConflict *conflict)
{
    const GwProof proof = {gw_scenario_new(&gw_navigation), conflict->candidate,
                           g_bytes_new(&conflict->view, sizeof conflict->view)};
    for (gsize i = 0; i < G_N_ELEMENTS(conflict->landings); i++)
        gw_case_append(gw_scenario_add_island(proof.cases, &conflict->landings[i].island), GW_ROLE_BRUNO,
                       conflict->landings[i].cell);
    return g_memdup2(&proof, sizeof proof);
}

static void blame(GwWhere *where, int part, char *sentence)
{
    where->blame.part = gw_navigation_part_keyword(part);
    where->blame.says = sentence;
}

static void blame_for_a_wrong_step(const GwRunPlace *place, const GwOutcome *failure, GwWhere *where)
{
    const GwConflictSearch search = gw_find_conflict(place, failure);
    if (search.is_found) {
        blame(where, GW_PART_ANNA, describe_conflict(place, &search.conflict));
        where->blame.proof = proof_of(&search.conflict);
    } else if (search.islands > 1 && !gw_cancelled(place->cancel)) {
        blame(where, GW_PART_BRUNO, describe_misreading(&search));
    }
}

void gw_navigation_blame(const GwRunPlace *place, const GwOutcome *failure, GwWhere *where)
{
    const gboolean is_annas = failure->part == GW_PART_ANNA;
    if (failure->code == GW_FAULT_NOT_SHORTEST)
        blame_for_a_wrong_step(place, failure, where);
    else if (failure->verdict == GW_VERDICT_WRONG_ANSWER)
        blame(where, failure->part,
              g_strdup(is_annas ? _("The fault is Anna’s: her flags break the rules before Bruno sees any.")
                                : _("The fault is Bruno’s: no flags could make that answer legal.")));
    else
        blame(
            where, failure->part,
            g_strdup(is_annas
                         ? _("The fault is Anna’s: it happened in her process, before Bruno ran.")
                         : _("The fault is Bruno’s: it happened in his process, after Anna had finished.")));
    /* A recording is of the side that is at fault, unless it takes two islands to show that. */
    if (where->blame.part != NULL && where->blame.proof == NULL && gw_can_record(place->program, NULL))
        where->step = MAX(where->step, 0);
}
