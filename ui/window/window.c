#include "ui/window/window.h"

#include "core/problems/catalog.h"
#include "ui/dialogs/closing.h"
#include "ui/dialogs/opening.h"
#include "ui/document/preferences.h"
#include "ui/widgets/widgets.h"
#include "ui/window/actions.h"
#include "ui/window/menus.h"
#include "ui/window/page.h"

struct _GwWindow {
    GtkApplicationWindow parent;
    GtkStack *pages;
    GtkMenuButton *open_menu, *main_menu;
    GwActivity *activity;
    gboolean presenting;
    gboolean is_live; /* built, and not yet being destroyed */
};

G_DEFINE_FINAL_TYPE(GwWindow, gw_window, GTK_TYPE_APPLICATION_WINDOW)

static guint documents_changed_signal;

static GtkWidget *page_for(GwWindow *self, const GwProblem *problem)
{
    return gtk_stack_get_child_by_name(self->pages, problem->id);
}

static GtkWidget *page_of(GwWindow *self, GwDocumentView *editor)
{
    return page_for(self, gw_document_problem(gw_document_view_document(editor)));
}

GwDocumentView *gw_window_editor(GwWindow *self)
{
    return gw_page_editor(gtk_stack_get_visible_child(self->pages));
}

GwDocument *gw_window_document(GwWindow *self)
{
    return gw_document_view_document(gw_window_editor(self));
}

GPtrArray *gw_window_list_editors(GwWindow *self)
{
    GPtrArray *editors = g_ptr_array_new();
    for (int i = 0; i < GW_N_PROBLEMS; i++)
        gw_page_list_editors(page_for(self, gw_catalog.problems[i]), editors);
    return editors;
}

GwActivity *gw_window_activity(GwWindow *self)
{
    return self->activity;
}

static void update(GwWindow *self)
{
    if (!self->is_live ||
        gtk_notebook_get_current_page(GTK_NOTEBOOK(gtk_stack_get_visible_child(self->pages))) < 0)
        return;
    GwDocument *document = gw_window_document(self);
    g_autofree char *title = g_strdup_printf("%s%s – Gridwalk", gw_document_is_modified(document) ? "• " : "",
                                             gw_document_name(document));
    if (g_strcmp0(title, gtk_window_get_title(GTK_WINDOW(self))) != 0)
        gtk_window_set_title(GTK_WINDOW(self), title);
    gw_document_view_set_presenting(gw_window_editor(self), self->presenting);
    gw_actions_update(self);
}

static void document_changed(GwWindow *self, GwChanges changes)
{
    if (!self->is_live || !(changes & GW_CHANGED_FILE))
        return;
    if (changes & GW_CHANGED_SCENARIO)
        gw_activity_withdraw_undo(self->activity);
    update(self);
    g_signal_emit(self, documents_changed_signal, 0);
}

