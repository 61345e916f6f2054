/* The header's two menus. They are made when they are opened, which keeps the start quick and the recent
 * files fresh. */
#pragma once

#include <gtk/gtk.h>

void gw_menus_attach(GtkMenuButton *open_menu, GtkMenuButton *main_menu, GtkStack *pages);
