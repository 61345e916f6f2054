/* One figure, made on another thread: a preview, a picture for the clipboard, or files. */
#pragma once

#include <gtk/gtk.h>

#include "ui/draw/export.h"
#include "ui/work/job.h"

typedef struct {
    GwQuery query; /* held */
    GwExport export;
    GwFileType type;
    char *path;            /* NULL for an image */
    int most_width;        /* of the image */
    double caption_height; /* of a series; it is measured if it is 0 */

    cairo_surface_t *image;
    int width, height, steps;

    GtkWindow *window; /* to tell; NULL for a preview */
    gint done, frames;
} GwFigureJob;

/* For a GwJobKind. */
void gw_figure_job_work(gpointer data, const GwCancel *cancel, GError **error);
void gw_figure_job_free(gpointer data);

/* Takes the figure. The window shows the progress, and says how it ended. */
void gw_figure_job_export(GwFigureJob *figure, GtkWindow *window);
