#include "core/problems/navigation/island.h"

GwIsland gw_island(const GwCase *test_case)
{
    GwIsland island = {.size = test_case->size, .count = gw_case_count(test_case, GW_ROLE_CANDIDATE)};
    for (int i = 0; i < GW_MAX_CANDIDATES; i++)
        island.candidates[i] = gw_case_get(test_case, (GwPiece){GW_ROLE_CANDIDATE, i});
    return island;
}

GwCase *gw_scenario_add_island(GwScenario *scenario, const GwIsland *island)
{
    GwCase *test_case = gw_scenario_add_case(scenario, island->size);
    for (int i = 0; i < island->count; i++)
        gw_case_append(test_case, GW_ROLE_CANDIDATE, island->candidates[i]);
    return test_case;
}

GwView gw_view_at(const gint32 *flags, int size, GwPoint cell)
{
    GwView view;
    for (gsize row = 0; row < 3; row++)
        memcpy(&view.flags[3 * row], &flags[(cell.y - 1 + row) * size + cell.x - 1], 3 * sizeof *flags);
    return view;
}

GwPoint gw_action_apply(GwAction action, GwPoint cell)
{
    return (GwPoint){cell.x + (action == GW_EAST) - (action == GW_WEST),
                     cell.y + (action == GW_SOUTH) - (action == GW_NORTH)};
}

const char *gw_action_name(GwAction action)
{
    static const char *const names[] = {N_("east"), N_("west"), N_("south"), N_("north"), N_("stay")};
    return action < GW_N_ACTIONS ? _(names[action]) : _("no action");
}

GwAction gw_action_toward(GwPoint place)
{
    if (place.x != 0)
        return place.x > 0 ? GW_EAST : GW_WEST;
    if (place.y != 0)
        return place.y > 0 ? GW_SOUTH : GW_NORTH;
    return GW_STAY;
}
