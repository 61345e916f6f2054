#include "core/grade/grades.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/formats/encoding.h"
#include "core/formats/replacing.h"

#define HEAD "Gridwalk marks"

enum { VERSION = 1, LONGEST_MS = 3600000, MOST_MIB = 1 << 20 };

static const struct {
    const char *key;
    glong offset;
    GwRange range;
} numbers[] = {
    {"cpu-ms", G_STRUCT_OFFSET(GwCheck, limits.cpu_ms), {1, LONGEST_MS}},
    {"wall-ms", G_STRUCT_OFFSET(GwCheck, limits.wall_ms), {0, LONGEST_MS}},
    {"memory-mib", G_STRUCT_OFFSET(GwCheck, limits.memory_mib), {1, MOST_MIB}},
    {"output-mib", G_STRUCT_OFFSET(GwCheck, limits.output_mib), {1, MOST_MIB}},
    {"sandbox", G_STRUCT_OFFSET(GwCheck, limits.is_confined), {0, 1}},
    {"extra-time", G_STRUCT_OFFSET(GwCheck, extra_time), {0, 1}},
    {"no-line", G_STRUCT_OFFSET(GwCheck, wants_no_line), {0, 1}},
};

static const struct {
    const char *key;
    glong offset;
} words[] = {
    {"input-name", G_STRUCT_OFFSET(GwCheck, files.input)},
    {"output-name", G_STRUCT_OFFSET(GwCheck, files.output)},
    {"encoding", G_STRUCT_OFFSET(GwCheck, encoding)},
};

/* A path need not be UTF-8, which all else in the file is. */
static void write_path(GKeyFile *file, const char *group, const char *key, const char *path)
{
    g_autofree char *escaped = g_uri_escape_string(path, "/ ()", TRUE);
    g_key_file_set_string(file, group, key, escaped);
}

static char *read_path(GKeyFile *file, const char *key)
{
    g_autofree char *escaped = g_key_file_get_string(file, HEAD, key, NULL);
    return g_uri_unescape_string(escaped, NULL);
}

void gw_grades_write_terms(const GwCheck *check, GKeyFile *file, const char *group)
{
    g_key_file_set_string(file, group, "problem", check->problem->id);
    g_key_file_set_uint64(file, group, "seed", check->seed);
    for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++)
        g_key_file_set_integer(file, group, numbers[i].key, G_STRUCT_MEMBER(int, check, numbers[i].offset));
    for (gsize i = 0; i < G_N_ELEMENTS(words); i++)
        if (G_STRUCT_MEMBER(const char *, check, words[i].offset) != NULL)
            write_path(file, group, words[i].key, G_STRUCT_MEMBER(const char *, check, words[i].offset));
}

static GwCheck read_terms(const GwProblem *problem, GKeyFile *file)
{
    GwCheck check = gw_check_defaults(problem);
    check.seed = (guint32)g_key_file_get_uint64(file, HEAD, "seed", NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++) {
        const int number = g_key_file_get_integer(file, HEAD, numbers[i].key, NULL);
        if (gw_range_holds(numbers[i].range, number))
            G_STRUCT_MEMBER(int, &check, numbers[i].offset) = number;
    }
    for (gsize i = 0; i < G_N_ELEMENTS(words); i++) {
        g_autofree char *word = read_path(file, words[i].key);
        G_STRUCT_MEMBER(const char *, &check, words[i].offset) = g_intern_string(word);
    }
    return check;
}

/* A problem's file may have been edited, and have other kinds of input. */
static void change_problem(GwGrades *grades, const GwProblem *problem)
{
    for (guint i = 0; problem != grades->problem && i < grades->rows->len; i++) {
        g_autoptr(GwGradeRow) old = grades->rows->pdata[i];
        g_autoptr(GKeyFile) file = g_key_file_new();
        gw_grade_row_write(old, GW_ROW_WHOLE, file, HEAD);
        GwGradeRow *row = grades->rows->pdata[i] = gw_grade_row_read(problem, file, HEAD);
        row->number = old->number;
        row->serial = old->serial;
    }
    grades->problem = problem;
}

/* They go by way of their text, so nothing can bear on a result that a saved one does not record. */
void gw_grades_set_terms(GwGrades *grades, const GwCheck *check, const char *download)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    gw_grades_write_terms(check, file, HEAD);
    change_problem(grades, check->problem);
    grades->terms = read_terms(grades->problem, file);
    G_GNUC_UNUSED g_autofree char *old = grades->download;
    grades->download = gw_path_absolute(download);
}

static GPtrArray *rows_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)gw_grade_row_unref);
}

GwGrades *gw_grades_new(const GwCheck *check, const char *download)
{
    GwGrades *grades = g_new(GwGrades, 1);
    *grades = (GwGrades){check->problem, .rows = rows_new()};
    gw_grades_set_terms(grades, check, download);
    return grades;
}

