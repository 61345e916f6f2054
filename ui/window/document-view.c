#include "ui/window/document-view.h"

#include "ui/board/gestures.h"
#include "ui/board/keys.h"
#include "ui/board/playback-bar.h"
#include "ui/board/status-bar.h"
#include "ui/board/toolbar.h"
#include "ui/panel/panel.h"
#include "ui/problems/page-kind.h"
#include "ui/widgets/widgets.h"

struct _GwDocumentView {
    GtkBox parent;
    GwCanvas *canvas;
    GtkWidget *content, *toolbar, *playback_bar, *status_bar, *panel, *cover;
};

G_DEFINE_FINAL_TYPE(GwDocumentView, gw_document_view, GTK_TYPE_BOX)

GwDocumentView *gw_document_view_new(GwDocument *document)
{
    const GwPageKind *kind = gw_page_kind_for(gw_document_problem(document));
    GwDocumentView *self = g_object_new(GW_TYPE_DOCUMENT_VIEW, NULL);
    self->canvas = GW_CANVAS(gw_canvas_new(document));
    gw_canvas_add_gestures(self->canvas);
    gw_canvas_add_keys(self->canvas);

    self->content = gw_pack_wide(GTK_WIDGET(self), gw_row_new(0));
    GtkWidget *middle = gw_pack_wide(self->content, gw_column_new(0));
    self->toolbar = gw_pack(middle, gw_toolbar_new(document));
    gw_pack(middle, GTK_WIDGET(self->canvas));
    self->playback_bar = gw_pack(middle, gw_playback_bar_new(document, kind->caption_lines));
    self->status_bar = gw_pack(middle, gw_status_bar_new(self->canvas));
    self->panel =
        gw_pack(self->content,
                gw_panel_new(self->canvas, kind->controls_new != NULL ? kind->controls_new(document) : NULL));
    return self;
}

GwDocument *gw_document_view_document(GwDocumentView *self)
{
    return gw_canvas_document(self->canvas);
}

GwCanvas *gw_document_view_canvas(GwDocumentView *self)
{
    return self->canvas;
}

GtkWidget *gw_document_view_playback_bar(GwDocumentView *self)
{
    return self->playback_bar;
}

GtkWidget *gw_document_view_panel(GwDocumentView *self)
{
    return self->panel;
}

void gw_document_view_set_presenting(GwDocumentView *self, gboolean presenting)
{
    if (gtk_widget_get_visible(self->panel) != presenting)
        return;
    gtk_widget_set_visible(self->toolbar, !presenting);
    gtk_widget_set_visible(self->status_bar, !presenting);
    gtk_widget_set_visible(self->panel, !presenting);
    gw_canvas_set_presenting(self->canvas, presenting);
    gw_playback_bar_set_presenting(self->playback_bar, presenting);
}

void gw_document_view_cover(GwDocumentView *self, GtkWidget *cover)
{
    gw_document_view_uncover(self);
    self->cover = gw_pack_wide(GTK_WIDGET(self), cover);
    gw_document_view_focus(self);
    gtk_widget_hide(self->content);
}

void gw_document_view_uncover(GwDocumentView *self)
{
    GtkWidget *cover = g_steal_pointer(&self->cover);
    if (cover == NULL)
        return;
    gtk_widget_show(self->content);
    gw_document_view_focus(self);
    gtk_box_remove(GTK_BOX(self), cover);
}

gboolean gw_document_view_is_covered(GwDocumentView *self)
{
    return self->cover != NULL;
}

void gw_document_view_focus(GwDocumentView *self)
{
    gtk_widget_grab_focus(self->cover != NULL ? gtk_widget_get_first_child(self->cover)
                                              : GTK_WIDGET(self->canvas));
}

static void gw_document_view_class_init(GwDocumentViewClass *class)
{
}

static void gw_document_view_init(GwDocumentView *self)
{
}
