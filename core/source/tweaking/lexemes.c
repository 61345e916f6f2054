#include "core/source/tweaking/lexemes.h"

/* The groups are in the order of `kinds` below. */
#define TOKEN                                                                                                       \
    "(\"\"\"[\\s\\S]*?\"\"\"|'''[\\s\\S]*?'''|`[^`]*+`|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+')" \
    "|(\\d\\w*+(?:\\.\\d\\w*+)?)|([\\w$\\x80-\\xFF]++)|([(\\[{])|([)\\]}])"                                         \
    "|([=!]==|>>>|\\.\\.[.=<]?|//=?|\\*\\*|<<|>>|&&|\\|\\||\\+\\+|--|->|=>|::|[-+*/%&|^<>=!:]=|[^\\s\\\\])"
#define IMPORT \
    "^[ \\t]*(?:#[ \\t]*(?!define)\\w|(?:import|package|using|use)[ \\t]|from\\s.*\\simport\\b)(?:\\([^)]*+\\)|.)*+"

#define TYPES \
    "int long short char bool boolean byte float double unsigned signed void auto var let const val mut"
#define STOPS \
    "if elif else for while do switch case default return break continue pass def class struct enum try catch except finally throw throws raise yield lambda function fun func fn global nonlocal del with as of typedef static final public private protected constexpr inline define extends implements goto"

/* A keyword of one language is a fine name in another. Some are keywords only before a name. */
#define KEYWORDS_WHERE_INDENTED \
    "if elif else for while return break continue pass def class try except finally raise yield lambda global nonlocal del with as and or not in is True False None int float bool"
#define KEYWORDS_WHERE_BRACED \
    "if else for while do switch case default return break continue class struct enum try catch finally throw function typedef static public private protected constexpr inline define goto and or not sizeof true false null NULL nullptr cin cout endl int long short char bool boolean byte float double unsigned signed void auto let const"
#define KEYWORDS_BEFORE_A_NAME "in of as is new final throws extends implements fun func fn var val mut"

enum { MARGIN = 4 };

gboolean gw_lexeme_is(const GwLexeme *token, const char *words)
{
    const gsize length = (gsize)(token->end - token->start);
    for (const char *at = words; length > 0 && (at = strstr(at, token->text)) != NULL; at++)
        if ((at == words || at[-1] == ' ') && (at[length] == ' ' || at[length] == '\0'))
            return TRUE;
    return FALSE;
}

static gboolean blank_out(const GMatchInfo *match, GString *out, gpointer data)
{
    g_autofree char *found = g_match_info_fetch(match, 0);
    g_string_append(out, g_strcanon(found, "\n", ' '));
    return FALSE;
}

