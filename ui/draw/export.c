#include "ui/draw/export.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>

#include "core/base/error.h"
#include "core/base/files.h"
#include "ui/draw/lettering.h"

/* Between these widths a logical pixel is a pixel of the file. */
enum { NARROWEST_LAYOUT = 360, WIDEST_UNMAGNIFIED = 800, MOST_MEASURED_CAPTIONS = 300 };

typedef struct {
    GwFigureParts parts;
    GwFigureLayout layout;
    GwViewport viewport;
    double magnification;
    char *caption;
} Plan;

typedef struct {
    GByteArray *bytes;
    const GwCancel *cancel;
} Sink;

static void plan_clear(Plan *plan)
{
    g_free(plan->caption);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Plan, plan_clear)

GwExport gw_export_defaults(void)
{
    return (GwExport){.step = GW_STEP_RESULT,
                      .width = GW_USUAL_FIGURE_WIDTH,
                      .legend = TRUE,
                      .caption = TRUE,
                      .aside = TRUE};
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

const char *gw_file_type_suffix(GwFileType type)
{
    static const char *const suffixes[GW_N_FILE_TYPES] = {"png", "svg", "pdf"};
    return suffixes[type];
}

int gw_file_type_of(const char *path)
{
    const char *dot = strrchr(path, '.');
    for (GwFileType type = 0; dot != NULL && type < GW_N_FILE_TYPES; type++)
        if (g_ascii_strcasecmp(dot + 1, gw_file_type_suffix(type)) == 0)
            return (int)type;
    return -1;
}

/* A larger figure spends half its extra pixels on larger lettering and half on more detail. */
static double magnification_for(int width)
{
    return width < NARROWEST_LAYOUT ? (double)width / NARROWEST_LAYOUT
                                    : fmax(1, sqrt((double)width / WIDEST_UNMAGNIFIED));
}

static Plan make_plan(const GwResult *result, const GwExport *export, double caption_height)
{
    const GwQuery *query = &result->query;
    Plan plan = {.magnification = magnification_for(export->width)};
    plan.caption = export->caption ? gw_result_caption(result, export->step) : NULL;
    plan.parts = (GwFigureParts){export->legend, export->aside, plan.caption, caption_height};

    const gboolean whole = export->region.width <= 0;
    const GwRect region = whole ? gw_painter_for(gw_result_problem(result))->extent(query) : export->region;
    const double shape = region.height / region.width;
    plan.layout = gw_figure_layout_for_shape(query, &plan.parts, export->width / plan.magnification,
                                             whole ? CLAMP(shape, 0.4, 1) : CLAMP(shape, 0.1, 4));

    plan.viewport = gw_figure_fit(&plan.layout, query);
    if (!whole)
        gw_viewport_fit(&plan.viewport, region, 0);
    return plan;
}

static int height_of(const Plan *plan)
{
    return (int)ceil(plan->layout.height * plan->magnification);
}

GwExportGeometry gw_export_measure(const GwResult *result, const GwExport *export)
{
    g_auto(Plan) plan = make_plan(result, export, 0);
    const double by = plan.magnification;
    GwViewport viewport = plan.viewport;
    viewport.area = (GwRect){viewport.area.x * by, viewport.area.y * by, viewport.area.width * by,
                             viewport.area.height * by};
    viewport.camera.scale *= by;
    return (GwExportGeometry){export->width, height_of(&plan), viewport};
}

static void paint(cairo_surface_t *surface, const GwResult *result, const GwExport *export, const Plan *plan,
                  double reduction)
{
    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, plan->magnification * reduction, plan->magnification * reduction);
    g_auto(GwPen) pen = gw_pen(cr, gw_palette(export->theme));
    pen.viewport = plan->viewport;
    const GwScene scene = gw_scene(result, export->step);
    gw_figure_paint(&pen, &scene, &plan->parts, &plan->layout);
    cairo_destroy(cr);
}

static cairo_surface_t *paint_image(const GwResult *result, const GwExport *export, const Plan *plan,
                                    int most_width, GError **error)
{
    if (height_of(plan) > GW_LONGEST_SIDE) {
        gw_fail(error, GW_ERROR_INPUT, _("the figure would be %s pixels high, past the limit of %s a side"),
                gw_number(height_of(plan)).text, gw_number(GW_LONGEST_SIDE).text);
        return NULL;
    }
    const double reduction = fmin(1, (double)most_width / export->width);
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, MIN(export->width, most_width),
                                                        (int)ceil(height_of(plan) * reduction));
    paint(image, result, export, plan, reduction);
    if (cairo_surface_status(image) == CAIRO_STATUS_SUCCESS)
        return image;
    gw_fail(error, GW_ERROR_INPUT, _("the figure cannot be drawn: %s"),
            cairo_status_to_string(cairo_surface_status(image)));
    cairo_surface_destroy(image);
    return NULL;
}

cairo_surface_t *gw_export_image(const GwResult *result, const GwExport *export, int most_width,
                                 GError **error)
{
    g_auto(Plan) plan = make_plan(result, export, 0);
    return paint_image(result, export, &plan, most_width, error);
}

