/* Colouring a grid's cells, at a cost that follows the pixels in view and not the size of the board. */
#pragma once

#include "ui/draw/tools/pen.h"

/* Up to so many cells in view, a vector figure has a shape for each. Past it, they are one image. */
enum { GW_MOST_VECTOR_CELLS = 40000 };
/* So are cells of fewer pixels than this, in a figure that must be small. */
enum { GW_SMALLEST_SHAPE_WHEN_SMALL = 5 };

typedef struct {
    GwRange columns, rows; /* empty when min > max */
} GwCellBlock;

/* Those of these rows and columns that are in view. */
GwCellBlock gw_cells_visible(const GwViewport *viewport, GwRange range);
GwCellBlock gw_cells_visible_of(const GwViewport *viewport, GwRegion region);

/* The pixels that a square block of cells covers, cut down to about the view. */
GwRect gw_cells_rect(const GwViewport *viewport, GwRange columns, GwRange rows);

/* Where cells are smaller than a pixel or two, one in so many is asked for its colour. */
int gw_cells_stride(const GwPen *pen, GwCellBlock cells);

typedef GwColour (*GwCellColour)(GwPoint cell, gconstpointer data);
void gw_cells_paint(GwPen *pen, GwCellBlock cells, GwCellColour colour_of, gconstpointer data);

/* Thin lines between the cells. */
void gw_cells_rule(GwPen *pen, GwCellBlock cells, GwColour colour, double opacity);

/* Goes through a block row by row: for (GwPoint cell = GW_NOWHERE; gw_cells_next(block, &cell);) */
static inline gboolean gw_cells_next(GwCellBlock cells, GwPoint *cell)
{
    if (!gw_point_exists(*cell))
        *cell = (GwPoint){cells.columns.min, cells.rows.min};
    else if (++cell->x > cells.columns.max)
        *cell = (GwPoint){cells.columns.min, cell->y + 1};
    return cell->x <= cells.columns.max && cell->y <= cells.rows.max;
}
