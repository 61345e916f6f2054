/*
 * A box that shows one side of a document. A template binds its "document" property, which is set once.
 * While the pane is hidden, changes are saved up, so one that nobody sees costs nothing.
 */
#pragma once

#include <gtk/gtk.h>

#include "ui/document/document.h"

#define GW_TYPE_PANE (gw_pane_get_type())
G_DECLARE_DERIVABLE_TYPE(GwPane, gw_pane, GW, PANE, GtkBox)

/* Either function may be NULL. */
struct _GwPaneClass {
    GtkBoxClass parent;
    /* Adds the controls that depend on the problem. */
    void (*set_up)(GwPane *pane, GwDocument *document);
    void (*update)(GwPane *pane, GwDocument *document, GwChanges changes);
};

GwDocument *gw_pane_document(gpointer pane);

/* Whether its controls are being set from the document, so that their signals are not the user's. */
gboolean gw_pane_is_updating(gpointer pane);

/* Updates it as if everything had changed. */
void gw_pane_refresh(gpointer pane);
