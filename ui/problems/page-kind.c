/* The pages' catalog: the one place in this layer that names the problems. */
#include "ui/problems/page-kind.h"

#include "core/model/statement.h"
#include "core/problems/catalog.h"
#include "ui/widgets/widgets.h"

extern const GwPageKind gw_navigation_page, gw_knight_page, gw_beer_page;

static const GwPageKind *const kinds[] = {&gw_navigation_page, &gw_knight_page, &gw_beer_page};

const GwPageKind *gw_page_kind_for(const GwProblem *problem)
{
    static const GwPageKind of_a_file = {.caption_lines = 2};
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (kinds[i]->problem == problem)
            return kinds[i];
    return &of_a_file;
}

GwPhrase gw_example_title(const GwProblem *problem, int index)
{
    const GwExample *examples = gw_page_kind_for(problem)->examples;
    if (examples == NULL ? gw_statement_sample(problem, index + 1) == NULL : examples[index].title == NULL)
        return (GwPhrase){""};
    return examples == NULL ? gw_phrase(_("Sample %d"), index + 1)
                            : gw_phrase("%s", _(examples[index].title));
}

GwScenario *gw_example_read(const GwProblem *problem, int index)
{
    const GwExample *examples = gw_page_kind_for(problem)->examples;
    if (examples == NULL)
        return gw_scenario_read_text(gw_statement_sample(problem, index + 1)->text, &gw_catalog, problem,
                                     NULL);
    g_autofree char *path = g_strconcat(GW_RESOURCE("examples/"), examples[index].file, NULL);
    g_autoptr(GBytes) bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    return gw_scenario_read(bytes, &gw_catalog, NULL, NULL, NULL);
}

GwDocument *gw_example_open(const GwProblem *problem, int index)
{
    return gw_document_new(gw_example_read(problem, index), gw_example_title(problem, index).text);
}
