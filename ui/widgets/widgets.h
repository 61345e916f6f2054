/* Shorthands for the widgets that the window is made of. Every control gets a name that a screen reader can
 * say. */
#pragma once

#include <gtk/gtk.h>

#include "core/base/text.h"
#include "ui/draw/pen.h"

#define GW_RESOURCE(path) "/org/gridwalk/Gridwalk/" path

GtkWidget *gw_row_new(int spacing);
GtkWidget *gw_column_new(int spacing);

/* Appends the child, and returns it. */
GtkWidget *gw_pack(GtkWidget *box, GtkWidget *child);
GtkWidget *gw_pack_wide(GtkWidget *box, GtkWidget *child);

/* These return the widget. The accessible name is the widget's name too, which is how tests find it. */
GtkWidget *gw_styled(GtkWidget *widget, const char *css_class);
GtkWidget *gw_named(GtkWidget *widget, const char *name);
GtkWidget *gw_on_click(GtkWidget *button, GCallback handler, gpointer data); /* handler (data) */

/* Plain text, flush left and wrapped. */
GtkWidget *gw_label_new(const char *text, const char *css_class);

/* Text that changes often. It keeps room for so many lines, so that nothing about it moves. */
GtkWidget *gw_readout_new(int lines);

/* `action` may be NULL. */
GtkWidget *gw_icon_button_new(const char *icon, const char *name, const char *action);
GtkWidget *gw_spin_new(const char *name, double min, double max);

/* The names are translated here, and end with NULL. */
GtkWidget *gw_choice_new(const char *name, const char *const *choices);

/* A read-only text in a fixed-width font, which scrolls. */
GtkWidget *gw_console_new(const char *name, GtkTextBuffer **buffer);

/* Adds "label  control" as the next row of a GtkGrid, and returns the control. */
GtkWidget *gw_form_new(void);
GtkWidget *gw_form_add(GtkWidget *form, const char *label, GtkWidget *control);

/* Turns to a page, without GtkNotebook's habit of focusing its first control and selecting the text there. */
void gw_notebook_show(GtkWidget *notebook, int page);

/* A piece, drawn as on the board. */
GtkWidget *gw_sketch_icon_new(GwSketch sketch);

/* A tool window over `parent`, which Escape closes. */
void gw_dialog_set_up(GtkWindow *dialog, GtkWindow *parent, const char *title);

/* Light or dark, to match the theme that the widget is drawn in. */
const GwPalette *gw_widget_palette(GtkWidget *widget);

/* Takes the image surface. */
GdkTexture *gw_texture_new(cairo_surface_t *image);
