#include "ui/window/activity.h"

#include "ui/widgets/widgets.h"
#include "ui/work/job.h"

enum { PROGRESS_MILLISECONDS = 120 };

struct _GwActivity {
    GtkBox parent;
    GtkWidget *bar;
    guint progress_timer;
};

G_DEFINE_FINAL_TYPE(GwActivity, gw_activity, GTK_TYPE_BOX)

/* Of several jobs, the oldest is shown, so that Cancel does not change its meaning under the pointer. */
static gboolean show_progress(gpointer data)
{
    GwActivity *self = data;
    g_autoptr(GwJob) job = g_list_model_get_item(gw_jobs_on_show(), 0);
    const double progress = gw_job_progress(job);
    gtk_progress_bar_set_text(GTK_PROGRESS_BAR(self->bar), _(gw_job_kind(job)->doing));
    if (progress >= 0)
        gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->bar), progress);
    else
        gtk_progress_bar_pulse(GTK_PROGRESS_BAR(self->bar));
    gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
    return G_SOURCE_CONTINUE;
}

/* A job that ends within a moment is never shown. */
static void jobs_changed(GwActivity *self, guint position)
{
    if (position > 0)
        return;
    g_clear_handle_id(&self->progress_timer, g_source_remove);
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
    if (g_list_model_get_n_items(gw_jobs_on_show()) > 0)
        self->progress_timer = g_timeout_add(PROGRESS_MILLISECONDS, show_progress, self);
}

static void cancel_clicked(GwActivity *self)
{
    g_autoptr(GwJob) job = g_list_model_get_item(gw_jobs_on_show(), 0);
    gw_job_cancel(job);
}

static void gw_activity_dispose(GObject *object)
{
    GwActivity *self = GW_ACTIVITY(object);
    g_clear_handle_id(&self->progress_timer, g_source_remove);
    G_OBJECT_CLASS(gw_activity_parent_class)->dispose(object);
}

static void gw_activity_class_init(GwActivityClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = gw_activity_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE("ui/activity.ui"));
    gtk_widget_class_bind_template_child(widget_class, GwActivity, bar);
    gtk_widget_class_bind_template_callback(widget_class, cancel_clicked);
}

static void gw_activity_init(GwActivity *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_object(gw_jobs_on_show(), "items-changed", G_CALLBACK(jobs_changed), self,
                            G_CONNECT_SWAPPED);
}
