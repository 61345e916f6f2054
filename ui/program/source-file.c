#include "ui/program/source-file.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/source/source.h"
#include "ui/work/job.h"
#include "ui/work/work-file.h"

/* An editor's save is often several steps, in one of which the file is gone. */
enum { SETTLING_MILLISECONDS = 80 };

typedef struct {
    char *text;
    GwEncoding encoding;
} Content;

/* What was found on disk. */
typedef struct {
    GwOrigin origin;
    GBytes *bytes;
    Content content; /* no text if it cannot be read */
} Reading;

struct _GwSourceFile {
    GwWork parent;
    const GwProblem *problem;
    Content content;
    guint64 state;
    GwMark remark;
    gboolean is_problem_file;

    char *watched_path;
    GFileMonitor *monitor;
    guint settling;
    GwJob *reading;
    Reading *rival;             /* the file, while in conflict */
    gboolean has_lost_its_file; /* and was unmodified until then */
};

G_DEFINE_FINAL_TYPE(GwSourceFile, gw_source_file, GW_TYPE_WORK)

static guint changed_signal;

static guint64 state_of_text(const char *text)
{
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA1, text, -1);
    digest[15] = '\0';
    return g_ascii_strtoull(digest, NULL, 16);
}

gboolean gw_source_check_size(gsize size, GError **error)
{
    return size <= GW_MAX_SOURCE_BYTES ||
           gw_fail(error, GW_ERROR_INPUT, _("a source in the editor can be at most 1 MiB"));
}

const GwProblem *gw_source_file_problem(GwSourceFile *self)
{
    return self->problem;
}

void gw_source_file_set_problem(GwSourceFile *self, const GwProblem *problem)
{
    self->problem = problem;
}

const char *gw_source_file_text(GwSourceFile *self)
{
    return self->content.text;
}

const GwLanguage *gw_source_file_language(GwSourceFile *self)
{
    const GwLanguage *named = gw_language_of_path(gw_work_name(self));
    if (named == NULL || named->looks_like == NULL || self->is_problem_file)
        return named;
    /* Another language's program has been pasted over it. */
    const GwLanguage *seen = gw_text_other_language(self->content.text, named);
    if (seen == NULL)
        return named;
    g_autofree char *code = gw_text_code(self->content.text, seen);
    return gw_text_matches(code, seen->looks_like) && gw_text_matches(code, seen->starts) ? seen : named;
}

/* One that has no file yet is named after its language. */
static void follow_language(GwSourceFile *self)
{
    const char *name = gw_work_name(self);
    const GwLanguage *language = gw_work_origin(self)->path == NULL ? gw_source_file_language(self) : NULL;
    if (language == NULL || language == gw_language_of_path(name) || language->extensions[0] == NULL)
        return;
    g_autofree char *renamed =
        g_strdup_printf("%.*s.%s", (int)(strrchr(name, '.') - name), name, language->extensions[0]);
    gw_work_set_name(self, renamed);
}

void gw_source_file_set_text(GwSourceFile *self, const char *text, GwSourceChange how)
{
    g_free(self->content.text);
    self->content.text = g_strdup(text);
    self->state = state_of_text(text);
    gw_source_file_set_remark(self, 0, NULL);
    self->has_lost_its_file = FALSE;
    follow_language(self);
    gw_work_count_edit(self);
    g_signal_emit(self, changed_signal, 0, (guint)how);
}

const GwMark *gw_source_file_remark(GwSourceFile *self)
{
    return &self->remark;
}

void gw_source_file_set_remark(GwSourceFile *self, int line, const char *text)
{
    g_free(self->remark.text);
    self->remark = (GwMark){GW_MARK_ERROR, NULL, line, g_strdup(text)};
}

GwEncoding gw_source_file_encoding(GwSourceFile *self)
{
    return self->content.encoding;
}

GBytes *gw_source_file_content(GwSourceFile *self)
{
    return g_bytes_new(self->content.text, strlen(self->content.text));
}

char *gw_source_file_path(GwSourceFile *self)
{
    const char *path = gw_work_origin(self)->path;
    return path != NULL ? g_strdup(path) : g_build_filename("/unsaved", gw_work_name(self), NULL);
}

static void reading_free(gpointer data)
{
    Reading *reading = data;
    gw_origin_clear(&reading->origin);
    g_clear_pointer(&reading->bytes, g_bytes_unref);
    g_free(reading->content.text);
    g_free(reading);
}

