/* Where a recorded search first leaves a right one, in a way that bears on its wrong answer. */
#pragma once

#include "core/inside/reading.h"

/* If none is found, `says` is NULL. */
typedef struct {
    int step;
    char *says;                 /* follows "wise.py:29: " */
    GwSourceLine line;          /* none if the evidence is split */
    GwRange suspects;           /* the steps whose lines had a part in it */
    gboolean is_only_a_symptom; /* such as a crash or a misprint, whose cause may be on any line before */

    /* What it did, and what a right search does instead. Any of these may be GW_NOWHERE, or NULL. */
    GwPoint wrong_from, wrong_to, right_from, right_to;
    char *right_says; /* a sentence */
} GwDeparture;

/* `focus` is the piece or the cell whose answer is wrong, or -1. */
GwDeparture gw_departure_find(const GwReading *reading, int focus);

/* For a recording that was cut because the program would not end: the loop that it stays in. */
GwDeparture gw_departure_of_endless(const GwReading *reading);

/* At one step, with nothing to draw. It takes the words, and has the step's line only if that is sure. */
GwDeparture gw_departure(const GwRecording *recording, int step, gboolean is_sure, char *says);

void gw_departure_clear(GwDeparture *departure);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwDeparture, gw_departure_clear)
