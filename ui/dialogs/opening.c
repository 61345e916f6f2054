#include "ui/dialogs/opening.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/formats/embedded.h"
#include "core/formats/opening.h"
#include "core/grade/download/names.h"
#include "core/problems/catalog.h"
#include "core/source/languages.h"
#include "ui/document/export-choices.h"
#include "ui/program/marking.h"
#include "ui/program/source-reading.h"
#include "ui/widgets/ask.h"
#include "ui/widgets/widgets.h"
#include "ui/work/job.h"
#include "ui/work/preferences.h"

/* With fewer lines about it, an input that is written as code is not part of a program. */
enum { SHORTEST_PROGRAM = 4 };

/* The data of a task. */
typedef struct {
    GwScenarioOptions options;
    const GwProblem *problem; /* or NULL */
    const GwProblem *preferred;
    GwOrigin origin; /* no path for pasted text */
    GBytes *bytes;
    GwContents contents;
    GwGrades *grades; /* if it holds marks; else NULL */
    GPtrArray *documents;
    GPtrArray *fitting; /* of GwProblem, if it is ambiguous; else NULL */
    gboolean has_code, is_problem_file;
    GPtrArray *sources; /* so far, of the inputs that were given together */
    gboolean is_last, is_quiet;
} Opening;

static GQueue waiting = G_QUEUE_INIT; /* of GTask; the first is being read */

static void opening_free(gpointer data)
{
    Opening *opening = data;
    gw_scenario_options_clear(&opening->options);
    gw_origin_clear(&opening->origin);
    g_clear_pointer(&opening->bytes, g_bytes_unref);
    gw_contents_clear(&opening->contents);
    g_clear_pointer(&opening->grades, gw_grades_free);
    g_ptr_array_unref(opening->documents);
    g_clear_pointer(&opening->fitting, g_ptr_array_unref);
    g_ptr_array_unref(opening->sources);
    g_free(opening);
}

static gboolean fits(const Opening *opening, const GwProblem *problem)
{
    g_auto(GwContents) reading = {opening->contents.allowed, opening->contents.encoding};
    return gw_contents_read(opening->bytes, &gw_catalog, problem, &reading, NULL);
}

/* Terrains look so alike that a maze with no way through would be taken for another problem's input. */
static gboolean is_in_doubt(const Opening *opening, const GError *error)
{
    if (error != NULL)
        return g_error_matches(error, GW_ERROR, GW_ERROR_AMBIGUOUS);
    const GwProblem *recognised = ((const GwScenario *)opening->contents.scenarios->pdata[0])->problem;
    return recognised != opening->preferred && recognised->digest != NULL &&
           opening->preferred->digest != NULL && opening->contents.format == GW_FORMAT_JUDGE_TEXT;
}

static void find_fitting_problems(Opening *opening)
{
    g_clear_pointer(&opening->fitting, g_ptr_array_unref);
    opening->fitting = g_ptr_array_new();
    g_autoptr(GPtrArray) all = gw_catalog_list(&gw_catalog, NULL);
    for (guint i = 0; i < all->len; i++)
        if (fits(opening, all->pdata[i]))
            g_ptr_array_add(opening->fitting, all->pdata[i]);
}

/* A post can hold an input and a program. A source file is only a program, whatever its comments hold. */
static void look_for_code(Opening *opening, GError **error)
{
    const char *path = opening->origin.path;
    const gboolean is_source = opening->is_quiet || (path != NULL && gw_language_of_path(path) != NULL);
    if (*error == NULL && !is_source && opening->contents.other_lines < SHORTEST_PROGRAM)
        return;
    g_autoptr(GError) of_code = NULL;
    opening->has_code = gw_bytes_hold_code(opening->bytes, path, opening->options.encoding, &of_code);
    if ((!opening->has_code && of_code == NULL) || (*error == NULL && !is_source))
        return;
    gw_contents_clear(&opening->contents);
    g_clear_error(error);
    *error = g_steal_pointer(&of_code);
}

