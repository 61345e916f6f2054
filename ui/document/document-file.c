#include "ui/document/document-file.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/formats/judge-text.h"
#include "core/formats/remarks.h"
#include "ui/document/job.h"
#include "ui/document/preferences.h"

/* The data of a task in the document's queue. A task with none only waits for those before it. */
typedef struct {
    GwOrigin target;
    gboolean is_own_file; /* the digest is then what it was last seen to hold */
    GwConsent consent;
    GwScenario *scenario;
    guint64 state;
} Save;

static void save_free(gpointer data)
{
    Save *save = data;
    gw_origin_clear(&save->target);
    g_clear_pointer(&save->scenario, gw_scenario_free);
    g_free(save);
}

static gboolean is_scenario(GBytes *bytes, const GwProblem *problem)
{
    g_autoptr(GwScenario) scenario = gw_scenario_read(bytes, &(GwCatalog){{problem}, 1}, problem, NULL, NULL);
    return scenario != NULL;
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
    g_autoptr(GBytes) content = old != NULL && (is_known || is_scenario(old, save->scenario->problem))
                                    ? gw_scenario_rewrite(save->scenario, save->target.format, old,
                                                          (save->consent & GW_MAY_DROP_REMARKS) != 0, error)
                                    : gw_scenario_write(save->scenario, save->target.format, error);
    if (content != NULL && gw_file_write(save->target.path, content, cancel, error))
        gw_origin_set_content(&save->target, content);
}

static void start_next(GwDocument *self);

static void save_done(gpointer owner, gpointer task, const GError *error)
{
    GwDocument *self = g_task_get_source_object(task);
    const Save *save = g_task_get_task_data(task);
    if (error == NULL) {
        gw_document_set_origin(self, &save->target);
        gw_document_mark_saved(self, save->state);
        gw_preferences_add_recent(save->target.path);
    }
    g_queue_pop_head(gw_document_saves(self));
    start_next(self);
    if (error == NULL)
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, g_error_copy(error));
}

static void start_next(GwDocument *self)
{
    static const GwJobKind kind = {save_work, save_done, g_object_unref, N_("Saving…")};
    GTask *task = g_queue_peek_head(gw_document_saves(self));
    if (task == NULL)
        return;
    Save *save = g_task_get_task_data(task);
    if (save == NULL) {
        g_queue_pop_head(gw_document_saves(self));
        start_next(self);
        g_task_return_boolean(task, TRUE);
        g_object_unref(task);
        return;
    }
    const GwOrigin *origin = gw_document_origin(self);
    if (save->target.path == NULL)
        save->target = gw_origin_copy(origin);
    save->is_own_file = origin->path != NULL && (g_str_equal(save->target.path, origin->path) ||
                                                 gw_path_replaces(save->target.path, origin->path));
    /* After a save that leaves something out, the document still has changes that are nowhere else. */
    g_autofree char *losses = gw_document_losses(self, save->target.format);
    save->state = losses != NULL ? GW_NEVER_SAVED : gw_history_state(gw_document_history(self));
    save->scenario = gw_scenario_copy(gw_document_scenario(self));
    gw_job_start(NULL, &kind, NULL, task);
}

static void enqueue(GwDocument *self, GTask *task)
{
    g_queue_push_tail(gw_document_saves(self), task);
    if (gw_document_saves(self)->length == 1)
        start_next(self);
}

void gw_document_save(GwDocument *self, const char *path, GwFormat format, GwConsent consent,
                      GAsyncReadyCallback saved, gpointer data)
{
    Save *save = g_new0(Save, 1);
    save->target = (GwOrigin){g_strdup(path), format};
    save->consent = consent;
    GTask *task = g_task_new(self, NULL, saved, data);
    g_task_set_task_data(task, save, save_free);
    enqueue(self, task);
}

gboolean gw_document_save_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_boolean(G_TASK(result), error);
}

gboolean gw_document_is_saving(GwDocument *self)
{
    return !g_queue_is_empty(gw_document_saves(self));
}

void gw_document_after_saves(GwDocument *self, GAsyncReadyCallback ended, gpointer data)
{
    enqueue(self, g_task_new(self, NULL, ended, data));
}

char *gw_document_losses(GwDocument *self, GwFormat format)
{
    return format == GW_FORMAT_JUDGE_TEXT ? gw_judge_text_losses(gw_document_scenario(self)) : NULL;
}

char *gw_document_suggest_name(GwDocument *self, const char *suffix)
{
    const char *path = gw_document_origin(self)->path;
    if (path == NULL)
        return g_strconcat(gw_document_problem(self)->id, suffix, NULL);
    const char *dot = strrchr(strrchr(path, G_DIR_SEPARATOR), '.');
    return g_strdup_printf("%.*s%s", (int)(dot != NULL ? (gsize)(dot - path) : strlen(path)), path, suffix);
}
