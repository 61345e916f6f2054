/*
 * Copies of unsaved work on disk, for after a crash.
 *
 * Each running Gridwalk has a folder of its own, and holds a lock on it. The kernel lets go of a lock when
 * its process dies, however it dies, so a folder that can be locked is one whose work has been orphaned.
 */
#pragma once

#include "ui/document/document.h"

typedef struct {
    guint number; /* of its document, so that no draft is ever written over another's */
    char *name;
    GwOrigin origin;
    GwScenario *scenario;
} GwDraft;

GwDraft *gw_draft_new(GwDocument *document);
void gw_draft_free(GwDraft *draft);
GwDocument *gw_draft_open(const GwDraft *draft);

/* A locked folder. */
typedef struct GwDraftFolder GwDraftFolder;

GwDraftFolder *gw_draft_folder_create(GError **error);

/* Locks and returns the folders that no running Gridwalk holds. */
GPtrArray *gw_draft_folders_lock_orphans(void);

/* Makes the folder hold just these drafts. It may be called from any one thread at a time. */
gboolean gw_draft_folder_write(const GwDraftFolder *folder, const GPtrArray *drafts, GError **error);

/* Adds the folder's drafts to an array. FALSE if some could not be read, say by an older Gridwalk. */
gboolean gw_draft_folder_read(const GwDraftFolder *folder, GPtrArray *drafts);

void gw_draft_folder_delete(const GwDraftFolder *folder);

/* Unlocks it, and leaves its files. */
void gw_draft_folder_free(GwDraftFolder *folder);
