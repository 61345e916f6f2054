#include "core/inside/stories.h"

#include "core/inside/story.h"
#include "core/model/printed-steps.h"

int gw_story_count(const GwProblem *problem)
{
    return 1 + problem->n_stories + GW_N_USERS_STORIES;
}

const GwStory *gw_story_at(const GwProblem *problem, int index)
{
    if (index > problem->n_stories)
        return index == problem->n_stories + 1 ? &gw_story_yours : &gw_story_inside;
    return index > 0 ? &problem->stories[index - 1] : NULL;
}

int gw_story_index(const GwProblem *problem, const GwStory *story)
{
    int index = 0;
    while (gw_story_at(problem, index) != story)
        index++;
    return index;
}

const char *gw_story_name(const GwProblem *problem, const GwStory *story)
{
    return _(story != NULL ? story->name : problem->usual_story);
}
