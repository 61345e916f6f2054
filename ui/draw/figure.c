#include "ui/draw/figure.h"

#include <math.h>

#include "ui/draw/board-style.h"
#include "ui/draw/lettering.h"
#include "ui/draw/rulers.h"

enum {
    MARGIN = 8,
    ASIDE_WIDTH = 168,
    NARROWEST_WITH_ASIDE = 450,
    SHORTEST_WITH_ASIDE = 270,
    LEGEND_ROW = 22,
    LEGEND_SKETCH = 8,
    LEGEND_GAP = 16,
};

static GwFont caption_font(const GwPen *pen)
{
    return (GwFont){14, FALSE, pen->palette->ink};
}

/* Flows the items into rows, and returns their height. With no scene, it only measures. */
static double flow_legend(GwPen *pen, const GwQuery *query, const GwScene *scene, GwRect area)
{
    GwLegendItem items[GW_MOST_LEGEND_ITEMS];
    const int count = gw_painter_for(query->test_case->problem)->legend(query, items);
    const GwFont font = {11, FALSE, pen->palette->faint_ink};
    GwPixel next = {0, 0};
    for (int i = 0; i < count; i++) {
        const double sketch_width = 2 * LEGEND_SKETCH * fmax(items[i].stretch, 1);
        const double width = sketch_width + 6 + gw_text_size(pen, items[i].text, font, 0).x;
        if (next.x > 0 && next.x + width > area.width)
            next = (GwPixel){0, next.y + LEGEND_ROW};
        if (scene != NULL) {
            const GwPixel left = {area.x + next.x, area.y + next.y + LEGEND_ROW / 2.0};
            items[i].sketch(pen, (GwPixel){left.x + sketch_width / 2, left.y}, LEGEND_SKETCH, scene);
            gw_text(pen, items[i].text, font, (GwPixel){left.x + sketch_width + 6, left.y},
                    (GwPixel){0, 0.5});
        }
        next.x += ceil(width) + LEGEND_GAP;
    }
    return next.y + LEGEND_ROW;
}

static GwFigureLayout measure(GwPen *pen, const GwQuery *query, const GwFigureParts *parts, double width,
                              double height)
{
    GwFigureLayout layout = {width, height};
    const GwPixel rulers = gw_rulers_thickness(query->test_case);
    const double inner = fmax(floor(width) - rulers.x - MARGIN, 1);
    double bottom = floor(height) - (parts->legend || parts->caption != NULL ? MARGIN / 2.0 : MARGIN);
    if (parts->caption != NULL) {
        const double needed =
            fmax(ceil(gw_text_size(pen, parts->caption, caption_font(pen), inner).y), parts->caption_height);
        layout.caption = (GwRect){rulers.x, bottom - needed - MARGIN / 2.0, inner, needed};
        bottom = layout.caption.y - MARGIN;
    }
    if (parts->legend) {
        const double needed = flow_legend(pen, query, NULL, (GwRect){.width = inner});
        layout.legend = (GwRect){rulers.x, bottom - needed, inner, needed};
        bottom = layout.legend.y - MARGIN / 2.0;
    }
    layout.board = (GwRect){rulers.x, rulers.y, inner, fmax(bottom - rulers.y, 1)};
    if (parts->aside && gw_painter_for(query->test_case->problem)->paint_aside != NULL &&
        width >= NARROWEST_WITH_ASIDE && layout.board.height >= SHORTEST_WITH_ASIDE) {
        layout.aside = (GwRect){rulers.x + inner - ASIDE_WIDTH, rulers.y, ASIDE_WIDTH, layout.board.height};
        layout.board.width -= ASIDE_WIDTH + MARGIN + MARGIN / 2.0;
    }
    return layout;
}

GwFigureLayout gw_figure_layout(const GwQuery *query, const GwFigureParts *parts, double width, double height)
{
    cairo_surface_t *scrap = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 1, 1);
    cairo_t *cr = cairo_create(scrap);
    g_auto(GwPen) pen = gw_pen(cr, gw_palette(GW_THEME_LIGHT));
    const GwFigureLayout layout = measure(&pen, query, parts, width, height);
    cairo_destroy(cr);
    cairo_surface_destroy(scrap);
    return layout;
}

GwFigureLayout gw_figure_layout_for_shape(const GwQuery *query, const GwFigureParts *parts, double width,
                                          double shape)
{
    const double ample = 1e5;
    const GwFigureLayout tall = gw_figure_layout(query, parts, width, ample);
    const double board =
        fmax(round(tall.board.width * shape), tall.aside.width > 0 ? SHORTEST_WITH_ASIDE : 1);
    return gw_figure_layout(query, parts, width, ample - tall.board.height + board);
}

GwViewport gw_figure_fit(const GwFigureLayout *layout, const GwQuery *query)
{
    const GwProblem *problem = query->test_case->problem;
    GwViewport viewport = {.area = layout->board, .y_upward = gw_problem_geometry(problem)->upward > 0};
    gw_viewport_fit(&viewport, gw_painter_for(problem)->extent(query), GW_FIT_PADDING);
    return viewport;
}

