/* Lines of any length and number. Only what is in view, and longer than a pixel, is kept and drawn. */
#pragma once

#include "ui/draw/tools/pen.h"

typedef struct {
    GArray *ends; /* of GwPixel, two for each segment */
    GwRect bounds;
    GwPixel last;   /* the end of the polyline so far */
    GwPixel wanted; /* where it has been asked to go, which may be too near to draw yet */
    double length;
} GwLines;

typedef struct {
    GwColour colour;
    double width;
    gboolean dashed;
    gboolean cased; /* edged with the card colour, so that it shows on any ground */
} GwLineStyle;

GwLines gw_lines(const GwPen *pen);
void gw_lines_move(GwLines *lines, GwPixel to);
void gw_lines_draw(GwLines *lines, GwPixel to);

/* Keeps labels off the lines so far, if they are few. Meant for level and upright ones. */
void gw_lines_repel_labels(GwPen *pen, GwLines *lines);

/* Strokes them, and frees them. */
void gw_lines_flush(GwPen *pen, GwLines *lines, GwLineStyle style);
