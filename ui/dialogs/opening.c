#include "ui/dialogs/opening.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/problems/catalog.h"
#include "core/run/languages.h"
#include "ui/dialogs/check-dialog.h"
#include "ui/document/preferences.h"
#include "ui/widgets/ask.h"

/* A reference-counted box: an ambiguous input outlives its job, while the user is asked. */
typedef struct {
    GwWindow *window;
    const GwScenarioOptions *options;
    const GwProblem *problem; /* or NULL */
    GwOrigin origin;          /* no path for pasted text */
    GBytes *bytes;
    GwScenario *scenario;
    const GwProblem *fitting[GW_N_PROBLEMS]; /* if it is ambiguous */
} Opening;

static void opening_clear(gpointer data)
{
    Opening *opening = data;
    g_free(opening->origin.path);
    g_free(opening->origin.digest);
    g_clear_pointer(&opening->bytes, g_bytes_unref);
    g_clear_pointer(&opening->scenario, gw_scenario_free);
}

static void opening_release(gpointer opening)
{
    g_rc_box_release_full(opening, opening_clear);
}

char *gw_digest(GBytes *bytes)
{
    return g_compute_checksum_for_bytes(G_CHECKSUM_SHA1, bytes);
}

static void open_work(gpointer data, const GwCancel *cancel, GError **error)
{
    Opening *opening = data;
    if (opening->bytes == NULL) {
        opening->bytes = gw_file_read(opening->origin.path, cancel, error);
        if (opening->bytes == NULL)
            return;
        opening->origin.digest = gw_digest(opening->bytes);
    }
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

static char *name_of(const Opening *opening)
{
    return opening->origin.path != NULL ? g_filename_display_basename(opening->origin.path)
                                        : g_strdup(_("Pasted input"));
}

static void start(Opening *opening);

static void problem_chosen(int button, gpointer data)
{
    Opening *opening = data;
    if (button == 0) {
        opening_release(opening);
        return;
    }
    opening->problem = opening->fitting[button - 1];
    start(opening);
}

static void ask_for_problem(Opening *opening)
{
    GwPrompt question = {
        _("Which problem is this for?"),
        _("The numbers make a legal input of more than one, and their lines do not tell which."),
        {_("_Cancel")}};
    for (int i = 0; i < GW_N_PROBLEMS && opening->fitting[i] != NULL; i++)
        question.buttons[i + 1] = _(opening->fitting[i]->title);
    gw_ask(GTK_WINDOW(opening->window), &question, problem_chosen, g_rc_box_acquire(opening));
}

/* The same file again, unchanged: there is nothing new to show. */
static GwDocumentView *find_twin(const Opening *opening)
{
    g_autoptr(GPtrArray) editors = gw_window_list_editors(opening->window);
    for (guint i = 0; i < editors->len && opening->origin.path != NULL; i++) {
        GwDocument *document = gw_document_view_document(editors->pdata[i]);
        const GwOrigin *origin = gw_document_origin(document);
        if (g_strcmp0(origin->path, opening->origin.path) == 0 &&
            g_strcmp0(origin->digest, opening->origin.digest) == 0 &&
            gw_scenario_equal(gw_document_scenario(document), opening->scenario))
            return editors->pdata[i];
    }
    return NULL;
}

static void show(Opening *opening, const char *name)
{
    if (opening->options != NULL)
        gw_scenario_options_apply(opening->options, opening->scenario);
    GwDocumentView *twin = find_twin(opening);
    if (twin != NULL) {
        gw_window_show_editor(opening->window, twin);
        return;
    }
    g_autoptr(GwDocument) document = gw_document_new(g_steal_pointer(&opening->scenario), name);
    if (opening->origin.path != NULL && g_file_test(opening->origin.path, G_FILE_TEST_IS_REGULAR)) {
        gw_document_set_origin(document, &opening->origin);
        gw_preferences_add_recent(opening->origin.path);
    } else {
        gw_document_mark_saved(document, GW_NEVER_SAVED);
    }
    gw_window_add(opening->window, document);
}

static void open_done(gpointer owner, gpointer data, const GError *error)
{
    Opening *opening = data;
    g_autofree char *name = name_of(opening);
    if (error == NULL) {
        show(opening, name);
    } else if (g_error_matches(error, GW_ERROR, GW_ERROR_AMBIGUOUS)) {
        ask_for_problem(opening);
    } else if (opening->bytes != NULL && opening->origin.path != NULL &&
               gw_language_of_path(opening->origin.path) != GW_LANGUAGE_GUESS) {
        /* A source file is made ready for checking, and no more than that. */
        gw_check_dialog_set_sources(gw_check_dialog_show(opening->window),
                                    (const char *const[]){opening->origin.path, NULL});
    } else if (!g_error_matches(error, GW_ERROR, GW_ERROR_CANCELLED)) {
        const GwLocation location = gw_error_location(error);
        g_autofree char *heading = g_strdup_printf(_("Could not open “%s”"), name);
        g_autofree char *detail =
            location.line > 0
                ? g_strdup_printf(_("Line %d, column %d: %s"), location.line, location.column, error->message)
                : gw_error_describe(error, name);
        gw_tell(GTK_WINDOW(opening->window), heading, detail);
    }
}

static void start(Opening *opening)
{
    static const GwJobKind kind = {open_work, open_done, opening_release};
    gw_activity_run(gw_window_activity(opening->window), _("Opening…"), (GwProgress){0}, &kind, NULL,
                    opening);
}

void gw_open_path(GwWindow *window, const char *path, const GwScenarioOptions *options)
{
    Opening *opening = g_rc_box_new0(Opening);
    opening->window = window;
    opening->options = options;
    opening->problem = options != NULL ? gw_scenario_options_problem(options) : NULL;
    opening->origin.path = g_str_equal(path, "-") ? g_strdup(path) : g_canonicalize_filename(path, NULL);
    start(opening);
}

static void open_bytes(GwWindow *window, GBytes *bytes)
{
    Opening *opening = g_rc_box_new0(Opening);
    opening->window = window;
    opening->bytes = bytes;
    start(opening);
}

static void open_paths(const char *const *paths, gpointer window)
{
    for (; *paths != NULL; paths++)
        gw_open_path(window, *paths, NULL);
}

void gw_open_chosen(GwWindow *window)
{
    gw_choose_files(GTK_WINDOW(window), _("Open"), open_paths, window);
}

static gboolean open_value(GwWindow *window, const GValue *value)
{
    if (G_VALUE_HOLDS_STRING(value)) {
        const char *text = g_value_get_string(value) != NULL ? g_value_get_string(value) : "";
        open_bytes(window, g_bytes_new(text, MIN(strlen(text), (gsize)GW_MAX_FILE_BYTES + 1)));
        return TRUE;
    }
    g_auto(GStrv) paths = gw_dropped_paths(value);
    open_paths((const char *const *)paths, window);
    return paths[0] != NULL;
}

static void clipboard_read(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(GwWindow) window = data;
    const GValue *value = gdk_clipboard_read_value_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (gtk_widget_get_realized(GTK_WIDGET(window)) && (value == NULL || !open_value(window, value)))
        gw_activity_notify(gw_window_activity(window), _("The clipboard holds no text to paste."), FALSE);
}

void gw_open_clipboard(GwWindow *window)
{
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(window));
    const gboolean has_files =
        gdk_content_formats_contain_gtype(gdk_clipboard_get_formats(clipboard), GDK_TYPE_FILE_LIST);
    gdk_clipboard_read_value_async(clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                   G_PRIORITY_DEFAULT, NULL, clipboard_read, g_object_ref(window));
}

void gw_opening_accept_drops(GwWindow *window)
{
    GType types[] = {GDK_TYPE_FILE_LIST, G_TYPE_STRING};
    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);
    gtk_drop_target_set_gtypes(target, types, G_N_ELEMENTS(types));
    g_signal_connect_swapped(target, "drop", G_CALLBACK(open_value), window);
    gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(target));
}
