#include "core/formats/native-notes.h"

#include "core/formats/reader.h"

static void append_quoted(GString *out, const char *text)
{
    g_string_append(out, " \"");
    for (; *text != '\0'; text++) {
        if (*text == '"' || *text == '\\' || *text == '\n')
            g_string_append_printf(out, "\\%c", *text == '\n' ? 'n' : *text);
        else if ((guchar)*text < ' ')
            g_string_append_printf(out, "\\%03o", (guint)*text);
        else
            g_string_append_c(out, *text);
    }
    g_string_append_c(out, '"');
}

static void write_line(GString *out, const char *start, const char *text, const char *more)
{
    append_quoted(g_string_append(out, start), text);
    if (more != NULL)
        append_quoted(out, more);
    g_string_append_c(out, '\n');
}

static void write_answer(const GwAnswer *answer, int number, GString *out)
{
    const GwJudgeFormat *format = answer->test_case->problem->format;
    g_auto(GStrv) words =
        format->write_answer != NULL ? format->write_answer(answer) : g_strdupv(answer->words);
    for (char **word = words; word != NULL && *word != NULL; word++) {
        /* A program may print anything, and only this much of it is ever shown. */
        g_autofree char *whole = *word;
        *word = g_strdup(gw_excerpt(whole, strlen(whole)).text);
    }
    g_autofree char *line = words != NULL ? g_strjoinv(" ", words) : NULL;
    if (line != NULL)
        write_line(out, gw_phrase("answer %d", number).text, line, NULL);
    /* Gridwalk's own sentence is kept. What a compiler said has paths and code in it. */
    const gboolean is_own_sentence = answer->detail != NULL && strpbrk(answer->detail, "/\n") == NULL;
    if (answer->trouble == GW_TROUBLE_FAILED)
        write_line(out, gw_phrase("failure %d", number).text, answer->headline,
                   is_own_sentence ? answer->detail : "");
}

void gw_notes_write(const GwScenario *scenario, GString *out)
{
    const GwNotes *notes = &scenario->notes;
    g_autoptr(GString) lines = g_string_new(NULL);
    g_autoptr(GString) answers = g_string_new(NULL);
    if (notes->title != NULL)
        write_line(lines, "title", notes->title, NULL);
    g_auto(GStrv) text = g_strsplit(notes->text != NULL ? notes->text : "", "\n", -1);
    for (char **line = text; *line != NULL; line++)
        write_line(lines, "text", *line, NULL);

    for (int i = 0; notes->answers != NULL && i < gw_scenario_count(scenario); i++) {
        const GwAnswer *answer = gw_notes_answer(notes, gw_scenario_case(scenario, i), i);
        if (answer != NULL && gw_case_is_finished(gw_scenario_case(scenario, i)))
            write_answer(answer, i + 1, answers);
    }
    const GwProblem *problem = scenario->problem;
    const gboolean shows_answer = notes->shows_answer && answers->len > 0;
    const gboolean has_focus =
        notes->focus > 0 && gw_point_exists(gw_case_get(gw_scenario_case(scenario, notes->case_index),
                                                        (GwPiece){problem->focus_role, notes->focus}));
    if (notes->case_index > 0 && (has_focus || shows_answer))
        g_string_append_printf(lines, "show %d\n", notes->case_index + 1);
    if (has_focus)
        g_string_append_printf(lines, "focus %d\n",
                               notes->focus + gw_role_first_number(&problem->roles[problem->focus_role]));
    if (answers->len > 0)
        g_string_append_printf(lines, "whose %s\n%s%s", gw_notes_are_posted(notes) ? "post" : "mine",
                               shows_answer ? "compare\n" : "", answers->str);
    if (lines->len > 0)
        g_string_append_printf(out, "\n" GW_NOTES_KEYWORD "\n%s", lines->str);
}

typedef struct {
    GwLexer lexer;
    GwScenario *scenario;
    GString *text;
    GPtrArray *answers;
    int answered; /* the last case that has one, from 1 */
    gboolean are_posted;
    GError **error;
} Parser;

const char *gw_quoted_text_end(const char *at, const char *end)
{
    if (at == end || *at != '"')
        return NULL;
    for (at++; at < end && *at != '"' && *at != '\n'; at++)
        at += *at == '\\' && at + 1 < end;
    return at < end && *at == '"' ? at + 1 : NULL;
}

static char *read_quoted(Parser *self)
{
    const char *start = self->lexer.at;
    while (start < self->lexer.end && g_unichar_isspace(g_utf8_get_char(start)))
        start = g_utf8_next_char(start);
    const char *end = gw_quoted_text_end(start, self->lexer.end);
    if (end == NULL) {
        const GwToken token = gw_lexer_next(&self->lexer);
        gw_token_fail_expected(&token, &self->lexer, _("a text between two \" on one line"), self->error);
        return NULL;
    }
    self->lexer.at = end;
    g_autofree char *escaped = g_strndup(start + 1, (gsize)(end - start - 2));
    g_autofree char *text = g_strcompress(escaped);
    return g_utf8_make_valid(text, -1);
}

