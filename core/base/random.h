/* Seeded randomness for making cases. The same seed gives the same case on every machine. */
#pragma once

#include "core/model/case.h"

/* Both ends included. */
static inline gint32 gw_random_between(GRand *random, gint32 low, gint32 high)
{
    return g_rand_int_range(random, low, high + 1);
}

GwPoint gw_random_point(GRand *random, GwRange range);

/* Adds so many pieces on places within the range that no piece holds yet, or as many as there is room for. */
void gw_random_add_apart(GwCase *board, int role, int count, GwRange range, GRand *random);

/* Shuffles any array in place. */
void gw_random_shuffle(GArray *array, GRand *random);
