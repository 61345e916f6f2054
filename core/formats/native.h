/* The .gridwalk file, which holds everything in a scenario. docs/formats.md describes it. */
#pragma once

#include "core/formats/lexer.h"
#include "core/model/catalog.h"
#include "core/model/scenario.h"

#define GW_NATIVE_KEYWORD "gridwalk"
#define GW_NATIVE_SUFFIX ".gridwalk"

/* A scenario with no terrain is written in the version before, which earlier releases open too. */
enum { GW_NATIVE_VERSION = 3 };

/* The lexer stands before GW_NATIVE_KEYWORD. */
GwScenario *gw_native_read(GwLexer lexer, const GwCatalog *catalog, GError **error);
char *gw_native_write(const GwScenario *scenario);
