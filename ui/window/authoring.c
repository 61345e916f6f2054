#include "ui/window/authoring.h"

#include "core/base/error.h"
#include "core/problems/catalog.h"
#include "core/problems/grid/shelf.h"
#include "ui/problems/problem-editor.h"
#include "ui/program/source-reading.h"
#include "ui/widgets/ask.h"
#include "ui/widgets/widgets.h"
#include "ui/work/preferences.h"

/* By its file, or else by that file's path. NULL if there is none. */
static GtkWidget *find_editor(GwWindow *window, GwSourceFile *file, const char *path)
{
    GtkWidget *editor = gtk_widget_get_first_child(GTK_WIDGET(gw_window_editors(window)));
    while (editor != NULL && gw_problem_editor_file(editor) != file &&
           (path == NULL || g_strcmp0(path, gw_work_origin(gw_problem_editor_file(editor))->path) != 0))
        editor = gtk_widget_get_next_sibling(editor);
    return editor;
}

static GtkWidget *open_editor(GwWindow *window, const char *path, GError **error)
{
    g_autoptr(GwSourceFile) file =
        find_editor(window, NULL, path) == NULL ? gw_problem_file_open(path, error) : NULL;
    if (file != NULL)
        gw_window_add_problem_file(window, file);
    return find_editor(window, NULL, path);
}

static gboolean wants_editor(void)
{
    g_autofree char *pane = g_settings_get_string(gw_preferences(), "side-pane");
    return g_str_equal(pane, "file");
}

/* `editor` may be NULL. */
static void put_in_front(GwWindow *window, GtkWidget *editor)
{
    GtkWidget *editors = GTK_WIDGET(gw_window_editors(window));
    const gboolean is_shown = editor != NULL && wants_editor() && !gw_window_is_presenting(window);
    const gboolean is_new = is_shown && !gtk_widget_get_visible(editors);
    if (editor != NULL)
        gtk_stack_set_visible_child(GTK_STACK(editors), editor);
    if (!is_shown && gw_widget_holds_focus(editors))
        gtk_widget_grab_focus(GTK_WIDGET(gw_window_view(window)));
    gtk_widget_set_visible(editors, is_shown);
    gtk_widget_set_visible(gw_window_edit_button(window), editor != NULL);
    if (is_new)
        gtk_widget_grab_focus(editor);
}

static GtkWidget *pages_editor(GwWindow *window)
{
    const char *path = gw_page_problem(gw_window_page(window))->path;
    return path != NULL ? open_editor(window, path, NULL) : NULL;
}

static void pane_changed(GwWindow *window)
{
    put_in_front(window, pages_editor(window));
}

static void page_shown(GwWindow *window)
{
    if (pages_editor(window) == NULL && wants_editor())
        g_settings_set_string(gw_preferences(), "side-pane", "");
    pane_changed(window);
}

static void loaded(GwWindow *window, const GwProblem *problem, GtkWidget *editor)
{
    const gboolean had_focus = gw_widget_holds_focus(editor);
    gw_page_set_problem(gw_window_page_for(window, problem), problem);
    if (gtk_widget_get_mapped(editor))
        gw_window_show_problem(window, problem);
    if (had_focus)
        gtk_widget_grab_focus(editor);
}

/* Its page goes on following the file, as that is on disk. */
static void file_closed(GwWindow *window, GwSourceFile *file)
{
    GtkWidget *editor = find_editor(window, file, NULL);
    if (gtk_widget_get_mapped(editor))
        gw_window_show_side_pane(window, "");
    gtk_stack_remove(gw_window_editors(window), editor);
    pane_changed(window);
}

void gw_window_add_problem_file(GwWindow *window, GwSourceFile *file)
{
    GtkWidget *namesake = find_editor(window, NULL, gw_work_origin(file)->path);
    GtkWidget *editor = gw_problem_editor_new(file);
    g_signal_connect_object(editor, "loaded", G_CALLBACK(loaded), window, G_CONNECT_SWAPPED);
    gtk_stack_add_child(gw_window_editors(window), editor);
    gw_window_add_work(window, file);
    g_signal_connect_object(file, "closed", G_CALLBACK(file_closed), window, G_CONNECT_SWAPPED);
    g_autoptr(GwSourceFile) old = namesake != NULL ? g_object_ref(gw_problem_editor_file(namesake)) : NULL;
    if (old != NULL && !gw_work_is_modified(old) && gw_work_begin_closing(old))
        gw_work_end_closing(old, TRUE);
}

