/* The one rule for every OUT of a command: it replaces the kind of thing that the command writes there, and
 * nothing else. */
#pragma once

#include "core/model/catalog.h"
#include "core/model/scenario.h"

typedef gboolean (*GwRecogniser)(GBytes *content, gconstpointer data);

/*
 * Passes a file that is missing, blank or recognised, and whatever is written in place. Else it fails with
 * GW_ERROR_LOSS. `kind` follows "something other than".
 */
gboolean gw_check_replacing(const char *path, GwRecogniser is_of_the_kind, gconstpointer data,
                            const char *kind, GError **error);

/* For a file that starts with a match of the regular expression, as bytes. */
gboolean gw_starts_like(GBytes *content, gconstpointer pattern);

/*
 * For a scenario that is to be written, or NULL for a bare input. Comments are never replaced, and nor is a
 * title, a note, a setting or an unfinished case by a scenario that has none of these.
 */
gboolean gw_check_replacing_scenario(const char *path, const GwCatalog *catalog, const GwScenario *scenario,
                                     GError **error);
