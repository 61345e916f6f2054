/*
 * One source file in an editor, with find, marks on its lines, and asking about a conflict with its file.
 *
 *   "line-chosen" (int line)   by a click on its number, or F4, while a step is marked
 */
#pragma once

#include <gtk/gtk.h>

#include "core/source/marks.h"
#include "ui/program/source-file.h"

#define GW_TYPE_SOURCE_EDITOR (gw_source_editor_get_type())
G_DECLARE_FINAL_TYPE(GwSourceEditor, gw_source_editor, GW, SOURCE_EDITOR, GtkBox)

GtkWidget *gw_source_editor_new(GwSourceFile *source);
GwSourceFile *gw_source_editor_source(GwSourceEditor *self);

/* Of GwMark. It takes those about its own file, in place of the ones before. */
void gw_source_editor_set_marks(GwSourceEditor *self, const GArray *marks);

/* Lines count from 1. Going to one takes the cursor and the keyboard there, and revealing only scrolls. */
void gw_source_editor_go_to(GwSourceEditor *self, int line);
void gw_source_editor_reveal(GwSourceEditor *self, int line);

/* The line that a step of playback runs; 0 for none. */
void gw_source_editor_mark_step(GwSourceEditor *self, int line);
#define GW_STEP_GROUND ((GdkRGBA){0.7F, 0.35F, 0.75F, 0.28F})

/* As if it were typed, in one step that can be undone. */
void gw_source_editor_replace_line(GwSourceEditor *self, int line, const char *text);
