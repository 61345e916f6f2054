/* The choices about a figure, as text. A command line has them, and so does the figure itself. */
#pragma once

#include "core/base/arguments.h"
#include "ui/draw/frames.h"

/* In the order that a command is written in. */
typedef enum {
    GW_OPTION_CASE,
    GW_OPTION_STEP,
    GW_OPTION_EVERY_STEP,
    GW_OPTION_PAGES,
    GW_OPTION_STEPS,
    GW_OPTION_SPEED,
    GW_OPTION_WIDTH,
    GW_OPTION_THEME,
    GW_OPTION_SCALE,
    GW_OPTION_LOCALE,
    GW_OPTION_LAYERS,
    GW_OPTION_STORY,
    GW_OPTION_COUNT_FROM,
    GW_OPTION_TABLE,
    GW_OPTION_QUEUE,
    GW_OPTION_FOCUS,
    GW_OPTION_REGION,
    GW_OPTION_CAPTION,
    GW_OPTION_NO_LEGEND,
    GW_OPTION_NO_CAPTION,
    GW_OPTION_NO_INSET,
    GW_OPTION_NO_SCENARIO,
    GW_N_OPTIONS,
} GwExportOption;

/* As they were typed; NULL or FALSE where not given. An option has either a text or a flag. */
typedef struct {
    char *out;
    GStrv solution;
    const char *encoding; /* of those; borrowed */
    gboolean no_sandbox;
    char *texts[GW_N_OPTIONS];
    gboolean flags[GW_N_OPTIONS];
} GwExportOptions;

void gw_export_options_clear(GwExportOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwExportOptions, gw_export_options_clear)

void gw_export_options_add(GwExportOptions *options, GOptionContext *context);
/* Whether any option was given that only means something with --export. */
gboolean gw_export_options_any(const GwExportOptions *options);

/* Changes the query as they say, and fills in `export`. The case and the step's range are the caller's. */
gboolean gw_export_options_read(const GwExportOptions *options, GwQuery *query, GwExport *export,
                                GError **error);
/* The other way: those that make this figure. */
GwExportOptions gw_export_options_for(const GwQuery *query, const GwExport *export);

/* Appends them to a line for a POSIX shell. */
void gw_export_options_append(const GwExportOptions *options, GString *command);

/* For a figure to carry. Those that it carries then stand in for the ones that were not given. */
GKeyFile *gw_export_options_store(const GwExportOptions *options);
void gw_export_options_restore(GwExportOptions *options, GKeyFile *stored);
