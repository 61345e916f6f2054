#include "core/model/board.h"

static GwRange grid_span(const GwBoard *board, int size)
{
    return (GwRange){board->first, board->first + size - 1};
}

static GwRange plane_span(const GwBoard *board, int size)
{
    return (GwRange){-GW_MAX_COORDINATE, GW_MAX_COORDINATE};
}

static const GwGeometry geometries[GW_N_BOARD_KINDS] = {
    [GW_BOARD_GRID] =
        {
            .axes = {{1, N_("row"), N_("the row of %s")}, {0, N_("column"), N_("the column of %s")}},
            .has_size = TRUE,
            .upward = -1,
            .place_width = 1,
            .span = grid_span,
        },
    [GW_BOARD_PLANE] =
        {
            .axes = {{0, "x", N_("the x of %s")}, {1, "y", N_("the y of %s")}},
            .upward = 1,
            .span = plane_span,
        },
};

static const GwGeometry column_first = {
    .axes = {{0, N_("column"), N_("the column of %s")}, {1, N_("row"), N_("the row of %s")}},
    .has_size = TRUE,
    .upward = -1,
    .place_width = 1,
    .span = grid_span,
};

const GwGeometry *gw_board_geometry(const GwBoard *board)
{
    return board->names_column_first ? &column_first : &geometries[board->kind];
}

GwRange gw_board_span(const GwBoard *board, int size)
{
    return gw_board_geometry(board)->span(board, size);
}

GwRange gw_board_open_span(const GwBoard *board, int size)
{
    const GwRange all = gw_board_span(board, size);
    return (GwRange){all.min + board->margin, all.max - board->margin};
}
