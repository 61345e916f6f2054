/* A solved island: its flags, their grade, and Bruno's walk to the party. */
#pragma once

#include "core/model/result.h"
#include "core/problems/navigation/anna.h"
#include "core/problems/navigation/bruno.h"
#include "core/problems/navigation/grader.h"
#include "core/problems/navigation/navigation.h"

typedef struct {
    GwResult base;
    GwIsland island;
    GwPoint bruno;
    const GwStrategy *strategy; /* NULL when the flags are a user's */
    GwPlan plan;
    gint32 *flags;
    const GwActions *claimed_answers; /* a user's Bruno on every cell, inside the query's claim; or NULL */
    GwGrade grade;
    GArray *walk; /* of GwPoint, from Bruno's cell until he stays or errs; empty below GW_DEPTH_EXPLAINED */
} GwNavigationResult;

/* The length of an answer that a user's Bruno never gave. */
enum { GW_NOT_ASKED = G_MAXUINT8 };

/* What a user's Anna and Bruno did on one island, for GwQuery.claim. Both arrays have N×N items. */
GBytes *gw_navigation_claim(const GwGrade *grade, int size, const gint32 *flags, const GwActions *answers);

/* Bruno's answer on a cell off the coast: Gridwalk's own, or the user's. */
GwActions gw_navigation_actions(const GwNavigationResult *result, GwPoint cell);

/* Where he stands at a step, or at GW_STEP_RESULT. */
GwPoint gw_navigation_position(const GwNavigationResult *result, int step);
