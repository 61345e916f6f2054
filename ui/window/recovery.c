#include "ui/window/recovery.h"

#include "core/problems/catalog.h"
#include "ui/dialogs/opening.h"
#include "ui/drafts/drafts.h"
#include "ui/drafts/session.h"
#include "ui/widgets/ask.h"
#include "ui/widgets/widgets.h"
#include "ui/window/arrivals.h"
#include "ui/work/job.h"

enum { DRAFT_DELAY_MILLISECONDS = 1000 };

struct _GwRecovery {
    GObject parent;
    GwWindow *window; /* NULL once it has closed */
    GwDraftFolder *folder;
    guint timer;
    GwJob *writing;
    gboolean has_warned;
    GwOrphans *offered;  /* held while the user decides */
    GwOrphans *restored; /* the old copies go only once there are new ones */
    GPtrArray *kept;     /* of GwDraft: the work that an interruption found */
    GBytes *session;     /* as the window was when it closed */
};

G_DEFINE_FINAL_TYPE(GwRecovery, gw_recovery, G_TYPE_OBJECT)

/* The folder is the job's while that runs. */
typedef struct {
    GwDraftFolder *folder;
    GPtrArray *drafts;
    gboolean has_restored;
    GBytes *session;
} Writing;

static GPtrArray *gather_drafts(GwRecovery *self)
{
    GPtrArray *drafts = gw_drafts_new();
    GListModel *works = gw_window_works(self->window);
    for (guint i = 0; i < g_list_model_get_n_items(works); i++) {
        g_autoptr(GwWork) work = g_list_model_get_item(works, i);
        if (gw_work_is_modified(work))
            g_ptr_array_add(drafts, gw_draft_new(work));
    }
    return drafts;
}

static GBytes *capture_session(GwRecovery *self)
{
    GListStore *lists = g_list_store_new(G_TYPE_LIST_MODEL);
    g_autoptr(GListStore) fronts = g_list_store_new(GW_TYPE_WORK);
    g_autoptr(GPtrArray) pages = gw_window_list_pages(self->window);
    g_autoptr(GPtrArray) problems = g_ptr_array_new();
    for (guint i = 0; i < pages->len; i++) {
        GwPage *page = pages->pdata[i];
        g_ptr_array_add(problems, (gpointer)gw_page_problem(page));
        g_list_store_append(lists, gw_solution_sources(gw_page_solution(page)));
        if (!gw_page_is_untouched(page))
            g_list_store_append(lists, gw_page_documents(page));
        if (g_list_model_get_n_items(gw_page_documents(page)) > 1)
            g_list_store_append(fronts, gw_pane_document(gw_page_front(page)));
    }
    g_autoptr(GtkFlattenListModel) works = gtk_flatten_list_model_new(G_LIST_MODEL(lists));
    return gw_session_capture(problems, G_LIST_MODEL(works), G_LIST_MODEL(fronts));
}

static void write_work(gpointer data, const GwCancel *cancel, GError **error)
{
    const Writing *writing = data;
    gw_draft_folder_write(writing->folder, writing->drafts, error);
    gw_session_write(writing->session);
}

static void write_done(gpointer owner, gpointer data, const GError *error)
{
    GwRecovery *self = owner;
    Writing *writing = data;
    self->folder = g_steal_pointer(&writing->folder);
    if (error == NULL && writing->has_restored)
        g_clear_pointer(&self->restored, gw_orphans_delete);
    if (error == NULL || self->has_warned || self->window == NULL)
        return;
    self->has_warned = TRUE;
    g_autofree char *sentence =
        g_strdup_printf(_("Unsaved work is not safe from a crash, because its copy %s."), error->message);
    gw_widget_notify(self->window, sentence);
}

static void write_free(gpointer data)
{
    Writing *writing = data;
    g_clear_pointer(&writing->folder, gw_draft_folder_free);
    g_ptr_array_unref(writing->drafts);
    g_bytes_unref(writing->session);
    g_free(writing);
}

static gboolean write_drafts(gpointer data)
{
    static const GwJobKind kind = {write_work, write_done, write_free};
    GwRecovery *self = data;
    if (self->writing != NULL)
        return G_SOURCE_CONTINUE;
    g_clear_handle_id(&self->timer, g_source_remove);
    Writing *writing = g_new(Writing, 1);
    *writing = (Writing){g_steal_pointer(&self->folder), gather_drafts(self), self->restored != NULL,
                         capture_session(self)};
    gw_job_start(&self->writing, &kind, self, writing);
    return G_SOURCE_REMOVE;
}

/* The timer is not restarted, so even an unbroken stream of edits is drafted every second. */
static void work_changed(GwRecovery *self)
{
    if (self->timer == 0)
        self->timer = g_timeout_add(DRAFT_DELAY_MILLISECONDS, write_drafts, self);
}

