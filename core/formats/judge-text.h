/* Judge text: an input as the contest gives it, of whichever problem. */
#pragma once

#include "core/formats/lexer.h"
#include "core/model/catalog.h"
#include "core/model/scenario.h"

/* With no problem given, works it out; GW_ERROR_AMBIGUOUS if neither the numbers nor the lines can tell. */
GwScenario *gw_judge_text_read(GwLexer lexer, const GwCatalog *catalog, const GwProblem *problem,
                               GError **error);

/* The finished cases as judge text, or NULL if there are none. */
char *gw_judge_text_write(const GwScenario *scenario);

/* What gw_judge_text_write() would leave out, as sentences; NULL if nothing. */
char *gw_judge_text_losses(const GwScenario *scenario);
