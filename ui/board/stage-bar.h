/* In a presentation, what the toolbar and the panel would offer. It shows while the pointer moves. */
#pragma once

#include "ui/board/pane.h"

#define GW_TYPE_STAGE_BAR (gw_stage_bar_get_type())
G_DECLARE_FINAL_TYPE(GwStageBar, gw_stage_bar, GW, STAGE_BAR, GwPane)

/* Shows it for a few seconds more. */
void gw_stage_bar_wake(GwStageBar *self);
