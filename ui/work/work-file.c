#include "ui/work/work-file.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "ui/work/job.h"
#include "ui/work/preferences.h"

/* The data of a task in the work's queue. A task with none only waits for those before it. */
typedef struct {
    GwOrigin target;
    gboolean is_own_file; /* the digest is then what it was last seen to hold */
    GwConsent consent;
    const GwWorkClass *class;
    gpointer content;
    guint64 state;
} Save;

static void save_free(gpointer data)
{
    Save *save = data;
    gw_origin_clear(&save->target);
    if (save->content != NULL)
        save->class->free_content(save->content);
    g_free(save);
}

static void save_work(gpointer task, const GwCancel *cancel, GError **error)
{
    Save *save = g_task_get_task_data(task);
    g_autoptr(GBytes) old = save->is_own_file ? gw_file_read(save->target.path, cancel, NULL) : NULL;
    const gboolean is_known = old != NULL && gw_origin_holds(&save->target, old);
    if (save->is_own_file && !is_known && !(save->consent & GW_MAY_OVERWRITE) && !gw_cancelled(cancel) &&
        g_file_test(save->target.path, G_FILE_TEST_EXISTS)) {
        gw_fail(error, GW_ERROR_CONFLICT,
                _("Something else wrote to it since it was opened here. Overwriting loses that."));
        return;
    }
    const GwTarget target = {save->target.format, old, is_known, (save->consent & GW_MAY_LOSE) != 0};
    g_autoptr(GBytes) content = save->class->encode(save->content, &target, error);
    if (content != NULL && gw_file_write(save->target.path, content, cancel, error))
        gw_origin_set_content(&save->target, content);
}

static void start_next(GwWork *self);

static void save_done(gpointer owner, gpointer task, const GError *error)
{
    GwWork *self = g_task_get_source_object(task);
    const Save *save = g_task_get_task_data(task);
    if (error == NULL) {
        gw_work_set_origin(self, &save->target);
        gw_work_mark_saved(self, save->state);
        gw_preferences_add_recent(save->target.path);
    }
    g_queue_pop_head(gw_work_saves(self));
    start_next(self);
    if (error == NULL)
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, g_error_copy(error));
}

static void start_next(GwWork *self)
{
    static const GwJobKind kind = {save_work, save_done, g_object_unref, N_("Saving…")};
    GTask *task = g_queue_peek_head(gw_work_saves(self));
    if (task == NULL)
        return;
    Save *save = g_task_get_task_data(task);
    if (save == NULL) {
        g_queue_pop_head(gw_work_saves(self));
        start_next(self);
        g_task_return_boolean(task, TRUE);
        g_object_unref(task);
        return;
    }
    const GwOrigin *origin = gw_work_origin(self);
    if (save->target.path == NULL)
        save->target = gw_origin_copy(origin);
    save->is_own_file = origin->path != NULL && (g_str_equal(save->target.path, origin->path) ||
                                                 gw_path_replaces(save->target.path, origin->path));
    /* After a save that leaves something out, the work still has changes that are nowhere else. */
    g_autofree char *losses = gw_work_losses(self, save->target.format);
    save->class = GW_WORK_GET_CLASS(self);
    save->state = losses != NULL ? GW_NEVER_SAVED : save->class->state(self);
    save->content = save->class->copy_content(self);
    gw_job_start(NULL, &kind, NULL, task);
}

static void enqueue(GwWork *self, GTask *task)
{
    g_queue_push_tail(gw_work_saves(self), task);
    if (gw_work_saves(self)->length == 1)
        start_next(self);
}

void gw_work_save(gpointer work, const char *path, GwFormat format, GwConsent consent,
                  GAsyncReadyCallback saved, gpointer data)
{
    Save *save = g_new0(Save, 1);
    save->target = (GwOrigin){g_strdup(path), format};
    save->consent = consent;
    GTask *task = g_task_new(work, NULL, saved, data);
    g_task_set_task_data(task, save, save_free);
    enqueue(work, task);
}

gboolean gw_work_save_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_boolean(G_TASK(result), error);
}

gboolean gw_work_is_saving(gpointer work)
{
    return !g_queue_is_empty(gw_work_saves(work));
}

void gw_work_after_saves(gpointer work, GAsyncReadyCallback ended, gpointer data)
{
    enqueue(work, g_task_new(work, NULL, ended, data));
}

char *gw_work_losses(gpointer work, GwFormat format)
{
    const GwWorkClass *class = GW_WORK_GET_CLASS(work);
    return class->losses != NULL ? class->losses(work, format) : NULL;
}

char *gw_work_suggest_name(gpointer work, const char *suffix)
{
    return GW_WORK_GET_CLASS(work)->suggest_name(work, suffix);
}
