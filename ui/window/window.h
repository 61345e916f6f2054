/* The window: a header, and a page for each problem. It emits "documents-changed" when any document does. */
#pragma once

#include "ui/window/activity.h"
#include "ui/window/document-view.h"

#define GW_TYPE_WINDOW (gw_window_get_type())
G_DECLARE_FINAL_TYPE(GwWindow, gw_window, GW, WINDOW, GtkApplicationWindow)

GwWindow *gw_window_new(GtkApplication *application);

/* What is in front. */
GwDocumentView *gw_window_editor(GwWindow *self);
GwDocument *gw_window_document(GwWindow *self);

/* Those of every page. The array is the caller's, the editors are not. */
GPtrArray *gw_window_list_editors(GwWindow *self);

void gw_window_show_problem(GwWindow *self, const GwProblem *problem);
void gw_window_show_editor(GwWindow *self, GwDocumentView *editor);

/* Puts a document on its problem's page, and shows it. */
GwDocumentView *gw_window_add(GwWindow *self, GwDocument *document);

/* Without asking. */
void gw_window_remove(GwWindow *self, GwDocumentView *editor);

GwActivity *gw_window_activity(GwWindow *self);

gboolean gw_window_is_presenting(GwWindow *self);
void gw_window_set_presenting(GwWindow *self, gboolean presenting);
