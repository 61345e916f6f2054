#include "ui/draw/problems/navigation/legend.h"

#include "core/problems/navigation/strategies/ladder.h"
#include "ui/draw/problems/navigation/pieces.h"
#include "ui/draw/problems/navigation/readings.h"

static int party_of(const GwScene *scene)
{
    return CLAMP(scene->query->focus, 0, GW_MAX_CANDIDATES - 1);
}

static void sketch_party(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    gw_draw_candidate(pen, at, 0.85 * radius, party_of(data), TRUE);
}

static void sketch_cloth(GwPen *pen, GwPixel at, double radius, int look)
{
    const GwColour cloth = gw_cloth_colour(pen->palette, look);
    gw_sketch_flag(pen, (GwPixel){at.x, at.y + 0.2 * radius}, 1.35 * radius, &cloth);
}

static void sketch_marker(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    sketch_cloth(pen, at, radius, GW_CLOTH_MARKER);
}

static void sketch_shared(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    sketch_cloth(pen, at, radius, GW_CLOTH_SHARED);
}

static void sketch_party_flag(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    sketch_cloth(pen, at, radius, party_of(data));
}

static void sketch_readings(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    for (int i = -1; i <= 1; i++)
        gw_draw_reading(pen, (GwPixel){at.x + 2 * i * radius, at.y}, 0.85 * radius, "EoW"[i + 1],
                        party_of(data), i == 0);
}

static void sketch_walk(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    gw_sketch_line(pen, at, radius, pen->palette->accent, FALSE);
}

static void sketch_actions(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    for (GwAction action = 0; action < GW_STAY; action++) {
        const GwPixel centre = {at.x + (2.0 * action - 3) * radius, at.y};
        gw_path_rect(pen, gw_rect_about(centre, radius));
        gw_fill(pen, gw_palette_ramp(pen->palette, action / 3.0));
        gw_sketch_action(pen, centre, 0.7 * radius, &action);
    }
}

int gw_navigation_legend(const GwQuery *query, GwLegendItem *items)
{
    int count = 0;
    items[count++] = (GwLegendItem){_("Bruno"), gw_sketch_bruno};
    items[count++] = (GwLegendItem){_("Party"), sketch_party};
    if (gw_query_is_mine(query)) {
        if (!gw_query_shows_sweep(query))
            items[count++] = (GwLegendItem){_("Errs here, for some candidate"), gw_sketch_fault};
    } else {
        const GwStrategy *strategy = gw_strategy(query->settings[GW_SETTING_STRATEGY]);
        const GwFlagUse *tile = strategy->tile;
        for (const GwFlagUse *use = tile; use < tile + GW_VIEW_CELLS; use++)
            if (use->title != NULL)
                items[count++] =
                    (GwLegendItem){_(use->title), use->job == GW_FLAG_MARKS ? sketch_marker : sketch_shared};
        items[count++] = (GwLegendItem){strategy->reading != NULL ? _("Party’s flags") : _("Party’s slot"),
                                        sketch_party_flag};
    }
    if (gw_query_shows_readings(query))
        items[count++] = (GwLegendItem){_("What its rows read"), sketch_readings, 3};
    if (gw_query_shows(query, GW_LAYER_WALK))
        items[count++] = (GwLegendItem){_("Walk"), sketch_walk};
    if (gw_query_shows(query, GW_LAYER_NEAR) && !gw_query_is_mine(query))
        items[count++] = (GwLegendItem){_("Near cell"), gw_sketch_near_cell};
    if (gw_query_shows(query, GW_LAYER_ARROWS))
        items[count++] = (GwLegendItem){_("Action toward the party"), sketch_actions, 4};
    return count;
}
