/*
 * The saves of a document or a source. They are written one at a time, in the order that they were asked for,
 * and wait for nothing else. Each is a task whose source is the work, and writes what that holds when its
 * turn comes.
 */
#pragma once

#include "ui/work/work.h"

/* What the user has agreed to lose. Without that, a save fails with the error that is named. */
typedef enum {
    GW_MAY_OVERWRITE = 1 << 0, /* GW_ERROR_CONFLICT: what something else has written to the work's file */
    GW_MAY_LOSE = 1 << 1,      /* GW_ERROR_LOSS: comments there that cannot be kept, or its encoding */
} GwConsent;

/* With NULL for the path, writes to the work's own file. Another is replaced whole, and becomes its file. */
void gw_work_save(gpointer work, const char *path, GwFormat format, GwConsent consent,
                  GAsyncReadyCallback saved, gpointer data);
gboolean gw_work_save_finish(GAsyncResult *result, GError **error);

gboolean gw_work_is_saving(gpointer work);

/* Calls back once the saves that were asked for so far have ended, well or not. */
void gw_work_after_saves(gpointer work, GAsyncReadyCallback ended, gpointer data);

/* What a file in this format would leave out, as sentences; NULL if nothing. */
char *gw_work_losses(gpointer work, GwFormat format);

char *gw_work_suggest_name(gpointer work, const char *suffix);
