/* Who handed in what. A roster never changes, and is shared by reference. */
#pragma once

#include "core/grade/download/names.h"
#include "core/run/temp-folder.h"
#include "core/source/snapshot.h"

enum { GW_LARGEST_CLASS = 2000 };

/* One student's program. A student has several entries only if it cannot be told which of theirs counts. */
typedef struct {
    char *name;    /* the file's or folder's */
    char *student; /* as the site spells it, or else from the name */
    char *id;      /* the site's, as its worksheet has it; "" if there is none */
    GwSite site;
    char
        *feedback; /* a file name, ending in ".html", that the site takes back in bulk. No two are the same */
    char *remark;  /* may be NULL, or says which version this is */
    char *refusal; /* may be NULL, or says why there is nothing to judge */
    char *path;    /* the file or folder to judge. In `unpacked`, it differs from one reading to the next */
    GStrv left_out; /* may be NULL, or has the paths in it of the other versions */
} GwRosterEntry;

typedef struct {
    GPtrArray *entries;     /* of GwRosterEntry, in the order of their names */
    gboolean is_from_site;  /* some entry is, so people know the rows by student */
    GwTempFolder *unpacked; /* may be NULL. It goes with the last reference */
} GwRoster;

/* Reads a folder or an archive, which can take seconds. What desktops leave about is no submission, and nor
 * are the paths in `ignored`, which may be NULL. `parts` are those of the problem's GwRunner. */
GwRoster *gw_roster_read(const char *path, const char *const *parts, const char *const *ignored,
                         const GwCancel *cancel, GError **error);
GwRoster *gw_roster_ref(GwRoster *roster);
void gw_roster_unref(GwRoster *roster);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwRoster, gw_roster_unref)

/* As valid, composed UTF-8 on one line, whichever system named it. */
char *gw_roster_name(const char *path);

/* Finds the sources, and keeps the submission to its own files. The error says why nothing is judged. */
gboolean gw_roster_find_sources(const GwRosterEntry *entry, GwSubmission *submission, GError **error);