gboolean gw_source_file_is_in_conflict(GwSourceFile *self)
{
    return self->rival != NULL;
}

void gw_source_file_resolve(GwSourceFile *self, gboolean takes_the_file)
{
    Reading *file = g_steal_pointer(&self->rival);
    if (file == NULL)
        return;
    gw_work_set_origin(self, &file->origin);
    gw_work_mark_saved(self, state_of_text(file->content.text));
    if (takes_the_file) {
        self->content.encoding = file->content.encoding;
        gw_source_file_set_text(self, file->content.text, GW_SOURCE_RELOADED);
    }
    reading_free(file);
}

static void read_work(gpointer data, const GwCancel *cancel, GError **error)
{
    Reading *reading = data;
    g_autoptr(GBytes) bytes = g_file_test(reading->origin.path, G_FILE_TEST_IS_REGULAR)
                                  ? gw_file_read(reading->origin.path, cancel, NULL)
                                  : NULL;
    if (bytes == NULL || !gw_source_check_size(g_bytes_get_size(bytes), NULL))
        return;
    gw_origin_set_content(&reading->origin, bytes);
    reading->bytes = g_steal_pointer(&bytes);
}

static void read_done(gpointer owner, gpointer data, const GError *error)
{
    GwSourceFile *self = owner;
    Reading *file = data;
    const gboolean is_untouched = self->has_lost_its_file || !gw_work_is_modified(self);
    const gboolean is_as_it_was = g_strcmp0(file->origin.digest, gw_work_origin(self)->digest) == 0;
    g_clear_pointer(&self->rival, reading_free);
    /* Another editor that has changed the encoding has most likely made it UTF-8. */
    const gboolean is_utf8 = file->bytes != NULL && g_utf8_validate_len(g_bytes_get_data(file->bytes, NULL),
                                                                        g_bytes_get_size(file->bytes), NULL);
    if (file->bytes != NULL)
        file->content.text = gw_source_load(file->bytes, is_utf8 ? NULL : self->content.encoding.charset,
                                            &file->content.encoding, NULL);
    if (file->content.text == NULL) {
        /* Now this is the only copy. */
        self->has_lost_its_file = is_untouched;
        gw_work_mark_saved(self, GW_NEVER_SAVED);
        return;
    }
    if (!is_as_it_was || self->has_lost_its_file) {
        self->rival = g_memdup2(file, sizeof *file);
        *file = (Reading){0};
    }
    if (self->rival != NULL && (is_untouched || g_str_equal(self->rival->content.text, self->content.text)))
        gw_source_file_resolve(self, TRUE);
    else
        g_signal_emit(self, changed_signal, 0, (guint)GW_SOURCE_STATUS);
}

static gboolean look_at_the_file(gpointer data)
{
    static const GwJobKind kind = {read_work, read_done, reading_free};
    GwSourceFile *self = data;
    if (gw_work_is_saving(self))
        return G_SOURCE_CONTINUE;
    self->settling = 0;
    Reading *reading = g_new0(Reading, 1);
    reading->origin = gw_origin_copy(gw_work_origin(self));
    gw_job_start(&self->reading, &kind, self, reading);
    return G_SOURCE_REMOVE;
}

static void something_happened(GwSourceFile *self)
{
    gw_job_abandon(self->reading);
    g_clear_handle_id(&self->settling, g_source_remove);
    self->settling = g_timeout_add(SETTLING_MILLISECONDS, look_at_the_file, self);
}

static void stop_watching(GwSourceFile *self)
{
    if (self->monitor != NULL)
        g_file_monitor_cancel(self->monitor);
    g_clear_object(&self->monitor);
    g_clear_pointer(&self->watched_path, g_free);
}

static void file_changed(GwWork *work)
{
    GwSourceFile *self = GW_SOURCE_FILE(work);
    const char *path = gw_work_origin(self)->path;
    if (g_strcmp0(path, self->watched_path) != 0) {
        stop_watching(self);
        self->watched_path = g_strdup(path);
        g_autofree char *real = gw_path_follow(path);
        g_autoptr(GFile) file = g_file_new_for_path(real);
        self->monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
        if (self->monitor != NULL)
            g_signal_connect_object(self->monitor, "changed", G_CALLBACK(something_happened), self,
                                    G_CONNECT_SWAPPED);
        something_happened(self);
    }
    /* A save settles a conflict, and makes a reading that is on its way stale. */
    if (!gw_work_is_modified(self))
        g_clear_pointer(&self->rival, reading_free);
    if (self->reading != NULL)
        something_happened(self);
    g_signal_emit(self, changed_signal, 0, (guint)GW_SOURCE_STATUS);
}

