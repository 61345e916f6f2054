/*
 * Copying what one student handed in into a folder that can be judged. Files get back the names that the
 * student gave them, archives are unpacked, notebooks and typed text become sources, and of a file that came
 * twice only the later stays.
 */
#pragma once

#include "core/grade/download/names.h"
#include "core/grade/download/unpacking.h"

#define GW_LATEST_WAS_JUDGED N_("Judged “%s”, the latest of %d versions.")

/* A file or a folder at the top of a download. */
typedef struct {
    char *path;
    char *name; /* in UTF-8 */
    GwSiteName says;
} GwUpload;

typedef struct {
    char *path; /* the folder */
    GHashTable
        *origins; /* from the path of each copy to its origin: its name in the download, with its folders */
    GString *versions; /* sentences on which files gave way to which */
    GString *troubles; /* and on what could not be read */
    gboolean is_too_much;
} GwGathered;

/* Whether a file or a folder has in it a numbered copy of a file; or, if those count, an archive or a
 * notebook. */
gboolean gw_needs_gathering(const char *path, gboolean counts_packed);

/* Fills in `out`, whose parts the caller makes. `level` counts the archives that the GwUploads came out of.
 */
void gw_gather(GwUnpacking *unpacking, const GPtrArray *uploads, int level, GwGathered *out);

/* When a file was last changed, in seconds; 0 if that is not known. */
gint64 gw_file_date(const char *path);
/* Files that were copied or downloaded together are seconds apart, in no order that means anything. */
gboolean gw_date_is_clearly_later(gint64 date, gint64 other);
