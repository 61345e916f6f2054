/* Every passage that stands out must turn out to be an input or an answer. What is only quoted may be
 * neither. */
#include "core/formats/posts/posts.h"

#include "core/formats/judge-text.h"
#include "core/formats/posts/passages.h"
#include "core/formats/posts/posted-answer.h"
#include "core/formats/reader.h"
#include "core/model/contest.h"

/* With fewer lines of words it is no post, and with fewer bytes a passage is too short to be even a flawed
 * input. */
enum { SHORTEST_POST = 3, SHORTEST_INPUT_BYTES = 8 };

typedef struct {
    const char *text;
    gsize size;
    const GwCatalog *catalog;
    const GwProblem *problem; /* or NULL */
    GwContents *contents;
    const GPtrArray *problems; /* all of the catalog's */
    guint first_of_group; /* the inputs of the last passage that had any, which the next answer is about */
    gboolean has_other_answers;
    GError *error;
} Post;

static GwLexer lexer_of(const GwPassage *passage, const char *from, const char *to)
{
    return (GwLexer){passage->text->str, from, to, TRUE};
}

static GwLocation locate(const Post *self, const GwPassage *passage, const char *at)
{
    return gw_passage_locate(passage, gw_text_locate(passage->text->str, at, 0), self->text, self->size);
}

static GPtrArray *words_of(GwLexer lexer, const GwProblem *problem)
{
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    for (GwToken token = gw_lexer_next(&lexer); token.kind != GW_TOKEN_END; token = gw_lexer_next(&lexer)) {
        char *word = gw_posted_answer_word(problem, &token);
        if (word == NULL)
            return NULL;
        g_ptr_array_add(words, word);
    }
    return g_steal_pointer(&words);
}

/* Of several answers to one input, a wrong one is kept, since that is what the post is about. */
static gboolean take_answer(Post *self, GwLexer lexer, GwLabel label, gboolean may_be_short)
{
    const GPtrArray *inputs = self->contents->scenarios;
    if (inputs->len == 0)
        return FALSE;
    int length = 0;
    for (guint i = self->first_of_group; i < inputs->len; i++)
        length += gw_posted_answer_length(inputs->pdata[i]);
    const GwScenario *last = inputs->pdata[inputs->len - 1];
    g_autoptr(GPtrArray) words = words_of(lexer, last->problem);
    if (words == NULL || words->len == 0)
        return FALSE;

    const int count = (int)words->len;
    const gboolean is_about_all = count == length;
    if (!is_about_all && count != gw_posted_answer_length(last) &&
        !(may_be_short && count < length && self->first_of_group == inputs->len - 1))
        return FALSE;
    for (guint i = is_about_all ? self->first_of_group : inputs->len - 1, taken = 0; i < inputs->len; i++) {
        GwScenario *input = inputs->pdata[i];
        GwNotes before = gw_notes_copy(&input->notes);
        const gboolean is_right =
            gw_posted_answer_keep(input, (char **)words->pdata + taken, count - (int)taken);
        taken += (guint)gw_posted_answer_length(input);
        const gboolean gives_way = before.shows_answer && (is_right || label != GW_LABEL_OWN_ANSWER);
        gw_notes_clear(gives_way ? &input->notes : &before);
        if (gives_way)
            input->notes = before;
    }
    return TRUE;
}

static gboolean add_input(Post *self, const GwPassage *passage, const char *start, GwScenario *input)
{
    GwContents *contents = self->contents;
    g_ptr_array_add(contents->scenarios, input);
    if (contents->scenarios->len == 2)
        contents->second = locate(self, passage, start + strspn(start, " \t\n"));
    return contents->scenarios->len <= GW_MOST_POSTED_INPUTS ||
           gw_fail_at(&self->error, GW_ERROR_INPUT, locate(self, passage, start),
                      _("found more than %d inputs, which is the limit for one text"), GW_MOST_POSTED_INPUTS);
}

/* Most texts start with a tiny terrain of some problem, so one that nobody named must be the contest's. */
static gboolean is_convincing(const Post *self, const GwReading *reading, gboolean has_no_count)
{
    if (self->problem == NULL && gw_catalog_index(self->catalog, reading->problem) < 0)
        return reading->in_shape && gw_contest_allows(reading->scenario);
    return reading->in_shape || (reading->is_one_line && !has_no_count);
}

