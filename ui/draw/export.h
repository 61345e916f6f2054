/* Figures as files. The dialog, its preview and `gridwalk --export` all come through here. */
#pragma once

#include "ui/draw/figure.h"

enum {
    GW_NARROWEST_FIGURE = 16,
    GW_LONGEST_SIDE = 16384,
    GW_USUAL_FIGURE_WIDTH = 1000,
    GW_MOST_STEP_FIGURES = 10000
};

typedef enum { GW_FILE_PNG, GW_FILE_SVG, GW_FILE_PDF, GW_N_FILE_TYPES } GwFileType;

/* Everything about a figure but the case, which the result holds along with its layers and focus. */
typedef struct {
    int step; /* or GW_STEP_RESULT */
    gboolean every_step;
    int width;
    GwTheme theme;
    gboolean legend, caption, aside;
    GwRect region; /* in the problem's coordinates; no width for the whole board */
} GwExport;

GwExport gw_export_defaults(void);

/* What a viewport shows, rounded outward to numbers that a command line can repeat exactly. */
GwRect gw_export_region(const GwViewport *viewport);

/* "png", and back from a file name; -1 if its ending is none of them. */
const char *gw_file_type_suffix(GwFileType type);
int gw_file_type_of(const char *path);

/* Where things are in the figure, in the file's own pixels. */
typedef struct {
    int width, height;
    GwViewport viewport;
} GwExportGeometry;

GwExportGeometry gw_export_measure(const GwResult *result, const GwExport *export);

/* The figure as an image surface, no wider than `most_width`; NULL if it is too large. */
cairo_surface_t *gw_export_image(const GwResult *result, const GwExport *export, int most_width,
                                 GError **error);

/* "town.png" as "town-07.png", padded for so many steps. */
char *gw_export_step_path(const char *path, int step, int steps);

/* Writes the file, or one for every step. `done` may be NULL, or counts the files atomically. */
gboolean gw_export_write(const GwResult *result, const GwExport *export, const char *path,
                         const GwCancel *cancel, gint *done, GError **error);
