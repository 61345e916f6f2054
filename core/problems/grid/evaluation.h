/* One run of a problem file's answer on one case: what it printed, and the calls that it made. */
#pragma once

#include "core/problems/grid/calls.h"
#include "core/problems/grid/grid.h"

enum { GW_MOST_SHOWN_CALLS = 4 };

typedef struct {
    /* The caller sets these. All but the first two may be left out. */
    const GwCase *test_case;
    GString *out; /* is appended to */
    const GwCancel *cancel;
    gboolean is_shown;                             /* so the shown calls are run to their ends, with routes */
    int own_mistake;                               /* from 1: that function of the file's answers instead */
    void (*run_call)(GwCall *call, gpointer data); /* in place of gw_call_run() */
    gpointer data;

    GwMap map;
    GPtrArray *calls;
    GwCall *shown[GW_MOST_SHOWN_CALLS]; /* those that the file chose, or else the last few; the main one is
                                           last */
    int n_shown;
    GwCall *held[GW_MOST_SHOWN_CALLS]; /* the only ones that keep what they found, the latest used first */
} GwEvaluation;

/* It must not move until it is cleared, whether this fails or not. */
gboolean gw_evaluate(GwEvaluation *self, GError **error);
void gw_evaluation_clear(GwEvaluation *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwEvaluation, gw_evaluation_clear)

/* The first of the file's promises that the case breaks; or NULL. */
const char *gw_find_broken_promise(const GwCase *test_case, GError **error);

/* Judge text from one of the file's own kinds, from 0. */
char *gw_make_own_input(const GwGridProblem *problem, int kind, int variant, GRand *random, GError **error);

GwScript *gw_grid_script_new(const char *file_name, const char *source);
