#include "ui/draw/flipbook.h"

#include <zlib.h>

#include "core/base/text.h"

enum { SHORTEST_COPY = 24, STEADY_COPY = 256 };

struct GwFlipbook {
    z_stream deflating;
    guint8 *bytes;
    char *last[GW_FLIPBOOK_TRACKS];
    int track;
    GRegex *glyphs;
    GHashTable *numbers; /* one past a letter's, by its outline */
    GHashTable *names;   /* the same, by what cairo calls it in this picture */
    GString *outlines;
};

GwFlipbook *gw_flipbook_new(gsize most_bytes)
{
    GwFlipbook *self = g_new0(GwFlipbook, 1);
    deflateInit(&self->deflating, Z_DEFAULT_COMPRESSION);
    self->deflating.next_out = self->bytes = g_malloc(most_bytes);
    self->deflating.avail_out = (uInt)most_bytes;
    self->glyphs = g_regex_new(
        "#(glyph[-\\d]+)|<\\w+[^>\\n]* id=\"(glyph[-\\d]+)\">\\n(?:(<path [^>\\n]*/>)\\n)?</\\w+>\\n",
        G_REGEX_RAW | G_REGEX_OPTIMIZE, 0, NULL);
    self->numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    self->names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    self->outlines = g_string_new(NULL);
    return self;
}

void gw_flipbook_free(GwFlipbook *self)
{
    deflateEnd(&self->deflating);
    g_free(self->bytes);
    for (int i = 0; i < GW_FLIPBOOK_TRACKS; i++)
        g_free(self->last[i]);
    g_regex_unref(self->glyphs);
    g_hash_table_unref(self->numbers);
    g_hash_table_unref(self->names);
    g_string_free(self->outlines, TRUE);
    g_free(self);
}

/* cairo numbers a picture's letters as it meets them, so one new letter would rename all that follow. */
static gboolean share_glyph(const GMatchInfo *match, GString *out, gpointer data)
{
    enum { USED = 1, DEFINED, OUTLINE };
    GwFlipbook *self = data;
    g_autofree char *used = g_match_info_fetch(match, USED);
    if (*used != '\0') {
        const guint number = GPOINTER_TO_UINT(g_hash_table_lookup(self->names, used));
        g_string_append_printf(out, "#%s", number > 0 ? gw_phrase("g%u", number - 1).text : used);
        return FALSE;
    }
    char *outline =
        g_match_info_get_match_count(match) > OUTLINE ? g_match_info_fetch(match, OUTLINE) : g_strdup("");
    gpointer number = g_hash_table_lookup(self->numbers, outline);
    if (number == NULL) {
        number = GUINT_TO_POINTER(g_hash_table_size(self->numbers) + 1);
        g_string_append_printf(self->outlines, "%s\n", outline);
    }
    g_hash_table_insert(self->numbers, outline, number);
    g_hash_table_insert(self->names, g_match_info_fetch(match, DEFINED), number);
    return FALSE;
}

static guint hash_at(const char *text)
{
    guint hash = 0;
    for (int i = 0; i < SHORTEST_COPY; i++)
        hash = hash * 31 + (guchar)text[i];
    return hash;
}

static int common_length(const char *a, const char *b)
{
    int length = 0;
    while (a[length] != '\0' && a[length] == b[length])
        length++;
    return length;
}

/* After a change, the text mostly goes on as it did. Failing that, an index says where else it stood. */
static GString *tell_apart(const char *before, const char *now)
{
    const int had = (int)strlen(before);
    const int has = (int)strlen(now);
    g_autofree int *index = g_new0(int, had + 1);
    for (int at = had - SHORTEST_COPY; at >= 0; at -= SHORTEST_COPY / 2)
        index[hash_at(before + at) % (had + 1)] = at;

    GString *line = g_string_new(NULL);
    int told = 0;
    for (int at = 0, shift = 0, copied_to = 0; at + SHORTEST_COPY <= has; at = MAX(at + 1, told)) {
        const int steady = CLAMP(at + shift, 0, had);
        const int found = index[hash_at(now + at) % (had + 1)];
        int from = common_length(before + found, now + at) > common_length(before + steady, now + at)
                       ? found
                       : steady;
        const int end = at + common_length(before + from, now + at);
        if (end - at < SHORTEST_COPY)
            continue;
        for (; at > told && from > 0 && before[from - 1] == now[at - 1]; at--)
            from--;
        g_string_append_len(line, now + told, at - told);
        g_string_append_printf(line, "\t%d\t%d\t", from - copied_to, end - at);
        shift = end - at >= STEADY_COPY ? from - at : shift;
        copied_to = from + end - at;
        told = end;
    }
    return g_string_append_c(g_string_append(line, now + told), '\n');
}

static gboolean write_text(GwFlipbook *self, const GString *text, int flush)
{
    self->deflating.next_in = (Bytef *)text->str;
    self->deflating.avail_in = (uInt)text->len;
    deflate(&self->deflating, flush);
    return self->deflating.avail_out > 0;
}

gboolean gw_flipbook_add(GwFlipbook *self, const GString *svg)
{
    char **last = &self->last[self->track++ % GW_FLIPBOOK_TRACKS];
    g_autofree char *before = *last;
    g_hash_table_remove_all(self->names);
    *last = g_regex_replace_eval(self->glyphs, svg->str, (gssize)svg->len, 0, 0, share_glyph, self, NULL);
    g_autoptr(GString) line = tell_apart(before != NULL ? before : "", g_strdelimit(*last, "\t\n", ' '));
    return write_text(self, line, Z_NO_FLUSH);
}

char *gw_flipbook_finish(GwFlipbook *self)
{
    return write_text(self, self->outlines, Z_FINISH)
               ? g_base64_encode(self->bytes, self->deflating.total_out)
               : NULL;
}

/* A BMP from the top down has cairo's own pixels. */
void gw_flipbook_keep_plain(cairo_surface_t *image)
{
    enum { HEADER_BYTES = 54, INFO_BYTES = 40, ONE_PLANE_OF_32_BITS = 32 << 16 | 1 };
    const int width = cairo_image_surface_get_width(image);
    const int height = cairo_image_surface_get_height(image);
    const int pixels = width * height;
    const gint32 header[] = {HEADER_BYTES + 4 * pixels,
                             0,
                             HEADER_BYTES,
                             INFO_BYTES,
                             width,
                             -height,
                             ONE_PLANE_OF_32_BITS,
                             0,
                             0,
                             0,
                             0,
                             0,
                             0};
    g_autoptr(GArray) words = g_array_new(FALSE, FALSE, sizeof(gint32));
    g_array_append_vals(words, header, G_N_ELEMENTS(header));
    g_array_append_vals(words, cairo_image_surface_get_data(image), pixels);
    for (guint i = 0; i < words->len; i++)
        g_array_index(words, gint32, i) = GINT32_TO_LE(g_array_index(words, gint32, i));
    g_autoptr(GString) file = g_string_append_len(g_string_new("BM"), words->data, 4 * (gssize)words->len);
    g_autofree char *encoded = g_base64_encode((const guchar *)file->str, file->len);
    char *uri = g_strconcat("data:image/bmp;base64,", encoded, NULL);
    cairo_surface_set_mime_data(image, CAIRO_MIME_TYPE_URI, (const guchar *)uri, strlen(uri), g_free, uri);
}
