#include "core/formats/lexer.h"

enum { MOST_DIGITS = 18, FULL_WIDTH_SHIFT = 0xFEE0 };

typedef enum { OTHER, DIGIT, MINUS, PLUS, SEPARATOR, ZERO_WIDTH, LINE_END, COMMENT } Class;

typedef struct {
    Class class;
    int digit;
    const char *next;
} Character;

static const guint8 ascii_classes[128] = {
    ['0'] = DIGIT,      ['1'] = DIGIT,     ['2'] = DIGIT,     ['3'] = DIGIT,      ['4'] = DIGIT,
    ['5'] = DIGIT,      ['6'] = DIGIT,     ['7'] = DIGIT,     ['8'] = DIGIT,      ['9'] = DIGIT,
    ['-'] = MINUS,      ['+'] = PLUS,      [' '] = SEPARATOR, ['\t'] = SEPARATOR, ['\v'] = SEPARATOR,
    ['\f'] = SEPARATOR, [','] = SEPARATOR, [';'] = SEPARATOR, ['('] = SEPARATOR,  [')'] = SEPARATOR,
    ['['] = SEPARATOR,  [']'] = SEPARATOR, ['{'] = SEPARATOR, ['}'] = SEPARATOR,  ['"'] = SEPARATOR,
    ['`'] = SEPARATOR,  ['|'] = SEPARATOR, ['\n'] = LINE_END, ['\r'] = LINE_END,  ['#'] = COMMENT,
};

static gboolean is_wide_line_end(gunichar code)
{
    return code == 0x85 || code == 0x2028 || code == 0x2029;
}

static gboolean is_full_width(gunichar code)
{
    return code >= 0xFF01 && code <= 0xFF5E;
}

static Character read_wide_character(const char *at)
{
    const gunichar code = g_utf8_get_char(at);
    Character character = {OTHER, 0, g_utf8_next_char(at)};
    if (is_full_width(code)) {
        character.class = ascii_classes[code - FULL_WIDTH_SHIFT];
        character.digit = (int)code - 0xFF10;
    } else if (code == 0x2212 || code == 0xFE63 || (code >= 0x2010 && code <= 0x2013)) {
        character.class = MINUS;
    } else if (is_wide_line_end(code)) {
        character.class = LINE_END;
    } else if (g_unichar_isspace(code) || code == 0x3001 || code == 0x201C || code == 0x201D) {
        character.class = SEPARATOR;
    } else if (g_unichar_type(code) == G_UNICODE_FORMAT) {
        character.class = ZERO_WIDTH;
    }
    return character;
}

static inline Character read_character(const char *at)
{
    const guchar byte = (guchar)*at;
    return G_LIKELY(byte < 0x80) ? (Character){ascii_classes[byte], byte - '0', at + 1}
                                 : read_wide_character(at);
}

static const char *find_line_end(const char *at, const char *end)
{
    /* A look ahead takes every row of a maze that starts with a wall for a comment, so this is worth some
     * haste. */
    while (at < end && (signed char)*at >= ' ')
        at++;
    while (at < end && read_character(at).class != LINE_END)
        at = g_utf8_next_char(at);
    return at;
}

/* A line that opens or closes a block of code. "```5 3 …```" is data, as chats allow. */
static gboolean is_fence(const char *at, const char *end)
{
    const char mark = *at;
    if ((mark != '`' && mark != '~') || end - at < 3 || at[1] != mark || at[2] != mark)
        return FALSE;
    while (at < end && *at == mark)
        at++;
    return at == end || g_ascii_isalpha(*at) || read_character(at).class == LINE_END;
}

GwLexer gw_lexer(GBytes *text)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(text, &size);
    if (data == NULL)
        data = "";
    return (GwLexer){.text = data, .at = data, .end = data + size, .at_line_start = TRUE};
}

/* Among walls, a comment is told by the space and the word after its mark. */
static gboolean is_wall(const char *at, const char *end, const char *data)
{
    return data != NULL && strchr(data, '#') != NULL &&
           (end - at < 3 || at[1] != ' ' || g_ascii_isspace(at[2]) || strchr(data, at[2]) != NULL);
}

