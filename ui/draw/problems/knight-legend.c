#include "ui/draw/problems/knight-legend.h"

#include "core/problems/knight/solver.h"
#include "ui/draw/problems/knight-pieces.h"
#include "ui/draw/tools/lettering.h"

enum { RAMP_STRETCH = 6 };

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
    const GwRect bar = {at.x - RAMP_STRETCH * radius, at.y - radius, 2 * RAMP_STRETCH * radius, 2 * radius};
    for (int i = 0; i < 2 * RAMP_STRETCH; i++) {
        gw_path_rect(pen, (GwRect){bar.x + i * radius, bar.y, bar.width - i * radius, bar.height});
        gw_fill(pen, gw_palette_ramp(pen->palette, i / (2.0 * RAMP_STRETCH - 1)));
    }
    const GwFont font = {10, FALSE, gw_colour_ink_on(gw_palette_ramp(pen->palette, 1))};
    gw_text(pen, "0", (GwFont){10, FALSE, gw_colour_ink_on(gw_palette_ramp(pen->palette, 0))},
            (GwPixel){bar.x + 4, at.y}, (GwPixel){0, 0.5});
    if (result != NULL && result->base.status != GW_RESULT_UNFINISHED)
        gw_text(pen, gw_number(result->farthest).text, font, (GwPixel){bar.x + bar.width - 4, at.y},
                (GwPixel){1, 0.5});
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
        items[count++] = (GwLegendItem){_("Moves"), sketch_ramp, RAMP_STRETCH};
    if (query->test_case->size < GW_LARGEST_CRAMPED_BOARD)
        items[count++] = (GwLegendItem){_("Unreachable"), gw_sketch_unreachable};
    if (gw_query_shows(query, GW_LAYER_MISTAKE))
        items[count++] = (GwLegendItem){_("The mistake’s detour"), sketch_detour};
    if (gw_query_shows(query, GW_LAYER_MISTAKE) || gw_query_is_mine(query))
        items[count++] = (GwLegendItem){_("Comes out wrong"), gw_sketch_wrong_target};
    return count;
}
