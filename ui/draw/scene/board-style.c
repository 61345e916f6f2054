#include "ui/draw/scene/board-style.h"

static const GwBoardStyle styles[GW_N_BOARD_KINDS] = {
    [GW_BOARD_GRID] = {FALSE, 14, 9, 240, 10, 1},
    [GW_BOARD_PLANE] = {TRUE, 30, 15, 40, 50, GW_MAX_COORDINATE / 10},
};

const GwBoardStyle *gw_board_style(const GwProblem *problem)
{
    return &styles[problem->board.kind];
}
