#include "core/problems/catalog.h"

#include "core/problems/beer/beer.h"
#include "core/problems/knight/knight.h"
#include "core/problems/navigation/navigation.h"

static const GwProblem *const problems[] = {&gw_navigation, &gw_knight, &gw_beer};

G_STATIC_ASSERT(G_N_ELEMENTS(problems) == GW_N_PROBLEMS);

const GwProblem *gw_catalog_get(int index)
{
    g_assert(index >= 0 && index < GW_N_PROBLEMS);
    return problems[index];
}

int gw_catalog_index(const GwProblem *problem)
{
    int index = 0;
    while (gw_catalog_get(index) != problem)
        index++;
    return index;
}

const GwProblem *gw_catalog_find(const char *id)
{
    for (int i = 0; i < GW_N_PROBLEMS; i++)
        if (g_str_equal(problems[i]->id, id))
            return problems[i];
    return NULL;
}

GwPhrase gw_catalog_ids(void)
{
    GwPhrase ids = gw_phrase("%s", problems[0]->id);
    for (int i = 1; i < GW_N_PROBLEMS; i++)
        ids = gw_phrase("%s|%s", ids.text, problems[i]->id);
    return ids;
}
