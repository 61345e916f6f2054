/* The side panel, and the parts that it stacks up. Each shows one side of a document, in words. */
#pragma once

#include "ui/board/canvas.h"
#include "ui/board/part.h"

/* `extra` is a problem's own controls, or NULL. */
GtkWidget *gw_panel_new(GwCanvas *canvas, GtkWidget *extra);

/* Adds a tab, and brings it to the front. */
void gw_panel_add_tab(GtkWidget *panel, const char *title, GtkWidget *content);

GtkWidget *gw_verdict_new(GwDocument *document);
GtkWidget *gw_settings_form_new(GwDocument *document);
GtkWidget *gw_piece_list_new(GwCanvas *canvas);
GtkWidget *gw_route_list_new(GwDocument *document);
GtkWidget *gw_case_list_new(GwDocument *document);

/* Past this many numbers, the pane shows only the start of the text, read-only. */
enum { GW_MOST_EDITABLE_NUMBERS = 12000 };
GtkWidget *gw_judge_pane_new(GwDocument *document);
