/* Figures as files. The dialog and `gridwalk --export` both come through here. */
#pragma once

#include "ui/draw/encoders.h"

enum { GW_MOST_STEP_FIGURES = 10000 };

/* Whether every step goes into the one file. Here and below, `type` is what gw_file_type_of() gave. */
gboolean gw_export_is_one_reel(const GwExport *export, int type);
gboolean gw_export_check(const GwResult *result, const GwExport *export, int type, GError **error);

/* The files that an export writes: "town.png", or for every step "town-00.png" and on. */
GStrv gw_export_paths(const GwExport *export, const char *path, int steps);

/* Writes the file, or one for every step. `done` may be NULL, or counts the frames atomically. */
gboolean gw_export_write(const GwResult *result, const GwExport *export, const char *path,
                         const GwCancel *cancel, gint *done, GError **error);

/* The frame for the export's own step, even if it asks for every step. */
GwFrame gw_export_frame(const GwResult *result, const GwExport *export);
