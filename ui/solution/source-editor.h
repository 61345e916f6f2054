/* One source file in an editor, with find, marks on its lines, and asking about a conflict with its file. */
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

/* Lines count from 1. */
void gw_source_editor_go_to(GwSourceEditor *self, int line);
