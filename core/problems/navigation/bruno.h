/* Bruno's side. He is given the strategy, K and nine flags, and nothing else can reach him. */
#pragma once

#include "core/problems/navigation/strategy.h"

/* What one candidate's slot told him. Places are relative to his own cell. */
typedef struct {
    int cell; /* in the view */
    gboolean is_near;
    GwPoint candidate; /* only if near */
    GwAction action;
} GwClue;

typedef struct {
    int marker;            /* in the view */
    int marker_lookalikes; /* other cells that show the marker's number */
    int key;               /* 0 if the strategy has none */
    GwClue clues[GW_MAX_CANDIDATES];
} GwReasoning;

/* FALSE if Anna could not have written this view under the strategy. */
gboolean gw_bruno_reason(const GwStrategy *strategy, int count, const GwView *view, GwReasoning *reasoning);

/* Just the actions. The answer is empty for such a view. */
GwActions gw_bruno(const GwStrategy *strategy, int count, const GwView *view);
