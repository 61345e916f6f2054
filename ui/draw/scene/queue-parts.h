/* What every problem's picture of the story "queue" has: the pseudocode, the queue as a strip, and the
 * neighbour being tried. */
#pragma once

#include "core/model/queue-story.h"
#include "ui/draw/scene/painter.h"

void gw_paint_pseudocode(GwPen *pen, const GwScene *scene, GwRect area);
void gw_paint_queue_strip(GwPen *pen, const GwScene *scene, GwRect area);

/* A queue as a row of chips. */
typedef struct {
    const char *heading;
    GwPhrase taken;  /* may be empty */
    GwPhrase widest; /* of the names, so that the queue does not jump about */
    int count;
    GwPhrase (*name)(gconstpointer data, int index);
    gboolean (*is_new)(gconstpointer data, int index); /* may be NULL */
    gconstpointer data;
} GwQueueRow;

void gw_paint_queue_row(GwPen *pen, const GwQueueRow *row, GwRect area);

/* An arrow to a ringed place, which may be out of view. With no `from` there is only the ring, and with no
 * `to` nothing. */
typedef struct {
    GwPoint from, to;
    double radius; /* of a place */
    GwColour colour;
    gboolean is_dashed;
    double shift; /* of the arrow, sideways */
} GwHop;

void gw_paint_hop(GwPen *pen, GwHop hop);
gboolean gw_label_hop(GwPen *pen, GwHop hop, const char *text, GwColour ground);

/* For places of this radius: the rings and the arrow go under the pieces, and the verdict over them. */
void gw_paint_queue_step(GwPen *pen, const GwScene *scene, double radius);
void gw_label_queue_step(GwPen *pen, const GwScene *scene, double radius);

/* The colour of a place that waits in the queue. */
GwColour gw_colour_of_queued(const GwPalette *palette);

/* Of a colour that is laid over cells of this size, so that a terrain still shows. */
double gw_opacity_over(const GwCase *test_case, double cell);

/* The room for a cell's number in one of so many states, which leaves some of the cell clear if it can. With
 * 0 states it is in the middle. */
GwSpot gw_spot_of_mark(const GwPen *pen, GwPoint cell, int state, int states);

void gw_sketch_queued(GwPen *pen, GwPixel at, double radius, gconstpointer data);
int gw_queue_legend(const GwQuery *query, GwLegendItem *items);
