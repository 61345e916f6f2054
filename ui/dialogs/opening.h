/*
 * The ways in: a file, the clipboard, a drop. An input opens as a document of its own, so it can cost no
 * work.
 *
 * Each input is a task whose source is the window, so `opened` is called once for each. Inputs are read in
 * the order that they came, and the user is told of a failure here.
 */
#pragma once

#include <gtk/gtk.h>

#include "core/formats/scenario-options.h"
#include "ui/document/document.h"
#include "ui/program/source-file.h"

/* Judge text that fits several problems is read as this one, if it fits that. */
void gw_open_prefer(GtkWindow *window, const GwProblem *problem);

/* `options` may be NULL. A problem file or an archive goes to the window's action for it. */
void gw_open_paths(GtkWindow *window, const char *const *paths, const GwScenarioOptions *options,
                   GAsyncReadyCallback opened);
void gw_open_chosen(GtkWindow *window, GAsyncReadyCallback opened);
void gw_open_clipboard(GtkWindow *window, GAsyncReadyCallback opened);

/* For a file that was open before: if it is gone, the user gets only a notice. */
void gw_open_again(GtkWindow *window, const char *path, const GwProblem *problem, GAsyncReadyCallback opened);

/* A string or a GdkFileList. FALSE if there is nothing in it to open. */
gboolean gw_open_value(GtkWindow *window, const GValue *value, GAsyncReadyCallback opened);

/* Of GwWork, and perhaps empty. Sources that were given together come together, with the last of those
 * inputs. */
GPtrArray *gw_open_finish(GAsyncResult *result);
