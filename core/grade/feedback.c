#include "core/grade/feedback.h"

#include <errno.h>
#include <glib/gstdio.h>

#include "core/base/files.h"
#include "core/base/install.h"
#include "core/base/paths.h"
#include "core/formats/judge-text.h"
#include "core/formats/replacing.h"
#include "core/grade/page.h"

#define START GW_HTML_HEAD "<meta name=\"description\" content=\"Feedback\">\n"
/* Advice for someone who has Gridwalk names a menu, an option or a package, outside any quotation. */
#define CITES_GRIDWALK "“[^”]*”(*SKIP)(*FAIL)|▸|(?<![\\w-])--[a-z]{2}|sudo apt"

enum { LONGEST_WHOLE_INPUT = 30000 };

static const char style[] =
    "<style>\n"
    ":root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif; }\n"
    "body { max-width: 52em; margin: 1.5em auto; padding: 0 1em; overflow-wrap: anywhere; }\n"
    "h1 { margin: 0; font-size: 1.6em; } h2 { font-size: 1.15em; margin: 1.6em 0 .5em; }\n"
    "h3 { margin: .6em 0 .2em; font-size: .9em; } p { margin: .5em 0; }\n"
    ".verdict, .comment { padding: .6em .9em; border-left: 4px solid #888; background: #8882; }\n"
    ".wrong { border-color: #d33; background: #d332; } .right { border-color: #2a5; background: #2a52; }\n"
    ".comment { white-space: pre-wrap; }\n"
    "img { display: block; max-width: 100%; width: 600px; }\n"
    ".beside { display: flex; flex-wrap: wrap; gap: 0 1em; } .beside > * { flex: 1 1 6em; min-width: 0; }\n"
    "pre, ol { margin: 0; padding: .6em; background: #8882; font: 13px/1.5 monospace; tab-size: 4; }\n"
    "pre { max-height: 24em; overflow: auto; }\n"
    "ol { padding-left: 4.2em; } li { min-height: 1.5em; white-space: pre-wrap; } ::marker { color: #888; }\n"
    ".fault { background: #d333; font-weight: bold; }\n"
    ".fault small { display: block; font: italic 14px system-ui, sans-serif; user-select: none; }\n"
    "</style>\n";

typedef struct {
    GHashTable *drawn; /* a counterexample, to its PNG in base 64 */
    char *failure;     /* why one could not be drawn; else NULL */
} Pictures;

static const char *language_code(void)
{
    /* Translators: the code of this language, as in "ko". */
    return _("en");
}

static char *draw(const GwGradeRow *row, GError **error)
{
    g_autoptr(GwTempFolder) folder = gw_temp_folder_new(NULL, error);
    if (folder == NULL)
        return NULL;
    g_autofree char *input = gw_temp_folder_write(folder, "case.gridwalk", row->counterexample, -1, error);
    g_autofree char *figure = g_build_filename(folder, "figure.png", NULL);
    g_autofree char *program = gw_install_command("gridwalk");
    const char *problem = row->problem->path != NULL ? row->problem->path : row->problem->id;
    const char *const command[] = {program,    "--export",      figure,      "--width=600", "--scale=2",
                                   "--locale", language_code(), "--problem", problem,       input,
                                   NULL};
    g_autofree char *said = NULL;
    g_autofree char *png = NULL;
    gsize size = 0;
    if (input == NULL || !g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL,
                                       NULL, &said, NULL, error))
        return NULL;
    if (g_file_get_contents(figure, &png, &size, NULL))
        return g_base64_encode((const guchar *)png, size);
    g_autofree char *valid = g_utf8_make_valid(g_strstrip(said), -1);
    gw_fail(error, GW_ERROR_TOOL, "%s", valid);
    return NULL;
}

/* Borrowed; NULL if there is none. A mistake that many share has one smallest input, which is drawn once. */
static const char *picture_of(Pictures *self, const GwGradeRow *row)
{
    if (row->counterexample != NULL && !g_hash_table_contains(self->drawn, row->counterexample)) {
        g_autoptr(GError) error = NULL;
        g_hash_table_insert(self->drawn, row->counterexample, draw(row, &error));
        if (error != NULL && self->failure == NULL)
            self->failure = gw_one_line(error->message);
    }
    return row->counterexample != NULL ? g_hash_table_lookup(self->drawn, row->counterexample) : NULL;
}

/* A problem file has advice of its own, so this goes by the look of each sentence. */
static char *for_a_student(const char *text)
{
    GString *out = g_string_new(NULL);
    g_auto(GStrv) sentences = g_regex_split_simple("(?<=\\.) ", text, 0, 0);
    for (char **sentence = sentences; *sentence != NULL; sentence++)
        if (!gw_text_matches(*sentence, CITES_GRIDWALK))
            gw_append_sentence(out, "%s", *sentence);
    return g_string_free(out, FALSE);
}

static void append_verdict(GString *out, const GwGradeRow *row)
{
    g_autofree char *account = gw_grade_row_describe(row);
    g_auto(GStrv) paragraphs = g_strsplit(account, "\n", -1);
    gw_html_append(out, "<div class=\"verdict%s\">\n<p><strong>%s</strong></p>\n",
                   row->is_accepted ? " right"
                   : row->is_judged ? " wrong"
                                    : "",
                   row->line);
    if (row->is_judged)
        gw_html_append(out, "<p>%s</p>\n",
                       gw_phrase(_("It passed %d of %d inputs."), row->total_passed, row->inputs).text);
    for (guint i = 1; i < g_strv_length(paragraphs); i++) {
        g_autofree char *paragraph = for_a_student(paragraphs[i]);
        gw_html_append(out, "<p>%s</p>\n", paragraph);
    }
    gw_html_append(out, "</div>\n");
}