GwGrades *gw_grades_copy(const GwGrades *grades)
{
    GwGrades *copy = g_memdup2(grades, sizeof *grades);
    copy->download = g_strdup(grades->download);
    copy->rows = rows_new();
    for (guint i = 0; i < grades->rows->len; i++)
        g_ptr_array_add(copy->rows, gw_grade_row_ref(grades->rows->pdata[i]));
    return copy;
}

void gw_grades_free(GwGrades *grades)
{
    g_free(grades->download);
    g_ptr_array_unref(grades->rows);
    g_free(grades);
}

static gboolean is_same_student(const GwGradeRow *row, const GwRosterEntry *entry, gboolean by_name)
{
    if (by_name)
        return g_str_equal(row->name, entry->name) && g_str_equal(row->student, entry->student);
    return g_str_equal(row->id, entry->id) && (*row->id != '\0' || g_str_equal(row->student, entry->student));
}

/* A student who hands in again may change the file's name, and one with two rows must keep them apart. */
int *gw_grades_pair(const GwGrades *grades, const GwRoster *roster)
{
    int *pairs = g_new(int, grades->rows->len);
    g_autofree gboolean *is_paired = g_new0(gboolean, roster->entries->len);
    for (int by_name = TRUE; by_name >= FALSE; by_name--) {
        for (guint i = 0; i < grades->rows->len; i++) {
            const GwGradeRow *row = grades->rows->pdata[i];
            pairs[i] = by_name ? -1 : pairs[i];
            for (guint k = 0; pairs[i] < 0 && k < roster->entries->len; k++) {
                const GwRosterEntry *entry = roster->entries->pdata[k];
                if (is_paired[k] || !is_same_student(row, entry, by_name))
                    continue;
                pairs[i] = (int)k;
                is_paired[k] = TRUE;
            }
        }
    }
    return pairs;
}

void gw_grades_follow(GwGrades *grades, const GwRoster *roster)
{
    g_autofree int *pairs = gw_grades_pair(grades, roster);
    g_autoptr(GPtrArray) old = grades->rows;
    grades->rows = rows_new();
    grades->is_from_site = roster->is_from_site;
    grades->graded = 0;
    grades->expected = (int)roster->entries->len;
    for (guint i = 0; i < old->len; i++) {
        if (pairs[i] < 0 && !gw_grade_row_is_assessed(old->pdata[i]))
            continue;
        GwGradeRow *row = gw_grade_row_copy(old->pdata[i]);
        row->is_withdrawn = pairs[i] < 0;
        row->number = row->is_withdrawn ? (int)(roster->entries->len + i) : pairs[i];
        gw_grades_add(grades, row);
    }
}

void gw_grades_add(GwGrades *grades, GwGradeRow *row)
{
    guint place = grades->rows->len;
    while (place > 0 && ((const GwGradeRow *)grades->rows->pdata[place - 1])->number >= row->number)
        place--;
    const GwGradeRow *old = place < grades->rows->len ? grades->rows->pdata[place] : NULL;
    if (old != NULL && old->number == row->number) {
        row->serial = old->serial;
        gw_grade_row_take_parts(row, old, GW_ROW_ASSESSMENT);
        g_ptr_array_remove_index(grades->rows, place);
    }
    g_ptr_array_insert(grades->rows, (int)place, row);
    grades->is_from_site |= row->site != GW_SITE_NONE;
}

gboolean gw_grades_assess(GwGrades *grades, int serial, const char *mark, const char *comment)
{
    for (guint i = 0; i < grades->rows->len; i++) {
        GwGradeRow *old = grades->rows->pdata[i];
        const gboolean keeps_mark = g_strcmp0(mark, old->given_mark) == 0;
        if (old->serial != serial || (keeps_mark && g_strcmp0(comment, old->comment) == 0))
            continue;
        const GwGradeRow assessment = {
            .given_mark = (char *)mark,
            .comment = (char *)comment,
            .marked_digest = keeps_mark ? old->marked_digest : old->digest,
        };
        grades->rows->pdata[i] = gw_grade_row_copy(old);
        gw_grade_row_take_parts(grades->rows->pdata[i], &assessment, GW_ROW_ASSESSMENT);
        gw_grade_row_unref(old);
        return TRUE;
    }
    return FALSE;
}

void gw_grades_warn_if_stopped(const GwGrades *grades, GString *account)
{
    if (grades->graded < grades->expected)
        gw_append_sentence(
            account, _("Grading was stopped after %d of %d, so the rest are missing or may be out of date."),
            grades->graded, grades->expected);
}

static int rank_of(const GPtrArray *group)
{
    const GwGradeRow *first = group->pdata[0];
    return first->is_accepted  ? GW_LARGEST_CLASS + 1 + first->cost
           : !first->is_judged ? GW_LARGEST_CLASS
                               : GW_LARGEST_CLASS - (int)group->len;
}

static int compare_groups(gconstpointer a, gconstpointer b)
{
    return rank_of(*(GPtrArray *const *)a) - rank_of(*(GPtrArray *const *)b);
}

