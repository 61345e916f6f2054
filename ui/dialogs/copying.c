#include "ui/dialogs/copying.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/formats/judge-text.h"
#include "ui/board/sketches.h"
#include "ui/draw/export.h"
#include "ui/widgets/ask.h"
#include "ui/widgets/transfer.h"
#include "ui/widgets/widgets.h"

void gw_copy_judge_text(GtkWindow *window, GwDocument *document)
{
    const GwScenario *scenario = gw_document_scenario(document);
    g_autofree char *text = gw_judge_text_write(scenario);
    g_autofree char *losses = gw_judge_text_losses(scenario);
    if (text == NULL) {
        gw_widget_notify(window, _("There is nothing to copy until a case is finished."));
        return;
    }
    gw_clipboard_set_text(GTK_WIDGET(window), text);
    g_autofree char *sentence = g_strjoin(" ", _("Copied as judge text."), losses, NULL);
    gw_widget_notify(window, sentence);
}

void gw_copy_picture(GtkWindow *window, GwCanvas *canvas)
{
    GwDocument *document = gw_canvas_document(canvas);
    if (gw_document_result(document) == NULL) {
        gw_widget_notify(window, gw_document_view_state(document).is_hidden
                                     ? _("The answer is hidden. H shows it.")
                                     : _("There is no picture until the case is solved."));
        return;
    }
    GwExport export = gw_export_defaults();
    export.step = gw_document_view_state(document).step;
    export.theme =
        gw_widget_palette(GTK_WIDGET(window)) == gw_palette(GW_THEME_DARK) ? GW_THEME_DARK : GW_THEME_LIGHT;

    if (gw_canvas_zoom_level(canvas) > 1)
        export.region = gw_export_region(gw_canvas_viewport(canvas));
    g_autoptr(GError) error = NULL;
    g_auto(GwFrame) frame = gw_export_frame(gw_document_result(document), &export);
    cairo_surface_t *image = gw_frame_image(&frame, export.width, &error);
    if (image != NULL) {
        g_autoptr(GdkTexture) texture = gw_texture_new(image);
        gdk_clipboard_set_texture(gtk_widget_get_clipboard(GTK_WIDGET(window)), texture);
    }
    gw_widget_notify(window, image != NULL ? _("Copied the picture.") : error->message);
}

GdkTexture *gw_window_capture(GtkWindow *window)
{
    g_autoptr(GdkPaintable) paintable = gtk_widget_paintable_new(GTK_WIDGET(window));
    const int scale = gtk_widget_get_scale_factor(GTK_WIDGET(window));
    const graphene_rect_t bounds =
        GRAPHENE_RECT_INIT(0, 0, (float)(gdk_paintable_get_intrinsic_width(paintable) * scale),
                           (float)(gdk_paintable_get_intrinsic_height(paintable) * scale));
    GtkSnapshot *snapshot = gtk_snapshot_new();
    gdk_paintable_snapshot(paintable, snapshot, (double)bounds.size.width, (double)bounds.size.height);
    g_autoptr(GskRenderNode) node = gtk_snapshot_free_to_node(snapshot);
    return node != NULL
               ? gsk_renderer_render_texture(gtk_native_get_renderer(GTK_NATIVE(window)), node, &bounds)
               : NULL;
}

static void screenshot_named(GObject *window, GAsyncResult *result, gpointer data)
{
    g_autoptr(GdkTexture) texture = data;
    g_auto(GStrv) paths = gw_choose_finish(result);
    if (paths[0] == NULL)
        return;
    g_autoptr(GBytes) png = gdk_texture_save_to_png_bytes(texture);
    g_autoptr(GError) error = NULL;
    if (gw_file_write(paths[0], png, NULL, &error)) {
        gw_widget_notify(window, _("Saved the screenshot."));
        return;
    }
    g_autofree char *name = g_filename_display_basename(paths[0]);
    g_autofree char *detail = gw_error_describe(error, name);
    gw_tell(GTK_WINDOW(window), _("Could not export the figure"), detail);
}

/* Taken before the file chooser can dim the window. */
static void capture_after_paint(GtkWindow *window, GdkFrameClock *clock)
{
    GdkTexture *texture = gw_window_capture(window);
    if (texture == NULL)
        return;
    g_signal_handlers_disconnect_by_func(clock, capture_after_paint, window);

    gw_choose_new_file(window, _("Screenshot of the Window"), "gridwalk.png", screenshot_named, texture);
}

void gw_save_screenshot(GtkWindow *window)
{
    g_signal_connect_object(gtk_widget_get_frame_clock(GTK_WIDGET(window)), "after-paint",
                            G_CALLBACK(capture_after_paint), window, G_CONNECT_SWAPPED);
    gtk_widget_queue_draw(GTK_WIDGET(window));
}
