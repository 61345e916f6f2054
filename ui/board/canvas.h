/*
 * The canvas draws a document's figure, and keeps the camera. Gestures and keys are added from outside.
 * It emits "moved" when the camera or the marks change.
 */
#pragma once

#include <gtk/gtk.h>

#include "ui/document/document.h"
#include "ui/draw/tools/viewport.h"

#define GW_TYPE_CANVAS (gw_canvas_get_type())
G_DECLARE_FINAL_TYPE(GwCanvas, gw_canvas, GW, CANVAS, GtkWidget)

/* What the pointer and the keyboard are at. */
typedef struct {
    GwPoint pointer, cursor;
    GwPoint pixel; /* as in a scene */
    GwPiece hovered;
    gboolean dragging; /* the view then holds still */
} GwCanvasMarks;

/* Once, before it is shown. */
void gw_canvas_set_document(GwCanvas *self, GwDocument *document);
GwDocument *gw_canvas_document(GwCanvas *self);

GwCanvasMarks gw_canvas_marks(GwCanvas *self);
void gw_canvas_set_marks(GwCanvas *self, GwCanvasMarks marks);

/* Shows for a moment, at the place, why a piece cannot go there. NULL takes that away. */
void gw_canvas_refuse(GwCanvas *self, GwPoint point, const GError *reason);
const char *gw_canvas_refusal(GwCanvas *self);

/* The viewport is in logical pixels, which are larger than the widget's when the figure is magnified. */
const GwViewport *gw_canvas_viewport(GwCanvas *self);
GwPixel gw_canvas_from_widget(GwCanvas *self, double x, double y);
void gw_canvas_set_presenting(GwCanvas *self, gboolean presenting);

gboolean gw_canvas_is_presenting(GwCanvas *self);

/* Without an editor beside it, it draws the source itself, inside a program. */
void gw_canvas_set_beside_editor(GwCanvas *self, gboolean is_beside_editor);

void gw_canvas_fit(GwCanvas *self);
void gw_canvas_pan(GwCanvas *self, double dx, double dy);
void gw_canvas_zoom_about(GwCanvas *self, GwPixel about, double factor);

/* About the pointer if it is on the board, and else about the middle. */
void gw_canvas_zoom(GwCanvas *self, double factor);

/* 1 is the scale of the last fit. */
double gw_canvas_zoom_level(GwCanvas *self);

/* Pans just enough to bring a point into view. */
void gw_canvas_reveal(GwCanvas *self, GwPoint point);
