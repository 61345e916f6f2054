#include "core/grade/row.h"

#include "core/formats/formats.h"

typedef struct {
    const char *key; /* saved marks have these, so they never change */
    GwRowParts part;
    enum { NUMBER, TEXT, TEXTS } type;
    glong offset;
} Field;

#define AT(member) G_STRUCT_OFFSET(GwGradeRow, member)

/* Copying, freeing, writing and reading all go by this. */
static const Field fields[] = {
    {"name", GW_ROW_OWNER, TEXT, AT(name)},
    {"student", GW_ROW_OWNER, TEXT, AT(student)},
    {"id", GW_ROW_OWNER, TEXT, AT(id)},
    {"site", GW_ROW_OWNER, NUMBER, AT(site)},
    {"feedback", GW_ROW_OWNER, TEXT, AT(feedback)},
    {"version", GW_ROW_OWNER, TEXT, AT(version)},
    {"withdrawn", GW_ROW_OWNER, NUMBER, AT(is_withdrawn)},
    {"digest", GW_ROW_OWNER, TEXT, AT(digest)},
    {"mark", GW_ROW_ASSESSMENT, TEXT, AT(given_mark)},
    {"comment", GW_ROW_ASSESSMENT, TEXT, AT(comment)},
    {"marked-digest", GW_ROW_ASSESSMENT, TEXT, AT(marked_digest)},
    {"verdict", GW_ROW_RESULT, TEXT, AT(verdict)},
    {"line", GW_ROW_RESULT, TEXT, AT(line)},
    {"group", GW_ROW_RESULT, TEXT, AT(group)},
    {"judged", GW_ROW_RESULT, NUMBER, AT(is_judged)},
    {"accepted", GW_ROW_RESULT, NUMBER, AT(is_accepted)},
    {"passed", GW_ROW_RESULT, NUMBER, AT(total_passed)},
    {"inputs", GW_ROW_RESULT, NUMBER, AT(inputs)},
    {"not-run", GW_ROW_RESULT, NUMBER, AT(not_run)},
    {"cpu-ms", GW_ROW_RESULT, NUMBER, AT(cpu_ms)},
    {"memory-mib", GW_ROW_RESULT, NUMBER, AT(memory_mib)},
    {"cost", GW_ROW_RESULT, NUMBER, AT(cost)},
    {"score", GW_ROW_RESULT, NUMBER, AT(score)},
    {"earned", GW_ROW_RESULT, NUMBER, AT(earned)},
    {"language", GW_ROW_RESULT, TEXT, AT(language)},
    {"behaves-like", GW_ROW_RESULT, TEXT, AT(mistake)},
    {"detail", GW_ROW_RESULT, TEXT, AT(detail)},
    {"advice", GW_ROW_RESULT, TEXT, AT(advice)},
    {"fault-file", GW_ROW_RESULT, TEXT, AT(fault.path)},
    {"fault-line", GW_ROW_RESULT, NUMBER, AT(fault.line)},
    {"fault", GW_ROW_RESULT, TEXT, AT(fault.text)},
    {"located", GW_ROW_RESULT, NUMBER, AT(is_located)},
    {"where", GW_ROW_RESULT, TEXT, AT(where)},
    {"blame", GW_ROW_RESULT, TEXT, AT(blame)},
    {"input", GW_ROW_RESULT, TEXT, AT(input)},
    {"output", GW_ROW_RESULT, TEXT, AT(output)},
    {"expected", GW_ROW_RESULT, TEXT, AT(expected)},
    {"errors", GW_ROW_RESULT, TEXT, AT(errors)},
    {"warnings", GW_ROW_RESULT, TEXTS, AT(warnings)},
    {"counterexample", GW_ROW_BOARD, TEXT, AT(counterexample)},
    {"files", GW_ROW_CODE, TEXTS, AT(files)},
    {"texts", GW_ROW_CODE, TEXTS, AT(texts)},
    {NULL},
};

#define NUMBER_IN(row, field) G_STRUCT_MEMBER(int, row, (field)->offset)
#define TEXT_IN(row, field) G_STRUCT_MEMBER(char *, row, (field)->offset)
#define TEXTS_IN(row, field) G_STRUCT_MEMBER(GStrv, row, (field)->offset)

GwGradeRow *gw_grade_row_new(const GwProblem *problem)
{
    static gint serials;
    GwGradeRow *row = g_atomic_rc_box_new0(GwGradeRow);
    row->problem = problem;
    row->serial = g_atomic_int_add(&serials, 1) + 1;
    row->passed = g_new0(int, problem->trials->n_kinds);
    return row;
}

