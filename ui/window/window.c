#include "ui/window/window.h"

#include "core/problems/catalog.h"
#include "ui/dialogs/closing.h"
#include "ui/dialogs/opening.h"
#include "ui/widgets/popovers.h"
#include "ui/widgets/stock.h"
#include "ui/widgets/widgets.h"
#include "ui/window/activity.h"
#include "ui/window/gallery.h"
#include "ui/window/menus.h"
#include "ui/work/job.h"
#include "ui/work/preferences.h"

enum { TOAST_SECONDS = 6, WIDEST_TOAST = 80, LONGEST_TITLE = 28 };

struct _GwWindow {
    GtkApplicationWindow parent;
    GtkStack *pages, *editors;
    GtkMenuButton *gallery, *open_menu, *main_menu;
    GtkWidget *header, *heading, *activity, *edit;
    AdwToastOverlay *toasts;
    AdwToast *toast;   /* on show; or NULL */
    GListStore *lists; /* borrowed from the works, which are their items */
    GListModel *works;
    GListStore *pageless; /* likewise, and one of those lists */
    gboolean presenting, is_closing;
    gboolean is_live; /* built, and not yet being destroyed */
};

G_DEFINE_FINAL_TYPE(GwWindow, gw_window, GTK_TYPE_APPLICATION_WINDOW)

static guint work_changed_signal, page_shown_signal;

static void front_changed(GwWindow *self);

GwPage *gw_window_page_for(GwWindow *self, const GwProblem *problem)
{
    GwPage *page = GW_PAGE(gtk_stack_get_child_by_name(self->pages, problem->id));
    if (page != NULL)
        return page;
    page = gw_page_new(problem);
    g_signal_connect_swapped(page, "front-changed", G_CALLBACK(front_changed), self);
    g_list_store_append(self->lists, gw_page_documents(page));
    g_list_store_append(self->lists, gw_solution_sources(gw_page_solution(page)));
    gtk_stack_add_named(self->pages, GTK_WIDGET(page), problem->id);
    return page;
}

GPtrArray *gw_window_list_pages(GwWindow *self)
{
    GPtrArray *pages = g_ptr_array_new();
    for (int i = 0; i < gw_catalog.count; i++)
        if (gtk_stack_get_child_by_name(self->pages, gw_catalog.problems[i]->id) != NULL)
            g_ptr_array_add(pages, gw_window_page_for(self, gw_catalog.problems[i]));
    for (GtkWidget *page = gtk_widget_get_first_child(GTK_WIDGET(self->pages)); page != NULL;
         page = gtk_widget_get_next_sibling(page))
        if (!g_ptr_array_find(pages, page, NULL))
            g_ptr_array_add(pages, page);
    return pages;
}

GtkStack *gw_window_editors(GwWindow *self)
{
    return self->editors;
}

