/*
 * A user's source as it was at one moment, with the local headers and modules that it names. It never
 * changes, and is shared by reference. Whatever is built from it stays the same however the files are edited
 * later.
 */
#pragma once

#include "core/base/cancel.h"
#include "core/run/languages.h"

/* What the user hands in: source files, or else a command line. */
typedef struct {
    GStrv sources;
    char *command;
    GwLanguage language;
} GwSubmission;

GwSubmission gw_submission_copy(const GwSubmission *submission);
void gw_submission_clear(GwSubmission *submission);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwSubmission, gw_submission_clear)

/* Whether both name the same files, or the same command. */
gboolean gw_submission_same_program(const GwSubmission *a, const GwSubmission *b);

/* The files' names or the command, for people; empty if there is neither. */
char *gw_submission_name(const GwSubmission *submission);

typedef struct {
    char *path;      /* absolute */
    char *text;      /* as UTF-8, whatever its encoding; empty if it is no text */
    GBytes *content; /* what a compiler is given */
} GwSource;

gboolean gw_source_matches(const GwSource *source, const char *pattern);

typedef struct {
    GwSubmission submission;
    GPtrArray *files; /* of GwSource: those handed in, in order, and then those that came along */
    guint n_sources;  /* handed in */
    char *digest;     /* of all that */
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

/* Writes each file at its own absolute path under `root`, so that they find each other as they did at home.
 */
gboolean gw_snapshot_unpack(const GwSnapshot *snapshot, const char *root, GError **error);
