/* The look of every window: Gridwalk's style sheet, and light or dark as the user chose. */
#pragma once

/* Before GTK is initialised. GTK_THEME would outrank every setting, so it is taken as the desktop’s choice
 * instead. */
void gw_style_prepare(void);

/* Once GTK has a display. It goes on following the preference and the desktop. */
void gw_style_start(void);