GPtrArray *gw_grades_group(const GwGrades *grades)
{
    GPtrArray *groups = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < grades->rows->len; i++) {
        GwGradeRow *row = grades->rows->pdata[i];
        GPtrArray *group = g_hash_table_lookup(by_name, row->group);
        if (group == NULL) {
            group = g_ptr_array_new();
            g_hash_table_insert(by_name, row->group, group);
            g_ptr_array_add(groups, group);
        }
        g_ptr_array_add(group, row);
    }
    g_ptr_array_sort(groups, compare_groups);
    return groups;
}

gboolean gw_is_grades_file(GBytes *content, gconstpointer unused)
{
    return g_bytes_get_size(content) > 0 && gw_starts_like(content, "(#[^\\n]*\\n)*\\[" HEAD "]");
}

/* The page's name is used in a folder of the teacher's choice, and the others are printed. */
static gboolean has_an_owner(const GwGradeRow *row)
{
    const char *const names[] = {row->name, row->student, row->id, row->feedback};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        if (names[i] == NULL || g_regex_match_simple("[\\x01-\\x1F]", names[i], G_REGEX_RAW, 0))
            return FALSE;
    return strchr(row->feedback, '/') == NULL && g_str_has_suffix(row->feedback, ".html");
}

static gboolean read_rows(GwGrades *grades, GKeyFile *file, GError **error)
{
    g_auto(GStrv) groups = g_key_file_get_groups(file, NULL);
    for (int i = 1; groups[i] != NULL; i++) {
        g_autoptr(GwGradeRow) row = gw_grade_row_read(grades->problem, file, groups[i]);
        if (row == NULL || !has_an_owner(row))
            return gw_fail(error, GW_ERROR_INPUT, _("the marks are damaged at [%s]"),
                           gw_excerpt(groups[i], strlen(groups[i])).text);
        row->number = i - 1;
        gw_grades_add(grades, g_steal_pointer(&row));
    }
    return TRUE;
}

GwGrades *gw_grades_read(GBytes *content, const GwCatalog *catalog, GError **error)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    const gboolean is_loaded =
        gw_is_grades_file(content, NULL) && g_key_file_load_from_bytes(file, content, G_KEY_FILE_NONE, NULL);
    g_autofree char *id = g_key_file_get_string(file, HEAD, "problem", NULL);
    g_autofree char *download = read_path(file, "download");
    g_autoptr(GError) fault = NULL;
    const GwProblem *problem = id != NULL ? gw_catalog_find(catalog, id, &fault) : NULL;
    if (g_key_file_get_integer(file, HEAD, "version", NULL) > VERSION) {
        gw_fail(error, GW_ERROR_INPUT, _("these marks were saved by a newer Gridwalk"));
    } else if (!is_loaded || id == NULL || download == NULL) {
        gw_fail(error, GW_ERROR_INPUT, _("this is not a file of Gridwalk’s marks, or it is damaged"));
    } else if (fault != NULL) {
        gw_fail(error, GW_ERROR_INPUT, "%s", fault->message);
    } else if (problem == NULL) {
        gw_fail(error, GW_ERROR_INPUT,
                catalog->shelf != NULL
                    ? _("these marks are for the problem “%s”. Put its file in the folder of problems")
                    : _("these marks are for another problem, “%s”"),
                gw_excerpt(id, strlen(id)).text);
    } else {
        const GwCheck terms = read_terms(problem, file);
        g_autoptr(GwGrades) grades = gw_grades_new(&terms, download);
        grades->graded = MAX(g_key_file_get_integer(file, HEAD, "graded", NULL), 0);
        grades->expected = MAX(g_key_file_get_integer(file, HEAD, "expected", NULL), 1);
        if (gw_encoding_check(terms.encoding, error) && read_rows(grades, file, error))
            return g_steal_pointer(&grades);
    }
    return NULL;
}

/* The file must stay small enough to open, so code or a board that is more than a row's share is left out. */
static GwRowParts parts_that_fit(const GwGradeRow *row, gsize share)
{
    gsize code = 0;
    for (char **text = row->texts; text != NULL && *text != NULL; text++)
        code += strlen(*text);
    const gsize board = row->counterexample != NULL ? strlen(row->counterexample) : 0;
    return GW_ROW_WHOLE & ~(code > share ? GW_ROW_CODE : 0) & ~(board > share ? GW_ROW_BOARD : 0);
}

char *gw_grades_write(const GwGrades *grades)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_key_file_set_integer(file, HEAD, "version", VERSION);
    write_path(file, HEAD, "download", grades->download);
    g_key_file_set_integer(file, HEAD, "graded", grades->graded);
    g_key_file_set_integer(file, HEAD, "expected", grades->expected);
    gw_grades_write_terms(&grades->terms, file, HEAD);
    for (guint i = 0; i < grades->rows->len; i++) {
        const GwGradeRow *row = grades->rows->pdata[i];
        gw_grade_row_write(row, parts_that_fit(row, GW_MAX_FILE_BYTES / 4 / grades->rows->len), file,
                           gw_phrase("Submission %u", i + 1).text);
    }
    return g_key_file_to_data(file, NULL, NULL);
}
