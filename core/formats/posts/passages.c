/*
 * A line is cut into fragments at its cells, colons and quotes. Fragments of numbers join into a passage
 * until words or a wall come between them. Under a table's head, each column is a passage.
 */
#include "core/formats/posts/passages.h"

#include "core/formats/markup.h"
#include "core/formats/posts/posted-answer.h"
#include "core/formats/rows.h"

enum { MOST_COLUMNS = 12, LONGEST_HEADING = 5, LONGEST_LABEL_BYTES = 60, MOST_PASSAGES = 2000 };

#define BREAKS "\x1D\x1E"
#define CUTS BREAKS "\t|:=\"'`"

/* Marks of comments, fences and string literals, and what each stands for. The first that fits is used. */
static const struct {
    const char *from;
    char to;
} marks[] = {
    {"\r\n", '\n'},   {"\r", '\n'},     {"\\r", ' '},    {"\\t", ' '},        {"\\n", GW_INNER_BREAK},
    {"\\\n", '\n'},   {"/*", GW_WALL},  {"*/", GW_WALL}, {"\"\"\"", GW_WALL}, {"'''", GW_WALL},
    {"```", GW_WALL}, {"~~~", GW_WALL}, {"**", ' '},     {"//", '#'},         {"->", ':'},
    {"=>", ':'},      {"→", ':'},       {"：", ':'},     {"“", '"'},          {"”", '"'},
    {"\u00A0", ' '},
};

/* Of several in one fragment, the last counts. */
static const char label_pattern[] =
    "(?<own>(내|제|나의|저의|실제|현재|틀린|잘못된) ?(코드의? ?)?(출력|답|결과)|(내|틀린|잘못된) ?코드\\W*$|오답( ?(코드의?|출력))*|\\b(my|your|wrong|actual|incorrect)( \\w+)? (output|answer|result|code\\W*$)s?\\b"
    "|\\b(mine|yours|actual|got|gets?|gives?|prints?|received)\\b|^\\W*wrong\\W*$)"
    "|(?<answer>출력|정답|답|결과|\\b(output|answer|expected|correct|result|should (be|print|give)|stdout)s?\\b|^\\W*(ans|out|right)\\W*$)"
    "|입력|반례|\\b(input|counter-?example|test ?case|stdin)s?\\b|^\\W*in\\W*$";

typedef enum { NOTHING, NUMBERS, ANSWER_WORDS, WORDS } Content;

typedef struct {
    const char *start, *end;
} Span;

typedef struct {
    const char *text;
    const GPtrArray *problems;
    const char *cells; /* the characters of all their terrains */
    GRegex *labels;
    GwPassages found;
    GwPassage *open;
    gboolean open_is_comment, follows_numbers, is_after_gap;
    Span words; /* the last, which may be a label; no start if they are used up */
    int n_words;
    gboolean words_are_on_this_line;
    int n_columns;   /* 0 outside a table */
    int last_column; /* that a row with cells has reached, where an answer of several lines goes on */
    GwPassage *columns[MOST_COLUMNS]; /* NULL for one with no label */
    GwPassage *input_column;
} Finder;

static void passage_free(gpointer data)
{
    GwPassage *passage = data;
    g_string_free(passage->text, TRUE);
    g_array_unref(passage->starts);
    g_free(passage);
}

static GwPassage *add_passage(Finder *self, GwLabel label, gboolean is_headed)
{
    GwPassage *passage = g_new(GwPassage, 1);
    *passage = (GwPassage){g_string_new(NULL), g_array_new(FALSE, FALSE, sizeof(gsize)), label, is_headed};
    g_ptr_array_add(self->found.passages, passage);
    return passage;
}

static void add_line(const Finder *self, GwPassage *passage, Span span)
{
    const gsize offset = (gsize)(span.start - self->text);
    g_array_append_val(passage->starts, offset);
    for (const char *at = span.start; at < span.end; at++)
        g_string_append_c(passage->text, strchr("'`", *at) != NULL ? ' ' : *at);
    g_string_append_c(passage->text, '\n');
}

/* Takes the span up to the first of these characters off the front of `rest`, and that character too. */
static Span take_until(Span *rest, const char *cuts)
{
    Span span = {rest->start, rest->start};
    while (span.end < rest->end && strchr(cuts, *span.end) == NULL)
        span.end++;
    rest->start = span.end + 1;
    return span;
}

