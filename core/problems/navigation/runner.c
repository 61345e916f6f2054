#include "core/judge/runner.h"

#include "core/problems/navigation/blame/blame.h"
#include "core/problems/navigation/building.h"
#include "core/problems/navigation/navigation.h"
#include "core/problems/navigation/recorded.h"
#include "core/problems/navigation/running.h"
#include "core/problems/navigation/solver.h"

static void fill_in_probe(const GwAnswer *base, int focus, GwProbe *probe)
{
    const GwIsland island = gw_island(base->test_case);
    const GwActions answer =
        ((const GwIslandAnswer *)base)->actions[probe->place.y * island.size + probe->place.x];
    const GwPoint party = island.candidates[focus];
    const GwAction action =
        answer.length == island.count ? MIN(answer.toward[focus], GW_N_ACTIONS) : GW_N_ACTIONS;
    const gboolean is_right = action < GW_N_ACTIONS && gw_action_is_right(action, probe->place, party);
    probe->kind = is_right                        ? GW_PROBE_RIGHT
                  : answer.length == GW_NOT_ASKED ? GW_PROBE_SKIPPED
                                                  : GW_PROBE_WRONG;
    g_strlcpy(probe->yours, action < GW_N_ACTIONS ? gw_phrase("%d", (int)action).text : "nothing",
              sizeof probe->yours);
    g_snprintf(probe->right, sizeof probe->right, "%d",
               (int)(is_right
                         ? action
                         : gw_action_toward((GwPoint){party.x - probe->place.x, party.y - probe->place.y})));
}

static GwPhrase accepted(gint32 largest_flag)
{
    return gw_grade_verdict(&(GwGrade){.largest_flag = largest_flag});
}

const GwRunner gw_navigation_runner = {
    .wants = N_(
        "Anna.cpp and Bruno.cpp as the contest takes them, or one file with both functions, in C++ or Python."),
    .partners = gw_navigation_partners,
    .parts = gw_navigation_parts,
    .build = gw_navigation_build,
    .run = gw_navigation_run,
    .record = gw_navigation_record,
    .blame = gw_navigation_blame,
    .fill_in_probe = fill_in_probe,
    .accepted = accepted,
    .score = gw_navigation_score,
    .cost_key = "largest_flag",
    .cost_name = N_("Largest flag")};
