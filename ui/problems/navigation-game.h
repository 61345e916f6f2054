/* Play as Bruno. It covers the whole editor, so that nothing gives away where he is. */
#pragma once

#include <gtk/gtk.h>

#include "core/model/result.h"

/* The query's case has a candidate. */
GtkWidget *gw_navigation_game_new(const GwQuery *query);
