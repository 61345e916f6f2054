/* The problems as pictures to choose from. They are drawn when it is first opened. */
#pragma once

#include <gtk/gtk.h>

void gw_gallery_attach(GtkMenuButton *button);
