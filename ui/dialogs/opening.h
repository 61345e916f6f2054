/* The ways in: a file, the clipboard, a drop. An input opens as a document of its own, so it can cost no
 * work. */
#pragma once

#include "core/formats/scenario-options.h"
#include "ui/window/window.h"

/* `options` may be NULL, and must outlive the window if not. */
void gw_open_path(GwWindow *window, const char *path, const GwScenarioOptions *options);

void gw_open_chosen(GwWindow *window);
void gw_open_clipboard(GwWindow *window);
void gw_opening_accept_drops(GwWindow *window);

/* What a GwOrigin keeps of a file's bytes. */
char *gw_digest(GBytes *bytes);
