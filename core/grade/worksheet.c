#include "core/grade/worksheet.h"

#include "core/base/files.h"

#define AMOUNT "^\\d{1,9}([.,]\\d+)?$"
#define PARTICIPANT "\\A\\D+(\\d+)$"
#define ASSIGNMENT "\\((\\d+)\\)$"
#define BRACKET "[(（]"

enum { MOST_CELLS = 2000000 };

typedef struct {
    const char *text;
    gsize start, end; /* in the file, with its quotes */
} Cell;

struct GwWorksheet {
    char *content;
    GStringChunk *texts;
    GPtrArray *lines; /* each a GArray of Cell. The first has the headings */
    GwSite site;
    GPtrArray *choices;                           /* of the headings' own texts */
    guint id_column, mark_column, comment_column; /* the last is 0 if there is none */
    const char *maximum;
};

void gw_worksheet_free(GwWorksheet *sheet)
{
    g_free(sheet->content);
    g_string_chunk_free(sheet->texts);
    g_ptr_array_unref(sheet->lines);
    g_ptr_array_unref(sheet->choices);
    g_free(sheet);
}

static guint width_of(const GwWorksheet *sheet, guint line)
{
    return ((const GArray *)sheet->lines->pdata[line])->len;
}

static const Cell *cell_at(const GwWorksheet *sheet, guint line, guint column)
{
    return &g_array_index((const GArray *)sheet->lines->pdata[line], Cell, column);
}

static const char *text_at(const GwWorksheet *sheet, guint line, guint column)
{
    return column < width_of(sheet, line) ? cell_at(sheet, line, column)->text : "";
}

/* Returns where it ends. */
static const char *read_cell(const char *at, char separator, GString *text)
{
    g_string_truncate(text, 0);
    for (gboolean is_quoted = *at == '"' && at++; is_quoted && *at != '\0'; at++) {
        is_quoted = *at != '"' || at[1] == '"';
        if (is_quoted)
            g_string_append_c(text, *at == '"' ? *at++ : *at);
    }
    for (; *at != '\0' && *at != separator && *at != '\r' && *at != '\n'; at++)
        g_string_append_c(text, *at);
    return at;
}

static void split(GwWorksheet *sheet)
{
    const char *at = sheet->content + (g_str_has_prefix(sheet->content, "\uFEFF") ? strlen("\uFEFF") : 0);
    const char separator = at[strcspn(at, ",;\t")];
    g_autoptr(GString) text = g_string_new(NULL);
    for (int count = 0; *at != '\0' && count < MOST_CELLS; at += strspn(at, "\r\n")) {
        GArray *cells = g_array_new(FALSE, FALSE, sizeof(Cell));
        g_ptr_array_add(sheet->lines, cells);
        do {
            const char *start = at;
            at = read_cell(at, separator, text);
            const Cell cell = {g_strstrip(g_string_chunk_insert(sheet->texts, text->str)),
                               (gsize)(start - sheet->content), (gsize)(at - sheet->content)};
            g_array_append_val(cells, cell);
        } while (++count < MOST_CELLS && *at != '\0' && *at == separator && at++);
    }
}

/* Moodle's headings are translated. But after the mark, which is a number or empty, comes its maximum. */
static gboolean is_moodles_mark(const GwWorksheet *sheet, guint column)
{
    gboolean fits = gw_text_matches(text_at(sheet, 1, column + 1), AMOUNT);
    for (guint i = 1; fits && i < sheet->lines->len; i++)
        fits = g_str_equal(text_at(sheet, i, column + 1), text_at(sheet, 1, column + 1)) &&
               (*text_at(sheet, i, column) == '\0' || gw_text_matches(text_at(sheet, i, column), AMOUNT));
    return fits;
}

static gboolean recognise_moodle(GwWorksheet *sheet)
{
    guint column = width_of(sheet, 0) - 1;
    while (column > 0 && !is_moodles_mark(sheet, column))
        column--;
    if (column == 0 || !gw_text_matches(text_at(sheet, 1, 0), PARTICIPANT))
        return FALSE;
    sheet->site = GW_SITE_MOODLE;
    g_ptr_array_add(sheet->choices, (gpointer)text_at(sheet, 0, column));
    /* The comments follow "Last modified (grade)", which is the last heading with brackets. */
    for (guint i = column + 2; i < width_of(sheet, 0); i++)
        if (gw_text_matches(text_at(sheet, 0, i), BRACKET))
            sheet->comment_column = i + 1 < width_of(sheet, 0) ? i + 1 : 0;
    return TRUE;
}

