/* What the names of the files in a download say. */
#pragma once

#include <glib.h>

typedef enum { GW_SITE_NONE, GW_SITE_MOODLE, GW_SITE_CANVAS, GW_SITE_CLASSROOM } GwSite;

/* Whatever its case, and whatever its encoding. */
gboolean gw_name_matches(const char *name, const char *pattern);

/* What desktops and editors leave about. */
gboolean gw_name_is_litter(const char *name);
/* What tools fetch or make inside a project. */
gboolean gw_name_is_of_a_tool(const char *name);
gboolean gw_name_is_archive(const char *name);

/* As valid, composed UTF-8. What is not UTF-8 is taken for CP949. */
char *gw_name_decode(const char *bytes);

/* "a.py" for "a (2).py", as a browser names a second download. `copy` gets the 2, or 0. */
char *gw_name_of_original(const char *name, gint64 *copy);

/* Borrowed: a path in a download, without the folder or the start of a name that says whose it is. */
const char *gw_name_within_upload(const char *path);

/* The name of a file or a folder, taken apart. No text is NULL. */
typedef struct {
    GwSite site;
    char *student, *id;
    char *prefix;   /* by which the site knows whose a feedback file is */
    char *own_name; /* that the student gave it; "" for a folder that the site made */
    gint64 order;   /* greater for a later upload, where the site tells */
    gboolean is_typed, is_late;
} GwSiteName;

/* `name` is UTF-8. Returns whether it has the site's form, as any has for GW_SITE_NONE. */
gboolean gw_site_name_read(const char *name, GwSite site, GwSiteName *out);
void gw_site_name_clear(GwSiteName *name);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwSiteName, gw_site_name_clear)