static guint64 state(GwWork *work)
{
    return GW_SOURCE_FILE(work)->state;
}

static char *suggest_name(GwWork *work, const char *suffix)
{
    return g_strdup(gw_work_origin(work)->path != NULL ? gw_work_origin(work)->path : gw_work_name(work));
}

/* The saver works on this thread, so both forms that a save may need are made here. */
typedef struct {
    GBytes *as_it_was, *as_utf8;
    GError *error;
} Saved;

static gpointer copy_content(GwWork *work)
{
    const Content *content = &GW_SOURCE_FILE(work)->content;
    Saved *saved = g_new0(Saved, 1);
    saved->as_it_was = gw_source_save(content->text, content->encoding, &saved->error);
    if (g_error_matches(saved->error, GW_ERROR, GW_ERROR_LOSS))
        saved->as_utf8 =
            gw_source_save(content->text, (GwEncoding){"UTF-8", FALSE, content->encoding.has_returns}, NULL);
    return saved;
}

static void free_content(gpointer data)
{
    Saved *saved = data;
    g_clear_pointer(&saved->as_it_was, g_bytes_unref);
    g_clear_pointer(&saved->as_utf8, g_bytes_unref);
    g_clear_error(&saved->error);
    g_free(saved);
}

static GBytes *encode(gconstpointer data, const GwTarget *target, GError **error)
{
    const Saved *saved = data;
    const gboolean is_utf8_already =
        target->old != NULL &&
        g_utf8_validate_len(g_bytes_get_data(target->old, NULL), g_bytes_get_size(target->old), NULL);
    if (saved->as_it_was != NULL)
        return g_bytes_ref(saved->as_it_was);
    if (saved->as_utf8 != NULL && (target->may_lose || is_utf8_already))
        return g_bytes_ref(saved->as_utf8);
    g_propagate_error(error, g_error_copy(saved->error));
    return NULL;
}

GwSourceFile *gw_source_file_new(const GwProblem *problem, const char *name, const char *text,
                                 GwEncoding encoding)
{
    GwSourceFile *self = g_object_new(GW_TYPE_SOURCE_FILE, NULL);
    self->problem = problem;
    self->content = (Content){g_strdup(text), encoding};
    self->state = state_of_text(text);
    gw_work_set_name(self, name);
    gw_work_mark_saved(self, self->state);
    return self;
}

GwSourceFile *gw_problem_file_new(const char *name, const char *text, GwEncoding encoding)
{
    GwSourceFile *self = gw_source_file_new(NULL, name, text, encoding);
    self->is_problem_file = TRUE;
    return self;
}

gboolean gw_work_is_problem_file(gpointer work)
{
    return GW_IS_SOURCE_FILE(work) && GW_SOURCE_FILE(work)->is_problem_file;
}

GwSourceFile *gw_source_file_detach(GwSourceFile *self)
{
    GwSourceFile *copy =
        gw_source_file_new(self->problem, gw_work_name(self), self->content.text, self->content.encoding);
    gw_work_mark_saved(copy, GW_NEVER_SAVED);
    return copy;
}

static void gw_source_file_finalize(GObject *object)
{
    GwSourceFile *self = GW_SOURCE_FILE(object);
    stop_watching(self);
    g_clear_handle_id(&self->settling, g_source_remove);
    g_clear_pointer(&self->rival, reading_free);
    g_free(self->content.text);
    g_free(self->remark.text);
    G_OBJECT_CLASS(gw_source_file_parent_class)->finalize(object);
}

static void gw_source_file_class_init(GwSourceFileClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gw_source_file_finalize;
    GwWorkClass *work_class = GW_WORK_CLASS(class);
    work_class->state = state;
    work_class->file_changed = file_changed;
    work_class->suggest_name = suggest_name;
    work_class->copy_content = copy_content;
    work_class->encode = encode;
    work_class->free_content = free_content;
    work_class->save_title = N_("Save the Source");
    work_class->loss_heading = N_("Saving changes the encoding of “%s”");
    changed_signal = GW_SIGNAL_NEW(class, "changed", 1, G_TYPE_UINT);
}

static void gw_source_file_init(GwSourceFile *self)
{
}
