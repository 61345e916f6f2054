/* A problem file's main call as places and moves, for the queue's stories and for reading a recording. */
#pragma once

#include "core/model/queue-story.h"

GwGraph gw_grid_graph(const GwResult *result);
extern const GwStory gw_grid_queue[GW_N_GRAINS];
