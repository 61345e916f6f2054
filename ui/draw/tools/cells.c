#include "ui/draw/tools/cells.h"

#include <math.h>

enum { MOST_SAMPLES_A_SIDE = 2000, LONGEST_EMBEDDED_SIDE = 4096, OFF_SCREEN = 200 };
enum { MOST_CELLS_WHEN_SMALL = 1024 };

static const double smallest_sample = 2;

static GwRange visible_part(double start, double length, GwRange range)
{
    return (GwRange){(gint32)CLAMP(round(start), range.min, range.max + 1),
                     (gint32)CLAMP(round(start + length), range.min - 1, range.max)};
}

GwCellBlock gw_cells_visible_of(const GwViewport *viewport, GwRegion region)
{
    const GwRect visible = gw_viewport_visible(viewport);
    return (GwCellBlock){visible_part(visible.x, visible.width, region.x),
                         visible_part(visible.y, visible.height, region.y)};
}

GwCellBlock gw_cells_visible(const GwViewport *viewport, GwRange range)
{
    return gw_cells_visible_of(viewport, (GwRegion){range, range});
}

GwRect gw_cells_rect(const GwViewport *viewport, GwRange columns, GwRange rows)
{
    const GwPixel corner = gw_viewport_project_exact(viewport, columns.min - 0.5, rows.min - 0.5);
    const double cell = viewport->camera.scale;
    const GwRect rect = {corner.x, corner.y, (columns.max - columns.min + 1) * cell,
                         (rows.max - rows.min + 1) * cell};
    return gw_rect_clip(rect, gw_rect_grown(viewport->area, OFF_SCREEN + cell));
}

static int length_of(GwRange range)
{
    return MAX(range.max - range.min + 1, 0);
}

static gboolean is_drawn_as_shapes(const GwPen *pen, GwCellBlock cells)
{
    if (pen->embed_cells != NULL && pen->viewport.camera.scale < GW_SMALLEST_SHAPE_WHEN_SMALL)
        return FALSE;
    const int most = pen->embed_cells != NULL ? MOST_CELLS_WHEN_SMALL : GW_MOST_VECTOR_CELLS;
    return pen->is_vector && (gint64)length_of(cells.columns) * length_of(cells.rows) <= most;
}

int gw_cells_stride(const GwPen *pen, GwCellBlock cells)
{
    if (is_drawn_as_shapes(pen, cells))
        return 1;
    const int longest = MAX(length_of(cells.columns), length_of(cells.rows));
    return MAX((int)ceil(smallest_sample / (pen->viewport.camera.scale * pen->density)),
               1 + longest / MOST_SAMPLES_A_SIDE);
}

/* Each run of one colour overlaps the next a little, or viewers would show hairlines between them. */
static void paint_shapes(GwPen *pen, GwCellBlock cells, GwCellColour colour_of, gconstpointer data)
{
    const double overlap = fmin(0.5, pen->viewport.camera.scale / 4);
    for (int y = cells.rows.min; y <= cells.rows.max; y++) {
        for (int x = cells.columns.min; x <= cells.columns.max;) {
            const GwColour colour = colour_of((GwPoint){x, y}, data);
            GwRange run = {x, x};
            while (run.max < cells.columns.max && colour_of((GwPoint){run.max + 1, y}, data) == colour)
                run.max++;
            const GwRect rect = gw_cells_rect(&pen->viewport, run, (GwRange){y, y});
            gw_path_rect(pen, (GwRect){rect.x, rect.y, rect.width + overlap, rect.height + overlap});
            gw_fill(pen, colour);
            x = run.max + 1;
        }
    }
}

/* Some viewers smooth an embedded image whatever they are told. With so many pixels to a sample, it stays
 * sharp. */
static cairo_surface_t *enlarge(cairo_surface_t *image, int times)
{
    cairo_surface_t *large =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, cairo_image_surface_get_width(image) * times,
                                   cairo_image_surface_get_height(image) * times);
    cairo_t *cr = cairo_create(large);
    cairo_scale(cr, times, times);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(image);
    return large;
}

static void paint_image(GwPen *pen, GwCellBlock cells, GwCellColour colour_of, gconstpointer data)
{
    const int stride = gw_cells_stride(pen, cells);
    const int width = (length_of(cells.columns) + stride - 1) / stride;
    const int height = (length_of(cells.rows) + stride - 1) / stride;
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    for (int y = 0; y < height; y++) {
        GwColour *row = (GwColour *)(cairo_image_surface_get_data(image) +
                                     (gsize)y * cairo_image_surface_get_stride(image));
        for (int x = 0; x < width; x++)
            row[x] = colour_of((GwPoint){cells.columns.min + x * stride, cells.rows.min + y * stride}, data);
    }
    cairo_surface_mark_dirty(image);

    const GwRect rect = gw_cells_rect(&pen->viewport, cells.columns, cells.rows);
    double sample = pen->viewport.camera.scale * stride;
    if (pen->embed_cells != NULL) {
        pen->embed_cells(image);
    } else if (pen->is_vector) {
        const int times = CLAMP((int)ceil(2 * sample * pen->density), 1,
                                LONGEST_EMBEDDED_SIDE / MAX(MAX(width, height), 1));
        image = enlarge(image, times);
        sample /= times;
    }
    cairo_save(pen->cr);
    cairo_set_antialias(pen->cr, CAIRO_ANTIALIAS_NONE);
    gw_path_rect(pen, rect);
    cairo_translate(pen->cr, rect.x, rect.y);
    cairo_scale(pen->cr, sample, sample);
    cairo_pattern_t *blocks = cairo_pattern_create_for_surface(image);
    cairo_pattern_set_filter(blocks, CAIRO_FILTER_NEAREST);
    /* For an SVG, cairo 1.18 would paint a padded image out at the size of the whole page. */
    if (!pen->is_vector)
        cairo_pattern_set_extend(blocks, CAIRO_EXTEND_PAD);
    cairo_set_source(pen->cr, blocks);
    cairo_pattern_destroy(blocks);
    cairo_fill(pen->cr);
    cairo_restore(pen->cr);
    cairo_surface_destroy(image);
}

void gw_cells_paint(GwPen *pen, GwCellBlock cells, GwCellColour colour_of, gconstpointer data)
{
    if (length_of(cells.columns) == 0 || length_of(cells.rows) == 0)
        return;
    if (is_drawn_as_shapes(pen, cells))
        paint_shapes(pen, cells, colour_of, data);
    else
        paint_image(pen, cells, colour_of, data);
}

void gw_cells_rule(GwPen *pen, GwCellBlock cells, GwColour colour, double opacity)
{
    const GwRect rect = gw_cells_rect(&pen->viewport, cells.columns, cells.rows);
    const double cell = pen->viewport.camera.scale;
    gw_pen_tint(pen, colour, opacity);
    for (int i = 1; i < length_of(cells.columns); i++) {
        gw_path_rect(pen, (GwRect){round(rect.x + i * cell), round(rect.y), 1, round(rect.height)});
        cairo_fill(pen->cr);
    }
    for (int i = 1; i < length_of(cells.rows); i++) {
        gw_path_rect(pen, (GwRect){round(rect.x), round(rect.y + i * cell), round(rect.width), 1});
        cairo_fill(pen->cr);
    }
}
