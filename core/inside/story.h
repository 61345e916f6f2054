/* The story "inside": one case of a recording, a line a step. Its steps count from that case's first. */
#pragma once

#include "core/inside/departure.h"

/* If there is nothing to show, it has only its footage's `why_empty`. */
typedef struct {
    GwFootage footage;
    GwRecording *recording;
    GwScenario *input;
    int case_index;
    GwStoreChoice choice; /* interned */
    GwReading *reading;
    GwRange steps;         /* in the recording */
    GwDeparture departure; /* may be set before it is handed on */
} GwInside;

/* A query's footage is a GwInside. While there is none, the story has no steps. */
extern const GwStory gw_story_inside;

/* The recording is of the run on `input` that gave this answer. It may take a while. */
GwFootage *gw_inside_new(GwAnswer *answer, GwRecording *recording, const GwScenario *input, int case_index,
                         GwStoreChoice choice);
GwFootage *gw_inside_new_empty(GwAnswer *answer, GwCase *test_case, const char *why);

/* NULL unless the query's story is this one, and has steps. */
const GwInside *gw_query_inside(const GwQuery *query);

/* Stands for a step of the recording, where the search's beginning is meant. */
enum { GW_INSIDE_OPENING = -1 };

/* From a step of the recording to the nearest of the story, and back. */
int gw_inside_step(const GwInside *inside, int recorded);

static inline int gw_inside_recorded(const GwInside *inside, int step)
{
    return inside->steps.min + step;
}

GwSourceLine gw_inside_line(const GwInside *inside, int step);
gboolean gw_inside_departs_at(const GwInside *inside, int step);

/* These give a step of the story; the last two, -1 if there is none. */
int gw_inside_stride(const GwInside *inside, int step, GwStride stride, int direction);
int gw_inside_find_write(const GwInside *inside, GwPoint point, int step);
int gw_inside_next_run(const GwInside *inside, GwSourceLine line, int step);

typedef struct {
    const char *name;
    GwValue value;
    gboolean has_just_changed;
} GwInScope;

/* Of GwInScope: the variables that the board does not show. Containers come last. */
GArray *gw_inside_list_variables(const GwInside *inside, int step);

/* Marks one that has just changed, where colour would not do. */
#define GW_CHANGED_SIGN "▸"
