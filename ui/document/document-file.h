/*
 * A document's saves. They are written one at a time, in the order that they were asked for, and wait for
 * nothing else. Each is a task whose source is the document, and writes what that holds when its turn comes.
 */
#pragma once

#include "ui/document/document.h"

/* What the user has agreed to lose. Without that, a save fails with the error that is named. */
typedef enum {
    GW_MAY_OVERWRITE = 1 << 0, /* GW_ERROR_CONFLICT: what something else has written to the document's file */
    GW_MAY_DROP_REMARKS = 1 << 1, /* GW_ERROR_LOSS: the comments there that cannot be kept */
} GwConsent;

/* With NULL for the path, writes to the document's own file. Another is replaced whole, and becomes its file.
 */
void gw_document_save(GwDocument *self, const char *path, GwFormat format, GwConsent consent,
                      GAsyncReadyCallback saved, gpointer data);
gboolean gw_document_save_finish(GAsyncResult *result, GError **error);

gboolean gw_document_is_saving(GwDocument *self);

/* Calls back once the saves that were asked for so far have ended, well or not. */
void gw_document_after_saves(GwDocument *self, GAsyncReadyCallback ended, gpointer data);

/* What a file in this format would leave out, as sentences; NULL if nothing. */
char *gw_document_losses(GwDocument *self, GwFormat format);

/* A file name beside the document's own, or after its problem, with this ending. */
char *gw_document_suggest_name(GwDocument *self, const char *suffix);
