/*
 * A problem file in an editor. Whether or not it is on show, it loads the file after every save, here or
 * elsewhere, and marks a fault on its line.
 *
 *   "loaded" (const GwProblem *problem)
 */
#pragma once

#include <gtk/gtk.h>

#include "ui/program/source-file.h"

#define GW_TYPE_PROBLEM_EDITOR (gw_problem_editor_get_type())
G_DECLARE_FINAL_TYPE(GwProblemEditor, gw_problem_editor, GW, PROBLEM_EDITOR, GtkBox)

GtkWidget *gw_problem_editor_new(GwSourceFile *file);
GwSourceFile *gw_problem_editor_file(gpointer editor);
