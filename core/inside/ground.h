/* What a recording is read against: one case's places, its legal moves and its right distances. */
#pragma once

#include "core/inside/recording.h"
#include "core/model/queue-story.h"

/* One way in which programs name a place by numbers. */
typedef struct {
    int n_numbers; /* two coordinates; or one index */
    int offset;    /* added to each, to count as the problem does */
    int stride;    /* of an index that is row × stride + column; 0 for one in the list of places */
    gboolean is_swapped;
} GwNaming;

/* A place that the program did something with. */
typedef struct {
    int step;
    GwPoint point;
} GwSighting;

typedef struct {
    GwRecording *recording;
    GwRange steps; /* that are about this case */
    GwResult *result;
    GwQueueSearch *right; /* of all that can be reached; NULL if the case has no graph */
    GwPoint start;        /* the first, if there are several */
    GHashTable *places;
    GArray *namings; /* of GwNaming, the commonest first */
} GwGround;

GwGround gw_ground(GwRecording *recording, const GwScenario *input, int case_index);
void gw_ground_clear(GwGround *ground);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwGround, gw_ground_clear)

/* The steps about one of so many cases: a round of the loop that goes through them. */
GwRange gw_find_case_steps(const GwRecording *recording, int case_index, int n_cases);

/* GW_NOWHERE if those numbers mean nothing in this naming. */
GwPoint gw_ground_point(const GwGround *ground, GwNaming naming, const gint64 *numbers);

/* The first of its states; -1 for a point that is no place. */
int gw_ground_place(const GwGround *ground, GwPoint point);
/* The fewest moves from a start, or else its region from 1; -1 if the search never comes to it. */
int gw_ground_distance(const GwGround *ground, GwPoint point);
GwPhrase gw_ground_name(const GwGround *ground, GwPoint point);

/* The place that the answer, or this word of it, is about. May be GW_NOWHERE. */
GwPoint gw_ground_asked(const GwGround *ground, int focus);

/* Whether the right search starts there; and whether any right program's might. */
gboolean gw_ground_is_start(const GwGround *ground, GwPoint point);
gboolean gw_ground_could_start(const GwGround *ground, GwPoint point);

static inline gboolean gw_ground_has_terrain(const GwGround *ground)
{
    return gw_result_problem(ground->result)->board.n_tiles > 1;
}

typedef enum { GW_MOVE_NONE, GW_MOVE_REFUSED, GW_MOVE_ALLOWED } GwMove;

/* It is allowed if any right program might make it. */
GwMove gw_ground_move(const GwGround *ground, GwPoint from, GwPoint to);
/* Why the right search does not make a move that is refused; translated. */
const char *gw_ground_refusal(const GwGround *ground, GwPoint from, GwPoint to);

/* How like a search it is to come to these places in this order. Above 0, it could be one. */
int gw_ground_likeness(const GwGround *ground, const GArray *sightings);

/* The last sighting up to a step; -1 if there is none. */
int gw_sighting_before(const GArray *sightings, int step);

static inline GwSighting gw_sighting(const GArray *sightings, int index)
{
    return index >= 0 && index < (int)sightings->len ? g_array_index(sightings, GwSighting, index)
                                                     : (GwSighting){-1, GW_NOWHERE};
}

/* A hash table whose keys are points. */
GHashTable *gw_point_map_new(GDestroyNotify free_value);
gpointer gw_point_map_get(GHashTable *map, GwPoint point);
/* FALSE if the point is there already, and then nothing changes. */
gboolean gw_point_map_add(GHashTable *map, GwPoint point, gpointer value);
