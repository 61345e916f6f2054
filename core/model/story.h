/*
 * A story: steps about one result, other than the narrator's usual ones. A query names one, and its result
 * then holds what that story prepared.
 */
#pragma once

#include "core/model/result.h"

struct GwStory {
    const char *keyword, *name;
    gboolean is_yours; /* it is told of a user's answer, and the others of Gridwalk's */
    /* For a finished case. What this returns is the result's `telling`. */
    gpointer (*prepare)(const GwResult *result);
    GDestroyNotify free;
    int (*count_steps)(const GwResult *result);
    char *(*caption)(const GwResult *result, int step);
    const char *if_empty; /* why it may have no steps */
};

/* A problem's stories in order: 0 is the usual one, which is NULL, and the last is the user's own. */
int gw_story_count(const GwProblem *problem);
const GwStory *gw_story_at(const GwProblem *problem, int index);
int gw_story_index(const GwProblem *problem, const GwStory *story);

/* Translated. Takes NULL. */
const char *gw_story_name(const GwProblem *problem, const GwStory *story);
