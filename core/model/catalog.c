#include "core/model/catalog.h"

#include "core/base/arguments.h"

int gw_catalog_index(const GwCatalog *catalog, const GwProblem *problem)
{
    for (int i = 0; i < catalog->count; i++)
        if (catalog->problems[i] == problem)
            return i;
    return -1;
}

const GwProblem *gw_catalog_find(const GwCatalog *catalog, const char *id, GError **error)
{
    for (int i = 0; i < catalog->count; i++)
        if (g_str_equal(catalog->problems[i]->id, id))
            return catalog->problems[i];
    return catalog->shelf != NULL ? catalog->shelf->find(catalog, id, error) : NULL;
}

static const GwProblem *find_by_number(const GwCatalog *catalog, const char *name)
{
    gint64 number = 0;
    if (!g_ascii_string_to_signed(name, 10, 1, G_MAXINT, &number, NULL))
        return NULL;
    g_autoptr(GPtrArray) all = gw_catalog_list(catalog, NULL);
    for (guint i = 0; i < all->len; i++)
        if (((const GwProblem *)all->pdata[i])->number == number)
            return all->pdata[i];
    return NULL;
}

const GwProblem *gw_catalog_choose(const GwCatalog *catalog, const char *name, GError **error)
{
    g_autoptr(GError) fault = NULL;
    const gboolean is_path = catalog->shelf != NULL && strpbrk(name, "./") != NULL;
    const GwProblem *problem =
        is_path ? catalog->shelf->open(catalog, name, &fault) : gw_catalog_find(catalog, name, &fault);
    if (fault != NULL)
        g_propagate_error(error, g_steal_pointer(&fault));
    else if (problem == NULL && (problem = find_by_number(catalog, name)) == NULL)
        gw_argument_fail(error, "problem", name, gw_catalog_ids(catalog));
    return problem;
}

GPtrArray *gw_catalog_list(const GwCatalog *catalog, GPtrArray *faults)
{
    GPtrArray *all = g_ptr_array_new();
    for (int i = 0; i < catalog->count; i++)
        g_ptr_array_add(all, (gpointer)catalog->problems[i]);
    if (catalog->shelf != NULL)
        catalog->shelf->list(catalog, all, faults);
    return all;
}

const char *gw_catalog_ids(const GwCatalog *catalog)
{
    g_autoptr(GPtrArray) all = gw_catalog_list(catalog, NULL);
    g_autoptr(GString) ids = g_string_new(NULL);
    for (guint i = 0; i < all->len; i++)
        g_string_append_printf(ids, "%s%s", i > 0 ? "|" : "", ((const GwProblem *)all->pdata[i])->id);
    return g_intern_string(ids->str);
}
