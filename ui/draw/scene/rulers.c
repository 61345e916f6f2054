#include "ui/draw/scene/rulers.h"

#include <math.h>

#include "ui/draw/scene/board-style.h"
#include "ui/draw/tools/lettering.h"

enum { FONT_SIZE = 10, DIGIT_WIDTH = 7, THICKNESS = 20, TICK = 4 };

GwPixel gw_rulers_thickness(const GwCase *test_case)
{
    const int digits = (int)strlen(gw_number(test_case->size).text);
    return (GwPixel){gw_board_style(test_case->problem)->ruler_is_sideways
                         ? THICKNESS
                         : MAX(THICKNESS, 10 + DIGIT_WIDTH * digits),
                     THICKNESS};
}

static void paint_mark(GwPen *pen, gboolean is_top, gboolean sideways, gint64 value)
{
    const GwRect area = pen->viewport.area;
    const GwPixel at = gw_viewport_project_exact(&pen->viewport, (double)value, (double)value);
    const GwPhrase name = gw_number(value);
    const double along = is_top ? at.x - area.x : at.y - area.y;
    const double half = is_top || sideways ? DIGIT_WIDTH * (double)strlen(name.text) / 2 : FONT_SIZE / 2.0;
    if (along < half || along > (is_top ? area.width : area.height) - half)
        return;

    const GwFont font = {FONT_SIZE, FALSE, pen->palette->faint_ink};
    gw_path_rect(pen, is_top ? (GwRect){round(at.x), area.y - TICK, 1, TICK}
                             : (GwRect){area.x - TICK, round(at.y), TICK, 1});
    gw_fill(pen, pen->palette->faint_ink);
    if (is_top) {
        gw_text(pen, name.text, font, (GwPixel){at.x, area.y - TICK - 1}, (GwPixel){0.5, 1});
    } else if (sideways) {
        cairo_save(pen->cr);
        cairo_translate(pen->cr, area.x - TICK - 1, at.y);
        cairo_rotate(pen->cr, -G_PI_2);
        gw_text(pen, name.text, font, (GwPixel){0, 0}, (GwPixel){0.5, 1});
        cairo_restore(pen->cr);
    } else {
        gw_text(pen, name.text, font, (GwPixel){area.x - TICK - 3, at.y}, (GwPixel){1, 0.5});
    }
}

void gw_rulers_paint(GwPen *pen, const GwCase *test_case)
{
    const GwBoardStyle *style = gw_board_style(test_case->problem);
    const GwRect visible = gw_viewport_visible(&pen->viewport);
    const GwRegion all = gw_case_region(test_case);
    const GwRect shown = gw_rect_clip(visible, (GwRect){all.x.min, all.y.min, (double)all.x.max - all.x.min,
                                                        (double)all.y.max - all.y.min});
    const double largest = fmax(fabs(shown.x) + shown.width, fabs(shown.y) + shown.height);
    const double room = style->ruler_gap + DIGIT_WIDTH * (double)strlen(gw_number((gint64)largest).text);
    const gint64 step = gw_viewport_round_step(&pen->viewport, room);

    for (int is_top = 0; is_top <= 1; is_top++) {
        const double start = is_top ? shown.x : shown.y;
        const double end = start + (is_top ? shown.width : shown.height);
        for (gint64 value = (gint64)ceil(start / (double)step) * step; (double)value <= end; value += step)
            paint_mark(pen, is_top, style->ruler_is_sideways, value);
    }
}
