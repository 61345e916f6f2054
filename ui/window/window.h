/* The window: a header, and a page for each problem. It emits "documents-changed" when any document does. */
#pragma once

#include "core/formats/scenario-options.h"
#include "ui/window/activity.h"
#include "ui/window/page.h"

#define GW_TYPE_WINDOW (gw_window_get_type())
G_DECLARE_FINAL_TYPE(GwWindow, gw_window, GW, WINDOW, GtkApplicationWindow)

/* With no actions yet: see gw_application_new_window(). */
GwWindow *gw_window_new(GtkApplication *application);

/* What is in front. */
GwPage *gw_window_page(GwWindow *self);
GwDocumentView *gw_window_view(GwWindow *self);
GwDocument *gw_window_document(GwWindow *self);

/* Of GwDocument, on every page. */
GListModel *gw_window_documents(GwWindow *self);

void gw_window_show_problem(GwWindow *self, const GwProblem *problem);

/* Puts a document on its problem's page if it is not there yet, and shows it. */
void gw_window_show(GwWindow *self, GwDocument *document);

/* Shows what a task of ui/dialogs/opening.h has opened. */
void gw_window_show_opened(GObject *window, GAsyncResult *result, gpointer unused);

GwActivity *gw_window_activity(GwWindow *self);

gboolean gw_window_is_presenting(GwWindow *self);
void gw_window_set_presenting(GwWindow *self, gboolean presenting);
