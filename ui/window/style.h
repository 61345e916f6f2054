/* The look of every window: Gridwalk's style sheet, and light or dark as the user chose. */
#pragma once

/* Before GTK is initialised. GTK_THEME would keep libadwaita's look out, so it only says light or dark. */
void gw_style_prepare(void);

/* Once GTK has a display. It starts libadwaita, and goes on following the preferences. */
void gw_style_start(void);
