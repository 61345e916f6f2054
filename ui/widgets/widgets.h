/* Small things that GTK leaves to each program. */
#pragma once

#include <adwaita.h>

#include "core/base/text.h"

#define GW_RESOURCE(path) "/org/gridwalk/Gridwalk/" path

/* gtk_widget_class_bind_template_child() for each of two to eight fields. */
#define GW_BIND_CHILDREN(c, T, ...) GW_NINTH(__VA_ARGS__, 8, 7, 6, 5, 4, 3, 2, 1, 0)(c, T, __VA_ARGS__)
#define GW_NINTH(a, b, c, d, e, f, g, h, n, ...) GW_BIND_##n
#define GW_BIND_1(c, T, field) gtk_widget_class_bind_template_child(c, T, field)
#define GW_BIND_2(c, T, field, ...) GW_BIND_1(c, T, field), GW_BIND_1(c, T, __VA_ARGS__)
#define GW_BIND_3(c, T, field, ...) GW_BIND_1(c, T, field), GW_BIND_2(c, T, __VA_ARGS__)
#define GW_BIND_4(c, T, field, ...) GW_BIND_1(c, T, field), GW_BIND_3(c, T, __VA_ARGS__)
#define GW_BIND_5(c, T, field, ...) GW_BIND_1(c, T, field), GW_BIND_4(c, T, __VA_ARGS__)
#define GW_BIND_6(c, T, field, ...) GW_BIND_1(c, T, field), GW_BIND_5(c, T, __VA_ARGS__)
#define GW_BIND_7(c, T, field, ...) GW_BIND_1(c, T, field), GW_BIND_6(c, T, __VA_ARGS__)
#define GW_BIND_8(c, T, field, ...) GW_BIND_1(c, T, field), GW_BIND_7(c, T, __VA_ARGS__)

#define GW_UNDO_KEYS "<Control>z"
#define GW_REDO_KEYS "<Control><Shift>z|<Control>y"

/* What a screen reader says for a control. Tests find it by that too. */
void gw_widget_name(GtkWidget *widget, const char *name);
void gw_widget_set_class(GtkWidget *widget, const char *css_class, gboolean has_it);

/* Hides the label if there is no text, and leaves it alone if that is the same. */
void gw_label_show(GtkWidget *label, const char *text);

/* A text that needs more than its least number of lines is shown whole in a tooltip. */
void gw_inscription_tell_if_cut(GtkWidget *inscription);

/* Whether the focus is on it or inside it. */
gboolean gw_widget_holds_focus(gpointer widget);

/* Calls `work` once, when the widget's first frame has gone to the screen. */
typedef void (*GwWidgetWork)(GtkWidget *widget, gconstpointer data);
void gw_widget_after_first_frame(GtkWidget *widget, GwWidgetWork work, gconstpointer data);

/*
 * Until it is cleared, what would start an animation happens at once. libadwaita 1.2 crashes if a toast goes
 * in the frame in which it has slid in, and gives a tab that grows a negative width.
 */
typedef struct {
    gboolean did_animate;
} GwStillness;
GwStillness gw_stillness(void);
void gw_stillness_end(GwStillness *stillness);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwStillness, gw_stillness_end)

/* Has the widget's window show a sentence for a moment. */
void gw_widget_notify(gpointer widget, const char *sentence);

/* A button that is down while an action's state is the target: an empty one, and a numbered one. */
GtkWidget *gw_radio_new(const char *name, const char *action, int target);
GtkWidget *gw_number_radio_new(const char *name, const char *action, int number);

/* Leaves what is being typed alone, unless the value differs. */
void gw_spin_show(GtkSpinButton *spin, int value);

/* Once typing has been entered, the keys for undo and redo activate these, and leave the text alone. */
void gw_spin_share_undo(GtkSpinButton *spin, const char *undo, const char *redo);

/* Takes the image surface. */
GdkTexture *gw_texture_new(cairo_surface_t *image);
