#include "core/source/source.h"

#define STRINGS "\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+'"
#define C_COMMENTS "//[^\\n]*+|/\\*(?:[^*]++|\\*(?!/))*+\\*/"
#define ONLY_AT_HOME \
    "^[ \\t]*#[ \\t]*(?:ifndef[ \\t]+(?:ONLINE_JUDGE|BOJ)\\b|ifdef[ \\t]+(?!ONLINE_JUDGE|BOJ)\\w)[^#]*+"

/* Prose can have the word "print" in it, but seldom these as well. */
#define READS_LIKE_CODE \
    "[;{}]\\s*$|^\\s*(def|import|for|while|fun|fn|func)\\b.*[:({\\w]\\s*$|\\w\\(.*\\)\\s*$"

#define READS_INPUT \
    "\\b(input|cin|getchar\\w*|fgets|readln|readLine|System\\.in)\\b|(?i:stdin)|scanf|(open|read|Sync)\\(0|\\.F?[sS]can"

enum { SNIFFED_BYTES = 64 << 10 };

gboolean gw_text_matches(const char *text, const char *pattern)
{
    return pattern != NULL && g_regex_match_simple(pattern, text, G_REGEX_MULTILINE, 0);
}

char *gw_text_find(const char *text, const char *pattern, int *line)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int start = 0;
    if (!g_regex_match(regex, text, 0, &match) || !g_match_info_fetch_pos(match, 1, &start, NULL))
        return NULL;
    if (line != NULL)
        *line = 1;
    for (int i = 0; line != NULL && i < start; i++)
        *line += text[i] == '\n';
    return g_match_info_fetch(match, 1);
}

/* Strings are matched only so that what is inside them is not. */
static gboolean blank_out(const GMatchInfo *match, GString *out, gpointer data)
{
    g_autofree char *found = g_match_info_fetch(match, 0);
    const gboolean is_string = *found == '"' || *found == '\'';
    g_string_append(out, is_string ? found : g_strcanon(found, "\n", ' '));
    return FALSE;
}

char *gw_text_code(const char *text, const GwLanguage *language)
{
    g_autofree char *mark =
        language != NULL && language->comments != NULL ? g_regex_escape_string(language->comments, -1) : NULL;
    g_autofree char *pattern = mark != NULL ? g_strconcat(STRINGS "|", mark, "[^\\n]*+", NULL)
                                            : g_strdup(STRINGS "|" C_COMMENTS "|" ONLY_AT_HOME);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    char *code = g_regex_replace_eval(regex, text, -1, 0, 0, blank_out, NULL, NULL);
    return code != NULL ? code : g_strdup(text);
}

const GwLanguage *gw_text_guess_language(const char *text)
{
    for (guint i = 0; i < gw_languages()->len; i++)
        if (gw_text_matches(text, ((const GwLanguage *)gw_languages()->pdata[i])->looks_like))
            return gw_languages()->pdata[i];
    return NULL;
}

const GwLanguage *gw_text_recognise_code(const char *text)
{
    g_autofree char *start = g_utf8_make_valid(text, (gssize)MIN(strlen(text), SNIFFED_BYTES));
    return gw_text_matches(start, READS_LIKE_CODE) ? gw_text_guess_language(start) : NULL;
}

const GwLanguage *gw_text_other_language(const char *text, const GwLanguage *expected)
{
    const GwLanguage *seen =
        gw_text_matches(text, expected->looks_like) ? NULL : gw_text_recognise_code(text);
    return seen != NULL && !gw_languages_are_kin(seen, expected) ? seen : NULL;
}

gboolean gw_code_reads_input(const char *code)
{
    return gw_text_matches(code, READS_INPUT);
}

char *gw_source_stem(const GwSource *source)
{
    g_autofree char *name = g_filename_display_basename(source->path);
    g_autofree char *folder = g_path_get_dirname(source->path);
    if (g_str_equal(name, "__init__.py"))
        return g_filename_display_basename(folder);
    return strrchr(name, '.') != NULL ? g_strndup(name, (gsize)(strrchr(name, '.') - name))
                                      : g_steal_pointer(&name);
}

gboolean gw_source_uses(const GwSource *source, const GwSource *other, const GwLanguage *language)
{
    g_autofree char *own_stem = gw_source_stem(source);
    g_autofree char *stem = gw_source_stem(other);
    if (language == NULL || language->uses == NULL || g_str_equal(stem, own_stem))
        return FALSE;
    g_autofree char *name = g_regex_escape_string(stem, -1);
    g_autoptr(GString) pattern = g_string_new(language->uses);
    g_string_replace(pattern, "NAME", name, 0);
    g_autofree char *code = gw_text_code(source->text, language);
    return gw_text_matches(code, pattern->str);
}

gboolean gw_path_is_header(const char *path)
{
    return g_regex_match_simple("\\.(h|hh|hpp|hxx|inc)$", path, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

char *gw_source_line_text(GwSourceLine line)
{
    const char *start = line.source->text;
    for (int number = 1; number < line.number && *start != '\0'; number++) {
        start += strcspn(start, "\n");
        start += *start == '\n';
    }
    return g_strndup(start, strcspn(start, "\r\n"));
}

char *gw_source_line_say(GwSourceLine line, const char *sentence)
{
    g_autofree char *name = line.source != NULL ? g_filename_display_basename(line.source->path) : NULL;
    return name != NULL ? g_strdup_printf("%s:%d: %s", name, line.number, sentence) : g_strdup(sentence);
}

gboolean gw_source_line_matches(GwSourceLine line, const char *pattern)
{
    g_autofree char *text = gw_source_line_text(line);
    g_autofree char *code = gw_text_code(text, line.source->language);
    return gw_text_matches(code, pattern);
}

gboolean gw_source_line_mentions(GwSourceLine line, const char *name)
{
    const char *field = strrchr(name, '.');
    g_autofree char *escaped = g_regex_escape_string(field != NULL ? field + 1 : name, -1);
    g_autofree char *pattern = g_strdup_printf("(?<![\\w$])%s(?![\\w$])", escaped);
    return gw_source_line_matches(line, pattern);
}

guint gw_source_lines_find(const GArray *lines, GwSourceLine line)
{
    guint index = 0;
    while (index < lines->len && !gw_source_line_equal(g_array_index(lines, GwSourceLine, index), line))
        index++;
    return index;
}
