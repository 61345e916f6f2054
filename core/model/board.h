/* What the pieces stand on: a grid of cells, or a plane of points. */
#pragma once

#include "core/base/text.h"

enum { GW_MAX_COORDINATE = 1000000000, GW_MAX_TILES = 250 };

/* Rooms above this one keep small tables of their own, with a row for each of these. */
typedef enum { GW_BOARD_GRID, GW_BOARD_PLANE, GW_N_BOARD_KINDS } GwBoardKind;

/* One kind of cell. */
typedef struct {
    const char *name;
    const char *symbol; /* in text. Those of one board are all single characters, or all whole numbers */
    int look;           /* for the problem's painter */
} GwTile;

/* A place that the rules fix, and that moves with the board's size. */
typedef struct {
    const char *name;
    gboolean is_right, is_bottom;
    const GwTile *footing; /* that it must have; may be NULL */
    int look;
} GwCorner;

typedef struct {
    GwBoardKind kind;
    int first;    /* the number of the first row and column; on a plane, of the first listed piece */
    int margin;   /* outer rings that are closed to pieces */
    GwRange size; /* 0..0 where the kind has no size */
    int default_size;
    gint64 cell_limit; /* in a scenario; 0 for none */
    int snap;          /* the step that placing may snap to; 0 for none */

    /* The rest is for a grid with terrain. A blank one is all of its first tile. */
    const GwTile *tiles;
    int n_tiles;        /* 0 for no terrain */
    gboolean is_packed; /* a row is written with no spaces */
    const GwCorner *corners;
    int n_corners;
    gboolean has_two_sizes, names_column_first;
    const char *rows_name, *columns_name; /* the statement's letters */
} GwBoard;

/* One of the two numbers that name a place, in the order that they are written. */
typedef struct {
    int coordinate; /* 0 for x, 1 for y */
    const char *name;
    const char *of_piece; /* "the row of %s" */
} GwAxis;

typedef struct {
    GwAxis axes[2];
    gboolean has_size;
    int upward;         /* the sign of y toward the top of a picture */
    double place_width; /* 1 for a cell, 0 for a point */
    /* The coordinates that a board of this size has. */
    GwRange (*span)(const GwBoard *board, int size);
} GwGeometry;

static inline const char *gw_board_rows_name(const GwBoard *board)
{
    return board->rows_name != NULL ? board->rows_name : "N";
}

const GwGeometry *gw_board_geometry(const GwBoard *board);

/* Along one side, the rows or the coordinates: all of them, and those that pieces may take. */
GwRange gw_board_span(const GwBoard *board, int size);
GwRange gw_board_open_span(const GwBoard *board, int size);
