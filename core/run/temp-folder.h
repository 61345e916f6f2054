/* Folders to build and run in, which leave nothing behind. */
#pragma once

#include <glib.h>

/* A new folder in `parent`, or in the system's temporary folder. It is removed with all in it when freed. */
typedef char GwTempFolder;
GwTempFolder *gw_temp_folder_new(const char *parent, GError **error);
void gw_temp_folder_free(GwTempFolder *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwTempFolder, gw_temp_folder_free)

/* Returns the file's path. A size of -1 takes a string. */
char *gw_temp_folder_write(const GwTempFolder *folder, const char *name, gconstpointer data, gssize size,
                           GError **error);
