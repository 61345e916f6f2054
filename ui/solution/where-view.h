/* Under a failed check's verdict: the line at fault, a way into the story there, and the change that mends
 * it. */
#pragma once

#include <gtk/gtk.h>

#include "ui/program/locator.h"

#define GW_TYPE_WHERE_VIEW (gw_where_view_get_type())
G_DECLARE_FINAL_TYPE(GwWhereView, gw_where_view, GW, WHERE_VIEW, GtkBox)

/* It hides while there is nothing to say. Its buttons activate "win.show-where" and "win.mend". */
void gw_where_view_show(GwWhereView *self, GwLocator *locator);