static gboolean recognise_canvas(GwWorksheet *sheet)
{
    sheet->site = GW_SITE_CANVAS;
    /* The name is one column, or two. */
    sheet->id_column = g_str_equal(text_at(sheet, 0, 2), "ID") ? 2 : 1;
    for (guint i = sheet->id_column + 1; i < width_of(sheet, 0); i++)
        if (gw_text_matches(text_at(sheet, 0, i), ASSIGNMENT))
            g_ptr_array_add(sheet->choices, (gpointer)text_at(sheet, 0, i));
    return sheet->choices->len > 0;
}

GwWorksheet *gw_worksheet_read(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = gw_file_read(path, NULL, error);
    if (bytes == NULL)
        return NULL;
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    g_autoptr(GwWorksheet) sheet = g_new(GwWorksheet, 1);
    *sheet = (GwWorksheet){g_strndup(size > 0 ? data : "", size), g_string_chunk_new(size + 1),
                           g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref),
                           .choices = g_ptr_array_new_null_terminated(1, NULL, TRUE)};
    if (!g_utf8_validate_len(data, size, NULL)) {
        gw_fail(error, GW_ERROR_INPUT, _("this is not CSV in UTF-8. Give the file as the site exported it"));
        return NULL;
    }
    split(sheet);
    if (sheet->lines->len > 1 && (recognise_moodle(sheet) || recognise_canvas(sheet)))
        return g_steal_pointer(&sheet);
    gw_fail(
        error, GW_ERROR_INPUT,
        _("this is neither a Moodle grading worksheet that is marked in points, nor a Canvas gradebook with an assignment"));
    return NULL;
}

const char *const *gw_worksheet_columns(const GwWorksheet *sheet)
{
    return (const char *const *)sheet->choices->pdata;
}

static gboolean is_named(const char *heading, const char *name)
{
    g_autofree char *number = gw_text_find(heading, ASSIGNMENT, NULL);
    g_autofree char *whole = number != NULL ? g_strdup_printf("%s (%s)", name, number) : NULL;
    return g_str_equal(heading, name) || g_strcmp0(heading, whole) == 0 || g_strcmp0(number, name) == 0;
}

static double amount_of(const char *text)
{
    g_autofree char *pointed = g_strdelimit(g_strdup(text), ",", '.');
    return gw_text_matches(text, AMOUNT) ? g_ascii_strtod(pointed, NULL) : 0;
}

gboolean gw_worksheet_choose(GwWorksheet *sheet, const char *name, GError **error)
{
    int found = 0;
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < width_of(sheet, 0); i++) {
        if (!g_ptr_array_find(sheet->choices, text_at(sheet, 0, i), NULL))
            continue;
        g_autofree char *heading = gw_one_line(text_at(sheet, 0, i));
        g_string_append_printf(list, "\n  %s", heading);
        if (name == NULL || is_named(text_at(sheet, 0, i), name))
            sheet->mark_column = found++ == 0 ? i : sheet->mark_column;
    }
    if (found != 1)
        return gw_fail(error, GW_ERROR_AMBIGUOUS, "%s%s", _("choose one of its columns with --column NAME:"),
                       list->str);
    sheet->maximum = sheet->site == GW_SITE_MOODLE ? text_at(sheet, 1, sheet->mark_column + 1) : "100";
    /* Canvas has the points in one of the lines before the students, which have no id. */
    for (guint i = 1; i < sheet->lines->len && *text_at(sheet, i, sheet->id_column) == '\0'; i++)
        if (gw_text_matches(text_at(sheet, i, sheet->mark_column), AMOUNT))
            sheet->maximum = text_at(sheet, i, sheet->mark_column);
    return amount_of(sheet->maximum) > 0 ||
           gw_fail(error, GW_ERROR_INPUT, _("the assignment is worth no points, so it can take no marks"));
}

/* Of one student's several rows, the teacher's own mark counts, and then the higher. */
static gboolean outranks(const GwGradeRow *row, const GwGradeRow *other)
{
    return (row->given_mark != NULL) != (other->given_mark != NULL)
               ? row->given_mark != NULL
               : gw_grade_row_mark(row) > gw_grade_row_mark(other);
}

typedef struct {
    const GwWorksheet *sheet;
    GString *out;
    gsize copied;
    int marks, replaced;
} Filling;

/* Cells must come in the file's order. */
static void fill_cell(Filling *self, guint line, guint column, const char *text)
{
    if (column >= width_of(self->sheet, line))
        return;
    const Cell *cell = cell_at(self->sheet, line, column);
    g_string_append_len(self->out, self->sheet->content + self->copied, (gssize)(cell->start - self->copied));
    g_string_append_printf(self->out, strpbrk(text, ",;<") != NULL ? "\"%s\"" : "%s", text);
    self->copied = cell->end;
}