static void editor_added(GwWindow *self, GwDocumentView *editor)
{
    GwDocument *document = gw_document_view_document(editor);
    g_signal_connect_object(document, "changed", G_CALLBACK(document_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "notice", G_CALLBACK(gw_activity_notify), self->activity,
                            G_CONNECT_SWAPPED);
}

static void front_changed(GwWindow *self)
{
    document_changed(self, GW_CHANGED_ALL);
}

static void page_changed(GwWindow *self)
{
    if (!self->is_live)
        return;
    gw_document_view_focus(gw_window_editor(self));
    front_changed(self);
}

void gw_window_show_problem(GwWindow *self, const GwProblem *problem)
{
    /* A stack hands the focus to the new page's first control, which would select the text there. */
    if (gtk_stack_get_visible_child(self->pages) != page_for(self, problem))
        gtk_window_set_focus(GTK_WINDOW(self), NULL);
    gtk_stack_set_visible_child(self->pages, page_for(self, problem));
}

void gw_window_show_editor(GwWindow *self, GwDocumentView *editor)
{
    gw_window_show_problem(self, gw_document_problem(gw_document_view_document(editor)));
    gw_page_show(page_of(self, editor), editor);
}

GwDocumentView *gw_window_add(GwWindow *self, GwDocument *document)
{
    GwDocumentView *editor = gw_page_add(page_for(self, gw_document_problem(document)), document);
    gw_window_show_editor(self, editor);
    front_changed(self);
    return editor;
}

void gw_window_remove(GwWindow *self, GwDocumentView *editor)
{
    gw_page_remove(page_of(self, editor), editor);
    front_changed(self);
}

gboolean gw_window_is_presenting(GwWindow *self)
{
    return self->presenting;
}

void gw_window_set_presenting(GwWindow *self, gboolean presenting)
{
    self->presenting = presenting;
    (presenting ? gtk_window_fullscreen : gtk_window_unfullscreen)(GTK_WINDOW(self));
    (presenting ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(GTK_WIDGET(self), "presenting");
    update(self);
    gw_document_view_focus(gw_window_editor(self));
    if (presenting)
        gw_activity_notify(self->activity, _("F11 leaves the presentation."), FALSE);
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

static gboolean gw_window_close_request(GtkWindow *window)
{
    remember(GW_WINDOW(window));
    gw_close_window(GW_WINDOW(window));
    return TRUE;
}

/* GTK disposes of a window only when its last reference goes, and work must end when the user closes it. */
static void gw_window_unrealize(GtkWidget *widget)
{
    GwWindow *self = GW_WINDOW(widget);
    self->is_live = FALSE;
    gw_activity_abandon_all(self->activity);
    GTK_WIDGET_CLASS(gw_window_parent_class)->unrealize(widget);
}

/* Drawing the icon at several sizes need not hold up the first frame. */
static void set_icon(GtkWindow *window, GdkFrameClock *clock)
{
    g_signal_handlers_disconnect_by_func(clock, set_icon, window);
    gtk_window_set_icon_name(window, GW_APP_ID);
}

static void gw_window_realize(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(gw_window_parent_class)->realize(widget);
    g_signal_connect_object(gtk_widget_get_frame_clock(widget), "after-paint", G_CALLBACK(set_icon), widget,
                            G_CONNECT_SWAPPED);
}

GwWindow *gw_window_new(GtkApplication *application)
{
    GwWindow *self = g_object_new(GW_TYPE_WINDOW, "application", application, NULL);
    for (int i = 0; i < GW_N_PROBLEMS; i++) {
        const GwProblem *problem = gw_catalog.problems[i];
        GtkWidget *page = gw_page_new(problem);
        gtk_stack_add_titled(self->pages, page, problem->id, _(problem->title));
        g_signal_connect_swapped(page, "page-added", G_CALLBACK(editor_added), self);
        g_signal_connect_swapped(page, "notify::page", G_CALLBACK(front_changed), self);
    }
    gw_actions_add(self);
    gw_menus_attach(self->open_menu, self->main_menu);
    gw_opening_accept_drops(self);
    recall(self);
    g_signal_connect_swapped(self->pages, "notify::visible-child", G_CALLBACK(page_changed), self);
    self->is_live = TRUE;
    page_changed(self);
    return self;
}

static void gw_window_class_init(GwWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->realize = gw_window_realize;
    widget_class->unrealize = gw_window_unrealize;
    GTK_WINDOW_CLASS(class)->close_request = gw_window_close_request;
    g_type_ensure(GW_TYPE_ACTIVITY);
    gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE("ui/window.ui"));
    gtk_widget_class_bind_template_child(widget_class, GwWindow, pages);
    gtk_widget_class_bind_template_child(widget_class, GwWindow, open_menu);
    gtk_widget_class_bind_template_child(widget_class, GwWindow, main_menu);
    gtk_widget_class_bind_template_child(widget_class, GwWindow, activity);
    documents_changed_signal = g_signal_new("documents-changed", GW_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL,
                                            NULL, NULL, G_TYPE_NONE, 0);
}

static void gw_window_init(GwWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