void gw_window_show_problem_file(GwWindow *window, GwSourceFile *file)
{
    g_autoptr(GPtrArray) pages = gw_window_list_pages(window);
    for (guint i = 0; i < pages->len; i++) {
        const GwProblem *problem = gw_page_problem(pages->pdata[i]);
        if (problem->path != NULL && g_strcmp0(problem->path, gw_work_origin(file)->path) == 0)
            gw_window_show_problem(window, problem);
    }
    gw_window_show_side_pane(window, "file");
    put_in_front(window, find_editor(window, file, NULL));
    gtk_widget_grab_focus(find_editor(window, file, NULL));
}

void gw_window_edit_problem(GwWindow *window, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *whole_path = g_canonicalize_filename(path, NULL);
    GtkWidget *editor = open_editor(window, whole_path, &error);
    if (editor != NULL) {
        gw_window_show_problem_file(window, gw_problem_editor_file(editor));
        return;
    }
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *heading = g_strdup_printf(_("Could not open “%s”"), name);
    g_autofree char *detail = gw_error_describe(error, name);
    gw_tell(GTK_WINDOW(window), heading, detail);
}

GwSourceFile *gw_window_problem_file(GwWindow *window)
{
    GtkStack *editors = gw_window_editors(window);
    return gtk_widget_get_visible(GTK_WIDGET(editors))
               ? gw_problem_editor_file(gtk_stack_get_visible_child(editors))
               : NULL;
}

/* Returns its path. It never replaces a file. */
static char *write_template(const char *id, GError **error)
{
    g_autoptr(GError) fault = NULL;
    if (!gw_problem_id_check(&gw_catalog, id, error))
        return NULL;
    if (gw_catalog_find(&gw_catalog, id, &fault) != NULL || fault != NULL) {
        gw_fail(error, GW_ERROR_INPUT, _("You have a problem “%s” already. Choose another name."), id);
        return NULL;
    }
    g_autofree char *folder = gw_problem_folder();
    g_autofree char *text = gw_problem_template(id);
    g_autoptr(GFile) file =
        g_file_new_build_filename(folder, gw_phrase("%s" GW_PROBLEM_SUFFIX, id).text, NULL);
    g_mkdir_with_parents(folder, 0777);
    g_autoptr(GOutputStream) out = G_OUTPUT_STREAM(g_file_create(file, G_FILE_CREATE_NONE, NULL, error));
    return out != NULL && g_output_stream_write_all(out, text, strlen(text), NULL, NULL, error) &&
                   g_output_stream_close(out, NULL, error)
               ? g_file_get_path(file)
               : NULL;
}

static void ask_for_id(GwWindow *window, const char *id, const char *detail);

static void id_given(GObject *window, GAsyncResult *result, gpointer data)
{
    g_autoptr(GtkEntryBuffer) typed = data;
    if (gw_ask_finish(result) == 0)
        return;
    g_autoptr(GError) error = NULL;
    g_autofree char *path = write_template(gtk_entry_buffer_get_text(typed), &error);
    if (path != NULL)
        gw_window_edit_problem(GW_WINDOW(window), path);
    else
        ask_for_id(GW_WINDOW(window), gtk_entry_buffer_get_text(typed), error->message);
}

static void ask_for_id(GwWindow *window, const char *id, const char *detail)
{
    GtkEntryBuffer *typed = gtk_entry_buffer_new(id, -1);
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "buffer", typed, "activates-default", TRUE, NULL);
    gw_widget_name(entry, _("The problem’s id"));
    gw_ask(GTK_WINDOW(window),
           &(GwPrompt){_("New Problem"), detail, GW_BUTTONS(_("_Cancel"), _("C_reate")), 0, entry, TRUE},
           id_given, typed);
}

void gw_window_new_problem(GwWindow *window)
{
    ask_for_id(window, "my-problem", _("Give it an id: one short word, which names its file."));
}

static void stop_following(GwWindow *window)
{
    g_signal_handlers_disconnect_by_func(gw_preferences(), pane_changed, window);
    for (GtkWidget *editor = gtk_widget_get_first_child(GTK_WIDGET(gw_window_editors(window)));
         editor != NULL; editor = gtk_widget_get_next_sibling(editor))
        g_signal_handlers_disconnect_by_func(editor, loaded, window);
}

void gw_authoring_attach(GwWindow *window)
{
    g_signal_connect(window, "page-shown", G_CALLBACK(page_shown), NULL);
    g_signal_connect(window, "unrealize", G_CALLBACK(stop_following), NULL);
    g_signal_connect_object(gw_preferences(), "changed::side-pane", G_CALLBACK(pane_changed), window,
                            G_CONNECT_SWAPPED);
    page_shown(window);
}
