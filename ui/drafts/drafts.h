/*
 * Copies of unsaved work on disk, for after a crash.
 *
 * Each running Gridwalk has a folder of its own, and holds a lock on it. The kernel lets go of a lock when
 * its process dies, however it dies, so a folder that can be locked is one whose work has been orphaned.
 */
#pragma once

#include "ui/drafts/draft.h"

/* This Gridwalk's folder. It is on disk only while it holds something. */
typedef struct GwDraftFolder GwDraftFolder;

GwDraftFolder *gw_draft_folder_new(void);

/* Makes it hold just these drafts, even if it was removed meanwhile. From any one thread at a time. */
gboolean gw_draft_folder_write(GwDraftFolder *folder, const GPtrArray *drafts, GError **error);

/* Unlocks it, and leaves its files. */
void gw_draft_folder_free(GwDraftFolder *folder);

/* What is in the folders that no running Gridwalk holds. They stay locked for as long as this lives. */
typedef struct {
    GPtrArray *drafts;
    GPtrArray
        *damaged;  /* the paths where files that cannot be read have been set aside, out of later offers */
    char *awaited; /* may be NULL, or a problem that a draft waits for, until its file is back */
    GPtrArray *folders;
} GwOrphans;

GwOrphans *gw_orphans_find(void);
void gw_orphans_free(GwOrphans *orphans);

/* Deletes the drafts' files, and frees it. */
void gw_orphans_delete(GwOrphans *orphans);
