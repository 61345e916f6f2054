#include "ui/draw/tools/viewport.h"

#include <math.h>

/* Past every board, and well inside 32 bits. */
static const double farthest_point = 2e9;

GwPixel gw_viewport_unproject(const GwViewport *viewport, GwPixel pixel)
{
    const GwCamera *camera = &viewport->camera;
    const GwPixel centre = gw_rect_centre(viewport->area);
    return (GwPixel){camera->x + (pixel.x - centre.x) / camera->scale,
                     camera->y +
                         (pixel.y - centre.y) / (viewport->y_upward ? -camera->scale : camera->scale)};
}

static gint32 snap(double value, int step)
{
    return (gint32)(round(CLAMP(value, -farthest_point, farthest_point) / step) * step);
}

GwPoint gw_viewport_point_at(const GwViewport *viewport, GwPixel pixel, int step)
{
    const GwPixel exact = gw_viewport_unproject(viewport, pixel);
    return (GwPoint){snap(exact.x, step), snap(exact.y, step)};
}

GwRect gw_viewport_visible(const GwViewport *viewport)
{
    const double width = viewport->area.width / viewport->camera.scale;
    const double height = viewport->area.height / viewport->camera.scale;
    return (GwRect){viewport->camera.x - width / 2, viewport->camera.y - height / 2, width, height};
}

void gw_viewport_fit(GwViewport *viewport, GwRect region, double padding)
{
    const GwRect room = gw_rect_grown(viewport->area, -padding);
    const GwPixel centre = gw_rect_centre(region);
    viewport->camera = (GwCamera){
        centre.x, centre.y, fmin(fmax(room.width, 1) / region.width, fmax(room.height, 1) / region.height)};
}

void gw_viewport_zoom(GwViewport *viewport, GwPixel about, double scale)
{
    const GwPixel before = gw_viewport_unproject(viewport, about);
    viewport->camera.scale = scale;
    const GwPixel after = gw_viewport_unproject(viewport, about);
    viewport->camera.x += before.x - after.x;
    viewport->camera.y += before.y - after.y;
}

void gw_viewport_pan(GwViewport *viewport, double dx, double dy)
{
    viewport->camera.x -= dx / viewport->camera.scale;
    viewport->camera.y -= (viewport->y_upward ? -dy : dy) / viewport->camera.scale;
}

gint64 gw_viewport_round_step(const GwViewport *viewport, double pixels)
{
    const double least = fmin(pixels / viewport->camera.scale, 1e15);
    gint64 power = 1;
    while ((double)(5 * power) < least)
        power *= 10;
    return (double)power >= least ? power : (double)(2 * power) >= least ? 2 * power : 5 * power;
}

GwRect gw_rect_clip(GwRect rect, GwRect bounds)
{
    const double left = CLAMP(rect.x, bounds.x, bounds.x + bounds.width);
    const double top = CLAMP(rect.y, bounds.y, bounds.y + bounds.height);
    const double right = CLAMP(rect.x + rect.width, left, bounds.x + bounds.width);
    const double bottom = CLAMP(rect.y + rect.height, top, bounds.y + bounds.height);
    return (GwRect){left, top, right - left, bottom - top};
}

/* Narrows [enter, leave] to the part of a segment that is within low..high on one axis. */
static gboolean clip_axis(double start, double change, double low, double high, double *enter, double *leave)
{
    if (change == 0)
        return start >= low && start <= high;
    const double at_low = (low - start) / change;
    const double at_high = (high - start) / change;
    *enter = MAX(*enter, MIN(at_low, at_high));
    *leave = MIN(*leave, MAX(at_low, at_high));
    return *enter <= *leave;
}

gboolean gw_segment_clip(GwPixel *from, GwPixel *to, GwRect bounds)
{
    if (gw_rect_holds(bounds, *from) && gw_rect_holds(bounds, *to))
        return TRUE;
    const GwPixel start = *from;
    const GwPixel end = *to;
    double enter = 0;
    double leave = 1;
    if (!clip_axis(start.x, end.x - start.x, bounds.x, bounds.x + bounds.width, &enter, &leave) ||
        !clip_axis(start.y, end.y - start.y, bounds.y, bounds.y + bounds.height, &enter, &leave))
        return FALSE;
    *from = gw_pixel_between(start, end, enter);
    *to = gw_pixel_between(start, end, leave);
    return TRUE;
}

static GwRange places_within(double start, double length)
{
    const double most = G_MAXINT32 / 2;
    return (GwRange){(gint32)CLAMP(ceil(start), -most, most),
                     (gint32)CLAMP(floor(start + length), -most, most)};
}

GwRegion gw_rect_region(GwRect rect)
{
    return (GwRegion){places_within(rect.x, rect.width), places_within(rect.y, rect.height)};
}

GwRect gw_region_rect(GwRegion region)
{
    return (GwRect){region.x.min, region.y.min, (double)region.x.max - region.x.min,
                    (double)region.y.max - region.y.min};
}
