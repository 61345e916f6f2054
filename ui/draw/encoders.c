#include "ui/draw/encoders.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>

#include "core/base/error.h"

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

static GBytes *encode_png(const GwFrame *frame, Output *output, GError **error)
{
    cairo_surface_t *image = gw_frame_image(frame, frame->width, error);
    if (image == NULL)
        return NULL;
    const cairo_status_t status = cairo_surface_write_to_png_stream(image, append_bytes, output);
    cairo_surface_destroy(image);
    return gw_check_cairo(status, error) ? g_byte_array_free_to_bytes(g_steal_pointer(&output->bytes)) : NULL;
}

/* Takes the surface. */
static gboolean paint_shapes(const GwFrame *frame, cairo_surface_t *surface, double reduction, GError **error)
{
    gboolean painted = gw_frame_paint(frame, surface, reduction, error);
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

static GBytes *finish_svg(const GByteArray *svg)
{
    g_autoptr(GRegex) names = g_regex_new("(?<=id=\"|#)(surface|image|source-)\\d+", G_REGEX_RAW, 0, NULL);
    g_autoptr(GHashTable) numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *text =
        g_regex_replace_eval(names, (const char *)svg->data, svg->len, 0, 0, renumber_name, numbers, NULL);
    /* cairo does not pass on that its images are blocks of colour, which a viewer must not smooth. */
    GString *out = g_string_new(text);
    g_string_replace(out, "<image ",
                     "<image image-rendering=\"optimizeSpeed\" style=\"image-rendering:pixelated\" ", 0);
    return g_string_free_to_bytes(out);
}

static GBytes *encode_svg(const GwFrame *frame, Output *output, GError **error)
{
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(append_bytes, output, frame->width, frame->height);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
    return paint_shapes(frame, surface, 1, error) ? finish_svg(output->bytes) : NULL;
}

static GBytes *encode_pdf(const GwFrame *frame, Output *output, GError **error)
{
    const double reduction = fmin(1, (double)LONGEST_PDF_SIDE / MAX(frame->width, frame->height));
    cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(
        append_bytes, output, frame->width * reduction, frame->height * reduction);
    return paint_shapes(frame, surface, reduction, error)
               ? g_byte_array_free_to_bytes(g_steal_pointer(&output->bytes))
               : NULL;
}

static const struct {
    const char *suffix;
    GBytes *(*encode)(const GwFrame *frame, Output *output, GError **error);
} encoders[GW_N_FILE_TYPES] = {
    [GW_FILE_PNG] = {"png", encode_png},
    [GW_FILE_SVG] = {"svg", encode_svg},
    [GW_FILE_PDF] = {"pdf", encode_pdf},
};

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

GBytes *gw_encode(GwFileType type, const GwFrame *frame, const GwCancel *cancel, GError **error)
{
    Output output = {g_byte_array_new(), cancel};
    g_autoptr(GBytes) content = encoders[type].encode(frame, &output, error);
    g_clear_pointer(&output.bytes, g_byte_array_unref);
    if (!gw_cancelled(cancel))
        return g_steal_pointer(&content);
    g_clear_error(error);
    gw_fail_cancelled(error);
    return NULL;
}
