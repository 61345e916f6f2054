#include "core/grade/download/code.h"

#include <libxml/HTMLparser.h>

#include "core/source/posted-programs.h"
#include "core/source/source.h"

#define MAGIC "\\A%%(bash|sh|html|markdown)\\b[\\s\\S]*|^(%%?[A-Za-z]|![^=\\n]).*"

enum { DEPTH_OF_A_CELL = 3, DEEPEST_NESTING = 2000 };

static gunichar2 read_unit(const char **at)
{
    gunichar2 unit = 0;
    for (int i = 0; i < 4 && g_ascii_isxdigit((*at)[1]); i++)
        unit = (gunichar2)(unit * 16 + g_ascii_xdigit_value(*++*at));
    return unit;
}

/* From a JSON string's opening quote to its last character. */
static const char *read_string(const char *at, GString *out)
{
    static const char escapes[] = "bfnrt";
    for (at++; *at != '"' && *at != '\0'; at++) {
        if (*at != '\\' || at[1] == '\0') {
            g_string_append_c(out, *at);
        } else if (*++at != 'u') {
            g_string_append_c(out, strchr(escapes, *at) != NULL ? "\b\f\n\r\t"[strchr(escapes, *at) - escapes]
                                                                : *at);
        } else {
            gunichar2 units[3] = {read_unit(&at)};
            if (g_unichar_type(units[0]) == G_UNICODE_SURROGATE && g_str_has_prefix(at + 1, "\\u")) {
                at += 2;
                units[1] = read_unit(&at);
            }
            g_autofree char *letter = g_utf16_to_utf8(units, -1, NULL, NULL, NULL);
            g_string_append(out, letter != NULL ? letter : "\uFFFD");
        }
    }
    return at - (*at == '\0');
}

char *gw_notebook_code(const char *json, const GwLanguage **language)
{
    g_autoptr(GRegex) magic = g_regex_new(MAGIC, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GString) code = g_string_new(NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GString) key = g_string_new(NULL); /* the cell's, that is being read */
    g_autoptr(GString) cell = g_string_new(NULL);
    gboolean is_code = FALSE;
    int depth = 0;
    for (const char *at = json; *at != '\0'; at++) {
        if (*at == '"') {
            at = read_string(at, g_string_truncate(text, 0));
            if (at[1 + strspn(at + 1, " \t\r\n")] == ':')
                g_string_assign(key, depth <= DEPTH_OF_A_CELL ? text->str : key->str);
            else if (g_str_equal(key->str, "source"))
                g_string_append(cell, text->str);
            else if (g_str_equal(key->str, "cell_type"))
                is_code = g_str_equal(text->str, "code");
        } else if (*at == '{' || *at == '[') {
            depth++;
        } else if ((*at == '}' || *at == ']') && depth-- == DEPTH_OF_A_CELL) {
            g_autofree char *plain =
                is_code ? g_regex_replace_literal(magic, cell->str, -1, 0, "", 0, NULL) : NULL;
            if (plain != NULL && *g_strchomp(plain) != '\0')
                g_string_append_printf(code, "%s\n", plain);
            g_string_truncate(cell, 0);
            is_code = FALSE;
        }
    }
    if (code->len == 0 || depth != 0)
        return NULL;
    const GwLanguage *usual = gw_language_find("python");
    const GwLanguage *other = gw_text_other_language(code->str, usual);
    *language = other != NULL ? other : usual;
    return g_strdup(code->str);
}

/* A page as its author saw it, where a line of code is a paragraph or ends with <br>. */
typedef struct {
    GString *text, *preformatted;
    int depth, hidden, in_pre, pres;
    gboolean has_broken; /* so a line end that follows is only the layout of the page's source */
} Page;

static gboolean is_one_of(const xmlChar *name, const char *names)
{
    g_autofree char *word = g_strdup_printf(" %s ", name);
    return strstr(names, word) != NULL;
}

static void add_text(const Page *self, const char *text, int length)
{
    if (self->hidden == 0)
        g_string_append_len(self->text, text, length);
    if (self->in_pre > 0)
        g_string_append_len(self->preformatted, text, length);
}

static void take_characters(void *parser, const xmlChar *characters, int length)
{
    Page *self = ((htmlParserCtxt *)parser)->_private;
    g_autofree char *text = g_strndup((const char *)characters, (gsize)length);
    const gsize blank = strspn(text, " \t\r");
    const char *start = self->has_broken && text[blank] == '\n' ? text + blank + 1 : text;
    add_text(self, start, (int)strlen(start));
    self->has_broken = FALSE;
}

static void pass_tag(htmlParserCtxt *parser, const xmlChar *name, int step)
{
    Page *self = parser->_private;
    const gboolean is_amid_a_line = self->text->len > 0 && self->text->str[self->text->len - 1] != '\n';
    const gboolean is_block = is_one_of(name, " p div pre li tr h2 h3 h4 h5 h6 blockquote ");
    const gboolean is_break = step < 0 && is_one_of(name, " br ");
    if (is_break || (is_block && is_amid_a_line))
        add_text(self, "\n", 1);
    self->has_broken |= is_block || is_break;
    self->hidden += step * is_one_of(name, " title h1 script style ");
    self->in_pre += step * is_one_of(name, " pre ");
    self->pres += step > 0 && is_one_of(name, " pre ");
    if ((self->depth += step) > DEEPEST_NESTING)
        xmlStopParser(parser);
}

static void start_element(void *parser, const xmlChar *name, const xmlChar **attributes)
{
    pass_tag(parser, name, 1);
}

static void end_element(void *parser, const xmlChar *name)
{
    pass_tag(parser, name, -1);
}

static char *program_in(GString *text, const GwLanguage **language)
{
    g_auto(GStrv) pieces = g_strsplit(text->str, "\u00A0", -1);
    g_autofree char *spaced = g_strjoinv(" ", pieces);
    g_autofree char *plain = g_utf8_make_valid(spaced, -1);
    *language = NULL;
    if (gw_is_post(NULL, plain))
        return gw_posted_program(plain, NULL, 0, language, NULL);
    *language = gw_text_recognise_code(plain);
    return *language != NULL ? g_steal_pointer(&plain) : NULL;
}

char *gw_typed_code(const char *html, const GwLanguage **language)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GString) preformatted = g_string_new(NULL);
    Page self = {text, preformatted};
    xmlInitParser();
    htmlParserCtxt *parser = htmlNewParserCtxt();
    parser->_private = &self;
    *parser->sax = (htmlSAXHandler){.characters = take_characters,
                                    .ignorableWhitespace = take_characters,
                                    .startElement = start_element,
                                    .endElement = end_element};
    htmlCtxtReadMemory(parser, html, (int)strlen(html), NULL, "UTF-8",
                       HTML_PARSE_NONET | HTML_PARSE_IGNORE_ENC | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING);
    htmlFreeParserCtxt(parser);
    char *code = self.pres == 1 ? program_in(preformatted, language) : NULL;
    return code != NULL ? code : program_in(text, language);
}
