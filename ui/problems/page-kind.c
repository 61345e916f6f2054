/* The pages' catalog: the one place in this layer that names the problems. */
#include "ui/problems/page-kind.h"

#include "core/problems/catalog.h"
#include "ui/widgets/widgets.h"

extern const GwPageKind gw_navigation_page, gw_knight_page, gw_beer_page;

static const GwPageKind *const kinds[] = {&gw_navigation_page, &gw_knight_page, &gw_beer_page};

const GwPageKind *gw_page_kind_for(const GwProblem *problem)
{
    const GwPageKind *kind = kinds[gw_catalog_index(&gw_catalog, problem)];
    g_assert(kind->problem == problem);
    return kind;
}

GwDocument *gw_example_open(const GwExample *example)
{
    g_autofree char *path = g_strconcat(GW_RESOURCE("examples/"), example->file, NULL);
    g_autoptr(GBytes) bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    return gw_document_new(gw_scenario_read(bytes, &gw_catalog, NULL, NULL, NULL), _(example->title));
}
