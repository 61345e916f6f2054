/*
 * A sweep: what a program says when one piece is moved over a lattice of places, or each of them is flipped.
 * It is shared by reference, and never changes once it is handed on.
 */
#pragma once

#include "core/model/case.h"

typedef enum {
    GW_PROBE_SKIPPED, /* the contest would not put the piece there */
    GW_PROBE_RIGHT,
    GW_PROBE_WRONG,
    GW_PROBE_UNANSWERED, /* a crash or a time-out */
} GwProbeKind;

typedef struct {
    GwPoint place;
    GwProbeKind kind;
    gboolean is_on_an_edge;    /* asked only to sharpen one */
    char yours[16], right[16]; /* a word each */
} GwProbe;

typedef struct {
    GwCase *test_case;
    GwPiece piece;
    int focus;
    GwRegion region; /* that was asked for */

    /* Node (i, j) is at origin + (i, j) × step / division. */
    GwPoint origin;
    int step, division, columns, rows;
    GArray *probes; /* of GwProbe, from coarse to fine */
    int *nearest;   /* for each node, row by row, the probe that stands for it; or -1 */

    int asked, wrong; /* places, leaving out those on edges */
    gboolean is_finished;
    gboolean fails_on_many; /* cases in one input, which no one place shows */
    char *remark;           /* may be NULL, or a sentence on why it is slow or empty */
} GwSweep;

/* The piece that a sweep moves, given the piece in focus; GW_NO_PIECE if it flips cells. */
GwPiece gw_swept_piece(const GwProblem *problem, int focus);

/* The tile that it flips a cell to: the last if it is the first, and otherwise the first. */
int gw_flipped_tile(const GwCase *test_case, GwPoint cell);

/* The case that a place stands for; NULL if the rules forbid it. */
GwCase *gw_sweep_case_at(const GwSweep *sweep, GwPoint place);

/* With no lattice yet. */
GwSweep *gw_sweep_new(GwCase *test_case, int focus, GwRegion region);
GwSweep *gw_sweep_copy(const GwSweep *sweep);
GwSweep *gw_sweep_ref(GwSweep *sweep);
void gw_sweep_unref(GwSweep *sweep);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwSweep, gw_sweep_unref)

/* It holds wherever its own piece stands. Takes NULL. */
gboolean gw_sweep_is_about(const GwSweep *sweep, const GwCase *test_case, int focus);

GwPoint gw_sweep_place(const GwSweep *sweep, GwPoint node);

/* The probe that stands for a node, or for any place; NULL if none does. The second takes a NULL sweep. */
const GwProbe *gw_sweep_at_node(const GwSweep *sweep, GwPoint node);
const GwProbe *gw_sweep_at(const GwSweep *sweep, GwPoint place);

static inline gboolean gw_probe_failed(const GwProbe *probe)
{
    return probe != NULL && probe->kind >= GW_PROBE_WRONG;
}

/* "yours 6, right 2". */
GwPhrase gw_probe_describe(const GwProbe *probe);

/* How far it is and what it found, as sentences. */
char *gw_sweep_describe(const GwSweep *sweep);
