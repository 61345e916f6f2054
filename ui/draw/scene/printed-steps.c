#include "ui/draw/scene/printed-steps.h"

#include <math.h>

#include "core/model/printed-steps.h"
#include "ui/draw/tools/lettering.h"
#include "ui/draw/tools/lines.h"
#include "ui/draw/tools/mask.h"
#include "ui/draw/tools/places.h"

enum { AGES = 8, TRAIL = 4, RING_ON_A_PLANE = 19, LONGEST_LABEL = 28, MOST_NUMBERED = 2000 };

static const GwPrintedStep *steps_of(const GwScene *scene)
{
    return (const GwPrintedStep *)((const GArray *)scene->result->telling)->data;
}

static double radius_of(const GwPen *pen, const GwScene *scene)
{
    const double cell =
        gw_problem_geometry(scene->query->test_case->problem)->place_width * pen->viewport.camera.scale;
    return cell > 0 ? fmax(0.46 * cell, 1.5) : RING_ON_A_PLANE;
}

static GwPixel pixel_of(const GwPen *pen, const GwScene *scene, int step)
{
    return gw_viewport_project(&pen->viewport, steps_of(scene)[step].place);
}

/* Each jump stops short of the numbers at its ends. */
static void paint_trail(GwPen *pen, const GwScene *scene)
{
    const double gap = 0.6 * radius_of(pen, scene);
    GwLines trail = gw_lines(pen);
    for (int step = MAX(scene->step - TRAIL, 0); step < scene->step; step++) {
        const GwPixel from = pixel_of(pen, scene, step);
        const GwPixel to = pixel_of(pen, scene, step + 1);
        const double length = hypot(to.x - from.x, to.y - from.y);
        if (length <= 2 * gap)
            continue;
        gw_lines_move(&trail, gw_pixel_between(from, to, gap / length));
        gw_lines_draw(&trail, gw_pixel_between(to, from, gap / length));
    }
    gw_lines_flush(pen, &trail, (GwLineStyle){pen->palette->faint_ink, 1.5, .dashed = TRUE});
}

/* Each place has the colour and the number of the step that first named it. */
static void paint_ground(GwPen *pen, const GwScene *scene)
{
    const double radius = radius_of(pen, scene);
    const int count = gw_result_count_steps(scene->result);
    g_auto(GwPlaces) drawn = gw_places(pen, scene->step + 1);
    const double size =
        scene->step < MOST_NUMBERED ? gw_number_size((guint32)count, 1.5 * radius, 0.7 * radius) : 0;
    GwNumbers numbers = gw_numbers(pen, (GwFont){size, FALSE, pen->palette->ink});
    for (int age = 0, step = 0; age < AGES; age++) {
        g_autoptr(GArray) places = gw_pixels_new();
        for (; step <= scene->step && step * AGES < count * (age + 1); step++) {
            const GwPixel at = pixel_of(pen, scene, step);
            if (!gw_rect_holds(gw_rect_grown(pen->viewport.area, radius), at) ||
                !gw_places_take(&drawn, steps_of(scene)[step].place))
                continue;
            gw_pixels_add(places, at);
            if (size > 0)
                gw_numbers_add_on(&numbers, (guint32)step, at,
                                  gw_palette_ramp(pen->palette, age / (AGES - 1.0)));
        }
        gw_draw_dots(pen, places, radius, gw_palette_ramp(pen->palette, age / (AGES - 1.0)),
                     pen->palette->faint_ink);
    }
    paint_trail(pen, scene);
    gw_numbers_flush(pen, &numbers);
}

static void paint_marks(GwPen *pen, const GwScene *scene)
{
    const GwPrintedStep *step = &steps_of(scene)[scene->step];
    const double radius = fmax(radius_of(pen, scene), 8);
    const GwPixel at = gw_pixel_between(pixel_of(pen, scene, scene->previous_step),
                                        pixel_of(pen, scene, scene->step), scene->glide);
    if (!gw_rect_holds(pen->viewport.area, at))
        return;
    gw_draw_spotlight(pen, at, radius);
    g_autofree char *whole = g_strstrip(g_utf8_make_valid(step->caption, step->length));
    g_autofree char *start = g_utf8_substring(whole, 0, MIN(g_utf8_strlen(whole, -1), LONGEST_LABEL));
    if (*start != '\0')
        gw_label(pen, g_strdelimit(start, "\t\r\v\f", ' '), at, radius + 2, pen->palette->card);
}

static void sketch_visited(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    for (int i = 0; i < 3; i++) {
        gw_path_circle(pen, (GwPixel){at.x + (i - 1) * 2 * radius, at.y}, radius - 1);
        gw_fill_and_stroke(pen, gw_palette_ramp(pen->palette, i / 2.0), pen->palette->faint_ink, 1);
    }
}

static int legend(const GwQuery *query, GwLegendItem *items)
{
    items[0] = (GwLegendItem){_("This step"), gw_sketch_spotlight};
    items[1] = (GwLegendItem){_("Earlier steps, first to last"), sketch_visited, 3};
    return 2;
}

const GwStoryPainter gw_printed_steps_painter = {
    .paint_ground = paint_ground, .paint_marks = paint_marks, .legend = legend};