static void ring_piece(GwPen *pen, const GwCase *test_case, GwPiece piece, double opacity)
{
    if (!gw_point_exists(gw_case_get(test_case, piece)))
        return;
    const GwSpot spot = gw_painter_for(test_case->problem)->spot(test_case, &pen->viewport, piece);
    if (!gw_rect_holds(gw_rect_grown(pen->viewport.area, spot.radius), spot.centre))
        return;
    gw_path_circle(pen, spot.centre, spot.radius + 3.5);
    gw_pen_tint(pen, pen->palette->ink, 0.7 * opacity);
    cairo_set_line_width(pen->cr, 4.5);
    cairo_stroke_preserve(pen->cr);
    gw_pen_tint(pen, pen->palette->highlight, opacity);
    cairo_set_line_width(pen->cr, 3);
    cairo_stroke(pen->cr);
}

/* Four corners of a square, which leave what is inside to be seen. */
static void trace_cursor(GwPen *pen, GwPixel at, double half)
{
    for (int corner = 0; corner < 4; corner++) {
        const GwPixel out = {corner % 2 == 0 ? -half : half, corner < 2 ? -half : half};
        cairo_move_to(pen->cr, at.x + out.x, at.y + out.y * 0.45);
        cairo_line_to(pen->cr, at.x + out.x, at.y + out.y);
        cairo_line_to(pen->cr, at.x + out.x * 0.45, at.y + out.y);
    }
}

static void mark_point(GwPen *pen, GwPoint point, double half, void (*trace)(GwPen *, GwPixel, double),
                       GwColour colour)
{
    const GwPixel at = gw_viewport_project(&pen->viewport, point);
    if (!gw_point_exists(point) || !gw_rect_holds(gw_rect_grown(pen->viewport.area, half), at))
        return;
    trace(pen, at, half);
    gw_stroke(pen, pen->palette->card, 6);
    trace(pen, at, half);
    gw_stroke(pen, colour, 3);
}

static void paint_marks(GwPen *pen, const GwScene *scene)
{
    const GwCase *test_case = scene->query->test_case;
    const double half =
        fmax(gw_problem_geometry(test_case->problem)->place_width * pen->viewport.camera.scale / 2 - 1,
             gw_board_style(test_case->problem)->least_cursor);
    ring_piece(pen, test_case, scene->hovered, 0.45);
    ring_piece(pen, test_case, scene->selected, 1);
    mark_point(pen, scene->cursor, half, trace_cursor, pen->palette->ink);
    mark_point(pen, scene->refused, fmax(half / 2, 7), gw_path_cross, pen->palette->bad);
    if (scene->refusal != NULL) {
        /* The reason outranks every other label, and is shown even if the place is out of view. */
        const GwRect room = gw_rect_grown(pen->viewport.area, -2);
        const GwPixel at = gw_viewport_project(&pen->viewport, scene->refused);
        const GwRect inside = gw_rect_clip(gw_rect_about(at, 0), room);
        g_array_set_size(pen->taken, 0);
        if (!gw_label(pen, scene->refusal, (GwPixel){inside.x, inside.y}, fmax(half / 2, 9),
                      pen->palette->bad))
            gw_label(pen, scene->refusal, gw_rect_centre(room), 0, pen->palette->bad);
    }
}

void gw_figure_paint(GwPen *pen, const GwScene *scene, const GwFigureParts *parts,
                     const GwFigureLayout *layout)
{
    const GwPainter *painter = gw_painter_for(scene->query->test_case->problem);
    gw_pen_colour(pen, pen->palette->paper);
    cairo_paint(pen->cr);

    /* A clip on whole device pixels keeps everything inside it on cairo's fast paths. */
    cairo_save(pen->cr);
    cairo_set_antialias(pen->cr, CAIRO_ANTIALIAS_NONE);
    gw_path_rect(pen, layout->board);
    cairo_clip(pen->cr);
    cairo_set_antialias(pen->cr, CAIRO_ANTIALIAS_DEFAULT);
    painter->paint(pen, scene);
    paint_marks(pen, scene);
    cairo_restore(pen->cr);

    gw_path_rect(pen, gw_rect_grown(layout->board, 0.5));
    cairo_set_line_join(pen->cr, CAIRO_LINE_JOIN_MITER);
    gw_stroke(pen, pen->palette->rule, 1);
    cairo_set_line_join(pen->cr, CAIRO_LINE_JOIN_ROUND);
    gw_rulers_paint(pen, scene->query->test_case);
    if (layout->aside.width > 0)
        painter->paint_aside(pen, scene, layout->aside);
    if (layout->legend.width > 0)
        flow_legend(pen, scene->query, scene, layout->legend);
    if (layout->caption.width > 0)
        gw_paragraph(pen, parts->caption, caption_font(pen), (GwPixel){layout->caption.x, layout->caption.y},
                     layout->caption.width);
}
