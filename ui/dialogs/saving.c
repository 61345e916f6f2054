#include "ui/dialogs/saving.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/native.h"
#include "ui/widgets/ask.h"
#include "ui/work/work-file.h"

/* The data of a task, which each step hands to the next, or ends. */
typedef struct {
    GtkWindow *window;
    GwSaveMode mode;
    char *path; /* NULL for the work's own file */
    GwConsent consent;
    GwFormat format;
    guint revision;
} Saving;

static void saving_free(gpointer data)
{
    Saving *saving = data;
    g_object_unref(saving->window);
    g_free(saving->path);
    g_free(saving);
}

static void end(GTask *task, gboolean saved)
{
    g_task_return_boolean(task, saved);
    g_object_unref(task);
}

static void write_file(GTask *task);
static void choose_name(GTask *task, const char *suffix);

/* The warnings all offer the same three ways on. */
static void warning_answered(GObject *window, GAsyncResult *result, gpointer task)
{
    enum { CANCEL, GO_ON, SAVE_ELSEWHERE };
    const int button = gw_ask_finish(result);
    if (button == GO_ON)
        write_file(task);
    else if (button == SAVE_ELSEWHERE)
        choose_name(task, GW_NATIVE_SUFFIX);
    else
        end(task, FALSE);
}

static void written(GObject *work, GAsyncResult *result, gpointer task)
{
    Saving *saving = g_task_get_task_data(task);
    const GwOrigin *origin = gw_work_origin(work);
    g_autofree char *name = g_filename_display_basename(saving->path != NULL ? saving->path : origin->path);
    g_autoptr(GError) error = NULL;
    if (gw_work_save_finish(result, &error)) {
        end(task, TRUE);
    } else if (g_error_matches(error, GW_ERROR, GW_ERROR_CONFLICT)) {
        g_autofree char *heading = g_strdup_printf(_("“%s” has changed on disk"), name);
        saving->consent |= GW_MAY_OVERWRITE;
        gw_ask(saving->window,
               &(GwPrompt){heading, error->message, GW_BUTTONS(_("_Cancel"), _("_Overwrite"), _("Save _As…")),
                           1},
               warning_answered, task);
    } else if (g_error_matches(error, GW_ERROR, GW_ERROR_LOSS)) {
        g_autofree char *heading = g_strdup_printf(_(GW_WORK_GET_CLASS(work)->loss_heading), name);
        saving->consent |= GW_MAY_LOSE;
        gw_ask(saving->window,
               &(GwPrompt){heading, error->message,
                           GW_BUTTONS(_("_Cancel"), _("Save _Anyway"), _("Save _As…")), 1},
               warning_answered, task);
    } else {
        g_autofree char *heading = g_strdup_printf(_("Could not save “%s”"), name);
        g_autofree char *cause = gw_error_describe(error, name);
        g_autofree char *detail = g_strdup_printf(
            "%s\n\n%s", cause, _("The file on disk is as it was, and your changes are still here."));
        gw_tell(saving->window, heading, detail);
        end(task, FALSE);
    }
}

static void write_file(GTask *task)
{
    Saving *saving = g_task_get_task_data(task);
    saving->revision = gw_work_revision(g_task_get_source_object(task));
    gw_work_save(g_task_get_source_object(task), saving->path, saving->format, saving->consent, written,
                 task);
}

static void warn_of_losses(GTask *task)
{
    const Saving *saving = g_task_get_task_data(task);
    g_autofree char *losses = gw_work_losses(g_task_get_source_object(task), saving->format);
    if (losses == NULL)
        write_file(task);
    else
        gw_ask(saving->window,
               &(GwPrompt){_("Judge text cannot hold everything"), losses,
                           GW_BUTTONS(_("_Cancel"), _("Save _Anyway"), _("Save as ._gridwalk…")), 1},
               warning_answered, task);
}

/* The chooser has asked about overwriting. */
static void name_chosen(GObject *window, GAsyncResult *result, gpointer task)
{
    Saving *saving = g_task_get_task_data(task);
    g_auto(GStrv) paths = gw_choose_finish(result);
    if (paths[0] == NULL) {
        end(task, FALSE);
        return;
    }
    g_free(saving->path);
    saving->path = g_strdup(paths[0]);
    saving->consent = GW_MAY_OVERWRITE;
    saving->format = gw_format_for_name(paths[0]);
    warn_of_losses(task);
}

static void choose_name(GTask *task, const char *suffix)
{
    const Saving *saving = g_task_get_task_data(task);
    g_autofree char *suggestion = gw_work_suggest_name(g_task_get_source_object(task), suffix);
    gw_choose_new_file(saving->window, _(GW_WORK_GET_CLASS(g_task_get_source_object(task))->save_title),
                       suggestion, name_chosen, task);
}

static void begin(GTask *task)
{
    const Saving *saving = g_task_get_task_data(task);
    if (saving->mode == GW_SAVE_IN_PLACE && gw_work_origin(g_task_get_source_object(task))->path != NULL)
        warn_of_losses(task);
    else
        choose_name(task, saving->mode == GW_SAVE_AS_JUDGE_TEXT ? ".txt" : GW_NATIVE_SUFFIX);
}

static void typed_text_answered(GObject *window, GAsyncResult *result, gpointer task)
{
    if (gw_ask_finish(result) != 0)
        begin(task);
    else
        end(task, FALSE);
}

void gw_save(GtkWindow *window, gpointer work, GwSaveMode mode, GAsyncReadyCallback ended, gpointer data)
{
    const GwOrigin *origin = gw_work_origin(work);
    Saving *saving = g_new(Saving, 1);
    *saving = (Saving){g_object_ref(window), mode, NULL, 0, origin->format};
    GTask *task = g_task_new(work, NULL, ended, data);
    g_task_set_task_data(task, saving, saving_free);
    if (gw_work_typed_text(work) == NULL)
        begin(task);
    else
        gw_ask(window,
               &(GwPrompt){_("What you typed in Judge Text is not an input yet"),
                           _("Only the board can be saved, and that text is not on it."),
                           GW_BUTTONS(_("_Cancel"), _("_Save the Board")), 1},
               typed_text_answered, task);
}

gboolean gw_save_finish(GAsyncResult *result, guint *revision)
{
    *revision = ((const Saving *)g_task_get_task_data(G_TASK(result)))->revision;
    return g_task_propagate_boolean(G_TASK(result), NULL);
}
