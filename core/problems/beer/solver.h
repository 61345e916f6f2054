/* A solved town: what can be reached, the route with the fewest stops, and the box that would do. */
#pragma once

#include "core/base/groups.h"
#include "core/model/result.h"
#include "core/problems/beer/beer.h"

enum { GW_NOT_REACHED = -1 };

/* Places are numbered as in judge text: home is 0, then the stores, and the festival is last. */
typedef struct {
    GwResult base;
    GwPoint *places; /* none without a home; the festival is left out while it is missing */
    int n_places;
    int festival; /* or -1 */
    gint64 reach; /* the metres in a full box */
    gboolean happy;

    /* The rest needs GW_DEPTH_EXPLAINED. */
    int *waves;       /* for each place, the fewest legs from home, or GW_NOT_REACHED */
    int n_waves;      /* until the festival is reached, or nothing more is */
    GwGroups by_wave; /* the places */
    int reached_stores;
    gint64 needed_box; /* the smallest that would do, when sad */
    GArray *route; /* of int, with the fewest stops: for the real box when happy, else for the needed one */
    GArray *walk;  /* of int, with the real box. When sad, the beer runs out on its last leg */
} GwBeerResult;

GwPiece gw_beer_piece(const GwBeerResult *result, int place);
int gw_beer_place(const GwBeerResult *result, GwPiece piece);

/* The length of one leg of a route or a walk. */
gint64 gw_beer_leg_metres(const GwBeerResult *result, const GArray *path, int leg);
gint64 gw_beer_bottles(const GwBeerResult *result, gint64 metres);

/* Step 0 is at home and steps 1..n_waves spread the reach. Then each leg is walked, and the box is filled. */
typedef struct {
    int wave;        /* how far the reach has spread */
    int leg;         /* the one just walked; -1 before the walk */
    gboolean refill; /* the box has been filled since */
    gint64 bottles;  /* in the box */
} GwBeerStep;

int gw_beer_count_steps(const GwBeerResult *result);
GwBeerStep gw_beer_step(const GwBeerResult *result, int step);

/* The word of a user's answer, which may be empty; NULL if none is on show. */
const char *gw_beer_your_word(const GwBeerResult *result);

static inline const char *gw_beer_word(const GwBeerResult *result)
{
    return result->happy ? "happy" : "sad";
}

/* The point so many metres along a leg, which runs east or west first and then north or south. */
GwPoint gw_beer_along(GwPoint from, GwPoint to, gint64 metres);
