#include "core/formats/markup.h"

enum { LONGEST_TAG = 300 };

typedef struct {
    const char *from;
    char to;
} Rule;

/* The first that fits is used. */
static const Rule marks[] = {
    {"\r\n", '\n'},
    {"\r", '\n'},
    {"\\r", ' '},
    {"\\t", ' '},
    {"\\n", GW_INNER_BREAK},
    {"\\\n", '\n'},
    {"/*", GW_WALL},
    {"*/", GW_WALL},
    {"<!--", GW_WALL},
    {"-->", GW_WALL},
    {"\"\"\"", GW_WALL},
    {"'''", GW_WALL},
    {"```", GW_WALL},
    {"~~~", GW_WALL},
    {"**", ' '},
    {"//", '#'},
    {"->", ':'},
    {"=>", ':'},
    {"→", ':'},
    {"：", ':'},
    {"“", '"'},
    {"”", '"'},
    {"&nbsp;", ' '},
    {"&quot;", '"'},
    {"&gt;", ' '},
    {"&#10;", GW_INNER_BREAK},
    {"&#13;", ' '},
};

static const Rule tags[] = {
    {"br", GW_INNER_BREAK},  {"p", GW_INNER_BREAK},   {"/p", GW_INNER_BREAK},  {"/div", GW_INNER_BREAK},
    {"/li", GW_INNER_BREAK}, {"/h1", GW_INNER_BREAK}, {"/h2", GW_INNER_BREAK}, {"/h3", GW_INNER_BREAK},
    {"/h4", GW_INNER_BREAK}, {"pre", GW_WALL},        {"/pre", GW_WALL},       {"code", '`'},
    {"/code", '`'},          {"/td", '\t'},           {"/th", '\t'},           {"/tr", '\n'},
    {"table", '\n'},         {"/table", '\n'},
};

static char *blank(char *at, gsize length, char last)
{
    memset(at, ' ', length);
    at[length - 1] = last;
    return at + length;
}

static gboolean is_tag(const char *at, const char *name)
{
    return g_ascii_strncasecmp(at + 1, name, strlen(name)) == 0 && !g_ascii_isalnum(at[1 + strlen(name)]);
}

/* Its length, or 0 if no tag starts here. */
static gsize measure_tag(const char *at)
{
    if (*at != '<' || !g_ascii_isalpha(at[1 + (at[1] == '/')]))
        return 0;
    gsize length = 1;
    while (length < LONGEST_TAG && strchr("<>\n", at[length]) == NULL)
        length++;
    return at[length] == '>' ? length + 1 : 0;
}

static char *blank_tag(char *at, gsize length, gboolean *in_table)
{
    char to = ' ';
    for (gsize i = 0; i < G_N_ELEMENTS(tags); i++)
        if (is_tag(at, tags[i].from))
            to = tags[i].to;
    *in_table = is_tag(at, "table") || (*in_table && !is_tag(at, "/table"));
    return blank(at, length, to);
}

/* A comment's star, a quote's ">" and the like. */
static void blank_margin(char *line)
{
    for (char *at = line + strspn(line, " ");
         *at != '\0' && strchr("*>%;", *at) != NULL && at[1] != '/' && at[1] != '*'; at += strspn(at, " "))
        *at = ' ';
    char *start = line + strspn(line, " ");
    if (g_str_has_prefix(start, "-- "))
        blank(start, 2, '#');
}

char *gw_markup_blank(const char *text, gsize size)
{
    char *copy = g_strndup(text, size);
    gboolean in_table = FALSE;
    blank_margin(copy);
    for (char *at = copy; *at != '\0';) {
        const gsize tag = measure_tag(at);
        gsize i = g_ascii_isalnum(*at) || *at == ' ' ? G_N_ELEMENTS(marks) : 0;
        while (i < G_N_ELEMENTS(marks) &&
               (*at != *marks[i].from || strncmp(at, marks[i].from, strlen(marks[i].from)) != 0))
            i++;
        if (tag > 0) {
            at = blank_tag(at, tag, &in_table);
            continue;
        }
        at = i < G_N_ELEMENTS(marks) ? blank(at, strlen(marks[i].from), marks[i].to) : at + 1;

        /* The layout of an HTML table's source is none of the table's. */
        if (in_table && (at[-1] == '\n' || at[-1] == '\t'))
            at[-1] = at[-1] == '\n' ? GW_INNER_BREAK : ' ';
        if (at[-1] == '\n')
            blank_margin(at);
    }
    return copy;
}
