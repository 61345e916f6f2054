/* The outline of some of a lattice's nodes, as one path with few corners. */
#pragma once

#include "ui/draw/tools/pen.h"

typedef struct {
    const guint8 *inside; /* row by row */
    int columns, rows;
    GwPixel first, pitch;  /* where node (0, 0) is, and how far the next column and row are */
    gboolean cuts_corners; /* so that stairs become a slope, where nodes are samples and not cells */
} GwLattice;

/* Holes run the other way round, so either fill rule leaves them open. */
void gw_path_outline(GwPen *pen, const GwLattice *lattice);
