#include "core/formats/encoding.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/lexer.h"

enum { DOS_END_OF_FILE = 0x1A, SNIFFED_BYTES = 512 };

typedef struct {
    const char *mark;
    gsize length;
    const char *encoding;
} ByteOrderMark;

/* UTF-32LE comes first, because its mark starts with UTF-16LE's. */
static const ByteOrderMark marks[] = {
    {"\xFF\xFE\0\0", 4, "UTF-32LE"}, {"\0\0\xFE\xFF", 4, "UTF-32BE"}, {"\xFF\xFE", 2, "UTF-16LE"},
    {"\xFE\xFF", 2, "UTF-16BE"},     {"\xEF\xBB\xBF", 3, "UTF-8"},
};

/* Digits are the same in all of these, so a wrong guess can only garble a title. The last takes any byte. */
static const char *const legacy_encodings[] = {"CP949", "CP1252", "ISO-8859-1"};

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

/* UTF-16 without a mark shows itself by the zero half of each ASCII character. */
static const char *sniff_utf16(const char *data, gsize size)
{
    const gsize sniffed = MIN(size, SNIFFED_BYTES);
    gsize zeros[2] = {0, 0};
    for (gsize i = 0; i < sniffed; i++)
        zeros[i % 2] += data[i] == '\0';
    if (zeros[1] > sniffed / 8 && zeros[0] <= zeros[1] / 4)
        return "UTF-16LE";
    if (zeros[0] > sniffed / 8 && zeros[1] <= zeros[0] / 4)
        return "UTF-16BE";
    return NULL;
}

static GBytes *convert(const char *data, gsize size, const char *encoding)
{
    gsize written = 0;
    char *text = g_convert(data, (gssize)size, "UTF-8", encoding, NULL, &written, NULL);
    return text != NULL ? g_bytes_new_take(text, written) : NULL;
}

static GBytes *convert_to_utf8(const char *data, gsize size, GwEncoding *found, GError **error)
{
    const char *encoding = sniff_utf16(data, size);
    for (gsize i = 0; i < G_N_ELEMENTS(marks); i++) {
        if (size >= marks[i].length && memcmp(data, marks[i].mark, marks[i].length) == 0) {
            encoding = marks[i].encoding;
            found->has_mark = TRUE;
            data += marks[i].length;
            size -= marks[i].length;
            break;
        }
    }
    GBytes *text = NULL;
    found->charset = encoding != NULL ? encoding : "UTF-8";
    if (encoding != NULL && !g_str_equal(encoding, "UTF-8")) {
        /* `copy` ends even a UTF-16 file with a one-byte mark. */
        text = convert(data, size - (size % 2 == 1 && data[size - 1] == DOS_END_OF_FILE), encoding);
    } else if (g_utf8_validate_len(data, size, NULL)) {
        text = g_bytes_new(data, size);
    } else {
        for (gsize i = 0; i < G_N_ELEMENTS(legacy_encodings) && text == NULL; i++)
            text = convert(data, size, found->charset = legacy_encodings[i]);
    }
    if (text == NULL)
        gw_fail_at(error, GW_ERROR_INPUT, (GwLocation){1, 1, 0},
                   _("this is not a text file: found broken %s, expected text"),
                   encoding != NULL ? encoding : "UTF-8");
    return text;
}

GBytes *gw_decode_text(GBytes *bytes, GError **error)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    if (is_plain_ascii((const guchar *)data, size))
        return g_bytes_ref(bytes);

    g_autoptr(GBytes) text = convert_to_utf8(data, size, &(GwEncoding){0}, error);
    if (text == NULL)
        return NULL;
    data = g_bytes_get_data(text, &size);
    while (size > 0 && (data[size - 1] == DOS_END_OF_FILE || g_ascii_isspace(data[size - 1])))
        size--;
    for (gsize i = 0; i < size; i++) {
        if (is_control((guchar)data[i])) {
            gw_fail_at(error, GW_ERROR_INPUT, gw_text_locate(data, data + i, 1),
                       _("this is not a text file: found the byte 0x%02X, expected text"), (guint)data[i]);
            return NULL;
        }
    }
    return g_bytes_new_from_bytes(text, 0, size);
}

/* Takes the text. */
static GString *replace_line_ends(GString *text, const char *end)
{
    g_autoptr(GString) old = text;
    GString *mended = g_string_sized_new(old->len);
    for (const char *at = old->str; *at != '\0'; at++) {
        if (*at == '\n')
            g_string_append(mended, end);
        else if (*at != '\r' || at[1] != '\n')
            g_string_append_c(mended, *at);
    }
    return mended;
}

char *gw_decode_exactly(GBytes *bytes, GwEncoding *encoding, GError **error)
{
    *encoding = GW_PLAIN_ENCODING;
    g_autoptr(GBytes) checked = gw_decode_text(bytes, error);
    if (checked == NULL || g_bytes_get_size(bytes) == 0)
        return checked != NULL ? g_strdup("") : NULL;
    g_autoptr(GBytes) whole =
        convert_to_utf8(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), encoding, NULL);
    GString *text = g_string_new_len(g_bytes_get_data(whole, NULL), (gssize)g_bytes_get_size(whole));
    /* Mixed line ends stay in the text as they are. */
    encoding->has_returns =
        strstr(text->str, "\r\n") != NULL && !g_regex_match_simple("(?<!\\r)\\n|\\r(?!\\n)", text->str, 0, 0);
    return g_string_free(encoding->has_returns ? replace_line_ends(text, "\n") : text, FALSE);
}

GBytes *gw_encode_text(const char *text, GwEncoding encoding)
{
    GString *marked = g_string_append(g_string_new(encoding.has_mark ? "\xEF\xBB\xBF" : ""), text);
    g_autoptr(GString) whole = encoding.has_returns ? replace_line_ends(marked, "\r\n") : marked;
    gsize size = 0;
    char *bytes = g_convert(whole->str, (gssize)whole->len, encoding.charset, "UTF-8", NULL, &size, NULL);
    return bytes != NULL ? g_bytes_new_take(bytes, size) : NULL;
}