static gboolean has_any(Span span, const char *characters)
{
    const char *end = span.end;
    return take_until(&span, characters).end < end;
}

static gboolean is_answer_word(const Finder *self, const GwToken *token)
{
    g_autofree char *word = NULL;
    for (guint i = 0; word == NULL && i < self->problems->len; i++)
        word = gw_posted_answer_word(self->problems->pdata[i], token);
    return word != NULL;
}

/* A packed row of a terrain, which would pass for a word or a comment. */
static gboolean is_row_of_cells(const Finder *self, Span line)
{
    const char *start = line.start + strspn(line.start, " ");
    const char *end = start + strspn(start, self->cells);
    return self->follows_numbers && self->open != NULL && start + strspn(start, "-0123456789") < end &&
           end + strspn(end, " ") >= line.end;
}

static gboolean says_something(const GwToken *token)
{
    for (const char *at = token->start; at < token->end; at = g_utf8_next_char(at))
        if (g_unichar_isalnum(g_utf8_get_char(at)))
            return TRUE;
    return FALSE;
}

/* Numbers with a slip among them are still numbers, so that the slip is reported and not passed over. */
static Content classify(const Finder *self, Span span, gboolean follows_numbers, int *n_tokens)
{
    GwLexer lexer = {span.start, span.start, span.end, TRUE};
    int counts[WORDS + 1] = {0};
    gboolean starts_with_number = FALSE;
    for (GwToken token = gw_lexer_next(&lexer); token.kind != GW_TOKEN_END; token = gw_lexer_next(&lexer)) {
        const Content content = token.kind != GW_TOKEN_WORD    ? NUMBERS
                                : is_answer_word(self, &token) ? ANSWER_WORDS
                                : says_something(&token)       ? WORDS
                                                               : NOTHING;
        starts_with_number |= content == NUMBERS && counts[WORDS] + counts[ANSWER_WORDS] == 0;
        counts[content]++;
    }
    *n_tokens = counts[NUMBERS] + counts[ANSWER_WORDS] + counts[WORDS];
    if (*n_tokens == 0 || *n_tokens == counts[ANSWER_WORDS])
        return *n_tokens == 0 ? NOTHING : ANSWER_WORDS;
    if (starts_with_number && (follows_numbers || 2 * counts[NUMBERS] > *n_tokens))
        return NUMBERS;
    return follows_numbers && gw_text_is_mistyped_data(span.start, span.end) ? NUMBERS : WORDS;
}

