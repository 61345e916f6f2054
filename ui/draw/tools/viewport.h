/*
 * Between the problem's coordinates and pixels. On a grid, a cell's centre is at its whole-numbered
 * coordinates. Pixels are logical: the cairo context may magnify them.
 */
#pragma once

#include "core/base/point.h"

typedef struct {
    double x, y;
} GwPixel;

typedef struct {
    double x, y, width, height;
} GwRect;

/* What is looked at, in the problem's coordinates, and how closely. */
typedef struct {
    double x, y;
    double scale; /* pixels to a cell or a metre */
} GwCamera;

typedef struct {
    GwCamera camera;
    GwRect area;
    gboolean y_upward;
} GwViewport;

static inline GwPixel gw_viewport_project_exact(const GwViewport *viewport, double x, double y)
{
    const GwCamera *camera = &viewport->camera;
    return (GwPixel){
        viewport->area.x + viewport->area.width / 2 + (x - camera->x) * camera->scale,
        viewport->area.y + viewport->area.height / 2 +
            (y - camera->y) * (viewport->y_upward ? -camera->scale : camera->scale),
    };
}

static inline GwPixel gw_viewport_project(const GwViewport *viewport, GwPoint point)
{
    return gw_viewport_project_exact(viewport, point.x, point.y);
}

/* The problem's coordinates under a pixel, unrounded. */
GwPixel gw_viewport_unproject(const GwViewport *viewport, GwPixel pixel);

/* The nearest point whose coordinates are multiples of `step`. */
GwPoint gw_viewport_point_at(const GwViewport *viewport, GwPixel pixel, int step);

/* What can be seen, in the problem's coordinates. */
GwRect gw_viewport_visible(const GwViewport *viewport);

/* Shows all of a region, with so many pixels to spare on each side. */
void gw_viewport_fit(GwViewport *viewport, GwRect region, double padding);

/* Changes the scale, keeping what is under the pixel where it is. */
void gw_viewport_zoom(GwViewport *viewport, GwPixel about, double scale);
void gw_viewport_pan(GwViewport *viewport, double dx, double dy);

/* The least of 1, 2, 5, 10, 20, … that is at least so many pixels long. */
gint64 gw_viewport_round_step(const GwViewport *viewport, double pixels);

static inline gboolean gw_rect_holds(GwRect rect, GwPixel pixel)
{
    return pixel.x >= rect.x && pixel.x <= rect.x + rect.width && pixel.y >= rect.y &&
           pixel.y <= rect.y + rect.height;
}

static inline GwRect gw_rect_grown(GwRect rect, double by)
{
    return (GwRect){rect.x - by, rect.y - by, rect.width + 2 * by, rect.height + 2 * by};
}

static inline GwRect gw_rect_about(GwPixel centre, double radius)
{
    return gw_rect_grown((GwRect){centre.x, centre.y, 0, 0}, radius);
}

static inline GwPixel gw_rect_centre(GwRect rect)
{
    return (GwPixel){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static inline GwPixel gw_pixel_between(GwPixel from, GwPixel to, double part)
{
    return (GwPixel){from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part};
}

/* The whole-numbered places within a rectangle of the problem's coordinates, and back. */
GwRegion gw_rect_region(GwRect rect);
GwRect gw_region_rect(GwRegion region);

/* cairo's fixed point cannot hold far-off ends, so shapes are cut down in doubles first. */
GwRect gw_rect_clip(GwRect rect, GwRect bounds);
gboolean gw_segment_clip(GwPixel *from, GwPixel *to, GwRect bounds);
