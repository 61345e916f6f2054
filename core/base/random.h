/* Seeded randomness for making cases. The same seed gives the same case on every machine. */
#pragma once

#include "core/base/point.h"

/* Both ends included. */
static inline gint32 gw_random_between(GRand *random, gint32 low, gint32 high)
{
    return g_rand_int_range(random, low, high + 1);
}

GwPoint gw_random_point(GRand *random, GwRange range);

/* Shuffles any array in place. */
void gw_random_shuffle(GArray *array, GRand *random);