static inline const char *skip_to_token(GwLexer *lexer, const char *data)
{
    const char *at = lexer->at;
    gboolean may_be_fence = lexer->at_line_start;
    while (at < lexer->end) {
        const Character character = read_character(at);
        if (character.class == LINE_END) {
            lexer->at_line_start = may_be_fence = TRUE;
        } else if ((character.class == COMMENT && !is_wall(at, lexer->end, data)) ||
                   (may_be_fence && is_fence(at, lexer->end))) {
            at = find_line_end(at, lexer->end);
            continue;
        } else if (character.class != SEPARATOR && character.class != ZERO_WIDTH &&
                   !(*at == '>' && lexer->at_line_start) && !(*at == '\'' && data != NULL)) {
            break;
        } else if (*at == '`') {
            may_be_fence = FALSE;
        }
        at = character.next;
    }
    return at;
}

/* Whether ",0dd" follows: a group of thousands, since nobody writes the second half of a pair so. */
static gboolean precedes_group(const char *at, const char *end)
{
    return end - at >= 4 && at[0] == ',' && at[1] == '0' && g_ascii_isdigit(at[2]) &&
           g_ascii_isdigit(at[3]) && (end - at == 4 || !g_ascii_isdigit(at[4]));
}

static GwToken read_any_token(GwLexer *lexer)
{
    const char *const start = skip_to_token(lexer, NULL);
    if (start == lexer->end)
        return (GwToken){GW_TOKEN_END, TRUE, 0, lexer->at, lexer->at};

    GwToken token = {GW_TOKEN_NUMBER, lexer->at_line_start, 0, start, NULL};
    gboolean negative = FALSE;
    gboolean has_digit = FALSE;
    int significant = 0;
    const char *at = start;
    while (at < lexer->end) {
        const Character character = read_character(at);
        if (character.class == DIGIT) {
            has_digit = TRUE;
            significant += significant > 0 || character.digit > 0;
            if (significant <= MOST_DIGITS)
                token.value = token.value * 10 + character.digit;
        } else if (character.class >= SEPARATOR) {
            if (character.class != ZERO_WIDTH || (has_digit && !lexer->joins_across_zero_width))
                break;
        } else if (character.class != OTHER && at == start) {
            negative = character.class == MINUS;
        } else {
            token.kind = GW_TOKEN_WORD;
        }
        at = character.next;
    }

    if (token.kind == GW_TOKEN_WORD || !has_digit) {
        token.kind = GW_TOKEN_WORD;
    } else if (significant > MOST_DIGITS) {
        token.kind = GW_TOKEN_HUGE;
    } else if (significant > 0 && precedes_group(at, lexer->end)) {
        token.kind = GW_TOKEN_GROUPED;
        at += strlen(",000");
    }
    token.value = negative ? -token.value : token.value;
    token.end = lexer->at = at;
    lexer->at_line_start = FALSE;
    return token;
}

static gboolean is_plain_gap(char byte)
{
    return byte == ' ' || byte == '\n';
}

/* Nearly every token is a few digits between single spaces or line feeds, and needs none of the above. */
GwToken gw_lexer_next(GwLexer *lexer)
{
    if (lexer->end - lexer->at < MOST_DIGITS + 3 || !is_plain_gap(*lexer->at))
        return read_any_token(lexer);
    const char *const start = lexer->at + 1;
    const char *const digits = start + (*start == '-');
    const char *at = digits;
    gint64 value = 0;
    for (; *at >= '0' && *at <= '9' && at - digits < MOST_DIGITS; at++)
        value = value * 10 + (*at - '0');
    if (at == digits || !is_plain_gap(*at))
        return read_any_token(lexer);

    const GwToken token = {GW_TOKEN_NUMBER, lexer->at_line_start || *lexer->at == '\n',
                           digits > start ? -value : value, start, at};
    lexer->at = at;
    lexer->at_line_start = FALSE;
    return token;
}

GwToken gw_lexer_next_character(GwLexer *lexer, const char *data)
{
    const char *const start = skip_to_token(lexer, data);
    if (start == lexer->end)
        return (GwToken){GW_TOKEN_END, TRUE, 0, lexer->at, lexer->at};
    const gunichar code = g_utf8_get_char(start);
    const GwToken token = {GW_TOKEN_WORD, lexer->at_line_start,
                           is_full_width(code) ? code - FULL_WIDTH_SHIFT : code, start,
                           g_utf8_next_char(start)};
    lexer->at = token.end;
    lexer->at_line_start = FALSE;
    return token;
}

