#include "ui/draw/frames.h"

#include <math.h>

#include "core/base/error.h"

/* Between these widths a logical pixel is a pixel of the file. */
enum { NARROWEST_LAYOUT = 360, WIDEST_UNMAGNIFIED = 800 };

GwExport gw_export_defaults(void)
{
    return (GwExport){.step = GW_STEP_RESULT,
                      .width = GW_USUAL_FIGURE_WIDTH,
                      .scale = 1,
                      .speed = 1,
                      .carries_case = TRUE,
                      .legend = TRUE,
                      .caption = TRUE,
                      .aside = TRUE};
}

GwResult *gw_export_solve(const GwQuery *query, const GwExport *export, const GwCancel *cancel)
{
    G_GNUC_UNUSED g_auto(GwLocaleScope) language = gw_locale_enter(export->locale);
    GwQuery drawn = gw_query_settled(*query);
    drawn.has_rival = FALSE;
    return gw_solve(&drawn, cancel);
}

GwRect gw_export_region(const GwViewport *viewport)
{
    const GwRect visible = gw_viewport_visible(viewport);
    const double grain = visible.width < 200 ? 0.25 : 1;
    const double left = floor(visible.x / grain) * grain;
    const double top = floor(visible.y / grain) * grain;
    return (GwRect){left, top, fmax(ceil((visible.x + visible.width) / grain) * grain - left, 1),
                    fmax(ceil((visible.y + visible.height) / grain) * grain - top, 1)};
}

/* A larger figure spends half its extra pixels on larger lettering and half on more detail. */
static double magnification_for(int width)
{
    return width < NARROWEST_LAYOUT ? (double)width / NARROWEST_LAYOUT
                                    : fmax(1, sqrt((double)width / WIDEST_UNMAGNIFIED));
}

int gw_export_count(const GwExport *export, int steps)
{
    return export->n_steps > 0 ? CLAMP(steps - export->first_step, 0, export->n_steps) : steps;
}

GwFrames gw_frames(const GwResult *result, const GwExport *export, const GwCancel *cancel)
{
    GwFrames frames = {result, *export,
                       export->every_step ? gw_export_count(export, gw_result_count_steps(result)) : 1};
    for (int i = 0; export->every_step && i < frames.count && !gw_cancelled(cancel);
         i += 1 + (frames.count - 1) / GW_LONGEST_REEL) {
        g_auto(GwFrame) frame = gw_frame(&frames, i);
        frames.caption_height = frame.layout.caption.height;
    }
    return frames;
}

/* What is made for a narrow column would only grow with the width, and overflow. */
static void stack_aside(GwFigureLayout *layout, const GwQuery *query)
{
    enum { HEIGHT = 270, COLUMN = 186, GAP = 8 };
    const GwStoryPainter *story = gw_story_painter_for(query);
    const gboolean is_wide = gw_figure_has_wide_aside(query) || (story != NULL && story->aside_is_source);
    const double width = is_wide ? layout->width - 2 * GAP : COLUMN;
    const double top = layout->legend.width > 0 ? layout->legend.y : layout->height;
    layout->aside = (GwRect){(layout->width - width) / 2, top + GAP / 2.0, width, HEIGHT};
    layout->legend.y += HEIGHT + 2 * GAP;
    layout->height += HEIGHT + 2 * GAP;
}

GwFrame gw_frame(const GwFrames *frames, int index)
{
    const GwExport *export = &frames->export;
    const GwQuery *query = &frames->result->query;
    G_GNUC_UNUSED g_auto(GwLocaleScope) language = gw_locale_enter(export->locale);
    GwFrame frame = {
        .width = (int)lround(export->width * export->scale),
        .locale = export->locale,
        .scene = gw_scene(frames->result, export->every_step ? export->first_step + index : export->step),
        .theme = export->theme,
        .magnification = magnification_for(export->width) * export->scale,
    };
    frame.caption = !export->caption              ? NULL
                    : export->own_caption != NULL ? g_strdup(export->own_caption)
                                                  : gw_result_caption(frames->result, frame.scene.step);
    frame.parts = (GwFigureParts){export->legend, export->aside, frame.caption, frames->caption_height};

    const gboolean whole = export->region.width <= 0;
    const GwRect region = whole ? gw_painter_for(query->test_case->problem)->extent(query) : export->region;
    const double shape = region.height / region.width;
    const gboolean is_oblong = query->test_case->size != query->test_case->columns;
    const gboolean stacks = frames->stacks && export->aside && gw_figure_has_aside(query);
    const double by = frame.magnification;
    frame.layout =
        gw_figure_layout_for_shape(query, &frame.parts, export->width / magnification_for(export->width),
                                   !whole      ? CLAMP(shape, 0.1, 4)
                                   : is_oblong ? CLAMP(shape, 0.1, stacks ? 0.75 : 1.4)
                                               : CLAMP(shape, 0.4, stacks ? 0.75 : 1));
    if (stacks)
        stack_aside(&frame.layout, query);
    frame.logical_viewport = gw_figure_fit(&frame.layout, query);
    if (!whole)
        gw_viewport_fit(&frame.logical_viewport, region, 0);
    else if (is_oblong)
        frame.layout.board = frame.logical_viewport.area =
            gw_figure_hug(frame.layout, query, frame.logical_viewport.camera).board;

    const GwRect area = frame.logical_viewport.area;
    frame.height = (int)ceil(frame.layout.height * by);
    frame.viewport = frame.logical_viewport;
    frame.viewport.area = (GwRect){area.x * by, area.y * by, area.width * by, area.height * by};
    frame.viewport.camera.scale *= by;
    return frame;
}

void gw_frame_clear(GwFrame *frame)
{
    g_clear_pointer(&frame->caption, g_free);
}

gboolean gw_check_cairo(cairo_status_t status, GError **error)
{
    return status == CAIRO_STATUS_SUCCESS ||
           gw_fail(error, GW_ERROR_INPUT, _("the figure cannot be drawn: %s"),
                   cairo_status_to_string(status));
}

gboolean gw_frame_paint(const GwFrame *frame, cairo_surface_t *surface, double reduction, GError **error)
{
    G_GNUC_UNUSED g_auto(GwLocaleScope) language = gw_locale_enter(frame->locale);
    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, frame->magnification * reduction, frame->magnification * reduction);
    g_auto(GwPen) pen = gw_pen(cr, gw_palette(frame->theme));
    pen.viewport = frame->logical_viewport;
    pen.embed_cells = frame->embed_cells;
    gw_figure_paint(&pen, &frame->scene, &frame->parts, &frame->layout);
    /* A context that fails draws no more, and its surface never hears of it. */
    const cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    return gw_check_cairo(status, error) && gw_check_cairo(cairo_surface_status(surface), error);
}

cairo_surface_t *gw_frame_image(const GwFrame *frame, int most_width, GError **error)
{
    if (MAX(frame->width, frame->height) > GW_LONGEST_SIDE) {
        gw_fail(error, GW_ERROR_INPUT,
                frame->height > frame->width
                    ? _("the figure would be %s pixels high, past the limit of %s a side")
                    : _("the figure would be %s pixels wide, past the limit of %s a side"),
                gw_number(MAX(frame->width, frame->height)).text, gw_number(GW_LONGEST_SIDE).text);
        return NULL;
    }
    const double reduction = fmin(1, (double)most_width / frame->width);
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, MIN(frame->width, most_width),
                                                        (int)ceil(frame->height * reduction));
    if (!gw_frame_paint(frame, image, reduction, error))
        g_clear_pointer(&image, cairo_surface_destroy);
    return image;
}
