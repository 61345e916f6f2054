/* A solved island: its flags, their grade, and Bruno's walk to the party. */
#pragma once

#include "core/model/result.h"
#include "core/problems/navigation/grader.h"
#include "core/problems/navigation/strategy.h"

/* Only a user's Bruno fails to arrive. */
typedef enum { GW_WALK_ARRIVES, GW_WALK_STOPS, GW_WALK_LOOPS, GW_WALK_STRANDS, GW_WALK_FALTERS } GwWalkEnd;

typedef struct {
    GwResult base;
    GwIsland island;
    GwPoint bruno;
    const GwStrategy *strategy; /* NULL when the flags are a user's */
    GwPlan plan;
    gint32 *flags;

    GwGrade grade;
    GArray *walk; /* of GwPoint, from Bruno's cell ; empty below GW_DEPTH_EXPLAINED */
    GwWalkEnd walk_end;
    int asked_cells, wrong_cells; /* of a user's Bruno, for any candidate */
} GwNavigationResult;

extern const GwSolver gw_navigation_solver;

/* The length of an answer that a user's Bruno never gave. */
enum { GW_NOT_ASKED = G_MAXUINT8 };

/* What a user's Anna and Bruno did on one island. Both arrays have N×N items. */
typedef struct {
    GwAnswer base;
    GwGrade grade;
    gint32 *flags;
    GwActions *actions;
} GwIslandAnswer;

/* With no flag set, and Bruno not yet asked. */
GwIslandAnswer *gw_island_answer_new(GwCase *test_case, const char *snapshot);

/* Whether a user's Bruno was asked on this cell, and erred for any candidate. */
gboolean gw_navigation_errs_at(const GwNavigationResult *result, GwPoint cell);

/* A few words on how a walk that does not arrive ends. */
const char *gw_walk_end_name(GwWalkEnd end);

/* Bruno's answer on a cell off the coast: Gridwalk's own, or the user's. */
GwActions gw_navigation_actions(const GwNavigationResult *result, GwPoint cell);

/* His reasons there, for the party in focus. FALSE for a user's flags. */
gboolean gw_navigation_explain(const GwNavigationResult *result, GwPoint cell, GwExplanation *explanation);

/* Where he stands at a step, or at GW_STEP_RESULT. */
GwPoint gw_navigation_position(const GwNavigationResult *result, int step);