static GwLabel label_of(const Finder *self, Span words)
{
    if (words.start == NULL)
        return GW_LABEL_NONE;
    while (words.end > words.start && words.end[-1] == ' ')
        words.end--;
    if (words.end - words.start > LONGEST_LABEL_BYTES)
        words.start = g_utf8_find_next_char(words.end - LONGEST_LABEL_BYTES, NULL);
    g_autofree char *text = g_strndup(words.start, (gsize)(words.end - words.start));
    g_autoptr(GMatchInfo) match = NULL;
    GwLabel label = GW_LABEL_NONE;
    for (g_regex_match(self->labels, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        int own = -1;
        int answer = -1;
        g_match_info_fetch_named_pos(match, "own", &own, NULL);
        g_match_info_fetch_named_pos(match, "answer", &answer, NULL);
        label = own >= 0 ? GW_LABEL_OWN_ANSWER : answer >= 0 ? GW_LABEL_ANSWER : GW_LABEL_INPUT;
    }
    return label;
}

static void take_data(Finder *self, Span span, Content content, gboolean stands_out, gboolean is_comment)
{
    if (self->open == NULL || self->open->has_numbers != (content == NUMBERS) ||
        self->open_is_comment != is_comment) {
        const gboolean is_about_it = stands_out || self->words_are_on_this_line;
        self->open = add_passage(self, is_about_it ? label_of(self, self->words) : GW_LABEL_NONE,
                                 self->n_words <= LONGEST_HEADING);
        self->open->has_numbers = content == NUMBERS;
        self->open_is_comment = is_comment;
        self->words.start = NULL;
    } else if (self->is_after_gap) {
        add_line(self, self->open, (Span){span.start, span.start});
    }
    self->open->stands_out |= stands_out && !has_any(span, "{};") &&
                              !g_strstr_len(span.start, span.end - span.start, "),") &&
                              !g_strstr_len(span.start, span.end - span.start, "],");
    add_line(self, self->open, span);
}

static void take_words(Finder *self, Span span, int n_words)
{
    /* A fence's language is no label, and must not take the place of one. */
    if (span.start > self->text && span.start[-1] == GW_WALL && n_words == 1 && self->words.start != NULL &&
        label_of(self, span) == GW_LABEL_NONE)
        return;
    self->open = NULL;
    self->words = span;
    self->n_words = n_words;
    self->words_are_on_this_line = TRUE;
}

/* One line of the text, or of a string literal. */
static void take_line(Finder *self, Span line, gboolean is_comment)
{
    int n_tokens = 0;
    const gboolean has_label = has_any(line, ":=");
    const Content whole = classify(self, line, self->follows_numbers, &n_tokens);
    if (whole == NOTHING) {
        self->is_after_gap = TRUE;
    } else if (whole != WORDS && !has_label &&
               !(n_tokens > 1 && has_any(line, "\"'`") && has_any(line, G_CSET_a_2_z))) {
        take_data(self, line, whole, TRUE, is_comment);
    } else if (is_comment && self->open != NULL && !self->open_is_comment &&
               label_of(self, line) == GW_LABEL_NONE) {
        return; /* a remark among the numbers */
    } else {
        self->found.other_lines++;
        self->words_are_on_this_line = FALSE;
        for (Span rest = line; rest.start < rest.end;) {
            const Span span = take_until(&rest, CUTS);
            const Content content = classify(self, span, FALSE, &n_tokens);
            if (content == WORDS)
                take_words(self, span, n_tokens);
            else if (content != NOTHING)
                take_data(self, span, content, FALSE, is_comment);
            self->is_after_gap &= content == NOTHING;
        }
    }
    self->is_after_gap &= whole == NOTHING;
    self->follows_numbers = whole != NOTHING && self->open != NULL && self->open->has_numbers;
}

/* Without the bar that a Markdown table starts with. */
static Span cells_of(Span row)
{
    const char *first = row.start + strspn(row.start, " ");
    return (Span){first < row.end && *first == '|' ? first + 1 : row.start, row.end};
}

static gboolean take_head(Finder *self, Span row)
{
    GwLabel heads[MOST_COLUMNS] = {0};
    int n_columns = 0;
    int n_tokens = 0;
    guint seen = 0;
    for (Span rest = cells_of(row); rest.start < rest.end && n_columns < MOST_COLUMNS; n_columns++) {
        const Span cell = take_until(&rest, "\t|");
        const Content content = classify(self, cell, FALSE, &n_tokens);
        if (content == NUMBERS || n_tokens > LONGEST_HEADING)
            return FALSE;
        heads[n_columns] = content == WORDS ? label_of(self, cell) : GW_LABEL_NONE;
        seen |= 1U << heads[n_columns];
    }
    if ((seen >> GW_LABEL_INPUT & 1U) == 0 || seen >> GW_LABEL_ANSWER == 0)
        return FALSE;

    self->n_columns = n_columns;
    self->last_column = n_columns - 1;
    self->open = NULL;
    self->found.other_lines++;
    self->input_column = add_passage(self, GW_LABEL_INPUT, TRUE);
    self->input_column->has_numbers = self->input_column->stands_out = TRUE;
    for (int i = 0; i < n_columns; i++)
        self->columns[i] = heads[i] == GW_LABEL_NONE    ? NULL
                           : heads[i] == GW_LABEL_INPUT ? self->input_column
                                                        : add_passage(self, heads[i], TRUE);
    return TRUE;
}

/* Where a cell's lines are the text's own, they come as rows with no tab. FALSE if the table has ended. */
static gboolean take_row(Finder *self, Span row)
{
    int n_tokens = 0;
    const gboolean has_cells = has_any(row, "\t|");
    if (!has_cells && classify(self, row, FALSE, &n_tokens) == WORDS)
        return FALSE;
    int column = 0;
    for (Span cells = cells_of(row); cells.start < cells.end && column < self->n_columns; column++) {
        for (Span rest = take_until(&cells, "\t|"); rest.start < rest.end;) {
            const Span line = take_until(&rest, BREAKS);
            const Content content = classify(self, line, FALSE, &n_tokens);
            GwPassage *passage =
                self->columns[content == ANSWER_WORDS && !has_cells ? self->last_column : column];
            if (content != NOTHING && passage != NULL)
                add_line(self, passage, line);
        }
    }
    self->last_column = has_cells ? MAX(column - 1, 0) : self->last_column;
    if (has_cells)
        add_line(self, self->input_column, (Span){row.end, row.end});
    return TRUE;
}

static void take_text_line(Finder *self, Span row)
{
    if ((has_any(row, "\t|") && take_head(self, row)) || (self->n_columns > 0 && take_row(self, row)))
        return;
    self->n_columns = 0;

    gboolean is_comment = FALSE;
    for (Span rest = row; rest.start <= rest.end;) {
        Span line = take_until(&rest, BREAKS);
        const char *first = line.start + strspn(line.start, " \t");
        const gboolean is_row = !is_comment && is_row_of_cells(self, line);
        if (first < line.end && *first == '#' && !is_row) {
            line.start = MIN(first + strspn(first, "#/ "), line.end);
            is_comment = TRUE;
        }
        if (is_row)
            add_line(self, self->open, line);
        else
            take_line(self, line, is_comment);
        if (*line.end == GW_WALL) {
            self->open = NULL;
            self->follows_numbers = FALSE;
        }
    }
}

/* A comment's star, a quote's ">" and the like. */
static void blank_margin(char *line)
{
    for (line += strspn(line, " ");
         *line != '\0' && strchr("*>%;", *line) != NULL && line[1] != '/' && line[1] != '*';
         line += strspn(line, " "))
        *line = ' ';
    if (g_str_has_prefix(line, "-- ")) {
        line[0] = ' ';
        line[1] = '#';
    }
}

static void blank_marks(char *text)
{
    blank_margin(text);
    for (char *at = text; *at != '\0'; at++) {
        gsize i = g_ascii_isalnum(*at) || *at == ' ' ? G_N_ELEMENTS(marks) : 0;
        while (i < G_N_ELEMENTS(marks) && strncmp(at, marks[i].from, strlen(marks[i].from)) != 0)
            i++;
        if (i < G_N_ELEMENTS(marks)) {
            memset(at, ' ', strlen(marks[i].from));
            at += strlen(marks[i].from) - 1;
            *at = marks[i].to;
        }
        if (*at == '\n')
            blank_margin(at + 1);
    }
}

GwPassages gw_passages_find(const char *text, gsize size, const GPtrArray *problems)
{
    g_autoptr(GString) cells = g_string_new(NULL);
    for (guint i = 0; i < problems->len; i++) {
        g_autofree char *characters = gw_rows_characters(problems->pdata[i]);
        g_string_append(cells, characters);
    }
    g_auto(GwPlainPost) post = gw_markup_read(text, size);
    char *plain = post.text->str;
    blank_marks(plain);
    g_autoptr(GRegex) labels = g_regex_new(label_pattern, G_REGEX_CASELESS, 0, NULL);
    Finder self = {plain, problems, cells->str, labels, {g_ptr_array_new_with_free_func(passage_free)}};
    for (Span rest = {plain, plain + post.text->len};
         rest.start < rest.end && self.found.passages->len <= MOST_PASSAGES;)
        take_text_line(&self, take_until(&rest, "\n"));

    /* That is no post, and what was not looked at could be anything. */
    if (self.found.passages->len > MOST_PASSAGES)
        g_ptr_array_set_size(self.found.passages, 0);
    return self.found;
}

void gw_passages_clear(GwPassages *passages)
{
    g_clear_pointer(&passages->passages, g_ptr_array_unref);
}

GwLocation gw_passage_locate(const GwPassage *passage, GwLocation location, const char *post, gsize size)
{
    const int line = CLAMP(location.line, 1, (int)passage->starts->len) - 1;
    const GwLocation start =
        gw_text_locate(post, post + MIN(g_array_index(passage->starts, gsize, line), size), 0);
    return (GwLocation){start.line, start.column + MAX(location.column, 1) - 1, location.length};
}
