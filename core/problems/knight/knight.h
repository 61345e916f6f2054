/* The Wise Knight (Baekjoon 18404): the fewest knight moves to each of many targets. */
#pragma once

#include "core/model/queue-story.h"
#include "core/model/statement.h"

enum { GW_ROLE_KNIGHT, GW_ROLE_TARGET };
enum { GW_LAYER_HEAT, GW_LAYER_DISTANCES, GW_LAYER_ROUTES, GW_LAYER_MISTAKE };

extern const GwProblem gw_knight;

extern const struct GwSolver gw_knight_solver;
extern const struct GwNarrator gw_knight_narrator;
extern const struct GwTrials gw_knight_trials;

extern const GwBlock gw_knight_statement[];
extern const GwStory gw_knight_queue[GW_N_GRAINS];

GwGraph gw_knight_graph(const GwResult *result);
void gw_knight_pack(GwPackage *package);
