/*
 * A save takes time, and the user can go on editing meanwhile. So after every wait they are all
 * looked at afresh, and they close only in a moment when none is being saved and each is either on disk or
 * given up. Until then nothing is thrown away, so Cancel leaves even work that was to be discarded.
 */
#include "ui/dialogs/closing.h"

#include "core/base/text.h"
#include "ui/dialogs/saving.h"
#include "ui/widgets/ask.h"
#include "ui/work/job.h"
#include "ui/work/work-file.h"

enum { JOB_POLL_MILLISECONDS = 100 };

/* The data of a task whose source is the window. */
typedef struct {
    GListModel *works;
    gboolean closes_window;
    GwWork *asked;        /* the one that the present question is about */
    GHashTable *given_up; /* a work's number, to the revision that the user lets go */
    enum { ASK_ABOUT_JOBS, STOP_JOBS, WAIT_FOR_JOBS } about_jobs; /* in the order of the buttons */
} Closing;

static void closing_free(gpointer data)
{
    Closing *closing = data;
    g_object_unref(closing->works);

    g_clear_object(&closing->asked);
    g_hash_table_unref(closing->given_up);
    g_free(closing);
}

static void end(GTask *task, gboolean closes)
{
    const Closing *closing = g_task_get_task_data(task);
    for (guint i = 0; !closing->closes_window && i < g_list_model_get_n_items(closing->works); i++) {
        g_autoptr(GwWork) work = g_list_model_get_item(closing->works, i);
        gw_work_end_closing(work, closes);
    }
    if (closing->closes_window && closes)
        gtk_window_destroy(g_task_get_source_object(task));
    g_task_return_boolean(task, closes);
    g_object_unref(task);
}

static void give_up(GTask *task, GwWork *work, guint revision)
{
    const Closing *closing = g_task_get_task_data(task);
    g_hash_table_insert(closing->given_up, GUINT_TO_POINTER(gw_work_number(work)),
                        GUINT_TO_POINTER(revision));
}

static gboolean would_lose_work(const Closing *closing, GwWork *work)
{
    gpointer revision = NULL;
    return gw_work_is_modified(work) &&
           !(g_hash_table_lookup_extended(closing->given_up, GUINT_TO_POINTER(gw_work_number(work)), NULL,
                                          &revision) &&
             GPOINTER_TO_UINT(revision) == gw_work_revision(work));
}

static void look_again(GTask *task);

static void saves_ended(GObject *work, GAsyncResult *result, gpointer task)
{
    look_again(task);
}

static void saved(GObject *work, GAsyncResult *result, gpointer task)
{
    guint revision = 0;
    if (!gw_save_finish(result, &revision)) {
        end(task, FALSE);
        return;
    }
    /* What the file's format left out, the user has agreed to lose. */
    give_up(task, GW_WORK(work), revision);
    look_again(task);
}

static void answered(GObject *window, GAsyncResult *result, gpointer task)
{
    enum { CANCEL, DISCARD, SAVE };
    GwWork *work = ((const Closing *)g_task_get_task_data(task))->asked;
    const int button = gw_ask_finish(result);
    if (button == SAVE) {
        gw_save(GTK_WINDOW(window), work, GW_SAVE_IN_PLACE, saved, task);
    } else if (button == DISCARD) {
        give_up(task, work, gw_work_revision(work));
        look_again(task);
    } else {
        end(task, FALSE);
    }
}

static void ask(GTask *task, GwWork *work)
{
    Closing *closing = g_task_get_task_data(task);
    GtkWindow *window = g_task_get_source_object(task);
    g_set_object(&closing->asked, work);
    gtk_widget_activate_action(GTK_WIDGET(window), "win.show-work", "u", gw_work_number(work));
    g_autofree char *heading = g_strdup_printf(_("Save the changes to “%s”?"), gw_work_name(work));
    gw_ask(window,
           &(GwPrompt){heading, _("They are lost if you do not."),
                       GW_BUTTONS(_("_Cancel"), _("_Discard"), _("_Save")), 1},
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
    for (guint i = 0; i < g_list_model_get_n_items(closing->works); i++) {
        g_autoptr(GwWork) work = g_list_model_get_item(closing->works, i);
        if (gw_work_is_saving(work)) {
            gw_work_after_saves(work, saves_ended, task);
            return;
        }
        if (would_lose_work(closing, work)) {
            ask(task, work);
            return;
        }
    }
    const char *unfinished = closing->closes_window ? find_unfinished_job() : NULL;
    if (unfinished == NULL || closing->about_jobs == STOP_JOBS)
        end(task, TRUE);
    else if (closing->about_jobs == WAIT_FOR_JOBS)
        g_timeout_add_once(JOB_POLL_MILLISECONDS, (GSourceOnceFunc)look_again, task);
    else
        gw_ask(g_task_get_source_object(task),
               &(GwPrompt){_(unfinished), _("If you quit now, only part of it is done."),
                           GW_BUTTONS(_("_Cancel"), _("_Quit Now"), _("_Finish, Then Quit")), STOP_JOBS},
               jobs_answered, task);
}

static GTask *task_new(GtkWindow *window, GListModel *works, gboolean closes_window,
                       GAsyncReadyCallback ended, gpointer data)
{
    Closing *closing = g_new(Closing, 1);
    *closing = (Closing){g_object_ref(works), closes_window, NULL, g_hash_table_new(NULL, NULL)};
    GTask *task = g_task_new(window, NULL, ended, data);
    g_task_set_task_data(task, closing, closing_free);
    return task;
}

void gw_close_works(GtkWindow *window, GListModel *works, GAsyncReadyCallback ended, gpointer data)
{
    /* One that is closing already is another task's to end. */
    g_autoptr(GListStore) own = g_list_store_new(GW_TYPE_WORK);
    for (guint i = 0; i < g_list_model_get_n_items(works); i++) {
        g_autoptr(GwWork) work = g_list_model_get_item(works, i);
        if (gw_work_begin_closing(work))
            g_list_store_append(own, work);
    }
    GTask *task = task_new(window, G_LIST_MODEL(own), FALSE, ended, data);
    if (g_list_model_get_n_items(G_LIST_MODEL(own)) == g_list_model_get_n_items(works))
        look_again(task);
    else
        end(task, FALSE);
}

void gw_close_work(GtkWindow *window, gpointer work)
{
    g_autoptr(GListStore) works = g_list_store_new(GW_TYPE_WORK);
    g_list_store_append(works, work);
    gw_close_works(window, G_LIST_MODEL(works), NULL, NULL);
}

void gw_close_window(GtkWindow *window, GListModel *works, GAsyncReadyCallback ended)
{
    look_again(task_new(window, works, TRUE, ended, NULL));
}

gboolean gw_close_finish(GAsyncResult *result)
{
    return g_task_propagate_boolean(G_TASK(result), NULL);
}
