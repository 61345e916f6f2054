/* The plain twins of the fast paths. They share no code with them, and are too simple to be wrong. */
#pragma once

#include "core/model/case.h"

/* N×N distances in row-major order, -1 where there is no route. */
int *plain_knight_search(int size, GwPoint knight);

/* The fewest legs from the first place to each, looking at all pairs. The last place gives no beer. */
int *plain_beer_search(const GwPoint *places, int count, gint64 reach);

gboolean plain_action_is_right(int action, GwPoint cell, GwPoint candidate);

typedef enum { TOWN_EVEN, TOWN_HEAP, TOWN_CHAIN, TOWN_ROWS, N_TOWN_SHAPES } TownShape;

/* A scenario with one town that is hard on a spatial index. */
GwScenario *hard_town(TownShape shape, int stores, GRand *random);