static gboolean read_number(Parser *self, GwRange range, int *value)
{
    const GwToken token = gw_lexer_next(&self->lexer);
    *value = (int)token.value;
    return (token.kind == GW_TOKEN_NUMBER && gw_range_holds(range, token.value)) ||
           gw_token_fail_expected(&token, &self->lexer, gw_range_name(range).text, self->error);
}

static gboolean read_title(Parser *self)
{
    g_free(self->scenario->notes.title);
    self->scenario->notes.title = read_quoted(self);
    return self->scenario->notes.title != NULL;
}

static gboolean read_text(Parser *self)
{
    g_autofree char *line = read_quoted(self);
    if (line != NULL)
        g_string_append_printf(self->text, "\n%s", line);
    return line != NULL;
}

static gboolean read_show(Parser *self)
{
    int number = 0;
    if (!read_number(self, (GwRange){1, gw_scenario_count(self->scenario)}, &number))
        return FALSE;
    self->scenario->notes.case_index = number - 1;
    return TRUE;
}

static gboolean read_focus(Parser *self)
{
    const GwProblem *problem = self->scenario->problem;
    const GwRole *role = &problem->roles[MAX(problem->focus_role, 0)];
    int number = 0;
    if (!read_number(self,
                     (GwRange){gw_role_first_number(role), gw_role_first_number(role) + role->limit - 1},
                     &number))
        return FALSE;
    self->scenario->notes.focus = number - gw_role_first_number(role);
    return TRUE;
}

static gboolean read_whose(Parser *self)
{
    const GwToken token = gw_lexer_next(&self->lexer);
    self->are_posted = gw_token_is(&token, "post");
    return self->are_posted || gw_token_is(&token, "mine") ||
           gw_token_fail_expected(&token, &self->lexer, "post|mine", self->error);
}

static gboolean read_compare(Parser *self)
{
    self->scenario->notes.shows_answer = TRUE;
    return TRUE;
}

static gboolean read_answer(Parser *self)
{
    const char *start = self->lexer.at;
    g_autofree char *line =
        read_number(self, (GwRange){self->answered + 1, gw_scenario_count(self->scenario)}, &self->answered)
            ? read_quoted(self)
            : NULL;
    if (line == NULL)
        return FALSE;
    GwCase *test_case = gw_scenario_case(self->scenario, self->answered - 1);
    const GwJudgeFormat *format = test_case->problem->format;
    g_auto(GStrv) words = g_strsplit(line, " ", -1);
    GwAnswer *answer = format->read_answer != NULL ? format->read_answer(test_case, words)
                                                   : gw_answer_new(sizeof *answer, test_case, NULL);
    if (answer == NULL)
        return gw_fail_at(self->error, GW_ERROR_INPUT, gw_text_locate(self->lexer.text, start, 0),
                          _("this answer does not fit its case"));
    if (format->read_answer == NULL)
        answer->words = g_steal_pointer(&words);
    g_ptr_array_add(self->answers, answer);
    return TRUE;
}

static gboolean read_failure(Parser *self)
{
    int number = 0;
    g_autofree char *headline =
        read_number(self, (GwRange){MAX(self->answered, 1), gw_scenario_count(self->scenario)}, &number)
            ? read_quoted(self)
            : NULL;
    g_autofree char *detail = headline != NULL ? read_quoted(self) : NULL;
    if (detail == NULL)
        return FALSE;
    if (number > self->answered)
        g_ptr_array_add(self->answers,
                        gw_answer_new(sizeof(GwAnswer), gw_scenario_case(self->scenario, number - 1), NULL));
    self->answered = number;
    gw_answer_set_trouble(self->answers->pdata[self->answers->len - 1], GW_TROUBLE_FAILED, headline, detail);
    return TRUE;
}

static const struct {
    const char *keyword;
    gboolean (*read)(Parser *self);
} lines[] = {{"title", read_title},   {"text", read_text},      {"show", read_show},
             {"focus", read_focus},   {"whose", read_whose},    {"compare", read_compare},
             {"answer", read_answer}, {"failure", read_failure}};

gboolean gw_notes_read(GwLexer *lexer, GwScenario *scenario, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GPtrArray) answers = gw_answers_new();
    Parser self = {*lexer, scenario, text, answers, 0, FALSE, error};
    for (;; *lexer = self.lexer) {
        const GwToken keyword = gw_lexer_next(&self.lexer);
        gsize i = 0;
        while (i < G_N_ELEMENTS(lines) && !gw_token_is(&keyword, lines[i].keyword))
            i++;
        if (i == G_N_ELEMENTS(lines))
            break;
        if (!lines[i].read(&self))
            return FALSE;
    }
    scenario->notes.text = text->len > 0 ? g_strdup(text->str + 1) : NULL;
    for (guint i = 0; i < answers->len; i++)
        ((GwAnswer *)answers->pdata[i])->is_posted = self.are_posted;
    gw_notes_set_answers(&scenario->notes, g_steal_pointer(&answers));
    return TRUE;
}