GtkWidget *gw_window_edit_button(GwWindow *self)
{
    return self->edit;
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

static void forget_work(GwWindow *self, GwWork *work)
{
    guint position = 0;
    if (g_list_store_find(self->pageless, work, &position))
        g_list_store_remove(self->pageless, position);
}

gboolean gw_window_add_work(GwWindow *self, gpointer work)
{
    if (g_list_store_find(self->pageless, work, NULL))
        return FALSE;
    g_list_store_append(self->pageless, work);
    g_signal_connect_object(work, "closed", G_CALLBACK(forget_work), self, G_CONNECT_SWAPPED);
    return TRUE;
}

static void forget_toast(GwWindow *self, AdwToast *toast)
{
    if (toast == self->toast)
        g_clear_object(&self->toast);
}

static void dismiss_toast(GwWindow *self)
{
    g_autoptr(AdwToast) toast = g_steal_pointer(&self->toast);
    if (toast != NULL)
        adw_toast_dismiss(toast);
}

/* A toast's own title is markup, and is cut at one line. */
void gw_window_notify(GwWindow *self, const char *sentence, gboolean offers_undo)
{
    G_GNUC_UNUSED g_auto(GwStillness) still = gw_stillness();
    dismiss_toast(self);
    GtkWidget *label = g_object_new(
        GTK_TYPE_LABEL, "label", sentence, "width-chars", (int)MIN(g_utf8_strlen(sentence, -1), WIDEST_TOAST),
        "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "accessible-role", GTK_ACCESSIBLE_ROLE_ALERT, NULL);
    self->toast = g_object_new(ADW_TYPE_TOAST, "custom-title", label, "timeout", TOAST_SECONDS, NULL);
    g_signal_connect_object(self->toast, "dismissed", G_CALLBACK(forget_toast), self, G_CONNECT_SWAPPED);
    if (offers_undo)
        g_object_set(self->toast, "button-label", _("Undo"), "action-name", "front.undo", NULL);
    adw_toast_overlay_add_toast(self->toasts, g_object_ref(self->toast));
}

static void show_activity(GwWindow *self)
{
    if (self->is_live)
        gtk_stack_set_visible_child(GTK_STACK(gtk_widget_get_parent(self->heading)),
                                    gtk_widget_get_visible(self->activity) ? self->activity : self->heading);
}

static void show_title(GwWindow *self)
{
    g_autofree char *name = gw_work_title(gw_window_document(self));
    g_autofree char *title = g_strdup_printf("%s – Gridwalk", name);
    adw_window_title_set_title(ADW_WINDOW_TITLE(self->heading), name);
    if (g_strcmp0(title, gtk_window_get_title(GTK_WINDOW(self))) != 0)
        gtk_window_set_title(GTK_WINDOW(self), title);
}

static void document_changed(GwWindow *self, GwChanges changes)
{
    if (!self->is_live || !(changes & GW_CHANGED_FILE))
        return;
    /* An offer to undo is wrong once there is a newer edit. */
    if ((changes & GW_CHANGED_SCENARIO) && self->toast != NULL &&
        adw_toast_get_action_name(self->toast) != NULL)
        dismiss_toast(self);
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
        g_signal_handlers_disconnect_by_data(work, self); /* it may only have moved */
        g_signal_connect_object(work, "touched", G_CALLBACK(work_touched), self, G_CONNECT_SWAPPED);
        if (!GW_IS_DOCUMENT(work))
            continue;
        g_signal_connect_object(work, "changed", G_CALLBACK(document_changed), self, G_CONNECT_SWAPPED);
        g_signal_connect_object(work, "notice", G_CALLBACK(gw_window_notify), self, G_CONNECT_SWAPPED);
    }
    work_touched(self);
}

static void show_side_pane(GwWindow *self)
{
    if (!self->is_live)
        return;
    g_autofree char *name = g_settings_get_string(gw_preferences(), "side-pane");
    GwPage *page = gw_window_page(self);
    const gboolean shows_code = g_settings_get_boolean(gw_preferences(), "code-on-stage") &&
                                g_list_model_get_n_items(gw_solution_sources(gw_page_solution(page))) > 0;
    gw_page_set_side_pane(page, !self->presenting ? name : shows_code ? "solution" : "", self->presenting);
}

static void front_changed(GwWindow *self)
{
    if (!self->is_live)
        return;
    GwDocumentView *view = gw_window_view(self);
    const GwProblem *problem = gw_page_problem(gw_window_page(self));
    const char *title = _(problem->title);
    g_autofree char *start = g_utf8_substring(title, 0, MIN(g_utf8_strlen(title, -1), LONGEST_TITLE));
    const GwPhrase label = gw_phrase("%s%s", start, g_str_equal(start, title) ? "" : "…");
    if (g_strcmp0(label.text, gtk_menu_button_get_label(self->gallery)) != 0)
        gtk_menu_button_set_label(self->gallery, label.text);
    gw_open_prefer(GTK_WINDOW(self), problem);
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
    g_signal_emit(self, page_shown_signal, 0);
}

void gw_window_show_problem(GwWindow *self, const GwProblem *problem)
{
    /* A stack hands the focus to the new page's first control, which would select the text there. */
    if (gw_window_page(self) != gw_window_page_for(self, problem))
        gtk_window_set_focus(GTK_WINDOW(self), NULL);
    gtk_stack_set_visible_child(self->pages, GTK_WIDGET(gw_window_page_for(self, problem)));
}

void gw_window_open_gallery(GwWindow *self)
{
    if (!self->presenting)
        gtk_menu_button_popup(self->gallery);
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
    gw_popovers_close();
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
    gtk_widget_set_visible(self->header, !presenting);
    page_changed(self);
    if (presenting)
        gw_window_notify(self, _("F11 leaves the presentation."), FALSE);
    else
        dismiss_toast(self);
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
    const GwProblem *last = gw_catalog_find(&gw_catalog, page, NULL);
    gw_window_show_problem(self, last != NULL ? last : gw_catalog.simplest);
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
    g_autoptr(GPtrArray) pages = gw_window_list_pages(self);
    for (guint i = 0; i < pages->len; i++)
        gw_solution_stop(gw_page_solution(pages->pdata[i]));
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
    self->lists = g_list_store_new(G_TYPE_LIST_MODEL);
    self->works = G_LIST_MODEL(gtk_flatten_list_model_new(G_LIST_MODEL(self->lists)));
    g_autoptr(GListStore) pageless = self->pageless = g_list_store_new(GW_TYPE_WORK);
    g_list_store_append(self->lists, pageless);
    g_signal_connect_object(self->works, "items-changed", G_CALLBACK(works_changed), self, G_CONNECT_SWAPPED);
    gw_menus_attach(self->open_menu, self->main_menu, self->pages);
    g_signal_connect_object(gw_preferences(), "changed::side-pane", G_CALLBACK(show_side_pane), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(gw_preferences(), "changed::code-on-stage", G_CALLBACK(show_side_pane), self,
                            G_CONNECT_SWAPPED);
    gw_gallery_attach(self->gallery);
    recall(self);
    self->is_live = TRUE;
    page_changed(self);
    return self;
}

static void gw_window_finalize(GObject *object)
{
    GwWindow *self = GW_WINDOW(object);
    g_clear_object(&self->toast);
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
    g_type_ensure(GW_TYPE_ICON_BUTTON);
    gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE("ui/window.ui"));
    GW_BIND_CHILDREN(widget_class, GwWindow, pages, gallery, open_menu, main_menu, header, heading, activity,
                     toasts);
    GW_BIND_CHILDREN(widget_class, GwWindow, editors, edit);
    gtk_widget_class_bind_template_callback(widget_class, page_changed);
    gtk_widget_class_bind_template_callback(widget_class, show_activity);
    work_changed_signal = GW_SIGNAL_NEW(class, "work-changed", 0);
    page_shown_signal = GW_SIGNAL_NEW(class, "page-shown", 0);
}

static void gw_window_init(GwWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gw_widget_after_first_frame(GTK_WIDGET(self), set_icon, GW_APP_ID);
}
