/* The scenario as judge text. Editing the board rewrites it, and typing in it edits the board. */
#pragma once

#include "ui/board/pane.h"

#define GW_TYPE_JUDGE_PANE (gw_judge_pane_get_type())
G_DECLARE_FINAL_TYPE(GwJudgePane, gw_judge_pane, GW, JUDGE_PANE, GwPane)
