/* How a document's figure was last set up, so that a figure and then its command agree. */
#pragma once

#include "ui/document/document.h"
#include "ui/draw/encoders.h"

typedef struct {
    GwExport export;
    GwFileType type;
    char *path;             /* of the last export; may be NULL */
    gboolean is_restored;   /* from a figure, whose layers the view has */
    GwRect restored_region; /* likewise; no width for none */
} GwExportChoices;

GwExportChoices *gw_document_export_choices(GwDocument *document);

/* Sets it up to make the figure that it came out of. `path` is the figure's, or NULL. If the settings make no
 * sense, the document keeps the usual ones. */
gboolean gw_document_restore_figure(GwDocument *document, GKeyFile *settings, const char *path,
                                    GError **error);
