#include "core/formats/embedded.h"

#include "core/base/error.h"
#include "core/formats/native.h"

#define PNG_SIGNATURE "\x89PNG\r\n\x1a\n"
/* An international text chunk: its keyword, no compression, no language and no translated keyword. */
#define CHUNK_START "iTXtGridwalk\0\0\0\0\0"
#define ELEMENT_START "<gridwalk xmlns=\"urn:gridwalk:figure\">"

enum { SNIFFED_BYTES = 1024, WORD = 4, CHUNK_START_LENGTH = sizeof CHUNK_START - 1 };

/* PNG's own, which the element has too. */
static guint32 checksum(const guint8 *data, gsize size)
{
    guint32 crc = G_MAXUINT32;
    for (gsize i = 0; i < size; i++) {
        crc ^= data[i];
        for (int bit = 0; bit < 8; bit++)
            crc = crc >> 1 ^ ((crc & 1U) != 0 ? 0xEDB88320 : 0);
    }
    return ~crc;
}

static guint32 read_word(const guint8 *data)
{
    guint32 word = 0;
    memcpy(&word, data, WORD);
    return GUINT32_FROM_BE(word);
}

static void append_word(GByteArray *out, gsize value)
{
    const guint32 word = GUINT32_TO_BE((guint32)value);
    g_byte_array_append(out, (const guint8 *)&word, WORD);
}

GBytes *gw_embed_in_png(GKeyFile *settings, const GwScenario *scenario)
{
    g_autofree char *native = gw_native_write(scenario);
    g_key_file_set_string(settings, "Scenario", "text", native);
    gsize size = 0;
    g_autofree char *text = g_key_file_to_data(settings, &size, NULL);

    GByteArray *chunk = g_byte_array_new();
    append_word(chunk, CHUNK_START_LENGTH - WORD + size);
    g_byte_array_append(chunk, (const guint8 *)CHUNK_START, CHUNK_START_LENGTH);
    g_byte_array_append(chunk, (const guint8 *)text, (guint)size);
    append_word(chunk, checksum(chunk->data + WORD, chunk->len - WORD));
    return g_byte_array_free_to_bytes(chunk);
}

char *gw_embed_in_svg(GKeyFile *settings, const GwScenario *scenario)
{
    g_autoptr(GBytes) chunk = gw_embed_in_png(settings, scenario);
    g_autofree char *encoded = g_base64_encode(g_bytes_get_data(chunk, NULL), g_bytes_get_size(chunk));
    return g_strconcat("<metadata>" ELEMENT_START, encoded, "</gridwalk></metadata>\n", NULL);
}

static gboolean starts_with(const guint8 *data, gsize size, const char *start, gsize length)
{
    return size >= length && memcmp(data, start, length) == 0;
}

gboolean gw_is_picture(GBytes *bytes)
{
    static const char *const signatures[] = {PNG_SIGNATURE, "GIF87a",       "GIF89a",
                                             "%PDF-",       "\xFF\xD8\xFF", "RIFF"};
    gsize size = 0;
    const guint8 *data = g_bytes_get_data(bytes, &size);
    for (gsize i = 0; i < G_N_ELEMENTS(signatures); i++)
        if (starts_with(data, size, signatures[i], strlen(signatures[i])))
            return TRUE;
    return starts_with(data, size, "<svg", WORD) ||
           (starts_with(data, size, "<!", 2) &&
            memmem(data, MIN(size, SNIFFED_BYTES), GW_LESSON_MARK, strlen(GW_LESSON_MARK)) != NULL) ||
           (starts_with(data, size, "<?xml", WORD + 1) &&
            memmem(data, MIN(size, SNIFFED_BYTES), "<svg", WORD) != NULL);
}

static void fail_damaged(GError **error)
{
    gw_fail_at(error, GW_ERROR_INPUT, (GwLocation){0},
               _("this picture is damaged, so the case in it cannot be read"));
}

static void fail_bare(GError **error)
{
    gw_fail_at(
        error, GW_ERROR_INPUT, (GwLocation){0},
        _("this picture carries no case. Only a PNG, SVG or lesson from Gridwalk does, unless that was left out or the file was converted since"));
}

static GBytes *read_chunks(const guint8 *data, gsize size, GKeyFile **settings, GError **error)
{
    enum { FRAME = 3 * WORD }; /* a chunk's length, type and checksum */
    while (size >= FRAME && read_word(data) <= size - FRAME) {
        const gsize length = WORD + (gsize)read_word(data);
        const guint8 *body = data + WORD;
        if (starts_with(body, length, "IEND", WORD)) {
            fail_bare(error);
            return NULL;
        }
        if (starts_with(body, length, CHUNK_START, CHUNK_START_LENGTH)) {
            g_autoptr(GKeyFile) file = g_key_file_new();
            const char *text = (const char *)body + CHUNK_START_LENGTH;
            char *native = checksum(body, length) == read_word(body + length) &&
                                   g_utf8_validate_len(text, length - CHUNK_START_LENGTH, NULL) &&
                                   g_key_file_load_from_data(file, text, length - CHUNK_START_LENGTH, 0, NULL)
                               ? g_key_file_get_string(file, "Scenario", "text", NULL)
                               : NULL;
            if (native == NULL)
                break;
            *settings = g_steal_pointer(&file);
            return g_bytes_new_take(native, strlen(native));
        }
        data = body + length + WORD;
        size -= length + WORD + WORD;
    }
    fail_damaged(error);
    return NULL;
}

GBytes *gw_embedded_read(GBytes *picture, GKeyFile **settings, GError **error)
{
    gsize size = 0;
    const guint8 *data = g_bytes_get_data(picture, &size);
    if (starts_with(data, size, PNG_SIGNATURE, strlen(PNG_SIGNATURE)))
        return read_chunks(data + strlen(PNG_SIGNATURE), size - strlen(PNG_SIGNATURE), settings, error);

    /* An editor may have laid the element out anew. */
    const guint8 *name =
        *data == '<' ? memmem(data, size, "urn:gridwalk:figure", strlen("urn:gridwalk:figure")) : NULL;
    if (name == NULL) {
        fail_bare(error);
        return NULL;
    }
    g_autofree char *rest = g_strndup((const char *)name, size - (gsize)(name - data));
    char *encoded = rest + strcspn(rest, ">");
    encoded[strcspn(encoded, "<")] = '\0';
    g_autofree guint8 *chunk = g_base64_decode(encoded, &size);
    return read_chunks(chunk, size, settings, error);
}
