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

const char *gw_catalog_ids(const GwCatalog *catalog)
{
    g_autoptr(GString) ids = g_string_new(NULL);
    for (int i = 0; i < catalog->count; i++)
        g_string_append_printf(ids, "%s%s", i > 0 ? "|" : "", catalog->problems[i]->id);
    return g_intern_string(ids->str);
}
