#include "ui/window/window.h"

#include "core/problems/catalog.h"
#include "ui/dialogs/closing.h"
#include "ui/widgets/widgets.h"
#include "ui/window/menus.h"
#include "ui/work/job.h"
#include "ui/work/preferences.h"

struct _GwWindow {
    GtkApplicationWindow parent;
    GtkStack *pages;
    GtkMenuButton *open_menu, *main_menu;
    GwActivity *activity;
    GListModel *works;
    gboolean presenting, is_closing;
    gboolean is_live; /* built, and not yet being destroyed */
};

G_DEFINE_FINAL_TYPE(GwWindow, gw_window, GTK_TYPE_APPLICATION_WINDOW)

static guint work_changed_signal;

GwPage *gw_window_page_for(GwWindow *self, const GwProblem *problem)
{
    return GW_PAGE(gtk_stack_get_child_by_name(self->pages, problem->id));
}

GwPage *gw_window_page(GwWindow *self)
{
    return GW_PAGE(gtk_stack_get_visible_child(self->pages));
}

GwDocumentView *gw_window_view(GwWindow *self)
{
    return gw_page_front(gw_window_page(self));
}

GwDocument *gw_window_document(GwWindow *self)
{
    return gw_pane_document(gw_window_view(self));
}

GListModel *gw_window_works(GwWindow *self)
{
    return self->works;
}

GwActivity *gw_window_activity(GwWindow *self)
{
    return self->activity;
}

static void show_title(GwWindow *self)
{
    g_autofree char *name = gw_work_title(gw_window_document(self));
    g_autofree char *title = g_strdup_printf("%s – Gridwalk", name);
    if (g_strcmp0(title, gtk_window_get_title(GTK_WINDOW(self))) != 0)
        gtk_window_set_title(GTK_WINDOW(self), title);
}

static void document_changed(GwWindow *self, GwChanges changes)
{
    if (!self->is_live || !(changes & GW_CHANGED_FILE))
        return;
    if (changes & GW_CHANGED_SCENARIO)
        gw_activity_withdraw_undo(self->activity);
    show_title(self);
}

static void work_touched(GwWindow *self)
{
    if (self->is_live)
        g_signal_emit(self, work_changed_signal, 0);
}

static void works_changed(GwWindow *self, guint position, guint removed, guint added)
{
    for (guint i = position; i < position + added; i++) {
        g_autoptr(GwWork) work = g_list_model_get_item(self->works, i);
        g_signal_connect_object(work, "touched", G_CALLBACK(work_touched), self, G_CONNECT_SWAPPED);
        if (!GW_IS_DOCUMENT(work))
            continue;
        g_signal_connect_object(work, "changed", G_CALLBACK(document_changed), self, G_CONNECT_SWAPPED);
        g_signal_connect_object(work, "notice", G_CALLBACK(gw_activity_notify), self->activity,
                                G_CONNECT_SWAPPED);
    }
    work_touched(self);
}

static void show_side_pane(GwWindow *self)
{
    g_autofree char *name = g_settings_get_string(gw_preferences(), "side-pane");
    if (self->is_live)
        gw_page_set_side_pane(gw_window_page(self), self->presenting ? "" : name);
}

static void front_changed(GwWindow *self)
{
    if (!self->is_live)
        return;
    GwDocumentView *view = gw_window_view(self);
    /* Under another name than in the view, or GTK would mix up their states. */
    gtk_widget_insert_action_group(GTK_WIDGET(self), "front", gw_document_view_actions(view));
    gw_document_view_set_presenting(view, self->presenting);
    document_changed(self, GW_CHANGED_ALL);
}

static void page_changed(GwWindow *self)
{
    if (!self->is_live)
        return;
    gtk_widget_grab_focus(GTK_WIDGET(gw_window_view(self)));
    show_side_pane(self);
    front_changed(self);
}

void gw_window_show_problem(GwWindow *self, const GwProblem *problem)
{
    /* A stack hands the focus to the new page's first control, which would select the text there. */
    if (gw_window_page(self) != gw_window_page_for(self, problem))
        gtk_window_set_focus(GTK_WINDOW(self), NULL);
    gtk_stack_set_visible_child(self->pages, GTK_WIDGET(gw_window_page_for(self, problem)));
}

void gw_window_show(GwWindow *self, GwDocument *document)
{
    GwPage *page = gw_window_page_for(self, gw_document_problem(document));
    GwDocumentView *view = gw_page_show(page, document);
    gw_window_show_problem(self, gw_document_problem(document));
    gtk_widget_grab_focus(GTK_WIDGET(view));
}

void gw_window_show_side_pane(GwWindow *self, const char *name)
{
    if (self->presenting)
        gw_window_set_presenting(self, FALSE);
    g_settings_set_string(gw_preferences(), "side-pane", name);
    show_side_pane(self);
    gw_page_focus_side_pane(gw_window_page(self));
}

void gw_window_show_source(GwWindow *self, GwSourceFile *source)
{
    gw_window_show_problem(self, gw_source_file_problem(source));
    gw_window_show_side_pane(self, "solution");
    gw_page_show_source(gw_window_page(self), source);
    gw_page_focus_side_pane(gw_window_page(self));
}

