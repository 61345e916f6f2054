/* The Beer Walk (Baekjoon 9205): from home to the festival without the box running dry. */
#pragma once

#include "core/model/queue-story.h"
#include "core/model/statement.h"

enum { GW_ROLE_HOME, GW_ROLE_STORE, GW_ROLE_FESTIVAL };
enum { GW_SETTING_BOX, GW_SETTING_METRES };
enum { GW_LAYER_REACH, GW_LAYER_ROUTE, GW_LAYER_GRAPH, GW_LAYER_LABELS, GW_LAYER_MATRIX, GW_LAYER_LENGTHS };

extern const GwProblem gw_beer;

extern const struct GwSolver gw_beer_solver;
extern const struct GwNarrator gw_beer_narrator;
extern const struct GwTrials gw_beer_trials;

extern const GwBlock gw_beer_statement[];
extern const GwStory gw_beer_queue[GW_N_GRAINS];

GwGraph gw_beer_graph(const GwResult *result);
void gw_beer_pack(GwPackage *package);