static void offer_answered(GObject *window, GAsyncResult *result, gpointer data)
{
    enum { LATER, DISCARD, RESTORE };
    g_autoptr(GwRecovery) self = data;
    const int button = gw_ask_finish(result);
    if (button == RESTORE) {
        self->restored = g_steal_pointer(&self->offered);
        for (guint i = 0; i < self->restored->drafts->len; i++) {
            g_autoptr(GwWork) work = gw_draft_open(self->restored->drafts->pdata[i]);
            gw_work_mark_saved(work, GW_NEVER_SAVED);
            gw_window_take_back(GW_WINDOW(window), work);
            gtk_widget_activate_action(GTK_WIDGET(window), "win.show-work", "u", gw_work_number(work));
        }
        write_drafts(self);
    } else if (button == DISCARD) {
        g_clear_pointer(&self->offered, gw_orphans_delete);
    } else {
        g_clear_pointer(&self->offered, gw_orphans_free);
    }
}

static void offer_orphans(GwRecovery *self)
{
    const GwOrphans *orphans = self->offered = gw_orphans_find();
    g_autoptr(GString) detail =
        g_string_new(orphans->drafts->len > 0 ? _("Gridwalk ended before these were saved:") : "");
    for (guint i = 0; i < orphans->drafts->len; i++) {
        const GwDraft *draft = orphans->drafts->pdata[i];
        g_string_append_printf(detail, "\n%s: %s",
                               draft->problem != NULL ? _(draft->problem->title) : _("Problem file"),
                               draft->name);
    }
    if (orphans->awaited != NULL) {
        g_autofree char *sentence =
            g_strdup_printf(_("Unsaved work is kept for the problem “%s”, whose file is missing or faulty."),
                            orphans->awaited);
        gw_widget_notify(self->window, sentence);
    }
    for (guint i = 0; i < orphans->damaged->len; i++) {
        g_autofree char *path = g_filename_display_name(orphans->damaged->pdata[i]);
        g_string_append(detail, detail->len > 0 ? "\n\n" : "");
        g_string_append_printf(detail, _("A copy of unsaved work cannot be read. It is kept as %s"), path);
    }
    if (orphans->drafts->len > 0)
        gw_ask(GTK_WINDOW(self->window),
               &(GwPrompt){_("Restore unsaved work?"), detail->str,
                           GW_BUTTONS(_("_Not Now"), _("_Discard"), _("_Restore")), 1},
               offer_answered, g_object_ref(self));
    else if (orphans->damaged->len > 0)
        gw_tell(GTK_WINDOW(self->window), _("Could not restore unsaved work"), detail->str);
    if (orphans->drafts->len == 0)
        g_clear_pointer(&self->offered, gw_orphans_delete);
}

static void window_gone(GwRecovery *self)
{
    self->session = capture_session(self);
    g_signal_handlers_disconnect_by_data(g_steal_pointer(&self->window), self);
    g_clear_handle_id(&self->timer, g_source_remove);
}

GwRecovery *gw_recovery_start(GwWindow *window)
{
    GwRecovery *self = g_object_new(GW_TYPE_RECOVERY, NULL);
    self->window = window;
    g_signal_connect_object(window, "work-changed", G_CALLBACK(work_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(window, "unrealize", G_CALLBACK(window_gone), self, G_CONNECT_SWAPPED);
    offer_orphans(self);
    return self;
}

void gw_recovery_reopen(GwRecovery *self, gboolean with_documents)
{
    g_autoptr(GPtrArray) entries = gw_session_read();
    for (guint i = 0; i < entries->len; i++) {
        const GwDraft *entry = entries->pdata[i];
        if (!with_documents && !entry->is_source)
            continue;
        if (entry->origin.path != NULL && g_path_is_absolute(entry->origin.path)) {
            gw_open_again(GTK_WINDOW(self->window), entry->origin.path, entry->problem,
                          gw_window_take_back_opened);
        } else {
            g_autoptr(GwWork) work = gw_draft_open(entry);
            gw_window_take_back(self->window, work);
        }
    }
}

/* It waits for nothing, so a second signal finds the window gone, and does no more. */
void gw_recovery_interrupt(GwRecovery *self)
{
    if (self->window == NULL)
        return;
    g_ptr_array_extend_and_steal(self->kept, gather_drafts(self));
    gtk_window_destroy(GTK_WINDOW(self->window));
}

void gw_recovery_end(GwRecovery *self)
{
    g_return_if_fail(self->writing == NULL);
    gw_session_write(self->session);
    if (gw_draft_folder_write(self->folder, self->kept, NULL))
        g_clear_pointer(&self->restored, gw_orphans_delete);
    g_object_unref(self);
}

static void gw_recovery_finalize(GObject *object)
{
    GwRecovery *self = GW_RECOVERY(object);
    g_clear_pointer(&self->folder, gw_draft_folder_free);
    g_clear_pointer(&self->offered, gw_orphans_free);
    g_clear_pointer(&self->restored, gw_orphans_free);
    g_ptr_array_unref(self->kept);
    g_clear_pointer(&self->session, g_bytes_unref);
    G_OBJECT_CLASS(gw_recovery_parent_class)->finalize(object);
}

static void gw_recovery_class_init(GwRecoveryClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gw_recovery_finalize;
}

static void gw_recovery_init(GwRecovery *self)
{
    self->folder = gw_draft_folder_new();
    self->kept = gw_drafts_new();
}
