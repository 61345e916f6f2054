/* What every problem's picture of the story "queue" has: the pseudocode, the queue as a strip, and the
 * neighbour being tried. */
#pragma once

#include "core/model/queue-story.h"
#include "ui/draw/scene/painter.h"

void gw_paint_pseudocode(GwPen *pen, const GwScene *scene, GwRect area);
void gw_paint_queue_strip(GwPen *pen, const GwScene *scene, GwRect area);

/* For places of this radius: the rings and the arrow go under the pieces, and the verdict over them. */
void gw_paint_queue_step(GwPen *pen, const GwScene *scene, double radius);
void gw_label_queue_step(GwPen *pen, const GwScene *scene, double radius);

/* The colour of a place that waits in the queue. */
GwColour gw_colour_of_queued(const GwPalette *palette);

int gw_queue_legend(const GwQuery *query, GwLegendItem *items);
