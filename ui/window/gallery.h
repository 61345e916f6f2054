/* The problems as pictures to choose from. Their files are read, and they are drawn, only when it opens. */
#pragma once

#include <gtk/gtk.h>

void gw_gallery_attach(GtkMenuButton *button);
