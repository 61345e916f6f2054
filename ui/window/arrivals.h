/* Putting what was opened where it belongs: a document on its problem's page, and sources in a solution. */
#pragma once

#include "ui/program/marking.h"
#include "ui/window/window.h"

/* Of GwWork. The user is asked about unsaved sources that must make way. */
void gw_window_receive(GwWindow *window, const GPtrArray *works);

/* The same for work from an earlier run. It is put on its page, where it takes the place of its own unchanged
 * file. */
void gw_window_take_back(GwWindow *window, GwWork *work);

/* Those two, for the tasks of ui/dialogs/opening.h. */
void gw_window_show_opened(GObject *window, GAsyncResult *result, gpointer unused);
void gw_window_take_back_opened(GObject *window, GAsyncResult *result, gpointer unused);

/* Brings up its dialog, as soon as its download has been read. */
void gw_window_show_marking(GwWindow *window, GwMarking *marking);
