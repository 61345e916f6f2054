/* Figures as files. The dialog and `gridwalk --export` both come through here. */
#pragma once

#include "ui/draw/encoders.h"

enum { GW_MOST_STEP_FIGURES = 10000 };

/* "town.png" as "town-07.png", padded for so many steps. */
char *gw_export_step_path(const char *path, int step, int steps);

/* Writes the file, or one for every step. `done` may be NULL, or counts the files atomically. */
gboolean gw_export_write(const GwResult *result, const GwExport *export, const char *path,
                         const GwCancel *cancel, gint *done, GError **error);

/* The frame for the export's own step, even if it asks for every step. */
GwFrame gw_export_frame(const GwResult *result, const GwExport *export);
