/* Where Gridwalk's other parts are. They are found from the running program, so any prefix works, and so does
 * the build folder. */
#pragma once

#include <glib.h>

/* A path under "libexec", or beside the programs in the build folder. */
char *gw_install_program(const char *name);

/* One of those that users run. */
char *gw_install_command(const char *name);

/* Takes the user's locale, and points gettext at the translations. */
void gw_install_translations(void);

/* A path under "share", or under the build folder's "data". */
char *gw_install_data(const char *name);
