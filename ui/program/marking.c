#include "ui/program/marking.h"

#include "core/base/files.h"
#include "core/grade/grading.h"
#include "core/problems/catalog.h"
#include "ui/work/job.h"

enum { POLL_MILLISECONDS = 150 };

/* A job's data. The main thread reads the last three while it runs, and all once there is a roster. */
typedef struct {
    GwGrades *asked; /* the rows as they were, with the terms and the download to use */
    int only;        /* the index of one of those rows, or GW_WHOLE_CLASS */
    char *own_file;  /* may be NULL. It is no submission, even among them */
    GwRoster *roster;
    GAsyncQueue *arriving; /* of GwGradeRow */
    gint sent;
} Grading;

struct _GwMarking {
    GwWork parent;
    GwGrades *grades;
    guint64 state;
    GwMarkingPhase phase;
    guint timer;
    gboolean may_run_unconfined;
    GwJob *job;
    Grading *grading; /* the job's */
};

G_DEFINE_FINAL_TYPE(GwMarking, gw_marking, GW_TYPE_WORK)

static guint changed_signal, failed_signal;

const GwGrades *gw_marking_grades(GwMarking *self)
{
    return self->grades;
}

GwMarkingPhase gw_marking_phase(GwMarking *self)
{
    return self->phase;
}

static void send_row(GwGradeRow *row, gpointer data)
{
    Grading *grading = data;
    g_atomic_int_inc(&grading->sent);
    if (grading->only != GW_WHOLE_CLASS)
        row->number = ((const GwGradeRow *)grading->asked->rows->pdata[grading->only])->number;
    g_async_queue_push(grading->arriving, row);
}

static void grading_work(gpointer data, const GwCancel *cancel, GError **error)
{
    Grading *grading = data;
    GwCheck check = grading->asked->terms;
    check.cancel = cancel;
    if (check.problem->path != NULL)
        check.problem = gw_catalog_choose(&gw_catalog, check.problem->path, error);
    if (check.problem == NULL || (check.limits.is_confined && !gw_sandbox_check(error)))
        return;
    gw_grades_set_terms(grading->asked, &check, grading->asked->download);
    const char *const ignored[] = {grading->own_file, NULL};
    g_autoptr(GwRoster) roster =
        gw_roster_read(grading->asked->download, check.problem->runner->parts, ignored, cancel, error);
    if (roster == NULL) {
        g_autofree char *name = gw_roster_name(grading->asked->download);
        g_prefix_error(error, "%s: ", name);
        return;
    }
    const gboolean is_one = grading->only != GW_WHOLE_CLASS;
    g_autofree int *pairs = is_one ? gw_grades_pair(grading->asked, roster) : NULL;
    if (is_one && pairs[grading->only] < 0) {
        gw_fail(error, GW_ERROR_INPUT, _("This is no longer in the download."));
        return;
    }
    g_atomic_pointer_set(&grading->roster, gw_roster_ref(roster));
    gw_grade_class(&check, roster,
                   (GwGradeOrder){is_one ? pairs[grading->only] : GW_WHOLE_CLASS, is_one, send_row, grading});
}

static void grading_free(gpointer data)
{
    Grading *grading = data;
    gw_grades_free(grading->asked);
    g_free(grading->own_file);
    g_clear_pointer(&grading->roster, gw_roster_unref);
    g_async_queue_unref(grading->arriving);
    g_free(grading);
}

static void begin(GwMarking *self, const GwRoster *roster)
{
    const Grading *grading = self->grading;
    self->phase = grading->only == GW_WHOLE_CLASS ? GW_MARKING_GRADING : GW_MARKING_JUDGING_ONE;
    self->state++;
    gw_grades_set_terms(self->grades, &grading->asked->terms, grading->asked->download);
    if (self->phase == GW_MARKING_GRADING)
        gw_grades_follow(self->grades, roster);
}

/* Rows are no edits, or each that came would undo the user's answer to a question about closing. */
static gboolean take_rows(gpointer data)
{
    GwMarking *self = data;
    const guint64 before = self->state;
    const GwRoster *roster = g_atomic_pointer_get(&self->grading->roster);
    if (roster != NULL && self->phase == GW_MARKING_READING)
        begin(self, roster);
    for (GwGradeRow *row = NULL;
         roster != NULL && (row = g_async_queue_try_pop(self->grading->arriving)) != NULL;) {
        gw_grades_add(self->grades, row);
        self->grades->graded += self->phase == GW_MARKING_GRADING;
        self->state++;
    }
    if (self->state != before)
        g_signal_emit(self, changed_signal, 0);
    return G_SOURCE_CONTINUE;
}

static void grading_done(gpointer owner, gpointer data, const GError *error)
{
    GwMarking *self = owner;
    g_clear_handle_id(&self->timer, g_source_remove);
    take_rows(self);
    self->grading = NULL;
    self->phase = GW_MARKING_IDLE;
    if (error == NULL)
        gw_work_count_edit(self);
    g_signal_emit(self, changed_signal, 0);
    if (error != NULL)
        g_signal_emit(self, failed_signal, 0, error);
}

