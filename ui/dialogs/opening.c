#include "ui/dialogs/opening.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/problems/catalog.h"
#include "core/run/languages.h"
#include "core/run/post.h"
#include "ui/document/job.h"
#include "ui/document/preferences.h"
#include "ui/widgets/ask.h"
#include "ui/widgets/widgets.h"

/* The data of a task. */
typedef struct {
    GwScenarioOptions options;
    const GwProblem *problem; /* or NULL */
    GwOrigin origin;          /* no path for pasted text */
    GBytes *bytes;
    GwScenario *scenario;
    const GwProblem *fitting[GW_N_PROBLEMS]; /* if it is ambiguous */
    gboolean is_source;
} Opening;

static GQueue waiting = G_QUEUE_INIT; /* of GTask; the first is being read */

static void opening_free(gpointer data)
{
    Opening *opening = data;
    gw_scenario_options_clear(&opening->options);
    gw_origin_clear(&opening->origin);
    g_clear_pointer(&opening->bytes, g_bytes_unref);
    g_clear_pointer(&opening->scenario, gw_scenario_free);
    g_free(opening);
}

static void open_work(gpointer task, const GwCancel *cancel, GError **error)
{
    Opening *opening = g_task_get_task_data(task);
    if (opening->bytes == NULL)
        opening->bytes = gw_file_read(opening->origin.path, cancel, error);
    if (opening->bytes == NULL)
        return;
    gw_origin_set_content(&opening->origin, opening->bytes);
    opening->scenario =
        gw_scenario_read(opening->bytes, &gw_catalog, opening->problem, &opening->origin.format, error);
    for (int i = 0, count = 0; i < GW_N_PROBLEMS && g_error_matches(*error, GW_ERROR, GW_ERROR_AMBIGUOUS);
         i++) {
        g_autoptr(GwScenario) reading =
            gw_scenario_read(opening->bytes, &gw_catalog, gw_catalog.problems[i], NULL, NULL);
        if (reading != NULL)
            opening->fitting[count++] = gw_catalog.problems[i];
    }
    if (*error == NULL && gw_cancelled(cancel))
        gw_fail_cancelled(error);
}

static void enqueue(GTask *task);

static void problem_chosen(GObject *window, GAsyncResult *result, gpointer data)
{
    g_autoptr(GTask) task = data;
    Opening *opening = g_task_get_task_data(task);
    const int button = gw_ask_finish(result);
    if (button == 0) {
        g_task_return_pointer(task, NULL, NULL);
        return;
    }
    opening->problem = opening->fitting[button - 1];
    enqueue(g_steal_pointer(&task));
}

static void ask_for_problem(GTask *task)
{
    const Opening *opening = g_task_get_task_data(task);
    GwPrompt prompt = {
        _("Which problem is this for?"),
        _("The numbers make a legal input of more than one, and their lines do not tell which."),
        {_("_Cancel")}};
    for (int i = 0; i < GW_N_PROBLEMS && opening->fitting[i] != NULL; i++)
        prompt.buttons[i + 1] = _(opening->fitting[i]->title);
    gw_ask(g_task_get_source_object(task), &prompt, problem_chosen, g_object_ref(task));
}

static GwDocument *make_document(Opening *opening, const char *name)
{
    gw_scenario_options_apply(&opening->options, opening->scenario);
    GwDocument *document = gw_document_new(g_steal_pointer(&opening->scenario), name);
    if (opening->origin.path != NULL && !gw_path_is_descriptor(opening->origin.path) &&
        g_file_test(opening->origin.path, G_FILE_TEST_IS_REGULAR)) {
        gw_document_set_origin(document, &opening->origin);
        gw_preferences_add_recent(opening->origin.path);
    } else {
        gw_document_mark_saved(document, GW_NEVER_SAVED);
    }
    return document;
}

static gboolean has_code(GBytes *post)
{
    g_autofree char *text = g_bytes_get_size(post) > 0 ? g_utf8_make_valid(g_bytes_get_data(post, NULL),
                                                                           (gssize)g_bytes_get_size(post))
                                                       : g_strdup("");
    const GwLanguage *language = NULL;
    g_autofree char *code = gw_post_program(text, 1, &language, NULL);
    return code != NULL;
}

static void complain(GtkWindow *window, const char *name, const GError *error)
{
    const GwLocation location = gw_error_location(error);
    g_autofree char *heading = g_strdup_printf(_("Could not open “%s”"), name);
    g_autofree char *detail = location.line > 0 ? g_strdup_printf(_("Line %d, column %d: %s"), location.line,
                                                                  location.column, error->message)
                                                : gw_error_describe(error, name);
    gw_tell(window, heading, detail);
}

static void read_next(void);

static void open_done(gpointer owner, gpointer task, const GError *error)
{
    Opening *opening = g_task_get_task_data(task);
    const char *path = opening->origin.path;
    g_queue_pop_head(&waiting);
    read_next();

    g_autofree char *name = path != NULL ? g_filename_display_basename(path) : g_strdup(_("Pasted input"));
    if (error == NULL) {
        g_task_return_pointer(task, make_document(opening, name), g_object_unref);
    } else if (g_error_matches(error, GW_ERROR, GW_ERROR_AMBIGUOUS)) {
        ask_for_problem(task);
    } else {
        opening->is_source =
            opening->bytes != NULL && path != NULL &&
            (gw_language_of_path(path) != NULL || (gw_path_is_post(path) && has_code(opening->bytes)));
        if (!opening->is_source && !g_error_matches(error, GW_ERROR, GW_ERROR_CANCELLED))
            complain(g_task_get_source_object(task), name, error);
        g_task_return_pointer(task, NULL, NULL);
    }
}

static void read_next(void)
{
    static const GwJobKind kind = {open_work, open_done, g_object_unref, N_("Opening…")};
    /* A read may wait for ever, and once its window has closed nobody could cancel it. */
    GTask *task = NULL;
    while ((task = g_queue_peek_head(&waiting)) != NULL &&
           gtk_window_get_application(g_task_get_source_object(task)) == NULL) {
        g_task_return_pointer(g_queue_pop_head(&waiting), NULL, NULL);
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

static void start(GtkWindow *window, Opening opening, GAsyncReadyCallback opened)
{
    GTask *task = g_task_new(window, NULL, opened, NULL);
    opening.options.catalog = &gw_catalog;
    opening.problem = gw_scenario_options_problem(&opening.options);
    g_task_set_task_data(task, g_memdup2(&opening, sizeof opening), opening_free);
    enqueue(task);
}

void gw_open_path(GtkWindow *window, const char *path, const GwScenarioOptions *options,
                  GAsyncReadyCallback opened)
{
    start(window,
          (Opening){.options = options != NULL ? gw_scenario_options_copy(options) : (GwScenarioOptions){0},
                    .origin.path = g_str_equal(path, "-") ? g_strdup(path) : gw_path_absolute(path)},
          opened);
}

GwDocument *gw_open_finish(GAsyncResult *result, char **source)
{
    const Opening *opening = g_task_get_task_data(G_TASK(result));
    *source = opening->is_source ? g_strdup(opening->origin.path) : NULL;
    return g_task_propagate_pointer(G_TASK(result), NULL);
}

/* Takes the paths. */
static gboolean open_paths(GtkWindow *window, GStrv given, GAsyncReadyCallback opened)
{
    g_auto(GStrv) paths = given;
    for (char **path = paths; *path != NULL; path++)
        gw_open_path(window, *path, NULL, opened);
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