gboolean gw_window_is_presenting(GwWindow *self)
{
    return self->presenting;
}

void gw_window_set_presenting(GwWindow *self, gboolean presenting)
{
    self->presenting = presenting;
    (presenting ? gtk_window_fullscreen : gtk_window_unfullscreen)(GTK_WINDOW(self));
    gw_widget_set_class(GTK_WIDGET(self), "presenting", presenting);
    page_changed(self);
    if (presenting)
        gw_activity_notify(self->activity, _("F11 leaves the presentation."), FALSE);
    else
        gw_activity_hide_notice(self->activity);
}

static void remember(GwWindow *self)
{
    int width = 0;
    int height = 0;
    gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
    if (!self->presenting)
        g_settings_set(gw_preferences(), "window-size", "(ii)", width, height);
    g_settings_set_boolean(gw_preferences(), "maximized", gtk_window_is_maximized(GTK_WINDOW(self)));
    g_settings_set_string(gw_preferences(), "page", gtk_stack_get_visible_child_name(self->pages));
}

static void recall(GwWindow *self)
{
    int width = 0;
    int height = 0;
    g_settings_get(gw_preferences(), "window-size", "(ii)", &width, &height);
    gtk_window_set_default_size(GTK_WINDOW(self), CLAMP(width, 1, G_MAXINT16), CLAMP(height, 1, G_MAXINT16));
    if (g_settings_get_boolean(gw_preferences(), "maximized"))
        gtk_window_maximize(GTK_WINDOW(self));
    g_autofree char *page = g_settings_get_string(gw_preferences(), "page");
    if (gw_catalog_find(&gw_catalog, page) != NULL)
        gw_window_show_problem(self, gw_catalog_find(&gw_catalog, page));
}

static void closing_ended(GObject *window, GAsyncResult *result, gpointer data)
{
    GW_WINDOW(window)->is_closing = FALSE;
}

static gboolean gw_window_close_request(GtkWindow *window)
{
    GwWindow *self = GW_WINDOW(window);
    if (self->is_closing)
        return TRUE;
    self->is_closing = TRUE;
    remember(self);
    gw_close_window(window, self->works, closing_ended);
    return TRUE;
}

/* GTK disposes of a window only when its last reference goes, and work must end when the user closes it. */
static void gw_window_unrealize(GtkWidget *widget)
{
    GwWindow *self = GW_WINDOW(widget);
    self->is_live = FALSE;
    gw_jobs_on_show_cancel();
    for (int i = 0; i < GW_N_PROBLEMS; i++)
        gw_solution_stop(gw_page_solution(gw_window_page_for(self, gw_catalog.problems[i])));
    GTK_WIDGET_CLASS(gw_window_parent_class)->unrealize(widget);
}

/* Drawing the icon at several sizes need not hold up the first frame. */
static void set_icon(GtkWidget *window, gconstpointer name)
{
    gtk_window_set_icon_name(GTK_WINDOW(window), name);
}

GwWindow *gw_window_new(GtkApplication *application)
{
    GwWindow *self = g_object_new(GW_TYPE_WINDOW, "application", application, NULL);
    GListStore *lists = g_list_store_new(G_TYPE_LIST_MODEL);
    for (int i = 0; i < GW_N_PROBLEMS; i++) {
        const GwProblem *problem = gw_catalog.problems[i];
        GwPage *page = gw_page_new(problem);
        gtk_stack_add_titled(self->pages, GTK_WIDGET(page), problem->id, _(problem->title));
        g_signal_connect_swapped(page, "front-changed", G_CALLBACK(front_changed), self);
        g_list_store_append(lists, gw_page_documents(page));
        g_list_store_append(lists, gw_solution_sources(gw_page_solution(page)));
    }
    self->works = G_LIST_MODEL(gtk_flatten_list_model_new(G_LIST_MODEL(lists)));
    g_signal_connect_object(self->works, "items-changed", G_CALLBACK(works_changed), self, G_CONNECT_SWAPPED);
    gw_menus_attach(self->open_menu, self->main_menu);
    g_signal_connect_object(gw_preferences(), "changed::side-pane", G_CALLBACK(show_side_pane), self,
                            G_CONNECT_SWAPPED);
    recall(self);
    g_signal_connect_swapped(self->pages, "notify::visible-child", G_CALLBACK(page_changed), self);
    self->is_live = TRUE;
    page_changed(self);
    return self;
}

static void gw_window_finalize(GObject *object)
{
    GwWindow *self = GW_WINDOW(object);
    g_object_unref(self->works);
    G_OBJECT_CLASS(gw_window_parent_class)->finalize(object);
}

static void gw_window_class_init(GwWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = gw_window_finalize;
    widget_class->unrealize = gw_window_unrealize;
    GTK_WINDOW_CLASS(class)->close_request = gw_window_close_request;
    g_type_ensure(GW_TYPE_ACTIVITY);
    gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE("ui/window.ui"));
    GW_BIND_CHILDREN(widget_class, GwWindow, pages, open_menu, main_menu, activity);
    work_changed_signal = GW_SIGNAL_NEW(class, "work-changed", 0);
}

static void gw_window_init(GwWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gw_widget_after_first_frame(GTK_WIDGET(self), set_icon, GW_APP_ID);
}
