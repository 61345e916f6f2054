/*
 * What a user's Bruno is asked: every view of every island in an input. Each distinct view is asked once, in
 * a shuffled order, so neither the order nor the count tells him where he is.
 */
#pragma once

#include "core/problems/navigation/island.h"

/* As Bruno's stub reads it. */
typedef struct {
    gint32 count; /* K */
    GwView view;
} GwQuestion;

typedef struct {
    GArray *questions; /* of GwQuestion */
    GArray *of_cell;   /* of int: for each inland cell of each island in turn, its question */
    int *table;        /* open addressing; a GHashTable would need millions of little allocations */
    guint mask;
} GwQuestions;

GwQuestions gw_questions(gint64 cells);
void gw_questions_clear(GwQuestions *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwQuestions, gw_questions_clear)

void gw_questions_add_island(GwQuestions *self, const GwIsland *island, const gint32 *flags);

/* After the last island. */
void gw_questions_shuffle(GwQuestions *self);