static double grading_progress(gpointer data)
{
    Grading *grading = data;
    const GwRoster *roster = g_atomic_pointer_get(&grading->roster);
    return roster != NULL && grading->only == GW_WHOLE_CLASS
               ? (double)g_atomic_int_get(&grading->sent) / roster->entries->len
               : -1;
}

static void start(GwMarking *self, const GwCheck *check, const char *download, int only)
{
    static const GwJobKind kind = {grading_work,   grading_done,     grading_free,
                                   N_("Grading…"), grading_progress, N_("A class is still being graded")};
    Grading *grading = g_new(Grading, 1);
    *grading = (Grading){gw_grades_copy(self->grades), only, g_strdup(gw_work_origin(self)->path), NULL,
                         g_async_queue_new_full((GDestroyNotify)gw_grade_row_unref)};
    GwCheck terms = check != NULL ? *check : self->grades->terms;
    /* A file cannot waive the sandbox. Only the user can, where there is none. */
    terms.limits.is_confined |= check == NULL && !self->may_run_unconfined;
    self->may_run_unconfined = !terms.limits.is_confined;
    gw_grades_set_terms(grading->asked, &terms, download);
    self->phase = GW_MARKING_READING;
    self->grading = grading;
    gw_job_start(&self->job, &kind, self, grading);
    if (self->timer == 0)
        self->timer = g_timeout_add(POLL_MILLISECONDS, take_rows, self);
    g_signal_emit(self, changed_signal, 0);
}

void gw_marking_grade(GwMarking *self, const GwCheck *check, const char *download)
{
    start(self, check, download, GW_WHOLE_CLASS);
}

void gw_marking_judge_again(GwMarking *self, const GwGradeRow *row)
{
    guint index = 0;
    if (g_ptr_array_find(self->grades->rows, row, &index))
        start(self, NULL, self->grades->download, (int)index);
}

void gw_marking_stop(GwMarking *self)
{
    gw_job_cancel(self->job);
}

void gw_marking_assess(GwMarking *self, int serial, const char *mark, const char *comment)
{
    if (!gw_grades_assess(self->grades, serial, mark, comment))
        return;
    self->state++;
    gw_work_count_edit(self);
    g_signal_emit(self, changed_signal, 0);
}

void gw_marking_note_export(GwMarking *self)
{
    gboolean is_bare = gw_work_origin(self)->path == NULL;
    for (guint i = 0; i < self->grades->rows->len; i++)
        is_bare &= !gw_grade_row_is_assessed(self->grades->rows->pdata[i]);
    if (is_bare)
        gw_work_mark_saved(self, self->state);
}

static guint64 state(GwWork *work)
{
    return GW_MARKING(work)->grades->rows->len > 0 ? GW_MARKING(work)->state : 0;
}

static void file_changed(GwWork *work)
{
    g_signal_emit(work, changed_signal, 0);
}

static char *suggest_name(GwWork *work, const char *suffix)
{
    const char *own = gw_work_origin(work)->path;
    return own != NULL ? g_strdup(own)
                       : g_strconcat(GW_MARKING(work)->grades->download, GW_GRADES_SUFFIX, NULL);
}

static gpointer copy_content(GwWork *work)
{
    return gw_grades_copy(GW_MARKING(work)->grades);
}

static GBytes *encode(gconstpointer grades, const GwTarget *target, GError **error)
{
    g_autofree char *text = gw_grades_write(grades);
    return gw_check_input_size(strlen(text), error) ? g_bytes_new(text, strlen(text)) : NULL;
}

GwMarking *gw_marking_new(GwGrades *grades)
{
    GwMarking *self = g_object_new(GW_TYPE_MARKING, NULL);
    g_autofree char *name = gw_roster_name(grades->download);
    self->grades = grades;
    gw_work_set_name(self, name);
    return self;
}

static void abandon(GwMarking *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    gw_job_abandon(self->job);
}

static void gw_marking_finalize(GObject *object)
{
    abandon(GW_MARKING(object));
    gw_grades_free(GW_MARKING(object)->grades);
    G_OBJECT_CLASS(gw_marking_parent_class)->finalize(object);
}

static void gw_marking_class_init(GwMarkingClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gw_marking_finalize;
    GwWorkClass *work_class = GW_WORK_CLASS(class);
    work_class->state = state;
    work_class->file_changed = file_changed;
    work_class->suggest_name = suggest_name;
    work_class->copy_content = copy_content;
    work_class->encode = encode;
    work_class->free_content = (GDestroyNotify)gw_grades_free;
    work_class->save_title = N_("Save the Marks");
    changed_signal = GW_SIGNAL_NEW(class, "changed", 0);
    failed_signal = GW_SIGNAL_NEW(class, "failed", 1, G_TYPE_POINTER);
}

static void gw_marking_init(GwMarking *self)
{
    g_signal_connect(self, "closed", G_CALLBACK(abandon), NULL);
}
