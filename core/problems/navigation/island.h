/* The words of the problem: an island with its candidates, Bruno's view, and his actions. */
#pragma once

#include "core/model/scenario.h"

enum { GW_ROLE_CANDIDATE, GW_ROLE_BRUNO };
enum { GW_SETTING_STRATEGY };
enum { GW_LAYER_WALK, GW_LAYER_SLOTS, GW_LAYER_NEAR, GW_LAYER_ARROWS, GW_LAYER_READINGS };

enum { GW_MAX_CANDIDATES = 7, GW_VIEW_CELLS = 9, GW_VIEW_CENTRE = 4, GW_MAX_FLAG = 1000000000 };

/* Numbered as in the statement. */
typedef enum { GW_EAST, GW_WEST, GW_SOUTH, GW_NORTH, GW_STAY, GW_N_ACTIONS } GwAction;

typedef struct {
    int size;
    int count;                             /* K */
    GwPoint candidates[GW_MAX_CANDIDATES]; /* GW_NOWHERE for one that does not exist */
} GwIsland;

/* Bruno on an island. */
typedef struct {
    GwIsland island;
    GwPoint cell;
} GwLanding;

/* Nine flags in row-major order from the north-west. */
typedef struct {
    gint32 flags[GW_VIEW_CELLS];
} GwView;

/* What a Bruno said on one cell. It may be nonsense: judging that is the grader's job. */
typedef struct {
    guint8 toward[GW_MAX_CANDIDATES];
    guint8 length;
} GwActions;

GwIsland gw_island(const GwCase *test_case);

/* The other way. It lends the case, which has no Bruno yet. */
GwCase *gw_scenario_add_island(GwScenario *scenario, const GwIsland *island);

/* Flags are N×N values in row-major order. The cell is off the coast. */
GwView gw_view_at(const gint32 *flags, int size, GwPoint cell);

/* From the centre of a view to its i-th cell. The same numbering serves for the nine near offsets. */
static inline GwPoint gw_view_offset(int i)
{
    return (GwPoint){i % 3 - 1, i / 3 - 1};
}

GwPoint gw_action_apply(GwAction action, GwPoint cell);

/* A step toward a place that is given relative to Bruno: along the row first. */
GwAction gw_action_toward(GwPoint place);

/* Translated. */
const char *gw_action_name(GwAction action);