static void fill_mark(Filling *self, guint line, const GwGradeRow *row)
{
    const GwWorksheet *sheet = self->sheet;
    const char *old = text_at(sheet, line, sheet->mark_column);
    GwPhrase mark = gw_mark_text(gw_grade_row_mark(row) * amount_of(sheet->maximum) / GW_FULL_MARK);
    self->marks++;
    self->replaced += *old != '\0' && amount_of(old) != amount_of(mark.text);
    fill_cell(self, line, sheet->mark_column,
              strchr(sheet->maximum, ',') != NULL ? g_strdelimit(mark.text, ".", ',') : mark.text);
}

/* Moodle shows a comment as HTML. Escaping it leaves no quotation mark for the CSV to mind. */
static void append_comment(GString *html, const char *comment)
{
    g_autofree char *escaped = g_markup_escape_text(comment, -1);
    g_string_append_printf(html, "<p>%s</p>", escaped);
    g_string_replace(html, "\n", "<br>", 0);
}

static void tell_of(GString *account, const char *sentence, const GString *names)
{
    if (names->len > 0)
        gw_append_sentence(account, "%s %s.", sentence, names->str);
}

static void add_name(GString *names, const GwGradeRow *row)
{
    g_string_append_printf(names, "%s%s", names->len > 0 ? ", " : "", gw_grade_row_title(row));
}

char *gw_worksheet_fill(const GwWorksheet *sheet, const GwGrades *grades, GString *account, GError **error)
{
    g_autoptr(GString) out = g_string_new(NULL);
    g_autoptr(GString) unmarked = g_string_new(NULL);
    g_autoptr(GString) doubled = g_string_new(NULL);
    g_autoptr(GString) missing = g_string_new(NULL);
    g_autoptr(GHashTable) placed = g_hash_table_new(NULL, NULL);
    Filling self = {sheet, out};
    for (guint line = 1; line < sheet->lines->len; line++) {
        g_autofree char *id = gw_text_find(text_at(sheet, line, sheet->id_column), "(\\d+)$", NULL);
        g_autoptr(GString) comments = g_string_new(NULL);
        const GwGradeRow *best = NULL;
        int count = 0;
        for (guint i = 0; id != NULL && i < grades->rows->len; i++) {
            GwGradeRow *row = grades->rows->pdata[i];
            if (row->site != (int)sheet->site || !g_str_equal(row->id, id))
                continue;
            g_hash_table_add(placed, row);
            best = count++ == 0 || outranks(row, best) ? row : best;
            if (row->comment != NULL)
                append_comment(comments, row->comment);
        }
        if (best != NULL && gw_grade_row_mark(best) < 0)
            add_name(unmarked, best);
        else if (best != NULL)
            fill_mark(&self, line, best);
        if (count > 1 && best->given_mark == NULL)
            add_name(doubled, best);
        if (comments->len > 0 && sheet->comment_column > 0)
            fill_cell(&self, line, sheet->comment_column, comments->str);
    }
    if (g_hash_table_size(placed) == 0) {
        gw_fail(
            error, GW_ERROR_INPUT,
            _("it has none of these students’ ids. It must come from the same assignment as the download"));
        return NULL;
    }
    gboolean has_comments = FALSE;
    for (guint i = 0; i < grades->rows->len; i++) {
        has_comments |= ((const GwGradeRow *)grades->rows->pdata[i])->comment != NULL;
        if (!g_hash_table_contains(placed, grades->rows->pdata[i]))
            add_name(missing, grades->rows->pdata[i]);
    }
    gw_append_sentence(
        account, gw_plural("Filled in %d mark, out of %s.", "Filled in %d marks, out of %s.", self.marks),
        self.marks, gw_mark_text(amount_of(sheet->maximum)).text);
    if (self.replaced > 0)
        gw_append_sentence(account, _("Earlier marks that this changes: %d."), self.replaced);
    tell_of(account, _("Not judged, so left for you to mark:"), unmarked);
    tell_of(account, _("Given the higher of their marks:"), doubled);
    tell_of(account, _("Not in the worksheet:"), missing);
    if (has_comments && sheet->comment_column == 0)
        gw_append_sentence(account, _("It has no column for your comments."));
    gw_grades_warn_if_stopped(grades, account);
    return g_strconcat(out->str, sheet->content + self.copied, NULL);
}

gboolean gw_is_like_worksheet(GBytes *content, gconstpointer worksheet)
{
    const GwWorksheet *sheet = worksheet;
    const gsize length = cell_at(sheet, 0, width_of(sheet, 0) - 1)->end + 1;
    return g_bytes_get_size(content) >= length &&
           memcmp(g_bytes_get_data(content, NULL), sheet->content, length) == 0;
}
