#include "ui/dialogs/saving.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/formats/judge-text.h"
#include "core/formats/native.h"
#include "ui/dialogs/opening.h"
#include "ui/document/preferences.h"
#include "ui/widgets/ask.h"

/* A reference-counted box, handed from each step to the next. */
typedef struct {
    GwWindow *window;
    GwDocument *document;
    GwSaved saved;
    gpointer data;

    GwOrigin target; /* its digest is what the file must still be; NULL to overwrite whatever is there */
    gboolean is_lossy;
    GwScenario *snapshot;
    guint64 state;
    gboolean changed_on_disk;
} Saving;

static void saving_clear(gpointer data)
{
    Saving *saving = data;
    g_object_unref(saving->document);
    g_free(saving->target.path);
    g_free(saving->target.digest);
    g_clear_pointer(&saving->snapshot, gw_scenario_free);
}

static void saving_release(gpointer saving)
{
    g_rc_box_release_full(saving, saving_clear);
}

static gboolean has_changed(const GwOrigin *target, const GwCancel *cancel)
{
    if (target->digest == NULL || !g_file_test(target->path, G_FILE_TEST_EXISTS))
        return FALSE;
    g_autoptr(GBytes) now = gw_file_read(target->path, cancel, NULL);
    g_autofree char *digest = now != NULL ? gw_digest(now) : NULL;
    return g_strcmp0(digest, target->digest) != 0 && !gw_cancelled(cancel);
}

static void save_work(gpointer data, const GwCancel *cancel, GError **error)
{
    Saving *saving = data;
    saving->changed_on_disk = has_changed(&saving->target, cancel);
    g_autoptr(GBytes) content =
        saving->changed_on_disk ? NULL : gw_scenario_write(saving->snapshot, saving->target.format, error);
    if (content != NULL && gw_file_write(saving->target.path, content, cancel, error)) {
        g_free(saving->target.digest);
        saving->target.digest = gw_digest(content);
    }
}

static void write_file(Saving *saving);
static void choose_name(Saving *saving, const char *suffix);

static void conflict_answered(int button, gpointer data)
{
    enum { CANCEL, OVERWRITE, SAVE_AS };
    Saving *saving = data;
    g_clear_pointer(&saving->target.digest, g_free);
    if (button == OVERWRITE)
        write_file(saving);
    else if (button == SAVE_AS)
        choose_name(saving, GW_NATIVE_SUFFIX);
    else
        saving_release(saving);
}

static void save_done(gpointer owner, gpointer data, const GError *error)
{
    Saving *saving = data;
    GtkWindow *parent = GTK_WINDOW(saving->window);
    g_autofree char *name = g_filename_display_basename(saving->target.path);
    if (saving->changed_on_disk &&
        g_strcmp0(saving->target.digest, gw_document_origin(saving->document)->digest) != 0) {
        /* The change was this document's own earlier save, which was still under way. */
        g_free(saving->target.digest);
        saving->target.digest = g_strdup(gw_document_origin(saving->document)->digest);
        write_file(g_rc_box_acquire(saving));
    } else if (saving->changed_on_disk) {
        g_autofree char *heading = g_strdup_printf(_("“%s” has changed on disk"), name);
        gw_ask(parent,
               &(GwPrompt){heading,
                           _("Something else wrote to it since it was opened here. Overwriting loses that."),
                           {_("_Cancel"), _("_Overwrite"), _("Save _As…")},
                           1},
               conflict_answered, g_rc_box_acquire(saving));
    } else if (error != NULL) {
        g_autofree char *heading = g_strdup_printf(_("Could not save “%s”"), name);
        g_autofree char *cause = gw_error_describe(error, name);
        g_autofree char *detail = g_strdup_printf(
            "%s\n\n%s", cause, _("The file on disk is as it was, and your changes are still here."));
        gw_tell(parent, heading, detail);
    } else {
        /* After a save that left something out, the document still has changes that are nowhere else. */
        gw_document_set_origin(saving->document, &saving->target);
        gw_document_mark_saved(saving->document, saving->is_lossy ? GW_NEVER_SAVED : saving->state);
        gw_preferences_add_recent(saving->target.path);
        if (saving->saved != NULL)
            saving->saved(saving->window, saving->document, saving->data);
    }
}

static void write_file(Saving *saving)
{
    static const GwJobKind kind = {save_work, save_done, saving_release};
    g_clear_pointer(&saving->snapshot, gw_scenario_free);
    saving->snapshot = gw_scenario_copy(gw_document_scenario(saving->document));
    saving->state = gw_history_state(gw_document_history(saving->document));
    gw_activity_run(gw_window_activity(saving->window), _("Saving…"), (GwProgress){0}, &kind, NULL, saving);
}

static void loss_answered(int button, gpointer data)
{
    enum { CANCEL, ANYWAY, AS_NATIVE };
    if (button == ANYWAY)
        write_file(data);
    else if (button == AS_NATIVE)
        choose_name(data, GW_NATIVE_SUFFIX);
    else
        saving_release(data);
}

static void warn_of_losses(Saving *saving)
{
    g_autofree char *losses = saving->target.format == GW_FORMAT_JUDGE_TEXT
                                  ? gw_judge_text_losses(gw_document_scenario(saving->document))
                                  : NULL;
    saving->is_lossy = losses != NULL;
    if (losses == NULL)
        write_file(saving);
    else
        gw_ask(GTK_WINDOW(saving->window),
               &(GwPrompt){_("Judge text cannot hold everything"),
                           losses,
                           {_("_Cancel"), _("Save _Anyway"), _("Save as ._gridwalk…")},
                           1},
               loss_answered, saving);
}

static void name_chosen(const char *const *paths, gpointer data)
{
    Saving *saving = data;
    if (paths[0] == NULL) {
        saving_release(saving);
        return;
    }
    /* The chooser has asked about overwriting. */
    g_free(saving->target.path);
    g_free(saving->target.digest);
    saving->target = (GwOrigin){g_strdup(paths[0]), gw_format_for_name(paths[0]), NULL};
    warn_of_losses(saving);
}

char *gw_suggest_file_name(GwDocument *document, const char *suffix)
{
    const char *path = gw_document_origin(document)->path;
    if (path == NULL)
        return g_strconcat(gw_document_problem(document)->id, suffix, NULL);
    const char *dot = strrchr(strrchr(path, G_DIR_SEPARATOR), '.');
    return g_strdup_printf("%.*s%s", (int)(dot != NULL ? (gsize)(dot - path) : strlen(path)), path, suffix);
}

static void choose_name(Saving *saving, const char *suffix)
{
    g_autofree char *suggestion = gw_suggest_file_name(saving->document, suffix);
    gw_choose_new_file(GTK_WINDOW(saving->window),
                       _("Save as .gridwalk, or as judge text under any other name"), suggestion, name_chosen,
                       saving);
}

void gw_save(GwWindow *window, GwDocument *document, GwSaveMode mode, GwSaved saved, gpointer data)
{
    const GwOrigin *origin = gw_document_origin(document);
    Saving *saving = g_rc_box_new(Saving);
    *saving = (Saving){window,
                       g_object_ref(document),
                       saved,
                       data,
                       {g_strdup(origin->path), origin->format, g_strdup(origin->digest)}};
    if (mode == GW_SAVE_IN_PLACE && origin->path != NULL)
        warn_of_losses(saving);
    else
        choose_name(saving, mode == GW_SAVE_AS_JUDGE_TEXT ? ".txt" : GW_NATIVE_SUFFIX);
}
