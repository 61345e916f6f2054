/* What a click on the board can do, for each problem. */
#pragma once

#include "core/model/problem.h"

/* A tool is a role, the eraser, or a brush: GW_TOOL_BRUSH plus its tile. */
enum { GW_TOOL_ERASE = -1, GW_TOOL_BRUSH = GW_MAX_ROLES };

/* More tiles than this are a scale to slide along, and no longer a button and a key each. */
enum { GW_MOST_BRUSHES = 6 };

static inline gboolean gw_problem_is_painted(const GwProblem *problem)
{
    return problem->board.n_tiles > 1;
}

/* The tools in the order of their buttons and keys. Returns their count. */
int gw_problem_tools(const GwProblem *problem, int tools[static GW_MOST_BRUSHES + GW_MAX_ROLES]);

/* The one that a new document starts with. */
int gw_problem_usual_tool(const GwProblem *problem);
