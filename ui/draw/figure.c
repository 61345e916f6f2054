#include "ui/draw/figure.h"

#include <math.h>

#include "ui/draw/scene/board-style.h"
#include "ui/draw/scene/legend.h"
#include "ui/draw/scene/rulers.h"
#include "ui/draw/scene/sweep-painter.h"
#include "ui/draw/tools/lettering.h"

enum {
    MARGIN = 8,
    ASIDE_WIDTH = 168,
    STORY_ASIDE_WIDTH = 186,
    WIDEST_SOURCE = 560,
    STRIP_HEIGHT = 46,
    NARROWEST_WITH_ASIDE = 450,
    SHORTEST_WITH_ASIDE = 270,
    SHORTEST_WITH_SOURCE = 150,
};

static const double wide_aside_share = 0.38;
static const double source_share = 0.5;

static GwFont caption_font(const GwPen *pen)
{
    return (GwFont){14, FALSE, pen->palette->ink};
}

gboolean gw_figure_has_wide_aside(const GwQuery *query)
{
    const GwPainter *painter = gw_painter_for(query->test_case->problem);
    return painter->shows_aside != NULL && painter->shows_aside(query);
}

static gboolean story_fills_aside(const GwQuery *query)
{
    const GwStoryPainter *story = gw_story_painter_for(query);
    return story != NULL && story->paint_aside != NULL && !gw_figure_has_wide_aside(query);
}

/* Beside the editor a listing would only repeat it, so the column is the painter's own, if it has one. */
static gboolean story_keeps_aside(const GwQuery *query, const GwFigureParts *parts)
{
    return story_fills_aside(query) &&
           !(gw_story_painter_for(query)->aside_is_source && parts->is_beside_editor);
}

static gboolean painter_fills_aside(const GwQuery *query)
{
    const GwPainter *painter = gw_painter_for(query->test_case->problem);
    return gw_figure_has_wide_aside(query) || (painter->paint_aside != NULL && painter->shows_aside == NULL);
}