static cairo_status_t pour(void *data, const unsigned char *bytes, unsigned int length)
{
    const Sink *sink = data;
    g_byte_array_append(sink->bytes, bytes, length);
    return gw_cancelled(sink->cancel) ? CAIRO_STATUS_WRITE_ERROR : CAIRO_STATUS_SUCCESS;
}

/*
 * cairo names an SVG's parts after counters that run for the whole process, so the same figure would differ
 * between the window and the command line. Numbering them in order of appearance makes the bytes repeatable.
 */
static gboolean renumber_name(const GMatchInfo *match, GString *out, gpointer data)
{
    GHashTable *numbers = data;
    g_autofree char *kind = g_match_info_fetch(match, 1);
    char *name = g_match_info_fetch(match, 0);
    guint number = GPOINTER_TO_UINT(g_hash_table_lookup(numbers, name));
    if (number == 0)
        number = g_hash_table_size(numbers) + 1;
    g_hash_table_insert(numbers, name, GUINT_TO_POINTER(number));
    g_string_append_printf(out, "%s%u", kind, number);
    return FALSE;
}

static GBytes *renumber_svg(const GByteArray *svg)
{
    g_autoptr(GRegex) names = g_regex_new("(?<=id=\"|#)(surface|image|source-)\\d+", G_REGEX_RAW, 0, NULL);
    g_autoptr(GHashTable) numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    char *text =
        g_regex_replace_eval(names, (const char *)svg->data, svg->len, 0, 0, renumber_name, numbers, NULL);
    return g_bytes_new_take(text, strlen(text));
}

static GBytes *render(const GwResult *result, const GwExport *export, GwFileType type, double caption_height,
                      const GwCancel *cancel, GError **error)
{
    g_auto(Plan) plan = make_plan(result, export, caption_height);
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    Sink sink = {bytes, cancel};
    cairo_surface_t *surface = NULL;
    cairo_status_t status = CAIRO_STATUS_SUCCESS;
    if (type == GW_FILE_PNG) {
        surface = paint_image(result, export, &plan, export->width, error);
        if (surface == NULL)
            return NULL;
        status = cairo_surface_write_to_png_stream(surface, pour, &sink);
    } else {
        surface = (type == GW_FILE_SVG
                       ? cairo_svg_surface_create_for_stream
                       : cairo_pdf_surface_create_for_stream)(pour, &sink, export->width, height_of(&plan));
        if (type == GW_FILE_SVG)
            cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
        paint(surface, result, export, &plan, 1);
        cairo_surface_finish(surface);
        status = cairo_surface_status(surface);
    }
    cairo_surface_destroy(surface);

    if (gw_cancelled(cancel))
        gw_fail_cancelled(error);
    else if (status != CAIRO_STATUS_SUCCESS)
        gw_fail(error, GW_ERROR_INPUT, _("the figure cannot be drawn: %s"), cairo_status_to_string(status));
    else
        return type == GW_FILE_SVG ? renumber_svg(bytes)
                                   : g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
    return NULL;
}

char *gw_export_step_path(const char *path, int step, int steps)
{
    const char *dot = strrchr(path, '.');
    const int digits = MAX(2, (int)strlen(gw_phrase("%d", steps - 1).text));
    return g_strdup_printf("%.*s-%0*d%s", (int)(dot - path), path, digits, step, dot);
}

/* So that the figures of a series are all one size, and can be flipped through. */
static double tallest_caption(const GwResult *result, GwExport export, int steps)
{
    double tallest = 0;
    for (export.step = 0; export.step < steps; export.step += 1 + steps / MOST_MEASURED_CAPTIONS) {
        g_auto(Plan) plan = make_plan(result, &export, 0);
        tallest = fmax(tallest, plan.layout.caption.height);
    }
    return tallest;
}

gboolean gw_export_write(const GwResult *result, const GwExport *export, const char *path,
                         const GwCancel *cancel, gint *done, GError **error)
{
    const int type = gw_file_type_of(path);
    const int files = export->every_step ? gw_result_count_steps(result) : 1;
    if (type < 0)
        return gw_fail(error, GW_ERROR_INPUT, _("the name must end in .png, .svg or .pdf"));
    if (files == 0)
        return gw_fail(error, GW_ERROR_INPUT, _("an unfinished case has no steps"));
    if (files > GW_MOST_STEP_FIGURES)
        return gw_fail(error, GW_ERROR_INPUT, _("there are %s steps, past the limit of %s figures at once"),
                       gw_number(files).text, gw_number(GW_MOST_STEP_FIGURES).text);

    const double caption_height = export->every_step ? tallest_caption(result, *export, files) : 0;
    for (int i = 0; i < files; i++) {
        GwExport one = *export;
        one.step = export->every_step ? i : export->step;
        g_autofree char *name = export->every_step ? gw_export_step_path(path, i, files) : g_strdup(path);
        g_autoptr(GBytes) content = render(result, &one, (GwFileType)type, caption_height, cancel, error);
        if (content == NULL || !gw_file_write(name, content, cancel, error))
            return FALSE;
        if (done != NULL)
            g_atomic_int_inc(done);
    }
    return TRUE;
}
