#include "core/model/story.h"

#include "core/model/printed-steps.h"

int gw_story_count(const GwProblem *problem)
{
    return problem->n_stories + 2;
}

const GwStory *gw_story_at(const GwProblem *problem, int index)
{
    return index == 0 ? NULL : index <= problem->n_stories ? &problem->stories[index - 1] : &gw_story_yours;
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
