/*
 * Problem files in the window. A page of the user's own problem follows its file from when it is first shown.
 * The editors are on no page, since a faulty file may have no problem yet.
 */
#pragma once

#include "ui/window/window.h"

void gw_authoring_attach(GwWindow *window);

/* Asks for an id, writes the template into the folder of problems, and edits it. */
void gw_window_new_problem(GwWindow *window);

/* Shows the file in its editor, and once it has loaded its page. */
void gw_window_edit_problem(GwWindow *window, const char *path);
void gw_window_show_problem_file(GwWindow *window, GwSourceFile *file);

/* It takes the place of an unmodified one of the same path. */
void gw_window_add_problem_file(GwWindow *window, GwSourceFile *file);

/* The one on show, or NULL. */
GwSourceFile *gw_window_problem_file(GwWindow *window);