gboolean gw_figure_has_aside(const GwQuery *query)
{
    return story_fills_aside(query) || painter_fills_aside(query);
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
        const double needed = gw_legend_height(pen, query, inner);
        layout.legend = (GwRect){rulers.x, bottom - needed, inner, needed};
        bottom = layout.legend.y - MARGIN / 2.0;
    }
    const GwStoryPainter *story = gw_story_painter_for(query);
    const gboolean has_source = story != NULL && story->aside_is_source && story_keeps_aside(query, parts);
    const double aside_width = gw_figure_has_wide_aside(query) ? floor(wide_aside_share * inner)
                               : has_source ? floor(fmin(source_share * inner, WIDEST_SOURCE))
                               : story_keeps_aside(query, parts) ? STORY_ASIDE_WIDTH
                                                                 : ASIDE_WIDTH;
    if (story != NULL && story->paint_strip != NULL) {
        layout.strip = (GwRect){rulers.x, bottom - STRIP_HEIGHT, inner, STRIP_HEIGHT};
        bottom = layout.strip.y - MARGIN / 2.0;
    }
    layout.board = (GwRect){rulers.x, rulers.y, inner, fmax(bottom - rulers.y, 1)};
    if (parts->aside && (story_keeps_aside(query, parts) || painter_fills_aside(query)) &&
        width >= NARROWEST_WITH_ASIDE &&
        layout.board.height >= (has_source ? SHORTEST_WITH_SOURCE : SHORTEST_WITH_ASIDE)) {
        layout.aside = (GwRect){rulers.x + inner - aside_width, rulers.y, aside_width, layout.board.height};
        layout.board.width -= aside_width + MARGIN + MARGIN / 2.0;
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

GwFigureLayout gw_figure_hug(GwFigureLayout layout, const GwQuery *query, GwCamera camera)
{
    const GwProblem *problem = query->test_case->problem;
    if (gw_problem_geometry(problem)->place_width == 0)
        return layout;
    const GwRect grid = gw_painter_for(problem)->extent(query);
    const GwPixel reach = {fmax(camera.x - grid.x, grid.x + grid.width - camera.x),
                           fmax(camera.y - grid.y, grid.y + grid.height - camera.y)};
    const double across = fmax(floor(layout.board.width / 2 - reach.x * camera.scale - GW_FIT_PADDING), 0);
    const double down = fmax(floor(layout.board.height / 2 - reach.y * camera.scale - GW_FIT_PADDING), 0);
    layout.board = (GwRect){layout.board.x + across, layout.board.y + down, layout.board.width - 2 * across,
                            layout.board.height - 2 * down};
    layout.aside.x -= across;
    /* Beside an oblong board, the aside may reach further down than the board does. */
    const double lift = layout.aside.width > 0 && problem->board.n_tiles > 0 ? 0 : down;
    layout.strip.y -= lift;
    layout.legend.y -= lift;
    layout.indent = across;
    return layout;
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

static double cursor_half(const GwPen *pen, const GwProblem *problem)
{
    return fmax(gw_problem_geometry(problem)->place_width * pen->viewport.camera.scale / 2 - 1,
                gw_board_style(problem)->least_cursor);
}

/* They are drawn last, and would cut through a label. */
static void keep_labels_off_marks(GwPen *pen, const GwScene *scene)
{
    const GwCase *test_case = scene->query->test_case;
    if (gw_point_exists(scene->cursor))
        gw_label_avoid(pen, gw_rect_about(gw_viewport_project(&pen->viewport, scene->cursor),
                                          cursor_half(pen, test_case->problem) + 3));
    if (gw_point_exists(gw_case_get(test_case, scene->selected))) {
        const GwSpot spot =
            gw_painter_for(test_case->problem)->spot(test_case, &pen->viewport, scene->selected);
        gw_label_avoid(pen, gw_rect_about(spot.centre, spot.radius + 6));
    }
}

static void paint_marks(GwPen *pen, const GwScene *scene)
{
    const GwCase *test_case = scene->query->test_case;
    const double half = cursor_half(pen, test_case->problem);
    ring_piece(pen, test_case, scene->hovered, 0.45);
    ring_piece(pen, test_case, scene->selected, 1);
    mark_point(pen, scene->cursor, half, trace_cursor, pen->palette->ink);
    mark_point(pen, scene->refused, fmax(half / 2, 7), gw_path_cross, pen->palette->bad);
}

static void paint_board(GwPen *pen, const GwScene *scene, GwRect aside)
{
    const GwStoryPainter *story = scene->step != GW_STEP_RESULT ? gw_story_painter_for(scene->query) : NULL;
    GwScene board = *scene;
    board.aside = aside;
    board.overlay = scene;
    board.paint_overlay = story != NULL                   ? story->paint_ground
                          : gw_scene_sweep(scene) != NULL ? gw_paint_sweep
                                                          : NULL;
    if (story != NULL) {
        board.result = story->is_over_the_result ? scene->result : NULL;
        board.step = board.previous_step = GW_STEP_RESULT;
    }
    gw_painter_for(scene->query->test_case->problem)->paint(pen, &board);
    if (story != NULL)
        story->paint_marks(pen, scene);
    else if (gw_scene_sweep(scene) != NULL)
        gw_label_sweep(pen, scene);
}

static void paint_aside(GwPen *pen, const GwScene *scene, const GwFigureParts *parts, GwRect area)
{
    const GwStoryPainter *story = gw_story_painter_for(scene->query);
    GwScene usual = *scene;
    usual.step = usual.previous_step = story != NULL ? GW_STEP_RESULT : scene->step;
    if (story != NULL && story_keeps_aside(scene->query, parts))
        story->paint_aside(pen, scene, area);
    else
        gw_painter_for(scene->query->test_case->problem)
            ->paint_aside(pen, gw_figure_has_wide_aside(scene->query) ? scene : &usual, area);
}

static GwRect indented(GwRect area, double by)
{
    return (GwRect){area.x + by, area.y, area.width - by, area.height};
}

/* It starts under the board, as far as it can without needing another row. */
static void paint_legend(GwPen *pen, const GwScene *scene, const GwFigureLayout *layout)
{
    int indent = (int)layout->indent;
    while (indent > 0 &&
           gw_legend_height(pen, scene->query, layout->legend.width - indent) > layout->legend.height)
        indent /= 2;
    gw_legend_paint(pen, scene, indented(layout->legend, indent));
}

static void paint_parts(GwPen *pen, const GwScene *scene, const GwFigureParts *parts,
                        const GwFigureLayout *layout)
{
    gw_pen_colour(pen, pen->palette->paper);
    cairo_paint(pen->cr);

    /* A clip on whole device pixels keeps everything inside it on cairo's fast paths. */
    cairo_save(pen->cr);
    cairo_set_antialias(pen->cr, CAIRO_ANTIALIAS_NONE);
    gw_path_rect(pen, layout->board);
    cairo_clip(pen->cr);
    cairo_set_antialias(pen->cr, CAIRO_ANTIALIAS_DEFAULT);
    keep_labels_off_marks(pen, scene);
    paint_board(pen, scene, layout->aside);
    paint_marks(pen, scene);
    cairo_restore(pen->cr);

    const gboolean is_mine = gw_scene_is_mine(scene);
    gw_path_rect(pen, gw_rect_grown(layout->board, is_mine ? 1 : 0.5));
    cairo_set_line_join(pen->cr, CAIRO_LINE_JOIN_MITER);
    gw_stroke(pen, is_mine ? gw_colour_of_mine(pen->palette) : pen->palette->rule, is_mine ? 2 : 1);
    cairo_set_line_join(pen->cr, CAIRO_LINE_JOIN_ROUND);
    gw_rulers_paint(pen, scene->query->test_case);
    if (layout->aside.width > 0)
        paint_aside(pen, scene, parts, layout->aside);
    if (layout->strip.width > 0)
        gw_story_painter_for(scene->query)->paint_strip(pen, scene, indented(layout->strip, layout->indent));
    if (layout->legend.width > 0)
        paint_legend(pen, scene, layout);
    if (layout->caption.width > 0)
        gw_paragraph(pen, parts->caption, caption_font(pen), (GwPixel){layout->caption.x, layout->caption.y},
                     layout->caption.width);
}

void gw_figure_paint(GwPen *pen, const GwScene *scene, const GwFigureParts *parts,
                     const GwFigureLayout *layout)
{
    const GwStoryPainter *story = scene->step != GW_STEP_RESULT ? gw_story_painter_for(scene->query) : NULL;
    GwScene ready = *scene;
    ready.prepared = story != NULL && story->prepare != NULL ? story->prepare(scene) : NULL;
    paint_parts(pen, &ready, parts, layout);
    if (story != NULL && story->prepare != NULL)
        story->free_prepared(ready.prepared);
}
