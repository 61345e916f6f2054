#include "ui/dialogs/figure-job.h"

#include "core/base/error.h"
#include "ui/widgets/ask.h"
#include "ui/widgets/widgets.h"

void gw_figure_job_free(gpointer data)
{
    GwFigureJob *figure = data;
    g_clear_object(&figure->window);
    gw_query_release(&figure->query);
    g_free(figure->path);
    g_clear_pointer(&figure->image, cairo_surface_destroy);
    g_free(figure);
}

/* A preview of a series has the size that the series will have. */
static void draw_image(GwFigureJob *figure, const GwResult *result, gboolean is_series,
                       const GwCancel *cancel, GError **error)
{
    GwExport export = figure->export;
    export.every_step = is_series && figure->window == NULL && figure->caption_height == 0;
    GwFrames frames = gw_frames(result, &export, cancel);
    frames.export.every_step = FALSE;
    figure->caption_height = frames.caption_height = MAX(frames.caption_height, figure->caption_height);
    g_auto(GwFrame) frame = gw_frame(&frames, 0);
    figure->width = frame.width;
    figure->height = frame.height;
    figure->image = gw_frame_image(&frame, figure->most_width, error);
}

void gw_figure_job_work(gpointer data, const GwCancel *cancel, GError **error)
{
    GwFigureJob *figure = data;
    g_autoptr(GwResult) result = gw_export_solve(&figure->query, &figure->export, cancel);
    if (result == NULL) {
        gw_fail_cancelled(error);
        return;
    }
    const gboolean is_series =
        figure->export.every_step || gw_export_is_one_reel(&figure->export, (int)figure->type);
    figure->steps = gw_result_count_steps(result);
    figure->export.step = MIN(figure->export.step, figure->steps - 1);
    g_atomic_int_set(&figure->frames, is_series ? gw_export_count(&figure->export, figure->steps) : 1);
    if (figure->path != NULL)
        gw_export_write(result, &figure->export, figure->path, cancel, &figure->done, error);
    else if (figure->window != NULL || gw_export_check(result, &figure->export, (int)figure->type, error))
        draw_image(figure, result, is_series, cancel, error);
}

static void export_done(gpointer owner, gpointer data, const GError *error)
{
    const GwFigureJob *figure = data;
    GtkWindow *window = figure->window;
    g_autofree char *name =
        figure->path != NULL ? g_filename_display_basename(figure->path) : g_strdup(_("Copy Picture"));
    g_autofree char *sentence = NULL;
    if (error != NULL && !g_error_matches(error, GW_ERROR, GW_ERROR_CANCELLED)) {
        g_autofree char *detail = gw_error_describe(error, name);
        gw_tell(window, _("Could not export the figure"), detail);
        return;
    }
    if (figure->image != NULL) {
        g_autoptr(GdkTexture) texture = gw_texture_new(cairo_surface_reference(figure->image));
        gdk_clipboard_set_texture(gtk_widget_get_clipboard(GTK_WIDGET(window)), texture);
        sentence = g_strdup(_("Copied the picture."));
    } else if (figure->export.every_step) {
        sentence = g_strdup_printf(gw_plural("Exported %d figure.", "Exported %d figures.", figure->done),
                                   figure->done);
    } else {
        sentence =
            g_strdup_printf(error == NULL ? _("Exported “%s”.") : _("Stopped. “%s” was not written."), name);
    }
    gw_widget_notify(window, sentence);
}

static double export_progress(gpointer data)
{
    GwFigureJob *figure = data;
    const int frames = g_atomic_int_get(&figure->frames);
    return frames > 1 ? (double)g_atomic_int_get(&figure->done) / frames : -1;
}

void gw_figure_job_export(GwFigureJob *figure, GtkWindow *window)
{
    static const GwJobKind kind = {gw_figure_job_work, export_done,     gw_figure_job_free,
                                   N_("Exporting…"),   export_progress, N_("An export is still running")};
    figure->window = g_object_ref(window);
    figure->most_width = GW_LONGEST_SIDE;
    gw_job_start(NULL, &kind, NULL, figure);
}
