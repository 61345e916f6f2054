/* How each kind of board is shown and handled, in pixels and in steps of its coordinates. */
#pragma once

#include "core/model/problem.h"

typedef struct {
    gboolean ruler_is_sideways; /* the left one, where numbers can be long */
    double ruler_gap;           /* between its numbers */
    double least_cursor;        /* half its side */
    double closest_scale;
    int long_step;           /* of a piece, with Shift and an arrow */
    int longest_cursor_step; /* however far the view is zoomed out */
} GwBoardStyle;

const GwBoardStyle *gw_board_style(const GwProblem *problem);
