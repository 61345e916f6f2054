/*
 * A part of the window that shows a document: a stock widget, with a plain struct of its own.
 * That gives a bar or a pane its state and its updates without a GObject class for each.
 */
#pragma once

#include <gtk/gtk.h>

#include "ui/document/document.h"

/* The first member of each part's struct. */
typedef struct GwPart GwPart;
struct GwPart {
    GtkWidget *widget;
    GwDocument *document;
    gboolean updating; /* its controls are being set from the document, so their signals are not the user's */
    void (*update)(gpointer self, GwChanges changes);
    void (*clear)(gpointer self); /* may be NULL */
};

/* A zeroed struct that lives as long as the widget. */
#define gw_part_new(Type, widget, document) ((Type *)gw_part_alloc(sizeof(Type), widget, document))
gpointer gw_part_alloc(gsize size, GtkWidget *widget, GwDocument *document);
gpointer gw_part_of(GtkWidget *widget);

/*
 * Calls `update` now and on every change, and returns the widget. While the widget is hidden, changes are
 * saved up, so a pane that nobody sees costs nothing.
 */
GtkWidget *gw_part_start(GwPart *part, void (*update)(gpointer self, GwChanges changes));
