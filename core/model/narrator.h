/*
 * A result in words: its verdict, its route, and the steps that show why.
 *
 * The window, figures and `solve --explain` all say these same sentences. Any step can be asked for directly,
 * so playback keeps no state but a number. All but the headline need GW_DEPTH_EXPLAINED. The caller frees the
 * strings.
 */
#pragma once

#include "core/model/result.h"

/* Stands for a step number where the finished result is meant. */
enum { GW_STEP_RESULT = -1 };

/* One leg of a route, in parts that a list and a line of text lay out in their own ways. */
typedef struct {
    GwPhrase from, to;
    GwPhrase note; /* may be empty */
} GwLeg;

/* A problem's narrator is only asked about finished cases. */
typedef struct GwNarrator {
    char *(*headline)(const GwResult *result);
    char *(*summary)(const GwResult *result);
    /* A few words on one piece: "2 moves". */
    char *(*piece_note)(const GwResult *result, GwPiece piece);
    /* What there is to know about a place that the user points at, or NULL. */
    char *(*point_note)(const GwResult *result, GwPoint point);
    int (*count_legs)(const GwResult *result);
    GwLeg (*leg)(const GwResult *result, int leg);
    int (*count_steps)(const GwResult *result);
    char *(*caption)(const GwResult *result, int step);
} GwNarrator;

char *gw_result_headline(const GwResult *result);
/* With a sign for right or wrong, if the answer is not Gridwalk's. */
char *gw_result_marked_headline(const GwResult *result);
char *gw_result_summary(const GwResult *result);
char *gw_result_piece_note(const GwResult *result, GwPiece piece);
char *gw_result_point_note(const GwResult *result, GwPoint point);
int gw_result_count_legs(const GwResult *result);
GwLeg gw_result_leg(const GwResult *result, int leg);
int gw_result_count_steps(const GwResult *result);

/* Why a finished case's story has no steps, if it has none; else NULL. */
const char *gw_result_why_no_steps(const GwResult *result);

/* For GW_STEP_RESULT, the headline and the summary. */
char *gw_result_caption(const GwResult *result, int step);

/* Appends all the reasoning on one case: the summary, every piece, the routes and the steps. */
void gw_explain(const GwQuery *query, GString *out);

/* For narrators: "yours 6, right 2", in words that say whose it is. */
char *gw_result_compare(const GwResult *result, const char *given, const char *right);
