#include "ui/document/tools.h"

/* With many tiles, the one brush starts with the last, which is the least like a blank board. */
int gw_problem_tools(const GwProblem *problem, int tools[static GW_MOST_BRUSHES + GW_MAX_ROLES])
{
    const int tiles = gw_problem_is_painted(problem) ? problem->board.n_tiles : 0;
    int count = 0;
    for (int tile = tiles > GW_MOST_BRUSHES ? tiles - 1 : 0; tile < tiles; tile++)
        tools[count++] = GW_TOOL_BRUSH + tile;
    for (int role = 0; role < problem->n_roles; role++)
        tools[count++] = role;
    if (tiles == 0 && problem->n_roles > 0)
        tools[count++] = GW_TOOL_ERASE;
    return count;
}

int gw_problem_usual_tool(const GwProblem *problem)
{
    const int tiles = problem->board.n_tiles;
    return gw_problem_is_painted(problem) ? GW_TOOL_BRUSH + (tiles > GW_MOST_BRUSHES ? tiles - 1 : 1)
                                          : problem->usual_role;
}
