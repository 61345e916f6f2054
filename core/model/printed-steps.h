/* The story "yours": each line of a program's standard error that starts with a place is a step. */
#pragma once

#include "core/model/result.h"

enum { GW_MOST_PRINTED_STEPS = 100000 };

typedef struct {
    GwPoint place;       /* may be off the board */
    const char *caption; /* the rest of the line, in the answer's own text */
    int length;
} GwPrintedStep;

/* Its telling is a GArray of GwPrintedStep. */
extern const GwStory gw_story_yours;
