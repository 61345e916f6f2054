/* `gridwalk --export` in both directions: from its options to a figure, and from a figure to its command
 * line. */
#pragma once

#include "ui/draw/export-options.h"
#include "ui/draw/export.h"

/* Solves the case that the options name, with their program if they name one, and fills in `export`. */
GwResult *gw_export_options_resolve(const GwExportOptions *options, const GwScenario *scenario,
                                    GwExport *export, const GwCancel *cancel, GError **error);

/*
 * A line for a POSIX shell. `solution` has the paths of the program whose answer the query shows, or is NULL.
 * With no `file`, or with an answer that no such program gives, the scenario follows in a here-document.
 */
char *gw_export_command(const GwScenario *scenario, int case_index, const GwQuery *query,
                        const GwExport *export, const char *out, const char *file,
                        const char *const *solution);
