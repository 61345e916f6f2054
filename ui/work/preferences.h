/* What is remembered between runs. The keys are in data/gridwalk/. */
#pragma once

#include <gio/gio.h>

#include "core/model/problem.h"

GSettings *gw_preferences(void);

/* Lets go of the settings, so that the next use reads them afresh. */
void gw_preferences_close(void);

/* Straight from the file: the language is set before any thread starts, and GSettings starts one. */
GwLocale gw_preferences_peek_language(void);

guint gw_preferences_layers(const GwProblem *problem);
void gw_preferences_set_layers(const GwProblem *problem, guint layers);

void gw_preferences_add_recent(const char *path);

/* The key that says whether the side panel shows just now. It gives way to an open pane, unless asked back.
 */
const char *gw_preferences_panel_key(void);
