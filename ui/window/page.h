/*
 * One problem's page: its side pane and solution, and its documents, with tabs when there is more than one.
 * It emits "front-changed" when another document comes to the front.
 */
#pragma once

#include "ui/program/checker.h"
#include "ui/window/document-view.h"

#define GW_TYPE_PAGE (gw_page_get_type())
G_DECLARE_FINAL_TYPE(GwPage, gw_page, GW, PAGE, GtkBox)

/* Empty until a document is added, or the front one is asked for. */
GwPage *gw_page_new(const GwProblem *problem);

const GwProblem *gw_page_problem(GwPage *self);

/* Goes over to another version of its problem. A document that does not fit that keeps the one that it has.
 */
void gw_page_set_problem(GwPage *self, const GwProblem *problem);

/* Of GwDocument, in the order of their tabs. */
GListModel *gw_page_documents(GwPage *self);

/* An empty page first gets its problem's example. */
GwDocumentView *gw_page_front(GwPage *self);

/*
 * Brings a document to the front, adding it if need be. It then takes the place of the one in front, if that
 * holds nothing of the user's. It stays until it is closed, and the last gives way to an empty one.
 */
GwDocumentView *gw_page_show(GwPage *self, GwDocument *document);

/* Whether it shows only the example that it started with, unchanged. */
gboolean gw_page_is_untouched(GwPage *self);

GwSolution *gw_page_solution(GwPage *self);
GwChecker *gw_page_checker(GwPage *self);

/* "problem", "solution", or "" for none. A pane is made when it is first shown. */
void gw_page_set_side_pane(GwPage *self, const char *name, gboolean presenting);
void gw_page_focus_side_pane(GwPage *self);

/* The source in front in the Solution pane, or NULL; and whether the keyboard is in that pane. */
GwSourceFile *gw_page_front_source(GwPage *self);
void gw_page_show_source(GwPage *self, GwSourceFile *source);
gboolean gw_page_is_editing(GwPage *self);

/* After a failed check: opens the counterexample at the step where the program goes wrong, if that is known.
 */
void gw_page_show_where(GwPage *self);
/* gw_solution_pane_mend(), while the report is in sight. */
void gw_page_mend(GwPage *self);
