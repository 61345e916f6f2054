#include "core/model/catalog.h"

int gw_catalog_index(const GwCatalog *catalog, const GwProblem *problem)
{
    for (int i = 0; i < catalog->count; i++)
        if (catalog->problems[i] == problem)
            return i;
    g_assert_not_reached();
}

const GwProblem *gw_catalog_find(const GwCatalog *catalog, const char *id)
{
    for (int i = 0; i < catalog->count; i++)
        if (g_str_equal(catalog->problems[i]->id, id))
            return catalog->problems[i];
    return NULL;
}

GwPhrase gw_catalog_ids(const GwCatalog *catalog)
{
    GwPhrase ids = gw_phrase("%s", catalog->problems[0]->id);
    for (int i = 1; i < catalog->count; i++)
        ids = gw_phrase("%s|%s", ids.text, catalog->problems[i]->id);
    return ids;
}