static void clear_field(GwGradeRow *row, const Field *field)
{
    if (field->type == TEXT)
        g_free(TEXT_IN(row, field));
    else if (field->type == TEXTS)
        g_strfreev(TEXTS_IN(row, field));
}

void gw_grade_row_take_parts(GwGradeRow *row, const GwGradeRow *from, GwRowParts parts)
{
    for (const Field *field = fields; field->key != NULL; field++) {
        if (!(field->part & parts))
            continue;
        clear_field(row, field);
        if (field->type == NUMBER)
            NUMBER_IN(row, field) = NUMBER_IN(from, field);
        else if (field->type == TEXT)
            TEXT_IN(row, field) = g_strdup(TEXT_IN(from, field));
        else
            TEXTS_IN(row, field) = g_strdupv(TEXTS_IN(from, field));
    }
    if (parts & GW_ROW_RESULT)
        memcpy(row->passed, from->passed, sizeof(int) * (gsize)row->problem->trials->n_kinds);
}

GwGradeRow *gw_grade_row_copy(const GwGradeRow *row)
{
    GwGradeRow *copy = gw_grade_row_new(row->problem);
    copy->number = row->number;
    copy->serial = row->serial;
    gw_grade_row_take_parts(copy, row, GW_ROW_WHOLE);
    return copy;
}

GwGradeRow *gw_grade_row_ref(GwGradeRow *row)
{
    return g_atomic_rc_box_acquire(row);
}

static void row_clear(gpointer data)
{
    GwGradeRow *row = data;
    for (const Field *field = fields; field->key != NULL; field++)
        clear_field(row, field);
    g_free(row->passed);
}

void gw_grade_row_unref(GwGradeRow *row)
{
    g_atomic_rc_box_release_full(row, row_clear);
}

void gw_grade_row_replace_in_result(GwGradeRow *row, const char *old, const char *new)
{
    for (const Field *field = fields; field->key != NULL; field++) {
        if (field->part != GW_ROW_RESULT || field->type == NUMBER)
            continue;
        char **texts = field->type == TEXT ? &TEXT_IN(row, field) : TEXTS_IN(row, field);
        for (int i = 0; (i == 0 || field->type == TEXTS) && texts[i] != NULL; i++) {
            GString *text = g_string_new(texts[i]);
            g_string_replace(text, old, new, 0);
            g_free(texts[i]);
            texts[i] = g_string_free(text, FALSE);
        }
    }
}

static GwPhrase key_of_kind(const GwGradeRow *row, int kind)
{
    return gw_phrase("passed-%s", row->problem->trials->kinds[kind].name);
}

void gw_grade_row_write(const GwGradeRow *row, GwRowParts parts, GKeyFile *file, const char *group)
{
    for (const Field *field = fields; field->key != NULL; field++) {
        if (!(field->part & parts))
            continue;
        if (field->type == NUMBER && NUMBER_IN(row, field) != 0)
            g_key_file_set_integer(file, group, field->key, NUMBER_IN(row, field));
        else if (field->type == TEXT && TEXT_IN(row, field) != NULL)
            g_key_file_set_string(file, group, field->key, TEXT_IN(row, field));
        else if (field->type == TEXTS && TEXTS_IN(row, field) != NULL)
            g_key_file_set_string_list(file, group, field->key, (const char *const *)TEXTS_IN(row, field),
                                       g_strv_length(TEXTS_IN(row, field)));
    }
    for (int i = 0; row->is_judged && i < row->problem->trials->n_kinds; i++)
        g_key_file_set_integer(file, group, key_of_kind(row, i).text, row->passed[i]);
}

static guint count(GStrv texts)
{
    return texts != NULL ? g_strv_length(texts) : 0;
}

