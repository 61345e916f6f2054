#include "ui/draw/scene/legend.h"

#include <math.h>

#include "ui/draw/scene/sweep-painter.h"
#include "ui/draw/tools/lettering.h"

enum { ROW = 22, SKETCH = 8, GAP = 16, BADGE_PADDING = 8, PURPLE = 6 };

gboolean gw_scene_is_mine(const GwScene *scene)
{
    return gw_query_is_mine(scene->query) &&
           (scene->step == GW_STEP_RESULT || scene->result->steps_are_yours);
}

GwColour gw_colour_of_mine(const GwPalette *palette)
{
    return palette->series[PURPLE];
}

static int list_items(const GwQuery *query, gboolean at_a_step, GwLegendItem *items)
{
    const GwStoryPainter *story = at_a_step ? gw_story_painter_for(query) : NULL;
    if (story != NULL)
        return story->legend(query, items);
    const int count = gw_painter_for(query->test_case->problem)->legend(query, items);
    return count + (gw_query_shows_sweep(query) ? gw_sweep_legend(query, items + count) : 0);
}

/* Returns its width, which is the same whoever's it is. With no scene, it only measures. */
static double place_badge(GwPen *pen, const GwQuery *query, const GwScene *scene, GwRect area)
{
    if (!query->has_rival && !gw_query_is_mine(query))
        return 0;
    const GwColour ground =
        scene != NULL && gw_scene_is_mine(scene) ? gw_colour_of_mine(pen->palette) : pen->palette->accent;
    const GwFont font = {11, TRUE, gw_colour_ink_on(ground)};
    const char *const names[] = {_("Gridwalk’s"), gw_query_is_posted(query) ? _("The post’s") : _("Mine")};
    const GwRect badge = {
        area.x, area.y + 2,
        ceil(fmax(gw_text_size(pen, names[0], font, 0).x, gw_text_size(pen, names[1], font, 0).x)) +
            2 * BADGE_PADDING,
        ROW - 4};
    if (scene != NULL) {
        gw_path_rounded(pen, badge, ROW);
        gw_fill(pen, ground);
        gw_text(pen, names[gw_scene_is_mine(scene)], font, gw_rect_centre(badge), GW_CENTRED);
    }
    return badge.width + GAP;
}

/* Flows the items into rows, and returns their height. */
static double flow(GwPen *pen, const GwQuery *query, gboolean at_a_step, const GwScene *scene, GwRect area)
{
    GwLegendItem items[GW_MOST_LEGEND_ITEMS];
    const int count = list_items(query, at_a_step, items);
    const GwFont font = {11, FALSE, pen->palette->faint_ink};
    GwPixel next = {place_badge(pen, query, scene, area), 0};
    for (int i = 0; i < count; i++) {
        const double sketch_width = 2 * SKETCH * fmax(items[i].stretch, 1);
        const double width = sketch_width + 6 + gw_text_size(pen, items[i].text, font, 0).x;
        if (next.x > 0 && next.x + width > area.width)
            next = (GwPixel){0, next.y + ROW};
        if (scene != NULL) {
            const GwPixel left = {area.x + next.x, area.y + next.y + ROW / 2.0};
            items[i].sketch(pen, (GwPixel){left.x + sketch_width / 2, left.y}, SKETCH,
                            items[i].data != NULL ? items[i].data : scene);
            gw_text(pen, items[i].text, font, (GwPixel){left.x + sketch_width + 6, left.y},
                    (GwPixel){0, 0.5});
        }
        next.x += ceil(width) + GAP;
    }
    return next.y + ROW;
}

double gw_legend_height(GwPen *pen, const GwQuery *query, double width)
{
    const GwRect area = {.width = width};
    return fmax(flow(pen, query, FALSE, NULL, area),
                query->story != NULL ? flow(pen, query, TRUE, NULL, area) : 0);
}

void gw_legend_paint(GwPen *pen, const GwScene *scene, GwRect area)
{
    flow(pen, scene->query, scene->step != GW_STEP_RESULT, scene, area);
}
