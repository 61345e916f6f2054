#include "core/base/text.h"

enum { EXCERPT_CHARACTERS = 20 };

GwPhrase gw_phrase(const char *format, ...)
{
    GwPhrase phrase;
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);

    /* A phrase that was cut short must not end in half a character. */
    const char *end = NULL;
    g_utf8_validate(phrase.text, -1, &end);
    phrase.text[end - phrase.text] = '\0';
    return phrase;
}

GwPhrase gw_number(gint64 value)
{
    char digits[24];
    const int length = g_snprintf(digits, sizeof digits, "%" G_GINT64_FORMAT, value);
    GwPhrase phrase = {""};
    char *out = phrase.text;
    for (int i = 0; i < length; i++) {
        if (i > 0 && (length - i) % 3 == 0 && digits[i - 1] != '-')
            *out++ = ',';
        *out++ = digits[i];
    }
    return phrase;
}

GwPhrase gw_excerpt(const char *text, gsize length)
{
    g_autofree char *valid =
        g_utf8_make_valid(text, (gssize)MIN(length, 4 * (gsize)(EXCERPT_CHARACTERS + 1)));
    g_autoptr(GString) shown = g_string_new(NULL);
    const char *at = valid;
    for (int i = 0; i < EXCERPT_CHARACTERS && *at != '\0'; i++, at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        g_string_append_unichar(shown, g_unichar_isprint(character) ? character : 0xFFFD);
    }
    return gw_phrase("%s%s", shown->str, *at != '\0' ? "…" : "");
}

void gw_append_int(GString *out, gint64 value)
{
    char digits[24];
    char *const end = digits + sizeof digits;
    char *start = end;
    guint64 rest = value < 0 ? -(guint64)value : (guint64)value;
    do {
        *--start = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (value < 0)
        *--start = '-';
    g_string_append_len(out, start, end - start);
}

void gw_append_shell_word(GString *line, const char *word)
{
    g_autofree char *quoted = g_shell_quote(word);
    const gboolean plain =
        *word != '\0' && word[strspn(word, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "/._-+=:")] == '\0';
    gw_append_sentence(line, "%s", plain ? word : quoted);
}

void gw_append_sentence(GString *out, const char *format, ...)
{
    if (out->len > 0)
        g_string_append_c(out, ' ');
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(out, format, arguments);
    va_end(arguments);
}

GwPhrase gw_range_name(GwRange range)
{
    if (range.min == range.max)
        return gw_number(range.min);
    return gw_phrase("%s..%s", gw_number(range.min).text, gw_number(range.max).text);
}

void gw_append_json_string(GString *out, const char *text, glong most)
{
    if (text == NULL) {
        g_string_append(out, "null");
        return;
    }
    g_string_append_c(out, '"');
    for (; *text != '\0' && most-- > 0; text = g_utf8_next_char(text)) {
        const gunichar character = g_utf8_get_char(text);
        if (character == '"' || character == '\\' || character == '\n')
            g_string_append_printf(out, "\\%c", character == '\n' ? 'n' : (char)character);
        else if (character < ' ')
            g_string_append_printf(out, "\\u%04x", character);
        else
            g_string_append_unichar(out, character);
    }
    g_string_append_c(out, '"');
}

char *gw_one_line(const char *text)
{
    GString *out = g_string_new(NULL);
    for (; *text != '\0'; text = g_utf8_next_char(text)) {
        const gunichar character = g_utf8_get_char(text);
        const gboolean acts = g_unichar_iscntrl(character) || g_unichar_type(character) == G_UNICODE_FORMAT;
        g_string_append_unichar(out, g_unichar_isspace(character) ? ' ' : acts ? 0xFFFD : character);
    }
    return g_string_free(out, FALSE);
}
