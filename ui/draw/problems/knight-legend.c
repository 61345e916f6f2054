#include "ui/draw/problems/knight-legend.h"

#include "core/problems/knight/solver.h"
#include "ui/draw/scene/pieces.h"
#include "ui/draw/tools/lettering.h"

/* Gridwalk's distances would be taken for the user's. */
gboolean gw_knight_shows_distances(const GwQuery *query, int layer)
{
    return gw_query_shows(query, layer) &&
           (!gw_query_is_mine(query) || gw_query_shows(query, GW_LAYER_MISTAKE));
}

static void sketch_route(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    gw_sketch_line(pen, at, radius, pen->palette->accent, FALSE);
}

static void sketch_detour(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    gw_sketch_line(pen, at, radius, pen->palette->bad, TRUE);
}

static void sketch_ramp(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    const GwKnightResult *result = (const GwKnightResult *)((const GwScene *)data)->result;
    gw_sketch_ramp(pen, at, radius,
                   result != NULL && result->base.status != GW_RESULT_UNFINISHED ? result->farthest : -1);
}

static void sketch_counted_target(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    gw_path_circle(pen, at, radius);
    gw_fill(pen, pen->palette->accent);
    gw_draw_number(pen, 2, (GwFont){10, TRUE, gw_colour_ink_on(pen->palette->accent)}, at);
}

int gw_knight_legend(const GwQuery *query, GwLegendItem *items)
{
    int count = 0;
    items[count++] = (GwLegendItem){_("Knight"), gw_sketch_knight};
    items[count++] = (GwLegendItem){_("Target and its count"), sketch_counted_target};
    if (gw_query_shows(query, GW_LAYER_ROUTES) && !gw_query_shows_sweep(query))
        items[count++] =
            (GwLegendItem){gw_query_is_mine(query) ? _("Right route") : _("Route"), sketch_route};
    if (gw_knight_shows_distances(query, GW_LAYER_HEAT))
        items[count++] = (GwLegendItem){_("Moves"), sketch_ramp, GW_RAMP_STRETCH};
    if (query->test_case->size < GW_LARGEST_CRAMPED_BOARD)
        items[count++] = (GwLegendItem){_("Unreachable"), gw_sketch_unreachable};
    if (gw_query_shows(query, GW_LAYER_MISTAKE))
        items[count++] = (GwLegendItem){_("The mistake’s detour"), sketch_detour};
    if (gw_query_shows(query, GW_LAYER_MISTAKE) || gw_query_is_mine(query))
        items[count++] = (GwLegendItem){_("Comes out wrong"), gw_sketch_wrong_target};
    return count;
}