static void split(GwLexemes *self)
{
    static const GwLexemeKind kinds[] = {GW_LEXEME_STRING, GW_LEXEME_NUMBER, GW_LEXEME_NAME,
                                         GW_LEXEME_OPEN,   GW_LEXEME_CLOSE,  GW_LEXEME_SIGN};
    const GwLexeme none = {.text = ""};
    g_autoptr(GRegex) regex = g_regex_new(TOKEN, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (int i = 0; i < MARGIN; i++)
        g_array_append_val(self->all, none);
    GwLexeme token = {.line = 1};
    for (g_regex_match(regex, self->code, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *text = g_match_info_fetch(match, 0);
        int at = token.start;
        g_match_info_fetch_pos(match, 0, &token.start, &token.end);
        for (; at < token.start; at++)
            token.line += self->code[at] == '\n';
        token.text = g_string_chunk_insert_const(self->texts, text);
        token.kind = kinds[g_match_info_get_match_count(match) - 2];
        g_array_append_val(self->all, token);
    }
    for (int i = 0; i < MARGIN; i++)
        g_array_append_val(self->all, none);
    self->first = &g_array_index(self->all, GwLexeme, MARGIN);
    self->end = &g_array_index(self->all, GwLexeme, self->all->len - MARGIN);
}

static gboolean is_keyword(const GwLexemes *self, const GwLexeme *token)
{
    if (self->is_indented || gw_lexeme_is(token - 1, "."))
        return self->is_indented && gw_lexeme_is(token, KEYWORDS_WHERE_INDENTED);
    return gw_lexeme_is(token, KEYWORDS_WHERE_BRACED) ||
           (gw_lexeme_is(token, KEYWORDS_BEFORE_A_NAME) &&
            (token[1].kind == GW_LEXEME_NAME || token[1].kind == GW_LEXEME_NUMBER ||
             (token[1].kind == GW_LEXEME_OPEN && token[1].start > token->end)));
}

static gboolean pair_brackets(GwLexemes *self)
{
    const GwLexeme *open = NULL;
    for (GwLexeme *token = self->first; token < self->end; token++) {
        if (token->kind == GW_LEXEME_CLOSE) {
            if (open == NULL)
                return FALSE;
            token->partner = open;
            self->first[open - self->first].partner = token;
            open = open->within;
        }
        token->within = open;
        if (token->kind == GW_LEXEME_OPEN)
            open = token;
    }
    return open == NULL;
}

/* A `<` opens a type's arguments if it is closed on its line with nothing between that a type would lack. */
static void mark_type_arguments(GwLexeme *open)
{
    GwLexeme *token = open;
    for (int depth = 0; token == open || depth > 0; token++) {
        if (token->line != open->line || token == (open->within != NULL ? open->within->partner : NULL) ||
            (token->kind == GW_LEXEME_SIGN && !gw_lexeme_is(token, "< > >> >>> , :: . * ? +")))
            return;
        depth += gw_lexeme_is(token, "<")          ? 1
                 : gw_lexeme_is(token, "> >> >>>") ? token->start - token->end
                                                   : 0;
        if (depth < 0)
            return;
    }
    while (token-- > open)
        if (token->kind != GW_LEXEME_NUMBER && token->partner == NULL)
            token->kind = GW_LEXEME_TYPE;
}

static gboolean opens_block(const GwLexeme *brace)
{
    if (gw_lexeme_is(brace - 1, "= ( , [ return") || (gw_lexeme_is(brace - 1, "{") && !brace[-1].is_block))
        return FALSE;
    gboolean has_comma = FALSE;
    for (const GwLexeme *token = brace + 1; token < brace->partner; token = gw_lexeme_skip(token)) {
        if (gw_lexeme_is(token, "; = if for return"))
            return TRUE;
        has_comma |= token->kind == GW_LEXEME_SIGN && gw_lexeme_is(token, ",");
    }
    return !has_comma;
}

static gboolean ends_operand(const GwLexeme *token)
{
    return token->binding == GW_BINDS_OPERAND && token->kind != GW_LEXEME_OPEN &&
           (token->kind != GW_LEXEME_SIGN || gw_lexeme_is(token, "++ --")) && !gw_lexeme_is(token, "not new");
}

static gboolean starts_statement(const GwLexemes *self, const GwLexeme *token)
{
    const GwLexeme *before = token - 1;
    if ((token->within != NULL && !token->within->is_block) || token->kind == GW_LEXEME_CLOSE)
        return FALSE;
    if (before->kind == GW_LEXEME_NONE || before->is_block || gw_lexeme_is(before, ";"))
        return TRUE;
    if (token->kind == GW_LEXEME_SIGN && !gw_lexeme_is(token, "++ -- * #"))
        return FALSE;
    if (self->is_indented && gw_lexeme_is(before, ":"))
        return TRUE;
    if (!self->is_indented &&
        (gw_lexeme_is(before, "else do") ||
         (gw_lexeme_is(before, ")") && gw_lexeme_is(before->partner - 1, "if while for"))))
        return TRUE;
    return token->line > before->line && !gw_lexeme_is(token, "and or") &&
           (ends_operand(before) || gw_lexeme_is(before, "break continue return pass"));
}

static GwBinding binding_of(const GwLexeme *token)
{
    static const char *const signs[] = {
        [GW_BINDS_NOT] = (", ; : ? => # .. ..= ..< " GW_ASSIGNMENTS " " STOPS),
        [GW_BINDS_OR] = "|| or",
        [GW_BINDS_AND] = "&& and",
        [GW_BINDS_COMPARISON] = "< <= > >= == != === !== in is",
        [GW_BINDS_BITS] = "<< >> >>> & | ^",
        [GW_BINDS_SUM] = "+ -",
        [GW_BINDS_PRODUCT] = "* / // % **",
    };
    if (token->is_block)
        return GW_BINDS_NOT;
    if (token->kind == GW_LEXEME_TYPE || token->kind == GW_LEXEME_NAME ||
        (gw_lexeme_is(token, "+ - * &") && !ends_operand(token - 1)))
        return GW_BINDS_OPERAND;
    if (gw_lexeme_is(token, "not") && gw_lexeme_is(token + 1, "in"))
        return GW_BINDS_COMPARISON;
    GwBinding binding = GW_BINDS_NOT;
    while (binding < GW_BINDS_OPERAND && !gw_lexeme_is(token, signs[binding]))
        binding++;
    return binding;
}

/* In `int a = 1, b` and `auto [a, b]`, the later names have the type of the first. */
static const GwLexeme *type_of_list(const GwLexeme *name)
{
    const GwLexeme *open = name->within;
    if (open != NULL && gw_lexeme_is(open, "[") && gw_lexeme_is(name - 1, "[ ,")) {
        const GwLexeme *word = open - 1 - gw_lexeme_is(open - 1, "& &&");
        return gw_lexeme_is(word, "auto let const var") ? word : NULL;
    }
    if (!gw_lexeme_is(name - 1, ",") || (open != NULL && !open->is_block && !gw_lexeme_is(open - 1, "for")))
        return NULL;
    for (const GwLexeme *token = name - 1;
         token != open && !gw_lexeme_is(token, ";") && !token[1].starts_statement;
         token = (token->kind == GW_LEXEME_CLOSE ? token->partner : token) - 1)
        if (token->type != NULL)
            return token->type;
    return NULL;
}

static const GwLexeme *type_of(const GwLexeme *name)
{
    const GwLexeme *word = name - 1;
    while (gw_lexeme_is(word, "* ** &") || (gw_lexeme_is(word, "]") && word->partner == word - 1))
        word -= word->partner != NULL ? 2 : 1;
    if (name->starts_statement)
        return NULL;
    if (word->kind == GW_LEXEME_TYPE ||
        (word->kind == GW_LEXEME_KEYWORD && gw_lexeme_is(word, TYPES " define")))
        return word;
    const gboolean is_parameter = gw_lexeme_is(word - 1, "( ,") && word->within != NULL &&
                                  gw_lexeme_is(word->within->partner + 1, "{ const ->") &&
                                  !gw_lexeme_is(word->within - 1, "if while switch");
    const gboolean may_be_product = gw_lexeme_is(name - 1, "* ** &") && !word->starts_statement &&
                                    !is_parameter && !gw_lexeme_is(word - 1, "const static struct");
    return word->kind == GW_LEXEME_NAME && !may_be_product ? word : type_of_list(name);
}

GwLexemes gw_lexemes_read(const char *text, const GwLanguage *language)
{
    g_autofree char *code = gw_text_code(text, language);
    g_autoptr(GRegex) import = g_regex_new(IMPORT, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    GwLexemes self = {text, g_regex_replace_eval(import, code, -1, 0, 0, blank_out, NULL, NULL),
                      g_strcmp0(language->comments, "#") == 0,
                      .all = g_array_new(FALSE, FALSE, sizeof(GwLexeme)), .texts = g_string_chunk_new(1024)};
    split(&self);
    if (!pair_brackets(&self))
        self.end = self.first;
    for (GwLexeme *token = self.first; token < self.end; token++)
        token->kind = is_keyword(&self, token) ? GW_LEXEME_KEYWORD : token->kind;
    for (GwLexeme *token = self.first; token < self.end; token++) {
        if (!self.is_indented && gw_lexeme_is(token, "<") && token[-1].kind == GW_LEXEME_NAME)
            mark_type_arguments(token);
        token->is_block = gw_lexeme_is(token, "{") ? !self.is_indented && opens_block(token)
                                                   : gw_lexeme_is(token, "}") && token->partner->is_block;
        token->starts_statement = starts_statement(&self, token);
        token->binding = binding_of(token);
        if (!self.is_indented && token->kind == GW_LEXEME_NAME)
            token->type = type_of(token);
    }
    return self;
}

void gw_lexemes_clear(GwLexemes *tokens)
{
    g_clear_pointer(&tokens->code, g_free);
    g_clear_pointer(&tokens->all, g_array_unref);
    g_clear_pointer(&tokens->texts, g_string_chunk_free);
}

GwSpan gw_span_before(const GwLexeme *token, GwBinding binding)
{
    const GwLexeme *first = token;
    while (!first->starts_statement && first->type == NULL && first[-1].kind != GW_LEXEME_OPEN &&
           first[-1].binding > binding)
        first = first[-1].kind == GW_LEXEME_CLOSE ? first[-1].partner : first - 1;
    return (GwSpan){first, token - 1};
}

GwSpan gw_span_after(const GwLexeme *token, GwBinding binding)
{
    const GwLexeme *end = token + 1;
    while (!end->starts_statement && end->kind != GW_LEXEME_CLOSE && end->binding > binding)
        end = gw_lexeme_skip(end);
    return (GwSpan){token + 1, end - 1};
}

GwSpan gw_span_of_statement(const GwLexeme *first)
{
    const GwLexeme *end = gw_lexeme_skip(first);
    while (!end->starts_statement && end->kind != GW_LEXEME_CLOSE && end->kind != GW_LEXEME_NONE &&
           !end->is_block)
        end = gw_lexeme_skip(end);
    return (GwSpan){first, end - 1};
}

GwSpan gw_span_of_test(const GwLexeme *keyword)
{
    const GwLexeme *open = keyword + 1;
    if (gw_lexeme_is(keyword, "if elif while")) {
        const GwSpan test = gw_span_after(keyword, GW_BINDS_NOT);
        return gw_lexeme_is(open, "(") && open->partner == test.last ? (GwSpan){open + 1, test.last - 1}
                                                                     : test;
    }
    if (gw_lexeme_is(keyword, "for") && gw_lexeme_is(open, "("))
        for (const GwLexeme *token = open + 1; token < open->partner; token = gw_lexeme_skip(token))
            if (gw_lexeme_is(token, ";"))
                return gw_span_after(token, GW_BINDS_NOT);
    return (GwSpan){open, keyword};
}

GwSpan gw_span_of_item(const GwLexeme *first)
{
    const GwLexeme *end = first;
    while (end->kind != GW_LEXEME_CLOSE && end->kind != GW_LEXEME_NONE && !end->starts_statement &&
           !gw_lexeme_is(end, "; ,"))
        end = gw_lexeme_skip(end);
    return (GwSpan){first, end - 1};
}

const GwLexeme *gw_lexeme_skip_indexes(const GwLexeme *token)
{
    while (gw_lexeme_is(token, "["))
        token = gw_lexeme_skip(token);
    return token;
}

GwSpan gw_span_of_value(const GwLexeme *declared)
{
    const GwLexeme *after = declared + 1;
    if (gw_lexeme_is(declared - 1, "define")) {
        const GwLexeme *last = declared;
        while (last[1].line == declared->line)
            last++;
        return (GwSpan){
            gw_lexeme_is(after, "(") && after->start == declared->end ? gw_lexeme_skip(after) : after, last};
    }
    after = gw_lexeme_skip_indexes(after);
    return gw_lexeme_is(after, "=") ? gw_span_of_item(after + 1) : (GwSpan){after, after - 1};
}
