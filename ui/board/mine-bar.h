/* Above the board once a solution is live: whose answer is on show, and the sweep. */
#pragma once

#include "ui/board/pane.h"

#define GW_TYPE_MINE_BAR (gw_mine_bar_get_type())
G_DECLARE_FINAL_TYPE(GwMineBar, gw_mine_bar, GW, MINE_BAR, GwPane)
