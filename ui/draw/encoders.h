/* From frames to the bytes of a file. */
#pragma once

#include "core/base/files.h"
#include "ui/draw/frames.h"

/* Those from GW_FILE_GIF on always play their steps. */
typedef enum { GW_FILE_PNG, GW_FILE_SVG, GW_FILE_PDF, GW_FILE_GIF, GW_FILE_HTML, GW_N_FILE_TYPES } GwFileType;

/* "png", and back from a file name; -1 if its ending is none of them. */
const char *gw_file_type_suffix(GwFileType type);
int gw_file_type_of(const char *path);

/* The frames that go into one file. Only a PDF, a GIF or a page takes several. */
typedef struct {
    GwFileType type;
    const GwFrames *frames;
    int first, count;
    const GwCancel *cancel;
    gint *done; /* counts the frames, atomically */
} GwReel;

/* A GwProducer, whose data is a reel; and its parts that are long enough for files of their own. */
gboolean gw_encode(GwSink *sink, gpointer data, GError **error);
gboolean gw_gif_encode(GwSink *sink, const GwReel *reel, GError **error);
gboolean gw_lesson_encode(GwSink *sink, const GwReel *reel, GError **error);

/* What a page shares with an SVG: the drawing, or NULL; and the element that holds the case. */
GString *gw_frame_svg(const GwFrame *frame, const GwCancel *cancel, GError **error);
char *gw_reel_case_element(const GwReel *reel);

/* For a command, which cannot ask: whether the file holds nothing but an earlier figure. */
gboolean gw_figure_check_replacing(const char *path, GError **error);
