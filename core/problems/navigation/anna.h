/* Anna's side: from the candidates to a flag on every cell. */
#pragma once

#include "core/problems/navigation/strategy.h"

GwPlan gw_anna_plan(const GwStrategy *strategy, const GwIsland *island);

/* The one cell of this candidate's slot that is within a step of it. */
GwPoint gw_anna_near_cell(const GwPlan *plan, const GwIsland *island, int candidate);

/* The rule itself, one cell at a time. */
gint32 gw_anna_flag(const GwStrategy *strategy, const GwPlan *plan, const GwIsland *island, GwPoint cell);

/* The same for all N×N cells, much faster. */
void gw_anna_write(const GwStrategy *strategy, const GwPlan *plan, const GwIsland *island, gint32 *flags);
