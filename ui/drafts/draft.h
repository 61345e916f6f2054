/* A copy of some work as it was at one moment, for any thread, and the file that holds one. */
#pragma once

#include "ui/document/document.h"
#include "ui/program/marking.h"
#include "ui/program/source-file.h"

#define GW_SOURCE_DRAFT_SUFFIX ".source"

typedef struct {
    guint number;             /* of its work, so that no draft is ever written over another's */
    const GwProblem *problem; /* NULL for a problem file */
    char *name;
    GwOrigin origin;
    GwScenario *scenario; /* NULL but for a document */
    GwGrades *grades;     /* NULL but for marks */
    char *text;           /* a source's; or NULL, or judge text that was being typed */
    GwEncoding encoding;
    gboolean is_source;
} GwDraft;

GwDraft *gw_draft_new(gpointer work);
void gw_draft_free(GwDraft *draft);

/* An array of them. */
GPtrArray *gw_drafts_new(void);

/* The work again, unmodified. */
GwWork *gw_draft_open(const GwDraft *draft);

const char *gw_draft_suffix(const GwDraft *draft);
GBytes *gw_draft_write(const GwDraft *draft);

/* The name's ending tells its kind. NULL if it is damaged, or if its problem's file is missing or faulty.
 * Only then is `awaited` set, to that problem's id. */
GwDraft *gw_draft_read(const char *name, GBytes *bytes, char **awaited);
