/*
 * A document: a scenario with its history and its file, what the user is looking at in it, and the result.
 *
 * Widgets never talk to each other. They change the document, and listen to it:
 *   "changed" (GwChanges)
 *   "notice"  (const char *sentence, gboolean can_be_undone)
 * "pointed" (const GwPoint *place, const GError *refusal)
 */
#pragma once

#include <gio/gio.h>

#include "core/inside/story.h"
#include "core/model/history.h"
#include "core/model/narrator.h"
#include "ui/document/tools.h"
#include "ui/work/work.h"

#define GW_TYPE_DOCUMENT (gw_document_get_type())
G_DECLARE_FINAL_TYPE(GwDocument, gw_document, GW, DOCUMENT, GwWork)

typedef enum {
    GW_CHANGED_SCENARIO = 1 << 0,
    GW_CHANGED_CASE = 1 << 1, /* a wholly different board is on show */
    GW_CHANGED_RESULT = 1 << 2,
    GW_CHANGED_VIEW = 1 << 3,
    GW_CHANGED_STEP = 1 << 4,
    GW_CHANGED_FILE = 1 << 5,
    GW_CHANGED_ALL = (1 << 6) - 1,
} GwChanges;

/* What is not part of the scenario, so is never undone. A file keeps the case, the focus and the answer. */
typedef struct {
    int case_index;
    GwPiece selected;
    int focus;
    guint layers;
    int step;
    int tool;
    gboolean snap, fills;
    GwOnShow on_show;
    const GwStory *story;
    int counts_from;
    GwStride stride;      /* of playback, inside a program */
    GwStoreChoice stores; /* interned */
    gboolean is_hidden;   /* the answer, so that a class can guess; going to a step shows it */
} GwViewState;

/* Takes the scenario. The name stands until there is a file. */
GwDocument *gw_document_new(GwScenario *scenario, const char *name);
GwDocument *gw_document_new_blank(const GwProblem *problem);

/* The same work for another version of its problem, with no history. NULL if it does not fit that. */
GwDocument *gw_document_carry_over(GwDocument *self, const GwProblem *problem);

/* For the main thread: NULL unless the result is there in a moment. */
GwResult *gw_solve_at_once(const GwQuery *query);

const GwScenario *gw_document_scenario(GwDocument *self);
const GwProblem *gw_document_problem(GwDocument *self);
GwCase *gw_document_case(GwDocument *self);
const GwQuery *gw_document_query(GwDocument *self);

/* Always the result of the present query. NULL while that is being solved or hidden, or was stopped. */
const GwResult *gw_document_result(GwDocument *self);
/* The same; but while terrain that is being painted is solved, the result of a moment ago stands in. */
const GwResult *gw_document_shown_result(GwDocument *self);
gboolean gw_document_is_solving(GwDocument *self);
void gw_document_stop_solving(GwDocument *self);
void gw_document_solve_again(GwDocument *self);

GwViewState gw_document_view_state(GwDocument *self);
/* A story must suit whose answer it is, so a change in one may change the other. */
void gw_document_set_view_state(GwDocument *self, GwViewState view);
void gw_document_select(GwDocument *self, GwPiece piece);
void gw_document_show_case(GwDocument *self, int case_index);
void gw_document_show_step(GwDocument *self, int step);
int gw_document_count_steps(GwDocument *self);

/* The user's own, which are last, count once there is a program. */
int gw_document_count_stories(GwDocument *self);

/*
 * The story "inside" takes a run of its own. So at the result it sleeps: the view names it, but the query
 * does not, and it has no steps. This wakes it, and goes to a step of the recording as soon as there is one.
 */
void gw_document_look_inside(GwDocument *self, int recorded_step);
gboolean gw_document_story_sleeps(GwDocument *self);

/* While one of its steps is on show; else NULL. */
const GwInside *gw_document_inside(GwDocument *self);

/* For document-edits.h: change the history, then tell the document, with the case to show (or -1). */
GwHistory *gw_document_history(GwDocument *self);
void gw_document_edited(GwDocument *self, int case_index, GwChanges also);
void gw_document_notify(GwDocument *self, const char *sentence, gboolean can_be_undone);

/* Draws the eye to a place on the board; with a refusal, to say why a piece cannot go there. */
void gw_document_point_out(GwDocument *self, GwPoint place, const GError *refusal);

/* What a user's program said, or NULL. Each is shown for as long as the case on the board is the one that it
 * is about. */
GwAnswer *gw_document_answer(GwDocument *self);
void gw_document_set_answer(GwDocument *self, GwAnswer *answer);
void gw_document_set_sweep(GwDocument *self, GwSweep *sweep);
void gw_document_set_footage(GwDocument *self, GwFootage *footage);
/* What stands in for an answer that is awaited, or NULL. */
void gw_document_set_meanwhile(GwDocument *self, const char *sentence);

/* The probe that stands for this place, if a sweep is on show and failed there; else NULL. */
const GwProbe *gw_document_failed_probe(GwDocument *self, GwPoint place);

/* Whether there is a program to choose. A document that had none goes over to it. */
void gw_document_offer_mine(GwDocument *self, gboolean is_offered);
gboolean gw_document_offers(GwDocument *self, GwOnShow on_show);

/* The scenario as a file or a draft keeps it, with what is on show in its notes. */
GwScenario *gw_document_snapshot(GwDocument *self);
void gw_document_set_words(GwDocument *self, const char *title, const char *text);

/* Calls `handler` (listener, changes) now, and on every change for as long as the listener lives. */
typedef void (*GwDocumentHandler)(gpointer listener, GwChanges changes);
void gw_document_watch(GwDocument *self, GwDocumentHandler handler, gpointer listener);
