#include "ui/window/recovery.h"

#include "ui/document/drafts.h"
#include "ui/document/job.h"
#include "ui/widgets/ask.h"
#include "ui/widgets/widgets.h"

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
};

G_DEFINE_FINAL_TYPE(GwRecovery, gw_recovery, G_TYPE_OBJECT)

/* The folder is the job's while that runs. */
typedef struct {
    GwDraftFolder *folder;
    GPtrArray *drafts;
    gboolean has_restored;
} Writing;

static GPtrArray *drafts_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)gw_draft_free);
}

static GPtrArray *gather_drafts(GwRecovery *self)
{
    GPtrArray *drafts = drafts_new();
    GListModel *documents = gw_window_documents(self->window);
    for (guint i = 0; i < g_list_model_get_n_items(documents); i++) {
        g_autoptr(GwDocument) document = g_list_model_get_item(documents, i);
        if (gw_document_is_modified(document))
            g_ptr_array_add(drafts, gw_draft_new(document));
    }
    return drafts;
}

static void write_work(gpointer data, const GwCancel *cancel, GError **error)
{
    const Writing *writing = data;
    gw_draft_folder_write(writing->folder, writing->drafts, error);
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
    *writing = (Writing){g_steal_pointer(&self->folder), gather_drafts(self), self->restored != NULL};
    gw_job_start(&self->writing, &kind, self, writing);
    return G_SOURCE_REMOVE;
}

/* The timer is not restarted, so even an unbroken stream of edits is drafted every second. */
static void documents_changed(GwRecovery *self)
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
            g_autoptr(GwDocument) document = gw_draft_open(self->restored->drafts->pdata[i]);
            gw_window_show(GW_WINDOW(window), document);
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
        g_string_append_printf(detail, "\n%s: %s", _(draft->scenario->problem->title), draft->name);
    }
    for (guint i = 0; i < orphans->damaged->len; i++) {
        g_autofree char *path = g_filename_display_name(orphans->damaged->pdata[i]);
        g_string_append(detail, detail->len > 0 ? "\n\n" : "");
        g_string_append_printf(detail, _("A copy of unsaved work cannot be read. It is kept as %s"), path);
    }
    if (orphans->drafts->len > 0)
        gw_ask(GTK_WINDOW(self->window),
               &(GwPrompt){
                   _("Restore unsaved work?"), detail->str, {_("_Not Now"), _("_Discard"), _("_Restore")}, 1},
               offer_answered, g_object_ref(self));
    else if (orphans->damaged->len > 0)
        gw_tell(GTK_WINDOW(self->window), _("Could not restore unsaved work"), detail->str);
    if (orphans->drafts->len == 0)
        g_clear_pointer(&self->offered, gw_orphans_delete);
}

static void window_gone(GwRecovery *self)
{
    g_signal_handlers_disconnect_by_data(g_steal_pointer(&self->window), self);
    g_clear_handle_id(&self->timer, g_source_remove);
}

GwRecovery *gw_recovery_start(GwWindow *window)
{
    GwRecovery *self = g_object_new(GW_TYPE_RECOVERY, NULL);
    self->window = window;
    g_signal_connect_object(window, "documents-changed", G_CALLBACK(documents_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(window, "unrealize", G_CALLBACK(window_gone), self, G_CONNECT_SWAPPED);
    offer_orphans(self);
    return self;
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
    G_OBJECT_CLASS(gw_recovery_parent_class)->finalize(object);
}

static void gw_recovery_class_init(GwRecoveryClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gw_recovery_finalize;
}

static void gw_recovery_init(GwRecovery *self)
{
    self->folder = gw_draft_folder_new();
    self->kept = drafts_new();
}
