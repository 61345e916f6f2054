/* Every piece with its place and its answer, and exact entry for the selected one or a new one. */
#pragma once

#include "ui/board/pane.h"

#define GW_TYPE_PIECE_LIST (gw_piece_list_get_type())
G_DECLARE_FINAL_TYPE(GwPieceList, gw_piece_list, GW, PIECE_LIST, GwPane)
