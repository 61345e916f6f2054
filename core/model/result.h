/*
 * Solving one case.
 *
 * A query holds all that a solver reads, and none of it changes, so a solver can run on any thread. A result
 * does not change either once it is returned. Each problem extends GwResult with what it worked out.
 */
#pragma once

#include "core/base/cancel.h"
#include "core/model/footage.h"
#include "core/model/scenario.h"
#include "core/model/sweep.h"

/* How much work is wanted. Each depth includes the one before. */
typedef enum {
    GW_DEPTH_ANSWER,    /* what the judge asks for */
    GW_DEPTH_THOROUGH,  /* every check that the problem offers */
    GW_DEPTH_EXPLAINED, /* routes and reasons, for a narrator or a painter */
} GwDepth;

/* Which answer is on show. Who gave one that is not Gridwalk's, the answer itself says. */
typedef enum { GW_SHOWS_GRIDWALKS, GW_SHOWS_LIVE, GW_SHOWS_NOTED, GW_N_ON_SHOW } GwOnShow;

typedef struct {
    GwCase *test_case;
    int settings[GW_MAX_SETTINGS];
    GwDepth depth;
    int focus; /* an index in the problem's focus role; a missing piece gives way to the first there is */
    guint layers;
    const GwStory *story; /* NULL for the narrator's own steps */
    int counts_from;      /* 0 or 1, in the places that a user's program prints */
    gboolean has_rival;   /* so that even Gridwalk's answer must say whose it is */

    /* A result keeps these only if they are on show, and about its case. Any may be NULL while it is
     * awaited. */
    GwOnShow on_show;
    GwAnswer *answer;
    GwSweep *sweep;
    GwFootage *footage; /* for the story */
    char *meanwhile;    /* while the answer is awaited, what the program said before; a GRefString or NULL */
} GwQuery;

typedef enum {
    GW_RESULT_UNFINISHED, /* a piece is missing, or the problem itself fails */
    GW_RESULT_SUCCESS,    /* everyone arrives */
    GW_RESULT_FAILURE,    /* something cannot be reached, or an answer on show is wrong */
    GW_RESULT_UNKNOWN,    /* a user's answer is wanted, and there is none */
} GwResultStatus;

struct GwResult {
    GwQuery query; /* with references of its own */
    GwResultStatus status;
    gboolean steps_are_yours; /* and not Gridwalk's, whoever's the answer */
    char *fault;              /* may be NULL, or why the problem's own file gives no answer */
    gpointer telling;         /* what the query's story prepared; NULL if there is none */
};

typedef struct GwSolver {
    gsize result_size;
    /* Whether the work fits well inside one frame. */
    gboolean (*is_quick)(const GwQuery *query);
    /* Fills in a zeroed result whose query is set. The case may be unfinished. */
    void (*solve)(GwResult *result, const GwCancel *cancel);
    void (*clear)(GwResult *result);
    /* Appends exactly the judge's output for a finished scenario. FALSE if that is a verdict against it, or,
     * with the error, if the problem's own file gives no answer. */
    gboolean (*judge)(const GwScenario *scenario, GwDepth depth, GString *out, GError **error);
    /* Where all that is worth seeing lies. NULL if that is the whole board. */
    GwRegion (*region)(const GwQuery *query);
} GwSolver;

/* Steps about one result, other than the narrator's usual ones. A query names one. */
struct GwStory {
    const char *keyword, *name;
    gboolean is_yours; /* it is told of a user's answer, and the others of Gridwalk's */
    /* For a finished case. What this returns is the result's `telling`: NULL while its footage is awaited. */
    gpointer (*prepare)(const GwResult *result);
    GDestroyNotify free;
    int (*count_steps)(const GwResult *result);
    char *(*caption)(const GwResult *result, int step);
    const char *if_empty; /* why it may have no steps */
    int variant;          /* tells apart stories that share their functions */
};

/* A query that borrows from the scenario. */
GwQuery gw_query(const GwScenario *scenario, int case_index, GwDepth depth);

/* The same, with the focus and the answer that the scenario's notes put on show. */
GwQuery gw_query_as_noted(const GwScenario *scenario, int case_index, GwDepth depth);
/* The other way: the answer that the query shows, if it shows one, replaces those of the notes. */
void gw_query_note_answer(const GwQuery *query, int case_index, GwNotes *notes);
/* Takes references to what the query points at, and lets go of them. */
GwQuery gw_query_hold(const GwQuery *query);
void gw_query_release(GwQuery *query);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwQuery, gw_query_release)

/* The query that a result of it would have. It borrows from this one. */
GwQuery gw_query_settled(GwQuery query);

static inline gboolean gw_query_shows(const GwQuery *query, int layer)
{
    return (query->layers >> layer & 1U) != 0;
}

static inline gboolean gw_query_is_mine(const GwQuery *query)
{
    return query->on_show != GW_SHOWS_GRIDWALKS;
}

static inline gboolean gw_query_is_posted(const GwQuery *query)
{
    return query->answer != NULL && query->answer->is_posted;
}

static inline gboolean gw_query_shows_sweep(const GwQuery *query)
{
    return query->on_show == GW_SHOWS_LIVE && gw_query_shows(query, GW_LAYER_SWEEP);
}

/* NULL only if cancelled. */
GwResult *gw_solve(const GwQuery *query, const GwCancel *cancel);
GwResult *gw_solve_case(const GwScenario *scenario, int case_index, GwDepth depth);

void gw_result_free(GwResult *result);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwResult, gw_result_free)

static inline const GwProblem *gw_result_problem(const GwResult *result)
{
    return result->query.test_case->problem;
}
