#include "ui/window/document-view.h"

#include "ui/board/gestures.h"
#include "ui/board/keys.h"
#include "ui/board/stage-bar.h"
#include "ui/board/status-line.h"
#include "ui/board/toolbar.h"
#include "ui/document/document-actions.h"
#include "ui/problems/page-kind.h"
#include "ui/widgets/widgets.h"
#include "ui/work/preferences.h"
#include "ui/work/work-file.h"

struct _GwDocumentView {
    GwPane parent;
    GwDocumentActions *actions;
    GwCanvas *canvas;
    GwPlaybackBar *playback_bar;
    GwPanel *panel;
    GwStatusLine *status;
    GtkWidget *content, *column, *toolbar, *cover;
    GtkWidget *stage_bar; /* only in a presentation */
};

G_DEFINE_FINAL_TYPE(GwDocumentView, gw_document_view, GW_TYPE_PANE)

static const GwPageKind *kind_of(GwDocumentView *self)
{
    return gw_page_kind_for(gw_document_problem(gw_pane_document(self)));
}

static void show_parts(GwDocumentView *self)
{
    const gboolean has_panel =
        self->stage_bar == NULL && g_settings_get_boolean(gw_preferences(), gw_preferences_panel_key());
    if (!has_panel && gw_widget_holds_focus(self->panel))
        gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
    gtk_widget_set_visible(GTK_WIDGET(self->panel), has_panel);
    gw_status_line_set_alone(self->status, !has_panel && self->stage_bar == NULL);
}

static void set_up(GwPane *pane, GwDocument *document)
{
    GwDocumentView *self = GW_DOCUMENT_VIEW(pane);
    const GwPageKind *kind = kind_of(self);
    self->actions = gw_document_actions_new(document);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "doc", G_ACTION_GROUP(self->actions));
    gw_canvas_set_document(self->canvas, document);
    gw_canvas_add_gestures(self->canvas);
    gw_canvas_add_keys(self->canvas);
    gw_playback_bar_set_caption_lines(self->playback_bar, kind->caption_lines);
    g_signal_connect_object(gw_preferences(), "changed", G_CALLBACK(show_parts), self, G_CONNECT_SWAPPED);
    gw_status_line_set_canvas(self->status, self->canvas);
    show_parts(self);
    if (kind->controls != NULL)
        gw_panel_add_controls(self->panel, g_object_new(kind->controls(), "document", document, NULL));
}

GwCanvas *gw_document_view_canvas(GwDocumentView *self)
{
    return self->canvas;
}

GActionGroup *gw_document_view_actions(GwDocumentView *self)
{
    return G_ACTION_GROUP(self->actions);
}

void gw_document_view_play(GwDocumentView *self, GwPlaybackCommand command)
{
    if (self->cover == NULL)
        gw_playback_bar_command(self->playback_bar, command);
}

void gw_document_view_set_presenting(GwDocumentView *self, gboolean presenting)
{
    if (gtk_widget_get_visible(self->toolbar) != presenting)
        return;
    gtk_widget_set_visible(self->toolbar, !presenting);
    gw_canvas_set_presenting(self->canvas, presenting);
    gw_playback_bar_set_presenting(self->playback_bar, presenting);
    if (presenting) {
        self->stage_bar = g_object_new(GW_TYPE_STAGE_BAR, "document", gw_pane_document(self), NULL);
        gtk_box_prepend(GTK_BOX(self->column), self->stage_bar);
    } else {
        gtk_box_remove(GTK_BOX(self->column), g_steal_pointer(&self->stage_bar));
    }
    show_parts(self);
}

gboolean gw_document_view_is_spare(GwDocumentView *self)
{
    GwDocument *document = gw_pane_document(self);
    return !gw_work_is_modified(document) && gw_work_origin(document)->path == NULL &&
           !gw_work_was_found(document) && !gw_work_is_saving(document) &&
           !gw_history_can_redo(gw_document_history(document));
}

static gboolean grab_focus(GtkWidget *widget)
{
    GwDocumentView *self = GW_DOCUMENT_VIEW(widget);
    return gtk_widget_grab_focus(self->cover != NULL ? self->cover : GTK_WIDGET(self->canvas));
}

static void cover(GtkWidget *widget, const char *action, GVariant *parameter)
{
    GwDocumentView *self = GW_DOCUMENT_VIEW(widget);
    if (self->cover != NULL)
        return;
    self->cover = g_object_new(kind_of(self)->cover(), "document", gw_pane_document(self), NULL);
    gtk_box_append(GTK_BOX(self), self->cover);
    grab_focus(widget);
    gtk_widget_set_visible(self->content, FALSE);
    gw_document_actions_set_locked(self->actions, TRUE);
}

static void uncover(GtkWidget *widget, const char *action, GVariant *parameter)
{
    GwDocumentView *self = GW_DOCUMENT_VIEW(widget);
    GtkWidget *old = g_steal_pointer(&self->cover);
    gw_document_actions_set_locked(self->actions, FALSE);
    gtk_widget_set_visible(self->content, TRUE);
    grab_focus(widget);
    gtk_box_remove(GTK_BOX(self), old);
}

static void gw_document_view_finalize(GObject *object)
{
    GwDocumentView *self = GW_DOCUMENT_VIEW(object);
    g_object_unref(self->actions);
    G_OBJECT_CLASS(gw_document_view_parent_class)->finalize(object);
}

static void gw_document_view_class_init(GwDocumentViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(GW_TYPE_CANVAS);
    g_type_ensure(GW_TYPE_PANEL);
    g_type_ensure(GW_TYPE_PLAYBACK_BAR);
    g_type_ensure(GW_TYPE_TOOLBAR);
    g_type_ensure(GW_TYPE_STATUS_LINE);
    GW_PANE_CLASS(class)->set_up = set_up;
    G_OBJECT_CLASS(class)->finalize = gw_document_view_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE("ui/document-view.ui"));
    GW_BIND_CHILDREN(widget_class, GwDocumentView, canvas, playback_bar, panel, status, content, column,
                     toolbar);
    widget_class->grab_focus = grab_focus;
    gtk_widget_class_install_action(widget_class, "view.cover", NULL, cover);
    gtk_widget_class_install_action(widget_class, "view.uncover", NULL, uncover);
}

static void gw_document_view_init(GwDocumentView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
