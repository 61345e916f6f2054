/* The painters' catalog: the one place in this layer that names the problems. */
#include "core/inside/stories.h"
#include "core/inside/story.h"
#include "core/problems/catalog.h"
#include "core/problems/grid/grid.h"
#include "ui/draw/problems/beer-painter.h"
#include "ui/draw/problems/grid/painter.h"
#include "ui/draw/problems/knight-painter.h"
#include "ui/draw/problems/navigation/painter.h"
#include "ui/draw/scene/inside.h"
#include "ui/draw/scene/printed-steps.h"

static const GwPainter *const painters[] = {&gw_navigation_painter, &gw_knight_painter, &gw_beer_painter};

const GwPainter *gw_painter_for(const GwProblem *problem)
{
    if (gw_grid_problem(problem) != NULL)
        return &gw_grid_painter;
    const GwPainter *painter = painters[gw_catalog_index(&gw_catalog, problem)];
    g_assert(painter->problem == problem);
    return painter;
}

const GwStoryPainter *gw_story_painter_for(const GwQuery *query)
{
    const GwProblem *problem = query->test_case->problem;
    if (query->story == &gw_story_inside)
        return gw_painter_for(problem)->inside != NULL ? gw_painter_for(problem)->inside : &gw_inside_painter;
    if (query->story == NULL || query->story->is_yours)
        return query->story != NULL ? &gw_printed_steps_painter : NULL;
    return gw_painter_for(problem)->stories[gw_story_index(problem, query->story) - 1];
}
