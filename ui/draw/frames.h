/* A result as pictures of one size: the one that was asked for, or one for every step. Encoders take them. */
#pragma once

#include "ui/draw/figure.h"

enum { GW_NARROWEST_FIGURE = 16, GW_LONGEST_SIDE = 16384, GW_USUAL_FIGURE_WIDTH = 1000 };
enum { GW_LONGEST_REEL = 1000, GW_LONGEST_CAPTION = 2000 }; /* in steps, and in characters */
enum { GW_STEP_MS = 1400 };                                 /* at speed 1 */

/* Of a scale or a speed. */
#define GW_LEAST_FACTOR 0.25
#define GW_MOST_FACTOR 16

/* Everything about a figure but the case, which the result holds along with its layers and focus. */
typedef struct {
    int step; /* or GW_STEP_RESULT */
    gboolean every_step, pages;
    int first_step, n_steps; /* of a series; with no number it has them all */
    int width;               /* before scaling */
    double scale, speed;
    GwLocale locale;
    GwTheme theme;
    gboolean legend, caption, aside, carries_case;
    const char *own_caption; /* interned; or NULL for the narrator's */
    GwRect region;           /* in the problem's coordinates; no width for the whole board */
} GwExport;

GwExport gw_export_defaults(void);
/* gw_solve() in the figure's language. With only Gridwalk's answer, a figure need not say whose it is. */
GwResult *gw_export_solve(const GwQuery *query, const GwExport *export, const GwCancel *cancel);

/* How many figures a series has, of a story with so many steps. */
int gw_export_count(const GwExport *export, int steps);

/* What a viewport shows, rounded outward to numbers that a command line can repeat exactly. */
GwRect gw_export_region(const GwViewport *viewport);

typedef struct {
    const GwResult *result; /* borrowed */
    GwExport export;
    int count;
    double caption_height; /* of the tallest, so that a series can be flipped through */
    gboolean stacks;       /* what has no room beside the board goes under it, as on a phone */
} GwFrames;

GwFrames gw_frames(const GwResult *result, const GwExport *export, const GwCancel *cancel);

/* One of them, laid out. */
typedef struct {
    int width, height;   /* in the file's own pixels */
    GwViewport viewport; /* likewise */

    GwScene scene;
    GwTheme theme;
    GwLocale locale;
    GwFigureParts parts;
    GwFigureLayout layout;
    GwViewport logical_viewport;
    double magnification;
    char *caption;
    void (*embed_cells)(cairo_surface_t *image); /* for the pen */
} GwFrame;

GwFrame gw_frame(const GwFrames *frames, int index);
void gw_frame_clear(GwFrame *frame);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwFrame, gw_frame_clear)

/* `reduction` is 1 for the full size. */
gboolean gw_frame_paint(const GwFrame *frame, cairo_surface_t *surface, double reduction, GError **error);

/* As an image surface, no wider than `most_width`; NULL if it is too large. */
cairo_surface_t *gw_frame_image(const GwFrame *frame, int most_width, GError **error);

/* Fails with what cairo says, unless that is success. */
gboolean gw_check_cairo(cairo_status_t status, GError **error);
