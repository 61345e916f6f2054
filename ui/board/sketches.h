/* Drawing in a widget as on the board. */
#pragma once

#include <gtk/gtk.h>

#include "ui/draw/tools/pen.h"

/* Light or dark, to match the theme that the widget is drawn in. */
const GwPalette *gw_widget_palette(GtkWidget *widget);

/* A piece or a tile, at the size of an icon. The data is the sketch's, and is borrowed. */
GtkWidget *gw_sketch_icon_new(GwSketch sketch, gconstpointer data);
void gw_sketch_icon_set(GtkWidget *icon, GwSketch sketch, gconstpointer data);