static void open_work(gpointer task, const GwCancel *cancel, GError **error)
{
    Opening *opening = g_task_get_task_data(task);
    if (opening->bytes == NULL)
        opening->bytes = gw_file_read(opening->origin.path, cancel, error);
    if (opening->bytes == NULL)
        return;
    gw_origin_set_content(&opening->origin, opening->bytes);
    if (gw_is_grades_file(opening->bytes, NULL)) {
        opening->grades = gw_grades_read(opening->bytes, &gw_catalog, error);
        return;
    }
    opening->is_problem_file =
        !opening->is_quiet && gw_bytes_hold_problem(opening->bytes, opening->origin.path);
    if (opening->is_problem_file)
        return;
    opening->contents.encoding = opening->options.encoding;
    gw_contents_read(opening->bytes, &gw_catalog, opening->problem, &opening->contents, error);
    if (opening->problem == NULL && is_in_doubt(opening, *error) && fits(opening, opening->preferred)) {
        g_clear_error(error);
        gw_contents_clear(&opening->contents);
        gw_contents_read(opening->bytes, &gw_catalog, opening->preferred, &opening->contents, error);
    }
    opening->origin.format = opening->contents.format;
    if (!opening->contents.is_plain && !gw_is_picture(opening->bytes))
        look_for_code(opening, error);
    if (g_error_matches(*error, GW_ERROR, GW_ERROR_AMBIGUOUS))
        find_fitting_problems(opening);
    if (*error == NULL && gw_cancelled(cancel))
        gw_fail_cancelled(error);
}

static void end(GTask *task)
{
    Opening *opening = g_task_get_task_data(task);
    GPtrArray *works = g_ptr_array_ref(opening->documents);
    while (opening->is_last && opening->sources->len > 0)
        g_ptr_array_add(works, g_ptr_array_steal_index(opening->sources, 0));
    g_task_return_pointer(task, works, (GDestroyNotify)g_ptr_array_unref);
}

static void enqueue(GTask *task);

static void problem_chosen(GObject *window, GAsyncResult *result, gpointer data)
{
    g_autoptr(GTask) task = data;
    Opening *opening = g_task_get_task_data(task);
    const int button = gw_ask_finish(result);
    if (button == 0) {
        end(task);
        return;
    }
    opening->problem = opening->fitting->pdata[button - 1];
    enqueue(g_steal_pointer(&task));
}

static void ask_for_problem(GTask *task)
{
    const Opening *opening = g_task_get_task_data(task);
    g_autoptr(GStrvBuilder) titles = g_strv_builder_new();
    for (guint i = 0; i < opening->fitting->len; i++)
        g_strv_builder_add(titles, _(((const GwProblem *)opening->fitting->pdata[i])->title));
    g_auto(GStrv) choices = g_strv_builder_end(titles);
    gw_ask_among(g_task_get_source_object(task), _("Which problem is this for?"),
                 _("The numbers make a legal input of more than one, and their lines do not tell which."),
                 (const char *const *)choices, problem_chosen, g_object_ref(task));
}

/* Only a file that holds nothing else can be saved to. */
static gpointer give_origin(const Opening *opening, gpointer work, gboolean is_all_of_it)
{
    const char *path = opening->origin.path;
    if (path == NULL || gw_path_is_descriptor(path) || !g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        gw_work_mark_saved(work, GW_NEVER_SAVED);
        return work;
    }
    if (is_all_of_it)
        gw_work_set_origin(work, &opening->origin);
    else
        gw_work_mark_found(work);
    if (!opening->is_quiet)
        gw_preferences_add_recent(path);
    return work;
}

static void make_documents(GTask *task, const char *name)
{
    Opening *opening = g_task_get_task_data(task);
    const GwContents *contents = &opening->contents;
    const guint count = contents->scenarios != NULL ? contents->scenarios->len : 0;
    for (guint i = 0; i < count; i++) {
        GwScenario *scenario = g_ptr_array_steal_index(contents->scenarios, 0);
        g_autofree char *own_name = count > 1 ? g_strdup_printf("%s (%u)", name, i + 1) : g_strdup(name);
        gw_scenario_options_apply(&opening->options, scenario);
        g_ptr_array_add(opening->documents,
                        give_origin(opening, gw_document_new(scenario, own_name), contents->is_plain));
    }
    g_autoptr(GError) error = NULL;
    if (contents->figure != NULL &&
        !gw_document_restore_figure(opening->documents->pdata[0], contents->figure, opening->origin.path,
                                    &error))
        gw_tell(g_task_get_source_object(task),
                _("The figure’s case is here, but its settings cannot be used"), error->message);
}

