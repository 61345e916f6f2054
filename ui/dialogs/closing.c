/*
 * A save takes time, and the user can go on editing meanwhile. So after every wait the documents are all
 * looked at afresh, and they close only in a moment when none is being saved and each is either on disk or
 * given up. Until then nothing is thrown away, so Cancel leaves even a document that was to be discarded.
 */
#include "ui/dialogs/closing.h"

#include "core/base/text.h"
#include "ui/dialogs/saving.h"
#include "ui/document/document-file.h"
#include "ui/document/job.h"
#include "ui/widgets/ask.h"

enum { JOB_POLL_MILLISECONDS = 100 };

/* The data of a task whose source is the window. */
typedef struct {
    GListModel *documents;
    GwDocument *only;     /* NULL if the whole window is closing */
    GwDocument *asked;    /* the one that the present question is about */
    GHashTable *given_up; /* a document's number, to the revision that the user lets go */
    enum { ASK_ABOUT_JOBS, STOP_JOBS, WAIT_FOR_JOBS } about_jobs; /* in the order of the buttons */
} Closing;

static void closing_free(gpointer data)
{
    Closing *closing = data;
    g_object_unref(closing->documents);
    g_clear_object(&closing->only);
    g_clear_object(&closing->asked);
    g_hash_table_unref(closing->given_up);
    g_free(closing);
}

static void end(GTask *task, gboolean closes)
{
    const Closing *closing = g_task_get_task_data(task);
    if (closing->only != NULL)
        gw_document_end_closing(closing->only, closes);
    else if (closes)
        gtk_window_destroy(g_task_get_source_object(task));
    g_task_return_boolean(task, closes);
    g_object_unref(task);
}

static void give_up(GTask *task, GwDocument *document, guint revision)
{
    const Closing *closing = g_task_get_task_data(task);
    g_hash_table_insert(closing->given_up, GUINT_TO_POINTER(gw_document_number(document)),
                        GUINT_TO_POINTER(revision));
}

static gboolean would_lose_work(const Closing *closing, GwDocument *document)
{
    gpointer revision = NULL;
    return gw_document_is_modified(document) &&
           !(g_hash_table_lookup_extended(closing->given_up, GUINT_TO_POINTER(gw_document_number(document)),
                                          NULL, &revision) &&
             GPOINTER_TO_UINT(revision) == gw_document_revision(document));
}

static void look_again(GTask *task);

static void saves_ended(GObject *document, GAsyncResult *result, gpointer task)
{
    look_again(task);
}

static void saved(GObject *document, GAsyncResult *result, gpointer task)
{
    guint revision = 0;
    if (!gw_save_finish(result, &revision)) {
        end(task, FALSE);
        return;
    }
    /* What the file's format left out, the user has agreed to lose. */
    give_up(task, GW_DOCUMENT(document), revision);
    look_again(task);
}

static void answered(GObject *window, GAsyncResult *result, gpointer task)
{
    enum { CANCEL, DISCARD, SAVE };
    GwDocument *document = ((const Closing *)g_task_get_task_data(task))->asked;
    const int button = gw_ask_finish(result);
    if (button == SAVE) {
        gw_save(GTK_WINDOW(window), document, GW_SAVE_IN_PLACE, saved, task);
    } else if (button == DISCARD) {
        give_up(task, document, gw_document_revision(document));
        look_again(task);
    } else {
        end(task, FALSE);
    }
}

static void ask(GTask *task, GwDocument *document)
{
    Closing *closing = g_task_get_task_data(task);
    GtkWindow *window = g_task_get_source_object(task);
    g_set_object(&closing->asked, document);
    gtk_widget_activate_action(GTK_WIDGET(window), "win.show-document", "u", gw_document_number(document));
    g_autofree char *heading = g_strdup_printf(_("Save the changes to “%s”?"), gw_document_name(document));
    gw_ask(
        window,
        &(GwPrompt){heading, _("They are lost if you do not."), {_("_Cancel"), _("_Discard"), _("_Save")}, 1},
        answered, task);
}

static const char *find_unfinished_job(void)
{
    for (guint i = 0; i < g_list_model_get_n_items(gw_jobs_on_show()); i++) {
        g_autoptr(GwJob) job = g_list_model_get_item(gw_jobs_on_show(), i);
        if (gw_job_kind(job)->unfinished != NULL)
            return gw_job_kind(job)->unfinished;
    }
    return NULL;
}

static void jobs_answered(GObject *window, GAsyncResult *result, gpointer task)
{
    Closing *closing = g_task_get_task_data(task);
    closing->about_jobs = gw_ask_finish(result);
    if (closing->about_jobs == ASK_ABOUT_JOBS)
        end(task, FALSE);
    else
        look_again(task);
}

static void look_again(GTask *task)
{
    const Closing *closing = g_task_get_task_data(task);
    for (guint i = 0; i < g_list_model_get_n_items(closing->documents); i++) {
        g_autoptr(GwDocument) document = g_list_model_get_item(closing->documents, i);
        if (gw_document_is_saving(document)) {
            gw_document_after_saves(document, saves_ended, task);
            return;
        }
        if (would_lose_work(closing, document)) {
            ask(task, document);
            return;
        }
    }
    const char *unfinished = closing->only == NULL ? find_unfinished_job() : NULL;
    if (unfinished == NULL || closing->about_jobs == STOP_JOBS)
        end(task, TRUE);
    else if (closing->about_jobs == WAIT_FOR_JOBS)
        g_timeout_add_once(JOB_POLL_MILLISECONDS, (GSourceOnceFunc)look_again, task);
    else
        gw_ask(g_task_get_source_object(task),
               &(GwPrompt){_(unfinished),
                           _("If you quit now, only part of it is done."),
                           {_("_Cancel"), _("_Quit Now"), _("_Finish, Then Quit")},
                           STOP_JOBS},
               jobs_answered, task);
}

static void start(GtkWindow *window, GListModel *documents, GwDocument *only, GAsyncReadyCallback ended)
{
    Closing *closing = g_new(Closing, 1);
    *closing = (Closing){g_object_ref(documents), only != NULL ? g_object_ref(only) : NULL, NULL,
                         g_hash_table_new(NULL, NULL)};
    GTask *task = g_task_new(window, NULL, ended, NULL);
    g_task_set_task_data(task, closing, closing_free);
    look_again(task);
}

void gw_close_document(GtkWindow *window, GwDocument *document)
{
    if (!gw_document_begin_closing(document))
        return;
    g_autoptr(GListStore) documents = g_list_store_new(GW_TYPE_DOCUMENT);
    g_list_store_append(documents, document);
    start(window, G_LIST_MODEL(documents), document, NULL);
}

void gw_close_window(GtkWindow *window, GListModel *documents, GAsyncReadyCallback ended)
{
    start(window, documents, NULL, ended);
}
