/*
 * A document: a scenario with its history and its file, what the user is looking at in it, and the result.
 *
 * Widgets never talk to each other. They change the document, and listen to it:
 *   "changed" (GwChanges)
 *   "notice"  (const char *sentence, gboolean can_be_undone)
 */
#pragma once

#include <gio/gio.h>

#include "core/formats/formats.h"
#include "core/model/history.h"
#include "core/model/narrator.h"

#define GW_TYPE_DOCUMENT (gw_document_get_type())
G_DECLARE_FINAL_TYPE(GwDocument, gw_document, GW, DOCUMENT, GObject)

typedef enum {
    GW_CHANGED_SCENARIO = 1 << 0,
    GW_CHANGED_CASE = 1 << 1, /* a wholly different board is on show */
    GW_CHANGED_RESULT = 1 << 2,
    GW_CHANGED_VIEW = 1 << 3,
    GW_CHANGED_STEP = 1 << 4,
    GW_CHANGED_FILE = 1 << 5,
    GW_CHANGED_ALL = (1 << 6) - 1,
} GwChanges;

/* A tool is a role, or this. */
enum { GW_TOOL_ERASE = -1 };

/* What is not part of the scenario, and so is neither saved nor undone. */
typedef struct {
    int case_index;
    GwPiece selected;
    int focus;
    guint layers;
    int step;
    int tool;
    gboolean snap;
} GwViewState;

/* Where a document was read from, or last written. */
typedef struct {
    char *path; /* NULL for none */
    GwFormat format;
    char *digest; /* of the file's bytes then, to notice a change by someone else */
} GwOrigin;

/* Takes the scenario. The name stands until there is a file. */
GwDocument *gw_document_new(GwScenario *scenario, const char *name);

const GwScenario *gw_document_scenario(GwDocument *self);
const GwProblem *gw_document_problem(GwDocument *self);
GwCase *gw_document_case(GwDocument *self);
const GwQuery *gw_document_query(GwDocument *self);

/* Always the result of the present query. NULL while that is being solved, or once that was stopped. */
const GwResult *gw_document_result(GwDocument *self);
gboolean gw_document_is_solving(GwDocument *self);
void gw_document_stop_solving(GwDocument *self);
void gw_document_solve_again(GwDocument *self);

GwViewState gw_document_view_state(GwDocument *self);
void gw_document_set_view_state(GwDocument *self, GwViewState view);
void gw_document_select(GwDocument *self, GwPiece piece);
void gw_document_show_case(GwDocument *self, int case_index);
void gw_document_show_step(GwDocument *self, int step);
int gw_document_count_steps(GwDocument *self);

/* For ui/document/document-edits.h: change the history, then tell the document, with the case to show (or
 * -1). */
GwHistory *gw_document_history(GwDocument *self);
void gw_document_edited(GwDocument *self, int case_index, GwChanges also);
void gw_document_notify(GwDocument *self, const char *sentence, gboolean can_be_undone);

/* A user's answers for a case. They are shown for as long as the case on the board is equal to it. */
void gw_document_set_claim(GwDocument *self, GwCase *test_case, GwAnswer *claim);

const char *gw_document_name(GwDocument *self);
const GwOrigin *gw_document_origin(GwDocument *self);
void gw_document_set_origin(GwDocument *self, const GwOrigin *origin);

/* A state that no history ever has: nothing of this document is on disk. */
#define GW_NEVER_SAVED G_MAXUINT64

gboolean gw_document_is_modified(GwDocument *self);
void gw_document_mark_saved(GwDocument *self, guint64 state);

/* Calls `handler` (listener, changes) now, and on every change for as long as the listener lives. */
typedef void (*GwDocumentHandler)(gpointer listener, GwChanges changes);
void gw_document_watch(GwDocument *self, GwDocumentHandler handler, gpointer listener);
