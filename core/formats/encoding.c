#include "core/formats/encoding.h"

#include "core/base/arguments.h"
#include "core/formats/lexer.h"

#define UNDECODED N_("Line %d is not UTF-8. Save the file as UTF-8, or name its encoding with --encoding.")
#define UTF8_MARK "\xEF\xBB\xBF"

enum { DOS_END_OF_FILE = 0x1A };

/* UTF-32LE comes first, because its mark starts with UTF-16LE's. */
static const struct {
    const char *mark;
    gsize length;
    const char *encoding;
} marks[] = {
    {"\xFF\xFE\0\0", 4, "UTF-32LE"}, {"\0\0\xFE\xFF", 4, "UTF-32BE"}, {"\xFF\xFE", 2, "UTF-16LE"},
    {"\xFE\xFF", 2, "UTF-16BE"},     {UTF8_MARK, 3, "UTF-8"},
};

gboolean gw_encoding_check(const char *name, GError **error)
{
    g_autofree char *nothing = name != NULL ? g_convert("", 0, "UTF-8", name, NULL, NULL, NULL) : NULL;
    return name == NULL || nothing != NULL ||
           gw_argument_fail(error, "encoding", name,
                            _("an encoding that “iconv --list” knows, such as CP949"));
}

const char *gw_marked_encoding(GBytes *bytes)
{
    for (gsize i = 0; i < G_N_ELEMENTS(marks); i++)
        if (g_bytes_get_size(bytes) >= marks[i].length &&
            memcmp(g_bytes_get_data(bytes, NULL), marks[i].mark, marks[i].length) == 0)
            return marks[i].encoding;
    return NULL;
}

static gboolean is_control(guchar byte)
{
    return byte < ' ' && (byte < '\t' || byte > '\r');
}

/* Nearly every file is plain ASCII. No early exit, so that the compiler can look at many bytes at once. */
static gboolean is_plain_ascii(const guchar *data, gsize size)
{
    guchar unusual = 0;
    for (gsize i = 0; i < size; i++)
        unusual |= (guchar)((data[i] >= 0x80) | is_control(data[i]));
    return !unusual;
}

static GwLocation locate_byte(const char *data, const char *at)
{
    g_autofree char *before = g_utf8_make_valid(data, at - data);
    return gw_text_locate(before, before + strlen(before), 1);
}

GBytes *gw_decode_text(GBytes *bytes, const char *encoding, GwLocation *undecoded, GError **error)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    if (undecoded != NULL)
        *undecoded = (GwLocation){0};
    if (is_plain_ascii((const guchar *)data, size))
        return g_bytes_ref(bytes);

    /* What cannot be converted is left as it is, for the replacing below. `copy` ends even UTF-16 with a
     * one-byte mark. */
    encoding = gw_marked_encoding(bytes) != NULL ? gw_marked_encoding(bytes) : encoding;
    const gsize whole = size - (size % 2 == 1 && data[size - 1] == DOS_END_OF_FILE);
    gsize written = 0;
    g_autofree char *converted =
        encoding != NULL ? g_convert(data, (gssize)whole, "UTF-8", encoding, NULL, &written, NULL) : NULL;
    const char *end = converted != NULL ? converted + written : data + size;
    data = converted != NULL ? converted : data;
    if (end - data >= 3 && memcmp(data, UTF8_MARK, 3) == 0)
        data += 3;
    while (end > data && (end[-1] == DOS_END_OF_FILE || g_ascii_isspace(end[-1])))
        end--;

    for (const char *at = data; at < end; at++) {
        if (is_control((guchar)*at)) {
            gw_fail_at(
                error, GW_ERROR_INPUT, locate_byte(data, at),
                _("this is not a text file: found the byte 0x%02X. If it is text in an encoding such as UTF-16LE, name that with --encoding"),
                (guint)*at);
            return NULL;
        }
    }
    const char *bad = NULL;
    if (undecoded != NULL && !g_utf8_validate_len(data, (gsize)(end - data), &bad))
        *undecoded = locate_byte(data, bad);
    char *text = g_utf8_make_valid(data, end - data);
    return g_bytes_new_take(text, strlen(text));
}

gboolean gw_fail_undecoded(GError **error, GwLocation undecoded)
{
    return gw_fail_at(error, GW_ERROR_INPUT, undecoded, _(UNDECODED), undecoded.line);
}

void gw_error_add_undecoded(GError **error, GwLocation undecoded)
{
    if (error == NULL || *error == NULL || undecoded.line == 0 || (*error)->code != GW_ERROR_INPUT)
        return;
    GString *message = g_string_append(g_string_new((*error)->message), ". ");
    g_string_append_printf(message, _(UNDECODED), undecoded.line);
    g_free((*error)->message);
    (*error)->message = g_string_free(message, FALSE);
}