GwGradeRow *gw_grade_row_read(const GwProblem *problem, GKeyFile *file, const char *group)
{
    g_autoptr(GwGradeRow) row = gw_grade_row_new(problem);
    for (const Field *field = fields; field->key != NULL; field++) {
        g_autoptr(GError) error = NULL;
        if (field->type == NUMBER)
            NUMBER_IN(row, field) = g_key_file_get_integer(file, group, field->key, &error);
        else if (field->type == TEXT)
            TEXT_IN(row, field) = g_key_file_get_string(file, group, field->key, &error);
        else
            TEXTS_IN(row, field) = g_key_file_get_string_list(file, group, field->key, NULL, &error);
        if (error != NULL && error->code != G_KEY_FILE_ERROR_KEY_NOT_FOUND)
            return NULL;
    }
    for (int i = 0; i < problem->trials->n_kinds; i++)
        row->passed[i] = g_key_file_get_integer(file, group, key_of_kind(row, i).text, NULL);
    const gboolean is_sound =
        row->verdict != NULL && row->line != NULL && row->group != NULL && row->warnings != NULL &&
        count(row->files) == count(row->texts) && gw_range_holds((GwRange){0, GW_FULL_MARK}, row->earned) &&
        (row->given_mark == NULL || gw_mark_read(row->given_mark) >= 0) &&
        (row->fault.line > 0 ? row->fault.path != NULL && row->fault.text != NULL : !row->is_located);
    return is_sound ? g_steal_pointer(&row) : NULL;
}

char *gw_grade_row_describe(const GwGradeRow *row)
{
    GString *out = g_string_new(row->line);
    const char *const parts[] = {row->version, row->detail, row->where,
                                 row->mistake != NULL ? row->group : NULL, row->advice};
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        if (parts[i] != NULL)
            g_string_append_printf(out, "\n%s", parts[i]);
    if (row->not_run > 0)
        g_string_append_printf(g_string_append_c(out, '\n'),
                               gw_plural("After it passed a limit, %d input was not run.",
                                         "After it passed a limit, %d inputs were not run.", row->not_run),
                               row->not_run);
    for (char **warning = row->warnings; *warning != NULL; warning++)
        g_string_append_printf(g_string_append_c(out, '\n'), _("Warning: %s"), *warning);
    return g_string_free(out, FALSE);
}

GwScenario *gw_grade_row_counterexample(const GwGradeRow *row)
{
    return row->counterexample != NULL
               ? gw_scenario_read_text(row->counterexample, &(GwCatalog){&row->problem, 1}, row->problem,
                                       NULL)
               : NULL;
}

const char *gw_grade_row_exhibit(const GwGradeRow *row, GwExhibit which, const char **heading)
{
    const gboolean was_built = !g_str_equal(row->verdict, gw_verdict_name(GW_VERDICT_COMPILE_ERROR));
    const char *const exhibits[GW_N_EXHIBITS][2] = {
        {_("Input:"), row->input},
        {_("Your output:"), row->output},
        {_("Right output:"), row->expected},
        {was_built ? _("Standard error:") : _("The compiler says:"), row->errors},
    };
    *heading = exhibits[which][0];
    return exhibits[which][1];
}

char *gw_grade_row_evidence(const GwGradeRow *row)
{
    GString *out = g_string_new(NULL);
    for (GwExhibit which = 0; which < GW_N_EXHIBITS; which++) {
        const char *heading = NULL;
        const char *text = gw_grade_row_exhibit(row, which, &heading);
        if (text != NULL)
            g_string_append_printf(out, "%s%s\n%s", out->len > 0 ? "\n" : "", heading, text);
    }
    return g_string_free(out, FALSE);
}

double gw_mark_read(const char *text)
{
    if (!g_regex_match_simple("^ *(\\d{1,9}([.,]\\d*)?) *(/ *(?1) *|%? *)$", text, G_REGEX_RAW, 0))
        return -1;
    g_autofree char *pointed = g_strdelimit(g_strdup(text), ",", '.');
    const char *slash = strchr(pointed, '/');
    const double given = g_ascii_strtod(pointed, NULL);
    const double most = slash != NULL ? g_ascii_strtod(slash + 1, NULL) : GW_FULL_MARK;
    return most > 0 && given <= most ? given * GW_FULL_MARK / most : -1;
}

GwPhrase gw_mark_text(double mark)
{
    GwPhrase phrase = {""};
    if (mark >= 0)
        g_ascii_formatd(phrase.text, sizeof phrase.text, "%.12g", (double)(gint64)(mark * 100 + 0.5) / 100);
    return phrase;
}

double gw_grade_row_mark(const GwGradeRow *row)
{
    return row->given_mark != NULL ? gw_mark_read(row->given_mark) : row->is_judged ? row->earned : -1;
}

gboolean gw_grade_row_mark_is_old(const GwGradeRow *row)
{
    return row->given_mark != NULL && g_strcmp0(row->marked_digest, row->digest) != 0;
}

const char *gw_grade_row_caution(const GwGradeRow *row)
{
    return row->is_withdrawn               ? _("This is no longer in the download.")
           : gw_grade_row_mark_is_old(row) ? _("The code has changed since you gave this mark.")
                                           : NULL;
}
