#include "ui/draw/problems/navigation/inside.h"

#include "core/problems/navigation/solver.h"
#include "ui/draw/problems/navigation/legend.h"
#include "ui/draw/problems/navigation/pieces.h"
#include "ui/draw/scene/listing.h"

static const double haze = 0.45;

/* Else the recording is Anna's. */
static gboolean has_a_view(const GwNavigationResult *result)
{
    return result != NULL && result->grade.largest_flag > 0 &&
           (result->grade.fault == GW_FAULT_NONE || result->grade.fault > GW_FAULT_FLAG_COUNT);
}

static void paint_marks(GwPen *pen, const GwScene *scene)
{
    const GwNavigationResult *result = (const GwNavigationResult *)scene->result;
    if (!has_a_view(result))
        return;
    const GwPixel centre = gw_viewport_project(&pen->viewport, result->bruno);
    gw_path_rect(pen, pen->viewport.area);
    gw_path_view(pen, centre);
    cairo_set_fill_rule(pen->cr, CAIRO_FILL_RULE_EVEN_ODD);
    gw_pen_tint(pen, pen->palette->paper, haze);
    cairo_fill(pen->cr);
    cairo_set_fill_rule(pen->cr, CAIRO_FILL_RULE_WINDING);
    gw_path_view(pen, centre);
    gw_stroke(pen, pen->palette->ink, 3);
}

const GwStoryPainter gw_navigation_inside_painter = {.is_over_the_result = TRUE,
                                                     .paint_marks = paint_marks,
                                                     .legend = gw_navigation_legend,
                                                     .paint_aside = gw_paint_listing,
                                                     .aside_is_source = TRUE};
