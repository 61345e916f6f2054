#include "ui/problems/problem-editor.h"

#include "core/base/error.h"
#include "core/problems/catalog.h"
#include "ui/problems/page-kind.h"
#include "ui/solution/source-editor.h"
#include "ui/widgets/widgets.h"
#include "ui/work/job.h"

struct _GwProblemEditor {
    GtkBox parent;
    GwSourceFile *file; /* NULL once it is going */
    GtkWidget *name, *fault;
    GwSourceEditor *editor; /* NULL until it is first shown */
    GArray *marks;
    GwOrigin tried; /* what was last loaded, well or not */
    GwJob *loading;
};

G_DEFINE_FINAL_TYPE(GwProblemEditor, gw_problem_editor, GTK_TYPE_BOX)

static guint loaded_signal;

typedef struct {
    char *path;
    const GwProblem *problem;
} Loading;

/* A file that reads well can still fail when it is asked for an answer. */
static void load_work(gpointer data, const GwCancel *cancel, GError **error)
{
    Loading *loading = data;
    loading->problem = gw_catalog.shelf->open(&gw_catalog, loading->path, error);
    if (loading->problem == NULL)
        return;
    g_autoptr(GwScenario) sample = gw_example_read(loading->problem, 0);
    const GwQuery query = gw_query(sample, 0, GW_DEPTH_ANSWER);
    g_autoptr(GwResult) result = gw_solve(&query, cancel);
    if (result != NULL && result->fault != NULL)
        gw_fail(error, GW_ERROR_PROBLEM, "%s", result->fault);
}

static void show_marks(GwProblemEditor *self)
{
    gw_source_editor_set_marks(self->editor, self->marks);
    if (self->marks->len > 0)
        gw_source_editor_reveal(self->editor, g_array_index(self->marks, GwMark, 0).line);
}

/* A fault is "FILE:LINE: cause", as a compiler's is. */
static void show_fault(GwProblemEditor *self, const char *fault)
{
    g_auto(GStrv) parts = g_regex_split_simple("(?s)^.*?:(\\d+): ", fault != NULL ? fault : "", 0, 0);
    g_autofree char *sentence = NULL;
    g_array_set_size(self->marks, 0);
    if (g_strv_length(parts) >= 3) {
        const GwMark mark = {GW_MARK_ERROR, gw_source_file_path(self->file),
                             (int)g_ascii_strtoll(parts[1], NULL, 10), g_strdup(parts[2])};
        g_array_append_val(self->marks, mark);
        sentence = g_strdup_printf(_("Line %d: %s"), mark.line, mark.text);
    }
    gw_label_show(self->fault, sentence != NULL ? sentence : fault);
    if (self->editor != NULL)
        show_marks(self);
    if (fault != NULL && !gtk_widget_get_mapped(GTK_WIDGET(self)))
        gw_widget_notify(self, fault);
}

static void load_done(gpointer owner, gpointer data, const GError *error)
{
    const Loading *loading = data;
    show_fault(owner, error != NULL ? error->message : NULL);
    if (loading->problem != NULL)
        g_signal_emit(owner, loaded_signal, 0, loading->problem);
}

static void loading_free(gpointer data)
{
    g_free(((Loading *)data)->path);
    g_free(data);
}

static void file_changed(GwProblemEditor *self)
{
    static const GwJobKind kind = {load_work, load_done, loading_free, N_("Opening…")};
    const GwOrigin *origin = gw_work_origin(self->file);
    g_autofree char *title = gw_work_title(self->file);
    gw_label_show(self->name, title);
    if (g_strcmp0(origin->path, self->tried.path) == 0 && g_strcmp0(origin->digest, self->tried.digest) == 0)
        return;
    gw_origin_clear(&self->tried);
    self->tried = gw_origin_copy(origin);
    g_autofree char *place = g_filename_display_name(origin->path);
    gtk_widget_set_tooltip_text(self->name, place);
    gw_job_start(&self->loading, &kind, self, g_memdup2(&(Loading){g_strdup(origin->path)}, sizeof(Loading)));
}

static void gw_problem_editor_map(GtkWidget *widget)
{
    GwProblemEditor *self = GW_PROBLEM_EDITOR(widget);
    if (self->editor == NULL) {
        self->editor = GW_SOURCE_EDITOR(gw_source_editor_new(self->file));
        gtk_box_insert_child_after(GTK_BOX(self), GTK_WIDGET(self->editor),
                                   gtk_widget_get_first_child(widget));
        show_marks(self);
    }
    GTK_WIDGET_CLASS(gw_problem_editor_parent_class)->map(widget);
}

static gboolean grab_focus(GtkWidget *widget)
{
    GwSourceEditor *editor = GW_PROBLEM_EDITOR(widget)->editor;
    return editor != NULL && gtk_widget_grab_focus(GTK_WIDGET(editor));
}

GtkWidget *gw_problem_editor_new(GwSourceFile *file)
{
    GwProblemEditor *self = g_object_new(GW_TYPE_PROBLEM_EDITOR, NULL);
    self->file = g_object_ref(file);
    g_signal_connect_object(file, "changed", G_CALLBACK(file_changed), self, G_CONNECT_SWAPPED);
    file_changed(self);
    return GTK_WIDGET(self);
}

GwSourceFile *gw_problem_editor_file(gpointer editor)
{
    return GW_PROBLEM_EDITOR(editor)->file;
}

static void gw_problem_editor_dispose(GObject *object)
{
    GwProblemEditor *self = GW_PROBLEM_EDITOR(object);
    gw_job_abandon(self->loading);
    if (self->file != NULL) {
        g_signal_handlers_disconnect_by_data(self->file, self);
        gw_origin_clear(&self->tried);
    }
    g_clear_object(&self->file);
    g_clear_pointer(&self->marks, g_array_unref);
    G_OBJECT_CLASS(gw_problem_editor_parent_class)->dispose(object);
}

static void gw_problem_editor_class_init(GwProblemEditorClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = gw_problem_editor_dispose;
    widget_class->map = gw_problem_editor_map;
    widget_class->grab_focus = grab_focus;
    gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE("ui/problem-editor.ui"));
    GW_BIND_CHILDREN(widget_class, GwProblemEditor, name, fault);
    loaded_signal = GW_SIGNAL_NEW(class, "loaded", 1, G_TYPE_POINTER);
}

static void gw_problem_editor_init(GwProblemEditor *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->marks = gw_marks_new();
}
