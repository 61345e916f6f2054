/* Drives the real window with real X events, through xdotool. Nothing here sleeps: it waits for conditions.
 */
#pragma once

#include "tests/support/support.h"
#include "ui/window/window.h"
#include "ui/work/job.h"

extern GwWindow *window;

void driver_init(int *argc, char ***argv);

/* Opens a window, closing the last one. With a text, that scenario is in front. */
void open_window(const char *text);
void close_window(void);
void open_file(const char *path);

GwDocument *document(void);
GwCanvas *canvas(void);

/* The scenario in front as judge text, with " / " for line breaks. */
const char *board_text(void);

const char *clipboard_text(void);

void iterate(gint64 deadline, const char *where, const char *condition);

#define WAIT_UNTIL(condition)                                                                      \
    for (const gint64 deadline_ = g_get_monotonic_time() + 60 * G_TIME_SPAN_SECOND; !(condition);) \
    iterate(deadline_, G_STRLOC, #condition)

#define WAIT_FOR_BOARD(text) WAIT_UNTIL(g_str_equal(board_text(), text))

/* Until every event sent so far has been handled and drawn. */
void settle(void);

void xdo(const char *format, ...) G_GNUC_PRINTF(1, 2);
void keys(const char *names);
void type_text(const char *text);
void focus(GtkWindow *target);

GwPixel screen_position(GtkWidget *widget, double x, double y);
void point_at(GwPoint point);
void click_at(GwPoint point, int button);
void drag_between(GwPoint from, GwPoint to);

/* A widget on show, by its accessible name or its text. */
GtkWidget *find_widget(gpointer within, const char *name);
void click_on(gpointer within, const char *name);
gboolean shows_text(gpointer within, const char *part);

/* The toast that has this widget, once it has slid in. */
GtkWidget *wait_for_toast(const char *name);

/* Another window on show that has this text, or NULL. */
GtkWindow *find_dialog(const char *part);
GtkWindow *wait_for_dialog(const char *part);

/* Clicks a button of the dialog, and gives the keyboard back to the window. */
void answer(const char *part, const char *button);

/* Fails unless a click and a key each turn the page. */
void assert_window_answers(void);

/* Types a path into the file chooser that is opening. */
void choose_file(const char *path);
