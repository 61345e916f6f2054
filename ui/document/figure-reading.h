/* A document that came out of a figure, set up to make that figure again. */
#pragma once

#include "ui/document/document.h"

/* `path` is the figure's, or NULL. If the settings make no sense, the document keeps the usual ones. */
gboolean gw_document_restore_figure(GwDocument *document, GKeyFile *settings, const char *path,
                                    GError **error);
