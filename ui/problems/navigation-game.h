/* Play as Bruno, in a case that has a candidate. It covers the whole document, so that nothing gives him
 * away. */
#pragma once

#include "ui/board/pane.h"

#define GW_TYPE_NAVIGATION_GAME (gw_navigation_game_get_type())
G_DECLARE_FINAL_TYPE(GwNavigationGame, gw_navigation_game, GW, NAVIGATION_GAME, GwPane)
