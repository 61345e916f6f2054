#include "core/source/unfenced.h"

#include "core/source/source.h"

#define KEYWORDS                                                                                                                   \
    "(?:import|from \\S+ import|package|using|def|class|struct|enum|typedef|template|namespace|public|private|static|final|const|" \
    "let|var|val|use|fn|fun|func|function|type|int|void|bool|char|long|unsigned)\\b"
#define OPENS_CODE                                 \
    "^(?:#\\s*(?:include|define|pragma)|" KEYWORDS \
    "|[\\w, .\\[\\]]+=|[\\w.]+\\(|(?:for|while|if|with)\\b.*[:{]\\s*$|@\\w)"
#define GOES_ON_AS_CODE "^\\s+\\S|[;{}()\\]=]|^#\\s*endif"
/* A letter that code has only in strings and comments, or three words in a row with no call among them. */
#define READS_AS_PROSE                                                                       \
    "^(?!\\s|(?:except|elif|assert|del|global|raise)\\b|(?=[ -~]).*\\w[(\\[<].*(?<![.?!])$)" \
    "(?:[^=;{}\"']*\\pL[,.]? \\pL+,? \\pL|[^\\x00-\\x7F])[^={}]*(?<![(,;\\\\])$"
#define LONG_STRING "(\"\"\"|\'\'\')[\\s\\S]*?\\1|(?<!`)`[^`]*\\n[^`]*`(?!`)"

static gboolean blank_out(const GMatchInfo *match, GString *out, gpointer data)
{
    g_autofree char *found = g_match_info_fetch(match, 0);
    g_string_append(out, g_strcanon(found, "\n", ' '));
    return FALSE;
}

static GStrv lines_without_comments(const char *text, const GwLanguage *language)
{
    g_autoptr(GRegex) long_string = g_regex_new(LONG_STRING, 0, 0, NULL);
    g_autofree char *plain = g_regex_replace_eval(long_string, text, -1, 0, 0, blank_out, NULL, NULL);
    g_autofree char *code = gw_text_code(plain != NULL ? plain : text, language);
    return g_strsplit(code, "\n", -1);
}

GArray *gw_find_unfenced_code(const char *text)
{
    GArray *stretches = g_array_new(FALSE, FALSE, sizeof(GwRange));
    const GwLanguage *language = gw_text_recognise_code(text);
    g_auto(GStrv) lines = lines_without_comments(language != NULL ? text : "", language);
    g_autoptr(GRegex) opens = g_regex_new(OPENS_CODE, 0, 0, NULL);
    g_autoptr(GRegex) goes_on = g_regex_new(GOES_ON_AS_CODE, 0, 0, NULL);
    g_autoptr(GRegex) prose = g_regex_new(READS_AS_PROSE, 0, 0, NULL);
    gboolean is_in_code = FALSE;
    gboolean starts_with_prose = FALSE;
    for (int i = 0; lines[i] != NULL; i++) {
        const gboolean is_opening = g_regex_match(opens, g_strchomp(lines[i]), 0, NULL);
        if (!is_opening && g_regex_match(prose, lines[i], 0, NULL)) {
            is_in_code = FALSE;
            starts_with_prose |= stretches->len == 0;
        } else if (is_in_code && (is_opening || g_regex_match(goes_on, lines[i], 0, NULL))) {
            g_array_index(stretches, GwRange, stretches->len - 1).max = i;
        } else if (is_opening) {
            g_array_append_vals(stretches, &(GwRange){i, i}, 1);
            is_in_code = TRUE;
        }
    }
    return g_array_set_size(stretches, starts_with_prose || !is_in_code ? stretches->len : 0);
}

gboolean gw_has_unindented_code(const char *text)
{
    return gw_text_matches(text, "^(?!\\s|.*[.?!]\\s*$)" OPENS_CODE);
}
