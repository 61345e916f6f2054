/* `gridwalk --export` in both directions: from its options to a figure, and from a figure to its command
 * line. */
#pragma once

#include "core/base/arguments.h"
#include "core/model/scenario.h"
#include "ui/draw/export.h"

/* The options as they were typed; NULL or FALSE where not given. */
typedef struct {
    char *out;
    char *case_number, *step, *width, *theme, *layers, *focus, *region, *story, *count_from;
    GStrv solution;
    gboolean every_step, no_legend, no_caption, no_inset;
} GwExportOptions;

void gw_export_options_clear(GwExportOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwExportOptions, gw_export_options_clear)

void gw_export_options_add(GwExportOptions *options, GOptionContext *context);

/* Whether any option was given that only means something with --export. */
gboolean gw_export_options_any(const GwExportOptions *options);

/* Solves the case that the options name, with their program if they name one, and fills in `export`. */
GwResult *gw_export_options_resolve(const GwExportOptions *options, const GwScenario *scenario,
                                    GwExport *export, const GwCancel *cancel, GError **error);

/* A line for a POSIX shell. With no `file`, the scenario follows in a here-document. `solution` has the paths
 * of the program whose answer the query shows, if any. */
char *gw_export_command(const GwScenario *scenario, int case_index, const GwQuery *query,
                        const GwExport *export, const char *out, const char *file,
                        const char *const *solution);