/* The input that the text starts with, if just one problem has those lines. `rest` gets the line after it. */
static GwScenario *read_start(const Post *self, GwLexer lexer, gboolean has_no_count, const char **rest)
{
    GwScenario *found = NULL;
    int fitting = 0;
    for (int i = 0; i < (int)self->problems->len; i++) {
        const GwProblem *problem = self->problems->pdata[i];
        if ((self->problem != NULL && problem != self->problem) ||
            (has_no_count &&
             (problem->max_cases == 1 || (self->problem == NULL && i >= self->catalog->count))))
            continue;
        GwReading reading = gw_read_start_as(problem, lexer, has_no_count);
        if (reading.scenario != NULL && is_convincing(self, &reading, has_no_count) && fitting++ == 0) {
            found = g_steal_pointer(&reading.scenario);
            *rest = reading.rest;
        }
        gw_reading_clear(&reading);
    }
    if (fitting > 1)
        g_clear_pointer(&found, gw_scenario_free);
    return found;
}

static gboolean follows_an_empty_line(const char *at, const char *start)
{
    int line_ends = 0;
    while (at > start && !g_ascii_isalnum(*--at))
        line_ends += *at == '\n';
    return line_ends > 1;
}

/* Numbers after an input are its answer only if the user says so. */
static gboolean take_left_over(Post *self, const GwPassage *passage, GwLexer lexer)
{
    const GPtrArray *inputs = self->contents->scenarios;
    if ((self->contents->allowed & GW_REMEDY_ANSWER) && take_answer(self, lexer, GW_LABEL_ANSWER, TRUE))
        return TRUE;
    const GwScenario *last = inputs->pdata[inputs->len - 1];
    g_autoptr(GPtrArray) words = words_of(lexer, last->problem);
    if (words != NULL && (int)words->len <= gw_posted_answer_length(last) &&
        !(self->contents->allowed & GW_REMEDY_ANSWER))
        self->contents->offered = GW_REMEDY_ANSWER;

    g_autoptr(GError) failure = NULL;
    const GwToken first = gw_lexer_next(&lexer);
    gw_token_fail_expected(
        &first, &lexer, _("the end of the input. Is this left over, or the answer pasted along?"), &failure);
    return gw_fail_at(&self->error, GW_ERROR_INPUT,
                      gw_passage_locate(passage, gw_error_location(failure), self->text, self->size),
                      _("%s (read as %s)"), failure->message, last->problem->id);
}

/* Takes the input. */
static gboolean take_uncounted(Post *self, const GwPassage *passage, const char *start, GwScenario *input)
{
    if (self->contents->allowed & GW_REMEDY_COUNT)
        return add_input(self, passage, start, input);
    const int cases = gw_scenario_count(input);
    self->contents->offered = GW_REMEDY_COUNT;
    gw_fail_at(
        &self->error, GW_ERROR_INPUT, locate(self, passage, start),
        gw_plural(
            "the count of cases is missing: this is %d case of %s, with no line above it that says so (read as %s)",
            "the count of cases is missing: these are %d cases of %s, with no line above them that says so (read as %s)",
            cases),
        cases, _(input->problem->title), input->problem->id);
    gw_scenario_free(input);
    return FALSE;
}

/* One input, or several parted by empty lines. FALSE with no error if the passage starts with none. */
static gboolean take_inputs(Post *self, const GwPassage *passage, GError **why_not)
{
    const char *const end = passage->text->str + passage->text->len;
    const guint before = self->contents->scenarios->len;
    for (const char *at = passage->text->str, *rest = NULL;; at = rest) {
        const gboolean is_first = at == passage->text->str;
        const GwLexer lexer = lexer_of(passage, at, end);
        if (!is_first && !follows_an_empty_line(at, passage->text->str))
            return take_left_over(self, passage, lexer);

        GwScenario *input =
            gw_judge_text_read(lexer, self->catalog, self->problem, is_first ? why_not : NULL);
        if (input != NULL) {
            self->first_of_group = before;
            return add_input(self, passage, at, input);
        }
        if (!passage->stands_out)
            return FALSE;
        input = read_start(self, lexer, TRUE, &rest);
        if (input != NULL) {
            self->first_of_group = before;
            return take_uncounted(self, passage, at, input);
        }
        input = read_start(self, lexer, FALSE, &rest);
        if (input == NULL)
            return !is_first && take_left_over(self, passage, lexer);
        self->first_of_group = before;
        if (!add_input(self, passage, at, input))
            return FALSE;
    }
}

