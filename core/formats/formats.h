/* A file that is just a scenario, in either format. core/formats/opening.h takes posts and figures too. */
#pragma once

#include "core/model/catalog.h"
#include "core/model/scenario.h"

typedef enum { GW_FORMAT_NATIVE, GW_FORMAT_JUDGE_TEXT } GwFormat;

/* With no `problem`, it is recognised among those of the catalog. `format` may be NULL, or gets what was
 * found. */
GwScenario *gw_scenario_read(GBytes *bytes, const GwCatalog *catalog, const GwProblem *problem,
                             GwFormat *format, GError **error);
/* The same for text that has been decoded, and for a string. */
GwScenario *gw_scenario_parse(GBytes *text, const GwCatalog *catalog, const GwProblem *problem,
                              GwFormat *format, GError **error);
GwScenario *gw_scenario_read_text(const char *text, const GwCatalog *catalog, const GwProblem *problem,
                                  GError **error);

/* The format that a file of this name is written in. */
GwFormat gw_format_for_name(const char *name);

/* Judge text fails if no case is finished, and a .gridwalk file if its words were not decoded. */
GBytes *gw_scenario_write(const GwScenario *scenario, GwFormat format, GError **error);
