#include "ui/draw/encoders.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>

#include "core/base/error.h"
#include "core/formats/embedded.h"
#include "core/formats/replacing.h"
#include "ui/draw/export-options.h"

enum { PNG_HEADER_BYTES = 33 };    /* the signature and the first chunk */
enum { LONGEST_PDF_SIDE = 14400 }; /* in points; readers refuse a larger page */

typedef struct {
    GByteArray *bytes;
    const GwCancel *cancel;
} Output;

static cairo_status_t append_bytes(void *data, const unsigned char *bytes, unsigned int length)
{
    const Output *output = data;
    g_byte_array_append(output->bytes, bytes, length);
    return gw_cancelled(output->cancel) ? CAIRO_STATUS_WRITE_ERROR : CAIRO_STATUS_SUCCESS;
}

static cairo_status_t pass_bytes(void *sink, const unsigned char *bytes, unsigned int length)
{
    return gw_sink_write(sink, bytes, length) ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

static gboolean count_frame(const GwReel *reel)
{
    g_atomic_int_inc(reel->done);
    return TRUE;
}

/* The case and the answer on show. A sweep and a program's steps need the program, so they stay behind. */
static GwScenario *pack_case(const GwReel *reel, GKeyFile **settings)
{
    GwQuery query = reel->frames->result->query;
    GwExport export = reel->frames->export;
    export.step = export.every_step ? export.first_step + reel->first : export.step;
    export.every_step = FALSE;
    query.layers &= ~(1U << GW_LAYER_SWEEP);
    if (query.story != NULL && query.story->is_yours) {
        query.story = NULL;
        export.step = GW_STEP_RESULT;
    }
    g_auto(GwExportOptions) options = gw_export_options_for(&query, &export);
    *settings = gw_export_options_store(&options);

    GwScenario *scenario = gw_scenario_new(query.test_case->problem);
    memcpy(scenario->settings, query.settings, sizeof query.settings);
    g_ptr_array_add(scenario->cases, gw_case_ref(query.test_case));
    gw_query_note_answer(&query, 0, &scenario->notes);
    return scenario;
}

static gboolean write_png_case(GwSink *sink, const GwReel *reel)
{
    g_autoptr(GKeyFile) settings = NULL;
    g_autoptr(GwScenario) scenario = pack_case(reel, &settings);
    g_autoptr(GBytes) chunk = gw_embed_in_png(settings, scenario);
    return gw_sink_write(sink, g_bytes_get_data(chunk, NULL), g_bytes_get_size(chunk));
}

static gboolean encode_png(GwSink *sink, const GwReel *reel, GError **error)
{
    g_auto(GwFrame) frame = gw_frame(reel->frames, reel->first);
    cairo_surface_t *image = gw_frame_image(&frame, frame.width, error);
    if (image == NULL)
        return FALSE;
    g_autoptr(GByteArray) png = g_byte_array_new();
    const cairo_status_t status =
        cairo_surface_write_to_png_stream(image, append_bytes, &(Output){png, reel->cancel});
    cairo_surface_destroy(image);
    return gw_check_cairo(status, error) && gw_sink_write(sink, png->data, PNG_HEADER_BYTES) &&
           (!reel->frames->export.carries_case || write_png_case(sink, reel)) &&
           gw_sink_write(sink, png->data + PNG_HEADER_BYTES, png->len - PNG_HEADER_BYTES) &&
           count_frame(reel);
}

/* Takes the surface. */
static gboolean finish_shapes(cairo_surface_t *surface, gboolean painted, GError **error)
{
    cairo_surface_finish(surface);
    painted = painted && gw_check_cairo(cairo_surface_status(surface), error);
    cairo_surface_destroy(surface);
    return painted;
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

static GString *finish_svg(const GByteArray *svg)
{
    g_autoptr(GRegex) names =
        g_regex_new("(?<=id=\"|#)(surface|image|source-)\\d+", G_REGEX_RAW | G_REGEX_OPTIMIZE, 0, NULL);
    g_autoptr(GHashTable) numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *text =
        g_regex_replace_eval(names, (const char *)svg->data, svg->len, 0, 0, renumber_name, numbers, NULL);
    /* cairo does not pass on that its images are blocks of colour, which a viewer must not smooth. */
    GString *out = g_string_new(text);
    g_string_replace(out, "<image ",
                     "<image image-rendering=\"optimizeSpeed\" style=\"image-rendering:pixelated\" ", 0);
    return out;
}

GString *gw_frame_svg(const GwFrame *frame, const GwCancel *cancel, GError **error)
{
    g_autoptr(GByteArray) drawn = g_byte_array_new();
    Output output = {drawn, cancel};
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(append_bytes, &output, frame->width, frame->height);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
    return finish_shapes(surface, gw_frame_paint(frame, surface, 1, error), error) ? finish_svg(drawn) : NULL;
}

char *gw_reel_case_element(const GwReel *reel)
{
    g_autoptr(GKeyFile) settings = NULL;
    g_autoptr(GwScenario) scenario = pack_case(reel, &settings);
    return gw_embed_in_svg(settings, scenario);
}

/* cairo draws letters as outlines, so the writer's caption is given as text too. */
static void describe_svg(GString *svg, const GwReel *reel)
{
    const GwExport *export = &reel->frames->export;
    const gssize inside = strchr(strstr(svg->str, "<svg"), '\n') + 1 - svg->str;
    if (export->carries_case) {
        g_autofree char *element = gw_reel_case_element(reel);
        g_string_insert(svg, inside, element);
    }
    if (export->caption && export->own_caption != NULL) {
        g_autofree char *printable = g_strdup(export->own_caption);
        for (char *at = printable; *at != '\0'; at++)
            *at = g_ascii_iscntrl(*at) ? ' ' : *at;
        g_autofree char *title = g_markup_printf_escaped("<title>%s</title>\n", printable);
        g_string_insert(svg, inside, title);
    }
}

static gboolean encode_svg(GwSink *sink, const GwReel *reel, GError **error)
{
    g_auto(GwFrame) frame = gw_frame(reel->frames, reel->first);
    g_autoptr(GString) svg = gw_frame_svg(&frame, reel->cancel, error);
    if (svg == NULL)
        return FALSE;
    describe_svg(svg, reel);
    return gw_sink_write(sink, svg->str, svg->len) && count_frame(reel);
}

static gboolean encode_pdf(GwSink *sink, const GwReel *reel, GError **error)
{
    cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(pass_bytes, sink, 1, 1);
    gboolean painted = TRUE;
    for (int i = 0; i < reel->count && painted && !gw_cancelled(reel->cancel); i++) {
        g_auto(GwFrame) frame = gw_frame(reel->frames, reel->first + i);
        const double reduction = fmin(1, (double)LONGEST_PDF_SIDE / MAX(frame.width, frame.height));
        cairo_pdf_surface_set_size(surface, frame.width * reduction, frame.height * reduction);
        painted = gw_frame_paint(&frame, surface, reduction, error) && count_frame(reel);
        cairo_surface_show_page(surface);
    }
    return finish_shapes(surface, painted, error);
}

/* A figure is known again by how its encoder starts a file, since not every figure carries a case. */
static const struct {
    const char *suffix;
    gboolean (*encode)(GwSink *sink, const GwReel *reel, GError **error);
    const char *start;
} encoders[GW_N_FILE_TYPES] = {
    [GW_FILE_PNG] = {"png", encode_png, "\\x89PNG.{33}(iTXtGridwalk|bKGD)"},
    [GW_FILE_SVG] =
        {"svg", encode_svg,
         "<\\?xml version=\"1.0\" encoding=\"UTF-8\"\\?>\\n<svg xmlns=\"[^\"]*\" xmlns:xlink=\"[^\"]*\" width=\"\\d+(px)?\"[^>\\n]*>\\n<(title|metadata|defs|g|rect)\\b"},
    [GW_FILE_PDF] = {"pdf", encode_pdf, "%PDF-1\\.\\d\\n%\\xB5\\xED\\xAE\\xFB"},
    [GW_FILE_GIF] = {"gif", gw_gif_encode, "GIF89a.{7,775}!\\xFF\\x0BNETSCAPE"},
    [GW_FILE_HTML] = {"html", gw_lesson_encode, "<!doctype html>.{0,99}" GW_LESSON_MARK},
};

gboolean gw_figure_check_replacing(const char *path, GError **error)
{
    const int type = gw_file_type_of(path);
    return type < 0 ||
           gw_check_replacing(path, gw_starts_like, encoders[type].start, _("a figure of Gridwalk’s"), error);
}

const char *gw_file_type_suffix(GwFileType type)
{
    return encoders[type].suffix;
}

int gw_file_type_of(const char *path)
{
    const char *dot = strrchr(path, '.');
    for (GwFileType type = 0; dot != NULL && type < GW_N_FILE_TYPES; type++)
        if (g_ascii_strcasecmp(dot + 1, gw_file_type_suffix(type)) == 0)
            return (int)type;
    return -1;
}

gboolean gw_encode(GwSink *sink, gpointer data, GError **error)
{
    const GwReel *reel = data;
    const gboolean encoded = !gw_cancelled(reel->cancel) && encoders[reel->type].encode(sink, reel, error);
    if (!gw_cancelled(reel->cancel))
        return encoded;
    g_clear_error(error);
    return gw_fail_cancelled(error);
}
