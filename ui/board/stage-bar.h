/* In a presentation, what the toolbar and the panel would offer. */
#pragma once

#include "ui/board/pane.h"

#define GW_TYPE_STAGE_BAR (gw_stage_bar_get_type())
G_DECLARE_FINAL_TYPE(GwStageBar, gw_stage_bar, GW, STAGE_BAR, GwPane)
