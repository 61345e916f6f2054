#include "ui/window/recovery.h"

#include "ui/document/drafts.h"
#include "ui/widgets/ask.h"

enum { DRAFT_DELAY_MILLISECONDS = 1000 };

struct GwRecovery {
    GwWindow *window;
    GwDraftFolder *folder; /* made when there is first something to keep */
    guint timer;
    GwJob *writing;
    gboolean keep;
    gboolean has_warned;

    GPtrArray *orphans;  /* of GwDraftFolder, held while the user decides */
    GPtrArray *orphaned; /* of GwDraft */
};

typedef struct {
    const GwDraftFolder *folder;
    GPtrArray *drafts;
} Writing;

static GPtrArray *drafts_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)gw_draft_free);
}

static GPtrArray *gather_drafts(GwRecovery *self)
{
    GPtrArray *drafts = drafts_new();
    g_autoptr(GPtrArray) editors = gw_window_list_editors(self->window);
    for (guint i = 0; i < editors->len; i++)
        if (gw_document_is_modified(gw_document_view_document(editors->pdata[i])))
            g_ptr_array_add(drafts, gw_draft_new(gw_document_view_document(editors->pdata[i])));
    return drafts;
}

static void warn(GwRecovery *self, const GError *error)
{
    if (error == NULL || self->has_warned)
        return;
    self->has_warned = TRUE;
    g_autofree char *sentence =
        g_strdup_printf(_("Unsaved work is not safe from a crash, because its copy %s."), error->message);
    gw_activity_notify(gw_window_activity(self->window), sentence, FALSE);
}

static gboolean has_folder(GwRecovery *self, const GPtrArray *drafts)
{
    g_autoptr(GError) error = NULL;
    if (self->folder == NULL && drafts->len > 0)
        self->folder = gw_draft_folder_create(&error);
    warn(self, error);
    return self->folder != NULL;
}

static void write_work(gpointer data, const GwCancel *cancel, GError **error)
{
    const Writing *writing = data;
    gw_draft_folder_write(writing->folder, writing->drafts, error);
}

static void write_done(gpointer self, gpointer data, const GError *error)
{
    warn(self, error);
}

static void write_free(gpointer data)
{
    Writing *writing = data;
    g_ptr_array_unref(writing->drafts);
    g_free(writing);
}

static gboolean write_drafts(gpointer data)
{
    static const GwJobKind kind = {write_work, write_done, write_free};
    GwRecovery *self = data;
    if (self->writing != NULL)
        return G_SOURCE_CONTINUE;
    self->timer = 0;
    g_autoptr(GPtrArray) drafts = gather_drafts(self);
    if (has_folder(self, drafts)) {
        Writing *writing = g_new(Writing, 1);
        *writing = (Writing){self->folder, g_steal_pointer(&drafts)};
        gw_job_start(&self->writing, &kind, self, writing);
    }
    return G_SOURCE_REMOVE;
}

/* The timer is not restarted, so even an unbroken stream of edits is drafted every second. */
static void documents_changed(GwRecovery *self)
{
    if (self->timer == 0)
        self->timer = g_timeout_add(DRAFT_DELAY_MILLISECONDS, write_drafts, self);
}

static gboolean write_drafts_now(GwRecovery *self)
{
    while (self->writing != NULL)
        g_main_context_iteration(NULL, TRUE);
    g_autoptr(GPtrArray) drafts = gather_drafts(self);
    return has_folder(self, drafts) && gw_draft_folder_write(self->folder, drafts, NULL);
}

static void offer_answered(int button, gpointer data)
{
    enum { LATER, DISCARD, RESTORE };
    GwRecovery *self = data;
    for (guint i = 0; button == RESTORE && i < self->orphaned->len; i++) {
        g_autoptr(GwDocument) document = gw_draft_open(self->orphaned->pdata[i]);
        gw_window_add(self->window, document);
    }
    /* The old copies go only once there are new ones. */
    if (button == DISCARD || (button == RESTORE && write_drafts_now(self)))
        for (guint i = 0; i < self->orphans->len; i++)
            gw_draft_folder_delete(self->orphans->pdata[i]);
    g_ptr_array_set_size(self->orphans, 0);
    g_ptr_array_set_size(self->orphaned, 0);
}

static void offer_orphans(GwRecovery *self)
{
    for (guint i = self->orphans->len; i-- > 0;)
        if (!gw_draft_folder_read(self->orphans->pdata[i], self->orphaned))
            g_ptr_array_remove_index(self->orphans, i); /* so that it is never deleted */
    if (self->orphaned->len == 0)
        return;
    g_autoptr(GString) detail = g_string_new(_("Gridwalk ended before these were saved:"));
    for (guint i = 0; i < self->orphaned->len; i++) {
        const GwDraft *draft = self->orphaned->pdata[i];
        g_string_append_printf(detail, "\n%s: %s", _(draft->scenario->problem->title), draft->name);
    }
    gw_ask(GTK_WINDOW(self->window),
           &(GwPrompt){
               _("Restore unsaved work?"), detail->str, {_("_Not Now"), _("_Discard"), _("_Restore")}, 1},
           offer_answered, self);
}

static void window_gone(GwRecovery *self)
{
    g_signal_handlers_disconnect_by_data(self->window, self);
    g_clear_handle_id(&self->timer, g_source_remove);
    gw_job_abandon(&self->writing);
}

GwRecovery *gw_recovery_start(GwWindow *window)
{
    GwRecovery *self = g_new0(GwRecovery, 1);
    self->window = window;
    self->orphans = gw_draft_folders_lock_orphans();
    self->orphaned = drafts_new();
    g_signal_connect_swapped(window, "documents-changed", G_CALLBACK(documents_changed), self);
    g_signal_connect_swapped(window, "unrealize", G_CALLBACK(window_gone), self);
    offer_orphans(self);
    return self;
}

void gw_recovery_keep(GwRecovery *self)
{
    g_autoptr(GPtrArray) drafts = gather_drafts(self);
    self->keep = drafts->len > 0;
    write_drafts_now(self);
}

void gw_recovery_end(GwRecovery *self)
{
    gw_job_wait_for_all();
    if (self->folder != NULL && !self->keep)
        gw_draft_folder_delete(self->folder);
    g_clear_pointer(&self->folder, gw_draft_folder_free);
    g_ptr_array_unref(self->orphans);
    g_ptr_array_unref(self->orphaned);
    g_free(self);
}
