/* Drawing in a widget as on the board. */
#pragma once

#include <gtk/gtk.h>

#include "ui/draw/tools/pen.h"

/* Light or dark, to match the theme that the widget is drawn in. */
const GwPalette *gw_widget_palette(GtkWidget *widget);

/* A piece, at the size of an icon. */
GtkWidget *gw_sketch_icon_new(GwSketch sketch);
