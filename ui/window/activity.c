#include "ui/window/activity.h"

#include "ui/widgets/widgets.h"

enum { NOTICE_SECONDS = 6, PROGRESS_MILLISECONDS = 120 };

typedef struct {
    char *doing;
    GwProgress progress;
    const GwJobKind *kind;
    gpointer owner, data;
} Task;

struct _GwActivity {
    GtkBox parent;
    GtkWidget *notice, *sentence, *undo;
    guint notice_timer;

    GtkWidget *work, *bar;
    GQueue waiting; /* of Task */
    Task *running;
    GwJob *job;
    guint progress_timer;
};

G_DEFINE_FINAL_TYPE(GwActivity, gw_activity, GTK_TYPE_BOX)

static void hide_notice(GwActivity *self)
{
    g_clear_handle_id(&self->notice_timer, g_source_remove);
    gtk_widget_hide(self->notice);
}

static gboolean notice_expired(gpointer self)
{
    hide_notice(self);
    return G_SOURCE_REMOVE;
}

void gw_activity_notify(GwActivity *self, const char *sentence, gboolean offer_undo)
{
    hide_notice(self);
    gtk_label_set_text(GTK_LABEL(self->sentence), sentence);
    /* An overlay would otherwise squeeze a label that can wrap. */
    gtk_label_set_width_chars(GTK_LABEL(self->sentence), (int)MIN(g_utf8_strlen(sentence, -1) + 2, 56));
    gtk_widget_set_visible(self->undo, offer_undo);
    gtk_widget_show(self->notice);
    self->notice_timer = g_timeout_add_seconds(NOTICE_SECONDS, notice_expired, self);
}

void gw_activity_withdraw_undo(GwActivity *self)
{
    if (gtk_widget_get_visible(self->undo))
        hide_notice(self);
}

static gboolean show_progress(gpointer data)
{
    GwActivity *self = data;
    const GwProgress progress = self->running->progress;
    gtk_progress_bar_set_text(GTK_PROGRESS_BAR(self->bar), self->running->doing);
    if (progress.total > 1)
        gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->bar),
                                      (double)g_atomic_int_get(progress.done) / progress.total);
    else
        gtk_progress_bar_pulse(GTK_PROGRESS_BAR(self->bar));
    gtk_widget_show(self->work);
    return G_SOURCE_CONTINUE;
}

static void task_work(gpointer data, const GwCancel *cancel, GError **error)
{
    const Task *task = data;
    task->kind->work(task->data, cancel, error);
}

static void task_free(gpointer data)
{
    Task *task = data;
    task->kind->free_data(task->data);
    g_free(task->doing);
    g_free(task);
}

static void start_next(GwActivity *self);

static void task_done(gpointer owner, gpointer data, const GError *error)
{
    g_autoptr(GwActivity) self = g_object_ref(owner);
    const Task *task = g_steal_pointer(&self->running);
    g_clear_handle_id(&self->progress_timer, g_source_remove);
    gtk_widget_hide(self->work);
    task->kind->done(task->owner, task->data, error);
    start_next(self);
}

static void start_next(GwActivity *self)
{
    static const GwJobKind kind = {task_work, task_done, task_free};
    if (self->running != NULL || g_queue_is_empty(&self->waiting))
        return;
    self->running = g_queue_pop_head(&self->waiting);
    self->progress_timer = g_timeout_add(PROGRESS_MILLISECONDS, show_progress, self);
    gw_job_start(&self->job, &kind, self, self->running);
}

void gw_activity_run(GwActivity *self, const char *doing, GwProgress progress, const GwJobKind *kind,
                     gpointer owner, gpointer data)
{
    Task *task = g_new(Task, 1);
    *task = (Task){g_strdup(doing), progress, kind, owner, data};
    g_queue_push_tail(&self->waiting, task);
    start_next(self);
}

void gw_activity_abandon_all(GwActivity *self)
{
    g_clear_handle_id(&self->notice_timer, g_source_remove);
    g_clear_handle_id(&self->progress_timer, g_source_remove);
    g_queue_clear_full(&self->waiting, task_free);
    gw_job_abandon(&self->job);
    self->running = NULL;
}

static void cancel_clicked(GwActivity *self)
{
    gw_job_cancel(self->job);
}

static void gw_activity_dispose(GObject *object)
{
    gw_activity_abandon_all(GW_ACTIVITY(object));
    G_OBJECT_CLASS(gw_activity_parent_class)->dispose(object);
}

static void gw_activity_class_init(GwActivityClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gw_activity_dispose;
}

static void gw_activity_init(GwActivity *self)
{
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, "halign", GTK_ALIGN_CENTER,
                 "valign", GTK_ALIGN_START, "margin-top", 76, NULL);
    self->notice = gw_pack(GTK_WIDGET(self), gw_styled(gw_row_new(10), "toast"));
    self->sentence =
        gw_pack(self->notice, g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                           "max-width-chars", 64, "hexpand", TRUE, "xalign", 0.0,
                                           "accessible-role", GTK_ACCESSIBLE_ROLE_ALERT, NULL));
    self->undo =
        gw_pack(self->notice, g_object_new(GTK_TYPE_BUTTON, "label", _("Undo"), "action-name", "win.undo",
                                           "valign", GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL));
    gw_pack(self->notice, gw_on_click(gw_icon_button_new("window-close-symbolic", _("Close"), NULL),
                                      G_CALLBACK(hide_notice), self));
    gtk_widget_hide(self->notice);

    self->work = gw_pack(GTK_WIDGET(self), gw_styled(gw_row_new(12), "toast"));
    self->bar =
        gw_pack_wide(self->work, g_object_new(GTK_TYPE_PROGRESS_BAR, "show-text", TRUE, "width-request", 260,
                                              "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL));
    gw_pack(self->work,
            gw_on_click(gtk_button_new_with_label(_("Cancel")), G_CALLBACK(cancel_clicked), self));
    gtk_widget_hide(self->work);
}
