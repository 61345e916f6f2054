/* The stories that a problem has. */
#pragma once

#include "core/model/result.h"

enum { GW_N_USERS_STORIES = 2 };

/* A problem's stories in order: 0 is the usual one, which is NULL, and the user's own come last. */
int gw_story_count(const GwProblem *problem);
const GwStory *gw_story_at(const GwProblem *problem, int index);
int gw_story_index(const GwProblem *problem, const GwStory *story);

/* Translated. Takes NULL. */
const char *gw_story_name(const GwProblem *problem, const GwStory *story);