static void remedy_answered(GObject *window, GAsyncResult *result, gpointer data)
{
    g_autoptr(GTask) task = data;
    Opening *opening = g_task_get_task_data(task);
    opening->contents.allowed |= opening->contents.offered;
    if (gw_ask_finish(result) == 0)
        end(task);
    else
        enqueue(g_steal_pointer(&task));
}

static void complain(GTask *task, const char *name, const GError *error)
{
    GtkWindow *window = g_task_get_source_object(task);
    const GwLocation location = gw_error_location(error);
    g_autofree char *heading = g_strdup_printf(_("Could not open “%s”"), name);
    g_autofree char *detail = location.line > 0 ? g_strdup_printf(_("Line %d, column %d: %s"), location.line,
                                                                  location.column, error->message)
                                                : gw_error_describe(error, name);
    const Opening *opening = g_task_get_task_data(task);
    if (opening->contents.offered != 0 && !opening->is_quiet) {
        const char *remedy = opening->contents.offered == GW_REMEDY_COUNT ? _("_Add the Count")
                                                                          : _("_Read Them as the Answer");
        gw_ask(window, &(GwPrompt){heading, detail, GW_BUTTONS(_("_Cancel"), remedy)}, remedy_answered,
               g_object_ref(task));
        return;
    }
    if (opening->is_quiet)
        gw_widget_notify(window, heading);
    else
        gw_tell(window, heading, detail);
    end(task);
}

static void read_next(void);

static void open_done(gpointer owner, gpointer task, const GError *error)
{
    Opening *opening = g_task_get_task_data(task);
    const char *path = opening->origin.path;
    g_queue_pop_head(&waiting);
    read_next();

    g_autofree char *name = path != NULL ? g_filename_display_basename(path) : g_strdup(_("Pasted input"));
    g_autoptr(GError) of_code = NULL;
    gboolean is_whole = TRUE;
    GwSourceFile *source = error == NULL && opening->has_code
                               ? gw_code_open(opening->bytes, path, opening->options.encoding,
                                              opening->problem, &is_whole, &of_code)
                               : NULL;
    error = error != NULL ? error : of_code;
    if (error == NULL) {
        if (opening->is_problem_file)
            gtk_widget_activate_action(g_task_get_source_object(task), "win.open-problem", "^ay", path);
        if (source != NULL)
            g_ptr_array_add(opening->sources, give_origin(opening, source, is_whole));
        if (opening->grades != NULL)
            g_ptr_array_add(opening->documents,
                            give_origin(opening, gw_marking_new(g_steal_pointer(&opening->grades)), TRUE));
        make_documents(task, name);
        if (opening->contents.left_out != NULL)
            gw_widget_notify(g_task_get_source_object(task), opening->contents.left_out);
        end(task);
    } else if (g_error_matches(error, GW_ERROR, GW_ERROR_AMBIGUOUS) && opening->problem == NULL &&
               opening->fitting != NULL && opening->fitting->len > 0) {
        ask_for_problem(task);
    } else if (g_error_matches(error, GW_ERROR, GW_ERROR_CANCELLED)) {
        end(task);
    } else {
        complain(task, name, error);
    }
}

static void read_next(void)
{
    static const GwJobKind kind = {open_work, open_done, g_object_unref, N_("Opening…")};
    /* A read may wait for ever, and once its window has closed nobody could cancel it. */
    GTask *task = NULL;
    while ((task = g_queue_peek_head(&waiting)) != NULL &&
           gtk_window_get_application(g_task_get_source_object(task)) == NULL) {
        end(g_queue_pop_head(&waiting));
        g_object_unref(task);
    }
    if (task != NULL)
        gw_job_start(NULL, &kind, NULL, task);
}

static void enqueue(GTask *task)
{
    g_queue_push_tail(&waiting, task);
    if (waiting.length == 1)
        read_next();
}

void gw_open_prefer(GtkWindow *window, const GwProblem *problem)
{
    g_object_set_data(G_OBJECT(window), "preferred-problem", (gpointer)problem);
}

