/* The temporary folder that one class is unpacked in, and its limits. */
#pragma once

#include "core/base/cancel.h"
#include "core/grade/download/extract.h"
#include "core/run/temp-folder.h"

typedef struct {
    const GwCancel *cancel;
    GwTempFolder *folder; /* NULL until it is needed */
    GwRoom taken;
} GwUnpacking;

/* The path of a new folder in it. */
char *gw_unpacking_add_folder(GwUnpacking *unpacking, GError **error);

/* Returns a new folder with what the archive holds. `level` counts the archives that it came out of. */
char *gw_unpack(GwUnpacking *unpacking, const char *archive, int level, gboolean is_one_students,
                GError **error);
