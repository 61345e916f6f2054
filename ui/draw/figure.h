/*
 * The whole picture, on screen or in a file:
 *
 *     ┌ rulers ─────────┬───────┐
 *     │      board      │ aside │
 *     ├─────────────────┴───────┤
 *     │ a story’s strip         │
 *     │ legend                  │
 *     │ caption                 │
 *     └─────────────────────────┘
 */
#pragma once

#include "ui/draw/scene/painter.h"

typedef struct {
    gboolean legend;
    gboolean aside;
    const char *caption;       /* or NULL */
    double caption_height;     /* at least; so that a series of figures can share one size */
    gboolean is_beside_editor; /* so the aside need not show the source */
} GwFigureParts;

typedef struct {
    double width, height;
    GwRect board, aside, strip, legend, caption; /* a part that is left out has no width */
    double indent;                               /* of the board, past the parts under it */
} GwFigureLayout;

/* The pixels left about a case that is fitted to the board. */
enum { GW_FIT_PADDING = 12 };

gboolean gw_figure_has_aside(const GwQuery *query);
/* Whether a layer fills it, which can be pointed at. */
gboolean gw_figure_has_wide_aside(const GwQuery *query);

GwFigureLayout gw_figure_layout(const GwQuery *query, const GwFigureParts *parts, double width,
                                double height);

/* A layout that is as tall as it needs to be for a board of this shape, height over width. */
GwFigureLayout gw_figure_layout_for_shape(const GwQuery *query, const GwFigureParts *parts, double width,
                                          double shape);

/* Draws the frame and the rulers in to a grid that does not fill the board. Nothing on the board moves. */
GwFigureLayout gw_figure_hug(GwFigureLayout layout, const GwQuery *query, GwCamera camera);

/* A viewport on the layout's board that shows the whole case. */
GwViewport gw_figure_fit(const GwFigureLayout *layout, const GwQuery *query);

/* The pen's viewport must be on the layout's board. */
void gw_figure_paint(GwPen *pen, const GwScene *scene, const GwFigureParts *parts,
                     const GwFigureLayout *layout);
