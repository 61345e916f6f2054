#include "ui/draw/problems/beer-queue.h"

#include "core/problems/beer/solver.h"
#include "ui/draw/scene/queue-parts.h"
#include "ui/draw/tools/diamonds.h"
#include "ui/draw/tools/lines.h"
#include "ui/draw/tools/mask.h"

enum { HALO = 19, SMALL_HALO = 10, MOST_WITH_NAMES = 32 };

static GwPixel pixel_of(const GwPen *pen, const GwScene *scene, int place)
{
    return gw_viewport_project(&pen->viewport, ((const GwBeerResult *)scene->result)->places[place]);
}

static double halo_of(const GwScene *scene)
{
    return ((const GwBeerResult *)scene->result)->n_places <= MOST_WITH_NAMES ? HALO : SMALL_HALO;
}

static void paint_ground(GwPen *pen, const GwScene *scene)
{
    const GwQueueSearch *search = scene->result->telling;
    const GwQueueStep step = gw_queue_step(scene->result, scene->step);
    const double reach = (double)((const GwBeerResult *)scene->result)->reach * pen->viewport.camera.scale;
    g_autoptr(GArray) current = gw_pixels_new();
    if (step.place >= 0 && step.place != ((const GwBeerResult *)scene->result)->festival &&
        gw_diamond_shows(&pen->viewport, pixel_of(pen, scene, step.place), reach))
        gw_pixels_add(current, pixel_of(pen, scene, step.place));
    gw_diamonds_fill(pen, current, reach, pen->palette->good, 0.16);
    gw_diamonds_outline(pen, current, reach, pen->palette->good, FALSE);

    GwLines tree = gw_lines(pen);
    g_autoptr(GArray) done = gw_pixels_new();
    g_autoptr(GArray) waiting = gw_pixels_new();
    for (int turn = 0; turn < step.added; turn++) {
        const int place = search->entries[turn].place;
        if (gw_rect_holds(gw_rect_grown(pen->viewport.area, HALO), pixel_of(pen, scene, place)))
            gw_pixels_add(turn < step.taken ? done : waiting, pixel_of(pen, scene, place));
        gw_lines_move(&tree, pixel_of(pen, scene, place));
        gw_lines_draw(&tree, pixel_of(pen, scene, MAX(search->entries[turn].parent, 0)));
    }
    gw_lines_flush(pen, &tree,
                   (GwLineStyle){gw_colour_mix(pen->palette->accent, pen->palette->paper, 0.35), 2});
    gw_draw_dots(pen, done, halo_of(scene), gw_palette_ramp(pen->palette, 0.67),
                 gw_palette_ramp(pen->palette, 0.67));
    gw_draw_dots(pen, waiting, halo_of(scene), gw_colour_of_queued(pen->palette), pen->palette->ink);
    gw_paint_queue_step(pen, scene, halo_of(scene));
}

static void paint_marks(GwPen *pen, const GwScene *scene)
{
    gw_label_queue_step(pen, scene, halo_of(scene));
}

const GwStoryPainter gw_beer_queue_painter = {.paint_ground = paint_ground,
                                              .paint_marks = paint_marks,
                                              .legend = gw_queue_legend,
                                              .paint_aside = gw_paint_pseudocode,
                                              .paint_strip = gw_paint_queue_strip};
