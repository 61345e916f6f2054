/* What one call found, over the terrain. The board is a sheet, and so is each small one beside it. */
#pragma once

#include "core/problems/grid/solver.h"
#include "ui/draw/problems/grid/terrain.h"
#include "ui/draw/scene/painter.h"

typedef struct {
    const GwScene *scene;
    const GwGridResult *result; /* NULL, and so is the call, if only the terrain is drawn */
    const GwCall *call;
    int state;           /* -1 for the best of them */
    const GwCall *other; /* may be NULL, or a search that shows wherever this one does not */
    gboolean is_small;   /* so the board beside it shows the terrain */
} GwSheet;

/* NULL until there is something to show. */
const GwGridResult *gw_grid_result_of(const GwScene *scene);

/* The one that the board shows beside the main search; or NULL. */
const GwCall *gw_other_search(const GwEvaluation *evaluation);

/* The terrain and its colours, then the route and the numbers. */
void gw_sheet_paint(GwPen *pen, const GwSheet *sheet);

/* The pieces, and then the corners. One of them may be on its way along the route. */
void gw_sheet_paint_pieces(GwPen *pen, const GwSheet *sheet, double radius);

/* For the legend too. The first is the distance that has the last colour. */
int gw_grid_farthest(const GwGridResult *result);
GwColour gw_colour_of_region(const GwPalette *palette, int region);
void gw_sketch_turning_point(GwPen *pen, GwPixel at, double radius, gconstpointer data);
