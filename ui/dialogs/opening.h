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

/* `options` may be NULL. */
void gw_open_path(GtkWindow *window, const char *path, const GwScenarioOptions *options,
                  GAsyncReadyCallback opened);
void gw_open_chosen(GtkWindow *window, GAsyncReadyCallback opened);
void gw_open_clipboard(GtkWindow *window, GAsyncReadyCallback opened);

/* A string or a GdkFileList. FALSE if there is nothing in it to open. */
gboolean gw_open_value(GtkWindow *window, const GValue *value, GAsyncReadyCallback opened);

/* The new document, or NULL. If the file turned out to be a program, `source` gets its path. */
GwDocument *gw_open_finish(GAsyncResult *result, char **source);
