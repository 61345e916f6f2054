#include "core/problems/catalog.h"

#include "core/problems/beer/beer.h"
#include "core/problems/grid/shelf.h"
#include "core/problems/knight/knight.h"
#include "core/problems/navigation/navigation.h"

static const GwProblem *const problems[] = {&gw_navigation, &gw_knight, &gw_beer};

const GwCatalog gw_catalog = {problems, G_N_ELEMENTS(problems), &gw_knight, &gw_problem_files};