static gboolean take_passage(Post *self, const GwPassage *passage)
{
    const GPtrArray *inputs = self->contents->scenarios;
    const GwLexer lexer = lexer_of(passage, passage->text->str, passage->text->str + passage->text->len);
    const gboolean is_answer =
        passage->label >= GW_LABEL_ANSWER || (!passage->has_numbers && passage->stands_out);
    if (passage->starts->len == 0 ||
        (is_answer && take_answer(self, lexer, passage->label, passage->is_headed && passage->stands_out)))
        return TRUE;
    if (!passage->has_numbers || (is_answer && passage->is_headed && inputs->len > 0)) {
        self->has_other_answers |= is_answer;
        return TRUE;
    }

    /* A few numbers in a sentence or in code make some small terrain more often than not. */
    if (self->problem == NULL && self->catalog->shelf != NULL && passage->label != GW_LABEL_INPUT &&
        (!passage->stands_out || passage->starts->len == 1))
        return TRUE;

    g_autoptr(GError) why_not = NULL;
    if (take_inputs(self, passage, &why_not) || self->error != NULL)
        return self->error == NULL;
    const gboolean is_unclear = why_not->code == GW_ERROR_AMBIGUOUS;
    if (!passage->stands_out && !is_unclear &&
        !(passage->label == GW_LABEL_INPUT && passage->is_headed && passage->starts->len > 1))
        return TRUE;
    if (inputs->len > 0 && passage->label != GW_LABEL_INPUT && !is_unclear && passage->starts->len <= 2)
        return take_left_over(self, passage, lexer);

    if (passage->label == GW_LABEL_NONE && self->contents->other_lines >= SHORTEST_POST &&
        passage->text->len < SHORTEST_INPUT_BYTES && passage->starts->len == 1)
        return TRUE;

    /* A plain file's own error is the better one: it has seen all the numbers. */
    if (inputs->len > 0 || passage->label != GW_LABEL_NONE || is_unclear || self->contents->other_lines > 1)
        gw_fail_at(&self->error, why_not->code,
                   gw_passage_locate(passage, gw_error_location(why_not), self->text, self->size), "%s",
                   why_not->message);
    return FALSE;
}

static char *describe(const Post *self)
{
    const GwContents *contents = self->contents;
    const int inputs = (int)contents->scenarios->len;
    GString *out = g_string_new(NULL);
    if (inputs > 1)
        gw_append_sentence(out, _("There were %d inputs, and each is a document."), inputs);
    if (contents->other_lines > 0)
        gw_append_sentence(out,
                           gw_plural("%s line of other text was left out.",
                                     "%s lines of other text were left out.", contents->other_lines),
                           gw_number(contents->other_lines).text);
    if (self->has_other_answers)
        gw_append_sentence(out, _("So was an answer that cannot be compared."));
    return g_string_free(out, out->len == 0);
}

static gboolean read_post(GBytes *text, const GwCatalog *catalog, const GwProblem *problem,
                          GwContents *contents, GError **error)
{
    g_autoptr(GPtrArray) problems = gw_catalog_list(catalog, NULL);
    Post self = {gw_lexer(text).text, g_bytes_get_size(text), catalog, problem, contents, problems};
    g_auto(GwPassages) found = gw_passages_find(self.text, self.size, problems);
    contents->other_lines = found.other_lines;
    for (guint i = 0; i < found.passages->len; i++) {
        if (take_passage(&self, found.passages->pdata[i]))
            continue;
        if (self.error != NULL)
            g_propagate_error(error, self.error);
        return FALSE;
    }
    contents->left_out = describe(&self);
    if (contents->scenarios->len == 0 && found.other_lines >= SHORTEST_POST)
        gw_fail(error, GW_ERROR_INPUT, _("there is no input in this post"));
    return contents->scenarios->len > 0;
}

/* The problems in C come first. So many numbers make a terrain that they would be lost among the rest. */
gboolean gw_post_read(GBytes *text, const GwCatalog *catalog, const GwProblem *problem, GwContents *contents,
                      GError **error)
{
    const GwCatalog in_c = {catalog->problems, catalog->count};
    if (problem != NULL)
        return read_post(text, gw_catalog_index(catalog, problem) >= 0 ? &in_c : catalog, problem, contents,
                         error);
    g_autoptr(GError) failure = NULL;
    g_autoptr(GError) with_files = NULL;
    if (read_post(text, &in_c, NULL, contents, &failure))
        return TRUE;
    /* An input of one of them, with something wrong after it, is still that. */
    if (contents->offered == 0 && contents->scenarios->len == 0) {
        const int other_lines = contents->other_lines;
        g_clear_pointer(&contents->left_out, g_free);
        if (read_post(text, catalog, NULL, contents, &with_files))
            return TRUE;
        /* Rows of letters were taken for prose, and it is no post after all. */
        if (with_files == NULL && contents->other_lines < other_lines)
            return FALSE;
    }
    const gboolean got_further =
        with_files != NULL && (failure == NULL || with_files->code == GW_ERROR_AMBIGUOUS ||
                               gw_error_location(with_files).line > gw_error_location(failure).line);
    if (got_further || failure != NULL)
        g_propagate_error(error, got_further ? g_steal_pointer(&with_files) : g_steal_pointer(&failure));
    return FALSE;
}
