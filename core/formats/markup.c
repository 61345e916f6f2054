#include "core/formats/markup.h"

#include <libxml/HTMLparser.h>
#include <md4c.h>

/* libxml2 searches all open elements at each closing tag. */
enum { DEEPEST_NESTING = 2000 };

typedef struct {
    const char *post;
    gsize size;
    char *html; /* the post, with no "<" but those of real tags */
    GwPlainPost plain;
    gboolean is_in_block;
    int depth, tables;
} Reading;

static void block_clear(gpointer data)
{
    GwCodeBlock *block = data;
    g_string_free(block->code, TRUE);
    g_free(block->label);
}

static void open_block(Reading *self, GwCodeBlock block)
{
    block.code = g_string_new(NULL);
    g_array_append_val(self->plain.blocks, block);
    self->is_in_block = TRUE;
}

static void add_code(const Reading *self, const char *text, gsize length, gsize start)
{
    GwCodeBlock *block = &g_array_index(self->plain.blocks, GwCodeBlock, self->plain.blocks->len - 1);
    g_string_append_len(block->code, text, (gssize)length);
    if (block->start != 0 || start == 0)
        return;
    /* Its first line is that of its first word, so empty lines before that go. */
    const char *first = block->code->str + strspn(block->code->str, " \t\r\n");
    const char *line = g_strrstr_len(block->code->str, first - block->code->str, "\n");
    block->start = *first != '\0' ? start + length - strlen(first) : 0;
    g_string_erase(block->code, 0, line != NULL ? line + 1 - block->code->str : 0);
}

static int enter_block(MD_BLOCKTYPE type, void *detail, void *self)
{
    const MD_BLOCK_CODE_DETAIL *code = detail;
    if (type == MD_BLOCK_CODE)
        open_block(self, (GwCodeBlock){.label = g_strndup(code->lang.text, code->lang.size),
                                       .is_indented = code->fence_char == 0});
    return 0;
}

static int leave_block(MD_BLOCKTYPE type, void *detail, void *self)
{
    ((Reading *)self)->is_in_block = FALSE;
    return 0;
}

static int pass_span(MD_SPANTYPE type, void *detail, void *self)
{
    return 0;
}

/* An indent or a line end may be md4c's own, and nowhere in the post. */
static int take_markdown(MD_TEXTTYPE type, const char *text, MD_SIZE length, void *data)
{
    Reading *self = data;
    const gsize start = (guintptr)text - (guintptr)self->post;
    if (type == MD_TEXT_HTML && start < self->size)
        memcpy(self->html + start, text, length);
    if (self->is_in_block)
        add_code(self, text, length, start < self->size ? start : 0);
    return 0;
}

static void take_html(void *context, const xmlChar *characters, int length)
{
    const htmlParserCtxt *parser = context;
    Reading *self = parser->_private;
    GString *text = self->plain.text;
    const gsize end = parser->input->consumed + (gsize)(parser->input->cur - parser->input->base);
    while (text->len + (gsize)length < end)
        g_string_append_c(text, ' ');
    if (self->is_in_block)
        add_code(self, (const char *)characters, (gsize)length, text->len);
    /* The layout of a table's source is none of the table's. */
    for (const xmlChar *at = characters; at < characters + length; at++)
        g_string_append_c(text, self->tables == 0 ? (char)*at
                                : *at == '\n'     ? GW_INNER_BREAK
                                : *at == '\t'     ? ' '
                                                  : (char)*at);
}

static void take_comment(void *context, const xmlChar *comment)
{
    g_autofree char *walled = g_strdup_printf("```%s```", comment);
    if (!((const Reading *)((htmlParserCtxt *)context)->_private)->is_in_block)
        take_html(context, (const xmlChar *)walled, (int)strlen(walled));
}

static void start_element(void *context, const xmlChar *name, const xmlChar **attributes)
{
    htmlParserCtxt *parser = context;
    Reading *self = parser->_private;
    self->tables += g_str_equal(name, "table");
    if (g_str_equal(name, "pre"))
        open_block(self, (GwCodeBlock){0});
    if (g_str_equal(name, "pre") || g_str_equal(name, "table") || g_str_equal(name, "code"))
        g_string_append_c(self->plain.text, *name == 'p' ? GW_WALL : *name == 't' ? '\n' : '`');
    if (++self->depth > DEEPEST_NESTING)
        xmlStopParser(parser);
}

static void end_element(void *context, const xmlChar *name)
{
    static const struct {
        const char *names;
        char mark;
    } ends[] = {{" br p div li h1 h2 h3 h4 ", GW_INNER_BREAK},
                {" pre ", GW_WALL},
                {" code ", '`'},
                {" td th ", '\t'},
                {" tr table ", '\n'}};
    Reading *self = ((htmlParserCtxt *)context)->_private;
    g_autofree char *word = g_strdup_printf(" %s ", name);
    self->depth--;
    self->tables -= g_str_equal(name, "table");
    self->is_in_block &= !g_str_equal(name, "pre");
    if (self->is_in_block && strstr(" br div ", word) != NULL)
        add_code(self, "\n", 1, 0);
    for (gsize i = 0; i < G_N_ELEMENTS(ends); i++)
        if (strstr(ends[i].names, word) != NULL)
            g_string_append_c(self->plain.text, ends[i].mark);
}

static void pass_script(void *context, const xmlChar *script, int length)
{
}

GwPlainPost gw_markup_read(const char *post, gsize size)
{
    static const MD_PARSER markdown = {.enter_block = enter_block,
                                       .leave_block = leave_block,
                                       .enter_span = pass_span,
                                       .leave_span = pass_span,
                                       .text = take_markdown};
    xmlInitParser();
    g_autofree char *html = g_strndup(post, size);
    Reading self = {post, size, html, {g_string_new(NULL), g_array_new(FALSE, FALSE, sizeof(GwCodeBlock))}};
    g_array_set_clear_func(self.plain.blocks, block_clear);
    /* A whole page has no Markdown, and its indents would read as code. */
    if (!g_regex_match_simple("\\A\\s*<(!doctype|html|body)\\b", html, G_REGEX_CASELESS | G_REGEX_RAW, 0)) {
        g_strdelimit(html, "<", '^');
        md_parse(post, (MD_SIZE)size, &markdown, &self);
    }
    htmlParserCtxt *parser = htmlNewParserCtxt();
    parser->_private = &self;
    *parser->sax = (htmlSAXHandler){.characters = take_html,
                                    .ignorableWhitespace = take_html,
                                    .cdataBlock = pass_script,
                                    .comment = take_comment,
                                    .startElement = start_element,
                                    .endElement = end_element};
    htmlCtxtReadMemory(parser, html, (int)size, NULL, "UTF-8",
                       HTML_PARSE_NONET | HTML_PARSE_IGNORE_ENC | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING);
    htmlFreeParserCtxt(parser);
    return self.plain;
}

void gw_plain_post_clear(GwPlainPost *plain)
{
    g_string_free(plain->text, TRUE);
    g_array_unref(plain->blocks);
}
