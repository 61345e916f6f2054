/* One problem's page: its documents, each in an editor, with tabs when there is more than one. */
#pragma once

#include "ui/window/document-view.h"

/* A GtkNotebook, empty until a document is added or the first is asked for. */
GtkWidget *gw_page_new(const GwProblem *problem);

/* The editor in front. An empty page first gets its problem's example. */
GwDocumentView *gw_page_editor(GtkWidget *page);

/* Shows a document. It takes the place of the one in front if that holds nothing of the user's. */
GwDocumentView *gw_page_add(GtkWidget *page, GwDocument *document);
void gw_page_show(GtkWidget *page, GwDocumentView *editor);

/* Without asking. The last document gives way to an empty one. */
void gw_page_remove(GtkWidget *page, GwDocumentView *editor);

void gw_page_list_editors(GtkWidget *page, GPtrArray *editors);

/* Keeps an unchanged document with no file from being replaced by the next one. */
void gw_page_pin(GwDocumentView *editor);

GwDocument *gw_document_new_blank(const GwProblem *problem);
