/* The window: a header, and a page for each problem. It emits "work-changed" when any document or source
 * does, and "page-shown". */
#pragma once

#include "core/formats/scenario-options.h"
#include "ui/window/page.h"

#define GW_TYPE_WINDOW (gw_window_get_type())
G_DECLARE_FINAL_TYPE(GwWindow, gw_window, GW, WINDOW, GtkApplicationWindow)

/* With no actions yet: see gw_application_new_window(). */
GwWindow *gw_window_new(GtkApplication *application);

/* What is in front. */
GwPage *gw_window_page(GwWindow *self);
GwDocumentView *gw_window_view(GwWindow *self);
GwDocument *gw_window_document(GwWindow *self);

/* A page is made when it is first asked for. The list has those that are, those in C first. */
GwPage *gw_window_page_for(GwWindow *self, const GwProblem *problem);
GPtrArray *gw_window_list_pages(GwWindow *self);

/* Beside the pages, for ui/window/authoring.h: the editors of problem files, and the button that shows them.
 */
GtkStack *gw_window_editors(GwWindow *self);
GtkWidget *gw_window_edit_button(GwWindow *self);

/* Of GwWork, on every page or on none. */
GListModel *gw_window_works(GwWindow *self);
/* Keeps work that is on no page, until it is closed. FALSE if it has it already. */
gboolean gw_window_add_work(GwWindow *self, gpointer work);

void gw_window_show_problem(GwWindow *self, const GwProblem *problem);
void gw_window_open_gallery(GwWindow *self);

/* Puts a document on its problem's page if it is not there yet, and shows it. */
void gw_window_show(GwWindow *self, GwDocument *document);

/* "problem", "solution", "file", or "" for none. It gets the keyboard. */
void gw_window_show_side_pane(GwWindow *self, const char *name);

/* Brings a source that is on a page to the front. */
void gw_window_show_source(GwWindow *self, GwSourceFile *source);

void gw_window_notify(GwWindow *self, const char *sentence, gboolean offers_undo);

gboolean gw_window_is_presenting(GwWindow *self);
void gw_window_set_presenting(GwWindow *self, gboolean presenting);
