/*
 * Work: what the user edits, saves and could lose, which is a document, a source file or a class's marks.
 * Saving, closing and drafts know it only as this.
 *
 *   "touched" ()   it was edited or saved
 *   "closed"  ()
 */
#pragma once

#include <gio/gio.h>

#include "ui/work/origin.h"

#define GW_TYPE_WORK (gw_work_get_type())
G_DECLARE_DERIVABLE_TYPE(GwWork, gw_work, GW, WORK, GObject)

/* A signal that only tells. The count of its arguments follows, and their types. */
#define GW_SIGNAL_NEW(class, name, ...)                                                               \
    g_signal_new(name, G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, \
                 __VA_ARGS__)

/* A state that no work ever has: nothing of it is on disk. */
#define GW_NEVER_SAVED G_MAXUINT64

/* A file that is about to be written. */
typedef struct {
    GwFormat format;
    GBytes *old;       /* what it holds, if it is the work's own; else NULL */
    gboolean is_known; /* that is what it was last seen to hold */
    gboolean may_lose;
} GwTarget;

struct _GwWorkClass {
    GObjectClass parent;
    guint64 (*state)(GwWork *work); /* equal states hold the same */
    void (*file_changed)(GwWork *work);
    /* A file name beside its own, with this ending if it has a choice. */
    char *(*suggest_name)(GwWork *work, const char *suffix);

    /* A save copies the content, and encodes the copy on another thread. That fails with GW_ERROR_LOSS unless
     * the target allows for what is lost. */
    gpointer (*copy_content)(GwWork *work);
    GBytes *(*encode)(gconstpointer content, const GwTarget *target, GError **error);
    GDestroyNotify free_content;
    const char *save_title, *loss_heading;

    /* These may be NULL. What a format would leave out, as sentences; and the user's own title. */
    char *(*losses)(GwWork *work, GwFormat format);
    const char *(*heading)(GwWork *work);
};

/* No other work has had it since Gridwalk started. */
guint gw_work_number(gpointer work);

/* The name stands until there is a file. */
const char *gw_work_name(gpointer work);
void gw_work_set_name(gpointer work, const char *name);

/* The user's own title, or else the name; and that after a dot if it is modified. */
const char *gw_work_heading(gpointer work);
char *gw_work_title(gpointer work);

const GwOrigin *gw_work_origin(gpointer work);
void gw_work_set_origin(gpointer work, const GwOrigin *origin);

/* What the user is typing into it that it cannot take in yet, or NULL. That is unsaved work like any edit. */
const char *gw_work_typed_text(gpointer work);
void gw_work_set_typed_text(gpointer work, const char *text);

gboolean gw_work_is_modified(gpointer work);
/* For work with no origin: it was found in a file that it cannot be saved to, such as a post or a figure. */
void gw_work_mark_found(gpointer work);
gboolean gw_work_was_found(gpointer work);
void gw_work_mark_saved(gpointer work, guint64 state);

/* Goes up with every edit. What the user said about closing work holds for one revision only. */
guint gw_work_revision(gpointer work);
void gw_work_count_edit(gpointer work);

/* For work-file.h: the tasks that write it, the running one first. */
GQueue *gw_work_saves(gpointer work);

/* Closing takes time, and can be refused. FALSE if it has begun already. */
gboolean gw_work_begin_closing(gpointer work);
void gw_work_end_closing(gpointer work, gboolean closed);