/* Prose has a real word in it, or no digit at all. "5 3x" and "l 3" are data with a typing mistake. */
static gboolean is_title(const char *at, const char *end, gboolean *has_digit)
{
    gboolean has_word = FALSE;
    gboolean after_letter = FALSE;
    *has_digit = FALSE;
    while (at < end && !(has_word && *has_digit)) {
        const Character character = read_character(at);
        if (character.class == COMMENT && *has_digit)
            break;
        const gboolean wide = (guchar)*at >= 0x80;
        const gboolean is_undecoded = g_utf8_get_char(at) == 0xFFFD; /* as a rule, half a letter */
        const gboolean letter =
            is_undecoded || (character.class == OTHER &&
                             (wide ? g_unichar_isalpha(g_utf8_get_char(at)) : g_ascii_isalpha(*at)));
        has_word |= letter && ((wide && !is_undecoded) || after_letter);
        *has_digit |= character.class == DIGIT;
        after_letter = letter;
        at = character.next;
    }
    return has_word || !*has_digit;
}

gboolean gw_text_is_mistyped_data(const char *line, const char *end)
{
    return !is_title(line, end, &(gboolean){FALSE});
}

const char *gw_lexer_skip_titles(GwLexer *lexer, const char *data_keyword)
{
    const char *suspect = NULL;
    for (;;) {
        GwLexer ahead = *lexer;
        const GwToken first = gw_lexer_next(&ahead);
        if (first.kind == GW_TOKEN_END)
            return suspect;
        if (gw_token_is(&first, data_keyword) && gw_lexer_next(&ahead).kind != GW_TOKEN_WORD)
            return suspect;
        const char *line_end = find_line_end(first.start, lexer->end);
        gboolean has_digit = FALSE;
        if (!is_title(first.start, line_end, &has_digit))
            return suspect;
        if (has_digit)
            suspect = first.start;
        lexer->at = line_end;
    }
}

gboolean gw_token_is(const GwToken *token, const char *word)
{
    const gsize length = (gsize)(token->end - token->start);
    return token->kind == GW_TOKEN_WORD && strlen(word) == length && memcmp(token->start, word, length) == 0;
}

static gboolean is_fraction(const char *text)
{
    char *end = NULL;
    g_ascii_strtod(text, &end);
    return strchr(text, '.') != NULL && *end == '\0';
}

static char *describe_token(const GwToken *token)
{
    const GwPhrase text = gw_excerpt(token->start, (gsize)(token->end - token->start));
    switch (token->kind) {
    case GW_TOKEN_END:
        return g_strdup(_("the end of the input"));
    case GW_TOKEN_NUMBER:
        return g_strdup(text.text);
    case GW_TOKEN_HUGE:
        return g_strdup_printf(_("%s, which is too large"), text.text);
    case GW_TOKEN_GROUPED:
        return g_strdup_printf(_("“%s”, with a thousands separator"), text.text);
    case GW_TOKEN_WORD:
        break;
    }
    return is_fraction(text.text) ? g_strdup_printf(_("the fraction “%s”"), text.text)
                                  : g_strdup_printf("“%s”", text.text);
}

gboolean gw_token_fail_expected(const GwToken *token, const GwLexer *lexer, const char *expected,
                                GError **error)
{
    g_autofree char *found = describe_token(token);
    return gw_fail_at(error, GW_ERROR_INPUT, gw_token_locate(token, lexer), _("found %s, expected %s"), found,
                      expected);
}

GwLocation gw_token_locate(const GwToken *token, const GwLexer *lexer)
{
    return gw_text_locate(lexer->text, token->start,
                          (int)g_utf8_strlen(token->start, token->end - token->start));
}

GwLocation gw_text_locate(const char *text, const char *at, int length)
{
    GwLocation location = {1, 1, length};
    for (const char *c = text; c < at; c = g_utf8_next_char(c)) {
        if (*c == '\n' && c > text && c[-1] == '\r')
            continue;
        if (*c == '\n' || *c == '\r' || ((guchar)*c >= 0x80 && is_wide_line_end(g_utf8_get_char(c)))) {
            location.line++;
            location.column = 1;
        } else {
            location.column++;
        }
    }
    return location;
}