static void start(GtkWindow *window, Opening opening, GAsyncReadyCallback opened)
{
    GTask *task = g_task_new(window, NULL, opened, NULL);
    opening.options.catalog = &gw_catalog;
    opening.preferred = g_object_get_data(G_OBJECT(window), "preferred-problem");
    opening.documents = g_ptr_array_new_with_free_func(g_object_unref);
    opening.problem =
        opening.problem != NULL ? opening.problem : gw_scenario_options_problem(&opening.options);
    opening.is_last |= opening.sources == NULL;
    opening.sources = opening.sources != NULL ? g_ptr_array_ref(opening.sources)
                                              : g_ptr_array_new_with_free_func(g_object_unref);
    g_task_set_task_data(task, g_memdup2(&opening, sizeof opening), opening_free);
    enqueue(task);
}

void gw_open_paths(GtkWindow *window, const char *const *paths, const GwScenarioOptions *options,
                   GAsyncReadyCallback opened)
{
    g_autoptr(GPtrArray) sources = g_ptr_array_new_with_free_func(g_object_unref);
    g_autoptr(GPtrArray) others = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    for (; *paths != NULL; paths++)
        if (gw_name_is_archive(*paths))
            gtk_widget_activate_action(GTK_WIDGET(window), "win.open-archive", "^ay", *paths);
        else
            g_ptr_array_add(others, (gpointer)*paths);
    g_auto(GStrv) all = gw_code_with_partners((const char *const *)others->pdata, &gw_catalog);
    for (char **path = all; *path != NULL; path++)
        start(
            window,
            (Opening){.options = options != NULL ? gw_scenario_options_copy(options) : (GwScenarioOptions){0},
                      .origin.path = g_str_equal(*path, "-") ? g_strdup(*path) : gw_path_absolute(*path),
                      .sources = sources,
                      .is_last = path[1] == NULL},
            opened);
}

void gw_open_again(GtkWindow *window, const char *path, const GwProblem *problem, GAsyncReadyCallback opened)
{
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR) || !g_file_test(path, G_FILE_TEST_EXISTS))
        start(window, (Opening){.problem = problem, .origin.path = g_strdup(path), .is_quiet = TRUE}, opened);
}

GPtrArray *gw_open_finish(GAsyncResult *result)
{
    return g_task_propagate_pointer(G_TASK(result), NULL);
}

/* Takes the paths. */
static gboolean open_paths(GtkWindow *window, GStrv given, GAsyncReadyCallback opened)
{
    g_auto(GStrv) paths = given;
    gw_open_paths(window, (const char *const *)paths, NULL, opened);
    return paths[0] != NULL;
}

static void files_chosen(GObject *window, GAsyncResult *result, gpointer opened)
{
    open_paths(GTK_WINDOW(window), gw_choose_finish(result), opened);
}

void gw_open_chosen(GtkWindow *window, GAsyncReadyCallback opened)
{
    gw_choose_files(window, _("Open"), files_chosen, opened);
}

gboolean gw_open_value(GtkWindow *window, const GValue *value, GAsyncReadyCallback opened)
{
    if (!G_VALUE_HOLDS_STRING(value))
        return open_paths(window, gw_dropped_paths(window, value), opened);
    const char *text = g_value_get_string(value) != NULL ? g_value_get_string(value) : "";
    start(window, (Opening){.bytes = g_bytes_new(text, MIN(strlen(text), (gsize)GW_MAX_FILE_BYTES + 1))},
          opened);
    return TRUE;
}

typedef struct {
    GtkWindow *window;
    GAsyncReadyCallback opened;
} Pasting;

static void clipboard_read(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autofree Pasting *pasting = data;
    g_autoptr(GtkWindow) window = pasting->window;
    const GValue *value = gdk_clipboard_read_value_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (value == NULL || !gw_open_value(window, value, pasting->opened))
        gw_widget_notify(window, _("The clipboard holds no text to paste."));
}

void gw_open_clipboard(GtkWindow *window, GAsyncReadyCallback opened)
{
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(window));
    const gboolean has_files =
        gdk_content_formats_contain_gtype(gdk_clipboard_get_formats(clipboard), GDK_TYPE_FILE_LIST);
    const Pasting pasting = {g_object_ref(window), opened};
    gdk_clipboard_read_value_async(clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                   G_PRIORITY_DEFAULT, NULL, clipboard_read,
                                   g_memdup2(&pasting, sizeof pasting));
}
