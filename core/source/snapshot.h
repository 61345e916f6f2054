/*
 * A user's source as it was at one moment, with the local headers and modules that it names. It never
 * changes, and is shared by reference. Whatever is built from it stays the same however the files are edited
 * later.
 */
#pragma once

#include "core/base/cancel.h"
#include "core/source/source.h"

/* What the user hands in: source files, or else a command line. */
typedef struct {
    GStrv sources;
    char *command;
    const GwLanguage *language; /* NULL to go by the files */
    int program;                /* which of a post's, from 1; 0 if it has just one */
    GPtrArray *contents; /* may be NULL, or has a GBytes for each source, which is then not read from disk */
    gboolean is_hasty; /* it is being typed, so an error is wanted at once, and no other standard is tried */
    /* May be NULL, or the only file or folder that anything comes along from, and then only code. */
    char *home;
    gboolean was_gathered;    /* the sources are all that a folder holds, and not the user's choice */
    const char *encoding;     /* borrowed; NULL for UTF-8 */
    const char *const *parts; /* likewise, for gw_posted_program() */
} GwSubmission;

GwSubmission gw_submission_copy(const GwSubmission *submission);
void gw_submission_clear(GwSubmission *submission);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwSubmission, gw_submission_clear)

typedef struct {
    GwSubmission submission;
    GPtrArray *files;    /* of GwSource: those handed in, in order, and then those that came along */
    guint n_sources;     /* handed in */
    char *digest;        /* of all that */
    GPtrArray *withheld; /* the paths that it names outside its home */
} GwSnapshot;

/* `partners` may be NULL, or names files that come along if they lie beside a lone source. */
GwSnapshot *gw_snapshot_take(const GwSubmission *submission, const char *const *partners,
                             const GwCancel *cancel, GError **error);
GwSnapshot *gw_snapshot_ref(GwSnapshot *snapshot);
void gw_snapshot_unref(GwSnapshot *snapshot);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwSnapshot, gw_snapshot_unref)

static inline const GwSource *gw_snapshot_file(const GwSnapshot *snapshot, guint index)
{
    return snapshot->files->pdata[index];
}

/* Writes each file at its own absolute path under `root`, so they find each other as they did at home. */
gboolean gw_snapshot_unpack(const GwSnapshot *snapshot, const char *root, GError **error);
