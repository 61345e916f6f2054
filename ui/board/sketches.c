#include "ui/board/sketches.h"

enum { ICON_SIZE = 20 };

const GwPalette *gw_widget_palette(GtkWidget *widget)
{
    GdkRGBA text;
    gtk_style_context_get_color(gtk_widget_get_style_context(widget), &text);
    return gw_palette(text.red + text.green + text.blue > 1.5F ? GW_THEME_DARK : GW_THEME_LIGHT);
}

typedef struct {
    GwSketch sketch;
    gconstpointer data;
} Subject;

static void draw_sketch(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Subject *subject = data;
    g_auto(GwPen) pen = gw_pen(cr, gw_widget_palette(GTK_WIDGET(area)));
    subject->sketch(&pen, (GwPixel){width / 2.0, height / 2.0}, ICON_SIZE / 2.0 - 1, subject->data);
}

void gw_sketch_icon_set(GtkWidget *icon, GwSketch sketch, gconstpointer data)
{
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(icon), draw_sketch,
                                   g_memdup2(&(Subject){sketch, data}, sizeof(Subject)), g_free);
}

GtkWidget *gw_sketch_icon_new(GwSketch sketch, gconstpointer data)
{
    GtkWidget *icon = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", ICON_SIZE, "content-height",
                                   ICON_SIZE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gw_sketch_icon_set(icon, sketch, data);
    return icon;
}