static void append_failure(GString *out, const GwGradeRow *row, const char *picture)
{
    g_autoptr(GwScenario) scenario = gw_grade_row_counterexample(row);
    g_autofree char *input = scenario != NULL ? gw_judge_text_write(scenario) : NULL;
    if (row->input != NULL)
        gw_html_append(out, "<h2>%s</h2>\n", _("The smallest input that was found to fail"));
    if (picture != NULL)
        gw_html_append(out, "<img alt=\"%s\" src=\"data:image/png;base64,%s\">\n",
                       _("The input as a picture, with your answer and the right one"), picture);
    gw_html_append(out, "<div class=\"beside\">\n");
    for (GwExhibit which = 0; which < GW_N_EXHIBITS; which++) {
        const char *heading = NULL;
        const char *text = gw_grade_row_exhibit(row, which, &heading);
        /* They will want to run it. */
        if (which == GW_EXHIBIT_INPUT && input != NULL && strlen(input) <= LONGEST_WHOLE_INPUT)
            text = input;
        if (which == GW_EXHIBIT_ERRORS)
            gw_html_append(out, "</div>\n");
        if (text != NULL)
            gw_html_append(out, "<section><h3>%s</h3><pre>\n%s</pre></section>\n", heading, text);
    }
}

static void append_code(GString *out, const GwGradeRow *row, int file)
{
    g_autofree char *text = g_strchomp(g_strdup(row->texts[file]));
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    const int faulty = g_strcmp0(row->fault.path, row->files[file]) == 0 ? row->fault.line : 0;
    gw_html_append(out, "<h2>%s</h2>\n<ol>\n", row->files[file]);
    for (int i = 0; lines[i] != NULL; i++) {
        g_autofree char *remark = i + 1 == faulty ? for_a_student(row->fault.text) : NULL;
        if (remark != NULL)
            gw_html_append(out, "<li class=\"fault\">%s<small>▲ %s</small></li>\n", g_strchomp(lines[i]),
                           remark);
        else
            gw_html_append(out, "<li>%s</li>\n", g_strchomp(lines[i]));
    }
    gw_html_append(out, "</ol>\n");
}

static GBytes *page_for(const GwGradeRow *row, const char *picture)
{
    GString *out = g_string_append(g_string_new(START), style);
    gw_html_append(out, "<title>%1$s · %2$s</title>\n<body lang=\"%3$s\">\n<h1>%1$s</h1>\n<p>%2$s</p>\n",
                   row->student, _(row->problem->title), language_code());
    append_verdict(out, row);
    if (row->comment != NULL)
        gw_html_append(out, "<h2>%s</h2>\n<p class=\"comment\">%s</p>\n", _("Your teacher’s comment"),
                       row->comment);
    append_failure(out, row, picture);
    for (int i = 0; row->files != NULL && row->files[i] != NULL; i++)
        append_code(out, row, i);
    return g_string_free_to_bytes(out);
}

gboolean gw_feedback_check_folder(const char *folder, const char *download, GError **error)
{
    g_autofree char *end = gw_path_absolute(folder);
    g_autofree char *there = g_file_test(end, G_FILE_TEST_EXISTS) ? g_strdup(end) : g_path_get_dirname(end);
    if (g_access(there, W_OK) != 0)
        return gw_fail_errno(error, errno, _("cannot be written"));
    if (!g_file_test(there, G_FILE_TEST_IS_DIR))
        return gw_fail_errno(error, ENOTDIR, _("cannot be written"));
    return !gw_path_is_within(there, download) ||
           gw_fail(error, GW_ERROR_LOSS, _("it is among the submissions. Choose a folder outside them"));
}

static gboolean write_page(const GwGradeRow *row, const char *folder, Pictures *pictures,
                           const GwCancel *cancel, GError **error)
{
    g_autofree char *path = g_build_filename(folder, row->feedback, NULL);
    g_autoptr(GBytes) page = page_for(row, picture_of(pictures, row));
    if (gw_cancelled(cancel))
        return gw_fail_cancelled(error);
    if (gw_check_replacing(path, gw_starts_like, "\\Q" START, _("a page of feedback"), error) &&
        gw_file_write(path, page, cancel, error))
        return TRUE;
    g_prefix_error(error, "%s: ", row->feedback);
    return FALSE;
}

gboolean gw_feedback_write(const GwGrades *grades, const char *folder, const GwCancel *cancel,
                           GString *account, GError **error)
{
    if (!gw_feedback_check_folder(folder, grades->download, error))
        return FALSE;
    if (g_mkdir(folder, 0777) != 0 && errno != EEXIST)
        return gw_fail_errno(error, errno, _("cannot be written"));
    g_autoptr(GHashTable) drawn = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    Pictures pictures = {drawn};
    gboolean is_written = TRUE;
    /* A row that has been withdrawn comes last, and its name may since have gone to another. */
    for (guint i = 0; is_written && i < grades->rows->len; i++) {
        const GwGradeRow *row = grades->rows->pdata[i];
        is_written =
            !g_hash_table_add(names, row->feedback) || write_page(row, folder, &pictures, cancel, error);
    }
    const int count = (int)g_hash_table_size(names);
    if (is_written)
        gw_append_sentence(
            account, gw_plural("Wrote %d page of feedback.", "Wrote %d pages of feedback.", count), count);
    if (pictures.failure != NULL)
        gw_append_sentence(account, _("Some have no picture: %s"), pictures.failure);
    gw_grades_warn_if_stopped(grades, account);
    g_free(pictures.failure);
    return is_written;
}
